"""What discovery finds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from phraseme.corpus.discovery.groups import Group
from phraseme.corpus.index import Array, Example, Index


@dataclass(slots=True)
class Candidate:
    words: tuple[str, ...]
    count: int
    scores: dict[str, float]
    phrase: str
    """The rigid phrase around it: with every neighbour that over 75% of its uses share."""
    details: dict[str, Any]
    """Whichever apply of `bracketing`, `valence`, `fixedness`, `proposal` and so on."""
    _index: Index = field(repr=False, compare=False)
    _group: Group = field(repr=False, compare=False)
    _row: int = field(repr=False, compare=False)

    @property
    def ngram(self) -> str:
        return " ".join(self.words)

    def uses(self, limit: int | None = None) -> list[Example]:
        """The distinct sentences that hold it, shortest first."""
        return self._index.examples(self.places(), limit)

    def places(self) -> Array:
        """A row for each use, with the place of each word in the corpus's index."""
        return self._group.word_places(self._group.uses.of(self._row))

    def as_json(self, concordance: int = 0) -> dict[str, Any]:
        result = {
            "ngram": self.ngram,
            "count": self.count,
            **self.scores,
            "phrase": self.phrase,
            **self.details,
        }
        if concordance:
            result["concordance"] = [
                {"sentence": use.text, "tokens": use.tokens, "positions": use.positions}
                for use in self.uses(concordance)
            ]
        return result


@dataclass
class Discovery:
    candidates: Sequence[Candidate]
    found: int
    """How many there were before `top` cut the list."""
    sentences: int
    tokens: int
    unit: str
    warnings: list[str]
