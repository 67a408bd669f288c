"""How well classes and parameters compress a lexicon."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import Any, NamedTuple

from phraseme.lexicon.model import Entry

COVERED_PERCENT = 95


class ClassCount(NamedTuple):
    name: str
    entries: int
    settings: int
    """Its distinct combinations of type and parameter values."""


class Census(NamedTuple):
    entries: int
    classes: list[ClassCount]
    """Largest first."""
    covering: int
    """The fewest classes that hold 95% of the entries."""
    covering_without_parameters: int
    """The same, if each combination of values had to be a class of its own."""

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"classes": [each._asdict() for each in self.classes]}


def take_census(entries: Iterable[Entry]) -> Census:
    by_setting = Counter(
        (entry.class_name, entry.type, *sorted(_settings(entry))) for entry in entries
    )
    by_class: Counter[Any] = Counter()
    for (name, *_), count in by_setting.items():
        by_class[name] += count
    settings = Counter(name for name, *_ in by_setting)
    classes = [ClassCount(name, count, settings[name]) for name, count in by_class.most_common()]
    return Census(by_class.total(), classes, _covering(by_class), _covering(by_setting))


def _settings(entry: Entry) -> list[tuple[str, str]]:
    """Not those whose value is a word of the expression, which would set every entry apart."""
    parameters = entry.equivalence_class.parameters
    return [(name, value) for name, value in entry.parameters.items() if parameters[name].values]


def _covering(counts: Counter[Any]) -> int:
    before = accumulate(sorted(counts.values(), reverse=True), initial=0)
    return sum(100 * each < COVERED_PERCENT * counts.total() for each in before)
