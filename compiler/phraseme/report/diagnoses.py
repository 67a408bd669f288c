"""Explanations for a terminal."""

from dataclasses import replace
from textwrap import indent

from phraseme.diagnosis.reasons import Explanation
from phraseme.parsing.results import Status
from phraseme.report.parses import verdict


def text_block(explanation: Explanation) -> str:
    analysis = explanation.analysis
    if analysis.status is Status.PARSED:
        found = ", ".join(f"'{each}'" for each in explanation.expressions) or "no expression"
        outcome = f"{verdict(replace(analysis, results=()))}, with {found}"
    else:
        outcome = analysis.status.replace("-", " ")
    lines = [analysis.input, f"  {outcome}"]
    subject = ""
    for reason in explanation.reasons:
        if reason.expression != subject:
            subject = reason.expression
            lines.append(f"  not '{subject}':")
        lines.append(indent(str(reason.problem), "    "))
    return "\n".join(lines)
