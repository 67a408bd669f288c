"""Spelling rules and irregular forms, undone to find a token's stems."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from phraseme.errors import did_you_mean, fault
from phraseme.parsing.config import Config
from phraseme.parsing.limits import MAX_STEMS, LimitReached
from phraseme.parsing.pieces import fold, read_tdl_text
from phraseme.parsing.rules import Rule

PREFIX, SUFFIX = "prefix", "suffix"
BOTH = (PREFIX, SUFFIX)
_CACHED_TOKENS = 50_000


class Analysis(NamedTuple):
    """The ways to one token: for each form on the way, the rules that apply and what they give."""

    token: str
    steps: dict[str, list[tuple[int, str]]]


class Spelling:
    """How far an entry has come towards the tokens that it was found for.

    It holds every form that one chain of rules can give, so that no chain is tried twice.
    """

    def __init__(self, analyses: Sequence[Analysis], forms: Iterable[tuple[str, ...]]) -> None:
        self._analyses = analyses
        self._forms = set(forms)
        self.complete = tuple(analysis.token for analysis in analyses) in self._forms

    @cached_property
    def steps(self) -> list[tuple[int, Spelling]]:
        following = defaultdict(list)
        for forms in self._forms:
            for at, analysis in enumerate(self._analyses):
                for rule, form in analysis.steps[forms[at]]:
                    following[rule].append((*forms[:at], form, *forms[at + 1 :]))
        return [(rule, Spelling(self._analyses, following[rule])) for rule in sorted(following)]


class _Pattern(NamedTuple):
    rule: int
    side: str
    surface: re.Pattern[str]
    stem: list[str]
    """Letters and letter-set names, to put where the surface pattern matched."""


class Morphology:
    def __init__(self, rules: Sequence[Rule], letter_sets: dict[str, str], config: Config) -> None:
        if not config.name("ortho-max-rules").isdecimal():
            raise config.error("ortho-max-rules", "expected a whole number")
        # ACE's chains stay under the bound. Nobody who sets it to 1 means to forbid inflection.
        self.most_affixes = min(max(int(config.name("ortho-max-rules")) - 1, 1), 1000)
        self._letter_sets = {name: fold(letters) for name, letters in letter_sets.items()}
        self._sides = {number: rule.affix[0] for number, rule in enumerate(rules) if rule.affix}
        # By side and by the letter at that edge of the token; "" holds those for any letter.
        self._patterns: dict[tuple[str, str], list[_Pattern]] = defaultdict(list)
        for number, rule in enumerate(rules):
            for stem, surface in rule.affix[1] if rule.affix else ():
                self._add_pattern(number, self._units(stem), self._units(surface))
        self._irregular: dict[str, list[tuple[int, str]]] = defaultdict(list)
        numbers = {rules[number].name: number for number in self._sides}
        for file in config.paths("irregular-forms"):
            self._read_irregular(file, numbers, config.name("irregular-form-rule-suffix"))
        self._blocked = {step for steps in self._irregular.values() for step in steps}
        self.analyse = lru_cache(_CACHED_TOKENS)(self._analyse)

    def _analyse(self, token: str, sides: tuple[str, ...]) -> Analysis:
        steps: dict[str, list[tuple[int, str]]] = {token: []}
        frontier = [token]
        for _ in range(self.most_affixes):
            forms, frontier = frontier, []
            for form in forms:
                for rule, stem in dict.fromkeys(self._undo(form, sides)):
                    if stem not in steps:
                        frontier.append(stem)
                    steps.setdefault(stem, []).append((rule, form))
            if len(steps) > MAX_STEMS:
                raise LimitReached(f"'{token}' has too many possible stems")
        return Analysis(token, steps)

    def _undo(self, form: str, sides: tuple[str, ...]) -> Iterator[tuple[int, str]]:
        for rule, stem in self._irregular.get(form, ()):
            if self._sides[rule] in sides:
                yield rule, stem
        for side in sides:
            edge = form[:1] if side == PREFIX else form[-1:]
            for pattern in (
                *self._patterns.get((side, edge), ()),
                *self._patterns.get((side, ""), ()),
            ):
                if found := pattern.surface.search(form):
                    for stem in self._stems(pattern, found):
                        if stem and (pattern.rule, stem) not in self._blocked:
                            yield pattern.rule, stem

    def _stems(self, pattern: _Pattern, found: re.Match[str]) -> Iterator[str]:
        letters = {_variable(group): letter for group, letter in found.groupdict().items()}
        free = [unit for unit in dict.fromkeys(pattern.stem) if unit[1:] and unit not in letters]
        for choice in product(*(self._letter_sets[unit] for unit in free)):
            letters.update(zip(free, choice, strict=True))
            restored = "".join([letters.get(unit, unit) for unit in pattern.stem])
            yield found.string[: found.start()] + restored + found.string[found.end() :]

    def _units(self, pattern: str) -> list[str]:
        """Letters, and the two-character names of letter sets."""
        if pattern == "*":
            return []
        units: list[str] = []
        for escaped, variable, text in re.findall(r"\\(.)|(!.)|([^\\!]+|.)", pattern):
            is_set = variable in self._letter_sets
            units += [variable] if is_set else fold(escaped or variable or text)
        return units

    def _add_pattern(self, rule: int, stem: list[str], surface: list[str]) -> None:
        regex = ""
        for at, unit in enumerate(surface):
            if not unit[1:]:
                regex += re.escape(unit)
            elif unit in surface[:at]:
                regex += f"(?P={_group(unit)})"
            else:
                regex += f"(?P<{_group(unit)}>[{re.escape(self._letter_sets[unit])}])"
        side = self._sides[rule]
        pattern = _Pattern(
            rule, side, re.compile(rf"\A{regex}" if side == PREFIX else rf"{regex}\Z"), stem
        )
        edge = surface[0 if side == PREFIX else -1] if surface else ""
        for letter in set(self._letter_sets.get(edge, [edge])):
            self._patterns[side, letter].append(pattern)

    def _read_irregular(self, file: Path, rules: dict[str, int], suffix: str) -> None:
        for number, line in enumerate(fold(read_tdl_text(file)).split("\n"), 1):
            fields = line.split()
            if not fields or fields[0].startswith(";") or fields == ['"']:
                continue
            if len(fields) < 3 or (fields[3:] and not fields[3].startswith(";")):
                raise fault("expected a form, a rule and a stem", file, number)
            form, rule, stem = fields[0], fields[1] + suffix, fields[2]
            if rule not in rules:
                raise fault(
                    f"there is no spelling rule {rule}", file, number, did_you_mean(rule, rules)
                )
            self._irregular[form].append((rules[rule], stem))


def _group(variable: str) -> str:
    return f"v{ord(variable[1])}"


def _variable(group: str) -> str:
    return "!" + chr(int(group[1:]))
