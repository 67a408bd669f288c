"""The CPU time and peak memory of a whole command."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from typing import NamedTuple

PHRASEME = [sys.executable, "-m", "phraseme"]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    lines: list[str]

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s {self.megabytes:6,.0f} MiB"


def best_of(rounds: int, command: Sequence[object]) -> Run:
    return min(measure(command) for _ in range(rounds))


def measure(command: Sequence[object]) -> Run:
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(list(map(str, command)), stdout=out, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{command} failed:\n{errors.read()}")
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, out.readlines())
