"""Reading a lexicon's files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from phraseme.errors import PhrasemeError, Problem
from phraseme.lexicon.classes import Classes, load_classes
from phraseme.lexicon.documents import (
    Rows,
    Table,
    Value,
    as_value,
    no_garbage_collection,
    read_yaml,
    yaml_files,
)
from phraseme.lexicon.entries import EntryReader
from phraseme.lexicon.fields import Fields
from phraseme.lexicon.language import load_language
from phraseme.lexicon.model import Entry, Lexicon
from phraseme.lexicon.overlaps import place_of

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]
FILE_FIELDS = ("format", "description", "entries")
MAX_PROBLEMS = 1000


def load_lexicon(paths: Paths, classes: Classes | None = None, encoding: str = "utf-8") -> Lexicon:
    """The entries in some files or folders. Raises `PhrasemeError` with every fault."""
    lexicon, problems = read_lexicon(paths, classes, encoding)
    if problems:
        raise PhrasemeError(problems)
    return lexicon


def read_lexicon(
    paths: Paths, classes: Classes | None = None, encoding: str = "utf-8"
) -> tuple[Lexicon, list[Problem]]:
    """The sound entries in some files or folders, and the faults of the others."""
    with no_garbage_collection():
        classes = load_classes() if classes is None else classes
        language = next(iter(classes.values())).language if classes else load_language()
        places = [paths] if isinstance(paths, str | PathLike) else paths
        found = (file for place in places for file in yaml_files(Path(place)))
        files = list({file.resolve(): file for file in found}.values())
        reader, problems = EntryReader(classes), list[Problem]()
        entries: dict[str, Entry] = {}
        for file in files:
            start = len(problems)
            try:
                _read_file(file, read_yaml(file, encoding, problems), reader, entries, problems)
            except PhrasemeError as error:
                problems.extend(error.problems)
            problems[start:] = sorted(problems[start:], key=lambda problem: problem.line or 0)
            if len(problems) > MAX_PROBLEMS:
                message = f"stopped after {MAX_PROBLEMS:,} problems"
                problems[MAX_PROBLEMS:] = [Problem(message, file, fix="mend those above first")]
                break
    return Lexicon(list(entries.values()), classes, language, files), problems


def make_entry(
    fields: Mapping[str, Any],
    classes: Classes | EntryReader,
    file: Path = Path("<draft>"),
    line: int = 1,
) -> Entry:
    """An entry from fields such as a file would hold. Pass an `EntryReader` to make many."""
    reader = classes if isinstance(classes, EntryReader) else EntryReader(classes)
    problems: list[Problem] = []
    entry = reader.read(Fields.of(as_value(fields, line), "an entry", file, line, problems))
    if entry is None:
        raise PhrasemeError(problems)
    return entry


def duplicate(entry: Entry, first: Entry) -> Problem:
    place = place_of(first, entry)
    return entry.problem(
        f"'{entry.expression}' is a duplicate of the {entry.class_name} at {place}",
        "remove one, or give each an 'id' of its own if they are homonyms",
    )


def _read_file(
    file: Path,
    document: Value,
    reader: EntryReader,
    entries: dict[str, Entry],
    problems: list[Problem],
) -> None:
    for value, line in _listed_entries(file, document, problems):
        if len(problems) > MAX_PROBLEMS:
            return
        if not isinstance(value, Table):
            fix = "write it as '- {expression: ..., type: ..., class: ...}'"
            problems.append(Problem("an entry must be a mapping", file, line, fix))
        elif entry := reader.read(Fields(value, file, problems)):
            first = entries.setdefault(entry.key, entry)
            if first is not entry:
                problems.append(duplicate(entry, first))


def _listed_entries(
    file: Path, document: Value, problems: list[Problem]
) -> list[tuple[Value, int]]:
    if isinstance(document, Rows):
        return [item for item in zip(document, document.lines, strict=True) if item[0]]
    if isinstance(document, str):
        if document:
            fix = "start the file with 'format: 1' and 'entries:'"
            problems.append(Problem("this is not a lexicon: it has no 'entries'", file, 1, fix))
        return []
    fields = Fields(document, file, problems).allow(FILE_FIELDS)
    faults = len(problems)
    fields.check_format()
    return fields.items("entries") if len(problems) == faults else []
