"""Matching a pattern at every place of a corpus at once.

The partial matches are the columns of one array. Each part of the pattern maps such an array to
another, so the cost in Python is for each part and not for each token.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from phraseme.corpus.index import Array, Index
from phraseme.corpus.patterns import nodes
from phraseme.corpus.patterns.nodes import MAX_SPAN, Condition, Node, Reference, Word
from phraseme.errors import fault

MATCH_MODES = ("all", "longest", "shortest")
_BATCH = 1 << 14
# Limits on the partial matches for each token: at any one time, and in all.
_MOST_AT_ONCE = 100
_MOST_WORK = 5000
_WORK_OF_A_STEP = 1000

# Rows of the array. A label adds two, for its start and end, and a reference one.
_START, _NEXT, _KEPT = range(3)


def find_matches(
    index: Index, pattern: Node, mode: str = "all", overlap: bool = True
) -> dict[int, Array]:
    """By number of kept words: a row for each match, with their places in the candidate's order."""
    matcher = _Matcher(index, pattern)
    found = defaultdict(list)
    steps = np.searchsorted(index.edges, np.arange(0, len(index.types), _BATCH))
    for start, end in pairwise([*np.unique(index.edges[steps]).tolist(), len(index.types)]):
        matches = _selected(matcher.matches(start, end), mode, overlap)
        sizes = np.bitwise_count(matches[_KEPT])
        for size in np.unique(sizes[sizes > 0]).tolist():
            found[size].append(matcher.places(matches[:, sizes == size], size))
    return {size: np.concatenate(found[size]) for size in sorted(found)}


class _Matcher:
    def __init__(self, index: Index, pattern: Node) -> None:
        self._index = index
        self._pattern = pattern
        labels = {each.label for each in pattern.walk() if isinstance(each, nodes.Labelled)}
        self._rows = {label: 3 + 2 * number for number, label in enumerate(sorted(labels))}
        references = [
            r for each in pattern.walk() if isinstance(each, Word) for r in each.references
        ]
        self._pending = {each: 3 + 2 * len(labels) + n for n, each in enumerate(references)}
        self._height = 3 + 2 * len(labels) + len(references)
        self._tables: dict[Node, Array] = {}
        self._work = self._tokens = 0

    def matches(self, start: int, end: int) -> Array:
        places = start + np.flatnonzero(self._index.types[start:end])
        states = np.zeros((self._height, len(places)), np.int64)
        states[_START] = states[_NEXT] = places
        self._work, self._tokens = 0, max(len(places), _WORK_OF_A_STEP)
        states = self._advance(self._pattern, states, True)
        for reference, row in self._pending.items():
            states = states[:, (states[row] == 0) | self._holds(reference, states[row], states)]
        return states

    def places(self, matches: Array, size: int) -> Array:
        kept = matches[_KEPT].copy()
        places = np.empty((matches.shape[1], size), np.int32)
        for column in range(size):
            places[:, column] = matches[_START] + np.bitwise_count((kept & -kept) - 1)
            kept &= kept - 1
        rows = _distinct_columns(places.T)
        places, matches = places[rows], matches[:, rows]
        numbered = sorted(filter(str.isdecimal, self._rows), key=int)
        ranks = np.full(places.shape, len(numbered))
        for rank, label in enumerate(numbered):
            start, end = matches[self._rows[label] : self._rows[label] + 2, :, None]
            ranks[(start <= places) & (places < end)] = rank
        return np.take_along_axis(places, ranks.argsort(axis=1, kind="stable"), axis=1)

    def _advance(self, node: Node, states: Array, keep: bool) -> Array:
        """Always a new array, or an empty one, so that the caller may change it."""
        if not states.size:
            return states
        self._work += states.shape[1] + _WORK_OF_A_STEP
        if max(self._work / _MOST_WORK, states.shape[1] / _MOST_AT_ONCE) > self._tokens:
            fix = "bound its repeats, as in _{0,5}, and avoid a repeat inside another"
            raise fault("the pattern matches in too many ways", fix=fix)
        if isinstance(node, Word) or nodes.is_plain_word(node):
            return self._word(node, states, keep)
        match node:
            case nodes.Chain():
                for child in node.children:
                    states = self._advance(child, states, keep)
                return states
            case nodes.Choice():
                return _merged([self._advance(child, states, keep) for child in node.children])
            case nodes.Repeat():
                return _merged(list(self._repeats(node, states, keep)))
            case nodes.Ignored():
                return self._advance(node.children[0], states, False)
            case nodes.Labelled():
                row = self._rows[node.label]
                states = states.copy()
                states[row], states[row + 1] = states[_NEXT], 0
                states = self._advance(node.children[0], states, keep)
                states[row + 1] = states[_NEXT]
                return states
            case nodes.Again():
                return _merged(list(self._again(node.label, states, keep)))
        assert isinstance(node, nodes.Edge)
        return states[:, self._index.types[states[_NEXT] + node.offset] == 0]

    def _word(self, node: Node, states: Array, keep: bool) -> Array:
        states = states[:, self._table(node)[self._index.types[states[_NEXT]]]]
        for reference in node.references if isinstance(node, Word) else ():
            known = states[self._rows[reference.label] + 1] > 0
            row = self._pending[reference]
            if (states[row] > 0).any():
                raise fault(f"bad pattern: in a repeat, @{reference.label} must point backwards")
            states[row] = np.where(known, 0, states[_NEXT])
            states = states[:, ~known | self._holds(reference, states[_NEXT], states)]
        return _consumed(states, keep)

    def _repeats(self, node: nodes.Repeat, states: Array, keep: bool) -> Iterator[Array]:
        for count in range(node.most + 1):
            if count >= node.least or not states.size:
                yield states
            if count == node.most or not states.size:
                return
            before, states = states, self._advance(node.children[0], states, keep)
            if count >= node.least and not nodes.is_plain_word(node.children[0]):
                states = states[:, ~np.isin(_hashes(states), _hashes(before))]
                states = states[:, _distinct_columns(states)]

    def _again(self, label: str, states: Array, keep: bool) -> Iterator[Array]:
        lemmas, row = self._index.numbers("lemma"), self._rows[label]
        states = states[:, states[row + 1] > 0]
        for offset in range(MAX_SPAN + 1):
            done = states[row] + offset == states[row + 1]
            yield states[:, done]
            states = states[:, ~done & (lemmas[states[_NEXT]] == lemmas[states[row] + offset])]
            if not states.size:
                return
            states = _consumed(states, keep)

    def _holds(self, reference: Reference, places: Array, states: Array) -> Array:
        start, end = states[self._rows[reference.label] :][:2]
        if reference.layer == "head":
            heads = self._index.heads(places)
            agrees = (start <= heads) & (heads < end) & (heads != places)
        else:
            values = self._index.numbers(reference.layer)
            agrees = values[places] == values[start]
        return (end > start) & (agrees != reference.negated)

    def _table(self, node: Node) -> Array:
        """Which types of token a plain word matches."""
        if node not in self._tables:
            table = np.ones(self._index.type_count, bool)
            if isinstance(node, Word):
                for condition in node.conditions:
                    table &= self._meeting(condition)
            else:
                table = np.any([self._table(child) for child in node.children], axis=0)
                table ^= isinstance(node, nodes.Not)
            table[0] = False
            self._tables[node] = table
        return self._tables[node]

    def _meeting(self, condition: Condition) -> Array:
        layers = filter(self._index.has, condition.layers)
        tables = [self._index.types_with(layer, *condition.values) for layer in layers]
        return np.any(tables, axis=0) != condition.negated


def _consumed(states: Array, keep: bool) -> Array:
    offsets = states[_NEXT] - states[_START]
    if keep:
        states[_KEPT] |= 1 << offsets
    states[_NEXT] += 1
    return states[:, offsets < MAX_SPAN] if offsets.max(initial=0) >= MAX_SPAN else states


def _merged(parts: list[Array]) -> Array:
    states = np.concatenate(parts, axis=1)
    return states[:, _distinct_columns(states)] if states.shape[1] > 2 * _BATCH else states


def _hashes(columns: Array) -> Array:
    hashes = np.zeros(columns.shape[1], np.uint64)
    for row in columns:
        hashes = (hashes ^ row.astype(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> 32
    return hashes


def _distinct_columns(columns: Array) -> Array:
    return np.sort(np.unique(_hashes(columns), return_index=True)[1])


def _selected(matches: Array, mode: str, overlap: bool) -> Array:
    """In the order of the text. Where overlaps are barred, the longest match at a place wins."""
    direction = 1 if mode == "shortest" else -1
    matches = matches[:, np.lexsort((direction * matches[_NEXT], matches[_START]))]
    if mode != "all" or not overlap:
        matches = matches[:, np.diff(matches[_START], prepend=-1) > 0]
    if overlap:
        return matches
    columns, taken, base = [], 0, 0
    for column, (start, kept) in enumerate(matches[[_START, _KEPT]].T.tolist()):
        taken, base = taken >> (start - base), start
        if not taken & kept:
            columns.append(column)
            taken |= kept
    return matches[:, columns]
