"""CoNLL-U, and its extensions with expressions: PARSEME's .cupt and STREUSLE's CoNLL-U-Lex."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from phraseme.corpus.sentences import Annotation, Sentence, clean
from phraseme.errors import fault

CONLLU = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
CUPT = (*CONLLU, "PARSEME:MWE")
CONLLULEX = (*CONLLU, "SMWE", "LEXCAT", "LEXLEMMA", "SS", "SS2", "WMWE", "WCAT", "WLEMMA", "LEXTAG")
MAX_WORDS = 10_000

_LAYOUTS: dict[int, Sequence[str]] = {len(names): names for names in (CONLLU, CUPT, CONLLULEX)}
_NOT_A_WORD = re.compile(r"\d+[-.]\d+")
_CODE = re.compile(r"(\d+)(?::(.+))?")
_NUMBERS = tuple(map(str, range(1, MAX_WORDS + 1)))
_POSITIONS = {"_": -1, "0": -1} | {number: place for place, number in enumerate(_NUMBERS)}

Columns = dict[str, Sequence[str]]


def read_conll(lines: Iterable[str], path: Path) -> Iterator[Sentence]:
    """The layout is that of `# global.columns`, or else follows from the number of columns."""
    names: Sequence[str] = ()
    count = 0
    for start, block in _blocks(lines, path):
        notes = {}
        rows = []
        for line in block:
            if line[0] == "#":
                key, _, value = line[1:].partition("=")
                notes[key.strip()] = value.strip()
            else:
                rows.append(line.split("\t"))
        if declared := notes.get("global.columns"):
            names = declared.upper().split()
            if not {"ID", "FORM"} <= set(names):
                raise fault("global.columns must name ID and FORM", path, start)
        if rows:
            count += 1
            names = names or _LAYOUTS.get(len(rows[0]), CONLLU)
            name = notes.get("sent_id") or notes.get("source_sent_id", "").rpartition(" ")[2]
            sentence = Sentence(notes.get("text", ""), name or str(count), start, lines=block)
            yield _filled(sentence, rows, names, path)


def _blocks(lines: Iterable[str], path: Path) -> Iterator[tuple[int, list[str]]]:
    block: list[str] = []
    start = 1
    for number, line in enumerate(lines, 1):
        if line := line.strip():
            block.append(line)
            if number - start >= MAX_WORDS:
                cause = f"the sentence has more than {MAX_WORDS:,} lines"
                raise fault(cause, path, start, "put an empty line after each sentence")
            continue
        if block:
            yield start, block
            block = []
        start = number + 1
    if block:
        yield start, block


def _filled(
    sentence: Sentence, rows: list[list[str]], names: Sequence[str], path: Path
) -> Sentence:
    def line_of(row: list[str]) -> int:
        return sentence.line + sentence.lines.index("\t".join(row))

    if set(map(len, rows)) != {len(names)}:
        row = next(row for row in rows if len(row) != len(names))
        cause = f"expected {len(names)} columns separated by tabs, found {len(row)}"
        raise fault(cause, path, line_of(row))
    identifier = names.index("ID")
    words = [
        row
        for row in rows
        if row[identifier].isdigit() or not _NOT_A_WORD.fullmatch(row[identifier])
    ]
    if not words:
        raise fault("the sentence has no words", path, sentence.line)
    columns: Columns = dict(zip(names, zip(*words, strict=True), strict=True))
    if columns["ID"] != _NUMBERS[: len(words)]:
        place = next(n for n, found in enumerate(columns["ID"]) if found != _NUMBERS[n])
        cause = f"expected word {place + 1}, found '{columns['ID'][place]}'"
        fix = "number the words from 1, and put an empty line after each sentence"
        raise fault(cause, path, line_of(words[place]), fix)

    blank = ("_",) * len(words)
    heads = [_POSITIONS.get(head, MAX_WORDS) for head in columns.get("HEAD", blank)]
    if (highest := max(heads)) >= len(words):
        place = heads.index(highest)
        cause = f"the head '{columns['HEAD'][place]}' is no word of the sentence"
        raise fault(cause, path, line_of(words[place]))
    sentence.text = clean(sentence.text or _spelt_out(rows, names))
    sentence.words = columns["FORM"]
    sentence.lemmas = columns.get("LEMMA", blank)
    sentence.tags = columns.get("UPOS", blank)
    sentence.fine_tags = columns.get("XPOS", blank)
    sentence.features = columns.get("FEATS", blank)
    sentence.heads = heads
    sentence.relations = columns.get("DEPREL", blank)
    try:
        sentence.expressions = _expressions(columns)
    except _BadCode as bad:
        code, place = bad.args
        cause = f"'{code}' does not number an expression"
        raise fault(cause, path, line_of(words[place])) from None
    return sentence


def _spelt_out(rows: list[list[str]], names: Sequence[str]) -> str:
    """The text of a sentence without a `# text` comment. A range stands for its words."""
    identifier, form = names.index("ID"), names.index("FORM")
    misc = names.index("MISC") if "MISC" in names else identifier
    pieces = []
    covered = 0
    for row in rows:
        first, _, last = row[identifier].partition("-")
        if first.isdigit() and int(first) > covered:
            covered = int(last or first)
            pieces.append(row[form] if "SpaceAfter=No" in row[misc] else row[form] + " ")
    return "".join(pieces)


class _BadCode(Exception):
    pass


def _expressions(columns: Columns) -> list[Annotation] | None:
    if codes := columns.get("PARSEME:MWE"):
        if set(codes) == {"_"}:
            return None
        return [Annotation(places, label) for places, label in _groups(codes)]
    if "SMWE" not in columns:
        return None
    return [
        Annotation(places, columns[category][places[0]].strip("_"), column == "SMWE")
        for column, category in (("SMWE", "LEXCAT"), ("WMWE", "WCAT"))
        if column in columns and category in columns
        for places, _ in _groups(columns[column])
    ]


def _groups(codes: Sequence[str]) -> list[tuple[tuple[int, ...], str]]:
    members = defaultdict(list)
    labels: dict[int, str] = {}
    for place, cell in enumerate(codes):
        if cell != "_" and cell != "*":
            for code in cell.split(";"):
                if not (match := _CODE.fullmatch(code)):
                    raise _BadCode(cell, place)
                members[int(match[1])].append(place)
                if match[2]:
                    labels[int(match[1])] = match[2]
    return [(tuple(members[number]), labels.get(number, "")) for number in sorted(members)]
