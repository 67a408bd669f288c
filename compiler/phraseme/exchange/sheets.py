"""Entries from CSV, TSV and xlsx sheets, and from JSON tables."""

import csv
import json
import tempfile
import zipfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from phraseme.corpus.tables import read_table
from phraseme.errors import PhrasemeError, fault
from phraseme.exchange.cells import BETWEEN_ITEMS, LISTS, from_cell
from phraseme.exchange.records import Record
from phraseme.files import format_suffix, read_text
from phraseme.lexicon.entries import FIELDS
from phraseme.lexicon.fields import FORMAT

MAX_WORKBOOK_BYTES = 256 << 20
_OTHER_NAMES = {
    "example": "examples",
    "counterexample": "counterexamples",
    "anti-collocation": "anti-collocations",
    "notes": "note",
    "gloss": "meaning",
}

Row = tuple[int, dict[str, str]]


def read_rows(path: Path, encoding: str) -> Iterator[Row]:
    """The line and cells of each row under a header with an `expression` column."""
    if format_suffix(path) != ".xlsx":
        yield from ((row.line, row.cells) for row in read_table(path, ["expression"], encoding))
        return
    with tempfile.TemporaryDirectory() as folder:
        copies = list(_sheets_as_text(path, Path(folder)))
        with_entries = [each for each in copies if "expression" in each.read_text("utf-8").lower()]
        try:
            for copy in with_entries or copies[:1]:
                yield from read_rows(copy, "utf-8")
        except PhrasemeError as error:
            raise PhrasemeError(replace(each, file=path) for each in error.problems) from None


def sheet_record(
    cells: dict[str, str], parameters: Collection[str], file: Path, line: int
) -> Record:
    """A column named for a parameter sets it. Any other that is no field is kept in the note."""
    fields: dict[str, Any] = {}
    settings, others = {}, []
    for column, cell in cells.items():
        name = _OTHER_NAMES.get(column, column)
        if cell and name in FIELDS:
            fields[name] = from_cell(name, cell, file, line)
        elif cell and name in parameters:
            settings[name] = cell
        elif cell:
            others.append(f"{column}: {cell}")
    if settings and isinstance(fields.setdefault("parameters", {}), dict):
        fields["parameters"] = {**fields["parameters"], **settings}
    if others:
        fields["note"] = "; ".join(filter(None, [fields.get("note"), *others]))
    return Record(fields, file, line)


def read_json(path: Path, encoding: str) -> Iterator[Record]:
    """A table as `export` writes it, or a bare list of entries."""
    text = read_text(path, encoding)
    try:
        table = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise fault(f"this is not JSON: {error.msg}", path, error.lineno) from None
    except RecursionError:
        raise fault("the JSON is nested too deep", path) from None
    if isinstance(table, dict) and str(table.get("format", FORMAT)) != str(FORMAT):
        raise fault(f"this release reads format {FORMAT}, not {table['format']}", path, 1)
    entries = table.get("entries") if isinstance(table, dict) else table
    if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
        raise fault("expected a list of entries", path, 1)
    line, position = 1, 0
    for fields in entries:
        found = text.find('"expression"', position)
        if found >= 0:
            line, position = line + text.count("\n", position, found), found + 1
        yield Record(fields, path, line)


def _sheets_as_text(path: Path, folder: Path) -> Iterator[Path]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise fault(f"the workbook unpacks to over {MAX_WORKBOOK_BYTES >> 20} MiB", path)
        book = openpyxl.load_workbook(path, read_only=True, data_only=True)
        for number, sheet in enumerate(book.worksheets):
            with (folder / f"{number}.csv").open("w", encoding="utf-8", newline="") as stream:
                csv.writer(stream).writerows(_as_text(sheet.iter_rows(values_only=True)))
            yield folder / f"{number}.csv"
        book.close()
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise fault(f"this is not an xlsx workbook ({error})", path) from None


def _as_text(rows: Iterable[Sequence[object]]) -> Iterator[list[str]]:
    """Under the name of a list, each line of a cell is an item."""
    lists = set[int]()
    for row in rows:
        cells = [_cell_text(value) for value in row]
        yield [
            (BETWEEN_ITEMS if column in lists else " ").join(cell.splitlines())
            for column, cell in enumerate(cells)
        ]
        names = (cell.strip().lower() for cell in cells)
        lists.update(at for at, name in enumerate(names) if _OTHER_NAMES.get(name, name) in LISTS)


def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
