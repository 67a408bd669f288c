"""The CPU time and peak memory of a whole command."""

import os
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

PHRASEME = [sys.executable, "-m", "phraseme"]

# A child's peak memory starts at its parent's, so a small process has to be the parent.
_WATCHER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print("\\n", usage.ru_utime + usage.ru_stime, usage.ru_maxrss, status, file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    lines: list[str]

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s {self.megabytes:6,.0f} MiB"


def best_of(rounds: int, command: Sequence[object]) -> Run:
    return min(measure(command) for _ in range(rounds))


def measure(command: Sequence[object], statuses: Sequence[int] = (0,)) -> Run:
    done = subprocess.run(
        [sys.executable, "-S", "-c", _WATCHER, *map(str, command)], capture_output=True, text=True
    )
    errors, _, figures = done.stderr.rstrip().rpartition("\n")
    seconds, kilobytes, status = map(float, figures.split())
    if os.waitstatus_to_exitcode(int(status)) not in statuses:
        sys.exit(f"{command} failed:\n{errors}")
    return Run(seconds, kilobytes / 1024, done.stdout.split("\n")[:-1])
