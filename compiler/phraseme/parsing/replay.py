"""Rebuilding a given derivation, such as one from another processor or another grammar."""

from collections.abc import Sequence
from typing import NamedTuple

from phraseme.parsing.descriptions import last_clash
from phraseme.parsing.grammar import Grammar
from phraseme.parsing.results import Tree


class Clash(NamedTuple):
    """A failed unification between a rule or root and the subtree that it was to take."""

    constraint: str
    daughter: Tree
    path: str
    values: tuple[str, str]


class Rebuilding:
    """Unifies a whole derivation in the workspace, whose lock the caller holds."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._claims: list[tuple[Tree, list[int]]] = []
        self.clash: Clash | None = None
        grammar.structures.workspace.clear()

    def build(self, tree: Tree, leaves: Sequence[bytes]) -> int:
        """The handle of the sign, given each leaf's structure; -1 after a clash."""
        self._leaves = iter(leaves)
        return self._build(tree)

    def fits(self, slot: int, sign: int, constraint: str, daughter: Tree) -> bool:
        workspace = self._grammar.structures.workspace
        if sign >= 0 and not workspace.identify(slot, sign):
            path, left, right = last_clash(workspace)
            self.clash = Clash(constraint, daughter, ".".join(path), (left, right))
        return self.clash is None

    def sources(self) -> list[Tree]:
        """For each predication of the sign, the lowest node that has it."""
        identity = self._grammar.structures.workspace.identity
        owners = {identity(each): tree for tree, own in reversed(self._claims) for each in own}
        return [owners[identity(each)] for each in self._claims[-1][1]]

    def _build(self, tree: Tree) -> int:
        workspace, semantics = self._grammar.structures.workspace, self._grammar.semantics
        if tree.children:
            rule = self._grammar.core.rules_by_name[tree.name]
            daughters = []
            for child in tree.children:
                daughters.append(self._build(child))
                if self.clash:
                    return -1
            sign, *slots = workspace.members(workspace.add(rule.full))
            for slot, position in zip(reversed(slots), rule.order, strict=True):
                if not self.fits(slot, daughters[position], tree.name, tree.children[position]):
                    return -1
        else:
            sign = workspace.add(next(self._leaves))
        self._claims.append((tree, semantics.predications(workspace.follow(sign, semantics.path))))
        return sign


def first_clash(grammar: Grammar, tree: Tree, root: str | None = None) -> Clash | None:
    """Where a derivation fails in this grammar, which must have its entries and rules."""
    with grammar.structures.lock:
        leaves = [grammar.lexicon.structure(leaf.name) for leaf in tree.leaves()]
        root_structure = grammar.root(root) if root else b""
        rebuilding = Rebuilding(grammar)
        sign = rebuilding.build(tree, leaves)
        if root and sign >= 0:
            rebuilding.fits(grammar.structures.workspace.add(root_structure), sign, root, tree)
        return rebuilding.clash
