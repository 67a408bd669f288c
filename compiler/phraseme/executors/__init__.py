"""An ordered, streaming map: in this process, on forked workers, or on a Dask cluster."""

import os
from collections.abc import Callable, Generator, Iterable, Sized
from contextlib import closing
from typing import TypeVar

__all__ = ["ordered_map"]

Item = TypeVar("Item")
Result = TypeVar("Result")


def ordered_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    on_death: Callable[[Item, str], Result],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Generator[Result, None, None]:
    """Yield `work(item)` for each item, in order, holding only a bounded number at a time.

    Local workers are forked, so they share whatever `work` has already loaded. With a Dask
    `scheduler`, `work` is pickled and sent once to each worker. An item that kills its worker
    twice yields `on_death(item, cause)`. Exceptions are raised at their item's place.

    Unless there is one job, another thread advances `items`, so that waiting for input never
    holds back a result. Open any stream that they come from inside their generator.
    """
    jobs = jobs or _usable_cores()
    if isinstance(items, Sized):
        jobs = min(jobs, len(items))
    if not scheduler and (jobs <= 1 or not hasattr(os, "fork")):
        yield from map(work, items)
        return

    from phraseme.executors.schedule import Pool, Schedule

    pool: Pool
    if scheduler:
        from phraseme.executors.cluster import connect

        pool = connect(scheduler, work)
    else:
        from phraseme.executors.processes import ForkedPool

        pool = ForkedPool(work, jobs)
    with closing(pool):
        yield from Schedule(pool, on_death).run(items)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
