"""What `suggest` is asked for, and what it finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from phraseme.lexicon.editing import format_entry
from phraseme.lexicon.fields import FORMAT


@dataclass(frozen=True)
class SuggestionOptions:
    top: int = 20_000
    """How many of the input's candidates to follow up."""
    min_gain: int = 2
    """The fewest sentences that an entry must make parse."""
    tokenised: bool = False
    timeout: float = 5.0
    min_score: float = 0.04


@dataclass(frozen=True)
class Suggestion:
    fields: Mapping[str, Any]
    """The entry, as a lexicon file would hold it."""
    score: float
    """From 0 to 1: how like an expression that a lexicon lacks it looks."""
    candidates: Sequence[str]
    """The n-grams of the input that led to it."""
    gained: Sequence[str]
    failing: int
    """How many sentences with the expression failed before."""
    controls: int
    """How many that parsed before were parsed again."""
    readings_added: int
    """To those controls."""

    @property
    def expression(self) -> str:
        return self.fields["expression"]

    def to_json(self) -> dict[str, Any]:
        return {
            **self.fields,
            "score": round(self.score, 3),
            "candidates": list(self.candidates),
            "gained": len(self.gained),
            "failing": self.failing,
            "controls": self.controls,
            "readings_added": self.readings_added,
            "sentences": list(self.gained),
        }

    def to_yaml(self) -> str:
        return (
            f"# Sentences gained: {len(self.gained)} of {self.failing}."
            f" Readings added to {self.controls} that parsed already: {self.readings_added}.\n"
        ) + format_entry(self.fields)


def as_lexicon(suggestions: Sequence[Suggestion]) -> str:
    """The text of a lexicon file."""
    entries = "".join(f"\n{indent(each.to_yaml(), '  ')}" for each in suggestions)
    return f"format: {FORMAT}\nentries:" + (entries or " []\n")


def by_candidate(suggestions: Sequence[Suggestion]) -> dict[str, str]:
    """For each n-gram, the YAML of the best entry that it led to."""
    return {ngram: each.to_yaml() for each in reversed(suggestions) for ngram in each.candidates}
