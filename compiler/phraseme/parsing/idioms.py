"""The idiom check: each idiomatic predication must be used up by an idiom rule."""

from collections.abc import Sequence
from functools import cache

from phraseme.parsing.patterns import Alignment, Patterns
from phraseme.parsing.results import Match
from phraseme.parsing.semantics import Semantics

_IDIOMATIC_ENDINGS = ("_i", "-i")


class IdiomCheck:
    def __init__(self, rules: Patterns, non_idiom_root: bytes, semantics: Semantics) -> None:
        self.rules = rules
        self._root, self._semantics = non_idiom_root, semantics

    def licence(self, sign: bytes) -> Sequence[Match] | None:
        """The rule applications that license a reading, or None if it fails the check."""
        semantics, workspace = self._semantics, self._semantics.structures.workspace
        if workspace.unifiable(sign, self._root):
            return ()
        mrs = workspace.follow(workspace.open(sign), semantics.path)
        names = map(semantics.predicate_name, semantics.predicates(mrs))
        idiomatic = frozenset(number for number, name in enumerate(names) if is_idiomatic(name))
        alignments = self.rules.alignments(workspace.frozen(mrs)) if mrs >= 0 else []
        if not idiomatic.issubset(number for each in alignments for number in each.input):
            return None  # the usual case, in which no search is needed
        return _rewrite(alignments, idiomatic)


def is_idiomatic(predicate: str) -> bool:
    return predicate.endswith(_IDIOMATIC_ENDINGS)


def _rewrite(alignments: list[Alignment], idiomatic: frozenset[int]) -> Sequence[Match] | None:
    """Apply each rule in turn for as long as it can, trying its alignments in every order."""

    @cache
    def search(start: int, used: frozenset[int]) -> tuple[Match, ...] | None:
        possible = [
            (number, each)
            for number, each in enumerate(alignments[start:], start)
            if each.input and used.isdisjoint(each.input + each.context)
        ]
        if not idiomatic <= used.union(*(each.input for _, each in possible)):
            return None
        if not possible:
            return ()
        start, first = possible[0]
        now = [(number, each) for number, each in possible if each.rule == first.rule]
        for _, each in now:
            rest = search(start, used.union(each.input))
            if rest is not None:
                return (Match(each.rule, each.input + each.context), *rest)
        return search(now[-1][0] + 1, used) if first.optional else None

    return search(0, frozenset())
