"""Measures that look for a candidate's words in other orders, and in another corpus."""

from collections.abc import Iterable

import numpy as np

from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.index import Array
from phraseme.corpus.kernels.numbering import Lookup


def permutation_entropy(corpus: Counted, group: Group) -> dict[str, Array]:
    """From 0, where the words only come in this order, to 1, where every order is as common."""
    ordered, unordered = corpus.hashes(group.words.T)
    bags, bag_of = np.unique(unordered, return_inverse=True)
    lookup = Lookup(bags)
    seen = [np.zeros(0, np.uint64)]
    for orders, found in corpus.ngram_hashes(corpus.words, group.n):
        found = lookup.find(found)
        hits = np.flatnonzero(found >= 0)
        seen.append(_order_keys(found[hits], orders[hits]))
    keys, counts = _runs(np.concatenate(seen))
    owners = (keys >> 32).astype(np.intp)

    # A pattern's count stands in for that of its own order, which may have gaps.
    own = np.append(counts, 0)[Lookup(keys).find(_order_keys(bag_of, ordered))]
    total = np.bincount(owners, counts, len(bags))[bag_of] - own + group.counts
    weighted = np.bincount(owners, _x_log_x(counts), len(bags))[bag_of] - _x_log_x(own)
    entropy = np.log(total) - (weighted + _x_log_x(group.counts)) / total
    most = _log_orders(group.words)
    varies = (total > group.counts) & (most > 1e-9)
    return {"permutation_entropy": np.divide(entropy, most, np.zeros(len(group)), where=varies)}


def contrast(corpus: Counted, group: Group) -> dict[str, Array]:
    """How much more the candidate belongs to this corpus than to the reference."""
    sequences = corpus.reference_sequences
    if sequences is None:
        return {}
    batches: Iterable[tuple[Array, Array]] = ()
    if not isinstance(sequences, dict):
        batches = corpus.ngram_hashes(sequences, group.n)
    elif group.n in sequences:
        batches = [corpus.hashes(sequences[group.n].T)]
    lookup = Lookup(corpus.hashes(group.words.T)[0])
    found = np.concatenate(
        [[-1], *(lookup.find(ordered) for ordered, _ in batches)], dtype=np.int32
    )
    elsewhere = np.bincount(found[found >= 0], minlength=len(group))
    ratio = (group.counts + 1) / (elsewhere + 1)
    return {
        "reference_count": elsewhere,
        "contrast": np.log2(ratio * corpus.reference_size / corpus.index.size),
        "weighted_contrast": np.log2(group.counts + 1) * ratio,
    }


def _order_keys(bags: Array, ordered: Array) -> Array:
    return bags.astype(np.uint64) << 32 | ordered >> 32


def _runs(keys: Array) -> tuple[Array, Array]:
    keys.sort()
    starts = np.flatnonzero(np.r_[True, keys[1:] != keys[:-1]][: len(keys)])
    return keys[starts], np.diff(starts, append=len(keys))


def _x_log_x(counts: Array) -> Array:
    return counts * np.log(np.maximum(counts, 1))


def _log_orders(words: Array) -> Array:
    """The logarithm of the number of distinct orders of each row."""
    result = np.zeros(len(words))
    for column in range(1, words.shape[1]):
        repeats = (words[:, :column] == words[:, column, None]).sum(axis=1)
        result += np.log((column + 1) / (repeats + 1))
    return result
