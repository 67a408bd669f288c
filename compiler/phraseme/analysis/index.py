"""The index beside a compiled grammar, which ties its TDL names back to the lexicon's entries."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from phraseme.analysis.results import Occurrence
from phraseme.errors import fault
from phraseme.files import read_text
from phraseme.parsing.results import Match, Reading, Tree

FILE_NAME = "phraseme.json"
FORMAT = 1
ALTERNATIVES = "|"
ANTI_COLLOCATION_SCORE = -5.0
WORD_SCORE = 0.1

Parts = Sequence[str | Sequence[str]]
"""The other words of an expression, each named by its lexical entry or its spelling.

A string stands for the word nearest in the tree to what was found first. In a list, each word is
the nearest to the one before it, as a determiner is to its noun.
"""

Branch = tuple[Tree, ...]
"""The nodes from the top of a derivation down to a leaf."""


class Listing(NamedTuple):
    """What the index keeps of an entry."""

    expression: str
    frequency: float
    digest: str
    """Changes when what the entry compiles to does."""


@dataclass(frozen=True)
class Index:
    entries: dict[str, Listing]
    words: dict[str, tuple[str, Parts]]
    """By the name of a lexical entry or rule that only this expression uses: its key and parts."""
    rules: dict[str, tuple[str, Parts]]
    """The same, by the name of an idiom rule."""
    patterns: dict[str, tuple[str, Parts]]
    """The same, by the name of a pattern that recognises a regular phrase."""
    exclusions: dict[str, str]
    """By the name of a pattern: a regular expression for rules that must not take its words."""
    dispreferred: dict[str, str]
    """By the name of a pattern: the anti-collocation that it recognises."""
    pattern_file: str
    roots: dict[str, list[str]]
    costs: dict[str, float]
    """What a node of a derivation costs, by a regular expression for its name."""

    @classmethod
    def read(cls, path: Path) -> "Index":
        stored = _read_json(path)
        if stored.get("format") != FORMAT or not cls.__dataclass_fields__.keys() <= stored.keys():
            raise fault(
                "this is not an index that this release can read", path, fix="compile again"
            )
        stored["entries"] = {key: Listing(*row) for key, row in stored["entries"].items()}
        return cls(**{name: stored[name] for name in cls.__dataclass_fields__})

    def occurrences(self, reading: Reading, matches: Sequence[Match]) -> tuple[Occurrence, ...]:
        """The entries in a reading, in order of position, given its matches of `pattern_file`."""
        seeds = [
            (self.words[leaf.name], [leaf], "")
            for leaf in reading.tree.leaves()
            if leaf.name in self.words
        ]
        idioms = reading.idioms if self.rules else ()
        for table, found in ((self.rules, idioms), (self.patterns, matches)):
            seeds += [
                (table[each.rule], _words_of(reading, each), self.exclusions.get(each.rule, ""))
                for each in found
                if each.rule in table
            ]
        if not seeds:
            return ()
        branches = {branch[-1]: branch for branch in _branches(reading.tree)}
        occurrences = {
            Occurrence(key, self.entries[key].expression, _complete(leaves, parts, branches))
            for (key, parts), leaves, excluded in seeds
            if not (excluded and any(_applies(excluded, branches[leaf]) for leaf in leaves))
        }
        return tuple(sorted(occurrences, key=lambda each: (each.tokens, each.key)))

    def score(self, tree: Tree, found: Sequence[Occurrence], dispreferred: Sequence[str]) -> float:
        """Each expression adds its smoothed log frequency, and a little for each of its words."""
        score = ANTI_COLLOCATION_SCORE * len(dispreferred) - self._cost(tree)
        for each in found:
            score += math.log(self.entries[each.key].frequency + 2) + WORD_SCORE * len(each.tokens)
        return round(score, 6)

    def _cost(self, tree: Tree) -> float:
        cost = self._node_costs.get(tree.name)
        if cost is None:
            matching = (each for name, each in self.costs.items() if re.search(name, tree.name))
            cost = self._node_costs[tree.name] = sum(matching)
        for child in tree.children:
            cost += self._cost(child)
        return cost

    @cached_property
    def _node_costs(self) -> dict[str, float]:
        return {}


def files_written(folder: Path) -> list[str]:
    """The files that the last build put in a folder, whichever release made it."""
    stored = _read_json(folder / FILE_NAME) if (folder / FILE_NAME).is_file() else {}
    files = stored.get("files") if "format" in stored else None
    return [str(name) for name in files] if isinstance(files, list) else []


def _read_json(path: Path) -> dict[str, Any]:
    try:
        stored = orjson.loads(read_text(path))
    except ValueError:
        return {}
    return stored if isinstance(stored, dict) else {}


def _words_of(reading: Reading, match: Match) -> list[Tree]:
    """The words that introduced a match's predications. Those of a construction have none."""
    sources = (list(reading.sources[position].leaves()) for position in match.predications)
    return [leaves[0] for leaves in sources if len(leaves) == 1]


def _branches(tree: Tree, above: Branch = ()) -> Iterator[Branch]:
    branch = (*above, tree)
    if not tree.children:
        yield branch
    for child in tree.children:
        yield from _branches(child, branch)


def _applies(rules: str, branch: Branch) -> bool:
    """Whether such a rule applies to a word alone, or is the first to join it to another."""
    for node in reversed(branch[:-1]):
        if re.search(rules, node.name):
            return True
        if len(node.children) > 1:
            break
    return False


def _complete(seeds: list[Tree], parts: Parts, branches: dict[Tree, Branch]) -> tuple[int, ...]:
    """The positions of the seeds and of the parts around them."""
    words = list(seeds)
    for part in parts if seeds else ():
        previous = seeds[0]
        for wanted in [part] if isinstance(part, str) else part:
            names = wanted.split(ALTERNATIVES)
            candidates = [
                leaf
                for leaf in branches
                if (leaf not in words or leaf in seeds)
                and (leaf.name in names or leaf.form.lower() in names)
            ]
            if not candidates:
                continue
            origin = branches[previous]
            previous = min(candidates, key=lambda leaf: _distance(origin, branches[leaf]))
            words.append(previous)
    return tuple(sorted({position for word in words for position in range(word.start, word.end)}))


def _distance(one: Branch, other: Branch) -> tuple[int, int]:
    """How far up the tree two leaves meet, then how far apart they stand."""
    shared = sum(1 for mine, theirs in zip(one, other, strict=False) if mine is theirs)
    return -shared, abs(one[-1].start - other[-1].start)
