"""Tags and lemmas for plain text, from a language's dictionary and a table of likely steps.

This is a hidden Markov model, in which words that allow the same states are treated alike.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import MISSING, Array, Index, Layer, numberer, spread
from phraseme.corpus.kernels.viterbi import cheapest_choices
from phraseme.corpus.sentences import fold
from phraseme.errors import PhrasemeError, Problem, fault
from phraseme.lexicon.documents import read_yaml
from phraseme.lexicon.fields import Fields
from phraseme.lexicon.inflection import read_regex
from phraseme.lexicon.language import Language, load_language

EDGE = "edge"

Weights = dict[str, float]
Choices = tuple[tuple[str, float], ...]
"""The states that a word allows, with their weights."""


class State(NamedTuple):
    tag: str
    fine: str
    features: str
    entry: str
    exit: str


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
            word: tuple(weights.items())
            for words, weights in self._weighted(fields.within("words")).items()
            for word in words.split()
        }
        lemmas, forms, shapes = map(fields.within, ("lemmas", "forms", "shapes"))
        self._lemmas = {word: lemma for lemma in lemmas for word in lemmas.texts(lemma)}
        self._forms = {category: self._weighted(forms.within(category)) for category in forms}
        self._shapes = [
            (read_regex(shapes, shape, shape).search, tuple(weights.items()))
            for shape, weights in self._weighted(shapes).items()
        ]
        self._capitalised = self._weighted(fields.within("capitalised"))
        self._steps = self._read_steps(fields.within("steps"))
        self._by_forms: dict[tuple[tuple[str, str], ...], Choices] = {}
        if problems:
            raise PhrasemeError(problems)

    def choices(self, spelling: str) -> Choices:
        word = fold(spelling)
        if closed := self._words.get(word):
            return closed
        if analyses := self._language.inflections.analyse(word):
            forms = tuple([analysis[1:] for analysis in analyses])
            found = self._by_forms.get(forms) or self._by_forms.setdefault(forms, self._of(forms))
        else:
            found = ()
            for has_shape, choices in self._shapes:
                if has_shape(word):
                    found = choices
                    break
        if spelling[:1].isupper():
            found += tuple(self._capitalised.get("known" if analyses else "unknown", {}).items())
        return found or ((EDGE, 1),)

    def lemma(self, word: str, state: str) -> str:
        if word in self._words:
            return self._lemmas.get(word, word)
        inflections = self._language.inflections
        analyses = inflections.analyse(word)
        for category, forms in self._forms.items():
            if self._language.universal_tags.get(category) == self.states[state].tag:
                known = [(lemma, form) for lemma, own, form in analyses if own == category]
                if not analyses and category in inflections.classes:
                    known = [inflections.classes[category].guess(word) or (word, "")]
                return next((lemma for lemma, form in known if state in forms.get(form, ())), word)
        return word

    def tag(self, index: Index) -> Index:
        """Each type of the corpus becomes several, one for each state that its word allows."""
        kinds, kind_of_type = self._kinds(index)
        numbers = {name: number for number, name in enumerate(self.states)}
        states = np.array([numbers[state] for choices in kinds for state, _ in choices])
        kind_sizes = np.array(list(map(len, kinds)), np.int32)
        kind_firsts = np.append(0, np.cumsum(kind_sizes)).astype(np.int32)
        types = cheapest_choices(
            kind_of_type[index.types],
            int(index.lengths.max(initial=0)),
            kind_firsts,
            np.array([numbers[each.entry] for each in self.states.values()], np.int32)[states],
            np.array([numbers[each.exit] for each in self.states.values()], np.int32)[states],
            -np.log([weight for choices in kinds for _, weight in choices]),
            self._steps,
        )
        sizes = kind_sizes[kind_of_type]
        types += (np.cumsum(sizes, dtype=np.int32) - sizes)[index.types]
        old_types = np.repeat(np.arange(len(sizes)), sizes)
        states = states[spread(kind_firsts[kind_of_type], sizes)]

        def guessed(field: str) -> Layer:
            values = [getattr(state, field) for state in self.states.values()]
            return Layer.of(values[1:]).through(states)

        def kept(name: str) -> Layer:
            return index.layer(name).through(old_types)

        sources: dict[str, Callable[[], Layer]] = {
            "lemma": lambda: self._lemma_layer(kept("word"), states, types),
            "tag": partial(guessed, "tag"),
            "fine-tag": partial(guessed, "fine"),
            "features": partial(guessed, "features"),
        }
        sources |= {name: partial(kept, name) for name in index.sources}
        return replace(index, types=types, sources=sources)

    def _kinds(self, index: Index) -> tuple[list[Choices], Array]:
        """The distinct sets of choices, and each type's. A tag that the corpus gives is heeded."""
        spellings, spelling_of_type = index.layer("spelling")
        numbers = numberer(1)
        found = [0, *map(numbers.__getitem__, map(self.choices, spellings[1:]))]
        kind_of_type = np.array(found, np.int32)[spelling_of_type]
        if index.has("tag"):
            tags, tag_of_type = index.layer("tag")
            pairs, pair_of_type = np.unique(
                [kind_of_type, tag_of_type], axis=1, return_inverse=True
            )
            kinds, numbers = [(), *numbers], numberer(1)
            found = [numbers[self._agreeing(kinds[kind], tags[tag])] for kind, tag in pairs.T[1:]]
            kind_of_type = np.array([0, *found], np.int32)[pair_of_type.ravel()]
        return [((EDGE, 1),), *numbers], kind_of_type

    def _agreeing(self, choices: Choices, tag: str) -> Choices:
        others = [(name, 1.0) for name, state in self.states.items() if state.tag == tag]
        agreeing = [choice for choice in choices if self.states[choice[0]].tag == tag]
        return tuple(agreeing or others[:1] or choices)

    def _lemma_layer(self, words: Layer, states: Array, types: Array) -> Layer:
        used = np.zeros(len(states), bool)
        used[types] = True
        names = list(self.states)
        pairs = zip(words.of_type[used][1:].tolist(), states[used][1:].tolist(), strict=True)
        layer = Layer.of(self.lemma(words.values[word], names[state]) for word, state in pairs)
        return layer.through(np.where(used, np.cumsum(used) - 1, 0))

    def _of(self, forms: tuple[tuple[str, str], ...]) -> Choices:
        weights: Weights = {}
        for category, form in forms:
            for state, weight in self._forms.get(category, {}).get(form, {}).items():
                weights[state] = max(weight, weights.get(state, 0))
        return tuple(weights.items())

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
