"""Precision, recall and F1 as the STREUSLE and PARSEME scorers count them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any

from phraseme.corpus.sentences import Sentence

Group = tuple[int, ...]
MEASURES = ("exact", "seen", "unseen", "continuous", "gappy", "token", "link")


@dataclass
class Score:
    """Counts are summed over the corpus before they are divided."""

    right: int = 0
    predicted: int = 0
    recalled: int = 0
    gold: int = 0

    def add(self, right: int, predicted: int, recalled: int, gold: int) -> None:
        self.right += right
        self.predicted += predicted
        self.recalled += recalled
        self.gold += gold

    @property
    def precision(self) -> float:
        return self.right / (self.predicted or 1)

    @property
    def recall(self) -> float:
        return self.recalled / (self.gold or 1)

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)

    def as_json(self) -> dict[str, Any]:
        shares = {name: round(getattr(self, name), 4) for name in ("precision", "recall", "f1")}
        return shares | {"predicted": self.predicted, "gold": self.gold}


@dataclass
class Scores:
    by_measure: dict[str, Score] = field(
        default_factory=lambda: {each: Score() for each in MEASURES}
    )

    def __getitem__(self, measure: str) -> Score:
        return self.by_measure[measure]

    def add(
        self, predicted: Iterable[Group], gold: Iterable[Group], seen: Collection[Group]
    ) -> None:
        """One sentence. `seen` holds the groups whose lemmas were an expression in training."""
        ours, theirs = set(predicted), set(gold)
        both = ours | theirs
        gappy = {group for group in both if group[-1] - group[0] >= len(group)}
        parts = (both, both & set(seen), both - set(seen), both - gappy, gappy)
        for measure, part in zip(MEASURES, parts, strict=False):
            right = len(ours & theirs & part)
            self[measure].add(right, len(ours & part), right, len(theirs & part))
        shared = _most_shared(sorted(ours), sorted(theirs))
        self["token"].add(shared, sum(map(len, ours)), shared, sum(map(len, theirs)))
        self["link"].add(*_links_within(ours, theirs), *_links_within(theirs, ours))


def gold(sentence: Sentence) -> dict[Group, str]:
    """The strong expressions that a corpus marks, with their categories."""
    return {each.positions: each.category for each in sentence.expressions or () if each.strong}


def _links_within(groups: Collection[Group], others: Collection[Group]) -> tuple[int, int]:
    links = [link for group in groups for link in pairwise(group)]
    return sum(any(a in other and b in other for other in others) for a, b in links), len(links)


def _most_shared(ours: Sequence[Group], theirs: Sequence[Group]) -> int:
    """The tokens shared under the best one-to-one pairing, found for each overlapping run."""
    total = 0
    runs: list[tuple[list[Group], list[Group]]] = []
    end = -1
    for group, side in sorted([*((each, 0) for each in ours), *((each, 1) for each in theirs)]):
        if group[0] > end:
            runs.append(([], []))
        runs[-1][side].append(group)
        end = max(end, group[-1])
    for left, right in runs:
        total += _pair(tuple(left), frozenset(right))
    _pair.cache_clear()
    return total


@cache
def _pair(ours: tuple[Group, ...], theirs: frozenset[Group]) -> int:
    if not ours:
        return 0
    first, rest = set(ours[0]), ours[1:]
    theirs = frozenset(other for other in theirs if other[-1] >= ours[0][0])
    paired = (
        shared + _pair(rest, theirs - {other})
        for other in theirs
        if (shared := len(first.intersection(other)))
    )
    return max([_pair(rest, theirs), *paired])
