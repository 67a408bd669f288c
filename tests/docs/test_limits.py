"""The figures of docs/limits.md are those of the source."""

import re
from importlib import import_module

import pytest

from phraseme.parsing.results import ParseOptions
from support import ROOT

MIB = 1 << 20
STATED = {
    label: int(figure.replace(",", "")) * (MIB if unit == " MiB" else 1)
    for label, figure, unit in re.findall(
        r"\| ([^|\n]+) \| ([\d,]+)( \w+)? \|$",
        (ROOT / "docs/limits.md").read_text(encoding="utf-8"),
        re.MULTILINE,
    )
}
SOURCES = {
    "a file, once unpacked": "lexicon.documents.MAX_CHARACTERS",
    "nesting of values": "lexicon.documents.MAX_NESTING",
    "values that aliases": "lexicon.documents.MAX_ALIASED_VALUES",
    "characters in an expression": "lexicon.notation.MAX_CHARACTERS",
    "words in an expression": "lexicon.notation.MAX_WORDS",
    "nesting of brackets": "lexicon.syntax.MAX_BRACKET_DEPTH",
    "variants of one entry": "lexicon.notation.MAX_VARIANTS",
    "problems listed": "lexicon.loading.MAX_PROBLEMS",
    "CPU time for one entry": "emit.limits.MAX_ENTRY_SECONDS",
    "CPU time for one file": "emit.limits.MAX_FILE_SECONDS",
    "memory, besides": "emit.limits.MAX_BYTES",
    "characters or items in a repetition": "emit.limits.MAX_REPETITION",
    "bits in a power": "emit.limits.MAX_NUMBER_BITS",
    "nesting in a definition": "parsing.tdl.MAX_NESTING",
    "word classes": "identification.frames.MAX_WORD_CLASSES",
    "a TDL file": "parsing.limits.MAX_FILE_BYTES",
    "nesting of includes": "parsing.limits.MAX_INCLUDE_DEPTH",
    "declared types": "parsing.limits.MAX_TYPES",
    "daughters of a rule": "parsing.engine.rules.MOST_DAUGHTERS",
    "characters": "parsing.limits.MAX_SENTENCE_CHARACTERS",
    "tokens": "parsing.limits.MAX_TOKENS",
    "steps in finding": "parsing.limits.MAX_STEMS",
    "items in chart mapping": "parsing.limits.MAX_LATTICE_ITEMS",
    "tokens, for": "corpus.index.MAX_TOKENS",
    "lines of one CoNLL": "corpus.conll.MAX_WORDS",
    "lines above the header": "corpus.tables.MAX_TITLE_LINES",
    "a workbook": "exchange.sheets.MAX_WORKBOOK_BYTES",
    "length": "corpus.patterns.syntax.MAX_LENGTH",
    "nesting": "corpus.patterns.syntax.MAX_DEPTH",
    "the count of a repeat": "corpus.patterns.nodes.MAX_SPAN",
    "words in a gap": "corpus.mining.options.MAX_GAP",
    "words in a candidate": "corpus.discovery.options.MAX_N",
    "size, once unpacked": "identification.storage.MAX_BYTES",
    "readings ranked": "analysis.analyser.MOST_RANKED",
    "words in a suspect": "corpus.mining.forms.LONGEST",
    "parameters changed": "identification.matcher.MAX_CHANGES",
    "suspects": "report.html.suspects.MOST_SUSPECTS",
    "lines that one quoted cell": "corpus.tables.MAX_CELL_LINES",
    "builds,": "emit.builds.KEPT",
}


def stated(start):
    return STATED[min((label for label in STATED if label.startswith(start)), key=len)]


@pytest.mark.parametrize("start", SOURCES)
def test_a_limit_is_as_stated(start):
    module, _, name = SOURCES[start].rpartition(".")
    assert stated(start) == getattr(import_module(f"phraseme.{module}"), name)


def test_the_defaults_for_a_sentence_are_as_stated():
    assert stated("CPU time (") == ParseOptions.timeout
    assert stated("memory (") == ParseOptions.megabytes * MIB
