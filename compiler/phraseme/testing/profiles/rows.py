"""Turning a corpus and its analyses into the rows of a profile."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from delphin.tsdb import escape

from phraseme.analysis import Analysis
from phraseme.corpus.readers import read_corpus
from phraseme.parsing.results import Status
from phraseme.testing.profiles import records
from phraseme.testing.profiles.reader import Profile, is_profile
from phraseme.testing.profiles.schema import SCHEMA, row_format
from phraseme.testing.profiles.tables import table_file

_item_row = row_format("item", "i-id", "i-origin", "i-input", "i-wf", "i-length", "i-comment")
_parse_row = row_format(
    "parse",
    *("parse-id", "i-id", "run-id", "ninputs", "p-input", "readings"),
    *("total", "tcpu", "pedges", "error", "comment"),
)
_result_row = row_format("result", "parse-id", "result-id", "derivation", "mrs", "flags")


class Rows(NamedTuple):
    """What one item adds to the tables. Workers make these, so the writer has only to append."""

    parse: bytes
    results: bytes


def item_rows(corpus: Path, encoding: str, lengths: range) -> Iterator[str]:
    """The items of the chosen lengths. They keep the ids that they have in the whole corpus."""
    if is_profile(corpus.parent) and corpus == table_file(corpus.parent, "item"):
        corpus = corpus.parent
    if corpus.is_dir():
        yield from _copied_item_rows(Profile(corpus, encoding), lengths)
        return
    for number, sentence in enumerate(read_corpus(corpus, encoding), 1):
        if (length := records.word_count(sentence.text)) in lengths:
            origin, text, judgement = sentence.id, sentence.text, int(sentence.wellformed)
            comment = records.encode_annotation(sentence.words, sentence.lemmas, sentence.tags)
            yield _item_row(
                number, escape(origin), escape(text), judgement, length, escape(comment)
            )


def _copied_item_rows(profile: Profile, lengths: range) -> Iterator[str]:
    fields = SCHEMA["item"]
    names = [field.name for field in fields]
    text = names.index("i-input")
    for row in profile.item_rows(names[1:]):
        if records.word_count(row[text]) in lengths:
            cells = (
                field.default if cell in (None, "") else escape(str(cell))
                for field, cell in zip(fields, row, strict=True)
            )
            yield "@".join(cells) + "\n"


def analysis_rows(
    item: int, analysis: Analysis, expressions: Sequence[str] = (), first: bool = False
) -> Rows:
    """The rows for an item's analysis, given the expressions that any of its readings holds."""
    results = []
    all_kept = len(analysis.results) == analysis.readings and not first
    needed = list(expressions) if all_kept else []
    for number, result in enumerate(analysis.results):
        flags = ""
        if expressions:
            held = [each.expression for each in result.expressions]
            needed = [each for each in needed if each in held]
            flags = escape(records.encode_lists(expressions=held))
        results.append(
            _result_row(item, number, escape(result.derivation), escape(result.mrs), flags)
        )
    # The standard columns hold whole milliseconds, and many parses take less than one.
    milliseconds, seconds = round(analysis.seconds * 1000), f"{analysis.seconds:.6f}"
    parse = _parse_row(
        *(item, item, 1, len(analysis.tokens), escape(records.encode_tokens(analysis.tokens))),
        # Zero readings would claim that the grammar rejects the item.
        -1 if analysis.status in (Status.LIMIT, Status.ERROR) else analysis.readings,
        *(milliseconds, milliseconds, analysis.edges),
        escape(records.encode_status(analysis.status, analysis.gaps, analysis.error)),
        escape(records.encode_lists(seconds=[seconds], expressions=expressions, needed=needed)),
    )
    return Rows(parse.encode(errors="replace"), "".join(results).encode(errors="replace"))
