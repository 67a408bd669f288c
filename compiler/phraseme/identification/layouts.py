"""Applying the frames to an outline gives a layout: a regular expression over words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from lark import Token, Tree

from phraseme.errors import fault
from phraseme.identification.catalogue import Node, Outline
from phraseme.identification.frames import AS_WRITTEN, EXPRESSION, JOINT, WORD, Frames, WordClass


@dataclass(frozen=True)
class Own:
    """A piece of one of the expression's words, in some form."""

    word: int
    piece: int
    form: str


@dataclass(frozen=True)
class Look:
    """A test on the next word or the last one, which consumes nothing."""

    word_class: WordClass
    behind: bool
    wanted: bool


@dataclass(frozen=True)
class Need:
    """What follows is allowed only if the entry changes a parameter to this value."""

    parameter: str
    value: str


@dataclass(frozen=True, eq=False)
class Series:
    items: tuple[Layout, ...]


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple[Layout, ...]
    kept_apart: bool = False
    """A flat pattern language gets a pattern for each option."""


@dataclass(frozen=True, eq=False)
class Repeat:
    item: Layout
    least: int
    most: int


Layout = WordClass | Own | Look | Need | Series | Choice | Repeat
NOTHING = Series(())


def lay_out(outline: Outline, frames: Frames, forbidden: bool = False) -> Layout:
    """The uses that an outline allows and, if `forbidden`, those that need other parameters."""
    expander = _Expander(outline, frames, forbidden)
    needed = {
        place
        for place, size in enumerate(outline.sizes)
        if size and outline.labels[place][0] not in frames.omissible
    }
    layout = expander.rule(EXPRESSION, outline.root)
    if layout is None or not needed <= {each.word for each in own_pieces(layout)}:
        # A class with roles that the frames do not know is still found as it is written.
        layout = expander.rule(AS_WRITTEN, outline.root)
    return layout or Choice(())


def own_pieces(layout: Layout) -> Iterator[Own]:
    match layout:
        case Own():
            yield layout
        case Repeat(item):
            yield from own_pieces(item)
        case Series(items) | Choice(items):
            for item in items:
                yield from own_pieces(item)


def _series(items: Iterable[Layout | None]) -> Layout | None:
    flat: list[Layout] = []
    for item in items:
        if item is None:
            return None
        flat += item.items if isinstance(item, Series) else [item]
    return NOTHING if not flat else flat[0] if len(flat) == 1 else Series(tuple(flat))


def _choice(options: Iterable[Layout | None]) -> Layout | None:
    kept = list(dict.fromkeys(filter(None, options)))
    if NOTHING in kept:
        kept = [option for option in kept if not isinstance(option, Need | Look)]
    return None if not kept else kept[0] if len(kept) == 1 else Choice(tuple(kept))


class _Expander:
    """`None` is a frame that does not apply."""

    def __init__(self, outline: Outline, frames: Frames, forbidden: bool) -> None:
        self.outline, self.frames, self.forbidden = outline, frames, forbidden
        self.expanded: dict[tuple[str, Node], Layout | None] = {}
        self.open: set[tuple[str, Node]] = set()

    def rule(self, name: str, part: Node) -> Layout | None:
        key = name, part
        if key not in self.expanded:
            if key in self.open:
                line = self.frames.lines[name]
                raise fault(f"the rule '{name}' leads back to itself", self.frames.file, line)
            self.open.add(key)
            layout = self.expand(self.frames.rules[name], part)
            if isinstance(layout, Choice) and name in self.frames.kept_apart:
                layout = Choice(layout.options, kept_apart=True)
            self.expanded[key] = layout
        return self.expanded[key]

    def expand(self, frame: Tree[Token] | Token, part: Node) -> Layout | None:
        if isinstance(frame, Token):
            return getattr(self, frame.type.lower())(frame.value, part)
        if frame.data == "repeat":
            item, quantifier = frame.children
            bounds = "0,1" if quantifier == "?" else str(quantifier)[1:-1]
            least, most = map(int, bounds.split(","))
            layout = self.expand(item, part)
            if layout is None or layout is NOTHING:
                return layout if least else NOTHING
            return Repeat(layout, least, most)
        join = _series if frame.data == "series" else _choice
        return join(self.expand(child, part) for child in frame.children)

    def name(self, text: str, part: Node) -> Layout | None:
        return self.rule(text, part) if text in self.frames.rules else self.frames.classes[text]

    def part(self, text: str, part: Node) -> Layout | None:
        path, _, rule = text[1:].partition(":")
        found = _find(part, path.rstrip("?"))
        if not found:
            return NOTHING if path.endswith("?") else None
        return self.joined([self.default(each, rule) for each in found], part)

    def children(self, text: str, part: Node) -> Layout | None:
        _, category, start, end, _, _, children = part
        rule = text.partition(":")[2]
        if children:
            return self.joined([self.default(child, rule) for child in children], part)
        words: list[Node] = [
            ("", "", place, place + 1, place, (), ()) for place in range(start, end)
        ]
        return self.joined([self.rule(WORD, word) for word in words], part)

    def default(self, part: Node, rule: str) -> Layout | None:
        rule = rule or part[1]
        return self.rule(rule, part) if rule in self.frames.rules else self.children("", part)

    def joined(self, layouts: list[Layout | None], part: Node) -> Layout | None:
        items = layouts[:1]
        for _, following in pairwise(layouts):
            items += [] if following is NOTHING else [self.rule(JOINT, part), following]
        return _series(items)

    def form(self, text: str, part: Node) -> Layout | None:
        head = part[4]
        pieces = range(self.outline.sizes[head])
        return self.joined([Own(head, piece, text[1:]) for piece in pieces] or [None], part)

    def look(self, text: str, part: Node) -> Layout:
        return Look(self.frames.classes[text.lstrip("!&<")], text[1] == "<", text[0] == "&")

    def part_test(self, text: str, part: Node) -> Layout | None:
        path, _, values = text[1:-1].lstrip("!").partition("=")
        found = _find(part, path)
        holds = bool(found) and (
            not values or not self.labels(found[0]).isdisjoint(values.split("|"))
        )
        return NOTHING if holds != (text[1] == "!") else None

    def entry_test(self, text: str, part: Node) -> Layout | None:
        name, _, values = text[1:-1].lstrip("!").partition("=")
        holds = any(
            key == name and (not values or value in values.split("|"))
            for key, value in self.outline.properties
        )
        return NOTHING if holds != (text[1] == "!") else None

    def need(self, text: str, part: Node) -> Layout | None:
        name, _, values = text[1:-1].partition("=")
        if self.entry_test(text, part):
            return NOTHING
        takes = any(key == name for key, _ in self.outline.properties)
        return Need(name, values.split("|")[-1]) if takes and self.forbidden else None

    def labels(self, part: Node) -> set[str]:
        _, category, start, end, head, names, _ = part
        words = self.outline.labels
        ending = "-".join(["ends", *(word[0] for word in words[max(start, end - 2) : end])])
        return {category, *names, *words[head], ending, "last" if end == len(words) else ""}


def _find(part: Node, path: str) -> list[Node]:
    """The parts at the end of a path of roles, or with a name that the class gives."""
    found = [part]
    for role in path.split(".") if path else ():
        found = [child for each in found for child in each[6] if child[0] == role]
    return found or [each for each in _within(part) if path in each[5]]


def _within(part: Node) -> Iterator[Node]:
    for child in part[6]:
        yield child
        yield from _within(child)
