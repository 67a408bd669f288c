"""What a profile says of each item, and how that is spelt in its cells."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from phraseme.parsing.results import Status


class Item(NamedTuple):
    id: int
    input: str
    wellformed: bool = True
    words: Sequence[str] = ()
    """The corpus's own words, lemmas and tags, where it had them."""
    lemmas: Sequence[str] = ()
    tags: Sequence[str] = ()


class Outcome(NamedTuple):
    item: Item
    status: Status
    readings: int = 0
    tokens: Sequence[str] = ()
    """The parser's tokens, where the profile records them."""
    gaps: Sequence[str] = ()
    error: str = ""
    seconds: float = 0.0
    edges: int = 0
    expressions: Sequence[str] = ()
    """Those found in any reading."""
    needed: Sequence[str] = ()
    """Those known to be in every reading, without which the item would not parse."""


class Result(NamedTuple):
    derivation: str
    mrs: str
    expressions: Sequence[str] = ()


_STRING = r'"([^"\\]*(?:\\.[^"\\]*)*)"'
_QUOTED = re.compile(_STRING, re.DOTALL)
_ESCAPED = re.compile(r"\\(.)", re.DOTALL)
_YY_TOKEN = re.compile(rf'\(\s*\d+\s*,\s*(\d+)\s*,\s*(\d+)\s*,[^"]*{_STRING}')
_STRING_LIST = re.compile(rf"\(:(\w+)((?: {_STRING})+)\)")
_ANNOTATION = '{"words":'
_OUR_GAP = "lexical gap: no lexicon entries for"
_GAP = re.compile(r"lexical gap|no lexicon entries for|lexemes do not span|no analyses for", re.I)
_PET_GAP = re.compile(r"no lexicon entries for:?\s*(.*)", re.DOTALL)
_LIMIT = re.compile(
    r"\blimit\b|time[ -]?out|timed out|out of (?:time|ram|memory)|too (?:many|much|long)", re.I
)


def word_count(text: str) -> int:
    """The length of a sentence: its space-separated parts that hold a letter or a digit."""
    return sum(part.isalnum() or any(map(str.isalnum, part)) for part in text.split())


def encode_annotation(words: Sequence[str], lemmas: Sequence[str], tags: Sequence[str]) -> str:
    annotation = {"words": words, "lemmas": lemmas, "tags": tags}
    return json.dumps(annotation, ensure_ascii=False, separators=(",", ":")) if words else ""


def decode_annotation(comment: str) -> dict[str, Sequence[str]]:
    if comment.startswith(_ANNOTATION):
        try:
            annotation = json.loads(comment)
            return {key: annotation[key] for key in ("words", "lemmas", "tags")}
        except (ValueError, KeyError):
            pass  # It is someone's own comment.
    return {}


def encode_tokens(tokens: Sequence[str]) -> str:
    """A YY lattice."""
    return " ".join(
        [f'({n}, {n - 1}, {n}, 1, {_quote(form)}, 0, "null")' for n, form in enumerate(tokens, 1)]
    )


def decode_tokens(lattice: str) -> list[str]:
    """The forms along the finest path through a YY lattice."""
    forms, reached = [], -1
    edges = [(int(start), int(end), form) for start, end, form in _YY_TOKEN.findall(lattice)]
    for start, end, form in sorted(edges, key=lambda edge: edge[:2]):
        if start >= reached:
            forms.append(_unquote(form))
            reached = end
    return forms


def encode_lists(**lists: Sequence[str]) -> str:
    """A Lisp association list, as is usual in the `comment` and `flags` cells."""
    pairs = [f"(:{key} {' '.join(map(_quote, texts))})" for key, texts in lists.items() if texts]
    return f"({' '.join(pairs)})" if pairs else ""


def decode_lists(cell: str) -> dict[str, tuple[str, ...]]:
    return {key: _strings(texts) for key, texts, _ in _STRING_LIST.findall(cell)} if cell else {}


def encode_status(status: Status, gaps: Sequence[str], error: str) -> str:
    """The `error` cell. Gaps are in PET's words, which [incr tsdb()] knows how to tally."""
    if status == Status.LEXICAL_GAP:
        return f"{_OUR_GAP} {', '.join(map(_quote, gaps))}".rstrip()
    return f"{status}: {error}" if status in (Status.LIMIT, Status.ERROR) else ""


def decode_status(readings: int | None, error: str) -> tuple[Status, Sequence[str], str]:
    """The status, unknown words and message, from any processor's `readings` and `error`."""
    error = "" if error == "0" else error.strip()
    if readings and readings > 0:
        return Status.PARSED, (), error
    if not error:
        if readings == 0:
            return Status.NO_PARSE, (), ""
        return Status.ERROR, (), "the processor gave no count of readings"
    label, _, message = error.partition(":")
    if label in (Status.LIMIT, Status.ERROR):
        return Status(label), (), message.strip()
    if _GAP.search(error):
        listed = found[1] if (found := _PET_GAP.search(error)) else ""
        words = _strings(listed) if '"' in listed else listed.split(", ") if listed else ()
        return Status.LEXICAL_GAP, words, ""
    return Status.LIMIT if _LIMIT.search(error) else Status.ERROR, (), error


def _quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _unquote(text: str) -> str:
    return _ESCAPED.sub(r"\1", text) if "\\" in text else text


def _strings(text: str) -> tuple[str, ...]:
    return tuple(map(_unquote, _QUOTED.findall(text)))
