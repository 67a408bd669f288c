"""What `mine` and `discover` share in taking options and listing results."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, TypeVar

from phraseme.corpus.index import Array
from phraseme.errors import did_you_mean, fault

GAP = "…"
UNITS = ("word", "lemma", "tag")

T = TypeVar("T")


class Listing(Sequence[T]):
    """Results in ranked order, each built only when it is asked for."""

    def __init__(self, order: Array, build: Callable[[int], T]) -> None:
        self._order = order
        self._build = build

    def __len__(self) -> int:
        return len(self._order)

    def __iter__(self) -> Iterator[T]:
        return map(self._build, self._order.tolist())

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            return list(Listing(self._order[key], self._build))
        return self._build(int(self._order[key]))


def check_choice(what: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        fix = did_you_mean(value, choices) or f"use one of {', '.join(choices)}"
        raise fault(f"unknown {what} '{value}'", fix=fix)


def check_at_least(least: int, options: object, *names: str) -> None:
    for name in names:
        value = getattr(options, name)
        if value is not None and not least <= value < float("inf"):
            raise fault(f"{name.replace('_', '-')} must be a number from {least} up, not {value}")
