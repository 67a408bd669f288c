"""What `mine` and `discover` share in taking options and listing results."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, TypeVar

import numpy as np

from phraseme.corpus.index import Array
from phraseme.errors import did_you_mean, fault

GAP = "…"
UNITS = ("word", "lemma", "tag")

_FIRST_BATCH, _LARGEST_BATCH = 500, 4000
_LARGEST = 10**9

T = TypeVar("T")


class Listing(Sequence[T]):
    """Results in ranked order, built a batch at a time when they are asked for.

    Each is a row of one of several groups, whose builder turns rows into results.
    """

    def __init__(
        self, builders: Sequence[Callable[[Array], list[T]]], groups: Array, rows: Array
    ) -> None:
        self._builders, self._groups, self._rows = builders, groups, rows

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[T]:
        start = 0
        while start < len(self):
            end = start + min(max(start, _FIRST_BATCH), _LARGEST_BATCH)
            yield from self[start:end]
            start = end

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, slice):
            start = range(len(self))[key]
            return self[start : start + 1][0]
        groups, rows = self._groups[key], self._rows[key]
        built = {
            group: iter(self._builders[group](rows[groups == group]))
            for group in set(groups.tolist())
        }
        return [next(built[group]) for group in groups.tolist()]


def best_rows(
    scores: Sequence[Array], counts: Sequence[Array], top: int | None
) -> tuple[Array, Array]:
    """The group and row of the highest scores. Among equals, the commonest come first."""
    keys = -np.concatenate([np.zeros(0), *scores])
    order = np.arange(len(keys))
    if top is not None and top < len(keys):
        order = np.flatnonzero(keys <= np.partition(keys, top)[top])
    order = order[np.lexsort((-np.concatenate([np.zeros(0), *counts])[order], keys[order]))][:top]
    starts = np.cumsum([0, *map(len, scores)])
    groups = np.searchsorted(starts, order, "right") - 1
    return groups, order - starts[groups]


def check_choice(what: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        fix = did_you_mean(value, choices) or f"use one of {', '.join(choices)}"
        raise fault(f"unknown {what} '{value}'", fix=fix)


def check_at_least(least: int, options: object, *names: str) -> None:
    for name in names:
        value = getattr(options, name)
        if value is not None and not least <= value:
            raise fault(f"{name.replace('_', '-')} must be a number from {least} up, not {value}")
        if value is not None and name != "top" and value > _LARGEST:
            raise fault(f"{name.replace('_', '-')} can be at most {_LARGEST:,}")
