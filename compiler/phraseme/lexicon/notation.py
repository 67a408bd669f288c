# cython: annotation_typing=False, infer_types=True
"""The notation of expressions and components, expanded into plain sequences of words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice

from phraseme.lexicon.syntax import WORD, NotationError, Tree, parse, shorten

MAX_CHARACTERS = 2000
MAX_WORDS = 40
MAX_VARIANTS = 256

_SPECIAL = re.compile(r"[()\[\]{}/\\]")
_TAG = re.compile(r"[^\s,\[\]]+")
_ESCAPED = re.compile(r"\\(.)")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_HELP = (
    r"(words) are optional and a/b are alternatives; "
    r"for the character itself write \( \) \[ \] \{ \} \/ or \\"
)

Words = tuple[str, ...]
_Positions = tuple[int, ...]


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
    variants = _expand_notation(text) if _SPECIAL.search(text) else [tuple(text.split())]
    if not variants[-1]:
        raise NotationError(f"'{text}' has no word that is always there", "remove some brackets")
    if len(variants[0]) > MAX_WORDS:
        raise NotationError(f"'{shorten(text)}' is over the limit of {MAX_WORDS} words")
    return variants


def escape(word: str) -> str:
    """A word as the notation must spell it."""
    return re.sub(r"[()\[\]{}\\]|(?<!\d)/|/(?!\d)", r"\\\g<0>", word)


def _expand_notation(text: str) -> list[Words]:
    try:
        choices = _choices(WORD.sub("w", text))
    except NotationError:
        parse(text, "expression", _HELP)  # the same fault, in the user's own words
        raise
    words = [_word(*each) for each in WORD.findall(text)]
    return [tuple([words[position] for position in choice]) for choice in choices]


@lru_cache(maxsize=4096)
def _choices(outline: str) -> list[_Positions]:
    """The words of each variant, by position. Expressions bracketed alike share one parse."""
    tree = parse(outline, "expression", _HELP)
    return sorted(_expand(tree, count()), key=len, reverse=True)


def _expand(tree: Tree, positions: Iterator[int]) -> list[_Positions]:
    rule, branches = tree
    if rule == "word":
        return [(next(positions),)]
    children = (_expand(child, positions) for child in branches)
    if rule == "optional":
        return _limited([*next(children), ()])
    if rule in ("choice", "group"):
        return _limited(words for child in children for words in child)
    variants: list[_Positions] = [()]
    for child in children:
        variants = _limited(before + after for before in variants for after in child)
    return variants


def _word(written: str, tags: str) -> str:
    if not tags and "\\" not in written:
        return written
    word = Marked(_ESCAPED.sub(r"\1", written))
    word.tags = tuple(_TAG.findall(tags))
    word.literal = written.startswith("\\")
    return word


def _limited(variants: Iterable[_Positions]) -> list[_Positions]:
    kept = list(islice(variants, MAX_VARIANTS + 1))
    if len(kept) > MAX_VARIANTS:
        raise NotationError(
            f"the alternatives and optional words combine past the limit of {MAX_VARIANTS}",
            "split the entry into several",
        )
    return kept
