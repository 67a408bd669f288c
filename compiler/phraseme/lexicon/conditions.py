# cython: annotation_typing=False, infer_types=True
"""Conditions on an entry's type, parameters and parts, as class files write them."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from phraseme.errors import did_you_mean
from phraseme.lexicon.fields import Fields, recognise, suggest
from phraseme.lexicon.model import Kind, Origin, Part, Shape, Type, Variant

TYPE = "type"
PRESENT, ABSENT = "present", "absent"


def locate(part: Part, path: str) -> Part | None:
    """The part at a path of roles, at a word's number (-1 is the last) or of a slot's kind."""
    if found := part.get(path):
        return found
    words, number = part.all_words, path.removeprefix("-")
    if number.isdecimal():
        position = int(path) - 1 if number == path else len(words) + int(path)
    else:
        kinds: list[str] = [word.kind for word in words]
        position = kinds.index(path) if path in kinds else -1
    if not 0 <= position < len(words):
        return None
    return Part(Shape("", words[position].category, position, position + 1), words)


@dataclass(frozen=True)
class Condition:
    """Holds if every test of some table in `when` does, and of no table in `unless`."""

    when: tuple[Mapping[str, frozenset[str]], ...] = ()
    unless: tuple[Mapping[str, frozenset[str]], ...] = ()

    def holds(self, type: Type, variant: Variant) -> bool:
        if self.when and not _some_table_passes(self.when, type, variant):
            return False
        return not _some_table_passes(self.unless, type, variant)

    @cached_property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(key for table in (*self.when, *self.unless) for key in table))


def _some_table_passes(
    tables: tuple[Mapping[str, frozenset[str]], ...], type: Type, variant: Variant
) -> bool:
    for table in tables:
        for key, values in table.items():
            if not _passes(key, values, type, variant):
                break
        else:
            return True
    return False


def _passes(key: str, values: frozenset[str], type: Type, variant: Variant) -> bool:
    if key == TYPE:
        return type in values
    if key in variant.parameters:
        return variant.parameters[key] in values
    part = locate(variant, key)
    if part is None:
        return ABSENT in values
    head = part.head
    facts = [f"{name}={value}" for name, value in head.features.items()]
    return not values.isdisjoint((PRESENT, head.kind, head.category, part.category, *facts))


class Rule(NamedTuple):
    """One way to a value: as given, or from a feature or the text of a part."""

    condition: Condition
    value: str = ""
    part: str = ""
    feature: str = ""

    def apply(self, type: Type, variant: Variant) -> str | None:
        if not self.condition.holds(type, variant):
            return None
        if not self.part:
            return self.value
        if (part := locate(variant, self.part)) is None:
            return None
        return part.head.features.get(self.feature) if self.feature else part.text

    def origin(self, parameters: Collection[str]) -> Origin:
        keys = self.condition.keys
        if keys and all(key in parameters for key in keys):
            return Origin.PARAMETER
        if TYPE in keys and not self.part:
            return Origin.TYPE
        return Origin.SPELLING if keys or self.part else Origin.CLASS


@dataclass(frozen=True)
class Scope:
    """The names that a class's conditions may use."""

    parameters: Mapping[str, Collection[str]]
    roles: Collection[str]
    categories: Collection[str]
    absent: Collection[str] = ()
    """Names that shared conditions use and this class lacks, so any value may be tested."""

    def path(self, fields: Fields, key: str, path: str) -> str:
        if path not in list(Kind) and not path.removeprefix("-").isdecimal():
            for role in path.split("."):
                if role not in self.roles:
                    fix = did_you_mean(role, [*self.roles, *self.parameters, TYPE])
                    fields.report(key, f"'{role}' is no role, part or parameter of the class", fix)
        return path

    def condition(self, fields: Fields, when: str = "when", unless: str = "unless") -> Condition:
        return Condition(*(tuple(map(self._tests, fields.each(key))) for key in (when, unless)))

    def rules(self, fields: Fields, key: str) -> tuple[Rule, ...]:
        """A value, or a list of rules of which the first that applies gives one."""
        rules = []
        for item, line in fields.items(key):
            if isinstance(item, str):
                rules.append(Rule(Condition(), item))
                continue
            each = Fields.of(item, f"a rule of '{key}'", fields.file, line, fields.problems)
            each = each.allow(("when", "unless", "value", "of", "feature"))
            part = each.text("of") and self.path(each, "of", each.text("of"))
            rules.append(Rule(self.condition(each), each.text("value"), part, each.text("feature")))
        return tuple(rules)

    def _tests(self, fields: Fields) -> dict[str, frozenset[str]]:
        tests = {}
        for key in fields:
            choices: Collection[str]
            if key == TYPE:
                choices = list(Type)
            elif key in self.parameters:
                choices = self.parameters[key]
            elif key in self.absent:
                choices = ()
            else:
                self.path(fields, key, key)
                choices = [PRESENT, ABSENT, *Kind, *self.categories]
            values = set()
            for written in fields.texts(key):
                value = recognise(written, choices) if choices and "=" not in written else written
                if value is None:
                    fields.report(key, f"'{key}' cannot be '{written}'", suggest(written, choices))
                values.add(str(value))
            tests[key] = frozenset(values)
        return tests
