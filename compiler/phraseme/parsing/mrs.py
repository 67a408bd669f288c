"""An MRS as plain values, and its two outward forms."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from delphin.mrs import MRS

# PyDelphin writes some other predicates bare too, and then cannot read them back.
_BARE_PREDICATE = re.compile(
    r"_[^\W_][^\s_\"':<>\[\]]*_[nvajrscpqxud](_[^\s_\"':<>\[\]]+)?|[^\W_][\w+-]*"
)


class Predication(NamedTuple):
    predicate: str
    span: tuple[int, int]
    label: str
    arguments: dict[str, str]
    constants: dict[str, str]


class PlainMrs(NamedTuple):
    top: str | None
    main: str | None
    """The index."""
    rels: list[Predication]
    hcons: list[tuple[str, str, str]]
    icons: list[tuple[str, str, str]]
    variables: dict[str, dict[str, str]]

    def to_delphin(self) -> MRS:
        from delphin.lnk import Lnk
        from delphin.mrs import EP, MRS, HCons, ICons

        return MRS(
            self.top,
            self.main,
            [
                EP(name, label, arguments | constants, lnk=Lnk.charspan(*span))
                for name, span, label, arguments, constants in self.rels
            ],
            [HCons(*each) for each in self.hcons],
            [ICons(*each) for each in self.icons],
            {name: dict(properties) for name, properties in self.variables.items()},
        )

    def to_simplemrs(self) -> str:
        unwritten = dict(self.variables)

        def variable(name: str) -> str:
            if properties := unwritten.pop(name, None):
                values = " ".join([f"{key}: {value}" for key, value in properties.items()])
                return f"{name} [ {name.rstrip('0123456789')} {values} ]"
            return name

        parts = ["[", f"LTOP: {self.top}"] if self.top else ["["]
        if self.main:
            parts.append(f"INDEX: {variable(self.main)}")
        parts.append("RELS: <")
        for name, (begin, end), label, arguments, constants in self.rels:
            predicate = name if _BARE_PREDICATE.fullmatch(name) else quoted(name)
            parts.append(f"[ {predicate}<{begin}:{end}> LBL: {label}")
            parts += [f"{role}: {quoted(text)}" for role, text in constants.items()]
            parts += [f"{role}: {variable(each)}" for role, each in arguments.items()]
            parts.append("]")
        parts += ["> HCONS: <", *map(" ".join, self.hcons), ">"]
        if self.icons:
            icons = [
                f"{variable(left)} {kind} {variable(right)}" for left, kind, right in self.icons
            ]
            parts += ["ICONS: <", *icons, ">"]
        return " ".join(parts) + " ]"


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
