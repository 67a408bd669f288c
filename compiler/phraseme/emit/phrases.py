# cython: annotation_typing=False
"""Filters that take an expression's words apart."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from phraseme.lexicon.model import Kind, Part, Word

_WORD = Kind.WORD


def text(words: Iterable[Word]) -> str:
    return " ".join([word.text for word in words])


def before(whole: Part, part: Part) -> Sequence[Word]:
    """The words of a phrase that come before a part of it."""
    return whole.all_words[whole.shape.start : part.shape.start]


def after(whole: Part, part: Part) -> Sequence[Word]:
    """The words of a phrase that come after a part of it."""
    return whole.all_words[part.shape.end : whole.shape.end]


def leading(words: Iterable[Word]) -> Sequence[Word]:
    """The fixed words up to the first slot or bound pronoun."""
    fixed = []
    for word in words:
        if word.kind is not _WORD:
            break
        fixed.append(word)
    return fixed


def is_part(one: Part, other: Part | None) -> bool:
    """Whether two parts stand in the same place, and are not merely spelt alike."""
    return bool(other) and other is not None and one.shape is other.shape


def is_among(one: Part, others: Iterable[Part]) -> bool:
    return any(one.shape is other.shape for other in others)
