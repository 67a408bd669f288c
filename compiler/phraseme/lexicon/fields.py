# cython: annotation_typing=False, infer_types=True
"""Reading the fields of a YAML mapping, with a problem for each that is not as it should be."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path

from phraseme.errors import Problem, did_you_mean
from phraseme.lexicon.documents import Rows, Table, Value

FORMAT = 1
_NUMBER = re.compile(r"[-+]?(\d+|[1-9]\d{0,2}([ ,_]\d{3})+|(?=\.\d))(\.\d*)?([eE][-+]?\d+)?")
_SYNONYMS = {"true": "yes", "on": "yes", "false": "no", "off": "no"}


@lru_cache(maxsize=4096)
def loosely(name: str) -> str:
    """A key or value without what people vary: case, separators, and -ized for -ised."""
    name = "".join(filter(str.isalnum, name.casefold())).replace("ized", "ised")
    return _SYNONYMS.get(name, name)


def recognise(written: str, choices: Collection[str]) -> str | None:
    if written in choices:
        return written
    wanted = loosely(written)
    return next((choice for choice in choices if loosely(choice) == wanted), None)


def suggest(written: str, choices: Collection[str]) -> str:
    return did_you_mean(written[:100].lower(), choices) or f"use one of: {', '.join(choices)}"


def empty_table(line: int) -> Table:
    table = Table()
    table.line, table.column, table.flow, table.lines = line, 0, False, {}
    return table


class Fields:
    """A mapping whose faults go to a shared list, so that one run reports them all."""

    __slots__ = ("file", "problems", "table")

    def __init__(self, table: Table, file: Path, problems: list[Problem]) -> None:
        self.table, self.file, self.problems = table, file, problems

    @classmethod
    def of(cls, value: Value, what: str, file: Path, line: int, problems: list[Problem]) -> Fields:
        """The fields of a value that should be a mapping, or be left empty."""
        if isinstance(value, Table):
            return cls(value, file, problems)
        if value:
            fix = "write it as 'name: value' lines, with a space after each colon"
            problems.append(Problem(f"{what} must be a mapping", file, line, fix))
        return cls(empty_table(line), file, problems)

    def __contains__(self, key: str) -> bool:
        return key in self.table

    def __iter__(self) -> Iterator[str]:
        return iter(self.table)

    def line(self, key: str = "") -> int:
        return self.table.lines.get(key, self.table.line)

    def report(self, key: str, message: str, fix: str | None = None) -> None:
        self.problems.append(Problem(message, self.file, self.line(key), fix))

    def allow(self, known: Collection[str], what: str = "unknown field '{}'") -> Fields:
        """These fields under their proper spellings, without the keys that are not known."""
        for written in self.table:
            if written not in known:
                break
        else:
            return self
        table = empty_table(self.table.line)
        for written, value in self.table.items():
            key = recognise(written, known)
            if key is None:
                self.report(written, what.replace("{}", written), self.mend_key(written, known))
            elif key in table:
                self.report(written, f"the key '{key}' is written twice", "keep one of them")
            else:
                table[key], table.lines[key] = value, self.table.lines[written]
        return Fields(table, self.file, self.problems)

    def mend_key(self, written: str, known: Collection[str]) -> str:
        if ":" in written:
            return "put a space after the colon"
        if not self.table[written] and self.table.flow and not did_you_mean(written[:100], known):
            return "inside { }, put a value that holds a comma in quotes"
        return suggest(written, known) if known else "remove it"

    def text(self, key: str, default: str = "") -> str:
        value = self.table.get(key, default)
        if isinstance(value, str):
            return value.strip() or default
        fix = "put it in quotes if it holds ': ' or starts with a bracket"
        self.report(key, f"'{key}' must be one piece of text", fix)
        return default

    def required(self, key: str, fix: str | None = None) -> str:
        text = self.text(key)
        if not text and isinstance(self.table.get(key, ""), str):
            self.report(key, f"'{key}' is missing", fix or f"add '{key}: ...'")
        return text

    def choice(self, key: str, choices: Collection[str], default: str = "") -> str:
        written = self.text(key)
        chosen = recognise(written, choices) if written else default
        if chosen is None:
            self.report(key, f"'{written}' is not a value of '{key}'", suggest(written, choices))
        return chosen or default

    def number(self, key: str) -> float | None:
        written = self.text(key)
        if _NUMBER.fullmatch(written) and math.isfinite(
            value := float(re.sub("[ ,_]", "", written))
        ):
            return value
        if written:
            self.report(key, f"'{written}' is not a number", "write it like 1200 or 0.5")
        return None

    def flag(self, key: str) -> bool:
        return self.choice(key, ("yes", "no")) == "yes"

    def items(self, key: str) -> list[tuple[Value, int]]:
        """The items of a list with their lines. A lone value is a list of one."""
        value = self.table.get(key, "")
        if isinstance(value, Rows):
            return [item for item in zip(value, value.lines, strict=True) if item[0]]
        return [(value, self.line(key))] if value else []

    def lined_texts(self, key: str) -> list[tuple[str, int]]:
        texts = []
        for value, line in self.items(key):
            if not isinstance(value, str):
                message = f"each item of '{key}' must be a piece of text"
                fix = "put it in quotes if it holds ': ' or starts with a bracket"
                self.problems.append(Problem(message, self.file, line, fix))
            elif text := " ".join(value.split()):
                texts.append((text, line))
        return texts

    def texts(self, key: str) -> list[str]:
        return [text for text, _ in self.lined_texts(key)]

    def within(self, key: str) -> Fields:
        value = self.table.get(key, "")
        return Fields.of(value, f"'{key}'", self.file, self.line(key), self.problems)

    def each(self, key: str) -> list[Fields]:
        what = f"each item of '{key}'"
        return [
            Fields.of(item, what, self.file, line, self.problems) for item, line in self.items(key)
        ]

    def strings(self) -> dict[str, str]:
        return {key: self.text(key) for key in self.table}

    def check_format(self) -> None:
        if (written := self.text("format", str(FORMAT))) not in (str(FORMAT), f"{FORMAT}.0"):
            self.report(
                "format",
                f"this release of Phraseme reads format {FORMAT}, not format {written}",
                f"upgrade Phraseme, or write 'format: {FORMAT}'",
            )
