"""An entry explained in the terminal."""

from __future__ import annotations

from textwrap import indent

from phraseme.explaining import Explanation
from phraseme.lexicon.model import Entry, Origin
from phraseme.report.columns import columns, printable
from phraseme.report.parses import draw_result
from phraseme.report.variation import count, heading, matrix

SHOWN_VARIANTS = 8


def describe(explanation: Explanation) -> str:
    entry, cls = explanation.entry, explanation.entry.equivalence_class
    trees = [printable(str(variant)) for variant in entry.variants[:SHOWN_VARIANTS]]
    if (hidden := len(entry.variants) - SHOWN_VARIANTS) > 0:
        trees.append(f"and {count(hidden, 'more variant')}")
    rows = [[name, value, _origin(entry, name)] for name, value in entry.parameters.items()]
    tdl = (f"; {section}\n{text}" for section, text in explanation.tdl.items())
    sections = {
        "Meaning": printable(entry.meaning),
        "Class": "\n".join([f"{cls.name}: {cls.description}", *trees]),
        "Parameters": columns(rows, left=3) if rows else "",
        "TDL": "\n\n".join(tdl),
        "Variation (* marks where the expression must not be found)": "\n".join(
            line.removeprefix("  ") for line in matrix(explanation.verdicts).split("\n")
        ),
    }
    if (analysis := explanation.analysis) and analysis.results:
        sections[f"Reading of '{printable(analysis.input)}'"] = draw_result(analysis.results[0])
    blocks = (f"{title}\n{indent(text, '  ')}" for title, text in sections.items() if text)
    return "\n\n".join([heading(entry), *blocks])


def _origin(entry: Entry, name: str) -> str:
    match entry.origins[name]:
        case Origin.ENTRY:
            return f"set by the entry, on line {entry.lines.get(f'parameters.{name}', entry.line)}"
        case Origin.COMPONENTS:
            return "from a tag in the components"
        case Origin.TYPE:
            return f"default for the type {entry.type}"
        case Origin.PARAMETER:
            return "follows from the other parameters"
        case Origin.SPELLING:
            return "as the expression is written"
    return f"default for the class {entry.class_name}"
