"""The report's variation matrix: a row for each entry, and a column for each of its probes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from phraseme.parsing.results import Status
from phraseme.report.html.parses import describe_parse
from phraseme.testing.profiles import Result

if TYPE_CHECKING:
    from phraseme.analysis import Analyser
    from phraseme.lexicon.model import Entry
    from phraseme.testing.verdicts import Verdict

_MOST_TREES = 500


def matrix_block(verdicts: Sequence[Verdict]) -> dict[str, Any] | None:
    """Entries that fail come first. Within them and within the rest, classes stay together."""
    by_entry: defaultdict[Entry, list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        if verdict.entry:
            by_entry[verdict.entry].append(verdict)
    probes: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for entry, own in by_entry.items():
        probes[entry.class_name].update((verdict.case.probe, 0) for verdict in own)
    for name, cls in {entry.class_name: entry.equivalence_class for entry in by_entry}.items():
        ordered = [*(each for each in cls.probes if each in probes[name]), *probes[name]]
        probes[name] = {probe: column for column, probe in enumerate(dict.fromkeys(ordered))}
    rows = [
        {
            "expression": entry.expression,
            "class": entry.class_name,
            "failing": not all(verdict.passed for verdict in own),
            "checks": [
                (probes[entry.class_name][at.case.probe], _mark(at), at.case.sentence, at.reason)
                for at in own
            ],
        }
        for entry, own in by_entry.items()
    ]
    rows.sort(key=lambda row: (not row["failing"], row["class"], str(row["expression"]).lower()))
    block = {
        "entries": rows,
        "columns": {name: list(columns) for name, columns in probes.items()},
        "failing": sum(bool(row["failing"]) for row in rows),
        "sentences": sum(map(len, by_entry.values())),
    }
    return block if rows else None


def probe_parses(verdicts: Sequence[Verdict], analyser: Analyser) -> list[dict[str, Any]]:
    """The readings that wrongly hold an expression, then one that rightly does for each entry."""
    found = [verdict for verdict in verdicts if verdict.found and verdict.entry]
    typical: dict[Entry | None, Verdict] = {}
    for verdict in found:
        typical.setdefault(verdict.entry, verdict)
    chosen = [*(verdict for verdict in found if not verdict.passed), *typical.values()]
    parses = []
    for sentence, entry in {at.case.sentence: at.entry for at in chosen[:_MOST_TREES]}.items():
        analysis = analyser.analyse(sentence)
        results = [
            Result(each.derivation, each.mrs, [held.expression for held in each.expressions])
            for each in analysis.results
            if entry and any(held.key == entry.key for held in each.expressions)
        ]
        if results:
            parses.append(describe_parse(sentence, analysis.readings, results[:1]))
    return parses


def _mark(verdict: Verdict) -> str:
    if verdict.found:
        return "allowed" if verdict.passed else "over"
    if verdict.passed:
        return "blocked"
    searched = verdict.status in (Status.PARSED, Status.NO_PARSE)
    return "under" if verdict.case.expected and searched else "unproven"
