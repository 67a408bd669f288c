"""Telling a particle verb from a prepositional one, and finding its valence.

With a treebank this reads the dependencies. Otherwise it reads the surroundings: a particle can
follow its object or end the clause, and only a preposition comes before a pronoun object.
"""

from typing import Any, NamedTuple

import numpy as np

from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.discovery.syntax import Syntax
from phraseme.corpus.index import Array

ENOUGH = 0.2
"""The share of the uses that a valence needs, to be listed."""


class Uses(NamedTuple):
    """What each use of a verb and a following word is."""

    particle: Array
    split: Array
    joined: Array
    passive: Array


def valences(corpus: Counted, group: Group) -> dict[int, dict[str, Any]]:
    """For each row that is a verb and then a preposition or particle."""
    index = corpus.index
    if group.n != 2 or not index.has("tag"):
        return {}
    syntax = Syntax(index)
    first, second = group.sample(0.5).T
    adverb = syntax.test("relation", "compound:prt")[second] | syntax.test("fine-tag", "RP")[second]
    rows = np.flatnonzero(syntax.tagged("VERB")[first] & (syntax.tagged("ADP")[second] | adverb))
    if not len(rows):
        return {}
    ranges = group.uses.take(rows)
    places = group.word_places(ranges.flat())
    uses = classify(syntax, *places.T)
    transitive = uses.split | uses.joined | uses.passive
    kinds = {
        "intransitive": uses.particle & ~transitive,
        "split": uses.particle & uses.split,
        "joined": uses.particle & uses.joined,
        "passive": uses.particle & uses.passive & ~uses.split & ~uses.joined,
        "prepositional": ~uses.particle,
    }
    owners = ranges.owners()
    table = np.column_stack(
        [np.bincount(owners[each], minlength=len(rows)) for each in kinds.values()]
    )
    table[:, -1] += corpus.count_among(group.words[rows], corpus.words[_others(syntax, places)])
    return {
        row: _verdict(dict(zip(kinds, counts, strict=True)), index.has("head"))
        for row, counts in zip(rows.tolist(), table.tolist(), strict=True)
    }


def _others(syntax: Syntax, matched: Array) -> Array:
    """The verbs that a preposition follows, but which the pattern passed over."""
    follows = syntax.tagged("ADP")
    follows[matched[:, 1]] = False
    verbs = np.flatnonzero(syntax.tagged("VERB")[:-1] & follows[1:])
    verbs = verbs[~classify(syntax, verbs, verbs + 1).particle]
    return np.column_stack([verbs, verbs + 1])


def classify(syntax: Syntax, verbs: Array, words: Array) -> Uses:
    index, passive = syntax.index, syntax.passive[verbs]
    if index.has("head"):
        particle = syntax.test("relation", "compound:prt")[words] & (index.heads(words) == verbs)
        objects = syntax.dependent("obj")[verbs]
        return Uses(particle, (verbs < objects) & (objects < words), objects > words, passive)
    between = (words > verbs + 1) & syntax.tagged("NOUN", "PROPN", "PRON")[words - 1]
    follows = syntax.starts_noun_phrase[words + 1]
    pronoun = syntax.test("features", "Case=Acc")[words + 1]
    particle = syntax.test("fine-tag", "RP")[words] & ~(pronoun & ~between)
    return Uses(particle, between, follows & ~between & ~passive, passive)


def _verdict(counts: dict[str, int], certain: bool) -> dict[str, Any]:
    total = sum(counts.values())
    with_particle = total - counts["prepositional"]
    valence = []
    if with_particle and (certain or with_particle >= ENOUGH * total):
        intransitive = counts["intransitive"]
        found = {"intransitive": intransitive, "transitive": with_particle - intransitive}
        valence = [name for name, count in found.items() if count >= ENOUGH * with_particle]
    if not valence or counts["prepositional"] >= ENOUGH * total:
        valence.append("prepositional")
    verdict = {"valence": valence, "valence_counts": counts}
    orders = [name for name in ("split", "joined") if counts[name]]
    if "transitive" in valence and orders:
        return verdict | {"order": orders[0] if len(orders) == 1 else "either"}
    return verdict
