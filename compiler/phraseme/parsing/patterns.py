"""Rules in the shape of MRS transfer rules, matched against a reading as ACE matches them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from phraseme.errors import PhrasemeError
from phraseme.parsing.descriptions import ENTER, SEPARATOR, STRING
from phraseme.parsing.semantics import Semantics, normal_predicate
from phraseme.parsing.semi import SemanticInterface
from phraseme.parsing.sources import Definition

_PREDICATE_STRING = f"{ENTER}PRED{SEPARATOR}{STRING}"


class Alignment(NamedTuple):
    rule: str
    optional: bool
    input: tuple[int, ...]
    context: tuple[int, ...]


class _Node(NamedTuple):
    """A predication, or a handle constraint with its type in place of a predicate."""

    predicate: int
    roles: dict[int, int]
    required: frozenset[int] = frozenset()
    """The roles that a rule's node does not match without."""


_UNWANTED = _Node(-1, {})


class _Rule(NamedTuple):
    name: str
    structure: bytes
    predications: list[_Node]
    inputs: int
    constraints: list[_Node]
    exact: dict[int, bool]
    """Variables that the reading itself must have: True for the same sort, else a subsumed one."""
    optional: bool
    indices: set[int]
    """The variables that are the index of the whole reading."""


class Patterns:
    """Rules are expanded only once a reading has all the predicates that they spell out."""

    def __init__(
        self,
        rules: Iterable[Definition],
        semantics: Semantics,
        semi: SemanticInterface | None = None,
        lenient: bool = False,
    ) -> None:
        """If `lenient`, as in ACE, a role that FLAGS does not name matches where it is absent."""
        self._lenient = lenient
        self._definitions = list(rules)
        self._semantics, self._semi = semantics, semi
        self._expanded: dict[int, _Rule] = {}
        # The readings of a sentence have few different sets of predicates.
        self._rules_for = lru_cache(1024)(self._select)

    def check(self, definition: Definition) -> None:
        self._expand(definition)

    def alignments(self, mrs: bytes) -> list[Alignment]:
        """Every match in a frozen MRS structure, in the order of the rules."""
        semantics, workspace = self._semantics, self._semantics.structures.workspace
        rules, relevant = self._rules_for(frozenset(semantics.predicates(workspace.open(mrs))))
        if not rules:
            return []
        read = partial(self._nodes, only=relevant, handles=any(rule.constraints for rule in rules))
        mrs = self._unfolded(mrs, read)
        root = workspace.open(mrs)
        (predications, constraints), index = read(root), semantics.index(root)
        found = []
        for rule in rules:
            given = dict.fromkeys(rule.indices, index) if index >= 0 else {}
            for chosen, bindings in self._align(rule.predications, predications, (), given, True):
                for _, complete in self._align(rule.constraints, constraints, (), bindings, False):
                    if self._unifies(rule, mrs, complete):
                        parts = chosen[: rule.inputs], chosen[rule.inputs :]
                        found.append(Alignment(rule.name, rule.optional, *parts))
                        break
        return found

    def _select(self, predicates: frozenset[int]) -> tuple[list[_Rule], set[int]]:
        """The rules that may match a reading with these predicates, and those they may match."""
        names = set(map(self._semantics.predicate_name, predicates))
        numbers = [
            number
            for name in (*names, "")
            for number, needed in self._index.get(name, ())
            if needed <= names
        ]
        rules = [self._rule(number) for number in sorted(numbers)]
        wanted = {node.predicate for rule in rules for node in rule.predications}
        return rules, {
            each for each in predicates if any(self._fits(w, each, True) for w in wanted)
        }

    @cached_property
    def _index(self) -> dict[str, list[tuple[int, set[str]]]]:
        """Each rule under its rarest predicate, with all those that it needs."""
        needs = [set(self._named_predicates(definition)) for definition in self._definitions]
        uses: dict[str, int] = defaultdict(int)
        for name in (name for needed in needs for name in needed):
            uses[name] += 1
        index = defaultdict(list)
        for number, needed in enumerate(needs):
            index[min(needed, key=uses.__getitem__, default="")].append((number, needed))
        return index

    def _named_predicates(self, definition: Definition) -> Iterator[str]:
        for rest in definition.program.split(_PREDICATE_STRING)[1:]:
            name = normal_predicate(rest.partition(SEPARATOR)[0])
            if not (self._semi and self._semi.has_descendants(name)):
                yield name

    def _rule(self, number: int) -> _Rule:
        if number not in self._expanded:
            self._expanded[number] = self._expand(self._definitions[number])
        return self._expanded[number]

    def _expand(self, definition: Definition) -> _Rule:
        structures = self._semantics.structures
        structure = self._unfolded(structures.expand(definition), self._parts)
        root = structures.workspace.open(structure)
        inputs, contexts, filters, outputs = self._parts(root)
        if any(filters) or outputs[0]:
            message = "only rules without a FILTER and without OUTPUT predications are supported"
            raise PhrasemeError([definition.problem(message)])
        names = [structures.hierarchy.name(each.predicate) for each in inputs[0] + contexts[0]]
        if any(name.startswith("~") for name in names):
            raise PhrasemeError([definition.problem("regex predicates are not supported")])
        exact = {
            node: flag == "EQUAL"
            for flag in ("SUBSUME", "EQUAL")
            for node in structures.items(root, structures.path(["FLAGS", flag]))
        }
        used = {each for node in inputs[0] + contexts[0] for each in node.roles.values()}
        parts = (structures.path([part]) for part in ("INPUT", "CONTEXT"))
        indices = {self._semantics.index(structures.workspace.follow(root, each)) for each in parts}
        (optional,) = structures.workspace.types_at(root, (structures.path(["FLAGS", "OPTIONAL"]),))
        return _Rule(
            definition.name,
            structure,
            [
                each._replace(required=self._required(each, exact))
                for each in inputs[0] + contexts[0]
            ],
            len(inputs[0]),
            inputs[1] + contexts[1],
            exact,
            optional == structures.hierarchy.numbers.get("+"),
            indices & used,
        )

    def _required(self, node: _Node, exact: dict[int, bool]) -> frozenset[int]:
        return frozenset(
            role for role, each in node.roles.items() if each in exact or not self._lenient
        )

    def _unfolded(self, structure: bytes, read: Callable[[int], object]) -> bytes:
        """A structure in which `read` has nothing left to unfold, so that its handles last."""
        workspace = self._semantics.structures.workspace
        root = workspace.open(structure)
        read(root)
        return workspace.frozen(root)

    def _parts(self, rule: int) -> list[tuple[list[_Node], list[_Node]]]:
        structures = self._semantics.structures
        return [
            self._nodes(structures.workspace.follow(rule, structures.path([part])))
            for part in ("INPUT", "CONTEXT", "FILTER", "OUTPUT")
        ]

    def _nodes(
        self, mrs: int, only: set[int] | None = None, handles: bool = True
    ) -> tuple[list[_Node], list[_Node]]:
        """Reading roles is most of the cost, so predications that no rule wants go without."""
        semantics, type_of = self._semantics, self._semantics.structures.workspace.type_of
        pairs = zip(semantics.predications(mrs), semantics.predicates(mrs), strict=True)
        return (
            [
                _Node(predicate, semantics.roles(each))
                if only is None or predicate in only
                else _UNWANTED
                for each, predicate in pairs
            ],
            [
                _Node(type_of(each), semantics.roles(each))
                for each in (semantics.handle_constraints(mrs) if handles else ())
            ],
        )

    def _align(
        self,
        wanted: Sequence[_Node],
        offered: Sequence[_Node],
        chosen: tuple[int, ...],
        bindings: dict[int, int],
        by_predicate: bool,
    ) -> Iterator[tuple[tuple[int, ...], dict[int, int]]]:
        """Ways to pair nodes so that each variable of the rule meets one of the reading."""
        if len(chosen) == len(wanted):
            yield chosen, bindings
            return
        predicate, roles, required = wanted[len(chosen)]
        for number, node in enumerate(offered):
            if node is _UNWANTED or number in chosen or not required <= node.roles.keys():
                continue
            if not self._fits(predicate, node.predicate, by_predicate):
                continue
            extended = dict(bindings)
            shared = ((roles[role], value) for role, value in node.roles.items() if role in roles)
            if all(extended.setdefault(variable, value) == value for variable, value in shared):
                yield from self._align(wanted, offered, (*chosen, number), extended, by_predicate)

    def _fits(self, wanted: int, offered: int, is_predicate: bool) -> bool:
        hierarchy = self._semantics.structures.hierarchy
        if self._semi and is_predicate:
            name, other = map(self._semantics.predicate_name, (wanted, offered))
            if self._semi.declares(name):
                return self._semi.subsumes(name, other)
            if hierarchy.text(wanted) is not None:
                return False
        return hierarchy.meet(wanted, offered) >= 0

    def _unifies(self, rule: _Rule, mrs: bytes, bindings: dict[int, int]) -> bool:
        """Whether the paired variables agree in sort and properties."""
        workspace = self._semantics.structures.workspace
        if not rule.exact.keys() <= bindings.keys():
            return False
        workspace.open(mrs)
        offset = workspace.add(rule.structure)
        sort, hierarchy = self._semantics.variables.sort, self._semantics.structures.hierarchy
        for variable, equal in rule.exact.items():
            wanted, offered = (
                workspace.type_of(offset + variable),
                workspace.type_of(bindings[variable]),
            )
            if sort(wanted) != sort(offered) and (equal or not hierarchy.subsumes(wanted, offered)):
                return False
        return all(
            workspace.identify(offset + variable, value) for variable, value in bindings.items()
        )
