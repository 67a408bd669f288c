"""The variable property mapping, read by PyDelphin and applied against the type hierarchy."""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache

from phraseme.errors import fault
from phraseme.parsing.config import Config
from phraseme.parsing.pieces import read_tdl_text
from phraseme.parsing.structures import FeaturePath, Structures

_SETTING = "variable-property-mapping"
_BY_SUBSUMPTION, _BY_EQUALITY = ("<>", ">>"), ("==", "=>")
_ANY, _ABSENT = "*", "!"
_UNKNOWN_SORT = "u"

_Rules = Sequence[tuple[list[str], str, list[str]]]


class VariableMapping:
    def __init__(self, structures: Structures, config: Config) -> None:
        self._structures = structures
        self._mapped = bool(config.words(_SETTING))
        self._sorts: _Rules = []
        self._groups: list[tuple[tuple[list[str], list[str]], _Rules]] = []
        if self._mapped:
            from delphin import vpm

            file = config.file(_SETTING)
            try:
                loaded = vpm.load(io.StringIO(read_tdl_text(file)))
            except vpm.VPMSyntaxError as error:
                raise fault(str(error.message), file, error.lineno) from None
            # PyDelphin's own `apply` can only test equality.
            self._sorts, self._groups = loaded._typemap, loaded._propmap
        features = [feature for (sources, _), _ in self._groups for feature in sources]
        self._paths = ((), *(structures.path(each.upper().split(".")) for each in features))
        self._map = lru_cache(1 << 14)(self._map_types)

    def variable(self, handle: int) -> tuple[str, dict[str, str]]:
        """A variable's sort and properties. Callers must not change the dictionary."""
        workspace, hierarchy = self._structures.workspace, self._structures.hierarchy
        if self._mapped:
            return self._map(workspace.types_at(handle, self._paths))
        # ACE gives the type's own name; a variable's name must not end in a digit.
        sort = hierarchy.name(workspace.type_of(handle)).rstrip("0123456789")
        return sort or _UNKNOWN_SORT, dict(self._leaves(handle, ()))

    def sort(self, internal: int) -> str:
        for (source,), operator, (target,) in self._sorts:
            if self._matches(internal, source, operator, ""):
                return self._structures.hierarchy.name(internal) if target == _ANY else target
        return self._conventional_sort(internal)

    def _conventional_sort(self, internal: int) -> str:
        """For a mapping without sorts, as in older grammars, which left that to the processor."""
        hierarchy = self._structures.hierarchy
        for name, sort in _CONVENTIONAL_SORTS:
            if name in hierarchy.numbers and hierarchy.subsumes(hierarchy.numbers[name], internal):
                return sort
        return _UNKNOWN_SORT

    def _map_types(self, types: tuple[int, ...]) -> tuple[str, dict[str, str]]:
        sort, properties, at = self.sort(types[0]), {}, 1
        for (sources, targets), rules in self._groups:
            values, at = types[at : at + len(sources)], at + len(sources)
            for wanted, operator, results in rules:
                pairs = zip(values, wanted, strict=True)
                if all(self._matches(value, each, operator, sort) for value, each in pairs):
                    for number, (target, result) in enumerate(zip(targets, results, strict=True)):
                        copied = values[min(number, len(values) - 1)]
                        if result == _ANY and copied >= 0:
                            properties[target] = self._structures.hierarchy.name(copied)
                        elif result not in (_ANY, _ABSENT):
                            properties[target] = result
                    break
        return sort, properties

    def _matches(self, value: int, wanted: str, operator: str, sort: str) -> bool:
        if operator not in _BY_SUBSUMPTION + _BY_EQUALITY:
            return False
        if value < 0:
            return wanted in (_ABSENT, f"[{sort}]")
        if wanted == _ANY:
            return True
        hierarchy = self._structures.hierarchy
        general = hierarchy.numbers.get(wanted.lower())
        if general is None or operator in _BY_EQUALITY:
            return general == value
        return hierarchy.subsumes(general, value)

    def _leaves(self, handle: int, path: FeaturePath) -> Iterator[tuple[str, str]]:
        hierarchy = self._structures.hierarchy
        arcs = self._structures.workspace.arcs(handle)
        for feature, value, _ in arcs:
            yield from self._leaves(value, (*path, feature))
        if path and not arcs:
            name = ".".join(hierarchy.feature_names[feature] for feature in path)
            yield name, hierarchy.name(self._structures.workspace.type_of(handle))


# The LKB's defaults for the types of MRS variables.
_CONVENTIONAL_SORTS = (
    ("event", "e"),
    ("ref-ind", "x"),
    ("full_ref-ind", "x"),
    ("conj-ind", "x"),
    ("individual", "i"),
    ("handle", "h"),
    ("non_event", "p"),
)
