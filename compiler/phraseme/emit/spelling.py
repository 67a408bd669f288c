# cython: infer_types=True
"""Users' text as TDL: strings, comments, names and predicates that ACE, PET and the LKB accept."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import cython

_NOT_IN_NAME = re.compile(r"[^a-z0-9+-]+")


def string(value: Any) -> str:
    """A quoted string."""
    return f'"{_escaped(_text(value))}"'


def token_list(value: Any) -> str:
    """The list of strings that spells these tokens, in lower case as parsers look them up."""
    tokens = '", "'.join(_escaped(_text(value).lower()).split())
    return f'< "{tokens}" >'


def comment(value: Any) -> str:
    """Text for a `;` comment: one line, and no block comment marks, which ACE sees even there."""
    return " ".join(_text(value).split()).replace("#|", "# |").replace("|#", "| #")


def name(value: Any) -> str:
    """A legal identifier. It depends on this text alone, and other text gets another."""
    text = _text(value)
    if _is_plain(text):
        return text.replace(" ", "+")
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    readable = _NOT_IN_NAME.sub("", letters.replace(" ", "+").replace("/", "+")).strip("+-")
    return f"{readable[:60] or 'x'}--{hashlib.sha1(text.encode()).hexdigest()[:6]}"


def predicate_field(value: Any) -> str:
    """The lemma or the sense of a predicate: lower case, `+` between words, and no `_`."""
    field: str = "+".join(_text(value).lower().split())
    for character in field:
        if not (character.isalnum() or character in "+-"):
            field = field.replace(character, "")
    return field or name(value)


def predicate(lemma: Any, pos: Any, sense: Any = "") -> str:
    """A quoted surface predicate, such as `"_look_v_up_rel"`."""
    ending = f"_{_text(sense).replace('_', '-')}" if sense else ""
    return f'"_{predicate_field(lemma)}_{pos}{ending}_rel"'


def numbered(values: Iterable[Any], feature: Any, first: int = 1) -> str:
    """Values for a series of features: `, ARG2 #x, ARG3 #y`."""
    return "".join([f"{feature}{number} {value}" for number, value in enumerate(values, first)])


def join(values: Iterable[Any], separator: Any = "") -> str:
    """Jinja's filter, without its cost for escaping, which TDL does not use."""
    return _text(separator).join([_text(each) for each in values])


@cython.cfunc
def _text(value: Any) -> str:
    return value if type(value) is str else str.__str__(f"{value!s}")


@cython.cfunc
def _escaped(text: str) -> str:
    for character in text:
        if character < " " or character > "~" or character in '\\"':
            escaped = text.replace("\\", "\\\\").replace('"', '\\"')
            return escaped if escaped.isprintable() else " ".join(escaped.split())
    return text


@cython.cfunc
def _is_plain(text: str) -> cython.bint:
    """Whether it is runs of a-z and 0-9, with one space or hyphen between them."""
    in_run: cython.bint = False
    for character in text:
        if "a" <= character <= "z" or "0" <= character <= "9":
            in_run = True
        elif in_run and character in " -":
            in_run = False
        else:
            return False
    return in_run
