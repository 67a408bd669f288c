"""Tree patterns, which give each word of an expression its role.

A pattern runs as a weighted automaton whose states are built on first use. The cheapest path
wins, and two paths that cost the same but give different roles are an ambiguity.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from phraseme.errors import did_you_mean
from phraseme.lexicon.model import Shape
from phraseme.lexicon.syntax import NotationError, Tree, parse

ANY_WORD = "W"
MAX_DEPTH = 12
"""Phrases nest no deeper than this in an expression."""
MAX_STEPS = 20_000
"""A pattern that takes more steps than this to reach its next words is refused."""
_HELP = "write nodes as [.role:CATEGORY ...], words as (1), and choices as { a | b }"


@dataclass(frozen=True, eq=False)
class Item:
    """A piece of a pattern: `kind` is the name of its rule in the notation's grammar."""

    kind: str
    children: tuple[Item, ...] = ()
    name: str = ""
    category: str = ""
    penalty: int = 0

    def walk(self) -> Iterator[Item]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, eq=False, slots=True)
class Profile:
    """All that a pattern can see of a word. Equal profiles are one object."""

    options: Mapping[str, tuple[tuple[int, int], ...]]
    """For each category, the ways to be read as it: a cost and a number of words."""
    role: str = ""
    """A role that the word must have, or lie within."""


class Match(NamedTuple):
    shape: Shape
    categories: tuple[str, ...]
    cost: int
    rival: Shape | None
    """Another assignment of roles that is just as good."""


_CLOSE = Item("close")
_Pending = tuple[Item, ...]


@dataclass(eq=False, slots=True)
class _State:
    pending: _Pending
    open: tuple[Item, ...]
    moves: dict[str, list[_Move]] | None = None


@dataclass(eq=False, slots=True)
class _Move:
    cost: int
    events: tuple[Item, ...]
    """The nodes opened and closed on the way to the word."""
    outline: str
    """The same without categories, which may differ without making an ambiguity."""
    to: _State


class _Path(NamedTuple):
    cost: int
    steps: tuple[tuple[_Move, int], ...]
    outline: str
    rival: tuple[tuple[_Move, int], ...] | None


@cache
def read_pattern(text: str) -> Item:
    return _item(parse(text, "pattern", _HELP)[1][0])


class Pattern:
    def __init__(
        self, text: str, phrases: Mapping[str, str], finish: Callable[[Shape], None] | None = None
    ) -> None:
        """`phrases` are what `@name` stands for; `finish` sees each new shape once."""
        self.text = text
        self._finish = finish
        self._phrases: dict[str, Item] = {}
        self.root = read_pattern(text)
        if self.root.kind != "node":
            raise NotationError("a pattern is one tree", "put it inside [.CATEGORY ...]")
        self.items = self._resolve(phrases)
        self._states: dict[tuple[_Pending, _Pending], _State] = {}
        self._start = self._state((self.root,), ())
        self._matches: dict[tuple[Profile, ...], Match | None] = {}
        self._shapes: dict[tuple[Any, ...], tuple[Shape, tuple[str, ...]]] = {}

    @property
    def roles(self) -> set[str]:
        return {item.name for item in self.items if item.kind == "node"} - {""}

    @property
    def word_categories(self) -> set[str]:
        places = (item for item in self.items if item.kind == "place")
        return {place.category for place in places}

    def match(self, profiles: tuple[Profile, ...]) -> Match | None:
        try:
            return self._matches[profiles]
        except KeyError:
            match = self._matches[profiles] = self._search(profiles)
            return match

    def _resolve(self, phrases: Mapping[str, str]) -> list[Item]:
        items = list(self.root.walk())
        for item in items:
            if item.kind == "splice" and item.name not in self._phrases:
                if item.name not in phrases:
                    fix = did_you_mean(item.name, phrases) or "define it under 'phrases'"
                    raise NotationError(f"there is no phrase '@{item.name}'", fix)
                self._phrases[item.name] = read_pattern(phrases[item.name])
                items.extend(self._phrases[item.name].walk())
        return items

    def _search(self, profiles: Sequence[Profile]) -> Match | None:
        chart: list[dict[_State, _Path]] = [{} for _ in range(len(profiles) + 2)]
        chart[0][self._start] = _Path(0, (), "", None)
        for position, profile in enumerate((*profiles, _END)):
            options = profile.options
            for state, path in chart[position].items():
                for category, moves in (state.moves or self._moves(state)).items():
                    for cost, length in options.get(category, ()):
                        for move in moves:
                            if not profile.role or _is_within(move, profile.role):
                                _extend(chart[position + length], path, move, cost, length)
        for path in chart[-1].values():
            rival = self._shape(path.rival)[0] if path.rival else None
            return Match(*self._shape(path.steps), path.cost, rival)
        return None

    def _state(self, pending: _Pending, open: _Pending) -> _State:
        return self._states.setdefault((pending, open), _State(pending, open))

    def _moves(self, state: _State) -> dict[str, list[_Move]]:
        """Every way from a state to the next word, by the word's category; '' is the end."""
        moves: dict[str, list[_Move]] = {}
        agenda: list[tuple[_Pending, _Pending, _Pending, int]]
        agenda = [(state.pending, state.open, (), 0)]
        for _ in range(MAX_STEPS):
            if not agenda:
                state.moves = moves
                return moves
            pending, open, events, cost = agenda.pop()
            item, rest = pending[0] if pending else None, pending[1:]
            if item is None or item.kind == "place":
                outline = "".join("]" if each is _CLOSE else f"[{each.name}" for each in events)
                move = _Move(cost, events, outline + " ", self._state(rest, open))
                moves.setdefault(item.category if item else "", []).append(move)
            elif item is _CLOSE:
                agenda.append((rest, open[:-1], (*events, item), cost))
            elif item.kind == "node":
                if len(open) < MAX_DEPTH:
                    inside = (*item.children, _CLOSE, *rest)
                    agenda.append((inside, (*open, item), (*events, item), cost))
            elif len(pending) < MAX_STEPS // 100:
                for first, extra in reversed(self._unfold(item)):
                    agenda.append(((*first, *rest), open, events, cost + extra))
            else:
                break
        raise NotationError(
            "the class's pattern can go round in a circle without taking a word",
            "make each repeated part, and each phrase that holds itself, start with a word",
        )

    def _unfold(self, item: Item) -> list[tuple[_Pending, int]]:
        match item.kind:
            case "options":
                return [((child,), 0) for child in item.children]
            case "splice":
                return [((self._phrases[item.name],), 0)]
            case "?":
                return [(item.children, 0), ((), 0)]
            case "*":
                return [((*item.children, item), 0), ((), 0)]
        return [(item.children, item.penalty)]

    def _shape(self, steps: tuple[tuple[_Move, int], ...]) -> tuple[Shape, tuple[str, ...]]:
        if steps in self._shapes:
            return self._shapes[steps]
        categories: list[str] = []
        stack: list[tuple[Item, int, list[Shape]]] = [(_CLOSE, 0, [])]
        for move, length in steps:
            for event in move.events:
                if event is not _CLOSE:
                    stack.append((event, len(categories), []))
                    continue
                node, start, children = stack.pop()
                if start < len(categories):
                    shape = Shape(node.name, node.category, start, len(categories), (*children,))
                    stack[-1][2].append(shape)
            if move.to.open:
                categories += [move.to.open[-1].category or ANY_WORD] * length
        root = stack[0][2][0]
        if self._finish:
            self._finish(root)
        self._shapes[steps] = root, tuple(categories)
        return self._shapes[steps]


_END = Profile({"": ((0, 1),)})


def _is_within(move: _Move, role: str) -> bool:
    """`obj` asks for any enclosing role; `.hd` for a child of the root."""
    if role.startswith("."):
        return [node.name for node in move.to.open[1:2]] == [role[1:]]
    return any(node.name == role for node in move.to.open)


def _extend(column: dict[_State, _Path], path: _Path, move: _Move, cost: int, length: int) -> None:
    cost += path.cost + move.cost
    best = column.get(move.to)
    if best is not None and best.cost < cost:
        return
    step = ((move, length),)
    outline = path.outline + move.outline + " " * (length - 1)
    if best is None or cost < best.cost:
        rival = path.rival + step if path.rival else None
        column[move.to] = _Path(cost, path.steps + step, outline, rival)
    elif best.outline != outline:
        column[move.to] = best._replace(rival=path.steps + step)


def _item(tree: Tree, category: str = ANY_WORD) -> Item:
    """The item for a parse tree; `category` is that of the nearest enclosing node."""
    match tree:
        case "place", [name]:
            return Item("place", category=category if name.isdigit() else str(name))
        case "splice", [name]:
            return Item("splice", name=str(name))
        case "node", [first, second, content]:
            role, label = ("", first) if second is None and first.isupper() else (first, second)
            label = str(label or "")
            inner = label or ANY_WORD
            child = _item(content, inner) if content else Item("place", category=inner)
            return Item("node", (child,), str(role), label)
        case "repeat", children:
            marks = [child for child in children if isinstance(child, str)]
            item = _item(children[marks.count("~")], category)
            if "~" in marks:
                item = Item("series", (item,), penalty=marks.count("~"))
            if "+" in marks:
                return Item("series", (item, Item("*", (item,))))
            return Item(str(marks[-1]), (item,)) if {"?", "*"} & {*marks} else item
    rule, children = tree
    items = tuple(_item(child, category) for child in children)
    return items[0] if len(items) == 1 else Item(rule, items)
