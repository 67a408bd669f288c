"""A sentence as the corpus readers yield it, and how plain text is cut into words."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

_MARKS = "\u0300-\u036f\u0900-\u0963\u0966-\u0dff"
_LETTERS = rf"\w[\w{_MARKS}]*"
_WORD = re.compile(
    rf"""(?<!\S) ['’] [^\W\d]{{1,2}} (?![\w'’])  # a clitic that is already split off
    | (?: [^\W\d] \. ){{2,}}                     # initials
    | {_LETTERS} (?: (?: ['’&-] | (?<=\d) [.,:] (?=\d) ) {_LETTERS} )*
    | (\S) \1*""",
    re.VERBOSE,
)
_CONTROL = re.compile("[\x00-\x1f]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")


class Annotation(NamedTuple):
    """An expression that the corpus marks, by the positions of its words, counted from 0."""

    positions: tuple[int, ...]
    category: str = ""
    strong: bool = True


@dataclass(slots=True)
class Sentence:
    """Plain text fills the first four fields. In the others, `_` is a value that is not given."""

    text: str
    id: str
    line: int
    wellformed: bool = True
    words: Sequence[str] = ()
    lemmas: Sequence[str] = ()
    tags: Sequence[str] = ()
    fine_tags: Sequence[str] = ()
    features: Sequence[str] = ()
    heads: Sequence[int] = ()
    """The position of each word's head, or -1 for the root and where there is no tree."""
    relations: Sequence[str] = ()
    expressions: Sequence[Annotation] | None = None
    """None where the corpus does not say."""
    lines: Sequence[str] = ()
    """The source lines, with comments, token ranges and empty nodes, for writing back."""


def clean(text: str) -> str:
    """Composed accents, single plain spaces, and no invisible characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = text.strip()
    return (
        text
        if text.isprintable() and "  " not in text
        else " ".join(_CONTROL.sub(" ", text).split())
    )


def fold(word: str) -> str:
    """The spelling under which a word is counted: lower case, with a straight apostrophe."""
    return word.lower() if word.isascii() else clean(word).lower().replace("’", "'")


def tokenise(text: str) -> list[str]:
    """Words and punctuation. Contractions, hyphenated words and numbers stay whole."""
    return [match[0] for match in _WORD.finditer(clean(text))]


def is_starred(text: str) -> bool:
    """Whether it is marked ungrammatical. A second star makes it emphasis or a rule instead."""
    return len(text) > 1 and text.rfind("*") == 0
