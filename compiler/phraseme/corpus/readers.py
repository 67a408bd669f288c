"""Streaming a corpus file as sentences, whatever its format."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from phraseme.corpus.conll import read_conll
from phraseme.corpus.sentences import Sentence, clean, is_starred
from phraseme.corpus.tables import read_table
from phraseme.files import format_suffix, open_text

CONLL_SUFFIXES = {".conllu", ".conll", ".cupt", ".conllulex", ".conllup"}
TABLE_SUFFIXES = {".tsv", ".csv"}
TEXT_COLUMNS = ("sentence", "text", "tokens", "input", "i-input")

_CONLL_ROW = re.compile(r"1(-\d+)?(\t[^\t]*){9}|# *global\.columns *=")


def read_corpus(path: Path, encoding: str = "utf-8", stars: bool = True) -> Iterator[Sentence]:
    """Plain text (a sentence a line), CoNLL-U, CoNLL-U-Lex, .cupt, or a table of sentences.

    With `stars`, a leading `*` marks a line or cell as ungrammatical and is dropped from it.
    """
    suffix = format_suffix(path)
    if suffix in TABLE_SUFFIXES:
        for number, row in enumerate(read_table(path, [TEXT_COLUMNS], encoding), 1):
            if text := row.cells[TEXT_COLUMNS[0]]:
                yield _item(text, row.cells.get("id") or str(number), row.line, stars)
        return
    with open_text(path, encoding) as stream:
        lines, is_conll = _peek(stream)
        if is_conll or suffix in CONLL_SUFFIXES:
            yield from read_conll(lines, path)
        else:
            yield from read_lines(lines, stars)


def read_lines(lines: Iterable[str], stars: bool = True) -> Iterator[Sentence]:
    """A sentence for each line that is not blank, numbered from 1."""
    count = 0
    for number, line in enumerate(lines, 1):
        if text := clean(line):
            count += 1
            yield _item(text, str(count), number, stars)


def _item(text: str, name: str, line: int, stars: bool) -> Sentence:
    if stars and is_starred(text):
        return Sentence(text[1:].lstrip(), name, line, wellformed=False)
    return Sentence(text, name, line)


def _peek(lines: Iterator[str]) -> tuple[Iterator[str], bool]:
    """The same lines, and whether they are CoNLL-U, which a pipe has no suffix to tell."""
    seen = []
    for line in lines:
        seen.append(line)
        if _CONLL_ROW.match(line):
            return chain(seen, lines), True
        if line.strip() and not line.startswith("#"):
            break
    return chain(seen, lines), False
