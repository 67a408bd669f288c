"""The phrases round the candidates, each with the sentences that it may explain."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

import numpy as np

from phraseme.corpus.index import Array
from phraseme.corpus.listing import GAP
from phraseme.corpus.sentences import fold, tokenise
from phraseme.lexicon.model import Lexicon
from phraseme.parsing.results import Status
from phraseme.suggestion.bounds import (
    commonest_spelling,
    has_idle_gap,
    is_fragment,
    is_name,
    is_number,
    is_wordlike,
    neighbouring_shapes,
)
from phraseme.suggestion.concordance import Concordance, Shape, Use, shape_of
from phraseme.suggestion.precedents import Precedents, Verdict
from phraseme.suggestion.signs import cohesion, constant_neighbours, likeness, wording

_SAMPLE = 20
"""How many failing sentences, and how many that parse, stand for a phrase."""
_JUDGED = 6
_HOPELESS = -6.0
"""The precedents' log odds at which only many failures can speak for a phrase."""
_SAYING = 4
"""Anything parses as a whole sentence, so a shorter phrase that stands alone shows nothing."""
_CORPUS_SIZES = 500, 70_000
"""The range, in sentences, that the weights were fitted on."""


@dataclass(eq=False)
class Phrase:
    shape: Shape
    failing: list[Use]
    parsing: list[Use]
    frozen: bool
    """It is one form of a phrase that has others too."""
    verdict: Verdict
    signs: dict[str, float]

    @property
    def words(self) -> int:
        return sum(word != GAP for word in self.shape)


class Phrases:
    def __init__(
        self,
        concordance: Concordance,
        outcomes: Mapping[str, Status | None],
        lexicon: Lexicon,
        precedents: Precedents,
        least: int,
    ) -> None:
        self._language = language = lexicon.language
        self._concordance, self._precedents, self._least = concordance, precedents, least
        statuses = np.array([outcomes[text] for text in concordance.texts], str)
        self._having = {status: statuses == status for status in Status}
        failed, parsed = (self._having[each].sum() for each in (Status.NO_PARSE, Status.PARSED))
        self._failure_rate = (failed + 1) / (failed + parsed + 2)
        shapes = {shape_of(each, language) for entry in lexicon for each in entry.variants}
        self._listed = self._concordance.covered_by(shapes - {()})
        self._hyphenated = {
            fold(word)
            for text, status in outcomes.items()
            if status == Status.LEXICAL_GAP and "-" in text
            for word in tokenise(text)
        }
        self._is_unknown = cache(self._seems_unknown)
        self._failing: dict[Shape, list[Use]] = {}

    def around(self, seeds: Collection[Shape]) -> list[Phrase]:
        """Every phrase that can be reached from these, a word at a time."""
        phrases: list[Phrase] = []
        seen: set[Shape | bytes] = set(seeds)
        waiting = list(seeds)
        for shape in waiting:
            if len(failing := self._failures(shape)) < self._least:
                continue
            places = self._concordance.places(shape)
            if (identity := b"%d %b" % (places.shape[1], places.tobytes())) in seen:
                continue
            seen.add(identity)
            phrases += self._phrases(shape, failing)
            for other in neighbouring_shapes(shape, failing, self._concordance, self._least):
                if other not in seen and is_wordlike(other):
                    seen.add(other)
                    waiting.append(other)
        return phrases

    def answered(
        self, seeds: Mapping[Shape, str], phrases: Sequence[Phrase]
    ) -> dict[Phrase, list[str]]:
        """A phrase answers an n-gram if the two share a word in most of the n-gram's failures."""
        owners = {
            (use.text, position): phrase
            for phrase in reversed(phrases)
            for use in phrase.failing
            for position in use.positions
        }
        answered: dict[Phrase, list[str]] = {phrase: [] for phrase in phrases}
        for shape, ngram in seeds.items():
            failing = self._failures(shape)
            overlaps = ({owners.get((use.text, at)) for at in use.positions} for use in failing)
            for phrase, count in Counter(each for found in overlaps for each in found).items():
                if phrase and 2 * count > len(failing):
                    answered[phrase].append(ngram)
        return answered

    def _rows(self, shape: Shape, status: Status) -> Array:
        return np.flatnonzero(self._having[status][self._concordance.sentences(shape)])

    def _failing_rows(self, shape: Shape) -> Array:
        """An entry cannot mend a sentence with an unknown word unless it has that word."""
        rows = self._rows(shape, Status.NO_PARSE)
        if "-".join(shape) in self._hyphenated or any(map(self._is_unknown, shape)):
            return np.union1d(rows, self._rows(shape, Status.LEXICAL_GAP))
        return rows

    def _seems_unknown(self, word: str) -> bool:
        if word == GAP:
            return False
        gaps = len(self._rows((word,), Status.LEXICAL_GAP))
        return gaps > 0 and 3 * gaps >= 2 * len(self._concordance.places((word,)))

    def _failures(self, shape: Shape) -> list[Use]:
        if shape not in self._failing:
            self._failing[shape] = self._sample(shape, self._failing_rows(shape))
        return self._failing[shape]

    def _sample(self, shape: Shape, rows: Array) -> list[Use]:
        uses = (
            self._concordance.uses(shape, rows[: 2 * _SAMPLE]) if len(rows) >= self._least else []
        )
        return list(islice(filter(_is_telling, uses), _SAMPLE))

    def _phrases(self, shape: Shape, failing: list[Use]) -> Iterator[Phrase]:
        """The shape in all its forms, and in each inflected form that could be frozen."""
        if len(shape) < 2 or is_name(failing, self._language) or is_number(shape, self._language):
            return
        if is_fragment(shape, self._language) or has_idle_gap(shape, failing, self._language):
            return
        parsed, failed = self._rows(shape, Status.PARSED), self._failing_rows(shape)
        yield from self._phrase(shape, failed, parsed)
        for words, count in Counter(tuple(use.words) for use in failing).items():
            if self._least <= count < len(failing) and GAP not in shape and self._inflects(words):
                same = self._concordance.is_spelt(shape, words)
                yield from self._phrase(shape, failed[same[failed]], parsed[same[parsed]], True)

    def _inflects(self, words: Shape) -> bool:
        return any(each.lemma != word for word in words for each in self._language.analyse(word))

    def _phrase(
        self, shape: Shape, failed: Array, parsed: Array, frozen: bool = False
    ) -> Iterator[Phrase]:
        failing = self._sample(shape, failed)
        verdict = self._precedents.judge(failing[:: len(failing) // _JUDGED + 1])
        if verdict.whole < _HOPELESS and len(failing) < _JUDGED:
            return
        parsing = self._concordance.uses(shape, parsed[:: len(parsed) // _SAMPLE + 1])
        rate = (len(failed) + self._failure_rate) / (len(failed) + len(parsed) + 1)
        listed = self._listed[self._concordance.places(shape)[failed]]
        spelt = commonest_spelling(shape, failing)
        signs = {
            "corpus-size": math.log(np.clip(len(self._concordance.texts), *_CORPUS_SIZES)),
            "precedent": min(max(verdict.whole, _HOPELESS), 5),
            "failures": math.log(len(failing)),
            "failure-rate": math.log(rate),
            "excess-failures": math.log1p(
                len(failing) * max(math.log(rate / self._failure_rate), 0)
            ),
            "listed": listed.all(axis=1).mean(),
            "partly-listed": listed.any(axis=1).mean(),
            "frozen": frozen,
            "alike": likeness(failing),
            **cohesion(shape, self._concordance),
            **wording(spelt, failing, self._language),
            **constant_neighbours(failing + parsing, self._concordance, ""),
            **constant_neighbours(failing, self._concordance, "-failures"),
        }
        yield Phrase(spelt, failing, parsing, frozen, verdict, signs)


def _is_telling(use: Use) -> bool:
    return len(use.positions) >= _SAYING or not use.stands_alone
