"""Stopping a template that runs away. None of this costs a template that behaves any time."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import length_hint
from pathlib import Path
from typing import Any

MAX_ENTRY_SECONDS = 5
MAX_FILE_SECONDS = 60
MAX_BYTES = 1 << 30
MAX_REPETITION = 10_000_000
MAX_NUMBER_BITS = 65_536
_SECONDS_PER_LOOK = 0.1


class Runaway(Exception):
    """A template has passed a limit."""


def cause_of(error: Exception) -> str | None:
    """Why a template was stopped, if the error says that it ran away."""
    if isinstance(error, MemoryError):
        return f"it takes more than the limit of {MAX_BYTES >> 20:,} MiB"
    if isinstance(error, RecursionError):
        return "its macros or includes call each other without end"
    return str(error) if isinstance(error, Runaway | OverflowError) else None


def multiply(left: Any, right: Any) -> Any:
    times, repeated = (left, right) if isinstance(left, int) else (right, left)
    if isinstance(times, int) and times * length_hint(repeated) > MAX_REPETITION:
        raise Runaway(f"a repetition is longer than the limit of {MAX_REPETITION:,}")
    return left * right


def power(base: Any, exponent: Any) -> Any:
    whole = isinstance(base, int) and isinstance(exponent, int)
    if whole and (base.bit_length() - 1) * exponent > MAX_NUMBER_BITS:
        raise Runaway(f"a power is past the limit of {MAX_NUMBER_BITS:,} bits")
    return base**exponent


@contextmanager
def time_limit(seconds: float, task: Callable[[], object]) -> Iterator[None]:
    """Raise `Runaway` once `task()` has given the same object for this much CPU time."""
    if not (hasattr(signal, "setitimer") and _owns_process()):
        yield
        return
    current, spent = None, 0.0

    def look(*_: Any) -> None:
        nonlocal current, spent
        current, spent = task(), spent + _SECONDS_PER_LOOK if task() is current else 0.0
        if spent >= seconds:
            spent = 0.0
            raise Runaway(f"it runs past the limit of {seconds:g} seconds")

    handler = signal.signal(signal.SIGVTALRM, look)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_PER_LOOK, _SECONDS_PER_LOOK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, handler)


@contextmanager
def memory_limit(extra_bytes: int = 0) -> Iterator[None]:
    """Have the system refuse more memory than `MAX_BYTES` and these, beyond what is in use."""
    usage = Path("/proc/self/statm")
    if sys.platform != "linux" or not (_owns_process() and usage.exists()):
        yield
        return
    import resource

    before = soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    most = int(usage.read_bytes().split()[5]) * resource.getpagesize() + MAX_BYTES + extra_bytes
    if soft == resource.RLIM_INFINITY or most < soft:
        resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


def _owns_process() -> bool:
    """Timers and limits belong to the whole process, so other threads leave them alone."""
    return threading.current_thread() is threading.main_thread()
