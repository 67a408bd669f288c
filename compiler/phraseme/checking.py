"""Finding every fault in a project without parsing a sentence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from phraseme.errors import PhrasemeError, Problem, did_you_mean, fault
from phraseme.files import bundled_folder
from phraseme.lexicon.documents import no_garbage_collection
from phraseme.lexicon.loading import read_lexicon
from phraseme.lexicon.model import Entry, Lexicon
from phraseme.lexicon.overlaps import find_overlaps
from phraseme.project import TARGETS, Project
from phraseme.testing.suites import default_suites, read_suites


@dataclass(frozen=True)
class Checked:
    entries: int
    """How many entries could be read."""
    problems: tuple[Problem, ...]

    def to_json(self) -> dict[str, Any]:
        problems = [
            {
                "file": str(each.file) if each.file else None,
                "line": each.line,
                "message": each.message,
                "fix": each.fix,
            }
            for each in self.problems
        ]
        return {"entries": self.entries, "problems": problems}


def check_project(project: Project) -> Checked:
    """The faults of the classes, the entries, what they compile to, and the project's suites."""
    if not project.lexicon.exists():
        raise fault("there is no such lexicon file or folder", project.lexicon)
    problems: list[Problem] = []
    try:
        classes = project.load_classes()
        for each in classes.values():
            each.read_probing(problems)
    except PhrasemeError as error:
        return Checked(0, error.problems)
    lexicon, faults = read_lexicon(project.lexicon, classes, project.encoding)
    problems += faults
    if not lexicon.files:
        problems.append(Problem("the folder holds no .yaml file", project.lexicon))
    if not problems:
        problems += _suite_problems(project, lexicon)
    with no_garbage_collection():
        problems += find_overlaps(lexicon, classes)
    problems += _contradictions(lexicon)
    problems += _misspelt_targets(project, lexicon)
    problems += project.check(lexicon.entries)
    ordered = sorted(dict.fromkeys(problems), key=lambda at: (str(at.file or ""), at.line or 0))
    return Checked(len(lexicon), tuple(ordered))


def _suite_problems(project: Project, lexicon: Lexicon) -> Iterable[Problem]:
    try:
        read_suites(default_suites(project), lexicon.entries, project.encoding)
    except PhrasemeError as error:
        return error.problems
    return ()


def _contradictions(entries: Iterable[Entry]) -> Iterator[Problem]:
    for entry in entries:
        examples = {each.text for each in entry.examples} if entry.counterexamples else ()
        for text, line in entry.counterexamples:
            if text in examples:
                message = f"'{text}' is both an example and a counterexample"
                yield Problem(message, entry.file, line, "remove one of the two")


def _misspelt_targets(project: Project, entries: Iterable[Entry]) -> Iterator[Problem]:
    """A lexicon may name targets that are not here, so only a near miss is a fault."""
    shelves = (bundled_folder() / TARGETS, Path(project.root or ".", TARGETS))
    known = {folder.name for shelf in shelves for folder in shelf.glob("*/")}
    known.add(project.load_target().name)
    for entry in entries:
        for name in entry.targets.keys() - known if entry.targets else ():
            if fix := did_you_mean(name, known):
                yield entry.problem(f"there is no target '{name}'", fix, "targets")
