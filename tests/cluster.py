"""A real Dask scheduler and workers, on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple

LOOPBACK_ONLY = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster(NamedTuple):
    address: str
    workers: list[subprocess.Popen]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


@contextmanager
def dask_cluster(folder, workers=2):
    """The workers have a grammar cache of their own, as another machine would."""
    from distributed import Client

    started = []

    def start(role, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK_ONLY, *arguments]
        environment = os.environ | {"PHRASEME_CACHE": str(folder / "cache"), "TMPDIR": str(folder)}
        with (folder / f"{role}.log").open("a") as log:
            started.append(subprocess.Popen(command, cwd=folder, env=environment, stderr=log))

    announcement = folder / "scheduler.json"
    try:
        start("scheduler", "--port", "0", "--scheduler-file", announcement)
        for _ in range(workers):
            start("worker", "--scheduler-file", announcement, "--nthreads", "1", "--no-nanny")
        wait_until(lambda: announcement.exists() and announcement.read_text().endswith("}"))
        address = json.loads(announcement.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=120)
        yield Cluster(address, started[1:])
    finally:
        for process in started:
            process.kill()
            process.wait()
