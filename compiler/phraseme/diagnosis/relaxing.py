"""Looser copies of an entry. The least change that lets a sentence in names what kept it out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from phraseme.lexicon.language import SLOT_CATEGORIES
from phraseme.lexicon.model import Entry, Kind, Origin, Variant, Word

BINDING = ""
"""Stands among the names of parameters for freeing `one's` and `oneself` from the subject."""
_FREED = {Kind.BOUND_POSSESSOR: Kind.POSSESSOR, Kind.REFLEXIVE: Kind.SLOT}

Changes = dict[str, str]


def single_changes(entry: Entry) -> Iterator[Changes]:
    yield from ({name: value} for name, value in all_changes(entry).items())
    for name, parameter in entry.equivalence_class.parameters.items():
        if not parameter.widest:
            yield from ({name: each} for each in parameter.values if each != entry.parameters[name])


def all_changes(entry: Entry) -> Changes:
    """What makes the entry as loose as its class allows."""
    bound = any(word.kind in _FREED for variant in entry.variants for word in variant.words)
    return ({BINDING: ""} if bound else {}) | {
        name: parameter.widest
        for name, parameter in entry.equivalence_class.parameters.items()
        if parameter.widest
        and any(variant.parameters[name] != parameter.widest for variant in entry.variants)
    }


def relaxed(entry: Entry, changes: Changes, number: int) -> Entry:
    """A homonym of the entry, so that many can be compiled and tried at once."""
    variants = tuple(_relaxed_variant(variant, changes) for variant in entry.variants)
    return replace(entry, key=f"{entry.key}_{number}", id=str(number), variants=variants)


def _relaxed_variant(variant: Variant, changes: Changes) -> Variant:
    values = {name: value for name, value in changes.items() if name != BINDING}
    return Variant(
        variant.shape,
        tuple(map(_freed, variant.all_words)) if BINDING in changes else variant.all_words,
        {**variant.parameters, **values},
        {**variant.origins, **dict.fromkeys(values, Origin.ENTRY)},
    )


def _freed(word: Word) -> Word:
    kind = _FREED.get(word.kind)
    return replace(word, kind=kind, category=SLOT_CATEGORIES[kind]) if kind else word
