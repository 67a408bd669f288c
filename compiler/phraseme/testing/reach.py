"""Which sentences a change to an entry can affect.

A sentence reaches an entry's TDL only through the entry's words. One word is enough to bring in
vocabulary, so it counts wherever no other entry brings in the same. The expression's own analysis
needs its words together, which its negative probes prove.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from phraseme.lexicon.model import Entry, Kind, Word

_TOKEN = re.compile(r"\w+|[^\w\s.,?!'-]")

Spellings = tuple[str, ...]


class Footprint(NamedTuple):
    digest: str
    """Changes with what the entry compiles to."""
    words: dict[str, Spellings]
    """The lemma and other forms of each word, under a name that like uses of it share."""
    needed: tuple[tuple[Spellings, ...], ...]
    """For each variant, the words that no use of it lacks."""
    leaks: bool = False
    """Whether it has been found where a probe says it must not be."""


def footprint(entry: Entry, digest: str) -> Footprint:
    language = entry.equivalence_class.language
    own = f"{entry.key} {digest}" if entry.forms or entry.targets else ""
    words, needed = {}, []
    anti = (variant for each in entry.anti_collocations for variant in each.variants)
    for variant in (*entry.variants, *anti):
        fixed = {word: _spellings(entry, word) for word in variant.words if word.kind == Kind.WORD}
        kept = []
        for word, spellings in fixed.items():
            if language.is_dispensable(word.lemma.lower()):
                words[word.text] = spellings
            else:
                words[f"{entry.class_name} {entry.type} {word.category} {word.text} {own}"] = (
                    spellings
                )
                kept.append(spellings)
        needed.append(tuple(dict.fromkeys(kept or fixed.values())))
    return Footprint(digest, words, tuple(needed))


def reached(
    sentences: Iterable[str],
    changed: Collection[Footprint],
    unchanged: Iterable[Footprint],
    probes: Collection[str],
) -> list[str]:
    """The sentences that the changed entries can affect.

    The `probes` of other entries need two words of a sound entry. For all else one is enough.
    """
    shared = set[str]().union(*(each.words for each in unchanged))
    alone = [at for each in changed for name, at in each.words.items() if name not in shared]
    always = {spelling for spellings in alone for spelling in spellings}
    pairs: dict[str, set[str]] = {}
    for each in changed:
        for words in each.needed:
            for place, spellings in enumerate(words):
                others = {at for other in words[:place] + words[place + 1 :] for at in other}
                if each.leaks or not others:
                    always.update(spellings)
                for spelling in spellings:
                    pairs.setdefault(spelling, set()).update(others)
    tokens = {sentence: _split(sentence) for sentence in sentences}
    # The grammar may derive words from a lemma that the dictionary does not.
    if stems := {spellings[0] for spellings in alone if len(spellings) > 1}:
        has_stem = re.compile("|".join(map(re.escape, stems))).search
        always.update(filter(has_stem, set[str]().union(*tokens.values())))
    return [
        sentence
        for sentence, words in tokens.items()
        if not always.isdisjoint(words)
        or not pairs.keys().isdisjoint(words)
        and (
            sentence not in probes
            or any(not pairs[at].isdisjoint(words) for at in pairs.keys() & words)
        )
    ]


def _spellings(entry: Entry, word: Word) -> Spellings:
    language = entry.equivalence_class.language
    found = [word.lemma, word.text]
    if open_class := language.inflections.classes.get(word.category):
        for form in open_class.forms:
            found += language.inflect(word.lemma, word.category, form)
            found += (*entry.inflect(word, form), *open_class.by_rule(word.lemma, form))
    return tuple(dict.fromkeys(_split(" ".join(found))))


def _split(text: str) -> list[str]:
    return _TOKEN.findall(text.casefold())
