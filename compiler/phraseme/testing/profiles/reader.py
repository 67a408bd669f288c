"""Reading a profile as a stream of items with their outcomes and results."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from delphin import tsdb

from phraseme.errors import fault
from phraseme.testing.profiles import records
from phraseme.testing.profiles.manifest import Extent, Manifest, load_entries
from phraseme.testing.profiles.records import Item, Outcome, Result
from phraseme.testing.profiles.tables import Table, table_file

Row = list[Any]
_PARSE_COLUMNS = ("i-id", "parse-id", "readings", "error", "tcpu", "total", "pedges", "comment")
_RESULT_COLUMNS = ("parse-id", "derivation", "mrs", "flags")


def is_profile(path: Path) -> bool:
    """Whether this is the folder of a profile or a skeleton."""
    return (path / tsdb.SCHEMA_FILENAME).is_file()


class Profile:
    """A profile or skeleton, read in order of item id. Its tables may be compressed."""

    def __init__(self, path: Path, encoding: str = "utf-8") -> None:
        if not is_profile(path):
            cause = "it has no relations file" if path.is_dir() else "there is no such folder"
            raise fault(f"not an [incr tsdb()] profile: {cause}", path)
        self.path = path
        self.manifest = Manifest.load(path)
        self.first = bool(self.manifest and self.manifest.first)
        """Whether parsing stopped at each item's first reading."""
        self._encoding = "utf-8" if self.manifest else encoding
        try:
            self._schema = tsdb.read_schema(path)
        except (tsdb.TSDBError, UnicodeError, AttributeError) as error:
            message = f"cannot read the list of tables ({error})"
            raise fault(message, path / tsdb.SCHEMA_FILENAME) from None
        if "item" not in self._schema or not table_file(path, "item"):
            raise fault("the profile has no item table", path)

    @property
    def unparsed(self) -> int:
        """How many items a run of ours has yet to reach."""
        return self.manifest.items - self.manifest.done if self.manifest else 0

    @property
    def entries(self) -> dict[str, str]:
        """For a profile of ours, each expression in the lexicon and a hash of its TDL."""
        return load_entries(self.path) if self.manifest else {}

    def items(self) -> Iterator[Item]:
        for number, text, judgement, comment in self.item_rows(["i-input", "i-wf", "i-comment"]):
            yield Item(number, text, judgement != 0, **records.decode_annotation(comment))

    def item_rows(self, columns: Sequence[str]) -> Iterator[Row]:
        """Each item's id, followed by these columns."""
        previous = None
        for row in self._sorted_rows("item", ["i-id", *columns]):
            if row[0] == previous:
                raise fault(f"two items have the id {previous}", table_file(self.path, "item"))
            previous = row[0]
            yield row

    def outcomes(self, tokens: bool = True) -> Iterator[Outcome]:
        """The items that were parsed. Leaving out their `tokens` is quicker."""
        return (outcome for outcome, _ in self._parses(tokens))

    def analyses(self, tokens: bool = True) -> Iterator[tuple[Outcome, list[Result]]]:
        """The outcomes, each with the results that the profile keeps, which may not be all."""
        groups = _grouped(self._sorted_rows("result", _RESULT_COLUMNS))
        if self._is_as_written("parse") or self._table("parse").ascends("i-id", "parse-id"):
            find = _merger(groups)
        else:
            find = dict(groups).get
        for outcome, parse_id in self._parses(tokens):
            results = [
                Result(derivation, mrs, records.decode_lists(flags).get("expressions", ()))
                for _, derivation, mrs, flags in find(parse_id) or ()
            ]
            yield outcome, results

    def _parses(self, tokens: bool) -> Iterator[tuple[Outcome, int]]:
        columns = _PARSE_COLUMNS + (("p-input", "p-tokens") if tokens else ())
        find = _merger(_grouped(self._sorted_rows("parse", columns)))
        any_parsed = False
        for item in self.items():
            if runs := find(item.id):
                any_parsed = True
                _, parse_id, readings, error, cpu, total, edges, comment, *lattices = runs[-1]
                status, gaps, error = records.decode_status(readings, error)
                lists = records.decode_lists(comment)
                exact = lists.get("seconds") if self.manifest else None
                outcome = Outcome(
                    item,
                    status,
                    max(readings or 0, 0),
                    next(filter(None, map(records.decode_tokens, lattices)), ()),
                    gaps,
                    error,
                    float(exact[0]) if exact else max(cpu or 0, total or 0, 0) / 1000,
                    max(edges or 0, 0),
                    lists.get("expressions", ()),
                    lists.get("needed", ()),
                )
                yield outcome, parse_id
        if not any_parsed:
            raise fault(
                "none of these items has been parsed",
                self.path,
                fix=f"make a profile with: phraseme coverage {self.path} --out PROFILE",
            )

    def _table(self, name: str) -> Table:
        limit = None
        if self.manifest and self.unparsed and name != "item":
            limit = self.manifest.tables.get(name, Extent()).rows
        file = table_file(self.path, name) if name in self._schema else None
        return Table(file, self._schema.get(name, ()), self._encoding, limit)

    def _sorted_rows(self, name: str, columns: Sequence[str]) -> Iterator[Row]:
        table = self._table(name)
        return table.rows(columns) if self._is_as_written(name) else table.sorted_rows(columns)

    def _is_as_written(self, name: str) -> bool:
        """Whether the table is one that we wrote, and so known to be in order."""
        extent = self.manifest and self.manifest.tables.get(name)
        file = table_file(self.path, name)
        return bool(extent and file and file.stat().st_size == extent.size)


def _grouped(rows: Iterator[Row]) -> Iterator[tuple[int, list[Row]]]:
    return ((key, list(group)) for key, group in groupby(rows, itemgetter(0)))


def _merger(groups: Iterator[tuple[int, list[Row]]]) -> Callable[[int], list[Row] | None]:
    """A look-up in a sorted stream, for keys that are asked for in rising order."""
    current = next(groups, None)

    def find(key: int) -> list[Row] | None:
        nonlocal current
        while current and current[0] < key:
            current = next(groups, None)
        return current[1] if current and current[0] == key else None

    return find
