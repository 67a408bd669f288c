"""From a candidate n-gram to the expressions that it may be part of, in dictionary form."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from phraseme.corpus.listing import GAP
from phraseme.corpus.sentences import fold
from phraseme.lexicon.language import Language
from phraseme.lexicon.model import Kind
from phraseme.lexicon.notation import escape
from phraseme.suggestion.concordance import STANDS_FOR, WIDEST_GAP, Concordance, Shape, Use

_FURTHEST = 3
"""How many words an n-gram may grow by on each side."""
_LONGEST = 8
_WORD = re.compile(r"[^\W\d_]+(['-][^\W\d_]+)*")
_CANNOT_BEGIN, _CANNOT_END = "cannot-begin", "cannot-end"


def may_be_expression(shape: Shape, uses: Sequence[Use]) -> bool:
    """False for names, numbers and punctuation."""
    if GAP in (shape[0], shape[-1]) or not all(
        word == GAP or _WORD.fullmatch(word) for word in shape
    ):
        return False
    capitalised = sum(
        any(position and use.tokens[position].istitle() for position in use.positions)
        for use in uses
    )
    return 2 * capitalised <= len(uses)


def widenings(shape: Shape, failing: Sequence[Use], concordance: Concordance) -> Iterator[Shape]:
    """The shape with less at either end, and with the neighbours that its failures share."""
    words = [*shape]
    if GAP in words:
        fillers = Counter(tuple(map(fold, _span(use))) for use in failing)
        yield from (each for each, count in fillers.most_common(1) if 2 * count >= len(failing))
    elif len(words) == 1:
        beyond = range(1, WIDEST_GAP + 2)
        if found := _shared_word(failing, 0, beyond, len(failing), concordance):
            yield shape[0], GAP, found[0]
        if found := _shared_word(failing, 0, [-each for each in beyond], len(failing), concordance):
            yield found[0], GAP, shape[0]
    before = _shared_neighbours(failing, 0, -1, concordance)[::-1]
    after = _shared_neighbours(failing, -1, 1, concordance)
    whole = [*before, *words, *after]
    starts = range(min(len(before) + 1, len(whole) - 1) + 1)
    ends = range(len(before) + len(words) - 1, len(whole) + 1)
    for start, end in product(starts, ends):
        part = whole[start:end]
        if 2 <= len(part) <= _LONGEST and GAP not in (part[0], part[-1]):
            yield tuple(part)


def dictionary_forms(shape: Shape, language: Language) -> Iterator[str]:
    """The ways that a lexicon might write a shape; none if it is a fragment."""
    if _CANNOT_BEGIN in language.features(shape[0]) or _CANNOT_END in language.features(shape[-1]):
        return
    slots = [word for word, slot in language.slots.items() if word == slot.lemma]
    open_slot = [word for word in slots if language.slots[word].kind == Kind.SLOT][-1:]

    def spellings(word: str) -> list[str]:
        if word == GAP:
            return open_slot
        kind = language.features(word).get(STANDS_FOR)
        by_kind = {language.slots[each].kind: each for each in reversed(slots)}
        return [each for name, each in by_kind.items() if kind and name.endswith(kind)] or [
            escape(word)
        ]

    for words in product(*map(spellings, shape)):
        # Only the head is inflected in use, and only it is written as its lemma.
        for place, word in enumerate(words):
            for lemma in dict.fromkeys(each.lemma for each in language.analyse(word)):
                if lemma != word:
                    yield from _with_open_object(
                        [*words[:place], lemma, *words[place + 1 :]], open_slot
                    )
        yield from _with_open_object([*words], open_slot)


def _with_open_object(words: list[str], open_slot: list[str]) -> Iterator[str]:
    yield " ".join(words)
    if open_slot and open_slot[0] not in words:
        yield " ".join([words[0], *open_slot, *words[1:]])


def _span(use: Use) -> list[str]:
    return use.tokens[use.positions[0] : use.positions[-1] + 1]


def _shared_neighbours(
    uses: Sequence[Use], edge: int, step: int, concordance: Concordance
) -> list[str]:
    """The words that lead away from one edge in at least half of the uses."""
    shared: list[str] = []
    total = len(uses)
    for distance in range(1, _FURTHEST + 1):
        if not (found := _shared_word(uses, edge, [step * distance], total, concordance)):
            break
        shared.append(found[0])
        uses = found[1]
    return shared


def _shared_word(
    uses: Sequence[Use], edge: int, offsets: Sequence[int], total: int, concordance: Concordance
) -> tuple[str, list[Use]] | None:
    """A word that half of `total` uses have at these offsets from an edge, and those uses."""
    holders: dict[str, dict[int, str]] = defaultdict(dict)
    for number, use in enumerate(uses):
        for place in (use.positions[edge] + offset for offset in offsets):
            if 0 <= place < len(use.tokens) and _WORD.fullmatch(use.tokens[place]):
                for key in sorted(concordance.keys(use.tokens[place])):
                    holders[key][number] = fold(use.tokens[place])
    best = max(holders.values(), key=len, default={})
    if len(best) < max(2, total / 2):
        return None
    return Counter(best.values()).most_common(1)[0][0], [uses[number] for number in best]
