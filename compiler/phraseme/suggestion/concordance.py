"""Finding an n-gram in sentences, however it is inflected."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from phraseme.corpus.listing import GAP
from phraseme.corpus.sentences import fold, tokenise
from phraseme.lexicon.language import Language

WIDEST_GAP = 4
STANDS_FOR = "stands-for"
"""The language's feature that gives the kind of slot that a pronoun may fill."""

Shape = tuple[str, ...]
"""Folded words, with `GAP` where others come between."""


class Use(NamedTuple):
    text: str
    tokens: list[str]
    positions: tuple[int, ...]
    """Of each word of the shape, gaps aside."""


class Concordance:
    def __init__(self, sentences: Iterable[str], language: Language) -> None:
        self._language = language
        self.keys = cache(self._keys)
        self.uses = cache(self._uses)
        self._texts = sorted(sentences, key=lambda text: (len(text), text))
        self._holders: dict[str, list[int]] = defaultdict(list)
        for number, text in enumerate(self._texts):
            for key in {key for token in set(tokenise(text)) for key in self.keys(token)}:
                self._holders[key].append(number)

    def _keys(self, token: str) -> frozenset[str]:
        """Two tokens count as the same word if they share one of these."""
        word = fold(token)
        kind = self._language.features(word).get(STANDS_FOR)
        lemmas = [each.lemma for each in self._language.analyse(word)]
        return frozenset([word, *lemmas, *([f"<{kind}>"] if kind else [])])

    def _uses(self, shape: Shape) -> list[Use]:
        """The first use in each sentence that has one, from the shortest sentence up."""
        holders = [
            {number for key in self.keys(word) for number in self._holders.get(key, ())}
            for word in shape
            if word != GAP
        ]
        uses = []
        for number in sorted(set.intersection(*holders)):
            tokens = tokenise(self._texts[number])
            matches = self._matches(shape, tokens, range(len(tokens)))
            if positions := next(matches, None):
                uses.append(Use(self._texts[number], tokens, positions))
        return uses

    def _matches(self, shape: Shape, tokens: list[str], starts: range) -> Iterator[tuple[int, ...]]:
        word, *rest = shape
        for start in starts:
            if start < len(tokens) and not self.keys(word).isdisjoint(self.keys(tokens[start])):
                if not rest:
                    yield (start,)
                    continue
                gap = rest[0] == GAP
                following = range(start + 1, start + 2 + WIDEST_GAP * gap)
                for others in self._matches(tuple(rest[gap:]), tokens, following):
                    yield start, *others
