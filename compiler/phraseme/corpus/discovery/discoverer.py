"""From corpus files to a ranked list of candidates."""

from collections.abc import Sequence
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
from phraseme.corpus.listing import GAP, UNITS, Listing, check_at_least, check_choice
from phraseme.errors import fault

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
    keys = [np.zeros(0)]
    for group in groups:
        measure(counted, group, [options.sort] if options.sort in MEASURES else [])
        keys.append(group.scores.get(options.sort, group.counts))
    key = np.concatenate(keys) * (1 if options.sort in LOWEST_FIRST else -1)
    counts = np.concatenate([np.zeros(0, np.int32), *(group.counts for group in groups)])
    order = _best(key, counts, options.top)
    candidates = _listed(counted, groups, order, search.pattern is not None)
    if options.fixedness or options.wordnet:
        from phraseme.corpus.discovery.fixedness import add_fixedness

        candidates = list(candidates)
        add_fixedness(counted.index, candidates, search.equivalence_class, options.wordnet)
    index = counted.index
    return Discovery(candidates, len(key), len(index.texts), index.size, counted.unit, search.warnings)


def _check(options: DiscoveryOptions) -> None:
    check_choice("unit", options.unit or UNITS[0], UNITS)
    check_choice("measure", options.sort, ["count", *MEASURES])
    check_at_least(0, options, "top")
    check_at_least(1, options, "min_count")
    check_at_least(2, options, "min_n")
    check_at_least(options.min_n, options, "max_n")
    if max(options.min_n, options.max_n or 0) > MAX_N:
        raise fault(f"a candidate can have at most {MAX_N} words")
    if MEASURES.get(options.sort) is contrast and not options.reference:
        raise fault(f"'{options.sort}' needs a corpus to compare with", fix="add --reference")


def _best(keys: Array, counts: Array, top: int | None) -> Array:
    """The rows with the lowest keys. Among equals, the commonest come first."""
    rows = np.arange(len(keys))
    if top is not None and top < len(keys):
        rows = np.flatnonzero(keys <= np.partition(keys, top)[top])
    return rows[np.lexsort((-counts[rows], keys[rows]))][:top]


def _listed(
    corpus: Counted, groups: list[Group], order: Array, matched: bool
) -> Sequence[Candidate]:
    starts = np.cumsum([0, *map(len, groups)])
    group_of = np.searchsorted(starts, order, "right") - 1
    row_of = np.zeros(len(order), np.int32)
    builders = {}
    for number in np.unique(group_of).tolist():
        ranks = np.flatnonzero(group_of == number)
        rows = order[ranks] - starts[number]
        by_row = np.argsort(rows)
        row_of[ranks[by_row]] = np.arange(len(ranks))
        builders[number] = _Builder(corpus, groups[number].take(rows[by_row]), matched)
    return Listing(
        np.arange(len(order)), lambda rank: builders[group_of.item(rank)].build(row_of.item(rank))
    )


class _Builder:
    def __init__(self, corpus: Counted, group: Group, matched: bool) -> None:
        measure(corpus, group, MEASURES)
        self._index = corpus.index
        self._group = group
        self._names = [name for name in MEASURES if name in group.scores]
        self._scores = np.column_stack([group.scores[name] for name in self._names])
        group.scores.clear()
        self._phrases = rigid_phrases(corpus, group)
        self._spell = [*corpus.values, GAP].__getitem__
        self._details = bracketings(corpus, group) | (valences(corpus, group) if matched else {})

    def build(self, row: int) -> Candidate:
        group = self._group
        return Candidate(
            tuple(map(self._spell, group.words[row].tolist())),
            group.counts.item(row),
            dict(zip(self._names, self._scores[row].tolist(), strict=False)),
            " ".join(map(self._spell, filter(None, self._phrases[row].tolist()))),
            dict(self._details.get(row, ())),
            self._index,
            group,
            row,
        )
