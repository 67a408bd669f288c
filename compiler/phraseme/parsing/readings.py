"""A reading of the built-in parser, which rebuilds its structure from its derivation on demand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from phraseme.parsing.grammar import Grammar
from phraseme.parsing.lexicon import Lexeme
from phraseme.parsing.mrs import PlainMrs, quoted
from phraseme.parsing.patterns import Patterns
from phraseme.parsing.results import Match, Reading, Tree
from phraseme.parsing.tokens import Lattice, Word

if TYPE_CHECKING:
    from delphin.mrs import MRS

Derivation = tuple[int, int, int, list[Any]]
"""As `Forest.derivation` gives it."""


class Sentence(NamedTuple):
    """What the readings of one input share."""

    grammar: Grammar
    words: list[Word]
    lattice: Lattice
    lexemes: list[Lexeme]

    def tree(self, derivation: Derivation, trees: dict[int, Tree]) -> Tree:
        """The derivation's tree, which is also entered in `trees` for each of its nodes."""
        rule, start, end, daughters = derivation
        first, last = self.lattice.positions(start, end)
        if daughters:
            ordered = sorted(daughters, key=lambda each: each[1])
            children = tuple([self.tree(each, trees) for each in ordered])
            tree = Tree(self.grammar.core.rules[rule].name, first, last, children)
        else:
            form = " ".join([word.form for word in self.words[first:last]])
            tree = Tree(self.lexemes[~rule].name, first, last, form=form)
        trees[id(derivation)] = tree
        return tree


class ChartReading(Reading):
    def __init__(
        self, sentence: Sentence, derivation: Derivation, root: str, idioms: Sequence[Match] | None
    ) -> None:
        self._sentence, self._derivation, self._idioms = sentence, derivation, idioms
        self.root = root

    @property
    def tree(self) -> Tree:
        return self._trees[id(self._derivation)]

    @cached_property
    def _trees(self) -> dict[int, Tree]:
        trees: dict[int, Tree] = {}
        self._sentence.tree(self._derivation, trees)
        return trees

    @property
    def derivation(self) -> str:
        return f"({self.root} {self._udf(self._derivation, count(1))})"

    @cached_property
    def mrs(self) -> MRS:
        return self._plain_mrs.to_delphin()

    @property
    def simplemrs(self) -> str:
        return self._plain_mrs.to_simplemrs()

    @cached_property
    def _plain_mrs(self) -> PlainMrs:
        words, semantics = self._sentence.words, self._sentence.grammar.semantics
        offsets = [(words[each.start].begin, words[each.end - 1].end) for each in self.sources]
        with semantics.structures.lock:
            return semantics.read(self._open_semantics(), offsets)

    @cached_property
    def predicates(self) -> Sequence[str]:
        semantics = self._sentence.grammar.semantics
        with semantics.structures.lock:
            nodes = semantics.predications(self._open_semantics())
            return [semantics.predicate_name(semantics.predicate(node)) for node in nodes]

    @cached_property
    def sources(self) -> Sequence[Tree]:
        return [self._trees[id(each)] for each in self._rebuilt[1]]

    @property
    def idioms(self) -> Sequence[Match]:
        grammar = self._sentence.grammar
        if self._idioms is None and grammar.idiom_check:
            with grammar.structures.lock:
                self._idioms = grammar.idiom_check.licence(self._rebuilt[0])
        return self._idioms or ()

    def matches(self, patterns: Patterns) -> Sequence[Match]:
        structures = self._sentence.grammar.structures
        with structures.lock:
            if (mrs := self._open_semantics()) < 0:
                return []
            found = patterns.alignments(structures.workspace.frozen(mrs))
        return [Match(each.rule, each.input + each.context) for each in found]

    def _open_semantics(self) -> int:
        grammar = self._sentence.grammar
        workspace = grammar.structures.workspace
        return workspace.follow(workspace.open(self._rebuilt[0]), grammar.semantics.path)

    @cached_property
    def _rebuilt(self) -> tuple[bytes, list[Derivation]]:
        """The sign, and for each predication the lowest node that has it."""
        structures = self._sentence.grammar.structures
        workspace = structures.workspace
        with structures.lock:
            workspace.clear()
            claims: list[tuple[Derivation, list[int]]] = []
            sign = self._build(self._derivation, claims)
            owners: dict[int, Derivation] = {}
            for node, predications in claims:
                for each in predications:
                    owners.setdefault(workspace.identity(each), node)
            sources = [owners[workspace.identity(each)] for each in claims[-1][1]]
            return workspace.frozen(sign), sources

    def _build(self, node: Derivation, claims: list[tuple[Derivation, list[int]]]) -> int:
        grammar = self._sentence.grammar
        workspace, semantics = grammar.structures.workspace, grammar.semantics
        rule, _, _, daughters = node
        if daughters:
            sign, *slots = workspace.members(workspace.add(grammar.core.rules[rule].full))
            for slot, daughter in zip(reversed(slots), daughters, strict=True):
                workspace.identify(slot, self._build(daughter, claims))
        else:
            sign = workspace.add(self._sentence.lexemes[~rule].structure)
        claims.append((node, semantics.predications(workspace.follow(sign, semantics.path))))
        return sign

    def _udf(self, node: Derivation, numbers: Iterator[int]) -> str:
        rule, start, end, daughters = node
        number = next(numbers)
        if daughters:
            name = self._sentence.grammar.core.rules[rule].name
            ordered = sorted(daughters, key=lambda each: each[1])
            inside = " ".join([self._udf(each, numbers) for each in ordered])
        else:
            name, tokens, *_ = self._sentence.lexemes[~rule]
            inside = f"({quoted(' '.join([token.word.form for token in tokens]))})"
        return f"({number} {name} 0 {start} {end} {inside})"
