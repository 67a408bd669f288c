"""Reading TDL text with PyDelphin into the form that is cached."""

import re
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from delphin import tdl

from phraseme.errors import fault
from phraseme.parsing.descriptions import (
    BUILT_IN,
    ENTER,
    LEAVE,
    REGEX_MARK,
    SEPARATOR,
    STRING,
    TAG,
    TYPE,
)


def read_statements(text: str, file: Path, first_line: int) -> Iterator[tuple[str, int, str, Any]]:
    """Each statement's kind, line within `text`, name and content."""
    line = 1
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore", tdl.TDLWarning)
        copy = Path(folder, "piece.tdl")  # PyDelphin reads only from a path
        copy.write_text(text, encoding="utf-8")
        events: Iterator[tuple[str, Any, int]] = tdl.iterparse(copy)
        try:
            for event, item, line in events:
                if statement := _statement(event, item):
                    yield statement[0], line, statement[1], statement[2]
        except tdl.TDLSyntaxError as error:
            line = error.lineno or line
            raise fault(f"TDL syntax error: {error.message}", file, first_line + line - 1) from None
        except (tdl.TDLError, RecursionError, AssertionError, TypeError, ValueError, IndexError):
            message = "TDL syntax error, or nesting too deep, in this statement or the next"
            raise fault(message, file, first_line + line - 1) from None


def _statement(event: str, item: Any) -> tuple[str, str, Any] | None:
    match event:
        case "TypeDefinition":
            return "definition", item.identifier.lower(), _program(item)
        case "TypeAddendum":
            return "addendum", item.identifier.lower(), _program(item)
        case "LexicalRuleDefinition":
            return (
                "affix",
                item.identifier.lower(),
                (item.affix_type, item.patterns, _program(item)),
            )
        case "LetterSet" | "WildCard":
            return event, item.var, item.characters
        case "FileInclude":
            return "include", item.value, None
        case "BeginEnvironment":
            return "begin", (getattr(item, "status", None) or "type").lower(), None
        case "EndEnvironment":
            return "end", "", None
    return None


def _program(definition: Any) -> str:
    steps: list[str] = []
    _add_steps(definition.conjunction, steps)
    return SEPARATOR.join(steps)


def _add_steps(term: Any, steps: list[str]) -> None:
    kind = type(term)
    if kind is tdl.Conjunction:
        for each in term.terms:
            _add_steps(each, steps)
    elif kind is tdl.TypeIdentifier:
        steps.append(TYPE + term.lower())
    elif kind is tdl.String:
        steps.append(STRING + (re.sub(r"\\(.)", r"\1", term) if "\\" in term else term))
    elif kind is tdl.Regex:
        steps.append(STRING + REGEX_MARK + term)
    elif kind is tdl.Coreference:
        # The tag that closes a difference list has no name.
        steps.append(TAG + (term.identifier or f" {id(term)}").lower())
    elif kind is tdl.ConsList and not len(term):
        steps.append(BUILT_IN + ("null-type" if term.terminated else "list-type"))
    elif kind is tdl.ConsList:
        _add_list_steps(term, steps)
    elif kind is tdl.DiffList:
        steps += BUILT_IN + "diff-list-type", ENTER + "LIST"
        _add_list_steps(term["LIST"], steps)
        steps += LEAVE, ENTER + "LAST"
        _add_steps(term["LAST"], steps)
        steps.append(LEAVE)
    else:
        for path, value in term.features():
            features = path.split(".")
            steps += [ENTER + feature for feature in features]
            _add_steps(value, steps)
            steps += LEAVE * len(features)


def _add_list_steps(node: Any, steps: list[str]) -> None:
    depth = 0
    while isinstance(node, tdl.AVM) and (not depth or _is_list_cell(node)) and "FIRST" in node:
        steps += BUILT_IN + "cons-type", ENTER + "FIRST"
        _add_steps(node["FIRST"], steps)
        steps += LEAVE, ENTER + "REST"
        node = node["REST"]
        depth += 1
    if node is None or _is_list_cell(node):
        steps.append(BUILT_IN + ("null-type" if node is None else "list-type"))
    else:
        _add_steps(node, steps)
    steps += LEAVE * depth


def _is_list_cell(node: Any) -> bool:
    """Whether PyDelphin made this node to spell out a list, rather than the grammar writing it."""
    return isinstance(node, tdl.AVM) and type(node) not in (tdl.AVM, tdl.ConsList, tdl.DiffList)
