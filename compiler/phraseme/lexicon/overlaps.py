"""Entries that say what another entry says already."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from phraseme.errors import Problem
from phraseme.lexicon.classes import Classes, EquivalenceClass
from phraseme.lexicon.model import HEAD, Entry, Kind, Shape, Variant

MAX_RIVALS = 50
"""An entry is compared with this many others that have its main words."""


class _Leaf(NamedTuple):
    path: str
    position: int
    freed_by: str
    """The parameter whose widest value lets the word be any other, or be absent."""


class _Member(NamedTuple):
    entry: Entry
    variant: Variant
    spelling: tuple[tuple[str, str], ...]


def find_overlaps(entries: Iterable[Entry], classes: Classes) -> list[Problem]:
    """A problem for each entry that repeats another, or that another subsumes.

    Entries with different `id`s are homonyms, and are left alone.
    """
    groups: dict[tuple[object, ...], list[_Member]] = defaultdict(list)
    families = {
        name: next(each for each in reversed(cls.ancestors) if each in classes)
        for name, cls in classes.items()
    }
    for entry in entries:
        for variant in entry.variants:
            words, leaves = variant.all_words, _leaves(entry.equivalence_class, variant.shape)
            core = [
                (path, word.lemma.lower() if word.kind == Kind.WORD else word.kind)
                for path, position, freed_by in leaves
                if not freed_by
                for word in [words[position]]
            ]
            member = _Member(entry, variant, _spelling(variant, leaves))
            groups[families[entry.class_name], entry.id, *core].append(member)
    problems: dict[Entry, Problem] = {}
    for members in groups.values():
        for place, later in enumerate(members):
            for earlier in members[max(0, place - MAX_RIVALS) : place]:
                if earlier.entry is not later.entry and (found := _compare(earlier, later)):
                    problems.setdefault(*found)
    return list(problems.values())


def place_of(other: Entry, entry: Entry) -> str:
    """Where one entry stands, as a message about another should say it."""
    return f"line {other.line}" if other.file == entry.file else f"{other.file}:{other.line}"


def _compare(earlier: _Member, later: _Member) -> tuple[Entry, Problem] | None:
    fix = "remove it, or give it an 'id' if it is a homonym"
    for wide, narrow in ((earlier, later), (later, earlier)):
        meant = wide.spelling == narrow.spelling or narrow.entry.meaning in ("", wide.entry.meaning)
        if meant and _subsumes(wide.entry, narrow.entry):
            verb = "is a duplicate of" if _subsumes(narrow.entry, wide.entry) else "is subsumed by"
            message = f"'{narrow.entry.expression}' {verb} '{wide.entry.expression}'"
            message += f" at {place_of(wide.entry, narrow.entry)}"
            return narrow.entry, narrow.entry.problem(message, fix)
    if earlier.spelling != later.spelling:
        return None
    entry, place = later.entry, place_of(earlier.entry, later.entry)
    message = (
        f"'{later.variant.text}' is a duplicate: '{earlier.entry.expression}' at {place} has it"
    )
    return entry, entry.problem(message, "keep it in one entry, or give one an 'id'")


def _subsumes(wide: Entry, narrow: Entry) -> bool:
    return all(
        any(_allows(wide.equivalence_class, own, other) for own in wide.variants)
        for other in narrow.variants
    )


def _allows(cls: EquivalenceClass, wide: Variant, narrow: Variant) -> bool:
    widest = {name for name, each in cls.parameters.items() if wide.parameters[name] == each.widest}
    for name, value in wide.parameters.items():
        if name not in widest and narrow.parameters.get(name, value) != value:
            return False

    def fixed_words(variant: Variant) -> list[tuple[str, str]]:
        leaves = tuple(each for each in _leaves(cls, variant.shape) if each.freed_by not in widest)
        inflecting = {
            part.head
            for name in widest
            for path, _ in cls.parameters[name].reflects
            if (part := variant.get(path))
        }
        return [
            (path, word.lemma.lower() if word in inflecting else text)
            for (path, text), leaf in zip(_spelling(variant, leaves), leaves, strict=True)
            for word in [variant.all_words[leaf.position]]
        ]

    return fixed_words(wide) == fixed_words(narrow)


def _spelling(variant: Variant, leaves: tuple[_Leaf, ...]) -> tuple[tuple[str, str], ...]:
    words = variant.all_words
    return tuple(
        [
            (path, word.text.lower() if word.kind == Kind.WORD else word.kind)
            for path, position, _ in leaves
            for word in [words[position]]
        ]
    )


@cache
def _leaves(cls: EquivalenceClass, root: Shape) -> tuple[_Leaf, ...]:
    """The words by role, so that the order in which an entry wrote its parts does not count."""
    freed: dict[int, str] = {}
    for name, parameter in cls.parameters.items():
        owner, _, role = parameter.frees.rpartition(".")
        if role and (phrase := root.find(owner) if owner else root):
            for child in phrase.children:
                if child.role == role:
                    freed |= dict.fromkeys(range(child.start, child.end), name)

    def walk(shape: Shape, path: str) -> Iterator[_Leaf]:
        for child in sorted(shape.children, key=lambda each: (each.role != HEAD, each.role)):
            yield from walk(child, f"{path}.{child.role}")
        for position in range(shape.start, shape.end) if not shape.children else ():
            yield _Leaf(path, position, freed.get(position, ""))

    return tuple(walk(root, ""))
