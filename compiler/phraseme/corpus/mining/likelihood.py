"""Mining by likelihood: the few forms that best explain which sentences failed.

Forms are accepted as causes one at a time, by how much likelier they make the outcomes. The
failures that one explains no longer count against the others, which keeps fragments off the list.
The causes are then ranked by their weight, and by how much each looks like an expression.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array, numberer
from phraseme.corpus.kernels.causes import CANDIDATE, Failures
from phraseme.corpus.mining.forms import Evidence, Forms, Scored
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.priors import Candidates, candidates
from phraseme.corpus.mining.shapes import Shapes, by_word, has_symbol, is_letters

LEAST_WEIGHT = 0.25
"""The evidence, as a log Bayes factor, that a form needs however likely it is beforehand."""
CLAIM = 0.7
"""A cause with no more parsability than this keeps its tokens from any later one."""
CHANCE_FOR_WORD, CHANCE_FOR_PHRASE = 2.0, 5.0
"""Log odds that chance alone often gives some form. There are far more phrases than words."""
SHAPE_PRIOR = 2.0
"""What the log of a shape's factor adds to the log prior odds."""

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


def by_likelihood(evidence: Evidence, options: MiningOptions) -> Iterator[Scored]:
    shapes = Shapes(options.language)
    failures = Failures(_odds_of_parsing(evidence))
    # Failed sentences are numbered among themselves, and a repeat counts as its first copy.
    numbers = np.cumsum(evidence.failed, dtype=np.int32) - 1
    sentence_of = evidence.index.per_token(numbers[evidence.first_copies])
    groups = list(_weighed(evidence, list(candidates(evidence, options)), failures, sentence_of))
    if not groups:
        return
    classes = by_word([each.words for each in groups], evidence.values, shapes.classes)

    def factors(group: Weighed) -> Array:
        is_phrase = group.forms.head > 1 and not group.forms.tail
        return shapes.factors(classes.take(group.words)) if is_phrase else np.ones(len(group.forms))

    groups = [
        each._replace(priors=each.priors + SHAPE_PRIOR * np.log(factors(each))) for each in groups
    ]
    groups = [each.take(np.flatnonzero(each.weights + each.priors > 0)) for each in groups]
    causes = list(_causes(groups, failures, sentence_of, evidence.least))
    lemmas = numberer()
    lemma_of = by_word(
        [each.words for each in causes if each.words.shape[1] > 1],
        evidence.values,
        lambda word: lemmas[shapes.lemma(word)],
    )
    for group in causes:
        own = classes.take(group.words)
        scores = _pooled(group.weights, lemma_of.take(group.words)) * factors(group)
        scores *= _neutral_factors(group, own) * _confidence(group)
        yield Scored(group.forms, scores, has_symbol(own))


def _weighed(
    evidence: Evidence, groups: list[Candidates], failures: Failures, sentence_of: Array
) -> Iterator[Weighed]:
    """The candidates that have some weight before any cause is accepted."""
    is_first = evidence.index.per_token(evidence.first_copies == np.arange(len(evidence.failed)))

    def located(forms: Forms) -> tuple[Array, Array]:
        """The sentence of each failing place, and how many parsing ones count before each."""
        totals = np.zeros(len(forms.parsing.places) + 1, np.int32)
        places = forms.parsing.places
        np.cumsum(is_first.take(places[:, 0] if forms.tail else places), out=totals[1:])
        return sentence_of.take(forms.starts.places), totals

    of_ngrams = located(Forms.of(evidence.levels[0]))
    for forms, priors in groups:
        sentences, totals = located(forms) if forms.tail else of_ngrams
        parsed = totals[forms.parsing.hi] - totals[forms.parsing.lo]
        weights = failures.weigh_all(sentences, forms.failing.lo, forms.failing.hi, parsed)
        rows = np.flatnonzero(weights > LEAST_WEIGHT)
        forms = forms.take(rows)
        yield Weighed(forms, forms.spelt(evidence.words), parsed[rows], priors[rows], weights[rows])


def _causes(
    groups: list[Weighed], failures: Failures, sentence_of: Array, least: int
) -> Iterator[Weighed]:
    """Those that are accepted, with the weights that they had by then."""
    ends = np.cumsum([len(each.forms) for each in groups])
    table = np.zeros(ends[-1], CANDIDATE)
    for group, part in zip(groups, np.split(table, ends), strict=False):
        part["prior"], part["parsed"] = group.priors, group.parsed
        part["failed"], part["words"] = group.forms.failing.sizes, group.words.shape[1]
        part["claims"] = group.forms.parsability <= CLAIM
    sizes = table["failed"] * table["words"].astype(np.int64)
    table["start"] = np.cumsum(sizes) - sizes
    places = [each.forms.word_places(each.forms.failing.flat()).ravel() for each in groups]
    bounds = np.concatenate([each.weights + each.priors for each in groups])
    weights = failures.choose(
        table, bounds, np.concatenate(places), sentence_of, least, LEAST_WEIGHT
    )
    for group, part in zip(groups, np.split(weights, ends), strict=False):
        yield group._replace(weights=part).take(np.flatnonzero(part))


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


def _odds_of_parsing(evidence: Evidence) -> Array:
    """With no cause known, every word adds the same hazard, so long sentences fail more."""
    failed, parsed = evidence.failed.sum() + 1, evidence.parsed.sum() + 1
    hazard = np.log1p(failed / parsed) * (failed + parsed - 2) / max(evidence.size, 1)
    return 1 / np.expm1(np.clip(hazard * evidence.index.lengths[evidence.failed], 1e-12, 50))
