"""The measures that `discover` knows. To add one, write a `Measure` and list it here."""

from collections.abc import Callable, Iterable

from phraseme.corpus.discovery.association import association
from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.discovery.ranking import combined
from phraseme.corpus.discovery.variation import contrast, permutation_entropy
from phraseme.corpus.discovery.xtract import xtract
from phraseme.corpus.index import Array

Measure = Callable[[Counted, Group], dict[str, Array]]
"""One or more named scores for each candidate of a group; none if it does not apply."""

MEASURES: dict[str, Measure] = {
    "score": combined,
    **dict.fromkeys(("frequency", "pmi", "t", "dice", "ll", "chi2"), association),
    "permutation_entropy": permutation_entropy,
    **dict.fromkeys(("strength", "spread", "peakiness"), xtract),
    **dict.fromkeys(("reference_count", "contrast", "weighted_contrast"), contrast),
}
LOWEST_FIRST = {"permutation_entropy", "reference_count"}


def measure(corpus: Counted, group: Group, names: Iterable[str]) -> None:
    """Only the measure that sorts is needed for every candidate; the rest, for those listed."""
    for name in names:
        if name not in group.scores:
            scores = MEASURES[name](corpus, group)
            group.scores |= scores
