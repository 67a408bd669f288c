"""Faults in what a lexicon adds to a parse, which show whatever the grammar's predicates are."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from delphin.mrs import MRS

    from phraseme.analysis.results import Occurrence
    from phraseme.parsing import Grammar
    from phraseme.parsing.results import Reading

    Marked = tuple[Reading, Sequence[Occurrence], Sequence[str]]
    """A reading, its expressions and its anti-collocations."""

_UNNAMED = frozenset({"string", "*top*"})
"""What is given no predicate or constant has the name of the most general type."""
_SPECIFIC_SORTS = ("e", "x", "h")


class Defect(StrEnum):
    UNNAMED = "its MRS has a predication without a name"
    DISCONNECTED = "its MRS is not connected"
    VACUOUS = "its MRS has a quantifier that binds nothing"
    UNSCOPABLE = "its MRS cannot be scoped"
    STRAY = "a reading has a part of an expression without the rest"
    # These are faults only in a sentence that is made to show them.
    UNFILLED = "its MRS has an argument that nothing fills"
    UNLIKE = "its MRS gives one word different properties in two places"
    DUPLICATE = "two readings with the expression mean the same"


DEMANDS = {"filled": Defect.UNFILLED, "alike": Defect.UNLIKE, "distinct": Defect.DUPLICATE}
"""What a probe can ask of the MRS, and the defect that then fails it."""
ANY_ENTRY = ""
Finding = tuple[str, str]
"""The key of an entry, or `ANY_ENTRY`, and the value of a `Defect`."""


class Inspector:
    def __init__(self, grammar: Grammar, folder: Path | None) -> None:
        """`folder` holds the compiled lexicon, unless its parts are expected to stray."""
        self._grammar, self._folder = grammar, folder
        self._is_part: dict[str, bool] = {}

    def findings(self, readings: Sequence[Marked]) -> list[Finding]:
        holding = defaultdict(list)
        for reading, found, _ in readings:
            for key in {each.key for each in found}:
                holding[key].append(reading)
        defects = [(key, each) for key in sorted(holding) for each in _defects(holding[key])]
        plain = (reading for reading, found, flagged in readings if not (found or flagged))
        if self._folder and any(map(self._has_part, plain)):
            defects.append((ANY_ENTRY, Defect.STRAY))
        return [(key, defect.value) for key, defect in defects]

    def _has_part(self, reading: Reading) -> bool:
        """Whether it has a word from the lexicon that is meaningless, nameless or idiomatic."""
        from phraseme.parsing.idioms import is_idiomatic

        leaves = list(reading.tree.leaves())
        for leaf in (each for each in leaves if each.name not in self._is_part):
            self._is_part[leaf.name] = False
            if self._grammar.lexicon.entries[leaf.name].file.parent == self._folder:
                pairs = zip(reading.predicates, reading.sources, strict=True)
                own = [predicate for predicate, source in pairs if source == leaf]
                self._is_part[leaf.name] = not own or any(
                    is_idiomatic(each) or each in _UNNAMED for each in own
                )
        return any(self._is_part[leaf.name] for leaf in leaves)


def _defects(readings: list[Reading]) -> Iterator[Defect]:
    """A fault counts if every reading has it, since the host may be to blame for some."""
    if all(malformation(each.mrs) for each in readings):
        yield from filter(None, [malformation(readings[0].mrs)])
    if all(_has_unfilled(each.mrs) for each in readings):
        yield Defect.UNFILLED
    if all(_has_unlike(each.mrs) for each in readings):
        yield Defect.UNLIKE
    if len(readings) > 1 and len({each.simplemrs for each in readings}) < len(readings):
        yield Defect.DUPLICATE


def malformation(semantics: MRS) -> Defect | None:
    from delphin.mrs import is_connected, plausibly_scopes

    others = [each for each in semantics.rels if not each.is_quantifier()]
    if any(each.predicate in _UNNAMED or each.carg in _UNNAMED for each in semantics.rels):
        return Defect.UNNAMED
    if not is_connected(semantics):
        return Defect.DISCONNECTED
    if {each.iv for each in semantics.rels} != {each.iv for each in others}:
        return Defect.VACUOUS
    placed = {each.lo for each in semantics.hcons}
    placed.update(value for each in semantics.rels for value in each.args.values())
    if not plausibly_scopes(semantics) or any(each.label not in placed for each in others):
        return Defect.UNSCOPABLE
    return None


def _has_unfilled(semantics: MRS) -> bool:
    introduced = {each.iv for each in semantics.rels}
    return any(
        not name.startswith(_SPECIFIC_SORTS) or not (name in introduced or name.startswith("h"))
        for name in semantics.variables
    )


def _has_unlike(semantics: MRS) -> bool:
    seen: dict[tuple[str, str | None], dict[str, str]] = {}
    return any(
        seen.setdefault((each.predicate, each.carg), properties) != properties
        for each in semantics.rels
        if each.iv and not each.is_quantifier()
        for properties in [semantics.variables[each.iv]]
    )
