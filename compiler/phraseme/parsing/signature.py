"""From type definitions to the tables of the hierarchy: order, codes and appropriate features."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from phraseme.errors import PhrasemeError, Problem, did_you_mean
from phraseme.parsing.descriptions import ENTER, LEAVE, SEPARATOR, TYPE
from phraseme.parsing.limits import MAX_TYPES
from phraseme.parsing.sources import TYPES, Definition, Sources

STRING_TYPE = "string"


class Signature(NamedTuple):
    """The arguments of a `Hierarchy`, less its restrictor."""

    names: list[str]
    codes: bytes | memoryview
    shapes: list[tuple[int, ...]]
    feature_names: list[str]
    introducers: list[int]
    string_type: int


def type_definitions(sources: Sources) -> dict[str, list[Definition]]:
    """Each type's definition, followed by its addenda."""
    types = {name: [definition] for name, definition in sources.definitions[TYPES].items()}
    if orphans := [each[0] for name, each in sources.addenda.items() if name not in types]:
        raise PhrasemeError(
            each.problem("this adds to a type that is not defined") for each in orphans
        )
    for name, addenda in sources.addenda.items():
        types[name] += addenda
    if len(types) > MAX_TYPES:
        last = next(reversed(types.values()))[0]
        raise PhrasemeError([last.problem(f"the grammar has more than {MAX_TYPES} types")])
    return types


def build_signature(types: dict[str, list[Definition]], top: str) -> Signature:
    parents: dict[str, list[str]] = {top: [], STRING_TYPE: [top]}
    mentions: dict[str, list[str]] = defaultdict(list)
    problems = []
    for name, definitions in types.items():
        if name != top:
            parents[name] = [top]
        for definition in definitions:
            for step in _outermost_steps(definition.program):
                if step[0] == ENTER:
                    mentions[step[1:]].append(name)
                elif step[0] == TYPE and (step[1:] in types or step[1:] in (top, STRING_TYPE)):
                    parents[name].append(step[1:])
                else:
                    message = f"the supertype {step[1:]} is not defined"
                    problems.append(definition.problem(message, did_you_mean(step[1:], types)))
    if problems:
        raise PhrasemeError(problems)

    names = _from_top_down(parents, types)
    numbers = {name: number for number, name in enumerate(names)}
    codes = [1 << number for number in range(len(names))]
    for number in reversed(range(len(names))):
        for parent in parents[names[number]]:
            codes[numbers[parent]] |= codes[number]

    feature_names = list(mentions)
    introducers = [min(numbers[name] for name in mentions[each]) for each in feature_names]
    features: list[set[int]] = [set() for _ in names]
    for feature, introducer in enumerate(introducers):
        features[introducer].add(feature)
        problems += _rival_introducers(feature_names[feature], mentions, types, numbers, codes)
    for number, name in enumerate(names):
        features[number].update(*(features[numbers[parent]] for parent in parents[name]))
    if features[numbers[STRING_TYPE]]:
        culprit = names[introducers[min(features[numbers[STRING_TYPE]])]]
        problems.append(types[culprit][0].problem("this would give features to strings"))
    if problems:
        raise PhrasemeError(problems)

    size = (len(names) + 63) // 64 * 8
    packed = b"".join(code.to_bytes(size, "little") for code in codes)
    shapes = [tuple(sorted(each)) for each in features]
    return Signature(names, packed, shapes, feature_names, introducers, numbers[STRING_TYPE])


def _outermost_steps(program: str) -> list[str]:
    """The supertypes and features at the top of a description."""
    steps, depth = [], 0
    for step in program.split(SEPARATOR) if program else ():
        if not depth and step[0] in (ENTER, TYPE):
            steps.append(step)
        depth += (step[0] == ENTER) - (step == LEAVE)
    return steps


def _from_top_down(parents: dict[str, list[str]], types: dict[str, list[Definition]]) -> list[str]:
    try:
        return list(TopologicalSorter(parents).static_order())
    except CycleError as error:
        cycle = error.args[1]
        definition = next(types[name][0] for name in cycle if name in types)
        message = f"the type is its own supertype, through {', '.join(cycle[1:])}"
        raise PhrasemeError([definition.problem(message)]) from None


def _rival_introducers(
    feature: str,
    mentions: dict[str, list[str]],
    types: dict[str, list[Definition]],
    numbers: dict[str, int],
    codes: list[int],
) -> list[Problem]:
    first = min(mentions[feature], key=numbers.__getitem__)
    message = f"the feature {feature} is introduced both here and on {first}"
    return [
        types[name][0].problem(message, "declare it on a supertype of both")
        for name in mentions[feature]
        if not codes[numbers[first]] >> numbers[name] & 1
    ][:1]
