"""From corpus files to a ranked list of candidates."""

from collections.abc import Sequence
from itertools import repeat
from os import PathLike
from pathlib import Path

import numpy as np

from phraseme.corpus.discovery.brackets import bracketings
from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.discovery.measures import LOWEST_FIRST, MEASURES, contrast, measure
from phraseme.corpus.discovery.options import MAX_N, DiscoveryOptions
from phraseme.corpus.discovery.particles import valences
from phraseme.corpus.discovery.results import Candidate, Discovery
from phraseme.corpus.discovery.search import Search
from phraseme.corpus.discovery.xtract import rigid_phrases
from phraseme.corpus.index import Array
from phraseme.corpus.listing import GAP, UNITS, Listing, best_rows, check_at_least, check_choice
from phraseme.encoder import DEFAULT_ENCODER, load_encoder
from phraseme.errors import fault

COMPOSITIONALITY = "compositionality"

Source = str | PathLike[str]


def discover(
    corpus: Source | Sequence[Source],
    options: DiscoveryOptions | None = None,
    encoding: str = "utf-8",
) -> Discovery:
    """Rank the n-grams, or the matches of a pattern, in files of text, CoNLL-U or .cupt."""
    options = options or DiscoveryOptions()
    _check(options)
    sources = [corpus] if isinstance(corpus, str | PathLike) else corpus
    search = Search(options, encoding)
    counted, groups = search.run(list(map(Path, sources)))
    # Compositionality is too dear to measure for all, so it reorders the best by `score`.
    first_sort = "score" if options.sort == COMPOSITIONALITY else options.sort
    for group in groups:
        measure(counted, group, [first_sort] if first_sort in MEASURES else [])
    sign = -1 if options.sort in LOWEST_FIRST else 1
    keys = [sign * group.scores.get(first_sort, group.counts) for group in groups]
    best = best_rows(keys, [group.counts for group in groups], options.top)
    candidates = _listed(counted, groups, *best, search.pattern is not None)
    if options.compositionality or options.sort == COMPOSITIONALITY:
        from phraseme.corpus.discovery.compositionality import add_compositionality

        candidates = list(candidates)
        encoder = load_encoder(options.encoder or DEFAULT_ENCODER)
        add_compositionality(counted.index, candidates, encoder)
        if options.sort == COMPOSITIONALITY:
            candidates.sort(key=lambda each: each.scores[COMPOSITIONALITY])
    if options.fixedness or options.wordnet:
        from phraseme.corpus.discovery.fixedness import add_fixedness

        candidates = list(candidates)
        add_fixedness(counted.index, candidates, search.equivalence_class, options.wordnet)
    index = counted.index
    return Discovery(
        candidates,
        sum(map(len, groups)),
        len(index.texts),
        index.size,
        counted.unit,
        search.warnings,
    )


def _check(options: DiscoveryOptions) -> None:
    check_choice("unit", options.unit or UNITS[0], UNITS)
    check_choice("measure", options.sort, ["count", *MEASURES, COMPOSITIONALITY])
    check_at_least(0, options, "top")
    check_at_least(1, options, "min_count")
    check_at_least(2, options, "min_n")
    check_at_least(options.min_n, options, "max_n")
    if max(options.min_n, options.max_n or 0) > MAX_N:
        raise fault(f"a candidate can have at most {MAX_N} words")
    if MEASURES.get(options.sort) is contrast and not options.reference:
        raise fault(f"'{options.sort}' needs a corpus to compare with", fix="add --reference")


def _listed(
    corpus: Counted, groups: list[Group], group_of: Array, rows: Array, matched: bool
) -> Sequence[Candidate]:
    builders = []
    present, group_of = np.unique(group_of, return_inverse=True)
    for number, place in enumerate(present.tolist()):
        own = group_of == number
        listed, rows[own] = np.unique(rows[own], return_inverse=True)
        builders.append(_Builder(corpus, groups[place].take(listed), matched).build)
    return Listing(builders, group_of, rows)


class _Builder:
    def __init__(self, corpus: Counted, group: Group, matched: bool) -> None:
        measure(corpus, group, MEASURES)
        self._index = corpus.index
        self._group = group
        self._names = [name for name in MEASURES if name in group.scores]
        self._scores = np.column_stack([group.scores[name] for name in self._names])
        group.scores.clear()
        self._phrases = rigid_phrases(corpus, group)
        self._values = np.array([*corpus.values, GAP], object)
        self._details = bracketings(corpus, group) | (valences(corpus, group) if matched else {})

    def build(self, rows: Array) -> list[Candidate]:
        group, values = self._group, self._values
        words = list(map(tuple, values[group.words[rows]].tolist()))
        phrases = list(map(" ".join, words))
        padded = self._phrases[rows]
        wider = np.flatnonzero(np.count_nonzero(padded, axis=1) > group.n)
        for place, phrase in zip(wider.tolist(), values[padded[wider]].tolist(), strict=True):
            phrases[place] = " ".join(filter(None, phrase))
        counts = group.counts[rows].tolist()
        scores = map(dict, map(zip, repeat(self._names), self._scores[rows].tolist()))
        details = [dict(self._details.get(row, ())) for row in rows.tolist()]
        origin = repeat(self._index), repeat(group), rows.tolist()
        return list(map(Candidate, words, counts, scores, phrases, details, *origin))
