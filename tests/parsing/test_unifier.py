"""The unifier's laws, on random structures over a hierarchy that needs added meets."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from phraseme.parsing import load_grammar
from phraseme.parsing.descriptions import SEPARATOR, DescriptionError, build

TYPES = """
list := *top*.  null := list.  cons := list & [ FIRST *top*, REST list ].
atom := *top*.  one := atom.  two := atom.
left := *top* & [ L *top* ].
right := *top* & [ R *top* ].
pair := left & right & [ L atom ].
twins := left & right & [ L #same, R #same ].
lefter := left & [ L left ].
ones := pair & twins & [ R one ].
twos := pair & twins & [ R two, X atom ].
"""
NAMES = ["*top*", "atom", "one", "two", "left", "right", "pair", "twins", "lefter", "ones", "twos"]
PATHS = st.lists(st.sampled_from("LLRRX"), max_size=2)
VALUES = st.sampled_from([*(f"={name}" for name in NAMES), '"text', "#a", "#a", "#a", "#b"])
DESCRIPTIONS = st.lists(st.tuples(PATHS, VALUES), max_size=3)

many = settings(max_examples=400)


class Algebra:
    """Structures as canonical bytes, with None for failure."""

    def __init__(self, grammar):
        self.workspace, self.hierarchy = grammar.structures.workspace, grammar.structures.hierarchy
        self.subsumes = grammar.core.subsumption.subsumes

    def make(self, description):
        steps = [
            step
            for path, value in description
            for step in [*(f".{feature}" for feature in path), value, *"]" * len(path)]
        ]
        self.workspace.clear()
        root = self.workspace.new(0)
        try:
            build(self.workspace, root, SEPARATOR.join(steps), {})
        except DescriptionError:
            return None
        return self.workspace.frozen(root) or None

    def unify(self, a, b):
        if a is None or b is None:
            return None
        root = self.workspace.open(a)
        if not self.workspace.identify(root, self.workspace.add(b)):
            return None
        return self.workspace.frozen(root) or None

    def canonical(self, structure):
        if structure is None:
            return None
        root = self.workspace.open(structure)
        self.workspace.unfold(root)
        return self.workspace.frozen(root)


@pytest.fixture(scope="module")
def algebra(tmp_path_factory):
    folder = tmp_path_factory.mktemp("algebra")
    (folder / "types.tdl").write_text(TYPES)
    config = folder / "config.tdl"
    config.write_text("grammar-top := types.tdl.\north-path := L.\nsemantics-path := R.\n")
    return Algebra(load_grammar(config))


@many
@given(DESCRIPTIONS, DESCRIPTIONS)
def test_commutative(algebra, first, second):
    a, b = algebra.make(first), algebra.make(second)
    assert algebra.canonical(algebra.unify(a, b)) == algebra.canonical(algebra.unify(b, a))


@many
@given(DESCRIPTIONS, DESCRIPTIONS, DESCRIPTIONS)
def test_associative(algebra, first, second, third):
    a, b, c = map(algebra.make, (first, second, third))
    unify, canonical = algebra.unify, algebra.canonical
    assert canonical(unify(unify(a, b), c)) == canonical(unify(a, unify(b, c)))


@given(DESCRIPTIONS)
def test_idempotent_with_the_top_as_identity(algebra, description):
    a = algebra.make(description)
    for other in (a, algebra.make([])):
        assert algebra.canonical(algebra.unify(a, other)) == algebra.canonical(a)


@many
@given(DESCRIPTIONS, DESCRIPTIONS)
def test_folded_types_unify_as_their_constraints_do(algebra, first, second):
    a, b = algebra.make(first), algebra.make(second)
    unfolded = algebra.unify(algebra.canonical(a), algebra.canonical(b))
    assert algebra.canonical(algebra.unify(a, b)) == algebra.canonical(unfolded)


@many
@given(DESCRIPTIONS, DESCRIPTIONS)
def test_subsumption_agrees_with_unification(algebra, first, second):
    a, b = algebra.make(first), algebra.make(second)
    assume(a and b)
    whole_a, whole_b = algebra.canonical(a), algebra.canonical(b)
    absorbed = algebra.canonical(algebra.unify(a, b)) == whole_b
    assert algebra.subsumes(whole_a, whole_b) == absorbed
    assert absorbed or not algebra.subsumes(a, b)


def test_a_meet_brings_the_constraints_of_both_types(algebra):
    both = algebra.unify(algebra.make([("", "=pair")]), algebra.make([("", "=twins")]))
    assert algebra.unify(both, algebra.make([("R", "=one")]))
    assert algebra.unify(both, algebra.make([("R", "=left")])) is None


def test_cycles_fail(algebra):
    assert (
        algebra.unify(algebra.make([("L", "#a"), ("RL", "#a")]), algebra.make([("", "=twins")]))
        is None
    )
