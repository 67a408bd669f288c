"""Records in the form of the Equivalence Class Method."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from phraseme.corpus.sentences import clean
from phraseme.errors import fault
from phraseme.exchange.cells import BETWEEN_ITEMS, from_cell
from phraseme.exchange.records import Record
from phraseme.exchange.sheets import Row
from phraseme.files import open_text
from phraseme.lexicon.classes import EquivalenceClass

_SETTINGS = ("conjugation", "verb-type", "polarity")
_KEYS = ("pattern", "expression", "icl", "optional", "example", "meaning", *_SETTINGS)
_LINE = re.compile(
    rf"(?:\d+\.\s*)?({'|'.join(_KEYS).replace('-', '[ _-]?')})\b\s*[:=]?\s*(.*)", re.I
)
_EMPTY = ("", "-", "–", "none", "n/a", "na")
_SYNONYMS = {"npi": "negative"}
_NO_DETERMINER = re.compile(r"\bEMP\b\s*")
_PARTICLE_JOINT = re.compile(r"(?<=[^\W\d_])[_+](?=[^\W\d_])")


def is_ecm(cells: Mapping[str, str]) -> bool:
    return "icl" in cells or ("pattern" in cells and "class" not in cells)


def read_ecm_text(path: Path, encoding: str) -> Iterator[Row]:
    """Lines of a key and its value. A record ends where a key comes again, or where a PATTERN
    follows its EXPRESSION and an empty line. It can have several examples.
    """
    start, last, cells = 0, 0, dict[str, str]()
    with open_text(path, encoding) as stream:
        for number, line in enumerate(map(clean, stream), 1):
            found = _LINE.fullmatch(line)
            if not found:
                if line and cells and not line.startswith(("#", ";")) and line.strip("-=_* "):
                    raise fault(f"expected one of {', '.join(_KEYS).upper()}", path, number)
                continue
            key = re.sub(r"^verb\W?_?", "verb-", found[1].lower())
            value, apart, last = found[2], number > last + 1, number
            if key == "example" and key in cells and next(reversed(cells)) == key:
                value = cells.pop(key) + BETWEEN_ITEMS + value
            elif key in cells or (key == "pattern" and apart and "expression" in cells):
                yield start, cells
                cells = {}
            start = start if cells else number
            cells[key] = value
    if cells:
        yield start, cells


def ecm_record(cells: Mapping[str, str], file: Path, line: int) -> Record:
    """The fields that do not depend on the class."""
    given = {key: cell for key, cell in cells.items() if cell.lower() not in _EMPTY}
    fields: dict[str, Any] = {
        name: given[key]
        for key, name in (
            ("expression", "expression"),
            ("icl", "components"),
            ("meaning", "meaning"),
        )
        if key in given
    }
    if "components" in fields:
        fields["components"] = _PARTICLE_JOINT.sub(" ", _NO_DETERMINER.sub("", given["icl"]))
        if "expression" in fields:
            fields["expression"] = _parted(fields["expression"], fields["components"])
    if "example" in given:
        fields["examples"] = from_cell("examples", given["example"], file, line)
    for word in filter(None, re.split(r"[\s,;]+", given.get("optional", ""))):
        _make_optional(word, fields, file, line)
    return Record(fields, file, line)


def ecm_settings(cells: Mapping[str, str], cls: EquivalenceClass) -> dict[str, Any]:
    """Each value that one of the class's parameters can take sets it; the rest make a note."""
    parameters, notes = dict[str, str](), []
    for key, cell in cells.items():
        value = _SYNONYMS.get(cell.lower(), cell.lower())
        if value in _EMPTY or (key in _KEYS and key not in (*_SETTINGS, "pattern")):
            continue
        takers = [
            (name, each)
            for name, parameter in cls.parameters.items()
            for each in parameter.values
            if value == each or (key == "conjugation" and value == each[0])
        ]
        takers = [each for each in takers if each[0] == key] or takers
        if key in _SETTINGS and len(takers) == 1:
            parameters.update(takers)
        elif (key, value) != ("pattern", cls.name):
            notes.append(f"{key}: {cell}")
    return {"parameters": parameters, "note": "; ".join(notes)}


def _parted(expression: str, components: str) -> str:
    """The expression with a particle apart from its verb, as the components have it."""
    lemmas = [each.partition("[")[0] for each in components.split()]
    parts = {first + second: f"{first} {second}" for first, second in pairwise(lemmas)}
    return " ".join(parts.get(word, word) for word in expression.split())


def _make_optional(word: str, fields: dict[str, Any], file: Path, line: int) -> None:
    """`word` is a word of the expression, its lemma among the components, or its place from 1."""
    lists = {name: fields[name].split() for name in ("expression", "components") if name in fields}
    places = [
        place
        for items in lists.values()
        for place, item in enumerate(items)
        if word.partition("[")[0] in (item.partition("[")[0], str(place + 1))
    ]
    if not places or any(places[0] >= len(items) for items in lists.values()):
        raise fault(f"the optional word '{word}' is not in the expression", file, line)
    for name, items in lists.items():
        items[places[0]] = f"({items[places[0]]})"
        fields[name] = " ".join(items)
