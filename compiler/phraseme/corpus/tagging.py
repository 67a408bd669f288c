"""Tags and lemmas for plain text, from a language's dictionary and a table of likely steps.

This is a hidden Markov model. A word's weights start from what the dictionary allows, and are
then adjusted to how the word is read across the corpus.
"""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import MISSING, Array, Index
from phraseme.corpus.kernels.viterbi import cheapest_readings
from phraseme.corpus.sentences import fold
from phraseme.errors import PhrasemeError, Problem, fault
from phraseme.lexicon.documents import read_yaml
from phraseme.lexicon.fields import Fields
from phraseme.lexicon.inflection import read_regex
from phraseme.lexicon.language import Language, load_language

EDGE = "edge"
PASSES = 2
_DICTIONARY_WEIGHT = 4
"""How many occurrences the dictionary's weights are worth, when they are adjusted."""

Weights = dict[str, float]


class State(NamedTuple):
    tag: str
    fine: str
    features: str
    entry: str
    exit: str


class Reading(NamedTuple):
    state: str
    lemma: str
    weight: float


def tagged(index: Index, language: str | Path) -> Index:
    """The corpus with guesses for those of lemma, tag and features that it lacks."""
    return Tagger(load_language(language)).tag(index)


def tagging_file(language: Language) -> Path:
    """That of the language or of one that it extends, or else where its own would be."""
    places = [file.parent / "tagging" / file.name for file in language.files]
    return next(filter(Path.is_file, places), places[0])


class Tagger:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.path = path = tagging_file(language)
        if not path.is_file():
            fix = f"use a corpus in CoNLL-U, or describe the tags in {path}"
            raise fault(f"cannot guess the tags and lemmas of text in {language.name}", fix=fix)
        problems: list[Problem] = []
        fields = Fields.of(read_yaml(path, problems=problems), "a tagging file", path, 1, problems)
        fields.check_format()
        self.states = {EDGE: State("", "", "", EDGE, EDGE)} | _read_states(fields.within("states"))
        self._words = {
            word: weights
            for words, weights in self._weighted(fields.within("words")).items()
            for word in words.split()
        }
        lemmas, forms, shapes = map(fields.within, ("lemmas", "forms", "shapes"))
        self._lemmas = {word: lemma for lemma in lemmas for word in lemmas.texts(lemma)}
        self._forms = {category: self._weighted(forms.within(category)) for category in forms}
        self._shapes = [
            (read_regex(shapes, shape, shape), weights)
            for shape, weights in self._weighted(shapes).items()
        ]
        self._capitalised = self._weighted(fields.within("capitalised"))
        self._steps = self._read_steps(fields.within("steps"))
        if problems:
            raise PhrasemeError(problems)

    def readings(self, spelling: str) -> list[Reading]:
        word = fold(spelling)
        if closed := self._words.get(word):
            lemma = self._lemmas.get(word, word)
            return [Reading(state, lemma, weight) for state, weight in closed.items()]
        found: dict[str, Reading] = {}
        for lemma, category, form in self._language.inflections.analyse(word):
            tag = self._language.universal_tags.get(category)
            for state, weight in self._forms.get(category, {}).get(form, {}).items():
                if state not in found or weight > found[state].weight:
                    own = self.states[state].tag == tag
                    found[state] = Reading(state, lemma if own else word, weight)
        familiarity = "known" if found else "unknown"
        if not found:
            shape = next((each for pattern, each in self._shapes if pattern.search(word)), {})
            found = {
                state: Reading(state, self._guess(word, state), shape[state]) for state in shape
            }
        if spelling[:1].isupper():
            for state, weight in self._capitalised.get(familiarity, {}).items():
                found[state] = Reading(state, word, weight)
        return list(found.values()) or [Reading(EDGE, word, 1)]

    def tag(self, index: Index) -> Index:
        given = index.columns.get("tag")
        of_types = [[Reading(EDGE, "", 1)]]
        for number, spelling in enumerate(index.columns["spelling"][1:], 1):
            readings = self.readings(spelling)
            if given:
                agreeing = [
                    each for each in readings if self.states[each.state].tag == given[number]
                ]
                readings = agreeing or [each._replace(lemma=fold(spelling)) for each in readings]
            of_types.append(readings)
        readings = [reading for each in of_types for reading in each]
        sizes = np.fromiter(map(len, of_types), np.int32)
        chosen = self._choose(index, readings, sizes)

        used = np.flatnonzero(np.bincount(chosen))
        renumbered = np.zeros(len(readings), np.int32)
        renumbered[used] = np.arange(len(used))
        old_types = np.repeat(np.arange(len(sizes)), sizes)[used].tolist()
        readings = [readings[number] for number in used.tolist()]
        states = [self.states[reading.state] for reading in readings]
        columns = {
            "lemma": [reading.lemma for reading in readings],
            "tag": [state.tag for state in states],
            "fine-tag": [state.fine for state in states],
            "features": [state.features for state in states],
        } | {name: [values[old] for old in old_types] for name, values in index.columns.items()}
        return replace(index, types=renumbered[chosen], columns=columns)

    def _choose(self, index: Index, readings: list[Reading], sizes: Array) -> Array:
        numbers = {name: number for number, name in enumerate(self.states)}
        states = np.array([numbers[reading.state] for reading in readings])
        entries = np.array([numbers[each.entry] for each in self.states.values()], np.int32)[states]
        exits = np.array([numbers[each.exit] for each in self.states.values()], np.int32)[states]
        firsts = np.append(0, np.cumsum(sizes)).astype(np.int32)
        weights = np.array([reading.weight for reading in readings])
        weights *= _DICTIONARY_WEIGHT / np.repeat(np.add.reduceat(weights, firsts[:-1]), sizes)
        longest = int(index.lengths.max(initial=0))
        chosen = np.zeros(0, np.int32)
        for _ in range(PASSES):
            costs = -np.log(weights + np.sqrt(np.bincount(chosen, minlength=len(weights))))
            chosen = cheapest_readings(
                index.types, longest, firsts, entries, exits, costs, self._steps
            )
        return chosen

    def _guess(self, word: str, state: str) -> str:
        """The lemma of a word that the dictionary lacks."""
        for category, open_class in self._language.inflections.classes.items():
            lemma, form = open_class.guess(word) or (word, "")
            if state in self._forms.get(category, {}).get(form, ()):
                return lemma
        return word

    def _weighted(self, fields: Fields) -> dict[str, Weights]:
        tables = {
            key: fields.within(key).allow(self.states, "unknown state '{}'") for key in fields
        }
        return {
            key: {state: max(table.number(state) or 0, 1e-9) for state in table}
            for key, table in tables.items()
        }

    def _read_steps(self, fields: Fields) -> Array:
        numbers = {name: number for number, name in enumerate(self.states)}
        steps = np.zeros((len(numbers), len(numbers)))
        names = list(fields.allow(numbers, "unknown state '{}'"))
        for name in names:
            row = fields.text(name).split()
            if len(row) != len(names) or not all(re.fullmatch(r"-?\d+", each) for each in row):
                fields.report(name, f"expected {len(names)} whole numbers, one for each row")
                continue
            steps[numbers[name], [numbers[each] for each in names]] = np.array(row, float) / -10
        return steps


def _read_states(fields: Fields) -> dict[str, State]:
    states = {}
    for name in fields:
        each = fields.within(name).allow(("tag", "fine", "features", "like"))
        like = each.texts("like") or [name]
        if unknown := [state for state in like if state not in fields]:
            each.report("like", f"unknown state '{unknown[0]}'")
        fine, features = each.text("fine", MISSING), each.text("features", MISSING)
        states[name] = State(each.required("tag"), fine, features, like[0], like[-1])
    return states
