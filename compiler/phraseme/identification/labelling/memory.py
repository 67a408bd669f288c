"""The expressions of the training corpus, and how often their words were an expression."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from phraseme.identification.labelling.views import View

MAX_GAP = 6
MAX_SIGHTINGS = 8
"""From one word; a sentence that repeats a word could otherwise match in endless ways."""


class Sighting(NamedTuple):
    positions: tuple[int, ...]
    key: str
    """The lemmas in alphabetical order."""
    manner: str
    """Whether the words are adjacent, and whether they are joined in the tree."""


class Memory:
    def __init__(self, expressions: Mapping[str, Sequence[str]], counts: Mapping[str, int]) -> None:
        """`expressions` lists the orders of the lemmas of each key."""
        self.expressions, self.counts = expressions, Counter(counts)
        self._trie: dict[str | None, Any] = {}
        for key, orders in expressions.items():
            for order in orders:
                node = self._trie
                for lemma in order.split("\t"):
                    node = node.setdefault(lemma, {})
                node[None] = key

    @classmethod
    def of(cls, expressions: Iterable[Sequence[str]]) -> Memory:
        orders: dict[str, dict[str, None]] = defaultdict(dict)
        for lemmas in expressions:
            for order in (lemmas, lemmas[::-1]) if len(lemmas) == 2 else (lemmas,):
                orders[key_of(lemmas)]["\t".join(order)] = None
        return cls({key: list(each) for key, each in orders.items()}, {})

    def sightings(self, view: View) -> Iterator[Sighting]:
        lemmas = view.lemmas
        for start, lemma in enumerate(lemmas):
            if lemma not in self._trie:
                continue
            pending: list[tuple[tuple[int, ...], Any]] = [((start,), self._trie[lemma])]
            found = 0
            while pending and found < MAX_SIGHTINGS:
                positions, node = pending.pop()
                if None in node:
                    found += 1
                    yield Sighting(positions, node[None], _manner(view, positions))
                reach = min(len(lemmas), start + len(positions) + MAX_GAP + 1)
                for place in range(reach - 1, positions[-1], -1):
                    if lemmas[place] in node:
                        pending.append(((*positions, place), node[lemmas[place]]))


def key_of(lemmas: Iterable[str]) -> str:
    return "\t".join(sorted(lemmas))


def _manner(view: View, positions: tuple[int, ...]) -> str:
    adjacent = positions[-1] - positions[0] == len(positions) - 1
    joined = sum(view.heads[place] not in positions for place in positions) == 1
    return f"{adjacent:d}{joined:d}"
