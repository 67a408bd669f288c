"""Reading which sentences parsed: from a profile, a table, or the output of `parse --json`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import orjson

from phraseme.corpus.index import Array, Index, index_sentences, index_texts
from phraseme.corpus.sentences import Sentence, clean, fold, is_starred
from phraseme.corpus.tables import Batch, Table
from phraseme.errors import did_you_mean, fault
from phraseme.files import format_suffix, open_text
from phraseme.parsing.results import Status

if TYPE_CHECKING:
    from phraseme.testing.profiles import Profile

STATUSES = tuple(Status)
_CODES = {status: code for code, status in enumerate(STATUSES)}
_TEXT_COLUMNS = ("tokens", "sentence", "text", "input", "i-input")
_OTHER_NAMES = {
    "ok": Status.PARSED,
    "success": Status.PARSED,
    "fail": Status.NO_PARSE,
    "failed": Status.NO_PARSE,
    "noparse": Status.NO_PARSE,
    "gap": Status.LEXICAL_GAP,
    "timeout": Status.LIMIT,
}


class Outcomes(NamedTuple):
    index: Index  # type: ignore[assignment]
    statuses: Array
    """For each sentence, a place in `STATUSES`."""
    unknown_words: Counter[str]
    """The sentences each was a gap in, where the input says."""
    unparsed: int = 0

    def having(self, *statuses: Status) -> Array:
        return np.array([status in statuses for status in STATUSES])[self.statuses]


def read_outcomes(path: Path, unit: str, tokenised: bool, encoding: str) -> Outcomes:
    """Ungrammatical items are left out, since they ought to fail."""
    if path.is_dir():
        from phraseme.testing.profiles import Profile

        profile = Profile(path, encoding)
        outcomes = _gathered(_from_profile(profile, unit), tokenised)
        return outcomes._replace(unparsed=profile.unparsed)
    with open_text(path, encoding) as stream:
        if format_suffix(path) in (".json", ".jsonl") or _starts_as_json(stream):
            return _gathered(_from_json(stream, path), tokenised)
        table = Table(stream, path, [_TEXT_COLUMNS, "status"])
        tokenised = tokenised or "tokens" in table.names
        if unit != "word" and table.place(f"{unit}s") >= 0:
            return _gathered(_from_annotated_table(table), tokenised)
        return _from_table(table, tokenised)


Record = tuple[Sentence, int, Iterable[str]]


def _gathered(records: Iterable[Record], tokenised: bool) -> Outcomes:
    statuses = bytearray()
    unknown: Counter[str] = Counter()

    def sentences() -> Iterator[Sentence]:
        for sentence, status, gaps in records:
            statuses.append(status)
            if gaps:
                unknown.update(set(map(fold, gaps)))
            yield sentence

    index = index_sentences(sentences(), tokenised)
    return Outcomes(index, np.frombuffer(statuses, np.uint8), unknown)


def _from_profile(profile: "Profile", unit: str) -> Iterator[Record]:
    for outcome in profile.outcomes(tokens=False):
        item = outcome.item
        if item.wellformed:
            sentence = Sentence(item.input, str(item.id), 0)
            if unit != "word":
                sentence.words, sentence.lemmas, sentence.tags = item.words, item.lemmas, item.tags
            yield sentence, _CODES[outcome.status], outcome.gaps


def _starts_as_json(stream: Any) -> bool:
    """A pipe has no suffix to tell."""
    return stream.buffer.peek(2).startswith(b'{"')


def _from_json(lines: Iterable[str], path: Path) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                parse = orjson.loads(line)
                text, status = clean(parse["input"]), clean(parse["status"])
                gaps = [clean(word) for word in parse.get("gaps", ())]
            except (ValueError, KeyError, TypeError, AttributeError):
                cause = "expected an object with 'input' and 'status', as parse --json prints"
                raise fault(cause, path, number) from None
            if not is_starred(text):
                yield Sentence(text, "", number), _code(status, path, number), gaps


def _from_table(table: Table, tokenised: bool) -> Outcomes:
    statuses = bytearray()
    unknown: Counter[str] = Counter()
    gaps = table.place("gaps")

    def texts() -> Iterator[list[str]]:
        for batch, column, codes in _grammatical_rows(table):
            statuses.extend(codes)
            if gaps >= 0:
                for cell in filter(None, batch.columns[gaps]):
                    unknown.update(set(fold(cell).split()))
            yield column

    return Outcomes(index_texts(texts(), tokenised), np.frombuffer(statuses, np.uint8), unknown)


def _from_annotated_table(table: Table) -> Iterator[Record]:
    def cell(row: Sequence[str], name: str) -> Sequence[str]:
        return clean(row[place]).split() if (place := table.place(name)) >= 0 else ()

    for batch, texts, codes in _grammatical_rows(table):
        for line, row, text, code in zip(batch.lines, batch.rows, texts, codes, strict=True):
            words, lemmas, tags = clean(text).split(), cell(row, "lemmas"), cell(row, "tags")
            for name, values in (("lemmas", lemmas), ("tags", tags)):
                if name in table.names and len(values) != len(words):
                    cause = f"the row has {len(words)} tokens but {len(values)} {name}"
                    raise fault(cause, table.path, line)
            yield Sentence(text, "", line, True, words, lemmas, tags), code, cell(row, "gaps")


def _grammatical_rows(table: Table) -> Iterator[tuple[Batch, list[str], bytes]]:
    text_place, status_place = table.place(*_TEXT_COLUMNS), table.place("status")
    known: dict[str, int] = {}
    for batch in table.batches():
        joined = "\n".join(["", *batch.columns[text_place]])
        if "*" in joined and "\n*" in joined:  # The first test is far quicker.
            kept = [not is_starred(text) for text in batch.columns[text_place]]
            columns = [list(compress(each, kept)) for each in batch.columns]
            batch = Batch(list(compress(batch.lines, kept)), columns)
        texts, cells = batch.columns[text_place], batch.columns[status_place]
        try:
            codes = bytes(map(known.__getitem__, cells))
        except KeyError:
            for line, cell in zip(batch.lines, cells, strict=True):
                known[cell] = known[cell] if cell in known else _code(cell, table.path, line)
            codes = bytes(map(known.__getitem__, cells))
        yield batch, texts, codes


def _code(status: str, path: Path, line: int) -> int:
    name = re.sub("[ _\u2010-\u2014]", "-", clean(status).lower().rstrip("."))
    try:
        return _CODES[_OTHER_NAMES.get(name) or Status(name)]
    except ValueError:
        cause = f"unknown status '{status}'" if name else "the row has no status"
        fix = did_you_mean(name, map(str, STATUSES)) or f"use one of {', '.join(STATUSES)}"
        raise fault(cause, path, line, fix) from None
