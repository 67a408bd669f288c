"""What mining finds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from phraseme.corpus.index import Example, Index
from phraseme.corpus.mining.forms import Forms
from phraseme.corpus.ngrams import Ranges
from phraseme.parsing.results import Status


@dataclass(slots=True)
class Suspect:
    """Counts are of occurrences, not of sentences."""

    words: tuple[str, ...]
    count: int
    failed: int
    score: float
    examples: list[str]
    """A few of the shortest failed sentences that hold it."""
    _index: Index = field(repr=False, compare=False)
    _forms: Forms = field(repr=False, compare=False)
    _row: int = field(repr=False, compare=False)

    @property
    def ngram(self) -> str:
        return " ".join(self.words)

    @property
    def parsability(self) -> float:
        return (self.count - self.failed) / self.count

    def failing(self, limit: int | None = None) -> list[Example]:
        """The distinct failed sentences that hold it, shortest first."""
        return self._examples(self._forms.failing, limit)

    def parsing(self, limit: int | None = None) -> list[Example]:
        return self._examples(self._forms.parsing, limit)

    def as_json(self) -> dict[str, Any]:
        return {
            "ngram": self.ngram,
            "count": self.count,
            "failed": self.failed,
            "parsability": self.parsability,
            "score": self.score,
            "examples": self.examples,
        }

    def _examples(self, ranges: Ranges, limit: int | None) -> list[Example]:
        return self._index.examples(self._forms.word_places(ranges.of(self._row)), limit)


@dataclass
class Mining:
    method: str
    unit: str
    suspects: Sequence[Suspect]
    statuses: dict[Status, int]
    """How many sentences have each."""
    coverage: float
    """The share that parsed, of the sentences that were mined."""
    gaps: list[tuple[str, int]]
    """Unknown words, with the number of sentences that each is in."""
    gaps_inferred: bool
    """The input did not name them, so they are the words found only in sentences with a gap."""
    limits: list[str]
    """The sentences that hit a limit of time or memory."""
    symbols: Sequence[Suspect] = ()
    """What `likelihood` ranks low for holding punctuation or a number, scored by weight alone."""
    unparsed: int = 0
    """The items that an unfinished run of `coverage` has yet to reach."""
