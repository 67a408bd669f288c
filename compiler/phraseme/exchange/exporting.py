"""The lexicon for other systems: tables that import back unchanged, and spaCy's patterns."""

import csv
import io
import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from phraseme.errors import did_you_mean, fault
from phraseme.exchange.cells import to_cell
from phraseme.lexicon.documents import read_yaml
from phraseme.lexicon.editing import listed_entries
from phraseme.lexicon.entries import FIELDS
from phraseme.lexicon.fields import FORMAT, recognise
from phraseme.project import Project


def export_lexicon(project: Project, format: str) -> str:
    """The text of a `json`, `csv` or `tsv` table, or of `spacy` patterns as JSON Lines."""
    if format not in FORMATS:
        fix = did_you_mean(format, FORMATS) or f"use {', '.join(FORMATS)}"
        raise fault(f"there is no format '{format}'", fix=fix)
    return FORMATS[format](project)


def _as_written(project: Project) -> Iterator[dict[str, Any]]:
    """Each entry's own fields, without the defaults that loading fills in."""
    for file in project.load_lexicon().files:
        for entry in listed_entries(read_yaml(file, project.encoding)):
            yield {recognise(name, FIELDS) or name: value for name, value in entry.items() if value}


def _json(project: Project) -> str:
    rows = ",\n".join(json.dumps(each, ensure_ascii=False) for each in _as_written(project))
    return f'{{"format": {FORMAT}, "entries": [\n{rows}\n]}}\n'


def _sheet(project: Project, separator: str) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(FIELDS), delimiter=separator)
    writer.writeheader()
    for entry in _as_written(project):
        writer.writerow({name: to_cell(value) for name, value in entry.items()})
    return text.getvalue()


def _spacy(project: Project) -> str:
    from phraseme.identification.spacy_patterns import spacy_patterns

    patterns = spacy_patterns(project.load_lexicon())
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in patterns)


FORMATS: dict[str, Callable[[Project], str]] = {
    "json": _json,
    "csv": partial(_sheet, separator=","),
    "tsv": partial(_sheet, separator="\t"),
    "spacy": _spacy,
}
