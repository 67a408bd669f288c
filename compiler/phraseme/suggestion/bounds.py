"""From a candidate n-gram to the phrases that it may be part of."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from phraseme.corpus.listing import GAP
from phraseme.corpus.sentences import fold
from phraseme.lexicon.language import Language
from phraseme.suggestion.concordance import WIDEST_GAP, Concordance, Shape, Use

_LONGEST = 8
_LEAST_SHARE = 0.3
"""Of a phrase's failures, those that must share a neighbour for it to be tried as a part."""
_WORD = re.compile(r"[^\W\d_]+('[^\W\d_]+)*")
_PAUSE = ","
COUNTING, CANNOT_BEGIN, CANNOT_END = "counting", "cannot-begin", "cannot-end"


def is_wordlike(shape: Shape) -> bool:
    """False for numbers and punctuation, but for a comma between longer stretches."""
    return len(shape) <= _LONGEST and all(
        _WORD.fullmatch(word)
        or (word == GAP and 0 < place < len(shape) - 1)
        or (word == _PAUSE and 1 < place < len(shape) - 2)
        for place, word in enumerate(shape)
    )


def is_name(uses: Sequence[Use], language: Language) -> bool:
    """Whether most uses have needless capitals: on most words, or on one not in the dictionary."""

    def named(use: Use) -> bool:
        inner = [use.tokens[position] for position in use.positions if position]
        capitalised = [word for word in inner if word[0].isupper()]
        unknown = (len(word) > 1 and not language.analyse(word) for word in capitalised)
        return 2 * len(capitalised) > len(inner) or any(unknown)

    return 2 * sum(map(named, uses)) > len(uses)


def is_number(shape: Shape, language: Language) -> bool:
    """Whether it is a number or a date with only function words round it."""
    counting = [word for word in shape if COUNTING in language.features(word)]
    others = (word for word in shape if word not in counting and not language.is_closed(word))
    return bool(counting) and not any(len(word) > 2 for word in others)


def is_fragment(shape: Shape, language: Language) -> bool:
    """A word after a subject or a conjunction. Longer phrases may begin so: *it goes to show*."""
    return len(shape) == 2 + (GAP in shape) and CANNOT_BEGIN in language.features(shape[0])


def has_idle_gap(shape: Shape, uses: Sequence[Use], language: Language) -> bool:
    """An open slot follows the first word, and holds a pronoun or else various words."""
    if GAP not in shape:
        return False
    fillers = [fold(" ".join(use.filler)) for use in uses if use.filler]
    if GAP in shape[2:] or not fillers:
        return True
    pronoun = language.is_closed(fillers[0]) and not language.is_dispensable(fillers[0])
    return len(set(fillers)) == 1 and len(fillers) > 1 and not pronoun


def neighbouring_shapes(
    shape: Shape, failing: Sequence[Use], concordance: Concordance, least: int
) -> Iterator[Shape]:
    """The shape with a word less, a gap more, or a word more that enough of its failures share."""
    if len(shape) > 2:
        yield shape[1 + (shape[1] == GAP) :]
        yield shape[: -1 - (shape[-2] == GAP)]
    if len(shape) > 1 and GAP not in shape:
        yield shape[0], GAP, *shape[1:]
    if len(shape) >= _LONGEST:
        return
    needed = max(least, 2, _LEAST_SHARE * len(failing))

    def shared(offsets: Sequence[int]) -> list[str]:
        words = ([use.neighbour(offset) for offset in offsets] for use in failing)
        return _shared_words(words, concordance, needed)

    if GAP in shape:
        spans = Counter(
            tuple(map(fold, use.tokens[use.positions[0] : use.positions[-1] + 1]))
            for use in failing
        )
        yield from (span for span, count in spans.items() if count >= needed)
    if GAP in shape[2:]:
        return
    for step in (1,) if GAP in shape else (-1, 1):
        adjacent = shared([step])
        additions: list[Shape] = [(word,) for word in adjacent if word != _PAUSE]
        if _PAUSE in adjacent:
            additions += [(_PAUSE, word) for word in shared([2 * step])]
        if GAP not in shape and (step < 0 or len(shape) == 1):
            beyond = shared([step * distance for distance in range(1, WIDEST_GAP + 2)])
            additions += [(GAP, word) for word in beyond if word != _PAUSE]
        yield from (shape + each if step > 0 else each[::-1] + shape for each in additions)


def spelt_as(shape: Shape, words: Iterable[str]) -> Shape:
    spellings = iter(words)
    return tuple(GAP if word == GAP else next(spellings) for word in shape)


def commonest_spelling(shape: Shape, uses: Sequence[Use]) -> Shape:
    columns = zip(*(use.words for use in uses), strict=True)
    return spelt_as(shape, (max(column, key=column.count) for column in columns))


def _shared_words(rows: Iterable[list[str]], concordance: Concordance, needed: float) -> list[str]:
    """A spelling of each word that enough of the rows have in some form."""
    holders: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        keys = chain.from_iterable(((key, word) for key in concordance.keys(word)) for word in row)
        for key, word in dict(keys).items():
            holders[key].append(word)
    found = {max(words, key=words.count) for words in holders.values() if len(words) >= needed}
    return sorted(word for word in found if word == _PAUSE or _WORD.fullmatch(word))
