"""Tables with a header row, as spreadsheets and scripts save them."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import IO, NamedTuple

from phraseme.corpus.sentences import clean
from phraseme.errors import fault
from phraseme.files import open_text

MAX_TITLE_LINES = 50
MAX_CELL_LINES = 20
_SEPARATORS = "\t,;|"
_BATCH_CHARACTERS = 1 << 16
_BATCH_ROWS = 500
_QUOTED = re.compile(r'"(?:[^"]|"")*"')

Required = Sequence[str | tuple[str, ...]]
"""Column names. A tuple holds other names for one column, of which the first is used."""


class Row(NamedTuple):
    line: int
    cells: dict[str, str]


class Batch(NamedTuple):
    """Rows of the header's width, their cells unquoted but otherwise as they stand."""

    lines: Sequence[int]
    columns: list[list[str]]

    @property
    def rows(self) -> Iterator[tuple[str, ...]]:
        return zip(*self.columns, strict=True)


_Rows = tuple[Sequence[int], list[list[str]]]
"""Line numbers, and rows of any width."""


def read_table(path: Path, required: Required, encoding: str = "utf-8") -> Iterator[Row]:
    """The rows that hold anything, keyed by lower-case column name, with cleaned cells."""
    with open_table(path, required, encoding) as table:
        names = list(table.names)
        for wanted in required:
            if not isinstance(wanted, str):
                names[table.place(*wanted)] = wanted[0]
        for batch in table.batches():
            for line, row in zip(batch.lines, batch.rows, strict=True):
                cells = zip(names, row, strict=True)
                yield Row(line, {name: clean(cell) for name, cell in cells if name})


@contextmanager
def open_table(path: Path, required: Required, encoding: str = "utf-8") -> Iterator["Table"]:
    with open_text(path, encoding) as stream:
        yield Table(stream, path, required)


class Table:
    """The header is the first line that names the required columns, whatever separates them."""

    def __init__(self, stream: IO[str], path: Path, required: Required) -> None:
        self.path = path
        self._stream = stream
        choices = [(each,) if isinstance(each, str) else each for each in required]
        self.header_line, self._separator, self._header = self._find_header(choices)
        self.names = [column_name(cell) for cell in self._header]
        for name in self.names:
            if name and self.names.count(name) > 1:
                raise fault(f"two columns are named '{name}'", path, self.header_line)

    def place(self, *names: str) -> int:
        """The position of the first of these columns that the table has, or -1."""
        return next((self.names.index(name) for name in names if name in self.names), -1)

    def batches(self) -> Iterator[Batch]:
        batches = self._split_at_tabs() if self._separator == "\t" else self._split_as_csv()
        return (batch for batch in batches if batch.lines)

    def _find_header(self, choices: list[tuple[str, ...]]) -> tuple[int, str, list[str]]:
        nearest = (len(choices) + 1, 1, choices)
        for number in range(1, MAX_TITLE_LINES + 2):
            line = self._stream.readline(_BATCH_CHARACTERS).rstrip("\n")
            for separator in _SEPARATORS:
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
                if separator == "\t":
                    cells = [_unquoted(cell) for cell in line.split("\t")]
                names = set(map(column_name, cells))
                missing = [each for each in choices if names.isdisjoint(each)]
                if not missing:
                    return number, separator, cells
                nearest = min(nearest, (len(missing), number, missing))
        _, number, missing = nearest
        wanted = ", and none ".join(" or ".join(map(repr, each[:2])) for each in missing)
        fix = "begin the table with a row of column names, separated by tabs, commas or semicolons"
        raise fault(f"no column is named {wanted}", self.path, number, fix)

    def _split_at_tabs(self) -> Iterator[Batch]:
        """Most such files quote nothing, so a quotation mark that is not closed is just text."""
        number = self.header_line + 1
        while block := self._stream.read(_BATCH_CHARACTERS):
            block = (block + self._stream.readline()).removesuffix("\n")
            if batch := self._plain(block, number):
                number += len(batch.lines)
            else:
                lines = block.split("\n")
                batch = self._batch(*self._without_quoting(lines, number))
                number += len(lines)
            yield batch

    def _plain(self, block: str, first: int) -> Batch | None:
        """All at once, if no cell opens a quotation and every row is full."""
        spaced = block.replace("\n", "\t\n\t")
        if '"' in block and (block[0] == '"' or '\t"' in spaced):
            return None
        cells, step = spaced.split("\t"), len(self.names) + 1
        breaks = (len(spaced) - len(block)) // 2
        if len(cells) + 1 != (breaks + 1) * step or cells[step - 1 :: step].count("\n") != breaks:
            return None
        columns = [cells[place::step] for place in range(step - 1)]
        return (
            Batch(range(first, first + breaks + 1), columns) if self._is_tidy(columns[0]) else None
        )

    def _is_tidy(self, first_cells: list[str]) -> bool:
        """Whether none of these rows can be empty, or the header again."""
        return all(map(str.strip, first_cells)) and self._header[0] not in first_cells

    def _without_quoting(self, lines: list[str], first: int) -> _Rows:
        numbers, rows = [], []
        at = 0
        while at < len(lines):
            row, used = lines[at].split("\t"), 1
            if lines[at][:1] == '"' or '\t"' in lines[at]:
                row, used = self._quoted_row(lines, at) or (list(map(_unquoted, row)), 1)
            numbers.append(first + at)
            rows.append(row)
            at += used
        return numbers, rows

    def _quoted_row(self, lines: list[str], at: int) -> tuple[list[str], int] | None:
        """A row with a tab or line break in a cell, if only that reading fits the header.

        `lines` grows if the row goes on past its end.
        """

        def following() -> Iterator[str]:
            for place in range(at, at + MAX_CELL_LINES):
                if place == len(lines):
                    if not (line := self._stream.readline()):
                        return
                    lines.append(line.removesuffix("\n"))
                yield lines[place] + "\n"

        reader = csv.reader(following(), delimiter="\t", strict=True)
        try:
            row = next(reader)
        except csv.Error:
            return None
        widths = {line.count("\t") + 1 for line in lines[at : at + reader.line_num]}
        fits = len(row) == len(self.names) and widths != {len(row)}
        return (row, reader.line_num) if fits else None

    def _split_as_csv(self) -> Iterator[Batch]:
        reader = csv.reader(
            self._stream, delimiter=self._separator, skipinitialspace=True, strict=True
        )
        while True:
            lines, rows = [self.header_line + reader.line_num + 1], []
            try:
                for row in islice(reader, _BATCH_ROWS):
                    rows.append(row)
                    lines.append(self.header_line + reader.line_num + 1)
            except csv.Error as error:
                fix = 'put the whole cell in "quotation marks", and double those inside it'
                raise fault(f"cannot read the row: {error}", self.path, lines[-1], fix) from None
            if not rows:
                return
            yield self._batch(lines[:-1], rows)

    def _batch(self, lines: Sequence[int], rows: list[list[str]]) -> Batch:
        width = len(self.names)
        if set(map(len, rows)) != {width} or not self._is_tidy([row[0] for row in rows]):
            lines, rows = self._tidied(lines, rows)
        return Batch(lines, [[row[place] for row in rows] for place in range(width)])

    def _tidied(self, numbers: Sequence[int], ragged: list[list[str]]) -> _Rows:
        """Without empty rows, comments and repeats of the header, and padded to its width."""
        width = len(self.names)
        lines, rows = [], []
        for line, row in zip(numbers, ragged, strict=True):
            comment = len(row) == 1 < width and row[0].startswith("#")
            if comment or row == self._header or not any(map(str.strip, row)):
                continue
            if any(map(str.strip, row[width:])):
                cause = f"the row has {len(row)} cells, but the header has {width}"
                fix = f"quote or remove any {self._separator!r} inside a cell"
                raise fault(cause, self.path, line, fix)
            lines.append(line)
            rows.append(list(islice(chain(row, [""] * width), width)))
        return lines, rows


def column_name(cell: str) -> str:
    """`Anti collocations` and `ANTI_COLLOCATIONS` both name `anti-collocations`."""
    return re.sub("[ _]", "-", clean(cell).lower())


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell
