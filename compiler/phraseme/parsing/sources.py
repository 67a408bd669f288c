"""A grammar's definitions, gathered from its files without being compiled."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from phraseme.errors import Problem, fault
from phraseme.parsing.config import Config, included_file
from phraseme.parsing.descriptions import SEPARATOR
from phraseme.parsing.pieces import Piece, read_pieces
from phraseme.parsing.tdl import paths_and_values

TYPES = "type"
ENTRIES = "lex-entry"
RULES = "rule"
LEXICAL_RULES = "lex-rule"


class Source(NamedTuple):
    file: Path
    first_line: int
    status: str
    piece: Piece


class Definition(NamedTuple):
    name: str
    source: Source
    number: int
    """Its place among the piece's definitions, or -1 minus its place among the directives."""

    @property
    def file(self) -> Path:
        return self.source.file

    @property
    def line(self) -> int:
        piece = self.source.piece
        line = piece.lines[self.number] if self.number >= 0 else piece.directives[~self.number][2]
        return self.source.first_line + line - 1

    @property
    def program(self) -> str:
        if self.number >= 0:
            return self.source.piece.programs[self.number]
        content = self.source.piece.directives[~self.number][4]
        return content if isinstance(content, str) else content[2]

    @property
    def affix(self) -> tuple[str, Sequence[Sequence[str]]] | None:
        """`prefix` or `suffix`, and the pairs of patterns, for a rule that changes the spelling."""
        content = None if self.number >= 0 else self.source.piece.directives[~self.number][4]
        return None if content is None or isinstance(content, str) else (content[0], content[1])

    @property
    def words(self) -> list[str]:
        """The folded words that the definition itself spells out."""
        spelling = self.source.piece.spellings[self.number] if self.number >= 0 else ""
        return spelling.split(SEPARATOR) if spelling else []

    @property
    def parents(self) -> list[str]:
        return [value for path, value in self.values() if not path]

    def values(self) -> list[tuple[str, str]]:
        """Each type or string that the definition itself gives, after its dotted path."""
        return paths_and_values(self.program)

    def problem(self, message: str, fix: str | None = None) -> Problem:
        return Problem(f"{self.name}: {message}", self.file, self.line, fix)


class Sources:
    """Definitions by status and name. As in ACE, a later one replaces an earlier."""

    def __init__(self, orth_path: tuple[str, ...]) -> None:
        self.definitions: dict[str, dict[str, Definition]] = defaultdict(dict)
        self.addenda: dict[str, list[Definition]] = defaultdict(list)
        self.letter_sets: dict[str, str] = {}
        self.used: list[Source] = []
        """Each piece, once for each run of definitions in it."""
        self.files: dict[Path, None] = {}
        self._orth_path = orth_path

    def read(self, file: Path, status: str, within: tuple[Path, ...] = ()) -> None:
        self.files[file] = None
        statuses = [status]
        for first_line, piece in read_pieces(file, self._orth_path):
            done = 0
            for number, (position, kind, line, name, content) in enumerate(piece.directives):
                source = Source(file, first_line, statuses[-1], piece)
                self._define(source, done, position)
                done = position
                line += first_line - 1
                if kind == "begin":
                    statuses.append(name)
                elif kind == "end":
                    statuses.pop()
                elif kind == "include":
                    included = included_file(name, file, line, within)
                    self.read(included, statuses[-1], (*within, file))
                else:
                    self._add(kind, Definition(name, source, ~number), content)
            self._define(Source(file, first_line, statuses[-1], piece), done, len(piece.names))

    def _define(self, source: Source, start: int, end: int) -> None:
        if start < end:
            names = source.piece.names[start:end]
            fields = zip(names, repeat(source), range(start, end))
            # Made without a Python call for each: a lexicon has tens of thousands.
            made = map(tuple.__new__, repeat(Definition), fields)
            self.definitions[source.status].update(zip(names, made, strict=True))
            self.used.append(source)

    def _add(self, kind: str, definition: Definition, content: Any) -> None:
        self.used.append(definition.source)
        if kind == "LetterSet":
            self.letter_sets[definition.name] = content
        elif kind == "affix":
            self.definitions[definition.source.status][definition.name] = definition
        elif kind == "addendum" and definition.source.status == TYPES:
            self.addenda[definition.name].append(definition)
        else:
            what = "an addendum to an instance" if kind == "addendum" else "a wild card"
            raise fault(f"{what} is not supported", definition.file, definition.line)


def read_sources(config: Config) -> Sources:
    """All the definitions that a configuration leads to."""
    sources = Sources(config.features("orth-path"))
    sources.read(config.file("grammar-top"), TYPES)
    for file, status in config.blocks:
        sources.read(file, status)
    return sources
