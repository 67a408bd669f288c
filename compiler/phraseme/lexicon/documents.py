# cython: annotation_typing=False, infer_types=True
"""YAML as users write it: every scalar a string, every line remembered, every size bounded."""

from __future__ import annotations

import gc
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from phraseme.errors import PhrasemeError, Problem, fault
from phraseme.files import format_suffix, open_text

MAX_CHARACTERS = 64 * 2**20
MAX_NESTING = 32
MAX_ALIASED_VALUES = 2_000_000

_SPACES = dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
_INVISIBLE = dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
_LAYOUT = _SPACES | _INVISIBLE | {"\u2011": "-"}
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc", "'''")


class Table(dict[str, Any]):
    """A YAML mapping, with the line on which it starts and the line of each key."""

    __slots__ = ("column", "flow", "line", "lines")
    line: int
    column: int
    flow: bool
    lines: dict[str, int]


class Rows(list[Any]):
    """A YAML sequence, with the line on which it starts and the line of each item."""

    __slots__ = ("column", "flow", "line", "lines")
    line: int
    column: int
    flow: bool
    lines: list[int]


Value = str | Table | Rows


def clean(text: str) -> str:
    """Text without what word processors add: curly apostrophes, odd spaces, split accents."""
    return text if text.isascii() else _clean_layout(text).translate(_APOSTROPHES)


def read_yaml(path: Path, encoding: str = "utf-8", problems: list[Problem] | None = None) -> Value:
    """The one document in a file; an empty file gives the empty string.

    Duplicate keys are added to `problems` if it is given, and otherwise raised.
    """
    return parse_yaml(read_limited(path, encoding), path, problems)


def yaml_files(path: Path) -> list[Path]:
    """A file itself, or the YAML files in and below a folder, leaving out hidden ones."""
    if not path.is_dir():
        return [path]
    return sorted(
        each
        for each in path.rglob("*")
        if format_suffix(each) in (".yaml", ".yml")
        and not any(part.startswith(".") for part in each.relative_to(path).parts)
        and each.is_file()
    )


def read_limited(path: Path, encoding: str = "utf-8") -> str:
    with open_text(path, encoding) as stream:
        text = stream.read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise fault(
            f"the file is over the limit of {MAX_CHARACTERS >> 20} million characters",
            path,
            fix="split it into several files in one folder",
        )
    return text


def parse_yaml(text: str, path: Path, problems: list[Problem] | None = None) -> Value:
    duplicates: list[Problem] = [] if problems is None else problems
    plain = text.isascii()
    text = text if plain else _clean_layout(text)
    try:
        with no_garbage_collection():
            document = _Builder(path, duplicates).build(yaml.CBaseLoader(text), plain)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except yaml.reader.ReaderError as error:
        raise fault(
            "the file holds a control character, so it is not text in this encoding",
            path,
            text.encode()[: error.position].count(b"\n") + 1,
            "remove the character, or name the file's encoding with --encoding",
        ) from None
    if duplicates and problems is None:
        raise PhrasemeError(duplicates)
    return document


def as_value(data: Any, line: int) -> Value:
    """Python data as if it had been read from one line of a file."""
    value: Table | Rows
    if isinstance(data, Mapping):
        value = Table({key: as_value(each, line) for key, each in data.items()})
        value.lines = dict.fromkeys(value, line)
    elif isinstance(data, list | tuple):
        value = Rows(as_value(each, line) for each in data)
        value.lines = [line] * len(value)
    else:
        return "" if data is None else clean(str(data))
    value.line, value.column, value.flow = line, 0, False
    return value


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Loading makes many objects and no garbage; looking for some would double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if not gc.get_freeze_count():
                # Straight to the oldest generation, so that the next collection skips them.
                gc.freeze()
                gc.unfreeze()
            gc.enable()


def _clean_layout(text: str) -> str:
    for odd, plain in _LAYOUT.items():
        text = text.replace(odd, plain)
    return unicodedata.normalize("NFC", text)


class _Builder:
    """Builds values from the parser's events, so that limits apply before any harm is done."""

    def __init__(self, path: Path, duplicates: list[Problem]) -> None:
        self.path = path
        self.duplicates = duplicates
        self.anchors: dict[str, tuple[Value, int]] = {}
        self.aliased = 0

    def build(self, parser: Any, plain: bool) -> Value:
        self.next_event = parser.get_event
        self.plain = plain
        self.next_event()
        if type(self.next_event()) is yaml.StreamEndEvent:
            return ""
        document = self.value(self.next_event(), 0)
        self.next_event()
        while type(start := self.next_event()) is not yaml.StreamEndEvent:
            if self.value(self.next_event(), 0):
                raise self.refuse("a second YAML document starts here", start, "remove the '---'")
            self.next_event()
        return document

    def value(self, event: Any, depth: int) -> Value:
        kind = type(event)
        value: Value
        if kind is yaml.ScalarEvent:
            value = event.value if self.plain else event.value.translate(_APOSTROPHES)
        elif kind is yaml.AliasEvent:
            return self.alias(event)
        elif depth >= MAX_NESTING:
            raise self.refuse(f"values are nested past the limit of {MAX_NESTING} levels", event)
        else:
            build = self.table if kind is yaml.MappingStartEvent else self.rows
            value = build(depth + 1)
            mark = event.start_mark
            value.line, value.column, value.flow = mark.line + 1, mark.column, event.flow_style
        if event.anchor:
            self.anchors[event.anchor] = value, _size(value)
        return value

    def table(self, depth: int) -> Table:
        table = Table()
        lines = table.lines = {}
        next_event, scalar, end = self.next_event, yaml.ScalarEvent, yaml.MappingEndEvent
        while type(event := next_event()) is not end:
            key = self.value(event, depth) if type(event) is not scalar else event.value
            if type(key) is not str:
                raise self.refuse("a key must be plain text", event, "put the value in quotes")
            value = self.value(next_event(), depth)
            line = event.start_mark.line + 1
            if key in table:
                message = f"the key '{key}' is written twice (first on line {lines[key]})"
                fix = "keep one of them, or start a new entry with '- '"
                self.duplicates.append(Problem(message, self.path, line, fix))
            else:
                table[key], lines[key] = value, line
        if "<<" in table:
            self.merge(table)
        return table

    def rows(self, depth: int) -> Rows:
        rows = Rows()
        rows.lines = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            rows.append(self.value(event, depth))
            rows.lines.append(event.start_mark.line + 1)
        return rows

    def alias(self, event: Any) -> Value:
        if event.anchor not in self.anchors:
            raise self.refuse(
                f"'*{event.anchor}' is read as an alias, and nothing above has that name",
                event,
                "put a value that starts with '*' in quotes",
            )
        value, size = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            raise self.refuse(
                f"aliases expand past the limit of {MAX_ALIASED_VALUES:,} values", event
            )
        return value

    def merge(self, table: Table) -> None:
        merged, line = table.pop("<<"), table.lines.pop("<<")
        for other in merged if isinstance(merged, Rows) else [merged]:
            if not isinstance(other, Table):
                raise fault("'<<' merges mappings only", self.path, line)
            for key in other.keys() - table.keys():
                table[key], table.lines[key] = other[key], other.lines[key]

    def refuse(self, message: str, event: Any, fix: str | None = None) -> PhrasemeError:
        return fault(message, self.path, event.start_mark.line + 1, fix)


def _size(value: Value) -> int:
    """How many values an alias to this one stands for; long text counts as several."""
    size, pending = 0, [value]
    while pending:
        value = pending.pop()
        size += 1
        if isinstance(value, str):
            size += len(value) // 100
        else:
            pending.extend(value.values() if isinstance(value, Table) else value)
    return size


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: Path) -> PhrasemeError:
    context = error.context or ""
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    lines = text.split("\n")
    number = min(mark.line, len(lines) - 1) if mark else 0
    line = lines[number]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        fix = "indent with spaces, not tabs"
    elif "quoted" in context:
        fix = "close the quotation; inside double quotes write a backslash twice"
    elif "flow" in context:
        fix = "close the bracket, and put values that hold any of , : ? [ ] { } in quotes"
    else:
        fix = "check the indentation, and quote values that hold ': ' or start with punctuation"
    cause = " ".join(filter(None, (error.problem, context)))
    return fault(f"not valid YAML: {cause}", path, number + 1, fix)
