"""All that can be said of one entry: its parameters, its TDL, how it varies and how it parses."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from phraseme.analysis import Analysis
from phraseme.lexicon.model import Entry
from phraseme.lexicon.search import find_entries
from phraseme.project import Project
from phraseme.testing.probes import EXAMPLE
from phraseme.testing.runner import Tester
from phraseme.testing.verdicts import Verdict


@dataclass(frozen=True)
class Explanation:
    entry: Entry
    tdl: dict[str, str]
    """What the entry adds to each section of the compiled grammar."""
    verdicts: list[Verdict]
    analysis: Analysis | None
    """A sentence that has the expression, with the best reading that holds it."""

    def to_json(self) -> dict[str, Any]:
        entry = self.entry
        return {
            "expression": entry.expression,
            "key": entry.key,
            "class": entry.class_name,
            "type": str(entry.type),
            "meaning": entry.meaning,
            "file": str(entry.file),
            "line": entry.line,
            "variants": list(map(str, entry.variants)),
            "parameters": {
                name: {"value": value, "origin": str(entry.origins[name])}
                for name, value in entry.parameters.items()
            },
            "tdl": self.tdl,
            "tests": [verdict.to_json() for verdict in self.verdicts],
            "parse": self.analysis and self.analysis.to_json(),
        }


def explain_entry(project: Project, name: str) -> list[Explanation]:
    """An explanation of each entry with this expression, variant, key or `id`."""
    entries = project.load_lexicon().entries
    found = find_entries(entries, name)
    tester, compiler = Tester(project, entries), project.compiler()
    explanations = []
    for entry in found:
        verdicts = tester.verdicts([entry])
        tdl = compiler.tdl(entry)
        explanations.append(Explanation(entry, tdl, verdicts, _sample(tester, entry, verdicts)))
    return explanations


def _sample(tester: Tester, entry: Entry, verdicts: list[Verdict]) -> Analysis | None:
    holding = [verdict.case for verdict in verdicts if verdict.found and verdict.passed]
    if not holding:
        return None
    case = next((each for each in holding if each.probe == EXAMPLE), holding[0])
    analysis = tester.analyser.analyse(case.sentence)
    results = [at for at in analysis.results if any(it.key == entry.key for it in at.expressions)]
    return replace(analysis, results=tuple(results[:1]))
