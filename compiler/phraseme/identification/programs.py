"""Assembling a layout into the steps that the scanner runs."""

from __future__ import annotations

from array import array

from phraseme.identification.frames import WordClass
from phraseme.identification.layouts import Choice, Layout, Look, Need, Own, Repeat, Series
from phraseme.identification.machine import OPERATIONS

_DONE, _GAP, _KEEP, _OWN, _AHEAD, _BEHIND, _NEED, _FORK, _JUMP = range(len(OPERATIONS))


class Program:
    """Jumps are relative, so a phrase that recurs is assembled once and copied."""

    def __init__(self, layout: Layout) -> None:
        self.pieces: list[Own] = []
        self._marks: list[Need | WordClass] = []
        self._assembled: dict[Layout, list[int]] = {}
        self.steps = array("i", [*self._steps(layout), _DONE, 0, 0])
        self._assembled.clear()

    def meaning(self, step: int) -> Own | Need | WordClass:
        """What a step that the scanner reports has matched."""
        operation, first, second = self.steps[3 * step : 3 * step + 3]
        return self.pieces[first] if operation == _OWN else self._marks[second]

    def _steps(self, layout: Layout) -> list[int]:
        if layout not in self._assembled:
            self._assembled[layout] = self._assemble(layout)
        return self._assembled[layout]

    def _assemble(self, layout: Layout) -> list[int]:
        steps: list[int] = []
        match layout:
            case Own():
                self.pieces.append(layout)
                return [_OWN, len(self.pieces) - 1, 0]
            case Look(word_class, behind, wanted):
                return [_BEHIND if behind else _AHEAD, word_class.bit, wanted]
            case Need():
                self._marks.append(layout)
                return [_NEED, 0, len(self._marks) - 1]
            case WordClass() if layout.own or layout.bound:
                self._marks.append(layout)
                return [_KEEP, layout.bit, len(self._marks) - 1]
            case WordClass():
                return [_GAP, layout.bit, 0]
            case Series(items):
                for item in items:
                    steps += self._steps(item)
            case Choice(()):
                return [_AHEAD, 0, -1]
            case Choice(options):
                steps = self._steps(options[-1])
                for option in map(self._steps, options[-2::-1]):
                    skip = [_JUMP, len(steps) // 3 + 1, 0]
                    steps = [_FORK, 1, len(option) // 3 + 2, *option, *skip, *steps]
            case Repeat(item, least, most):
                once = self._steps(item)
                # Gaps are as short as can be, and words of the expression as many.
                is_own = _OWN in once[::3]
                for _ in range(most - least):
                    over = (len(once) + len(steps)) // 3 + 1
                    steps = [_FORK, *((1, over) if is_own else (over, 1)), *once, *steps]
                steps = once * least + steps
        return steps
