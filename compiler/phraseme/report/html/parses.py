"""The example sentences that the report takes from a profile, with their trees and MRSs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from delphin import derivation
from delphin.codecs import simplemrs
from delphin.exceptions import PyDelphinException

from phraseme.corpus.sentences import clean
from phraseme.testing.profiles import Profile, Result

_READINGS = 3
_EXAMPLES_OF_EXPRESSION = 3
_QUOTAS = {"starred": 100, "expression": 400, "other": 100}


class Samples:
    """One pass over a profile. `wanted` sentences get a tree, and so do a bounded number more."""

    def __init__(self, profile: Profile, wanted: Collection[str]) -> None:
        self.of_expression: defaultdict[str, list[str]] = defaultdict(list)
        self.of_unknown_word: dict[str, str] = {}
        parses: dict[str, dict[str, Any]] = {}
        taken: Counter[str] = Counter()
        for outcome, results in profile.analyses(tokens=False):
            text, starred = clean(outcome.item.input), not outcome.item.wellformed
            for word in outcome.gaps:
                self.of_unknown_word.setdefault(word.lower(), text)
            reason = "other"
            for expression in outcome.expressions:
                examples = self.of_expression[expression]
                if len(examples) < _EXAMPLES_OF_EXPRESSION and text not in examples:
                    examples.append(text)
                    reason = "expression"
            reason = "starred" if starred else reason
            if (
                results
                and text not in parses
                and (text in wanted or taken[reason] < _QUOTAS[reason])
            ):
                taken[reason] += 1
                parses[text] = describe_parse(text, outcome.readings, results) | {
                    "starred": starred,
                }
        self.parses = sorted(parses.values(), key=_dullness)


def describe_parse(text: str, readings: int, results: Sequence[Result]) -> dict[str, Any]:
    return {
        "input": text,
        "readings": readings,
        "results": [
            {"tree": _tree(each.derivation), "mrs": _mrs(each.mrs), "expressions": each.expressions}
            for each in _varied(results)
        ],
    }


def _dullness(parse: dict[str, Any]) -> tuple[bool, bool]:
    return not parse["starred"], not any(each["expressions"] for each in parse["results"])


def _varied(results: Sequence[Result]) -> list[Result]:
    """The best readings, favouring those that differ in their expressions."""
    seen: Counter[tuple[str, ...]] = Counter()

    def repeats(result: Result) -> int:
        seen[tuple(result.expressions)] += 1
        return seen[tuple(result.expressions)]

    return sorted(results, key=repeats)[:_READINGS]


def _tree(udf: str) -> list[Any] | None:
    def nested(node: Any) -> list[Any]:
        if isinstance(node.daughters[0], derivation.UDFTerminal):
            return [node.entity, " ".join(each.form for each in node.daughters)]
        return [node.entity, *map(nested, node.daughters)]

    try:
        return nested(derivation.from_string(udf))
    except (PyDelphinException, ValueError, IndexError):
        return None  # The profile holds none, or one in a format of its own.


def _mrs(text: str) -> dict[str, Any] | None:
    try:
        mrs = simplemrs.decode(text)
    except (PyDelphinException, StopIteration, ValueError):
        return None
    return {
        "top": mrs.top,
        "index": mrs.index,
        "rels": [[each.predicate, ("LBL", each.label), *each.args.items()] for each in mrs.rels],
        "hcons": mrs.hcons,
        "icons": mrs.icons,
        "properties": {
            variable: ", ".join(f"{name} {value}" for name, value in properties.items())
            for variable, properties in mrs.variables.items()
        },
    }
