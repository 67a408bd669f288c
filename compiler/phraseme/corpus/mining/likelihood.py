"""Mining by likelihood: the few forms that best explain which sentences failed.

Forms are accepted as causes one at a time, by how much likelier they make the outcomes. The
failures that one explains no longer count against the others, which keeps fragments off the list.
"""

from collections.abc import Iterator

import numpy as np

from phraseme.corpus.index import Array
from phraseme.corpus.kernels.causes import CANDIDATE, Failures
from phraseme.corpus.mining.forms import Evidence, Forms, Scored
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.priors import Candidates, candidates
from phraseme.corpus.mining.ranking import Ranking, Weighed
from phraseme.corpus.mining.shapes import Shapes

LEAST_WEIGHT = 0.25
"""The evidence, as a log Bayes factor, that a form needs however likely it is beforehand."""
CLAIM = 0.7
"""A cause with no more parsability than this keeps its tokens from any later one."""
SHAPE_PRIOR = 2.0
"""What the log of a shape's factor adds to the log prior odds."""


def by_likelihood(evidence: Evidence, options: MiningOptions) -> Iterator[Scored]:
    shapes = Shapes(options.language)
    failures = Failures(_odds_of_parsing(evidence))
    # Failed sentences are numbered among themselves, and a repeat counts as its first copy.
    numbers = np.cumsum(evidence.failed, dtype=np.int32) - 1
    sentence_of = evidence.index.per_token(numbers[evidence.first_copies])
    groups = list(_weighed(evidence, list(candidates(evidence, options)), failures, sentence_of))
    if groups:
        ranking = Ranking(shapes, groups, evidence.values)
        groups = [_favoured(each, ranking.shape_factors(each)) for each in groups]
        yield from ranking.scored(list(_causes(groups, failures, sentence_of, evidence.least)))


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


def _favoured(group: Weighed, factors: Array) -> Weighed:
    """Those with better than even odds, once their shapes are in their priors."""
    priors = group.priors + SHAPE_PRIOR * np.log(factors)
    return group._replace(priors=priors).take(np.flatnonzero(group.weights + priors > 0))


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


def _odds_of_parsing(evidence: Evidence) -> Array:
    """With no cause known, every word adds the same hazard, so long sentences fail more."""
    failed, parsed = evidence.failed.sum() + 1, evidence.parsed.sum() + 1
    hazard = np.log1p(failed / parsed) * (failed + parsed - 2) / max(evidence.size, 1)
    return 1 / np.expm1(np.clip(hazard * evidence.index.lengths[evidence.failed], 1e-12, 50))
