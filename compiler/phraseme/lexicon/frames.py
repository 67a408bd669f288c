"""Probes as class files state them: a sentence frame, edits to the expression, and a verdict."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import NamedTuple

from phraseme.lexicon.conditions import Condition, Scope
from phraseme.lexicon.fields import Fields, suggest

REST = "rest"
"""In a frame, the words of the expression that the frame does not place elsewhere."""
PARTNER = "partner."
"""Starts the name of a piece that comes from another entry, built alike from other words."""
WRITTEN = "written"
"""As a form, a part as the entry has it, whatever the edits."""
LOWER_CASE = "lower-case"
"""As a form, a word without its initial capital."""
DEMANDS = ("filled", "alike", "distinct")
"""What a probe can ask of the MRS, beyond that it be well formed."""
EDITS = ("unlike", "inflect", "replace", "before", "after")

Edits = Mapping[tuple[str, str], list[str]]
"""For one of `EDITS` and the path of a part, the forms or words to choose from."""


class Piece(NamedTuple):
    """Text, and then `{name}` or `{name:form}`."""

    text: str
    name: str
    form: str


@dataclass(frozen=True)
class Frame:
    """One case of a probe. An entry takes the first case whose condition it meets."""

    condition: Condition
    text: str
    edits: Edits
    expected: Condition | bool
    control: str
    """The frame in ordinary words, which must parse for a rejection to count."""
    once: bool = False
    """Whether one entry stands for all that differ from it only in their words."""
    demands: tuple[str, ...] = ()
    """Which of `DEMANDS` the MRS must meet."""


@cache
def pieces(text: str) -> tuple[Piece, ...]:
    parsed = Formatter().parse(text)
    return tuple(Piece(text, name or "", form or "") for text, name, form, _ in parsed)


@dataclass(frozen=True)
class FrameReader:
    scope: Scope
    words: Collection[str]
    forms: Collection[str]

    def frame(self, fields: Fields) -> Frame:
        keys = ("when", "unless", "frame", "expect", "except", "control", "once", "mrs", *EDITS)
        fields = fields.allow(keys)
        text = fields.required("frame")
        self.check(fields, "frame", text)
        expected: Condition | bool
        if isinstance(fields.table.get("expect", ""), str) and "except" not in fields:
            expected = fields.choice("expect", ("yes", "no"), "yes") == "yes"
        else:
            expected = self.scope.condition(fields, "expect", "except")
        control = fields.text("control")
        if expected is not True and not control:
            fields.report(
                "frame",
                "a probe that can expect 'no' needs a control",
                "add 'control:' with the same frame in ordinary words, as a sentence that parses",
            )
        condition, edits = self.scope.condition(fields), self._edits(fields)
        once = fields.choice("once", ("yes", "no"), "no") == "yes"
        demands = tuple(fields.texts("mrs"))
        for demand in (each for each in demands if each not in DEMANDS):
            fields.report("mrs", f"'mrs' cannot be '{demand}'", suggest(demand, DEMANDS))
        return Frame(condition, text, edits, expected, control, once, demands)

    def always(self, fields: Fields) -> tuple[Condition, Edits]:
        fields = fields.allow(("when", "unless", *EDITS))
        return self.scope.condition(fields), self._edits(fields)

    def check(self, fields: Fields, key: str, text: str) -> None:
        try:
            for _, name, form in pieces(text):
                name = name.removeprefix(PARTNER)
                if name and name != REST and name not in self.words:
                    self.scope.path(fields, key, name)
                self._check_form(fields, key, form)
        except ValueError:
            fields.report(key, "the frame's braces do not pair up", "write {role} or {role:form}")

    def _edits(self, fields: Fields) -> Edits:
        edits = {}
        for edit in filter(fields.__contains__, EDITS):
            paths = fields.within(edit)
            for path in paths:
                edits[edit, self.scope.path(paths, path, path)] = paths.texts(path)
                for form in paths.texts(path) if edit in ("unlike", "inflect") else ():
                    self._check_form(paths, path, form)
        return edits

    def _check_form(self, fields: Fields, key: str, form: str) -> None:
        if form not in ("", WRITTEN, LOWER_CASE, *self.forms):
            fields.report(key, f"the language has no form '{form}'", suggest(form, self.forms))
