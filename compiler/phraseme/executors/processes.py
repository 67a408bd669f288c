"""Worker processes on this machine."""

import fcntl
import gc
import os
import pickle
import selectors
import signal
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any

from phraseme.executors.schedule import Answer, Batch, Death, Doorbell

Work = Callable[[Any], Any]
_SLICE_SECONDS = 0.05


def serve(work: Work, connection: Connection, slice_seconds: float) -> None:
    """Answer batches until the connection closes, handing back what a slice has no time for."""
    with suppress(EOFError, ConnectionError):
        while True:
            items = connection.recv()
            deadline = time.monotonic() + slice_seconds
            results = []
            try:
                for item in items:
                    results.append(work(item))
                    if time.monotonic() > deadline:
                        break
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                answer = Answer(results, error)
            else:
                answer = Answer(results)
            connection.send_bytes(_pickled(answer))


def _pickled(answer: Answer) -> bytes:
    try:
        return pickle.dumps(answer, pickle.HIGHEST_PROTOCOL)
    except Exception as error:
        return pickle.dumps(Answer([], answer.error and RuntimeError(repr(answer.error)) or error))


def follow_parent(lifeline: int) -> None:
    """Leave Ctrl-C to the parent, and die with it, even in the middle of compiled code.

    Only the parent holds the other end of the lifeline. When that closes, the kernel sends SIGIO.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGIO, signal.SIG_DFL)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


def death(exit_code: int) -> Death:
    how = signal.strsignal(-exit_code) if exit_code < 0 else f"exit status {exit_code}"
    return Death(f"the worker died ({how})")


class _Fork:
    def __init__(self, work: Work, siblings: list["_Fork"]) -> None:
        self.connection, theirs = Pipe()
        their_lifeline, self._lifeline = os.pipe()
        # Held back until the child ignores it, or an early Ctrl-C would unwind the parent's stack.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            self._pid = os.fork()
            if self._pid == 0:
                try:
                    for each in (self, *siblings):
                        each._disconnect()
                    follow_parent(their_lifeline)
                    gc.freeze()  # Collecting would copy every page shared with the parent.
                    serve(work, theirs, _SLICE_SECONDS)
                finally:
                    os._exit(1)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        theirs.close()
        os.close(their_lifeline)

    def end(self) -> Death:
        os.kill(self._pid, signal.SIGKILL)
        self._disconnect()
        return death(os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1]))

    def _disconnect(self) -> None:
        self.connection.close()
        os.close(self._lifeline)


class ForkedPool:
    """Each worker has one batch at a time, so a death is known to belong to that batch."""

    batch_size = 128

    def __init__(self, work: Work, jobs: int) -> None:
        self._work = work
        self._idle: list[_Fork] = []
        self._busy: dict[_Fork, Batch] = {}
        for _ in range(jobs):
            self._hire()

    def vacancies(self) -> int:
        return len(self._idle)

    def start(self, batch: Batch) -> None:
        while self._idle[-1].connection.poll():  # It died while idle, through no fault of an item.
            self._idle.pop().end()
            self._hire()
        worker = self._idle.pop()
        self._busy[worker] = batch
        with suppress(ConnectionError):  # `finished` reports the death.
            worker.connection.send(batch.items)

    def finished(self, doorbell: Doorbell, wait: bool) -> list[tuple[Batch, bytes | Death]]:
        with selectors.PollSelector() as selector:
            selector.register(doorbell, selectors.EVENT_READ)
            for worker in self._busy:
                selector.register(worker.connection, selectors.EVENT_READ, worker)
            ready = [key.data for key, _ in selector.select(None if wait else 0)]
        if None in ready:
            doorbell.clear()
        return [self._collect(worker) for worker in ready if worker]

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.end()

    def _hire(self) -> None:
        self._idle.append(_Fork(self._work, [*self._idle, *self._busy]))

    def _collect(self, worker: _Fork) -> tuple[Batch, bytes | Death]:
        try:
            reply = worker.connection.recv_bytes()
        except (EOFError, OSError):
            ended = self._busy.pop(worker), worker.end()
            self._hire()
            return ended
        batch = self._busy.pop(worker)
        self._idle.append(worker)
        return batch, reply
