"""How much a form looks like a missing expression, and not like some other fault of a grammar."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array
from phraseme.errors import PhrasemeError, Problem
from phraseme.lexicon.documents import read_yaml
from phraseme.lexicon.fields import Fields, suggest
from phraseme.lexicon.language import load_language

ANY_WORDS = "*"
MAX_CLASSES = 60
_WORD, _SYMBOL, _LETTER = 1, 2, 4


class Shape(NamedTuple):
    """The classes, as bits, that a phrase's first and last words may have."""

    first: list[int]
    last: list[int] | None
    """None where the first words are all that it has."""
    factor: float

    def fits(self, classes: Array) -> Array:
        """For phrases of one length, with a row for each."""
        spare = classes.shape[1] - len(self.first) - len(self.last or ())
        if spare < 0 or (spare and self.last is None):
            return np.zeros(len(classes), bool)
        fits = np.ones(len(classes), bool)
        for place, bits in (
            *enumerate(self.first),
            *enumerate(self.last or (), len(self.first) + spare),
        ):
            fits &= classes[:, place] & bits > 0
        return fits


class Shapes:
    """Those of `mining/NAME.yaml` beside a language file. A language without one has none."""

    def __init__(self, language: str | Path) -> None:
        self._language = load_language(language)
        self._listed: dict[str, int] = {}
        self._categories: dict[str, int] = {}
        self._shapes: list[Shape] = []
        files = (file.parent / "mining" / file.name for file in self._language.files)
        if path := next(filter(Path.is_file, files), None):
            self._read(path)

    def classes(self, word: str) -> int:
        """As bits."""
        if word in self._listed:
            return self._listed[word] | _LETTER * (len(word) == 1)
        if is_symbol(word):
            return _SYMBOL
        if len(word) == 1 and word != word.upper():
            return _LETTER
        categories = self._language.inflections.categories(word) if self._categories else ()
        bits = _WORD
        for category in categories:
            bits |= self._categories.get(category, 0)
        return bits

    def factors(self, classes: Array) -> Array:
        """For phrases of one length, the product of the factors of their shapes."""
        factors = np.ones(len(classes))
        for shape in self._shapes:
            factors[shape.fits(classes)] *= shape.factor
        return factors

    def lemma(self, word: str) -> str:
        """One that most inflections of a word share, whatever their category."""
        lemmas = [each.lemma for each in self._language.inflections.analyse(word)]
        return min(lemmas, key=lambda lemma: (lemma == word, lemma), default=word)

    def _read(self, path: Path) -> None:
        problems: list[Problem] = []
        fields = Fields.of(read_yaml(path, problems=problems), "a mining file", path, 1, problems)
        fields = fields.allow(("format", "classes", "dictionary", "shapes"))
        fields.check_format()
        classes, dictionary, shapes = map(fields.within, ("classes", "dictionary", "shapes"))
        names = dict.fromkeys([*classes, *dictionary])
        if len(names) > MAX_CLASSES:
            fields.report("classes", f"there can be at most {MAX_CLASSES} classes")
        bits = {"word": _WORD} | {name: 2 * _LETTER << n for n, name in enumerate(names)}
        for name in classes:
            for word in classes.texts(name):
                self._listed[word.lower()] = self._listed.get(word.lower(), 0) | bits[name]
        for name in dictionary:
            category = dictionary.choice(name, self._language.inflections.classes)
            self._categories[category] = self._categories.get(category, 0) | bits[name]
        self._shapes = [_read_shape(shapes, written, bits) for written in shapes]
        if problems:
            raise PhrasemeError(problems)


def is_symbol(word: str) -> bool:
    """Whether it is punctuation, a number or the like."""
    return not word[:1].isalpha() and (word[:1].isdigit() or not any(map(str.isalpha, word)))


def has_symbol(classes: Array) -> Array:
    return np.bitwise_or.reduce(classes, axis=1) & _SYMBOL > 0


def is_letters(classes: Array) -> Array:
    return np.bitwise_and.reduce(classes, axis=1) & _LETTER > 0


def by_word(words: Iterable[Array], values: list[str], describe: Callable[[str], int]) -> Array:
    """A table that describes each word whose number is in one of these arrays."""
    used = np.zeros(len(values), bool)
    for each in words:
        used[each] = True
    table = np.zeros(len(values), np.int64)
    table[used] = [describe(values[word]) for word in np.flatnonzero(used).tolist()]
    return table


def _read_shape(shapes: Fields, written: str, bits: dict[str, int]) -> Shape:
    def places(text: str) -> list[int]:
        for name in text.replace("/", " ").split():
            if name not in bits:
                shapes.report(written, f"unknown class '{name}'", suggest(name, bits))
        return [sum({bits.get(name, 0) for name in each.split("/")}) for each in text.split()]

    factor = shapes.number(written)
    if not factor or factor < 0:
        shapes.report(written, "a shape needs a factor above 0")
    first, is_open, last = written.partition(ANY_WORDS)
    return Shape(places(first), places(last) if is_open else None, factor or 1)
