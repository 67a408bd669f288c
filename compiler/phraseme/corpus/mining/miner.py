"""From a record of which sentences parsed to a ranked list of suspects."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import compress, repeat
from os import PathLike
from pathlib import Path

import numpy as np

from phraseme.corpus.index import Array
from phraseme.corpus.kernels.examples import shortest_texts
from phraseme.corpus.listing import GAP, UNITS, Listing, best_rows, check_at_least, check_choice
from phraseme.corpus.mining.forms import Evidence, Scored
from phraseme.corpus.mining.likelihood import by_likelihood
from phraseme.corpus.mining.options import MAX_GAP, MiningOptions
from phraseme.corpus.mining.outcomes import STATUSES, Outcomes, read_outcomes
from phraseme.corpus.mining.parsability import by_parsability
from phraseme.corpus.mining.results import Mining, Suspect
from phraseme.corpus.mining.suspicion import SCORES, by_expansion, by_suspicion
from phraseme.corpus.sentences import clean
from phraseme.errors import fault
from phraseme.parsing.results import Status

EXAMPLES = 3
METHODS: dict[str, Callable[[Evidence, MiningOptions], Iterable[Scored]]] = {
    "likelihood": by_likelihood,
    "parsability": by_parsability,
    "suspicion": by_suspicion,
    "expanded": by_expansion,
}


def mine(
    source: str | PathLike[str], options: MiningOptions | None = None, encoding: str = "utf-8"
) -> Mining:
    """Mine a profile, a table with `tokens` or `sentence` and `status`, or `parse --json` lines."""
    options = options or MiningOptions()
    _check(options)
    outcomes = read_outcomes(Path(source), options.unit, options.tokenised, encoding)
    index = outcomes.index
    if not index.has(options.unit):
        from phraseme.corpus.tagging import tagged

        index = tagged(index, options.language)
    failed = outcomes.having(
        Status.NO_PARSE,
        *[Status.LEXICAL_GAP] * options.count_gaps,
        *[Status.LIMIT] * options.count_limits,
    )
    parsed = outcomes.having(Status.PARSED)
    # Rare forms take their share of the blame, even though they are not listed.
    least = 1 if options.method in ("suspicion", "expanded") else options.min_count
    evidence = Evidence(index, options.unit, failed, parsed, least)
    groups = list(METHODS[options.method](evidence, options))
    counts = np.bincount(outcomes.statuses, minlength=len(STATUSES)).tolist()
    return Mining(
        options.method,
        options.unit,
        _ranked(evidence, groups, options.top),
        dict(zip(STATUSES, counts, strict=True)),
        int(parsed.sum()) / max(int((parsed | failed).sum()), 1),
        sorted(outcomes.unknown_words.items() or _likely_gaps(outcomes), key=_commonest_first),
        not outcomes.unknown_words,
        list(map(clean, compress(index.texts, outcomes.having(Status.LIMIT).tolist()))),
        _ranked(evidence, list(_symbols(groups)), None),
        outcomes.unparsed,
    )


def _check(options: MiningOptions) -> None:
    check_choice("method", options.method, METHODS)
    check_choice("unit", options.unit, UNITS)
    check_choice("score", options.score, SCORES)
    check_at_least(1, options, "min_count", "max_n", "rounds")
    check_at_least(0, options, "top", "gap", "alpha", "smoothing")
    if (options.gap or 0) > MAX_GAP:
        raise fault(f"a gap can have at most {MAX_GAP} words")


def _ranked(evidence: Evidence, groups: list[Scored], top: int | None) -> Sequence[Suspect]:
    """Best score first; then most failures, then shortest."""
    failed = [each.forms.failing.sizes for each in groups]
    best = best_rows([each.scores for each in groups], failed, top)
    texts: list[str | None] = [None] * len(evidence.failed)
    return Listing([partial(_suspects, evidence, texts, each) for each in groups], *best)


def _symbols(groups: list[Scored]) -> Iterator[Scored]:
    for forms, _, symbols in groups:
        if symbols is not None:
            yield Scored(forms.take(symbols > 0), symbols[symbols > 0])


def _suspects(
    evidence: Evidence, texts: list[str | None], scored: Scored, rows: Array
) -> list[Suspect]:
    index, forms = evidence.index, scored.forms.take(rows)
    spell = evidence.values.__getitem__
    columns: list[Iterable[str]] = [
        map(spell, each) for each in forms.spelt(evidence.words).T.tolist()
    ]
    if forms.tail:
        columns.insert(forms.head, repeat(GAP))
    failed = forms.failing.sizes
    figures = (failed + forms.parsing.sizes).tolist(), failed.tolist(), scored.scores[rows].tolist()
    starts = forms.word_places(forms.failing.flat())[:, 0]
    items = evidence.first_copies.take(index.sentence_of.take(starts))
    lengths = index.lengths.take(items)
    examples = shortest_texts(items, lengths, failed, texts, index.text, EXAMPLES)
    origin = repeat(index), repeat(forms), range(len(rows))
    return list(map(Suspect, zip(*columns, strict=False), *figures, examples, *origin))


def _likely_gaps(outcomes: Outcomes) -> list[tuple[str, int]]:
    index = outcomes.index
    gapped = outcomes.having(Status.LEXICAL_GAP)
    if not gapped.any():
        return []
    words, values = index.numbers("word"), index.layer("word").values
    known = np.zeros(len(values), bool)
    known[0] = True
    known[words[index.per_token(outcomes.having(Status.PARSED, Status.NO_PARSE))]] = True
    places = np.flatnonzero(index.per_token(gapped))
    places = places[~known[words[places]]]
    sentences = np.searchsorted(index.edges, places)
    pairs = np.unique(words[places].astype(np.int64) << 32 | sentences)
    found, counts = np.unique(pairs >> 32, return_counts=True)
    return [(values[word], n) for word, n in zip(found.tolist(), counts.tolist(), strict=True)]


def _commonest_first(entry: tuple[str, int]) -> tuple[int, str]:
    return -entry[1], entry[0]
