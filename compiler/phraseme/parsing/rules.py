"""Grammar rules as frames: a mother and her daughters, in the order in which they are found."""

from typing import NamedTuple

from phraseme.errors import PhrasemeError
from phraseme.parsing.config import Config
from phraseme.parsing.engine.rules import MOST_DAUGHTERS
from phraseme.parsing.sources import LEXICAL_RULES, Definition
from phraseme.parsing.structures import Structures

_DAUGHTERS = "ARGS"
_KEY_DAUGHTER = "KEY-ARG"
_TRUE = "+"


class Rule(NamedTuple):
    name: str
    lexical: bool
    spanning: bool
    order: list[int]
    """The daughters' positions: the key first, then outwards."""
    affix: tuple[str, list[list[str]]] | None
    full: bytes
    restricted: bytes


def compile_rule(definition: Definition, structures: Structures, config: Config) -> Rule:
    workspace, hierarchy = structures.workspace, structures.hierarchy
    structure = structures.expand(definition)
    daughters = structures.items(workspace.open(structure), structures.path([_DAUGHTERS]))
    lexical = definition.source.status == LEXICAL_RULES or definition.affix is not None
    most = 1 if lexical else MOST_DAUGHTERS
    if not 1 <= len(daughters) <= most:
        message = f"{_DAUGHTERS} has {len(daughters)} daughters, and the limit is 1 to {most}"
        raise PhrasemeError([definition.problem(message)])
    key_path, true = (structures.path([_KEY_DAUGHTER]),), (hierarchy.numbers.get(_TRUE),)
    keys = [at for at, each in enumerate(daughters) if workspace.types_at(each, key_path) == true]
    key = keys[0] if keys else 0
    order = [*range(key, len(daughters)), *reversed(range(key))]
    deleted = set(structures.path(config.features("deleted-daughters")))
    return Rule(
        definition.name,
        lexical,
        definition.name in config.names("spanning-only-rules"),
        order,
        definition.affix and (definition.affix[0], [list(pair) for pair in definition.affix[1]]),
        _frame(structure, structures, order, deleted, restricted=False),
        _frame(structure, structures, order, deleted, restricted=True),
    )


def _frame(
    structure: bytes,
    structures: Structures,
    order: list[int],
    deleted: set[int],
    restricted: bool,
) -> bytes:
    workspace, hierarchy = structures.workspace, structures.hierarchy
    root = workspace.open(structure)
    daughters = structures.items(root, structures.path([_DAUGHTERS]))
    values = {
        feature: value for feature, value, _ in workspace.arcs(root) if feature not in deleted
    }
    mother_type = workspace.type_of(root)
    if restricted:
        # The most general type that keeps the features lets different rules' edges pack together.
        mother_type = 0
        for feature in values:
            mother_type = hierarchy.meet(mother_type, hierarchy.introducers[feature])
    mother = workspace.assemble(
        mother_type, [values.get(feature, -1) for feature in hierarchy.shapes[mother_type]]
    )
    frame = workspace.assemble(0, [mother, *(daughters[position] for position in reversed(order))])
    return workspace.frozen(frame, restricted)
