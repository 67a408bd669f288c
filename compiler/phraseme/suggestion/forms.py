"""The ways that a lexicon might write a phrase."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from phraseme.corpus.listing import GAP
from phraseme.corpus.sentences import fold
from phraseme.lexicon.language import Language
from phraseme.lexicon.model import Kind
from phraseme.lexicon.notation import escape
from phraseme.suggestion.concordance import STANDS_FOR, Shape, Use


class Form(NamedTuple):
    expression: str
    lemma: str = ""
    """The one word that is written as its lemma, if any is."""
    spelling: str = ""
    """What the text has in its place."""


def dictionary_forms(shape: Shape, uses: Sequence[Use], language: Language) -> Iterator[Form]:
    slots = [word for word, slot in language.slots.items() if word == slot.lemma]
    open_slots = [word for word in slots if language.slots[word].kind == Kind.SLOT]
    open_slot = open_slots[:1] if _is_for_a_person(uses, language) else open_slots[-1:]
    columns = zip(*(use.words for use in uses), strict=True)

    def spellings(word: str) -> list[str]:
        if word == GAP:
            return open_slot
        varies = len(set(next(columns))) > 1
        kind = language.features(word).get(STANDS_FOR)
        by_kind = {language.slots[each].kind: each for each in reversed(slots)}
        fitting = [each for name, each in by_kind.items() if kind and name.endswith(kind)]
        return fitting if fitting and varies else [*fitting, escape(word)]

    def written(words: list[str], *change: str) -> Iterator[Form]:
        yield Form(" ".join(words).replace(" ,", ","), *change)
        if open_slot and not {*open_slots, ","}.intersection(words):
            yield Form(" ".join([words[0], *open_slot, *words[1:]]), *change)

    for words in product(*map(spellings, shape)):
        for place, word in enumerate(words):
            for lemma in dict.fromkeys(each.lemma for each in language.analyse(word)):
                if lemma != word:
                    yield from written([*words[:place], lemma, *words[place + 1 :]], lemma, word)
        yield from written([*words])


def verb_last(form: Form, language: Language) -> Iterator[Form]:
    """For a language that cites a verb after its complements. What follows it may be a subject."""
    verb, *rest = form.expression.split()
    for words in (rest, rest[1:]) if rest[0] in language.slots else (rest,):
        yield form._replace(expression=" ".join([*words, verb]))


def _is_for_a_person(uses: Sequence[Use], language: Language) -> bool:
    """Whether most of what fills its slot is a name or a personal pronoun."""
    fillers = [use.filler[0] for use in uses if use.filler]
    people = sum(each.istitle() or STANDS_FOR in language.features(fold(each)) for each in fillers)
    return 2 * people > len(fillers)
