"""Parsing a corpus into a profile."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from phraseme.analysis import Analyser, Analysis, Recipe
from phraseme.errors import fault
from phraseme.executors import ordered_map
from phraseme.executors.shipping import Bundle
from phraseme.parsing.results import ParseOptions, Status
from phraseme.project import Project
from phraseme.testing.profiles import Profile
from phraseme.testing.profiles.rows import Rows, analysis_rows, item_rows
from phraseme.testing.profiles.writer import writing_profile
from phraseme.testing.summary import CoverageSummary, summarise

DEFAULT_OPTIONS = ParseOptions(max_results=50)

Job = tuple[int, str]


class Watcher:
    """Hears how a run is going. This one says nothing."""

    def started(self, done: int, total: int, discarded: str) -> None:
        """`done` items were already there. `discarded` is why an earlier run was not taken up."""

    def advanced(self) -> None:
        """One more item has been parsed."""


def run_coverage(
    project: Project,
    corpus: str | Path,
    out: str | Path,
    *,
    options: ParseOptions = DEFAULT_OPTIONS,
    min_words: int = 0,
    max_words: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    restart: bool = False,
    watcher: Watcher | None = None,
) -> CoverageSummary:
    """Parse a text file, CoNLL-U file, skeleton or profile into the profile `out`.

    What `out` already holds is kept if it came from the same items, grammar and options, and is
    replaced otherwise.
    """
    out, watcher = Path(out), watcher or Watcher()
    lengths = range(min_words, sys.maxsize if max_words is None else max_words + 1)
    with writing_profile(out) as writer:
        recipe = project.recipe(options)
        # In this order, an edit made while the grammar compiles reaches both or neither.
        fingerprint, analyser = recipe.fingerprint, recipe.open()
        discarded = writer.begin(
            _some_items(Path(corpus), project.encoding, lengths),
            fingerprint=fingerprint,
            first=options.first,
            application=f"Phraseme ({project.processor})",
            grammar=str(project.grammar or project.target.name),
            entries=_entry_digests(analyser),
            restart=restart,
        )
        done, total = writer.manifest.done, writer.manifest.items
        watcher.started(done, total, discarded)
        if done < total:
            parsed = ordered_map(
                _ItemParser(analyser, fingerprint),
                _jobs(out, done),
                on_death=_failure,
                jobs=jobs or project.jobs,
                scheduler=scheduler,
            )
            with closing(parsed):
                for rows in parsed:
                    writer.add(rows)
                    watcher.advanced()
    return summarise(Profile(out))


class _ItemParser:
    """Forked workers share this as it is. Pickled for a cluster, it takes the grammar along."""

    def __init__(self, analyser: Analyser, fingerprint: str) -> None:
        self._analyser, self._fingerprint = analyser, fingerprint
        self._entries = analyser.entries

    def __call__(self, job: Job) -> Rows:
        analysis = self._analyser.analyse(job[1])
        expressions = sorted({self._entries[key].expression for key in analysis.found})
        return analysis_rows(job[0], analysis, expressions, self._analyser.recipe.options.first)

    def __reduce__(self) -> tuple[Any, ...]:
        analyser = self._analyser
        return _unpack_parser, (Bundle(analyser.files), analyser.recipe, self._fingerprint)


def _unpack_parser(bundle: Bundle, recipe: Recipe, fingerprint: str) -> _ItemParser:
    index = recipe.index and bundle.locate(recipe.index)
    recipe = replace(recipe, config=bundle.locate(recipe.config), index=index)
    if recipe.fingerprint != fingerprint:
        raise fault(
            "a worker's copy of the grammar would not give the same results as this one",
            fix="install this version of Phraseme on every worker, and run the command again",
        )
    return _ItemParser(recipe.open(), fingerprint)


def _failure(job: Job, cause: str) -> Rows:
    return analysis_rows(job[0], Analysis(job[1], Status.ERROR, error=cause))


def _jobs(profile: Path, done: int) -> Iterator[Job]:
    rows = islice(Profile(profile).item_rows(["i-input"]), done, None)
    return ((number, text) for number, text in rows)


def _some_items(corpus: Path, encoding: str, lengths: range) -> Iterator[str]:
    rows = item_rows(corpus, encoding, lengths)
    if (first := next(rows, None)) is None:
        filtered = lengths != range(sys.maxsize)
        raise fault(f"the corpus has no sentences{' of that length' if filtered else ''}", corpus)
    yield first
    yield from rows


def _entry_digests(analyser: Analyser) -> dict[str, str]:
    digests: defaultdict[str, str] = defaultdict(str)
    for _, entry in sorted(analyser.entries.items()):
        digests[entry.expression] += entry.digest
    return digests
