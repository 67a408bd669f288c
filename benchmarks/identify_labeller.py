"""F1 of the labeller on STREUSLE dev and, by cross-validation, on PARSEME English train."""

import argparse
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from phraseme.corpus.sentences import Sentence
from phraseme.encoder import Encoder, Vectors, load_encoder
from phraseme.identification import Matcher
from phraseme.identification.labelling.model import LabellingModel
from phraseme.identification.models import annotated
from phraseme.identification.scoring import Scores, gold
from phraseme.project import Project

FOLDS = 5
MEASURES = ("exact", "seen", "unseen", "gappy", "token", "link")
INPUTS = {
    "trees": {},
    "tags": {"heads": ()},
    "words only": {"heads": (), "tags": (), "fine_tags": (), "lemmas": ()},
}
Split = tuple[list[Sentence], list[Sentence]]


class Remembering:
    """Encodes each sentence once, however many folds it is in."""

    def __init__(self, encoder: Encoder) -> None:
        self.name, self.encoder = encoder.name, encoder
        self.known: dict[tuple[str, ...], Vectors] = {}

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[Vectors]:
        new = sorted(set(map(tuple, sentences)) - self.known.keys())
        self.known |= zip(new, self.encoder.encode(new), strict=True)
        return [self.known[tuple(each)] for each in sentences]


def look_up(train: list[Sentence], test: list[Sentence], scores: Scores) -> None:
    """Marks the longest run of lemmas that was an expression in training."""
    known = {tuple(each.lemmas[n].lower() for n in group) for each in train for group in gold(each)}
    for sentence in test:
        lemmas, found, start = [each.lower() for each in sentence.lemmas], [], 0
        while start < len(lemmas):
            ends = range(min(len(lemmas), start + 8), start + 1, -1)
            end = next((each for each in ends if tuple(lemmas[start:each]) in known), start + 1)
            found += [tuple(range(start, end))] * (end > start + 1)
            start = end
        seen = [
            group
            for group in (*found, *gold(sentence))
            if tuple(lemmas[place] for place in group) in known
        ]
        scores.add(found, gold(sentence), seen)


def report(title: str, splits: list[Split], matcher: Matcher, encoder: Encoder | None) -> None:
    results = {name: Scores() for name in ("look-up", *INPUTS)}
    seconds = 0.0
    for train, test in splits:
        look_up(train, test, results["look-up"])
        seconds -= time.process_time()
        model = LabellingModel.train(train, matcher, encoder)
        seconds += time.process_time()
        for name, hidden in INPUTS.items():
            model.score([replace(each, **hidden) for each in test], matcher, results[name])
    print(f"{title} ({seconds / len(splits):.0f} s to train)")
    print(f"{'':12}" + "".join(f"{measure:>8}" for measure in MEASURES))
    for name, scores in results.items():
        print(
            f"{name:12}" + "".join(f"{100 * scores[each].f1:8.1f}" for each in MEASURES), flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streusle", type=Path, nargs=2, metavar=("TRAIN", "DEV"))
    parser.add_argument("--parseme", type=Path, metavar="TRAIN")
    parser.add_argument("--encoder")
    parser.add_argument("--lexicon")
    given = parser.parse_args()
    matcher = Matcher(Project.open(given.lexicon))
    encoder = Remembering(load_encoder(given.encoder)) if given.encoder else None
    print(f"{len(matcher.catalogue.listings):,} entries")
    if given.streusle:
        train, dev = (list(annotated(path)) for path in given.streusle)
        report("STREUSLE dev", [(train, dev)], matcher, encoder)
    if given.parseme:
        corpus = list(annotated(given.parseme))
        cuts = [(len(corpus) * n // FOLDS, len(corpus) * (n + 1) // FOLDS) for n in range(FOLDS)]
        splits = [(corpus[:start] + corpus[end:], corpus[start:end]) for start, end in cuts]
        report(f"PARSEME train, {FOLDS} folds", splits, matcher, encoder)


if __name__ == "__main__":
    main()
