"""Chart mapping: rules that rewrite a lattice of tokens, or filter one of words."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from phraseme.errors import PhrasemeError
from phraseme.parsing.config import Config
from phraseme.parsing.descriptions import REGEX_MARK
from phraseme.parsing.limits import MAX_LATTICE_ITEMS, LimitReached
from phraseme.parsing.positions import Positions, Span
from phraseme.parsing.sources import Definition
from phraseme.parsing.structures import FeaturePath, Structures

_REFERENCE = re.compile(r"\$\{(?:(lc|uc)\()?([IC]\d+):([^:]+):(\d+)\)?\}", re.IGNORECASE)


class Item:
    """A structure between two vertices. `payload` is the caller's."""

    __slots__ = ("payload", "span", "structure", "values")

    def __init__(self, span: Span, structure: bytes, payload: Any = None) -> None:
        self.span, self.structure, self.payload = span, structure, payload
        self.values: dict[FeaturePath, str | None] = {}


class _Argument(NamedTuple):
    name: str
    """Such as I1 or C2."""
    structure: bytes
    regexes: list[tuple[FeaturePath, Any]]


class MappingRule:
    def __init__(self, definition: Definition, structures: Structures, config: Config) -> None:
        self.definition, self._structures = definition, structures
        workspace = structures.workspace
        root = workspace.open(structures.expand(definition))
        nodes = {
            f"{part[0].upper()}{number}": node
            for part in ("input", "context", "output")
            for path in [structures.configured_path(config, f"lattice-mapping-{part}-path")]
            for number, node in enumerate(structures.items(root, path), 1)
        }
        self.outputs = [name for name in nodes if name[0] == "O"]
        position_path = structures.configured_path(config, "lattice-mapping-position-path")
        try:
            self._positions = Positions(structures.text(root, position_path) or "", list(nodes))
        except ValueError as error:
            raise PhrasemeError([definition.problem(str(error))]) from None

        if structures.text(root, structures.path(["+JUMP"])):
            raise PhrasemeError([definition.problem("+JUMP is not supported")])

        strings = {name: list(self._strings(node, ())) for name, node in nodes.items()}
        self._templates = [
            (self.outputs.index(name), path, text)
            for name in self.outputs
            for path, _, text in strings[name]
            if _REFERENCE.search(text)
        ]
        for _, node, text in (each for found in strings.values() for each in found):
            if text.startswith(REGEX_MARK) or _REFERENCE.search(text):
                workspace.overwrite(node, structures.hierarchy.numbers["string"])
        self._frame = workspace.frozen(workspace.assemble(0, list(nodes.values())))
        self._arguments = [
            _Argument(
                name,
                workspace.frozen(workspace.members(workspace.open(self._frame))[number]),
                [
                    (path, self._regex(text))
                    for path, _, text in strings[name]
                    if text[:1] == REGEX_MARK
                ],
            )
            for number, name in enumerate(nodes)
            if name[0] != "O"
        ]
        self._check_references()

    def apply(self, items: list[Item], bounds: Span, check_budget: Callable[[], None]) -> None:
        """Rewrite `items` until the rule has fired on every match."""
        candidates: list[list[Item]] = []
        for argument in self._arguments:
            candidates.append([item for item in items if self._accepts(argument, item)])
            if not candidates[-1]:
                return
        tried: set[tuple[Item, ...]] = set()
        changed = True
        while changed:
            changed = False
            gone: set[Item] = set()
            for match in list(self._matches(candidates, (), bounds)):
                check_budget()
                if match in tried or not gone.isdisjoint(match):
                    continue
                tried.add(match)
                outputs = self._fire(match)
                if outputs is None:
                    continue
                pairs = zip(self._arguments, match, strict=True)
                inputs = {item for argument, item in pairs if argument.name[0] == "I"}
                if outputs:
                    # As in ACE, an output that is there already stays and is not added again.
                    present = {
                        (each.span, each.structure): each for each in items if each not in gone
                    }
                    kept = [
                        present.setdefault((each.span, each.structure), each) for each in outputs
                    ]
                    inputs.difference_update(kept)
                    outputs = [each for each in outputs if each in kept]
                gone |= inputs
                items += outputs
                for argument, accepted in zip(self._arguments, candidates, strict=True):
                    new = [item for item in outputs if self._accepts(argument, item)]
                    accepted += new
                    changed = changed or bool(new)
                if len(items) > MAX_LATTICE_ITEMS or len(tried) > MAX_LATTICE_ITEMS:
                    raise LimitReached(f"the rule {self.definition.name} loops")
            if gone:
                for each in (items, *candidates):
                    each[:] = [item for item in each if item not in gone]

    def _accepts(self, argument: _Argument, item: Item) -> bool:
        for path, regex in argument.regexes:
            text = self._text(item, path)
            if text is None or not regex.fullmatch(text):
                return False
        return self._structures.workspace.unifiable(argument.structure, item.structure)

    def _text(self, item: Item, path: FeaturePath) -> str | None:
        if path not in item.values:
            root = self._structures.workspace.open(item.structure)
            item.values[path] = self._structures.text(root, path)
        return item.values[path]

    def _matches(
        self, candidates: list[list[Item]], chosen: tuple[Item, ...], bounds: Span
    ) -> Iterator[tuple[Item, ...]]:
        if len(chosen) == len(candidates):
            yield chosen
            return
        spans = [each.span for each in chosen]
        for item in candidates[len(chosen)]:
            if item not in chosen and self._positions.allows(spans, item.span, bounds):
                yield from self._matches(candidates, (*chosen, item), bounds)

    def _fire(self, match: Sequence[Item]) -> list[Item] | None:
        workspace = self._structures.workspace
        strings = [
            (output, path, self._structures.hierarchy.string(self._fill_in(template, match)))
            for output, path, template in self._templates
        ]
        nodes = workspace.members(workspace.open(self._frame))
        for node, item in zip(nodes, match, strict=False):
            if not workspace.identify(node, workspace.add(item.structure)):
                return None
        if not self.outputs:
            return []
        outputs = nodes[len(match) :]
        for output, path, string in strings:
            if not workspace.constrain(workspace.follow(outputs[output], path), string):
                return None
        for output in outputs:
            workspace.unfold(output)
        frame = workspace.frozen(workspace.assemble(0, outputs))
        if not frame:
            return None
        spans = self._positions.place([item.span for item in match])
        return [
            Item(span, workspace.frozen(workspace.members(workspace.open(frame))[number]))
            for number, span in enumerate(spans)
        ]

    def _fill_in(self, template: str, match: Sequence[Item]) -> str:
        def group(reference: re.Match[str]) -> str:
            number, path, regex = self._referent(reference)
            text = regex.fullmatch(self._text(match[number], path))[int(reference[4])] or ""
            case = (reference[1] or "").lower()
            return text.lower() if case == "lc" else text.upper() if case else text

        return _REFERENCE.sub(group, template)

    def _referent(self, reference: re.Match[str]) -> tuple[int, FeaturePath, Any]:
        wanted = self._structures.path(reference[3].upper().split("."))
        for number, argument in enumerate(self._arguments):
            for path, regex in argument.regexes if argument.name == reference[2].upper() else ():
                if path == wanted and int(reference[4]) <= regex.groups:
                    return number, path, regex
        raise PhrasemeError([self.definition.problem(f"{reference[0]} names no group of a regex")])

    def _check_references(self) -> None:
        for _, _, template in self._templates:
            for reference in _REFERENCE.finditer(template):
                self._referent(reference)

    def _regex(self, text: str) -> Any:
        import regex  # for POSIX classes

        try:
            return regex.compile(text[1:], regex.V0)
        except regex.error as error:
            raise PhrasemeError([self.definition.problem(f"bad regex: {error}")]) from None

    def _strings(self, node: int, path: FeaturePath) -> Iterator[tuple[FeaturePath, int, str]]:
        for feature, value, value_type in self._structures.workspace.arcs(node):
            text = self._structures.hierarchy.text(value_type)
            if text is None:
                yield from self._strings(value, (*path, feature))
            else:
                yield (*path, feature), value, text
