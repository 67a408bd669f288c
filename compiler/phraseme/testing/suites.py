"""Test suites: sentences with a judgement on their grammar or on an expression in them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from phraseme.corpus.readers import read_corpus
from phraseme.corpus.tables import read_table
from phraseme.errors import PhrasemeError, Problem, did_you_mean, fault
from phraseme.files import format_suffix
from phraseme.lexicon.documents import clean
from phraseme.lexicon.fields import loosely
from phraseme.lexicon.model import Entry
from phraseme.testing.profiles import Profile, is_profile

if TYPE_CHECKING:
    from phraseme.project import Project

_TABLES = (".tsv", ".csv")
_JUDGEMENTS = {"yes": True, "y": True, "1": True, "no": False, "n": False, "0": False}
_COLUMNS = (("sentence", "input", "text"), ("found", "expected", "grammatical", "judgement"))
MAX_SUGGESTIONS = 20


class Judgement(NamedTuple):
    sentence: str
    expected: bool
    """Whether a reading holds one of `entries` or, if there are none, whether there is one."""
    entries: tuple[Entry, ...]
    file: Path
    line: int | None


def default_suites(project: Project) -> list[Path]:
    """The suites that the settings name, which are about the project's own lexicon only."""
    suites = project.path("suites")
    own = project.path("lexicon") or Path(project.root or ".", "lexicon")
    about_it = not project.grammar and project.lexicon.resolve() == own.resolve()
    return [suites] if suites and about_it else []


def read_suites(
    paths: Iterable[Path], entries: Sequence[Entry], encoding: str = "utf-8"
) -> list[Judgement]:
    """The judgements in some suites, or in folders of them. Raises with every fault."""
    reader = _Reader(entries, encoding)
    judgements: list[Judgement] = []
    for path in paths:
        files = list(_suite_files(path))
        if not files:
            reader.problems.append(Problem("the folder holds no .tsv, .csv or .txt suite", path))
        for file in files:
            try:
                judgements += reader.read(file)
            except PhrasemeError as error:
                reader.problems += error.problems
    if reader.problems:
        raise PhrasemeError(reader.problems)
    return judgements


def _suite_files(path: Path) -> Iterator[Path]:
    if not path.is_dir() or is_profile(path):
        yield path
        return
    for child in sorted(path.iterdir()):
        is_suite = child.is_dir() or format_suffix(child) in (*_TABLES, ".txt")
        if is_suite and not child.name.startswith("."):
            yield from _suite_files(child)


class _Reader:
    def __init__(self, entries: Sequence[Entry], encoding: str) -> None:
        self.encoding = encoding
        self.problems: list[Problem] = []
        self.named: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            self.named[entry.expression.casefold()].append(entry)
            self.named[entry.key].append(entry)

    def read(self, path: Path) -> list[Judgement]:
        faults = len(self.problems)
        if is_profile(path):
            items = Profile(path, self.encoding).items()
            found = [Judgement(item.input, item.wellformed, (), path, None) for item in items]
        elif format_suffix(path) in _TABLES:
            found = list(self._table(path))
        else:
            sentences = (
                each for each in read_corpus(path, self.encoding) if each.text[:1] not in "#;"
            )
            found = [
                Judgement(each.text, each.wellformed, (), path, each.line) for each in sentences
            ]
        if not found and len(self.problems) == faults:
            raise fault("the suite has no sentences, so it would test nothing", path)
        return found

    def _table(self, path: Path) -> Iterator[Judgement]:
        for line, cells in read_table(path, _COLUMNS, self.encoding):
            name, written = clean(cells.get("expression", "")), cells["found"]
            entries = self.named.get(name.casefold(), []) if name else []
            expected = _JUDGEMENTS.get(loosely(written))
            if name and not entries:
                near = len(self.problems) < MAX_SUGGESTIONS and did_you_mean(name, self.named)
                fix = near or "write it as its entry does, or add the entry"
                self.problems.append(Problem(f"the lexicon has no '{name}'", path, line, fix))
            elif expected is None:
                message = (
                    f"'{written}' is not a judgement" if written else "the row has no judgement"
                )
                self.problems.append(Problem(message, path, line, "write yes or no"))
            elif not cells["sentence"]:
                self.problems.append(Problem("the row has no sentence", path, line, "add one"))
            else:
                yield Judgement(cells["sentence"], expected, tuple(entries), path, line)
