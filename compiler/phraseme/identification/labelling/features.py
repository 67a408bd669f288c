"""The links that a sentence might have, and what is known of each, as hashed features."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from phraseme.identification.labelling.memory import MAX_GAP, Memory, Sighting
from phraseme.identification.labelling.views import Level, View
from phraseme.identification.matcher import Matcher
from phraseme.lexicon.model import Type

Count = Callable[[str], int]
Pair = tuple[int, int]

WORD_COLUMNS = (
    *("word", "lemma", "tag", "fine", "relation", "shape", "suffix", "head", "children"),
    *("frequency", "joins", "best"),
)
LINK_COLUMNS = (
    *("distance", "path", "gap", "seen", "kind", "longest", "pair", "entry", "listed"),
    *("caps", "probe", "probes"),
)

# `a` is the left word and `b` the right; `p` precedes `a`, and `n` follows `b`.
TEMPLATES = """
    distance; path; path distance; gap; seen; seen path; seen kind; seen a.tag b.tag; longest;
    pair; pair path; entry; entry path; entry a.tag b.tag; entry seen; listed; listed path;
    listed b.fine distance; a.best b.best seen; a.best b.best entry; probe; probes; probe seen;
    a.tag b.tag; a.tag b.tag path; a.tag b.tag distance; a.tag b.tag gap; a.fine b.fine path;
    a.fine b.fine distance; a.relation b.relation path; a.tag b.tag a.relation b.relation;
    p.tag a.tag b.tag; a.tag b.tag n.tag; p.tag a.tag b.tag n.tag; a.tag b.tag b.children path;
    a.tag b.tag a.children path; a.lemma; b.lemma; a.word; b.word; a.lemma path; b.lemma path;
    a.lemma b.tag; a.tag b.lemma; a.lemma b.fine; a.fine b.lemma; a.lemma b.tag gap;
    a.tag b.lemma gap; a.lemma b.lemma; a.lemma path b.children; b.lemma n.tag; p.tag a.lemma;
    p.lemma a.tag b.tag; a.tag b.tag n.lemma; a.shape b.shape; a.shape b.shape caps;
    p.shape a.shape b.shape; a.shape b.shape n.shape; a.shape b.shape a.tag b.tag;
    a.shape b.shape path; a.shape b.lemma n.shape; p.shape a.lemma b.shape; a.suffix b.tag path;
    a.tag b.suffix path; a.lemma b.suffix; a.head path; b.head path;
    a.frequency b.frequency a.tag b.tag;
    a.joins b.tag; a.tag b.joins; a.joins b.joins; a.joins path; b.joins path;
    p.relation a.relation b.relation; a.relation b.relation n.relation
"""

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_RUNS = re.compile(r"(.)\1+")
_MAY_JUMP = 4


class Links(NamedTuple):
    """Words are numbered through all sentences, with an unused number between them."""

    starts: list[int]
    left: NDArray[np.int32]
    right: NDArray[np.int32]
    hashes: NDArray[np.uint64]
    words: int


class Extractor:
    def __init__(self, matcher: Matcher, memory: Memory, level: Level) -> None:
        self.matcher, self.memory, self.level = matcher, memory, level

    def links(
        self,
        views: Sequence[View],
        counts: Sequence[Count],
        probes: Sequence[NDArray[np.float32]] | None = None,
    ) -> Links:
        """For each sentence, `counts` has the training counts and `probes` an encoder's view."""
        edge = [0] * len(WORD_COLUMNS)
        words, starts, pairs, rows = list(edge), [], [], list[int]()
        for number, (view, count) in enumerate(zip(views, counts, strict=True)):
            start = len(words) // len(edge)
            starts.append(start)
            sentence = _Sentence(view, count, self, probes[number] if probes else None)
            for place in range(len(view.words)):
                words += map(_code, sentence.word(place))
            words += edge
            for pair in sentence.pairs():
                pairs.append((start + pair[0], start + pair[1]))
                rows += map(_code, sentence.link(*pair))
        table = np.array(words, np.uint64).reshape(-1, len(edge))
        left, right = np.array(pairs, np.int32).reshape(-1, 2).T.copy()
        columns = dict(
            zip(
                LINK_COLUMNS,
                np.array(rows, np.uint64).reshape(-1, len(LINK_COLUMNS)).T,
                strict=True,
            )
        )
        for name, places in {"a": left, "b": right, "p": left - 1, "n": right + 1}.items():
            columns |= zip(
                (f"{name}.{each}" for each in WORD_COLUMNS), table[places].T.copy(), strict=True
            )
        templates = [each.split() for each in TEMPLATES.split(";")]
        hashes = np.empty((len(templates), len(left)), np.uint64)
        for mixed, template in zip(hashes, templates, strict=True):
            mixed[:] = _code(" ".join(template))
            for name in template:
                mixed *= _MULTIPLIER
                mixed += columns[name]
        return Links(starts, left, right, hashes.T, len(table))


def tallies(
    view: View, sightings: Sequence[Sighting], truth: dict[tuple[int, ...], str]
) -> Counter[str]:
    """What one labelled sentence adds to the counts. A key with `+` counts true expressions."""
    found = Counter(f"w {lemma}" for lemma in view.lemmas)
    found.update(f"p {left}\t{right}" for left, right in pairwise(view.lemmas))
    for positions, key, manner in sightings:
        found[f"e {key} {manner}"] += 1
        if positions in truth:
            found.update((f"+e {key} {manner}", f"+e {key}"))
    for positions in truth:
        found.update(f"+w {view.lemmas[place]}" for place in positions)
        found.update(
            f"+p {view.lemmas[left]}\t{view.lemmas[right]}" for left, right in pairwise(positions)
        )
    return found


class _Sentence:
    def __init__(
        self, view: View, count: Count, extractor: Extractor, probes: NDArray[np.float32] | None
    ) -> None:
        self.view, self.count, self.level = view, count, extractor.level
        self.probes = None if probes is None else np.round(probes).astype(int).tolist()
        self.children: list[set[str]] = [set() for _ in view.words]
        for head, relation in zip(view.heads, view.relations, strict=True):
            if head >= 0 and relation in _TELLING:
                self.children[head].add(relation)
        capitals = sum(token[:1].isupper() for token in view.text.tokens)
        self.caps = str(min(2, 3 * capitals // max(1, len(view.words))))
        self.best = [0] * len(view.words)
        self.seen: dict[Pair, tuple[float, str, str]] = {}
        self.longest: dict[Pair, tuple[int, str]] = {}
        for sighting in extractor.memory.sightings(view):
            self.remember(sighting)
        self.entries: dict[Pair, str] = {}
        uses = extractor.matcher.find(view.text, forbidden=True)
        for use in sorted(uses, key=lambda use: (not use.change, len(use.positions))):
            is_regular = ("type", Type.INSTITUTIONALISED) in extractor.matcher.properties(use.key)
            kind = f"{use.class_name} {is_regular} {bool(use.change)}"
            for pair in combinations(use.positions, 2):
                self.entries[pair] = f"{kind} {_role(use.positions, pair)}"
        self.listed = extractor.matcher.listed_pairs(view.words)

    def remember(self, sighting: Sighting) -> None:
        positions, key, manner = sighting
        if not (times := self.count(f"+e {key}")):
            return
        hits, total = self.count(f"+e {key} {manner}"), self.count(f"e {key} {manner}")
        share = (hits + (0.1 if manner == "00" else 0.5)) / (total + 1)
        for place in positions:
            self.best[place] = max(self.best[place], int(3 * share))
        for pair in pairwise(positions):
            if pair[1] - pair[0] > 1 and share < 0.04:
                continue
            role = _role(positions, pair)
            described = f"{role} {int(5 * share)} {min(hits, 2)}"
            found = share + len(positions) / 10, described, f"{manner} {min(times, 3)}"
            self.seen[pair] = max(self.seen.get(pair, found), found)
            longest = len(positions), f"{role} {int(3 * share)} {min(len(positions), 4)} {manner}"
            self.longest[pair] = max(self.longest.get(pair, longest), longest)

    def pairs(self) -> list[Pair]:
        size = len(self.view.words)
        return sorted({*pairwise(range(size)), *self.seen, *self.entries, *self.jumps()})

    def jumps(self) -> Iterator[Pair]:
        tags, heads = self.view.tags, self.view.heads
        if self.level < Level.TREES:
            for left, tag in enumerate(tags):
                if "VERB" in tag or self.view.fine_tags[left].endswith("VERB"):
                    for right in range(left + 2, min(len(tags), left + _MAY_JUMP + 2)):
                        if tags[right] not in _NO_END:
                            yield left, right
            return
        for place, head in enumerate(heads):
            is_preposition = tags[place] == "ADP"
            if head < 0 or tags[place] in _NO_END:
                continue
            for other in (head, heads[head]) if is_preposition else (head,):
                is_near = other >= 0 and 0 < abs(other - place) <= MAX_GAP + 1
                if is_near and (other < place or tags[other] == "VERB" or is_preposition):
                    yield min(place, other), max(place, other)

    def word(self, place: int) -> tuple[str, ...]:
        view = self.view
        lemma, head = view.lemmas[place], view.heads[place]
        times, joined = self.count(f"w {lemma}"), self.count(f"+w {lemma}")
        return (
            view.words[place],
            lemma,
            view.tags[place],
            view.fine_tags[place],
            view.relations[place],
            _shape(view.text.tokens[place]) + "^" * (place == 0),
            view.words[place][-3:],
            view.lemmas[head] if head >= 0 else "",
            " ".join(sorted(self.children[place])),
            str(times.bit_length() // 2),
            f"{int(6 * (joined + 0.2) / (times + 1))} {min(times, 4).bit_length()}",
            str(self.best[place]),
        )

    def link(self, left: int, right: int) -> tuple[str, ...]:
        view, pair = self.view, (left, right)
        lemmas = f"{view.lemmas[left]}\t{view.lemmas[right]}"
        times, joined = self.count(f"p {lemmas}"), self.count(f"+p {lemmas}")
        _, seen, kind = self.seen.get(pair, (0, "", ""))
        probe = probes = ""
        if self.probes:
            onward, backward = self.probes[left][0], self.probes[right][1]
            probe, probes = (
                f"{onward + backward} {right - left > 1}",
                f"{onward // 2} {backward // 2}",
            )
        return (
            str(min(right - left, 5)),
            self.path(left, right),
            " ".join(view.tags[left + 1 : right])
            if right - left < 4
            else view.tags[left + 1] + "…",
            seen,
            kind,
            self.longest.get(pair, (0, ""))[1],
            f"{min(joined, 2)} {min(max(0, times - joined), 4).bit_length()} {right - left > 1}",
            self.entries.get(pair, ""),
            self.listed.get(pair, ""),
            self.caps,
            probe,
            probes,
        )

    def path(self, left: int, right: int) -> str:
        heads, relations = self.view.heads, self.view.relations
        above, below = heads[left], heads[right]
        if self.level < Level.TREES:
            return str(right - left > 1)
        if below == left:
            return f">{relations[right]}"
        if above == right:
            return f"<{relations[left]}"
        if above == below:
            return f"{relations[left]}^{relations[right]}"
        if below >= 0 and heads[below] == left:
            return f">{relations[below]}>{relations[right]}"
        if above >= 0 and heads[above] == right:
            return f"<{relations[left]}<{relations[above]}"
        return ""


# Universal Dependencies' names.
_TELLING = frozenset(("obj", "det", "amod", "compound", "compound:prt", "nmod:poss", "case"))
_NO_END = frozenset(("PUNCT", "DET", "CCONJ", "AUX"))


def _role(positions: Sequence[int], pair: Pair) -> str:
    skips = positions.index(pair[1]) - positions.index(pair[0]) > 1
    return f"{pair[0] == positions[0]:d}{pair[1] == positions[-1]:d}{skips:d}"


@lru_cache(1 << 16)
def _shape(token: str) -> str:
    kinds = (
        "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c for c in token
    )
    return _RUNS.sub(r"\1", "".join(kinds))[:4]


@lru_cache(1 << 18)
def _code(value: str) -> int:
    return crc32(value.encode(errors="replace")) + 1
