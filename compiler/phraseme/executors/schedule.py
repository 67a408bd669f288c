"""Dealing items to a pool in batches, and putting the answers back in order."""

import heapq
import os
import pickle
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

# How far the workers may run ahead of one slow item.
_MOST_ITEMS_AHEAD = 50_000
_MOST_BYTES_AHEAD = 64 << 20


@dataclass(order=True)
class Batch:
    start: int
    items: list[Any]
    suspected: bool = False
    """A single item that was in a worker's hands when it died."""


class Answer(NamedTuple):
    """The results of a batch's first items, and any exception that the next one raised."""

    results: list[Any]
    error: Exception | None = None


class Death(NamedTuple):
    cause: str


class Pool(Protocol):
    batch_size: int

    def vacancies(self) -> int:
        """How many more batches can start now."""

    def start(self, batch: Batch) -> None: ...

    def finished(self, doorbell: "Doorbell", wait: bool) -> list[tuple[Batch, bytes | Death]]:
        """Batches that have ended, each with its pickled Answer. The doorbell ends a wait."""

    def close(self) -> None: ...


class Doorbell:
    """Lets any thread end a `select` in another."""

    def __init__(self) -> None:
        self._reader, self._writer = os.pipe()
        os.set_blocking(self._writer, False)

    def fileno(self) -> int:
        return self._reader

    def ring(self) -> None:
        try:
            os.write(self._writer, b"!")
        except BlockingIOError:
            return

    def clear(self) -> None:
        os.read(self._reader, 1 << 16)

    def __del__(self) -> None:
        os.close(self._reader)
        os.close(self._writer)


class _Intake(threading.Thread):
    """Reads a little ahead, so that input which is slow to come blocks only this thread."""

    def __init__(self, items: Iterable[Any], capacity: int, doorbell: Doorbell) -> None:
        super().__init__(daemon=True)
        self.ready: deque[Any] = deque()
        self.ended = False
        self.error: BaseException | None = None
        self._items, self._capacity, self._doorbell = items, capacity, doorbell
        self._room = threading.Event()
        self._stopped = False

    def run(self) -> None:
        try:
            for item in self._items:
                self.ready.append(item)
                if len(self.ready) == 1:
                    self._doorbell.ring()
                while len(self.ready) >= self._capacity and not self._stopped:
                    self._room.wait()
                    self._room.clear()
                if self._stopped:
                    return
        except BaseException as error:
            self.error = error
        self.ended = True
        self._doorbell.ring()

    def take(self, count: int) -> list[Any]:
        taken = [self.ready.popleft() for _ in range(count)]
        if len(self.ready) <= self._capacity // 2:
            self._room.set()
        return taken

    def stop(self) -> None:
        self._stopped = True
        self._room.set()


class Schedule:
    def __init__(self, pool: Pool, on_death: Callable[[Any, str], Any]) -> None:
        self._pool, self._on_death = pool, on_death
        self._returned: list[Batch] = []
        self._answers: dict[int, tuple[Answer, int]] = {}
        self._dealt = self._yielded = self._bytes_held = 0

    def run(self, items: Iterable[Any]) -> Iterator[Any]:
        doorbell = Doorbell()
        intake = _Intake(items, 8 * self._pool.batch_size, doorbell)
        intake.start()
        try:
            while not (intake.ended and not intake.ready and self._yielded == self._dealt):
                self._deal(intake)
                idle = self._yielded not in self._answers
                for batch, reply in self._pool.finished(doorbell, wait=idle):
                    self._receive(batch, reply)
                if self._yielded in self._answers:
                    self._deal(intake)
                    yield from self._release()
            if intake.error:
                raise intake.error
        finally:
            intake.stop()

    def _deal(self, intake: _Intake) -> None:
        while vacancies := self._pool.vacancies():
            if self._returned:
                batch = heapq.heappop(self._returned)
                # Near the end, what one worker handed back is shared among the idle ones.
                if not intake.ready:
                    self._hand_back(batch, -(-len(batch.items) // vacancies))
            elif intake.ready and not self._too_far_ahead():
                size = min(self._pool.batch_size, -(-len(intake.ready) // vacancies))
                batch = Batch(self._dealt, intake.take(size))
                self._dealt += size
            else:
                return
            self._pool.start(batch)

    def _too_far_ahead(self) -> bool:
        ahead = self._dealt - self._yielded
        return ahead >= _MOST_ITEMS_AHEAD or self._bytes_held >= _MOST_BYTES_AHEAD

    def _hand_back(self, batch: Batch, keep: int) -> None:
        if keep < len(batch.items):
            heapq.heappush(self._returned, Batch(batch.start + keep, batch.items[keep:]))
            del batch.items[keep:]

    def _receive(self, batch: Batch, reply: bytes | Death) -> None:
        if not isinstance(reply, Death):
            answer = pickle.loads(reply)
            self._answers[batch.start] = answer, len(reply)
            self._bytes_held += len(reply)
            if answer.error is None:
                self._hand_back(batch, len(answer.results))
        elif batch.suspected:
            self._answers[batch.start] = Answer([self._on_death(batch.items[0], reply.cause)]), 0
        else:
            for position, item in enumerate(batch.items, batch.start):
                heapq.heappush(self._returned, Batch(position, [item], suspected=True))

    def _release(self) -> Iterator[Any]:
        answer, size = self._answers.pop(self._yielded)
        self._bytes_held -= size
        self._yielded += len(answer.results)
        yield from answer.results
        if answer.error is not None:
            raise answer.error
