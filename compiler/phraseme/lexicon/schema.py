"""A JSON Schema of lexicon files, which gives YAML editors completion and hover text."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from phraseme.errors import fault
from phraseme.files import read_text, write_text
from phraseme.lexicon.classes import Classes, EquivalenceClass, Parameter
from phraseme.lexicon.entries import FIELDS
from phraseme.lexicon.fields import FORMAT
from phraseme.lexicon.model import Type

Schema = dict[str, Any]

_TITLE = "A Phraseme lexicon"
_TYPES = {
    Type.FIXED: "No inflection, inner modification or reordering.",
    Type.SEMI_FIXED: "The head inflects and bound pronouns agree, but the parts stay together.",
    Type.FLEXIBLE: "The parts can be passivised, extracted, raised and modified.",
    Type.INSTITUTIONALISED: "Regular in syntax and meaning, and marked only by frequency.",
}
# An editor reads `1984` as a number and perhaps `no` as false, where Phraseme reads text.
_TEXT = {"type": ["string", "number", "boolean"]}
_TEXTS = {"type": ["array", *_TEXT["type"]], "items": _TEXT}
_TRUTH = {"yes": True, "no": False}


def lexicon_schema(classes: Classes) -> Schema:
    shapes: dict[str, Schema] = {
        "type": _choice({str(name): text for name, text in _TYPES.items()}),
        "class": _choice({name: _describe(each) for name, each in classes.items()}),
        "parameters": {"type": "object"},
        "forms": {"type": "object"},
        "targets": {"type": "object", "additionalProperties": {"type": "object"}},
        "frequency": {"type": "number", "minimum": 0},
        **dict.fromkeys(("components", "examples", "counterexamples", "anti-collocations"), _TEXTS),
    }
    entry = {
        "type": "object",
        "required": ["expression", "class"],
        "properties": {
            name: {"description": text, **shapes.get(name, _TEXT)} for name, text in FIELDS.items()
        },
        "additionalProperties": False,
        "allOf": [_for_class(each) for each in classes.values()] or [{}],
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": _TITLE,
        "type": "object",
        "properties": {
            "format": {"description": "The version of the file format.", "const": FORMAT},
            "description": {"description": "What the file holds.", **_TEXT},
            "entries": {"type": ["array", "null"], "items": entry},
        },
        "additionalProperties": False,
    }


def write_schema(classes: Classes, path: Path) -> None:
    if path.exists() and _TITLE not in read_text(path):
        raise fault("this file is not a lexicon's schema, so it is left as it is", path)
    write_text(path, json.dumps(lexicon_schema(classes), indent=2, ensure_ascii=False) + "\n")


def _choice(described: dict[str, str]) -> Schema:
    return {"enum": list(described), "enumDescriptions": list(described.values())}


def _describe(cls: EquivalenceClass) -> str:
    examples = f" For example: {'; '.join(cls.examples)}." if cls.examples else ""
    return cls.description + examples


def _for_class(cls: EquivalenceClass) -> Schema:
    parameters = {name: _parameter(each) for name, each in cls.parameters.items()}
    return {
        "if": {"properties": {"class": {"const": cls.name}}, "required": ["class"]},
        "then": {
            "properties": {
                "class": {"description": _describe(cls)},
                "type": {"enum": list(map(str, dict.fromkeys((*cls.types, *cls.rare_types))))},
                "parameters": {"properties": parameters, "additionalProperties": False},
            }
        },
    }


def _parameter(parameter: Parameter) -> Schema:
    truths = [_TRUTH[value] for value in parameter.values if value in _TRUTH]
    values = {"enum": [*parameter.values, *truths]} if parameter.values else _TEXT
    return {"description": parameter.description, **values}
