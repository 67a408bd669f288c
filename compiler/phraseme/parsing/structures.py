"""Feature structures from definitions, for one compiled type hierarchy."""

from collections.abc import Iterable, Sequence
from threading import RLock

from phraseme.errors import PhrasemeError, Problem, did_you_mean
from phraseme.parsing.config import Config
from phraseme.parsing.descriptions import DescriptionError, build
from phraseme.parsing.engine.hierarchy import Hierarchy
from phraseme.parsing.engine.workspace import Workspace
from phraseme.parsing.limits import LimitReached
from phraseme.parsing.signature import Signature
from phraseme.parsing.sources import Definition

BUILT_IN_TYPES = ("list-type", "cons-type", "null-type", "diff-list-type")

FeaturePath = tuple[int, ...]


class Structures:
    def __init__(self, signature: Signature, config: Config) -> None:
        self.hierarchy = Hierarchy(*signature, config.features("parsing-packing-restrictor"))
        self.workspace = Workspace(self.hierarchy)
        self.workspace.expand_type = self._expand_type
        self.lock = RLock()
        """Held while the workspace is in use."""
        self.first, self.rest = self.path(["FIRST", "REST"])
        self._built_ins = {key: config.name(key) for key in BUILT_IN_TYPES}
        self._types: dict[str, list[Definition]] = {}
        self._expanding: list[int] = []
        self._faults: dict[int, PhrasemeError] = {}

    def path(self, features: Iterable[str]) -> FeaturePath:
        """Features by number. One that the grammar lacks is -1, which leads nowhere."""
        return tuple(self.hierarchy.feature_numbers.get(name, -1) for name in features)

    def configured_path(self, config: Config, key: str) -> FeaturePath:
        """A path that the configuration must give and the grammar must have."""
        if not config.words(key):
            raise config.error(key, "this must be set")
        for name in config.features(key):
            if name not in self.hierarchy.feature_numbers:
                fix = did_you_mean(name, self.hierarchy.feature_names)
                raise config.error(key, f"no type introduces the feature {name}", fix)
        return self.path(config.features(key))

    def configured_type(self, config: Config, key: str) -> int:
        if config.name(key) not in self.hierarchy.numbers:
            raise config.error(key, f"the type {config.name(key)} is not defined")
        return self.hierarchy.numbers[config.name(key)]

    def most_general(self, feature: int) -> int:
        """The type that a feature's value has when nothing is said of it."""
        introducer = self.workspace.new(self.hierarchy.introducers[feature])
        return self.workspace.types_at(introducer, ((feature,),))[0]

    def items(self, handle: int, path: FeaturePath = ()) -> list[int]:
        """The members of the list at a path."""
        return self.workspace.items(self.workspace.follow(handle, path), self.first, self.rest)

    def text(self, handle: int, path: FeaturePath = ()) -> str | None:
        """The string at a path, if there is one."""
        handle = self.workspace.follow(handle, path)
        return self.hierarchy.text(self.workspace.type_of(handle)) if handle >= 0 else None

    def enter(self, handle: int, path: FeaturePath) -> int:
        """The node at a path, specialising the nodes on the way; -1 if one cannot be."""
        for feature in path:
            handle = self.workspace.enter(handle, feature) if min(handle, feature) >= 0 else -1
        return handle

    def expand(self, definition: Definition) -> bytes:
        """An instance's structure."""
        self.workspace.clear()
        return self._describe(self.workspace.new(0), [definition], inherit=False)

    def expand_types(self, types: dict[str, list[Definition]]) -> None:
        """Work out every type's constraint, reporting each fault once, at its origin."""
        self._types = types
        problems: dict[Problem, None] = {}
        for number in range(self.hierarchy.declared):
            try:
                self.workspace.clear()
                self.workspace.frozen_constraint(number)
            except PhrasemeError as error:
                problems.update(dict.fromkeys(error.problems))
        self._types = {}
        if problems:
            raise PhrasemeError(problems)

    def _expand_type(self, number: int) -> bytes:
        if number in self._faults:
            raise self._faults[number]
        if number in self._expanding:
            cycle = [self.hierarchy.names[each] for each in self._expanding]
            cycle = cycle[self._expanding.index(number) :]
            raise DescriptionError(f"the constraint of {' and '.join(cycle)} contains itself")
        self._expanding.append(number)
        try:
            return self._constraint(number)
        except PhrasemeError as error:
            self._faults[number] = error
            raise
        finally:
            self._expanding.pop()

    def _constraint(self, number: int) -> bytes:
        workspace, hierarchy = self.workspace, self.hierarchy
        if not hierarchy.shapes[number]:
            return workspace.frozen(workspace.new(number))
        root = workspace.assemble(number, [-1] * len(hierarchy.shapes[number]))
        if number < hierarchy.declared:
            return self._describe(root, self._types[hierarchy.names[number]], inherit=True)
        parents = hierarchy.supertypes(number)
        if all(workspace.inherit(root, parent) for parent in parents) and (
            structure := workspace.frozen(root)
        ):
            return structure
        names = " and ".join(hierarchy.names[parent] for parent in parents)
        raise DescriptionError(f"{names} share subtypes, but their constraints do not unify")

    def _describe(self, root: int, definitions: Sequence[Definition], inherit: bool) -> bytes:
        try:
            for definition in definitions:
                build(self.workspace, root, definition.program, self._built_ins, inherit)
            structure = self.workspace.frozen(root)
            if not structure:
                raise DescriptionError("the structure is cyclic")
            if inherit:
                self.workspace.require_constraints(structure)
        except (DescriptionError, LimitReached) as error:
            problem = definition.problem(str(error), getattr(error, "fix", None))
            raise PhrasemeError([problem]) from None
        return structure
