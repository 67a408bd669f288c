"""Adding entries from elsewhere to a lexicon, without touching those that it has."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from phraseme.errors import PhrasemeError, Problem, did_you_mean, fault
from phraseme.exchange import ecm
from phraseme.exchange.grammars import read_grammar
from phraseme.exchange.records import Record
from phraseme.exchange.sheets import read_json, read_rows, sheet_record
from phraseme.files import bundled_folder, format_suffix
from phraseme.lexicon.classes import Classes
from phraseme.lexicon.editing import append_entries
from phraseme.lexicon.entries import EntryReader
from phraseme.lexicon.inference import CLEAR_MARGIN, ClassInferrer
from phraseme.lexicon.loading import make_entry, read_lexicon
from phraseme.lexicon.model import Entry
from phraseme.lexicon.overlaps import find_overlaps
from phraseme.project import Project

_SHEETS = (".csv", ".tsv", ".xlsx")


@dataclass
class Imported:
    file: Path
    entries: list[Entry] = field(default_factory=list)
    duplicates: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    """What a grammar has that no entry can say."""


def import_entries(
    project: Project,
    source: Path,
    out: Path | None = None,
    patterns: Mapping[str, str] | None = None,
    encoding: str = "utf-8",
) -> Imported:
    """Append the new entries of a sheet, a file of records or a grammar's `config.tdl` to `out`.

    `patterns` gives the class for each PATTERN of the Equivalence Class Method. A fault in a sheet
    or record is an error, and then nothing is written.
    """
    classes = project.load_classes()
    own_lexicon = project.root is not None or project.lexicon != bundled_folder() / "lexicon"
    if not (out or own_lexicon):
        raise fault("there is no project here to import into", fix="name a file with --out")
    result = Imported(
        out or (project.lexicon / "imported.yaml" if project.lexicon.is_dir() else project.lexicon)
    )
    present = [project.lexicon] if own_lexicon and project.lexicon.exists() else []
    if result.file.exists() and not any(
        result.file.resolve().is_relative_to(each.resolve()) for each in present
    ):
        present.append(result.file)
    known = {
        entry.key: entry for entry in read_lexicon(present, classes, project.encoding)[0].entries
    }

    from_grammar = format_suffix(source) == ".tdl"
    if from_grammar:
        records = read_grammar(replace(project, host=source).load_target())
    else:
        records = _Tables(source, classes, patterns or {}, encoding).records()
    reader = EntryReader(classes)
    new: list[tuple[Record, Entry]] = []
    for record in records:
        fields = {name: value for name, value in record.fields.items() if value not in ("", {})}
        try:
            if record.refusal:
                raise fault(record.refusal, record.file, record.line)
            entry = make_entry(fields, reader, record.file, record.line)
        except PhrasemeError as error:
            result.skipped += error.problems[: 1 if from_grammar else None]
            continue
        if twin := known.get(entry.key):
            message = f"'{entry.expression}' is there already, at {twin.file}:{twin.line}"
            result.duplicates.append(Problem(message, record.file, record.line))
        else:
            known[entry.key] = entry
            new.append((record._replace(fields=fields), entry))
    if result.skipped and not from_grammar:
        raise PhrasemeError(result.skipped)

    places = {(record.file, record.line) for record, _ in new}
    overlaps = {(each.file, each.line): each for each in find_overlaps(known.values(), classes)}
    result.duplicates += [
        replace(each, fix=None) for place, each in overlaps.items() if place in places
    ]
    new = [(record, entry) for record, entry in new if (record.file, record.line) not in overlaps]
    if new:
        append_entries(result.file, [record.fields for record, _ in new], project.encoding)
    result.entries = [entry for _, entry in new]
    return result


class _Tables:
    def __init__(
        self, path: Path, classes: Classes, patterns: Mapping[str, str], encoding: str
    ) -> None:
        self._path, self._classes, self._encoding = path, classes, encoding
        self._patterns = {name: name for name in classes}
        for pattern, name in patterns.items():
            if name not in classes:
                raise fault(f"there is no class '{name}'", fix=did_you_mean(name, classes))
            self._patterns[pattern.lower()] = name
        self._infer = ClassInferrer(classes)
        self._parameters = {name for each in classes.values() for name in each.parameters}

    def records(self) -> Iterator[Record]:
        path = self._path
        if format_suffix(path) == ".json":
            yield from map(self._with_class, read_json(path, self._encoding))
            return
        is_sheet = format_suffix(path) in _SHEETS
        rows = list((read_rows if is_sheet else ecm.read_ecm_text)(path, self._encoding))
        if not rows and not is_sheet:
            raise fault(
                "there are no records here",
                path,
                fix="a sheet's name must end in .csv, .tsv or .xlsx",
            )
        for line, cells in rows:
            try:
                if is_sheet and not ecm.is_ecm(cells):
                    yield self._with_class(sheet_record(cells, self._parameters, path, line))
                else:
                    yield self._from_ecm(cells, line)
            except PhrasemeError as error:
                yield Record({}, path, line, error.problems[0].message)

    def _from_ecm(self, cells: Mapping[str, str], line: int) -> Record:
        record = ecm.ecm_record(cells, self._path, line)
        record.fields["class"] = self._patterns.get(cells.get("pattern", "").lower(), "")
        record = self._with_class(record)
        if not record.refusal:
            record.fields.update(ecm.ecm_settings(cells, self._classes[record.fields["class"]]))
        return record

    def _with_class(self, record: Record) -> Record:
        expression = record.fields.get("expression")
        if not expression or not isinstance(expression, str):
            return record._replace(refusal="there is no expression")
        if record.fields.get("class"):
            return record
        if len(expression.split()) < 2:  # such as a closing row of totals
            return record._replace(
                refusal=f"'{expression}' is one word: remove it, or give its class"
            )
        ranked = self._infer(expression)
        likely = [each.class_name for each in ranked if each.score > ranked[0].score - CLEAR_MARGIN]
        if len(likely) != 1:
            fits = f"could be {' or '.join(likely)}" if likely else "fits no class"
            return record._replace(refusal=f"'{expression}' {fits}: give its class")
        record.fields["class"] = likely[0]
        return record
