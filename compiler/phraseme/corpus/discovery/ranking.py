"""The default ranking: a logistic model of whether a candidate is an expression.

Its inputs are the other measures, and the tags of the candidate's words. The weights are in
ranking.yaml, which benchmarks/discovery_ranking.py fits.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from phraseme.corpus.discovery.association import association
from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.discovery.variation import permutation_entropy
from phraseme.corpus.index import UNIVERSAL_TAGS, Array
from phraseme.corpus.kernels.ranges import majorities

WEIGHTS_FILE = Path(__file__).with_name("ranking.yaml")
SAMPLES = (0.1, 0.5, 0.9)


def combined(corpus: Counted, group: Group) -> dict[str, Array]:
    weights = _weights()["with-tags" if corpus.index.has("tag") else "without-tags"]
    total = np.zeros(len(group))
    for name, values in numeric_features(corpus, group):
        total += weights[name] * values
    if corpus.index.has("tag"):
        tables = {
            name: np.array([weights[name].get(key, 0.0) for key in keys])
            for name, keys in TAG_FEATURES.items()
        }
        for name, keys in tag_features(corpus, group):
            total += tables[name][keys] / len(SAMPLES)
    return {"score": 1 / (1 + np.exp(-np.clip(total, -500, 500)))}


def numeric_features(corpus: Counted, group: Group) -> Iterator[tuple[str, Array]]:
    for measure, name in ((association, "pmi"), (permutation_entropy, "permutation_entropy")):
        if name not in group.scores:
            group.scores |= measure(corpus, group)
    scores, counts, ones = group.scores, group.counts, np.ones(len(group))
    margins = corpus.word_counts[group.words]
    rarity = np.log(corpus.index.size / margins)
    yield "bias", ones
    yield "three-words", ones * (group.n == 3)
    yield "more-words", ones * max(group.n - 3, 0)
    yield "seen-once", counts == 1
    yield "count", np.log(np.minimum(counts, 30))
    yield "pmi", np.clip(scores["pmi"] / (group.n - 1), -2, 12)
    yield "dice", np.log(scores["dice"])
    yield "ll", np.log1p(np.clip(scores["ll"] * np.sign(scores["pmi"]) / (group.n - 1), 0, 500))
    yield "permutation-entropy", scores["permutation_entropy"]
    yield "rarest-word-share", np.minimum((counts - 0.9) / margins.min(axis=1), 1) ** 0.5
    yield "first-word-rarity", np.minimum(rarity[:, 0], 9)
    yield "last-word-rarity", np.minimum(rarity[:, -1], 9)
    yield "commonest-word-rarity", np.minimum(rarity.min(axis=1), 9)
    yield "non-words", corpus.non_words[group.words].max(axis=1)
    first, last = group.span(group.uses.flat())
    for name, places in (("same-word-before", first - 1), ("same-word-after", last + 1)):
        neighbours, shared = majorities(corpus.words[places], counts)
        yield name, (shared - 1) / counts * (2 * shared > counts) * ~corpus.non_words[neighbours]


_TAGS = (*UNIVERSAL_TAGS, "other")
_PAIRS = [f"{first} {second}" for first in _TAGS for second in _TAGS]
TAG_FEATURES = {"ends": _PAIRS, "inner": _TAGS, "before": _PAIRS, "after": _PAIRS}


def tag_features(corpus: Counted, group: Group) -> Iterator[tuple[str, Array]]:
    """For a few uses of each candidate, places in the lists of `TAG_FEATURES`."""
    index = corpus.index
    known = [_TAGS.index(tag if tag in _TAGS else "other") for tag in index.layer("tag").values]
    numbers, tags = np.array(known), index.numbers("tag")
    for share in SAMPLES:
        places = group.sample(share)
        own = numbers[tags[places]]
        first, last = group.span(places)
        yield "ends", own[:, 0] * len(_TAGS) + own[:, -1]
        yield "before", numbers[tags[first - 1]] * len(_TAGS) + own[:, 0]
        yield "after", own[:, -1] * len(_TAGS) + numbers[tags[last + 1]]
        for column in range(1, group.n - 1):
            yield "inner", own[:, column]


@cache
def _weights() -> dict[str, Any]:
    return yaml.load(WEIGHTS_FILE.read_bytes(), yaml.CSafeLoader)
