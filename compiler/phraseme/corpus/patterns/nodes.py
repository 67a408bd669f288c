"""The parts of a compiled pattern."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

MAX_SPAN = 62
"""The most tokens that a match covers, so that a bit for each fits in one number."""


@dataclass(frozen=True, eq=False)
class Condition:
    """Some layer of a word has one of these values, or none of them does."""

    layers: tuple[str, ...]
    values: tuple[str | re.Pattern[str], ...]
    negated: bool = False


@dataclass(frozen=True, eq=False)
class Reference:
    """A word's `head` is the labelled word, or it agrees with that word in a layer."""

    layer: str
    label: str
    negated: bool = False


@dataclass(frozen=True, eq=False)
class Node:
    children: tuple[Node, ...] = ()

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, eq=False)
class Word(Node):
    conditions: tuple[Condition, ...] = ()
    references: tuple[Reference, ...] = ()


@dataclass(frozen=True, eq=False)
class Repeat(Node):
    least: int = 0
    most: int = MAX_SPAN


@dataclass(frozen=True, eq=False)
class Labelled(Node):
    label: str = ""


@dataclass(frozen=True, eq=False)
class Again(Node):
    """The lemmas of a labelled part, once more."""

    label: str = ""


@dataclass(frozen=True, eq=False)
class Edge(Node):
    offset: int = 0
    """Where the sentence's edge is, from the next token."""


class Chain(Node):
    pass


class Choice(Node):
    pass


class Not(Node):
    pass


class Ignored(Node):
    pass


def is_plain_word(node: Node) -> bool:
    """Whether it matches one word, and by looking at that word alone."""
    if isinstance(node, Word):
        return not node.references
    return isinstance(node, Choice | Not) and all(map(is_plain_word, node.children))
