"""Drafting an entry and adding it to the lexicon."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from phraseme.errors import PhrasemeError, fault
from phraseme.files import bundled_folder
from phraseme.lexicon.documents import clean
from phraseme.lexicon.editing import append_entries
from phraseme.lexicon.inference import CLEAR_MARGIN, Inference, infer_classes
from phraseme.lexicon.loading import duplicate, make_entry, read_lexicon
from phraseme.lexicon.model import Entry, Lexicon
from phraseme.lexicon.notation import expand
from phraseme.lexicon.overlaps import find_overlaps
from phraseme.lexicon.syntax import NotationError
from phraseme.project import Project
from phraseme.testing.probes import Case, probe_cases

_UNSAVED = Path("<new>")


@dataclass(frozen=True)
class Draft:
    fields: Mapping[str, Any]
    entry: Entry
    cases: list[Case]
    """The variants that it will allow and forbid."""


class Drafter:
    """Drafts entries that fit a project's classes, its target and the entries it has."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.classes = project.load_classes()
        paths = [project.lexicon] if project.lexicon.exists() else []
        self.lexicon: Lexicon = read_lexicon(paths, self.classes, project.encoding)[0]

    def likely_classes(self, expression: str) -> list[Inference]:
        """The best class for an expression, and any that are too close to it to rule out."""
        try:
            expand(clean(expression))
        except NotationError as error:
            raise fault(error.message, fix=error.fix) from None
        ranked = infer_classes(expression, self.classes)
        if not ranked:
            raise fault(f"'{expression}' fits no class", fix="name one with --class to see why")
        return [each for each in ranked if each.score > ranked[0].score - CLEAR_MARGIN]

    def draft(self, fields: Mapping[str, Any]) -> Draft:
        """Check an entry's fields, filling in what can be inferred."""
        fields = {name: value for name, value in fields.items() if value}
        if "class" not in fields:
            fields["class"] = self.likely_classes(fields.get("expression", ""))[0].class_name
        for each in infer_classes(fields.get("expression", ""), self.classes):
            if each.class_name == fields["class"] and each.parameters:
                fields["parameters"] = {**each.parameters, **fields.get("parameters", {})}
        try:
            entry = make_entry(fields, self.classes, _UNSAVED)
            self._check_against_others(entry)
            self.project.tdl(entry)
        except PhrasemeError as error:
            raise PhrasemeError(
                replace(each, file=None, line=None) if each.file == _UNSAVED else each
                for each in error.problems
            ) from None
        settled = {
            "expression": entry.expression,
            "type": str(entry.type),
            "class": entry.class_name,
        }
        return Draft(fields | settled, entry, probe_cases(entry))

    def choose_file(self, entry: Entry) -> Path:
        """The file that holds the most entries like this one."""
        folder = self.project.lexicon
        if self.project.root is None and folder == bundled_folder() / "lexicon":
            raise fault(
                "there is no project here to add to",
                fix="start one with 'phraseme init', or name a file with --lexicon",
            )
        if not folder.is_dir() and (folder.exists() or folder.suffix):
            return folder
        classmates = [each for each in self.lexicon if each.class_name == entry.class_name]
        for kin in ([each for each in classmates if each.type == entry.type], classmates):
            if kin:
                return Counter(each.file for each in kin).most_common(1)[0][0]
        files = self.lexicon.files
        return files[0] if len(files) == 1 else folder / f"{entry.class_name}.yaml"

    def save(self, draft: Draft, file: Path | None = None) -> Entry:
        """Append the draft to a file, and return the entry as it now stands there."""
        file = file or self.choose_file(draft.entry)
        line = append_entries(file, [draft.fields], self.project.encoding)
        entry = replace(draft.entry, file=file, line=line, lines={})
        self.lexicon.entries.append(entry)
        return entry

    def _check_against_others(self, entry: Entry) -> None:
        for other in self.lexicon:
            if other.key == entry.key:
                raise PhrasemeError([duplicate(entry, other)])
        before = set(find_overlaps(self.lexicon, self.classes))
        after = find_overlaps([*self.lexicon, entry], self.classes)
        if problems := [each for each in after if each not in before]:
            raise PhrasemeError(problems)


def add_entry(project: Project, expression: str, fields: Mapping[str, Any] | None = None) -> Entry:
    """Add an expression to the project's lexicon, working out what `fields` does not say."""
    drafter = Drafter(project)
    return drafter.save(drafter.draft({"expression": expression, **(fields or {})}))
