"""How much a candidate varies over all its uses, and the entry that this suggests."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import log2
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from phraseme.corpus.discovery.groups import Counted
from phraseme.corpus.discovery.results import Candidate
from phraseme.corpus.discovery.syntax import Syntax
from phraseme.corpus.discovery.wordnet import WordNet
from phraseme.corpus.index import Array, Index
from phraseme.corpus.listing import GAP
from phraseme.errors import fault
from phraseme.lexicon.model import Type

if TYPE_CHECKING:
    from phraseme.lexicon import EquivalenceClass

WINDOW = 6
ENOUGH_USES = {"number": 8, "determiner": 5, "modifier": 8, "passive": 25, "order": 8}
"""With fewer, a free variant could well go unseen, so no restriction is proposed."""
STRAY = 0.07
"""A variant with no more than this share of the uses is put down to error or literal use."""
EXPECTED = 3
"""An anti-collocation would have occurred this often, had its word been as good as the other."""

Variants = dict[str, Counter[str]]


class Member(NamedTuple):
    lemma: int
    tag: str


def add_fixedness(
    index: Index,
    candidates: Sequence[Candidate],
    equivalence_class: EquivalenceClass | None,
    wordnet: Path | None,
) -> None:
    if not (index.has("tag") and index.has("lemma")):
        raise fault("fixedness needs lemmas and tags", fix="use a corpus in CoNLL-U")
    observer = Observer(index, WordNet(wordnet) if wordnet else None)
    for candidate in candidates:
        members = observer.members(candidate.places())
        uses = observer.uses(members)
        variants = observer.variants(members, uses)
        rivals = observer.substitutes(members, len(uses))
        anti = [
            name for name, (seen, due) in rivals.items() if seen <= STRAY * due >= STRAY * EXPECTED
        ]
        opaque = candidate.details.get("opaque", False)
        candidate.details |= {
            "fixedness": {name: _entropy(counts) for name, counts in variants.items()},
            "variants": {name: dict(counts.most_common()) for name, counts in variants.items()},
            "proposal": _proposal(variants, len(uses), anti, equivalence_class, opaque),
        }
        if wordnet:
            others = sum(seen for seen, _ in rivals.values())
            candidate.scores["substitution"] = len(uses) / max(len(uses) + others, 1)
            candidate.details["substitutes"] = {
                name: seen for name, (seen, _) in rivals.items() if seen
            }


class Observer:
    def __init__(self, index: Index, wordnet: WordNet | None) -> None:
        self._index = index
        self._wordnet = wordnet
        self._lemmas = Counted(index, "lemma")
        self._numbers = {lemma: number for number, lemma in enumerate(self._lemmas.values)}
        self._tags, self._tag_names = index.numbers("tag"), index.layer("tag").values
        self._syntax = Syntax(index)
        self._plural = self._syntax.test("features", "Number=Plur")
        self._possessor = self._syntax.test("features", "Poss=Yes") | self._syntax.tagged(
            "NOUN", "PROPN"
        )
        self._nominal = self._syntax.tagged("NOUN", "PROPN", "PRON")

    def members(self, places: Array) -> list[Member]:
        """The words that every use must have. A noun's determiner is free to vary."""
        lemmas = [
            Counter(each).most_common(1)[0][0] for each in self._lemmas.words[places].T.tolist()
        ]
        tags = [Counter(each).most_common(1)[0][0] for each in self._tags[places].T.tolist()]
        members = [Member(n, self._tag_names[tag]) for n, tag in zip(lemmas, tags, strict=True)]
        others = [each for each in members if each.tag != "DET"]
        return others if len(others) > 1 and others[-1].tag != "ADP" else members

    def uses(self, members: list[Member]) -> Array:
        """A row of places for each occurrence of the lemmas as one phrase, in any order."""
        lemmas, postings = self._lemmas.words, self._lemmas.postings
        anchor = min(range(len(members)), key=lambda n: self._lemmas.word_counts[members[n].lemma])
        anchors = np.sort(postings.of(members[anchor].lemma))[:, None]
        reach = np.arange(1, max(WINDOW, len(members)) + 1)
        places = np.tile(anchors, len(members))
        for number, member in enumerate(members):
            if number != anchor:
                # The nearest on the expected side, or failing that on the other.
                offsets = np.r_[reach, -reach] * (1 if number > anchor else -1)
                around = np.clip(anchors + offsets, 0, len(lemmas) - 1)
                fits = lemmas[around] == member.lemma
                fits &= self._index.sentence_of[around] == self._index.sentence_of[anchors]
                fits &= (around[:, :, None] != places[:, None]).all(axis=2)
                places[:, number] = around[np.arange(len(around)), fits.argmax(axis=1)]
                anchors, places = anchors[fits.any(axis=1)], places[fits.any(axis=1)]
        return places[self._form_a_phrase(members, places)]

    def variants(self, members: list[Member], uses: Array) -> Variants:
        tags = [member.tag for member in members]
        variants: Variants = {}
        if "NOUN" in tags:
            nouns = uses[:, _head_noun(tags)]
            variants["number"] = _tally(self._plural[nouns], "plural", "singular")
            variants["determiner"] = Counter(map(self._determiner, self._syntax.determiner[nouns]))
            variants["modifier"] = _tally(self._syntax.modified(nouns, uses), "some", "none")
        if "VERB" in tags:
            passive = self._syntax.passive[uses[:, tags.index("VERB")]]
            variants["voice"] = _tally(passive, "passive", "active")
        variants["order"] = Counter(map(self._order, uses.tolist()))
        return variants

    def substitutes(self, members: list[Member], count: int) -> dict[str, tuple[int, float]]:
        """Each phrase with a synonym in it: its uses, and how many its frequency predicts."""
        found = {}
        values, counts = self._lemmas.values, self._lemmas.word_counts
        for place, (lemma, tag) in enumerate(members):
            for synonym in self._wordnet.synonyms(values[lemma], tag) if self._wordnet else ():
                if number := self._numbers.get(synonym):
                    rival = [*members[:place], Member(number, tag), *members[place + 1 :]]
                    tags = self._tags[self._lemmas.postings.of(number)]
                    share = (tags == self._tag_names.index(tag)).sum() / counts[lemma]
                    name = " ".join(values[each.lemma] for each in rival)
                    found[name] = len(self.uses(rival)), count * min(float(share), 1)
        return found

    def _form_a_phrase(self, members: list[Member], places: Array) -> Array:
        tags = [member.tag for member in members]
        is_verb = np.isin(
            self._tags[places], [n for n, t in enumerate(self._tag_names) if t in ("VERB", "AUX")]
        )
        same_kind = (is_verb == np.isin(tags, ("VERB", "AUX"))).all(axis=1)
        steps = np.diff(places, axis=1)
        compact = np.ptp(places, axis=1) < len(members)
        if self._index.has("head"):
            heads = self._index.heads(places)
            linked = np.zeros(places.shape, bool)
            # A preposition hangs from its object, which may be no part of the candidate.
            for above in (heads, np.where(np.equal(tags, "ADP"), self._index.heads(heads), heads)):
                linked |= (above[:, :, None] == places[:, None]).any(axis=2) & (above != places)
            connected = linked.sum(axis=1) >= len(members) - 1
            return same_kind & (connected | (steps == 1).all(axis=1))
        if "VERB" not in tags:
            skipped = self._syntax.determiner[places[:, 1:]] == places[:, :-1] + 1
            close = (steps == 1) | (steps > 1) & (
                skipped | np.equal(tags[:-1], "ADP") & (steps == 2)
            )
            return same_kind & (close.all(axis=1) | compact & ("CCONJ" in tags))
        passive = self._syntax.passive[places[:, tags.index("VERB")]]
        return same_kind & (
            ((steps > 0) & (steps <= 4)).all(axis=1) | passive & (steps[:, 0] >= -4)
        )

    def _determiner(self, place: int) -> str:
        if not place:
            return "none"
        return (
            "possessor"
            if self._possessor[place]
            else self._lemmas.values[self._lemmas.words[place]]
        )

    def _order(self, places: list[int]) -> str:
        """The lemmas as they come, with a gap where another noun or pronoun is between them."""
        words: list[str] = []
        after = min(places)
        for place in sorted(places):
            if self._nominal[after:place].any() and not self._nominal[place]:
                words.append(GAP)
            words.append(self._lemmas.values[self._lemmas.words[place]])
            after = place + 1
        return " ".join(words)


def _head_noun(tags: list[str]) -> int:
    """The last of the first run of nouns."""
    place = tags.index("NOUN")
    while tags[place + 1 : place + 2] == ["NOUN"]:
        place += 1
    return place


def _tally(flags: Array, yes: str, no: str) -> Counter[str]:
    return +Counter({yes: int(flags.sum()), no: int((~flags).sum())})


def _entropy(counts: Counter[str]) -> float:
    """In bits."""
    total = counts.total()
    return sum((count / total * log2(total / count) for count in counts.values()), 0.0)


def _proposal(
    variants: Variants, uses: int, anti: list[str], chosen: EquivalenceClass | None, opaque: bool
) -> dict[str, Any]:
    seen = {
        name: {value for value, count in counts.items() if count > STRAY * uses}
        for name, counts in variants.items()
    }
    number, modifier, voice = (seen.get(name, set()) for name in ("number", "modifier", "voice"))
    determiners = len(seen.get("determiner", ()))
    split = {GAP in order for order in seen["order"]} if "number" not in seen else set()
    freedoms = {
        "number": "either" if len(number) > 1 else "",
        "determiner": "free" if determiners > 1 else "",
        "modifier": "optional" if "some" in modifier else "",
        "passive": "yes" if "passive" in voice else "",
        "order": "either" if len(split) > 1 else "",
    }
    limits = {
        "number": next(iter(number), ""),
        "determiner": "fixed" if determiners else "",
        "modifier": "none" if modifier else "",
        "passive": "no" if voice else "",
        "order": "split" if split == {True} else "",
    }
    parameters = {n: freedoms[n] or limits[n] * (uses >= ENOUGH_USES[n]) for n in freedoms}
    enough = uses >= ENOUGH_USES["modifier"]
    if enough and modifier == {"some"}:
        parameters["modifier"] = "obligatory"

    moves = freedoms["passive"] or freedoms["order"] or voice and freedoms["modifier"]
    inflects = voice or freedoms["number"] or freedoms["determiner"] or not enough and number
    regular = freedoms["determiner"] and (not voice or freedoms["passive"] and freedoms["number"])
    preferences = [
        *[Type.INSTITUTIONALISED] * bool(anti and regular),
        *[Type.FLEXIBLE] * bool(moves),
        *[Type.FIXED] * (not inflects and not freedoms["modifier"] and (enough or not chosen)),
    ]
    if not chosen or enough and not regular:
        preferences.append(Type.SEMI_FIXED)
    if chosen:
        preferences = [each for each in (*preferences, *chosen.types) if each in chosen.types]
        known = chosen.parameters
        parameters = {name: value for name, value in parameters.items() if name in known}
    if opaque:
        preferences.sort(key=lambda each: each is Type.INSTITUTIONALISED)
    proposal = {
        "type": preferences[0].value,
        "parameters": {name: value for name, value in parameters.items() if value},
        "anti-collocations": anti if preferences[0] is Type.INSTITUTIONALISED else [],
    }
    return {name: value for name, value in proposal.items() if value}
