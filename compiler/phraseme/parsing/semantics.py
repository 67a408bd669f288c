"""Reading an MRS out of a feature structure."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from phraseme.parsing.config import Config
from phraseme.parsing.mrs import PlainMrs, Predication
from phraseme.parsing.structures import FeaturePath, Structures
from phraseme.parsing.vpm import VariableMapping

_LABEL, _PREDICATE, _CONSTANT = "LBL", "PRED", "CARG"


@lru_cache(1 << 16)
def normal_predicate(name: str) -> str:
    return name.lower().removesuffix("_rel")


class Semantics:
    """Its methods take handles on an MRS's own structure, the value of the `semantics-path`."""

    def __init__(self, structures: Structures, config: Config) -> None:
        self.structures, self._config = structures, config
        self.path = structures.configured_path(config, "semantics-path")
        self._rels, self._hcons, self._icons, hook = (
            structures.path(config.features(key))
            for key in ("mrs-rels-list", "mrs-hcons-list", "mrs-icons-list", "hook-path")
        )
        if not config.enabled("enable-icons"):
            self._icons = (-1,)
        self._invent_top = config.enabled("invent-ltop")
        self._hook = [hook + structures.path([each]) for each in ("LTOP", "INDEX")]
        self._predicate = structures.path([_PREDICATE])
        self.predicate_name = lru_cache(1 << 16)(self._name)
        self._not_roles = {*structures.path([_PREDICATE, *config.features("mrs-deleted-roles")])}
        self._semarg = structures.hierarchy.numbers.get(config.name("semarg-type"), 0)
        self._hcons_roles = structures.path(["HARG"]), structures.path(["LARG"])
        self._icons_roles = tuple(
            structures.path(config.features(key)) for key in ("icons-left", "icons-right")
        )

    @cached_property
    def variables(self) -> VariableMapping:
        return VariableMapping(self.structures, self._config)

    def index(self, mrs: int) -> int:
        return self.structures.workspace.follow(mrs, self._hook[1])

    def predications(self, mrs: int) -> list[int]:
        return self.structures.items(mrs, self._rels)

    def predicates(self, mrs: int) -> list[int]:
        """That of each of `predications`."""
        return self.structures.workspace.types_in(self.predications(mrs), self._predicate)

    def _name(self, predicate: int) -> str:
        return normal_predicate(self.structures.hierarchy.name(predicate))

    def roles(self, node: int) -> dict[int, int]:
        """The handle of each argument of a predication or constraint, by feature."""
        arcs = self.structures.workspace.arcs(node)
        return {feature: value for feature, value, _ in arcs if feature not in self._not_roles}

    def handle_constraints(self, mrs: int) -> list[int]:
        return self.structures.items(mrs, self._hcons)

    def read(self, mrs: int, offsets: Sequence[tuple[int, int]]) -> PlainMrs:
        """The MRS, given the character offsets of each predication."""
        structures, workspace = self.structures, self.structures.workspace
        hierarchy, map_variable = structures.hierarchy, self.variables.variable
        names: dict[int, str] = {}
        variables: dict[str, dict[str, str]] = {"h0": {}} if self._invent_top else {}

        def variable(handle: int) -> str:
            if handle not in names:
                sort, properties = map_variable(handle)
                names[handle] = name = f"{sort}{len(variables)}"
                variables[name] = properties
            return names[handle]

        def constraints(nodes: list[int], roles: Sequence[FeaturePath]) -> list[Any]:
            return [
                (variable(left), hierarchy.name(workspace.type_of(node)), variable(right))
                for node in nodes
                for left, right in [[workspace.follow(node, role) for role in roles]]
                if min(left, right) >= 0
            ]

        hook = [workspace.follow(mrs, path) for path in self._hook]
        top, index = (variable(each) if each >= 0 else None for each in hook)
        rels = []
        for node, span in zip(self.predications(mrs), offsets, strict=True):
            predicate, arguments, constants = 0, {}, {}
            for feature, value, value_type in workspace.arcs(node):
                if feature in self._not_roles:
                    predicate = value_type if (feature,) == self._predicate else predicate
                    continue
                role = hierarchy.feature_names[feature]
                if hierarchy.subsumes(self._semarg, value_type):
                    arguments[role] = variable(value)
                elif role == _CONSTANT or hierarchy.text(value_type) is not None:
                    constants[role] = hierarchy.name(value_type)
            label = arguments.pop(_LABEL, None) or variable(workspace.new(self._semarg))
            rels.append(
                Predication(self.predicate_name(predicate), span, label, arguments, constants)
            )
        hcons = constraints(self.handle_constraints(mrs), self._hcons_roles)
        if self._invent_top and top:
            hcons.insert(0, ("h0", self._config.name("top-hcons-type"), top))
            top = "h0"
        icons = constraints(structures.items(mrs, self._icons), self._icons_roles)
        return PlainMrs(top, index, rels, hcons, icons, variables)
