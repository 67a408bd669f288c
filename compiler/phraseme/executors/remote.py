"""The process that does a Dask thread's work.

Apart from the Dask worker, a long parse cannot hold up heartbeats, threads do not share a parser,
and a crash costs one batch rather than everything that the worker held.
"""

import os
import pickle
import subprocess
import sys
from functools import cache
from multiprocessing.connection import Connection, Pipe
from typing import Any

from phraseme.executors.processes import death, follow_parent, serve
from phraseme.executors.schedule import Death

_SLICE_SECONDS = 0.5


class Subprocess:
    def __init__(self, pickled_work: bytes, scratch: str) -> None:
        self._connection, theirs = Pipe()
        their_lifeline, self._lifeline = os.pipe()
        shared = theirs.fileno(), their_lifeline
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *map(str, shared)],
            stdin=subprocess.DEVNULL,
            pass_fds=shared,
            env=os.environ | {"TMPDIR": scratch},
        )
        theirs.close()
        os.close(their_lifeline)
        self._connection.send((sys.path, pickled_work))

    def run(self, items: list[Any]) -> bytes | Death:
        try:
            self._connection.send(items)
            return self._connection.recv_bytes()
        except (EOFError, OSError):
            return self.end()

    def end(self) -> Death:
        self._process.kill()
        return death(self._process.wait())

    def __del__(self) -> None:
        os.close(self._lifeline)


def _main(channel: int, lifeline: int) -> None:
    follow_parent(lifeline)
    connection = Connection(channel)
    sys.path[:], pickled_work = connection.recv()
    # Unpickled on the first item, so that a failure reaches the client as that item's exception.
    load = cache(lambda: pickle.loads(pickled_work))
    serve(lambda item: load()(item), connection, _SLICE_SECONDS)


if __name__ == "__main__":
    _main(*map(int, sys.argv[1:]))
