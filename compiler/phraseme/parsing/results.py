"""What a parser is asked for, and what it answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from delphin.mrs import MRS

    from phraseme.parsing.patterns import Patterns


@dataclass(frozen=True)
class ParseOptions:
    roots: tuple[str, ...] = ()
    """Root instances to use in place of the grammar's `parsing-roots`."""
    first: bool = False
    max_results: int | None = None
    tokenised: bool = False
    idiom_check: bool = True
    timeout: float = 20.0
    """CPU seconds for one sentence."""
    megabytes: int = 1024
    packing: bool = True

    def with_limits(self, timeout: float | None, megabytes: int | None) -> ParseOptions:
        """A copy with those of the limits that are given."""
        timeout = self.timeout if timeout is None else timeout
        return replace(self, timeout=timeout, megabytes=megabytes or self.megabytes)


class Status(StrEnum):
    PARSED = "parsed"
    NO_PARSE = "no-parse"
    LEXICAL_GAP = "lexical-gap"
    LIMIT = "limit"
    ERROR = "error"


class Tree(NamedTuple):
    """A derivation over positions in `Parse.tokens`. Leaves are lexical entries."""

    name: str
    start: int
    end: int
    children: tuple[Tree, ...] = ()
    form: str = ""
    """A leaf's words, as they stand in the input."""

    def leaves(self) -> Iterator[Tree]:
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()


class Match(NamedTuple):
    """An idiom rule or other pattern, and the indices in `mrs.rels` of what it matched."""

    rule: str
    predications: tuple[int, ...]


class Reading(ABC):
    """One analysis. Each view of it is worked out on first use, in the same process."""

    root: str

    @property
    @abstractmethod
    def tree(self) -> Tree:
        """The derivation."""

    @property
    @abstractmethod
    def derivation(self) -> str:
        """The derivation in UDF."""

    @property
    @abstractmethod
    def mrs(self) -> MRS:
        """The semantics, after the VPM."""

    @property
    @abstractmethod
    def simplemrs(self) -> str:
        """The semantics as SimpleMRS text."""

    @property
    @abstractmethod
    def predicates(self) -> Sequence[str]:
        """The predicate of each of `mrs.rels`, without the cost of building the MRS."""

    @property
    @abstractmethod
    def sources(self) -> Sequence[Tree]:
        """For each of `mrs.rels`, the lexical entry or rule application that introduced it."""

    @property
    @abstractmethod
    def idioms(self) -> Sequence[Match]:
        """The applications of idiom rules that license this reading."""

    @abstractmethod
    def matches(self, patterns: Patterns) -> Sequence[Match]:
        """Every match of patterns from `Grammar.read_patterns`."""


@dataclass
class Parse:
    input: str
    status: Status
    tokens: Sequence[str] = ()
    readings: int = 0
    """The exact count, however few `results` were asked for; 0 unless the status is `parsed`."""
    results: Sequence[Reading] = ()
    gaps: Sequence[str] = ()
    error: str = ""
    """Which limit was hit, or what went wrong."""
    seconds: float = 0.0
    edges: int = 0
