"""Grammatical facts about every token: from dependencies if there are any, else from word order."""

from functools import cached_property

import numpy as np

from phraseme.corpus.index import Array, Index

_REACH = 3
"""The most modifiers that stand between a noun and its determiner, where there is no tree."""


class Syntax:
    def __init__(self, index: Index) -> None:
        self.index = index

    def test(self, layer: str, *values: str) -> Array:
        return self.index.types_with(layer, *values)[self.index.types]

    def tagged(self, *tags: str) -> Array:
        return self.test("tag", *tags)

    def dependent(self, *relations: str) -> Array:
        """The place of each token's dependent by one of these relations, or 0."""
        places = np.flatnonzero(self.test("relation", *relations))
        result = np.zeros(len(self.index.types), np.int32)
        result[self.index.heads(places)] = places
        return result

    @cached_property
    def passive(self) -> Array:
        if self.index.has("head"):
            return self.test("features", "Voice=Pass") | (
                self.dependent("aux:pass", "nsubj:pass") > 0
            )
        # The commonest auxiliary is taken for the copula, in whatever language.
        lemmas, auxiliary = self.index.numbers("lemma"), self.tagged("AUX")
        copula = auxiliary & (lemmas == np.bincount(lemmas[auxiliary], minlength=1).argmax())
        before = np.roll(copula, 1) | np.roll(copula, 2) & np.roll(self.tagged("ADV", "PART"), 1)
        return before & self.test("features", "VerbForm=Part") & self.test("features", "Tense=Past")

    @cached_property
    def starts_noun_phrase(self) -> Array:
        nominal = self.tagged("DET", "NOUN", "PROPN", "NUM", "SYM")
        pronoun = self.tagged("PRON") & ~self.test("features", "Case=Nom")
        ambiguous = self.test("features", "Case=Nom") & ~np.roll(self.tagged("VERB", "AUX"), -1)
        modifier = self.tagged("ADJ") & np.roll(self.tagged("ADJ", "NOUN", "PROPN"), -1)
        return nominal | pronoun | ambiguous | modifier

    @cached_property
    def determiner(self) -> Array:
        """The place of each noun's determiner or possessor, or 0."""
        if self.index.has("head"):
            return self.dependent("det", "nmod:poss")
        possessor = self.test("features", "Poss=Yes")
        determiner = self.tagged("DET") | possessor
        skipped = self.tagged("ADJ", "NOUN", "NUM", "ADV") & ~possessor
        result = np.zeros(len(determiner), np.int32)
        for _ in range(_REACH + 1):
            nearest = np.where(determiner, np.arange(len(result), dtype=np.int32), result * skipped)
            result = np.roll(nearest, 1)
        return result

    def modified(self, nouns: Array, own: Array) -> Array:
        """Whether a word modifies each noun, other than those in its row of `own` places."""
        if not self.index.has("head"):
            starts = nouns.copy()
            for _ in range(own.shape[1]):
                starts -= (own == starts[:, None] - 1).any(axis=1) & self._modifier[starts - 1]
            return self._modifier[starts - 1]
        inside = (self.index.heads(own) == nouns[:, None]) & self._modifier[own]
        return self._modifier_counts[nouns] > inside.sum(axis=1)

    @cached_property
    def _modifier(self) -> Array:
        if self.index.has("head"):
            return self.test("relation", "amod", "compound", "nummod")
        return self.tagged("ADJ", "NOUN", "NUM") & ~self.test("features", "Poss=Yes")

    @cached_property
    def _modifier_counts(self) -> Array:
        heads = self.index.heads(np.flatnonzero(self._modifier))
        return np.bincount(heads, minlength=len(self.index.types)).astype(np.int16)
