"""From words to a lattice of tokens, through the grammar's token-mapping rules."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from phraseme.parsing.config import Config
from phraseme.parsing.core import each_or_all_faults
from phraseme.parsing.mapping import Item, MappingRule
from phraseme.parsing.sources import Definition
from phraseme.parsing.structures import Structures
from phraseme.parsing.tokeniser import Word


class Token(NamedTuple):
    word: Word
    start: int
    end: int
    """Vertices of the chart."""
    structure: bytes = b""


class Lattice(NamedTuple):
    tokens: list[Token]
    places: list[float]
    """Where each vertex lies among the input's words: inside one, if mapping has split it."""

    def positions(self, start: int, end: int) -> tuple[int, int]:
        return math.floor(self.places[start]), math.ceil(self.places[end])


def plain_lattice(words: list[Word]) -> Lattice:
    tokens = [Token(word, number, number + 1) for number, word in enumerate(words)]
    return Lattice(tokens, list(range(len(words) + 1)))


class TokenMapping:
    def __init__(self, rules: Iterable[Definition], structures: Structures, config: Config) -> None:
        self._structures, self._config = structures, config
        self._rules = each_or_all_faults(lambda each: MappingRule(each, structures, config), rules)
        self._type = structures.configured_type(config, "token-type")
        self._null = structures.configured_type(config, "null-type")
        self._form = structures.configured_path(config, "token-form-path")
        self._paths = {
            part: structures.configured_path(config, f"token-{part}-path")
            for part in ("from", "to", "id", "postags", "posprobs")
            if config.words(f"token-{part}-path")
        }

    def lattice(self, words: list[Word], check_budget: Callable[[], None]) -> Lattice:
        bounds = (0.0, 0), (float(len(words)), 0)
        items = [
            Item(((number, 0), (number + 1, 0)), self._structure(number, word))
            for number, word in enumerate(words)
        ]
        for rule in self._rules:
            rule.apply(items, bounds, check_budget)
        vertices = sorted({vertex for item in items for vertex in item.span})
        numbers = {vertex: number for number, vertex in enumerate(vertices)}
        lattice = Lattice([], [place for place, _ in vertices])
        for item in sorted(items, key=lambda item: item.span):
            start, end = (numbers[vertex] for vertex in item.span)
            first, last = lattice.positions(start, end)
            if start < end and (word := self._word(item, words[first], words[last - 1])):
                lattice.tokens.append(Token(word, start, end, item.structure))
        return lattice

    def _word(self, item: Item, first: Word, last: Word) -> Word | None:
        root = self._structures.workspace.open(item.structure)
        form = self._structures.text(root, self._form)
        return None if form is None else Word(form, first.begin, last.end)

    def _structure(self, number: int, word: Word) -> bytes:
        structures, paths = self._structures, self._paths
        workspace, string = structures.workspace, structures.hierarchy.string
        values = {self._form: string(word.form)}
        values |= {paths[part]: self._null for part in ("postags", "posprobs") if part in paths}
        for part, offset in ("from", word.begin), ("to", word.end):
            if part in paths:
                values[paths[part]] = string(str(offset))
        workspace.clear()
        root = workspace.new(self._type)
        consistent = True
        if "id" in paths:
            start, end = structures.path(["LIST"]), structures.path(["LAST"])
            values[(*paths["id"], *start, structures.first)] = string(str(number))
            tail = structures.enter(root, (*paths["id"], *start, structures.rest))
            last = structures.enter(root, (*paths["id"], *end))
            consistent = min(tail, last) >= 0 and workspace.identify(tail, last)
        for path, value in values.items():
            node = structures.enter(root, path) if consistent else -1
            consistent = node >= 0 and workspace.constrain(node, value)
        if not consistent:
            raise self._config.error("token-type", "it does not allow the token-…-path settings")
        workspace.unfold(root)
        return workspace.frozen(root)
