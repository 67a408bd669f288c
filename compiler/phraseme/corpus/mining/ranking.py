"""Ranking the causes of failure, so that missing expressions come before other faults."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array, numberer
from phraseme.corpus.mining.forms import Forms, Scored
from phraseme.corpus.mining.shapes import Shapes, by_word, has_symbol, is_letters

CHANCE_FOR_WORD, CHANCE_FOR_PHRASE = 2.0, 5.0
"""Log odds that chance alone often gives some form. There are far more phrases than words."""

# Factors of the score that hold in any language.
SYMBOL, LETTERS, WITH_GAP = 0.02, 0.15, 0.7
REPEAT = 0.25
"""For a phrase that is another inflection of a better one."""


class Weighed(NamedTuple):
    """Forms of one shape, with a value for each in the other fields."""

    forms: Forms
    words: Array
    parsed: Array
    priors: Array
    weights: Array

    def take(self, rows: Array) -> "Weighed":
        return Weighed(self.forms.take(rows), *(column.take(rows, axis=0) for column in self[1:]))


class Ranking:
    """For forms among these groups. `values` spells the numbers of their words."""

    def __init__(self, shapes: Shapes, groups: list[Weighed], values: list[str]) -> None:
        self._shapes, self._values = shapes, values
        self._classes = by_word([each.words for each in groups], values, shapes.classes)

    def shape_factors(self, group: Weighed) -> Array:
        if group.forms.head == 1 or group.forms.tail:
            return np.ones(len(group.forms))
        return self._shapes.factors(self._classes.take(group.words))

    def scored(self, causes: list[Weighed]) -> Iterator[Scored]:
        numbers = numberer()
        phrases = [each.words for each in causes if each.words.shape[1] > 1]
        lemmas = by_word(phrases, self._values, lambda word: numbers[self._shapes.lemma(word)])
        for group in causes:
            classes = self._classes.take(group.words)
            scores = _pooled(group.weights, lemmas.take(group.words)) * self.shape_factors(group)
            scores *= _neutral_factors(group, classes) * _confidence(group)
            yield Scored(group.forms, scores, group.weights * has_symbol(classes))


def _pooled(weights: Array, lemmas: Array) -> Array:
    """The heaviest inflection of a phrase stands for them all, and takes their weight."""
    if lemmas.shape[1] == 1:
        return weights
    order = np.argsort(-weights, kind="stable")
    _, firsts, family = np.unique(lemmas[order], axis=0, return_index=True, return_inverse=True)
    pooled = REPEAT * weights
    pooled[order[firsts]] = np.bincount(family.ravel(), weights[order])
    return pooled


def _confidence(group: Weighed) -> Array:
    chance = CHANCE_FOR_WORD if group.words.shape[1] == 1 else CHANCE_FOR_PHRASE
    return 1 / (1 + np.exp((chance - group.weights - group.priors) / 2))


def _neutral_factors(group: Weighed, classes: Array) -> Array:
    factors = np.where(has_symbol(classes), SYMBOL, np.where(is_letters(classes), LETTERS, 1))
    if classes.shape[1] == 1:
        return factors * (1 - group.forms.parsability) ** 2
    return factors * (WITH_GAP if group.forms.tail else 1)
