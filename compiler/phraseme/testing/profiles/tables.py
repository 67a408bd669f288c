"""Streaming the rows of one table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import TextIOWrapper
from itertools import islice, pairwise
from operator import itemgetter
from pathlib import Path
from typing import Any, cast

from delphin.tsdb import Fields

from phraseme.errors import fault
from phraseme.files import open_text

TABLE_SUFFIXES = ("", ".gz", ".xz")


def table_file(folder: Path, name: str) -> Path | None:
    """The file that holds a table: the newest, as in PyDelphin, if it is there in several forms."""
    files = [file for suffix in TABLE_SUFFIXES if (file := folder / (name + suffix)).is_file()]
    filled = [file for file in files if file.stat().st_size] or files
    return max(filled, key=lambda file: file.stat().st_mtime, default=None)


@dataclass(frozen=True)
class Table:
    file: Path | None
    fields: Fields
    encoding: str = "utf-8"
    limit: int | None = None
    """Rows past this many belong to a write that has not finished."""

    def rows(self, columns: Sequence[str]) -> Iterator[list[Any]]:
        """Two or more columns, the first a key. An absent string is "", an absent integer None."""
        if self.file is None:
            return
        width = len(self.fields)
        places = {field.name: place for place, field in enumerate(self.fields)}
        if columns[0] not in places:
            raise fault(f"the relations file gives this table no {columns[0]}", self.file)
        pick = itemgetter(*(places.get(name, width) for name in columns))
        integers = {field.name for field in self.fields if field.datatype == ":integer"}
        numeric = [place for place, name in enumerate(columns) if name in integers or not place]
        for number, line in self._lines(self.file):
            cells = line.split("@")
            if len(cells) != width:
                raise fault(
                    f"the row has {len(cells)} fields, but the relations file lists {width}",
                    self.file,
                    number,
                    "write an @ inside a field as \\s; if the file was cut short, make it again",
                )
            cells.append("")
            row: list[Any] = list(pick(cells))
            if "\\" in line:
                row = list(map(_unescape, row))
            for place in numeric:
                try:
                    row[place] = int(row[place]) if row[place] or not place else None
                except ValueError:
                    message = f"{columns[place]} is '{row[place]}', not a whole number"
                    raise fault(message, self.file, number) from None
            yield row

    def sorted_rows(self, columns: Sequence[str]) -> Iterator[list[Any]]:
        """The rows in order of their key. Only a table that is out of order is held in memory."""
        if self.ascends(columns[0], columns[0]):
            return self.rows(columns)
        return iter(sorted(self.rows(columns), key=itemgetter(0)))

    def ascends(self, key: str, other: str) -> bool:
        """Whether neither column ever falls from one row to the next."""
        pairs = pairwise(self.rows([key, other]))
        return all(a[0] <= b[0] and (a[1] or 0) <= (b[1] or 0) for a, b in pairs)

    def _lines(self, file: Path) -> Iterator[tuple[int, str]]:
        # The torn end of an unfinished table may stop inside a character.
        errors = "strict" if self.limit is None else "replace"
        with open_text(file, self.encoding) as stream:
            # A carriage return inside a field does not end the row.
            cast(TextIOWrapper, stream).reconfigure(newline="\n", errors=errors)
            for number, line in enumerate(islice(stream, self.limit), 1):
                if not line.isspace():
                    yield number, line.rstrip("\r\n")


def _unescape(cell: str) -> str:
    """As `tsdb.unescape`, which takes a step of Python for every character."""
    parts = cell.split("\\\\")
    return "\\".join([part.replace("\\s", "@").replace("\\n", "\n") for part in parts])
