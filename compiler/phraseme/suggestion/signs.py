"""What a corpus shows of whether a phrase is a whole expression, before any parsing."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from phraseme.corpus.listing import GAP
from phraseme.corpus.sentences import fold
from phraseme.lexicon.language import Language
from phraseme.suggestion.bounds import CANNOT_BEGIN, CANNOT_END, COUNTING
from phraseme.suggestion.concordance import Concordance, Shape, Use


def cohesion(shape: Shape, concordance: Concordance) -> dict[str, float]:
    """How far each side of a joint foretells the other."""
    count = len(concordance.places(shape))
    sides = [
        (shape[:cut], shape[cut + (shape[cut] == GAP) :])
        for cut in range(1, len(shape))
        if shape[cut - 1] != GAP
    ]
    shares = [
        sorted((count - 0.5) / max(len(concordance.places(side)), count) for side in pair)
        for pair in sides
    ]
    return {
        "cohesion": math.log(min(most for _, most in shares)),
        "mutual-cohesion": math.log(min(least for least, _ in shares)),
        "firmest-joint": math.log(max(most for _, most in shares)),
    }


def wording(shape: Shape, uses: Sequence[Use], language: Language) -> dict[str, float]:
    words = [word for word in shape if word != GAP]
    open_words = [word for word in words if not language.is_closed(word)]
    return {
        "two-words": len(words) == 2,
        "words": math.log(len(words)),
        "gap": GAP in shape,
        "filled-gap": fmean(bool(use.filler) for use in uses),
        "fragment": CANNOT_BEGIN in language.features(shape[0])
        or CANNOT_END in language.features(shape[-1]),
        "numerals": any(COUNTING in language.features(word) for word in words),
        "function-words": not open_words,
        "letters": any(len(word) == 1 and word.isalpha() for word in open_words),
        "rare-words": sum(not language.analyse(word) for word in open_words) / len(words),
        "capitals": fmean(
            any(at and use.tokens[at].istitle() for at in use.positions) for use in uses
        ),
        "alone": fmean(use.stands_alone for use in uses),
    }


def constant_neighbours(
    uses: Sequence[Use], concordance: Concordance, suffix: str
) -> dict[str, float]:
    """On each side, the share of uses that repeat the commonest word, which may belong to them."""
    signs = {}
    for side, offset in (("before", -1), ("after", 1)):
        words = [word for use in uses if (word := use.neighbour(offset))[:1].isalnum()]
        counts = Counter(key for word in words for key in concordance.keys(word))
        signs[f"same-{side}{suffix}"] = (max(counts.values(), default=1) - 1) / (len(uses) - 0.5)
    return signs


def likeness(uses: Sequence[Use]) -> float:
    """How much the sentences share besides the phrase. Near copies are no further evidence."""
    others = [
        {fold(token) for token in use.tokens if token[0].isalnum()} - {*use.words} for use in uses
    ]
    return fmean(len(one & other) / (len(one | other) or 1) for one, other in pairwise(others * 2))
