"""What `add` cannot infer: a question at a terminal, and elsewhere a note of what was taken."""

from __future__ import annotations

import sys
from collections.abc import Sequence

import typer

from phraseme.lexicon.classes import Classes, EquivalenceClass
from phraseme.lexicon.inference import Inference
from phraseme.lexicon.loading import make_entry
from phraseme.report.columns import columns
from phraseme.testing.probes import probe_cases


def choose_class(likely: Sequence[Inference], classes: Classes, asking: bool) -> str:
    choices = {
        each.class_name: f"like {', '.join(classes[each.class_name].examples[:2]) or 'no other'}"
        for each in likely
    }
    return _choose("class", choices, asking)


def choose_type(expression: str, cls: EquivalenceClass, asking: bool) -> str:
    """Only the speaker knows how far an idiom bends, so show what each type would add."""
    allowed: dict[str, list[str]] = {}
    for type in cls.usual_types:
        entry = make_entry(
            {"expression": expression, "class": cls.name, "type": type}, {cls.name: cls}
        )
        allowed[type] = [case.sentence for case in probe_cases(entry) if case.expected]
    common = set.intersection(*map(set, allowed.values()))
    choices = {
        type: " ".join([each for each in sentences if each not in common][:2]) or "none of these"
        for type, sentences in allowed.items()
    }
    return _choose("type", choices, asking)


def _choose(what: str, choices: dict[str, str], asking: bool) -> str:
    first, *others = names = list(choices)
    if others and not asking:
        print(
            f"Taking the {what} {first}; --{what} {' or '.join(others)} would fit too.",
            file=sys.stderr,
        )
    if not (others and asking):
        return first
    rows = [[f"  {number}.", *choice] for number, choice in enumerate(choices.items(), 1)]
    print(columns(rows, left=3), file=sys.stderr)
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    while True:
        answer = typer.prompt(f"Which {what}?", default="1", err=True).strip()
        if (chosen := numbered.get(answer, answer)) in choices:
            return chosen
