"""Tracing the differences between two profiles to the entries or rules behind them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from phraseme.testing.derivations import node_names
from phraseme.testing.profiles import Outcome, Profile, Result


class _Sort(Enum):
    EXPRESSION = auto()
    WORD = auto()
    RULE = auto()


Name = tuple[_Sort, str]


class Cause(NamedTuple):
    entries: tuple[str, ...] = ()
    """Expressions as the lexicon writes them, or else names of the grammar's lexical entries."""
    rules: tuple[str, ...] = ()
    certain: bool = True
    """False where these are only the likeliest, judged from derivations."""


class Evidence(NamedTuple):
    used: set[Name]
    """The names in the readings that differ."""
    only_old: set[Name]
    """Those of them that no new reading of this item uses."""
    only_new: set[Name]
    gap_fillers: set[Name]
    """The entries for words that one side did not know."""
    both_parse: bool


def gather(
    outcomes: tuple[Outcome, Outcome],
    results: tuple[list[Result], list[Result]],
    differing: tuple[list[Result], list[Result]],
) -> Evidence:
    """The evidence in one item. Each argument is a pair of the old and the new."""
    old, new = ({(_Sort.EXPRESSION, each) for each in side.expressions} for side in outcomes)
    # An expression may be only in readings that the profile left out.
    gone, come = _names(differing[0]) | (old - new), _names(differing[1]) | (new - old)
    gaps = {word.lower() for side in outcomes for word in side.gaps}
    fillers = {
        (_Sort.WORD, name)
        for result in (differing[0] + differing[1] if gaps else ())
        for name, form in node_names(result.derivation)
        if gaps.intersection(form.split())
    }
    return Evidence(
        gone | come,
        gone - _names(results[1]) - new,
        come - _names(results[0]) - old,
        fillers,
        all(side.readings for side in outcomes),
    )


class Tracer:
    def __init__(self, old: Profile, new: Profile, everything: Sequence[Evidence]) -> None:
        self._profiles, self._everything = (old, new), everything
        before, after = old.entries.items(), new.entries.items()
        self._edited = {(_Sort.EXPRESSION, each) for each, _ in before ^ after}
        self._unedited = {(_Sort.EXPRESSION, each) for each, _ in before & after}

    def trace(self, evidence: Evidence) -> Cause:
        """The best account that the profiles give, from the most certain down."""
        if known := evidence.used & self._edited or evidence.gap_fillers:
            return _cause(known, certain=True)
        if novel := self._novel(evidence):
            # The sentence's rare words are novel too, but a culprit recurs in other changed items.
            most = max(self._recurrences[name] for name in novel)
            return _cause({name for name in novel if self._recurrences[name] == most})
        if evidence.both_parse:
            return _cause((evidence.only_old | evidence.only_new) - self._unedited)
        return Cause()

    def _novel(self, evidence: Evidence) -> set[Name]:
        """The names in this difference that the other profile uses nowhere."""
        old, new = self._inventories
        return ((evidence.only_old - new) | (evidence.only_new - old)) - self._unedited

    @cached_property
    def _recurrences(self) -> Counter[Name]:
        return Counter(name for evidence in self._everything for name in self._novel(evidence))

    @cached_property
    def _inventories(self) -> list[set[Name]]:
        return [
            _names(result for _, results in profile.analyses(tokens=False) for result in results)
            for profile in self._profiles
        ]


def _names(results: Iterable[Result]) -> set[Name]:
    names: set[Name] = set()
    for result in results:
        names.update((_Sort.EXPRESSION, each) for each in result.expressions)
        names.update(
            (_Sort.WORD if form else _Sort.RULE, name)
            for name, form in node_names(result.derivation)
        )
    return names


def _cause(names: set[Name], certain: bool = False) -> Cause:
    expressions, words, rules = (
        tuple(sorted(name for its_sort, name in names if its_sort == sort)) for sort in _Sort
    )
    return Cause(expressions or words, () if expressions else rules, certain)
