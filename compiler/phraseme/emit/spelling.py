"""Users' text as TDL: strings, comments, names and predicates that ACE, PET and the LKB accept."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

_PLAIN = re.compile(r"[a-z0-9]+(?:[ -][a-z0-9]+)*")
_NOT_IN_NAME = re.compile(r"[^a-z0-9+-]+")
_NOT_IN_PREDICATE = re.compile(r"[^\w+-]|_")


@lru_cache(maxsize=1 << 12)
def string(text: Any) -> str:
    """A quoted string."""
    escaped = str(text).replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped if escaped.isprintable() else " ".join(escaped.split())}"'


@lru_cache(maxsize=1 << 12)
def token_list(text: str) -> str:
    """The list of strings that spells these tokens, in lower case as parsers look them up."""
    return '< "' + '", "'.join(string(text.lower())[1:-1].split()) + '" >'


def comment(text: Any) -> str:
    """Text for a `;` comment: one line, and no block comment marks, which ACE sees even there."""
    return " ".join(str(text).split()).replace("#|", "# |").replace("|#", "| #")


@lru_cache(maxsize=1 << 16)
def name(text: str) -> str:
    """A legal identifier. It depends on this text alone, and other text gets another."""
    if _PLAIN.fullmatch(text):
        return text.replace(" ", "+")
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    readable = _NOT_IN_NAME.sub("", letters.replace(" ", "+").replace("/", "+")).strip("+-")
    return f"{readable[:60] or 'x'}--{hashlib.sha1(text.encode()).hexdigest()[:6]}"


@lru_cache(maxsize=1 << 16)
def predicate_field(text: str) -> str:
    """The lemma or the sense of a predicate: lower case, `+` between words, and no `_`."""
    return _NOT_IN_PREDICATE.sub("", "+".join(text.lower().split())) or name(text)


def predicate(lemma: str, pos: str, sense: str = "") -> str:
    """A quoted surface predicate, such as `"_look_v_up_rel"`."""
    fields = f"{pos}_{sense.replace('_', '-')}" if sense else pos
    return f'"_{predicate_field(lemma)}_{fields}_rel"'


def numbered(values: Iterable[str], feature: str, first: int = 1) -> str:
    """Values for a series of features: `, ARG2 #x, ARG3 #y`."""
    return "".join([f"{feature}{number} {value}" for number, value in enumerate(values, first)])
