"""What an analyser answers: plain values that can cross between processes."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from phraseme.parsing.results import Status, Tree


class Occurrence(NamedTuple):
    """An entry of the lexicon in one reading."""

    key: str
    expression: str
    tokens: tuple[int, ...]
    """The positions of its own words in `Analysis.tokens`."""


@dataclass(frozen=True, slots=True)
class Result:
    tree: Tree
    derivation: str = ""
    mrs: str = ""
    expressions: tuple[Occurrence, ...] = ()
    dispreferred: tuple[str, ...] = ()
    """The anti-collocations in this reading."""
    score: float = 0.0

    def to_json(self) -> dict[str, Any]:
        return {
            "derivation": self.derivation,
            "mrs": self.mrs,
            "expressions": [each.expression for each in self.expressions],
            "tokens": [list(each.tokens) for each in self.expressions],
            "dispreferred": list(self.dispreferred),
        }


@dataclass(frozen=True, slots=True)
class Analysis:
    input: str
    status: Status
    tokens: tuple[str, ...] = ()
    readings: int = 0
    """The exact count, however few `results` were asked for."""
    results: tuple[Result, ...] = ()
    gaps: tuple[str, ...] = ()
    error: str = ""
    seconds: float = 0.0
    edges: int = 0
    found: frozenset[str] = frozenset()
    """The key of each entry that some reading holds, whether or not it is among `results`."""
    defects: tuple[tuple[str, str], ...] = ()
    """If asked for: the key of an entry, and a fault that `soundness` finds in its readings."""

    def to_json(self) -> dict[str, Any]:
        return {
            "input": self.input,
            "status": self.status.value,
            "readings": self.readings,
            "gaps": list(self.gaps),
            "results": [result.to_json() for result in self.results],
            **({"error": self.error} if self.error else {}),
        }
