"""Test results in the terminal: variation matrices and a summary."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from phraseme.report.columns import columns, printable

if TYPE_CHECKING:
    from phraseme.lexicon.model import Entry
    from phraseme.testing.probes import Case
    from phraseme.testing.verdicts import TestRun, Verdict

FULL_MATRICES = 5
"""With more failing entries than this, only the rows that fail are shown."""
_REDRAW_SECONDS = 0.1


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def heading(entry: Entry) -> str:
    place = f"{entry.file}:{entry.line}"
    return printable(f"{place}: {entry.expression} ({entry.type} {entry.class_name})")


def starred(case: Case) -> str:
    return f"{' ' if case.expected else '*'}{case.sentence}"


def predicted(cases: Sequence[Case]) -> str:
    """The variants that an entry will allow and forbid, before anything is parsed."""
    blocks = []
    for title, expected in (("Allows", True), ("Forbids", False)):
        rows = [[f"  {at.probe}", at.sentence] for at in cases if at.expected is expected]
        blocks += [f"{title}:\n{columns(rows, left=2)}"] if rows else []
    return "\n".join(blocks)


def matrix(verdicts: Iterable[Verdict]) -> str:
    """A row for each sentence. A star marks those in which the expression must not be found."""
    rows = [
        [f"  {'ok' if at.passed else 'FAIL'}", at.case.probe, starred(at.case), at.reason]
        for at in verdicts
    ]
    return columns(rows, left=4)


def print_run(run: TestRun, everything: bool = False) -> None:
    """The variation matrix of each entry that fails, each failing line of a suite, and a count."""
    from phraseme.testing.verdicts import SUITE

    failures = run.failures
    failing = {at.entry for at in failures if at.case.probe != SUITE}
    own = (
        at for at in run.verdicts if at.case.probe != SUITE and (everything or at.entry in failing)
    )
    for entry, verdicts in groupby(own, key=lambda at: at.entry) if everything or failing else ():
        whole = everything or len(failing) <= FULL_MATRICES
        if entry:
            print(heading(entry), matrix(at for at in verdicts if whole or at.reason), "", sep="\n")
    for at in failures:
        if at.case.probe == SUITE:
            place = f"{at.file}:{at.line}" if at.line else at.file
            about = f" ({at.entry.expression})" if at.entry else ""
            print(printable(f"{place}: {starred(at.case).strip()}{about}: {at.reason}"))
    if run.verdicts or not run.comparisons:
        outcome = f"{len(failures):,} failed" if failures else "all passed"
        entries = f" of {count(run.entries, 'entry', 'entries')}" if run.entries else ""
        print(f"{count(len(run.verdicts), 'test')}{entries}: {outcome}.")
    if len(failing) > FULL_MATRICES and not everything:
        print("'phraseme explain EXPRESSION' shows an entry's whole matrix.")
    for gold, comparison in run.comparisons:
        from phraseme.report.comparison import print_comparison

        print(f"{gold}:")
        print_comparison(comparison)


class Counter:
    """A line of progress on standard error, if that is a terminal."""

    def __init__(self) -> None:
        self._drawn = time.monotonic()

    def __call__(self, done: int, total: int) -> None:
        if sys.stderr.isatty() and (
            done == total or time.monotonic() > self._drawn + _REDRAW_SECONDS
        ):
            self._drawn = time.monotonic()
            line = "" if done == total else f"parsed {done:,} of {total:,}"
            print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
