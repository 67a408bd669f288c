"""TDL files cut into pieces that are read and cached apart, so that an edit costs one piece."""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from phraseme.errors import PhrasemeError, fault
from phraseme.files import open_text
from phraseme.parsing import cache
from phraseme.parsing.limits import MAX_FILE_BYTES
from phraseme.parsing.tdl import read_statements, spelling

_DEFINITION_START = re.compile(r"\n([^\s;:]+)[ \t]*:=")
_RESERVED = re.compile("[\x00\x02\x1e\x1f]")
_DEFINITIONS_PER_PIECE = 256
_LISTED_FROM_CHARACTERS = 100_000
"""The list of a longer file's pieces is cached too, since finding the cuts takes longer."""
_BETWEEN_PROGRAMS = "\x1e"


def fold(word: str) -> str:
    """A word as the lexicon is indexed."""
    return unicodedata.normalize("NFC", word.lower())


class Piece:
    """Definitions as parallel lists, and the other statements with their place among them."""

    def __init__(self, key: str, record: dict[str, Any], programs: bytes | memoryview) -> None:
        self.key = key
        self.names: list[str] = record["names"]
        self.lines: list[int] = record["lines"]
        self.spellings: list[str] = record["spellings"]
        """The folded words at the orthography path, joined by `SEPARATOR`."""
        self.directives: list[tuple[int, str, int, str, Any]] = record["directives"]
        self._programs = programs

    @cached_property
    def programs(self) -> list[str]:
        return str(self._programs, "utf-8").split(_BETWEEN_PROGRAMS)


_Pieces = tuple[tuple[int, Piece], ...]


def read_tdl_text(file: Path) -> str:
    with open_text(file) as stream:
        text = stream.read(MAX_FILE_BYTES + 1)
    if len(text) > MAX_FILE_BYTES:
        raise fault(f"the file is over the limit of {MAX_FILE_BYTES >> 20} MiB", file)
    return text


def read_pieces(file: Path, orth_path: tuple[str, ...]) -> _Pieces:
    """A file's pieces, each with the line on which it starts."""
    return _pieces(read_tdl_text(file), file, orth_path)


@lru_cache(maxsize=128)
def _pieces(text: str, file: Path, orth_path: tuple[str, ...]) -> _Pieces:
    if len(text) < _LISTED_FROM_CHARACTERS:
        return _cut_and_read(text, file, orth_path)
    key = cache.digest("pieces", text, *orth_path)
    if listed := cache.load(key):
        records = [(line, name, cache.load(name)) for line, name in listed[0]]
        pieces = tuple((line, Piece(name, *record)) for line, name, record in records if record)
        if len(pieces) == len(records):
            return pieces
    pieces = _cut_and_read(text, file, orth_path)
    cache.store(key, [(line, piece.key) for line, piece in pieces])
    return pieces


def _cut_and_read(text: str, file: Path, orth_path: tuple[str, ...]) -> _Pieces:
    pieces, line = [], 1
    for start, end in _cuts(text):
        try:
            pieces.append((line, _piece(text[start:end], file, line, orth_path)))
        except PhrasemeError:
            if end == len(text):
                raise
            # The cut may have fallen inside a comment.
            pieces.append((line, _piece(text[start:], file, line, orth_path)))
            break
        line += text.count("\n", start, end)
    return tuple(pieces)


def _cuts(text: str) -> Iterator[tuple[int, int]]:
    """Cut before definitions picked by name, so that an edit moves no other cut."""
    start = 0
    if ":begin" not in text:
        for found in _DEFINITION_START.finditer(text):
            if zlib.crc32(found[1].encode()) % _DEFINITIONS_PER_PIECE == 0:
                yield start, found.start(1)
                start = found.start(1)
    yield start, len(text)


def _piece(text: str, file: Path, first_line: int, orth_path: tuple[str, ...]) -> Piece:
    key = cache.digest("piece", text, *orth_path)
    if cached := cache.load(key):
        return Piece(key, *cached)
    if found := _RESERVED.search(text):
        line = first_line + text.count("\n", 0, found.start())
        raise fault(f"TDL cannot hold the control character U+{ord(found[0]):04X}", file, line)
    record: dict[str, list[Any]] = {"names": [], "lines": [], "spellings": [], "directives": []}
    programs: list[str] = []
    for kind, line, name, content in read_statements(text, file, first_line):
        if kind == "definition":
            record["names"].append(name)
            record["lines"].append(line)
            record["spellings"].append(fold(spelling(content, orth_path)))
            programs.append(content)
        else:
            record["directives"].append((len(programs), kind, line, name, content))
    joined = _BETWEEN_PROGRAMS.join(programs).encode()
    cache.store(key, record, joined)
    return Piece(key, record, joined)
