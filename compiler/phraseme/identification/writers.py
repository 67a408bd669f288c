"""Marked sentences as JSON and as PARSEME's .cupt."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import orjson

from phraseme.corpus.conll import CONLLU, CUPT
from phraseme.identification.matcher import Use
from phraseme.identification.words import NOT_GIVEN, Text

Marked = Iterable[tuple[Text, list[Use]]]

_COLUMNS = re.compile(r"#\s*global\.columns\s*=(.*)")
_NOT_IN_CODE = re.compile(r"[\s;:]+")


def json_lines(marked: Marked) -> Iterator[str]:
    for text, uses in marked:
        found = {"id": text.sentence.id, "input": text.sentence.text, "tokens": text.tokens}
        yield orjson.dumps(found | {"expressions": list(map(_as_json, uses))}).decode()


def cupt_blocks(marked: Marked) -> Iterator[str]:
    """The input's own lines, if any, with a new eleventh column. Literal uses are left out."""
    yield "# global.columns = " + " ".join(CUPT)
    names: Sequence[str] = CONLLU
    for text, uses in marked:
        codes = _codes(uses)
        comments, rows = [], []
        for line in text.sentence.lines or _plain_rows(text):
            if declared := _COLUMNS.match(line):
                names = declared[1].upper().split()
            elif line.startswith("#"):
                comments.append(line)
            else:
                cells = dict(zip(names, line.split("\t"), strict=False))
                row = [cells.get(name, NOT_GIVEN) for name in CONLLU]
                rows.append("\t".join([*row, codes.get(row[0], "*")]))
        given = {line[1:].partition("=")[0].strip() for line in comments}
        required = {"source_sent_id": f". . {text.sentence.id}", "text": text.sentence.text}
        added = [f"# {key} = {value}" for key, value in required.items() if key not in given]
        yield "\n".join([*comments, *added, *rows, ""])


def _as_json(use: Use) -> dict[str, Any]:
    found = {"expression": use.expression, "key": use.key or None, "class": use.class_name or None}
    found |= {"category": use.category} if use.category else {}
    sense = {} if use.idiomatic is None else {"idiomatic": round(use.idiomatic, 3)}
    return {**found, "tokens": use.positions, **sense}


def _codes(uses: list[Use]) -> dict[str, str]:
    categories: dict[tuple[int, ...], str] = {}
    for use in uses:
        if not use.literal:
            categories.setdefault(
                use.positions, _NOT_IN_CODE.sub("-", use.category or use.class_name) or "MWE"
            )
    codes: dict[str, list[str]] = {}
    for number, (positions, category) in enumerate(sorted(categories.items()), 1):
        for place in positions:
            code = f"{number}:{category}" if place == positions[0] else str(number)
            codes.setdefault(str(place + 1), []).append(code)
    return {place: ";".join(each) for place, each in codes.items()}


def _plain_rows(text: Text) -> Iterator[str]:
    source = text.sentence.text
    for number, (token, (_, end)) in enumerate(zip(text.tokens, text.spans(), strict=True), 1):
        misc = NOT_GIVEN if source[end : end + 1] in " " else "SpaceAfter=No"
        yield "\t".join([str(number), token, *[NOT_GIVEN] * 7, misc])
