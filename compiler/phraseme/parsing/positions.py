"""The position constraints of a chart-mapping rule, such as "I1<I2, O1@I1, O1@I2"."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, pairwise

Vertex = tuple[float, int]
"""Its place among the input's tokens, and what tells apart new vertices at one place."""
Span = tuple[Vertex, Vertex]

_serial = count(1)
_CONVERSE = {">": "<", ">>": "<<"}


class Positions:
    def __init__(self, text: str, names: list[str]) -> None:
        """`names` are the rule's inputs, contexts and outputs, in that order."""
        matched = [name for name in names if name[0] != "O"]
        self._outputs = names[len(matched) :]
        # For each argument, the tests against earlier ones; None is the edge of the lattice.
        self._tests: list[list[tuple[int | None, str, int | None]]] = [[] for _ in matched]
        self._anchors: dict[str, list[int]] = defaultdict(list)
        self._successors: dict[str, str] = {}
        for clause in filter(None, re.sub(r"\s", "", text).upper().split(",")):
            parts = re.split(r"(<<|>>|[<>@])", clause)
            if len(parts) < 3 or not set(parts[::2]) <= {*names, "^", "$"}:
                raise ValueError(f"cannot read the position '{clause}'")
            for (left, right), operator in zip(pairwise(parts[::2]), parts[1::2], strict=True):
                if operator in _CONVERSE:
                    left, operator, right = right, _CONVERSE[operator], left
                self._add(left, operator, right, matched)
        inputs = [number for number, name in enumerate(matched) if name[0] == "I"]
        for output in self._outputs:
            self._anchors.setdefault(output, inputs or list(range(len(matched))))
        if not matched:
            raise ValueError("the rule has neither input nor context")

    def _add(self, left: str, operator: str, right: str, matched: list[str]) -> None:
        outputs = [name for name in (left, right) if name in self._outputs]
        numbers = [matched.index(name) if name in matched else None for name in (left, right)]
        known = [number for number in numbers if number is not None]
        if len(outputs) == 2 and operator == "<":
            self._successors[left] = right
        elif outputs and known and operator == "@":
            self._anchors[outputs[0]] += known
        elif known and not outputs:
            self._tests[max(known)].append((numbers[0], operator, numbers[1]))
        else:
            raise ValueError(f"the position '{left}{operator}{right}' is not supported")

    def allows(self, chosen: Sequence[Span], span: Span, bounds: Span) -> bool:
        """Whether the next argument may lie at `span`."""
        for left, operator, right in self._tests[len(chosen)]:
            spans = (*chosen, span)
            before = (bounds[0], bounds[0]) if left is None else spans[left]
            after = (bounds[1], bounds[1]) if right is None else spans[right]
            if operator == "@":
                if before[0] > after[0] or before[1] < after[1]:
                    return False
            elif before[1] != after[0] if operator == "<" else before[1] > after[0]:
                return False
        return True

    def place(self, matched: Sequence[Span]) -> list[Span]:
        """Each output covers its anchors; a sequence of outputs on one anchor divides it."""
        spans = {
            output: [
                min(matched[each][0] for each in anchors),
                max(matched[each][1] for each in anchors),
            ]
            for output, anchors in self._anchors.items()
        }
        for output in self._outputs:
            successor = self._successors.get(output)
            if successor and spans[output][1] != spans[successor][0]:
                middle = (spans[output][0][0] + spans[successor][1][0]) / 2
                spans[output][1] = spans[successor][0] = (middle, next(_serial))
        return [(spans[output][0], spans[output][1]) for output in self._outputs]
