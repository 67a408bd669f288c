"""What a parse says about a test sentence."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from phraseme.analysis.soundness import ANY_ENTRY, DEMANDS
from phraseme.parsing.results import Status

if TYPE_CHECKING:
    from phraseme.analysis import Analysis
    from phraseme.lexicon.model import Entry
    from phraseme.testing.comparison import Comparison
    from phraseme.testing.probes import Case

SUITE = "suite"


class Outcome(NamedTuple):
    """All that tests need of an analysis."""

    status: str
    found: tuple[str, ...] = ()
    """The key of each entry that some reading holds."""
    flagged: tuple[str, ...] = ()
    detail: str = ""
    """The unknown words, the limit or the error."""
    defects: tuple[tuple[str, str], ...] = ()
    """The key of an entry, and a fault in its readings."""

    @classmethod
    def of(cls, analysis: Analysis) -> Outcome:
        flagged = {each for result in analysis.results for each in result.dispreferred}
        detail = ", ".join(analysis.gaps) or analysis.error
        status, found = str(analysis.status), (*sorted(analysis.found),)
        return cls(status, found, (*sorted(flagged),), detail, analysis.defects)

    @property
    def complete(self) -> bool:
        """Whether every word was known and the whole search was done."""
        return self.status in (Status.PARSED, Status.NO_PARSE) and not self.detail

    def describe(self) -> str:
        name = self.status.replace("-", " ")
        return f"{name}: {self.detail}" if self.detail else name


class Verdict(NamedTuple):
    case: Case
    entry: Entry | None
    """None where a suite asks only whether the sentence parses."""
    status: str
    found: bool
    reason: str
    """Why it failed; empty if it passed."""
    file: Path
    line: int | None

    @property
    def passed(self) -> bool:
        return not self.reason

    def to_json(self) -> dict[str, Any]:
        entry, case = self.entry, self.case
        return {
            "expression": entry and entry.expression,
            "key": entry and entry.key,
            "class": entry and entry.class_name,
            "probe": case.probe,
            "sentence": case.sentence,
            "expected": case.expected,
            "found": self.found,
            "status": self.status,
            "passed": self.passed,
            "reason": self.reason,
            "control": case.control,
            "file": str(self.file),
            "line": self.line,
        }


@dataclass
class TestRun:
    __test__ = False  # pytest would take it for a test by its name

    verdicts: list[Verdict] = field(default_factory=list)
    entries: int = 0
    parsed: int = 0
    """How many sentences were parsed in this run, and not remembered from the last."""
    seconds: float = 0.0
    comparisons: list[tuple[Path, Comparison]] = field(default_factory=list)
    """Each gold profile, and how today's parses differ from it."""

    @property
    def failures(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.reason]

    @property
    def passed(self) -> bool:
        return not self.failures and all(each.passed for _, each in self.comparisons)

    def to_json(self) -> Iterator[dict[str, Any]]:
        """An object for each verdict, and for each difference from a gold profile."""
        yield from map(Verdict.to_json, self.verdicts)
        for gold, comparison in self.comparisons:
            for change in comparison.changes:
                yield {"probe": "gold", "file": str(gold), "passed": False, **change.to_json()}


def judge(
    case: Case, keys: Collection[str], outcome: Outcome, control: Outcome | None
) -> tuple[bool, str]:
    """Whether the expression was found, and why the case fails if it does.

    Without `keys`, the question is whether the sentence parses at all.
    """
    parsed = outcome.status == Status.PARSED
    found = any(key in keys for key in outcome.found) if keys else parsed
    if found and not case.expected:
        return True, "a reading has the expression" if keys else "it parses"
    if keys and outcome.defects and (defect := _defect(case, keys, outcome)):
        return found, defect
    if found:
        return True, ""
    if case.expected:
        return False, "no reading has the expression" if parsed else outcome.describe()
    if not outcome.complete:
        return False, f"not a rejection: {outcome.describe()}"
    if case.flagged and case.flagged not in outcome.flagged:
        return False, "no reading is flagged as dispreferred" if parsed else outcome.describe()
    # A sentence that parses in another sense is its own control.
    if not parsed and control and control.status != Status.PARSED:
        return False, f"not a rejection: its control '{case.control}' fails ({control.describe()})"
    return False, ""


def _defect(case: Case, keys: Collection[str], outcome: Outcome) -> str:
    excused = [defect for demand, defect in DEMANDS.items() if demand not in case.demands]
    own = (defect for key, defect in outcome.defects if key in keys or key == ANY_ENTRY)
    return next((defect for defect in own if defect not in excused), "")
