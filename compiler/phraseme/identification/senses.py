"""One classifier for all idioms, which tells idiomatic uses from literal ones."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phraseme.corpus.sentences import fold
from phraseme.corpus.tables import read_table
from phraseme.encoder import Encoder, Vectors, load_encoder
from phraseme.errors import fault
from phraseme.identification.labelling.probe import apply_probe
from phraseme.identification.matcher import Matcher, Use
from phraseme.identification.regression import logistic_regression
from phraseme.identification.storage import Arrays, checked, write_model
from phraseme.identification.words import Text, batches
from phraseme.lexicon.model import Type

COLUMNS = (("idiom", "expression"), ("sentence", "text"), ("token-offsets", "positions"), "label")
LABELS = {"idiomatic": True, "figurative": True, "i": True, "literal": False, "l": False}
CONTEXT = 14
PENALTY, ENCODER_SCALE = 2.0, 1.66
MIN_SHARE = 0.002
"""A class with less of the training data than this is not one of idioms, and is not judged."""


class Instance(NamedTuple):
    """A use of an idiom. Positions count the words between spaces, from 0."""

    idiom: str
    sentence: str
    positions: tuple[int, ...]
    idiomatic: bool | None = None


class _Case(NamedTuple):
    idiom: str
    text: Text
    places: list[int]
    """The pieces that are the idiom's words, without its determiners."""
    use: Use | None


def read_instances(
    path: Path, split: str | None = None, encoding: str = "utf-8"
) -> Iterator[Instance]:
    """The rows of a table like MAGPIE's; with a `split` column, those of one split."""
    for line, cells in read_table(path, COLUMNS, encoding):
        if split and cells.get("split", split).lower() != split.lower():
            continue
        written, size = cells["token-offsets"], len(cells["sentence"].split())
        if not re.fullmatch(r"\[?\d{1,9}([,; ]+\d{1,9})*\]?", written):
            raise fault(f"'{written}' is not a list of positions", path, line, "write it like 3,5")
        positions = tuple(each for each in map(int, re.findall(r"\d+", written)) if each < size)
        if not positions:
            cause = f"the sentence has {size} words, so it has none at {written}"
            raise fault(cause, path, line, "count the words between spaces, from 0")
        if (label := LABELS.get(cells["label"].lower())) is None:
            raise fault(
                f"'{cells['label']}' is not a label", path, line, "use idiomatic or literal"
            )
        yield Instance(cells["idiom"], cells["sentence"], positions, label)


class Errors(NamedTuple):
    uses: int
    idioms: int
    error: float
    baseline: float
    """The error of always answering 'idiomatic'."""
    literal_f1: float


@dataclass
class SenseModel:
    KIND = "senses"

    weights: dict[str, float]
    classes: Sequence[str]
    encoder: Encoder | None = None
    probe: Vectors | None = None

    @classmethod
    def train(
        cls, instances: Iterable[Instance], matcher: Matcher, encoder: Encoder | None = None
    ) -> SenseModel:
        instances = list(instances)
        labels = np.array([bool(each.idiomatic) for each in instances])
        if labels.all() or not labels.any():
            raise fault("training needs both idiomatic and literal uses")
        cases = [_case(each, matcher) for each in instances]
        rows = [_features(case, matcher) for case in cases]
        times = Counter(name for row in rows for name in row)
        names = {name: n for n, name in enumerate(name for name in times if times[name] > 1)}
        sparse = [
            {names[name]: value for name, value in row.items() if name in names} for row in rows
        ]
        dense = _vectors(cases, encoder) if encoder else np.zeros((len(cases), 0), np.float32)
        mean, scale = (
            dense.mean(axis=0),
            ENCODER_SCALE / (dense.std(axis=0) * dense.shape[1] ** 0.5 + 1e-6),
        )
        weights, direction = logistic_regression(
            sparse, len(names), (dense - mean) * scale, labels, PENALTY
        )
        direction *= scale
        probe = np.append(direction, -mean @ direction).astype(np.float32) if encoder else None
        used = Counter(case.use.class_name for case in cases if case.use)
        classes = sorted(name for name, count in used.items() if count >= MIN_SHARE * len(cases))
        return cls(
            dict(zip(names, weights.round(5).tolist(), strict=True)), classes, encoder, probe
        )

    def probabilities(self, instances: Iterable[Instance], matcher: Matcher) -> list[float]:
        """How likely each use is to be idiomatic. The idiom need not be in the lexicon."""
        cases = (_case(each, matcher) for each in instances)
        size: Callable[[_Case], int] = lambda case: len(case.text.pieces)  # noqa: E731
        return [each for batch in batches(cases, size) for each in self._judge(batch, matcher)]

    def mark(
        self, marked: Iterable[tuple[Text, list[Use]]], matcher: Matcher
    ) -> Iterator[tuple[Text, list[Use]]]:
        """Sets `idiomatic` on the uses of entries that are idioms."""
        for batch in batches(marked, lambda each: len(each[0].pieces)):
            cases = [
                _Case(use.expression, text, _places(text, use.positions, matcher), use)
                for text, uses in batch
                for use in uses
                if use.key
                and (use.class_name in self.classes or not self.classes)
                and ("type", Type.INSTITUTIONALISED) not in matcher.properties(use.key)
            ]
            for case, probability in zip(cases, self._judge(cases, matcher), strict=True):
                if case.use:
                    case.use.idiomatic = probability
            yield from batch

    def score(self, instances: Iterable[Instance], matcher: Matcher) -> Errors:
        instances = list(instances)
        if not instances:
            raise fault("there are no labelled uses to score")
        literal = np.array([not each.idiomatic for each in instances])
        judged = np.array(self.probabilities(instances, matcher)) < 0.5
        f1 = 2 * (literal & judged).sum() / max(1, literal.sum() + judged.sum())
        idioms = len({each.idiom for each in instances})
        return Errors(
            len(instances), idioms, *map(float, ((literal != judged).mean(), literal.mean(), f1))
        )

    def save(self, path: str | Path) -> None:
        document = {"weights": self.weights, "classes": self.classes}
        arrays = {} if self.probe is None else {"probe": self.probe}
        write_model(
            path, self.KIND, document | {"encoder": self.encoder and self.encoder.name}, arrays
        )

    @classmethod
    def restore(cls, document: Any, arrays: Arrays) -> SenseModel:
        weights = {name: float(value) for name, value in document["weights"].items()}
        model = cls(weights, list(document["classes"]))
        if document["encoder"]:
            model.probe = checked(arrays["probe"], np.float32, len(arrays["probe"]))
            model.encoder = load_encoder(document["encoder"])
        return model

    def _judge(self, cases: Sequence[_Case], matcher: Matcher) -> list[float]:
        weight = self.weights.get
        rows = (_features(case, matcher).items() for case in cases)
        scores = np.array(
            [sum(weight(name, 0) * value for name, value in row) for row in rows], float
        )
        if cases and self.encoder and self.probe is not None:
            scores += apply_probe(self.probe, _vectors(cases, self.encoder))
        return (0.5 + 0.5 * np.tanh(scores / 2)).tolist()


def _case(instance: Instance, matcher: Matcher) -> _Case:
    text = matcher.reader.read(instance.sentence, tokenised=True)
    own = set(instance.positions)
    uses = [
        use
        for use in matcher.find(text, forbidden=True)
        if len(own.intersection(use.positions)) >= max(2, len(own) - 1)
    ]
    best = min(uses, key=lambda use: len(own.symmetric_difference(use.positions)), default=None)
    return _Case(instance.idiom, text, _places(text, instance.positions, matcher), best)


def _places(text: Text, positions: Sequence[int], matcher: Matcher) -> list[int]:
    """Corpora differ over whether a determiner is marked, so none is counted."""
    places = [place for place, owner in enumerate(text.owners) if owner in positions]
    guess = matcher.reader.guess
    words = [each for each in places if not guess(text.pieces[each]).tags <= {"DET", "PUNCT"}]
    return words or places


def _features(case: _Case, matcher: Matcher) -> dict[str, float]:
    """How far the use departs from the dictionary form, what the entry allows, and the context."""
    idiom, text, places, use = case
    reader, pieces = matcher.reader, text.pieces
    first, last = places[0], places[-1]

    def word(place: int) -> str:
        return pieces[place] if 0 <= place < len(pieces) else ""

    def tag(place: int) -> str:
        return "+".join(sorted(reader.guess(word(place)).tags)) if word(place) else ""

    cited = [fold(piece) for each in idiom.split() for piece in reader.split(each)]
    cited = [each for each in cited if each[0].isalnum()] or cited or [""]
    lemmas = {reader.guess(each).lemma for each in cited if each}
    span = [each for each in pieces[first : last + 1] if each[0].isalnum()]
    added = [each for each in span if each not in cited and reader.guess(each).lemma not in lemmas]
    changed = [place for place in places if pieces[place] not in cited]
    near = pieces[max(0, first - 2) : last + 3]
    missing = [each for each in cited if each not in near and each not in reader.language.slots]
    same = not (added or changed or missing)
    start = "+".join(sorted(reader.guess(cited[0]).tags)) if cited[0] else ""
    names = [
        *("bias", f"same {same}", f"size {min(len(cited), 5)} {same}", f"start {start} {same}"),
        *(f"added {min(len(added), 4)}", f"missing {min(len(missing), 3)}"),
        *(f"idiom {each}" for each in cited),
        *(f"adds {each}" for each in added),
        *(f"lacks {each}" for each in missing),
        *(f"changes {tag(place)} {place == last}" for place in changed),
        *(f"{step} {word(first + step)}" for step in (-2, -1)),
        *(f"{step} {word(last + step)}" for step in (1, 2)),
        *(f"before {tag(first - 1)}", f"after {tag(last + 1)}", f"{start} after {tag(last + 1)}"),
        f"{cited[0]} then {word(last + 1)}",
        f"capital {text.tokens[text.owners[last]].lstrip(_OPENERS)[:1].isupper()}",
    ]
    if use:
        properties = dict(matcher.properties(use.key))
        names += [f"class {use.class_name}", f"allowed {properties['type']} {not use.change}"]
        names += [f"needs {parameter}" for parameter in use.change]
    context = {*pieces[max(0, first - CONTEXT) : first], *pieces[last + 1 : last + 1 + CONTEXT]}
    around = {f"near {each}": 1.5 / len(context) ** 0.5 for each in sorted(context)}
    return dict.fromkeys(names, 1.0) | around


_OPENERS = "\"'‘“(["


def _vectors(cases: Sequence[_Case], encoder: Encoder) -> NDArray[np.float32]:
    """The mean vector of the idiom's words, in their context and with their capitals."""
    result = []
    for batch in batches(cases, lambda case: 2 * CONTEXT):
        windows, chosen = [], []
        for _, text, places, _ in batch:
            start = max(0, text.owners[places[0]] - CONTEXT)
            windows.append(text.tokens[start : text.owners[places[-1]] + CONTEXT])
            chosen.append([text.owners[place] - start for place in places])
        encoded = zip(encoder.encode(windows), chosen, strict=True)
        result += [vectors[rows].mean(axis=0) for vectors, rows in encoded]
    return np.array(result, np.float32)
