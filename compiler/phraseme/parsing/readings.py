"""Readings that rebuild their structure from their derivation when they are asked about it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from phraseme.errors import fault
from phraseme.parsing.grammar import Grammar
from phraseme.parsing.lexicon import Lexeme
from phraseme.parsing.mrs import PlainMrs, quoted
from phraseme.parsing.patterns import Patterns
from phraseme.parsing.replay import Rebuilding
from phraseme.parsing.results import Match, Reading, Tree
from phraseme.parsing.tokeniser import Word
from phraseme.parsing.tokens import Lattice

if TYPE_CHECKING:
    from delphin.mrs import MRS

Derivation = tuple[int, int, int, tuple[Any, ...]]
"""As `Forest.derivation` gives it."""


class Subtree(NamedTuple):
    derivation: Derivation
    tree: Tree
    udf: str
    leaves: tuple[bytes, ...]


class Sentence:
    """What the readings of one input share."""

    def __init__(
        self, grammar: Grammar, words: list[Word], lattice: Lattice, lexemes: list[Lexeme]
    ) -> None:
        self.grammar, self.words, self.lattice, self.lexemes = grammar, words, lattice, lexemes
        self._subtrees: dict[int, Subtree] = {}

    def tree(self, derivation: Derivation) -> Tree:
        return self.subtree(derivation).tree

    def subtree(self, derivation: Derivation) -> Subtree:
        if known := self._subtrees.get(id(derivation)):
            return known
        rule, start, end, daughters = derivation
        first, last = self.lattice.positions(start, end)
        if daughters:
            _, children, udfs, leaf_groups = zip(*map(self.subtree, daughters), strict=True)
            tree = Tree(self.grammar.core.rules[rule].name, first, last, children)
            inside, leaves = " ".join(udfs), sum(leaf_groups, ())
        else:
            name, tokens, structure, _ = self.lexemes[~rule]
            form = " ".join([word.form for word in self.words[first:last]])
            tree, leaves = Tree(name, first, last, form=form), (structure,)
            inside = f"({quoted(' '.join([token.word.form for token in tokens]))})"
        udf = f"({len(self._subtrees) + 1} {tree.name} 0 {start} {end} {inside})"
        known = self._subtrees[id(derivation)] = Subtree(derivation, tree, udf, leaves)
        return known


class RebuiltReading(Reading):
    def __init__(
        self, grammar: Grammar, root: str, idioms: Sequence[Match] | None = None, sign: bytes = b""
    ) -> None:
        """What the caller has at hand of `idioms` and `sign` need not be worked out again."""
        self._grammar, self.root, self._idioms, self._sign = grammar, root, idioms, sign

    @abstractmethod
    def _leaves(self) -> Sequence[bytes]:
        """The structure of each of the tree's leaves."""

    @cached_property
    def predicates(self) -> Sequence[str]:
        semantics = self._grammar.semantics
        with semantics.structures.lock:
            return list(map(semantics.predicate_name, semantics.predicates(self._open_semantics())))

    @property
    def sources(self) -> Sequence[Tree]:
        return self._rebuilt[1]

    @property
    def idioms(self) -> Sequence[Match]:
        if self._idioms is None and self._grammar.idiom_check:
            with self._grammar.structures.lock:
                self._idioms = self._grammar.idiom_check.licence(self._sign or self._rebuilt[0])
        return self._idioms or ()

    def matches(self, patterns: Patterns) -> Sequence[Match]:
        structures = self._grammar.structures
        with structures.lock:
            if (mrs := self._open_semantics()) < 0:
                return []
            found = patterns.alignments(structures.workspace.frozen(mrs))
        return [Match(each.rule, each.input) for each in found]

    def _open_semantics(self) -> int:
        workspace = self._grammar.structures.workspace
        return workspace.follow(
            workspace.open(self._sign or self._rebuilt[0]), self._grammar.semantics.path
        )

    @cached_property
    def _rebuilt(self) -> tuple[bytes, list[Tree]]:
        structures = self._grammar.structures
        with structures.lock:
            leaves = self._leaves()
            rebuilding = Rebuilding(self._grammar)
            sign = rebuilding.build(self.tree, leaves)
            if clash := rebuilding.clash:
                message = f"a derivation fails at {clash.path} of {clash.constraint}"
                raise fault(message, self._grammar.config.path)
            sources = rebuilding.sources()
            return structures.workspace.frozen(sign), sources


class ChartReading(RebuiltReading):
    def __init__(
        self,
        sentence: Sentence,
        derivation: Derivation,
        root: str,
        idioms: Sequence[Match] | None,
        sign: bytes,
    ) -> None:
        super().__init__(sentence.grammar, root, idioms, sign)
        self._sentence, self._derivation = sentence, derivation

    @property
    def tree(self) -> Tree:
        return self._sentence.tree(self._derivation)

    @property
    def derivation(self) -> str:
        return f"({self.root} {self._sentence.subtree(self._derivation).udf})"

    @cached_property
    def mrs(self) -> MRS:
        return self._plain_mrs.to_delphin()

    @property
    def simplemrs(self) -> str:
        return self._plain_mrs.to_simplemrs()

    @cached_property
    def _plain_mrs(self) -> PlainMrs:
        words, semantics = self._sentence.words, self._grammar.semantics
        offsets = [(words[each.start].begin, words[each.end - 1].end) for each in self.sources]
        with semantics.structures.lock:
            return semantics.read(self._open_semantics(), offsets)

    def _leaves(self) -> Sequence[bytes]:
        return self._sentence.subtree(self._derivation).leaves
