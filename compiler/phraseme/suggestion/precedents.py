"""What the entries of a lexicon teach about new ones: which phrases are whole, and their class.

It is a softmax regression on how a phrase and its neighbours look. An entry's example shows its
class, and the stretches of that sentence that are not quite the expression show what is none.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array, numberer
from phraseme.corpus.listing import GAP
from phraseme.corpus.sentences import clean
from phraseme.errors import PhrasemeError
from phraseme.files import bundled_folder
from phraseme.lexicon.language import DEFAULT_LANGUAGE, Language
from phraseme.lexicon.loading import load_lexicon
from phraseme.lexicon.model import Entry, Lexicon, Origin, Type
from phraseme.suggestion.concordance import STANDS_FOR, Concordance, Use, shape_of

_NO_EXPRESSION = ""
_EPOCHS, _BATCH, _RATE = 4, 128, 0.3
_ENOUGH_ENTRIES, _MOST_ENTRIES = 1500, 5000
_COMMON_SHARE = 0.08


class Look(NamedTuple):
    """A word at three levels of detail."""

    lemma: str
    categories: str
    outline: str
    """A function word itself, and the same for every other."""


class Verdict(NamedTuple):
    whole: float
    """The log odds that the phrase is an expression."""
    classes: dict[str, float]
    """The log probability of each class, if it is one."""


class Setting(NamedTuple):
    parameter: str
    value: str
    share: float


def teaching_entries(lexicon: Lexicon) -> list[Entry]:
    """A lexicon that is too small to learn from is joined by the bundled one, if that fits."""
    if len(lexicon) < _ENOUGH_ENTRIES and lexicon.language.files[-1].stem == DEFAULT_LANGUAGE:
        with suppress(PhrasemeError):  # the project's classes may not take its entries
            return [*lexicon, *load_lexicon(bundled_folder() / "lexicon", lexicon.classes)]
    return lexicon.entries


class Precedents:
    def __init__(self, entries: Sequence[Entry], language: Language) -> None:
        self._language = language
        self._look = cache(self._new_look)
        self._features, classes = numberer(1), numberer()
        classes[_NO_EXPRESSION]
        rows, labels = [], []
        for use, class_name in self._lessons(entries):
            rows.append([self._features[each] for each in self._describe(use)])
            labels.append(classes[class_name])
        self._classes = list(classes)[1:]
        self._heads = Counter((each.class_name, _has_inflected_head(each)) for each in entries)
        self._weights = _fit(rows, labels, len(self._features) + 1, len(classes))
        self._capitals = Counter((e.class_name, e.expression.islower()) for e in entries)
        self._settings = _common_settings(entries)

    def judge(self, uses: Sequence[Use]) -> Verdict:
        """Without precedents, it has no opinion."""
        if not self._classes:
            return Verdict(0.0, {})
        number = self._features.get
        known = [number(each, 0) for use in uses for each in self._describe(use)]
        scores = self._weights[known].sum(axis=0) / len(uses)
        total = np.logaddexp.reduce(scores[1:])
        shares = (scores[1:] - total).tolist()
        return Verdict(float(total - scores[0]), dict(zip(self._classes, shares, strict=True)))

    def inflected_heads(self, class_name: str) -> float:
        """The odds that an entry of a class is written with its head inflected."""
        return self._heads[class_name, True] / (self._heads[class_name, False] + 1)

    def is_for_names(self, class_name: str) -> bool:
        return self._capitals[class_name, False] > self._capitals[class_name, True]

    def settings(self, class_name: str) -> Sequence[Setting]:
        """The values that many entries of a class set."""
        return self._settings.get(class_name, ())

    def _lessons(self, entries: Sequence[Entry]) -> Iterator[tuple[Use, str]]:
        chance = random.Random(0)
        entries = [each for each in entries if each.type != Type.INSTITUTIONALISED]
        entries = chance.sample(entries, min(len(entries), _MOST_ENTRIES))
        texts = [clean(each.examples[0].text if each.examples else "") for each in entries]
        concordance = Concordance(set(filter(None, texts)), self._language)
        numbers = {text: number for number, text in enumerate(concordance.texts)}
        for entry, text in zip(entries, texts, strict=True):
            shapes = (shape_of(variant, self._language) for variant in entry.variants)
            uses = (
                use
                for shape in shapes
                if text and shape
                for use in concordance.uses(shape, concordance.sentences(shape) == numbers[text])
            )
            if use := next(uses, None):
                yield use, entry.class_name
                yield from ((each, _NO_EXPRESSION) for each in _near_misses(use, chance))

    def _describe(self, use: Use) -> list[tuple[object, ...]]:
        words = [self._look(use.words[0])]
        for word, (previous, position) in zip(use.words[1:], pairwise(use.positions), strict=True):
            words += [self._look(GAP)] * (position > previous + 1) + [self._look(word)]
        before, after = self._look(use.neighbour(-1)), self._look(use.neighbour(1))
        first, second, last = words[0], words[min(1, len(words) - 1)], words[-1]
        lemmas, categories, outline = zip(*words, strict=True)
        places = {"first": first, "second": second, "last": last, "before": before, "after": after}
        return [
            ("length", len(words)),
            ("capital", use.tokens[use.positions[-1]].istitle()),
            ("repeats", len(set(lemmas)) < len(lemmas)),
            ("categories", categories),
            ("outline", outline),
            ("head", first.lemma, outline[1:]),
            ("ends", first.categories, last.categories),
            ("entry", before.categories, first.categories),
            ("exit", last.categories, after.categories),
            ("frame", before.outline, after.outline),
            *((name, level, each) for name in places for level, each in enumerate(places[name])),
            *(("word", each) for each in lemmas),
            *(("step", each) for each in pairwise(categories)),
        ]

    def _new_look(self, word: str) -> Look:
        language = self._language
        if kind := language.features(word).get(STANDS_FOR):
            return Look(*[f"<{kind}>"] * 3)
        if not word[:1].isalnum():
            return Look(word, word, word)
        analyses = language.analyse(word)
        closed = sorted(name for name, members in language.closed.items() if word in members)
        forms = sorted({each.category + "+" * (each.lemma != word) for each in analyses})
        lemma = min((each.lemma for each in analyses), key=len, default=word)
        if closed:
            return Look(word, " ".join(closed), word)
        return Look(lemma, " ".join(forms) or word * (len(word) < 5), "_")


def _has_inflected_head(entry: Entry) -> bool:
    head = entry.variants[0].head
    return head.text != head.lemma


def _common_settings(entries: Sequence[Entry]) -> dict[str, list[Setting]]:
    sizes = Counter(entry.class_name for entry in entries)
    counts = Counter(
        (entry.class_name, name, value)
        for entry in entries
        for name, value in entry.parameters.items()
        if entry.origins[name] == Origin.ENTRY
        and value in entry.equivalence_class.parameters[name].values
    )
    settings = defaultdict(list)
    for (class_name, name, value), count in counts.items():
        if count >= max(3, _COMMON_SHARE * sizes[class_name]):
            settings[class_name].append(Setting(name, value, count / sizes[class_name]))
    return settings


def _near_misses(use: Use, chance: random.Random) -> Iterator[Use]:
    """The expression with a word more or less, and other stretches of its sentence."""
    own, tokens = use.positions, use.tokens
    misses = {own[1:], own[:-1], (own[0] - 1, *own), (*own, own[-1] + 1)}
    for _ in range(3):
        start = chance.randrange(len(tokens))
        stretch = [*range(start, start + chance.choice((2, 2, 3, 3, 4, 5)))]
        if len(stretch) > 2 and chance.random() < 0.2:
            del stretch[1]
        misses.add(tuple(stretch))
    for each in sorted(misses - {own}):
        inside = len(each) > 1 and each[0] >= 0 and each[-1] < len(tokens)
        if inside and all(tokens[position][0].isalnum() for position in each):
            yield use._replace(positions=each)


def _fit(rows: list[list[int]], labels: list[int], features: int, classes: int) -> Array:
    """AdaGrad, which is near enough after a few passes. Feature 0 pads the rows."""
    padded = np.zeros((len(rows), max(map(len, rows), default=0)), np.int32)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = row
    right = np.array(labels)
    weights = np.zeros((features, classes), np.float32)
    squares = np.full(features, 0.1, np.float32)
    chance = np.random.default_rng(0)
    for _ in range(_EPOCHS):
        order = chance.permutation(len(rows))
        for batch in np.split(order, range(_BATCH, len(rows), _BATCH)) if rows else ():
            scores = weights[padded[batch]].sum(axis=1)
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), right[batch]] -= 1
            used, places = np.unique(padded[batch], return_inverse=True)
            present = np.zeros((len(used), len(batch)), np.float32)
            present[places.reshape(len(batch), -1).T, np.arange(len(batch))] = 1
            slopes = present @ errors
            squares[used] += (slopes**2).sum(axis=1)
            weights[used] -= _RATE * slopes / np.sqrt(squares[used, None])
            weights[0] = 0
    return weights
