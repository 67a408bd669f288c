"""Weighing the signs that a phrase is an expression, and that a draft is the entry for it.

There are three linear models, whose weights benchmarks/suggestion_weights.py fits:

- `phrase`, whether a phrase is worth a trial;
- `draft`, which of a phrase's drafts is right;
- `entry`, whether that draft is a missing entry.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

import yaml

from phraseme.suggestion.concordance import Concordance
from phraseme.suggestion.drafts import Draft
from phraseme.suggestion.phrases import Phrase
from phraseme.suggestion.signs import constant_neighbours

WEIGHTS_FILE = Path(__file__).with_name("weights.yaml")
_COST_UNIT = 0.01
"""About what the targets charge for a sentence of five words, or for two marked rules."""

Signs = Mapping[str, float]


def log_odds(model: str, signs: Signs) -> float:
    return sum(
        weight * signs.get(name, name == "bias") for name, weight in weights()[model].items()
    )


@cache
def weights() -> dict[str, dict[str, float]]:
    return yaml.load(WEIGHTS_FILE.read_bytes(), yaml.CSafeLoader)


def trial_signs(
    drafts: Sequence[Draft], least: int, concordance: Concordance
) -> Iterator[dict[Draft, Signs]]:
    """For each phrase, what is known of those of its drafts that gain `least` sentences."""
    by_phrase: dict[Phrase, list[Draft]] = defaultdict(list)
    for draft in drafts:
        if len(draft.gained) >= least:
            by_phrase[draft.phrase].append(draft)
    best_of_all = _best_readings(drafts)
    for phrase, siblings in by_phrase.items():
        best_of_siblings = _best_readings(siblings)
        most = max(len(each.gained) for each in siblings)
        signs: dict[Draft, Signs] = {}
        for draft in siblings:
            if any(_has_needless_slot(draft, other) for other in siblings):
                continue
            uses = [use for use in phrase.failing if use.text in draft.gained]
            signs[draft] = {
                **phrase.signs,
                **draft.signs,
                "gained": math.log(len(uses)),
                "gained-few": len(uses) <= 2,
                "unknown-in-few": phrase.signs["unknown"] / len(uses),
                "share-gained": (len(uses) + 0.5) / (len(phrase.failing) + 1),
                "behind-sibling": math.log(most / len(uses)),
                "regret": _regret(draft, best_of_all),
                "regret-to-sibling": _regret(draft, best_of_siblings),
                **constant_neighbours(uses, concordance, "-gained"),
            }
        yield signs


def _has_needless_slot(draft: Draft, other: Draft) -> bool:
    """A grammar may let a slot stand empty, as it does a fronted object's."""
    return (
        draft.signs["empty-slot"] > other.signs["empty-slot"]
        and draft.entry.class_name == other.entry.class_name
        and len(draft.gained) <= len(other.gained)
    )


def _best_readings(drafts: Sequence[Draft]) -> dict[str, float]:
    best: dict[str, float] = defaultdict(lambda: -math.inf)
    for draft in drafts:
        for text in draft.gained:
            best[text] = max(best[text], draft.naturalness(text))
    return best


def _regret(draft: Draft, best: Mapping[str, float]) -> float:
    """The wrong entry often parses as much as the right one, but by rarer rules."""
    behind = (best[text] - draft.naturalness(text) for text in draft.gained)
    return fmean(min(each / _COST_UNIT, 2) for each in behind)
