"""The notation of expressions and components, expanded into plain sequences of words."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from phraseme.lexicon.syntax import NotationError, parse, shorten

MAX_CHARACTERS = 2000
MAX_WORDS = 40
MAX_VARIANTS = 256

_SPECIAL = re.compile(r"[()\[\]{}/\\]")
_ESCAPED = re.compile(r"\\(.)")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_HELP = (
    r"(words) are optional and a/b are alternatives; "
    r"for the character itself write \( \) \[ \] \{ \} \/ or \\"
)

Words = tuple[str, ...]


class Marked(str):
    """A word with tags such as `[pl]`, or one that a backslash keeps from being a slot."""

    tags: tuple[str, ...] = ()
    literal: bool = False


def expand(text: str) -> list[Words]:
    """Each sequence of words that the notation allows, the fullest first."""
    if len(text) > MAX_CHARACTERS:
        raise NotationError(f"'{shorten(text)}' is over the limit of {MAX_CHARACTERS} characters")
    if odd := _UNPRINTABLE.search(text):
        raise NotationError(f"the control character U+{ord(odd[0]):04X} is in a word", "remove it")
    if not _SPECIAL.search(text):
        variants = [tuple(text.split())]
    else:
        variants = sorted(_expand(parse(text, "expression", _HELP)), key=len, reverse=True)
    if not variants[-1]:
        raise NotationError(f"'{text}' has no word that is always there", "remove some brackets")
    if len(variants[0]) > MAX_WORDS:
        raise NotationError(f"'{shorten(text)}' is over the limit of {MAX_WORDS} words")
    return variants


def escape(word: str) -> str:
    """A word as the notation must spell it."""
    return re.sub(r"[()\[\]{}\\]|(?<!\d)/|/(?!\d)", r"\\\g<0>", word)


def _expand(tree: Any) -> list[Words]:
    if tree.data == "word":
        return [(_word(*tree.children),)]
    children = map(_expand, tree.children)
    if tree.data == "optional":
        return [*next(children), ()]
    if tree.data in ("choice", "group"):
        return _limited(words for child in children for words in child)
    variants: list[Words] = [()]
    for child in children:
        variants = _limited(before + after for before in variants for after in child)
    return variants


def _word(written: str, *tags: str) -> str:
    if not tags and "\\" not in written:
        return str(written)
    word = Marked(_ESCAPED.sub(r"\1", written))
    word.tags = tuple(tag for group in tags for tag in group[1:-1].replace(",", " ").split())
    word.literal = written.startswith("\\")
    return word


def _limited(variants: Iterable[Words]) -> list[Words]:
    kept = []
    for variant in variants:
        kept.append(variant)
        if len(kept) > MAX_VARIANTS:
            raise NotationError(
                f"the alternatives and optional words combine past the limit of {MAX_VARIANTS}",
                "split the entry into several",
            )
    return kept
