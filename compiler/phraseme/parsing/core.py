"""The compiled types and rules of a grammar, kept as one image that maps straight into memory."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from phraseme.errors import PhrasemeError, Problem
from phraseme.parsing import cache
from phraseme.parsing.config import Config
from phraseme.parsing.engine.budget import Budget
from phraseme.parsing.engine.rules import RuleTable
from phraseme.parsing.engine.subsumption import Subsumption
from phraseme.parsing.rules import Rule, compile_rule
from phraseme.parsing.signature import Signature, build_signature, type_definitions
from phraseme.parsing.sources import LEXICAL_RULES, RULES, TYPES, Definition, Sources
from phraseme.parsing.structures import BUILT_IN_TYPES, Structures

_SETTINGS = (
    *BUILT_IN_TYPES,
    "top-type",
    "deleted-daughters",
    "parsing-packing-restrictor",
    "spanning-only-rules",
)
_STATUSES = (TYPES, RULES, LEXICAL_RULES)
_MOST_LOADED = 4
_loaded: dict[str, "Core"] = {}

T = TypeVar("T")


class Core:
    def __init__(self, key: str, structures: Structures, rules: list[Rule]) -> None:
        self.key = key
        self.structures = structures
        self.rules = rules
        self.rules_by_name = {rule.name: rule for rule in rules}
        self.table = RuleTable(structures.workspace, rules)
        self.subsumption = Subsumption(structures.hierarchy)
        self.budget = Budget()


def load_core(sources: Sources, config: Config) -> Core:
    key = cache.digest(
        "core",
        *(config.name(setting) for setting in _SETTINGS),
        *(each.status + each.piece.key for each in sources.used if each.status in _STATUSES),
    )
    core = _loaded.pop(key, None)
    if core is None:
        record = cache.load(key)
        if record is None:
            compiled = _compile(sources, config)
            cache.prune()
            cache.store(key, *compiled)
            record = cache.load(key) or (compiled[0], memoryview(compiled[1]))
        core = _open(key, record[0], record[1], config)
    _loaded[key] = core
    if len(_loaded) > _MOST_LOADED:
        with suppress(KeyError):
            del _loaded[next(iter(_loaded))]
    return core


def each_or_all_faults(
    work: Callable[[Definition], T], definitions: Iterable[Definition]
) -> list[T]:
    """The result for every definition, or one error with the faults of them all."""
    results: list[T] = []
    problems: list[Problem] = []
    for definition in definitions:
        try:
            results.append(work(definition))
        except PhrasemeError as error:
            problems += error.problems
    if problems:
        raise PhrasemeError(problems)
    return results


def _compile(sources: Sources, config: Config) -> tuple[dict[str, Any], bytes]:
    types = type_definitions(sources)
    signature = build_signature(types, config.name("top-type"))
    structures = Structures(signature, config)
    structures.expand_types(types)
    rules = each_or_all_faults(
        lambda definition: compile_rule(definition, structures, config),
        [*sources.definitions[LEXICAL_RULES].values(), *sources.definitions[RULES].values()],
    )
    rule_filter = RuleTable(structures.workspace, rules).compute_filter()

    image = bytearray(signature.codes)

    def place(data: bytes) -> tuple[int, int]:
        image.extend(data)
        return len(image) - len(data), len(image)

    hierarchy, constraints = structures.hierarchy, list[int]()
    while len(constraints) < len(hierarchy.names):  # expanding an added type can add more
        structures.workspace.clear()
        constraints.append(place(structures.workspace.frozen_constraint(len(constraints)))[0])
    shapes = {shape: number for number, shape in enumerate(dict.fromkeys(hierarchy.shapes))}
    header = {
        "names": signature.names,
        "shapes": list(shapes),
        "shape of type": [shapes[shape] for shape in hierarchy.shapes],
        "features": [signature.feature_names, signature.introducers, signature.string_type],
        "joins": [place(code) for code in hierarchy.joins],
        "strings": hierarchy.strings,
        "constraints": constraints,
        "rules": [[*rule[:-2], place(rule.full), place(rule.restricted)] for rule in rules],
        "filter": place(rule_filter),
    }
    return header, bytes(image)


def _open(key: str, header: dict[str, Any], image: memoryview, config: Config) -> Core:
    def part(bounds: list[int]) -> bytes:
        return bytes(image[bounds[0] : bounds[1]])

    shapes = [tuple(shape) for shape in header["shapes"]]
    shape_of_type = [shapes[number] for number in header["shape of type"]]
    structures = Structures(
        Signature(header["names"], image, shape_of_type, *header["features"]), config
    )
    for bounds, shape in zip(header["joins"], shape_of_type[len(header["names"]) :], strict=True):
        structures.hierarchy.add_join(part(bounds), shape)
    for text in header["strings"]:
        structures.hierarchy.string(text)
    structures.workspace.adopt_constraints(image, header["constraints"])
    rules = [Rule._make([*rule[:-2], *map(part, rule[-2:])]) for rule in header["rules"]]
    core = Core(key, structures, rules)
    core.table.adopt_filter(part(header["filter"]))
    return core
