"""Average precision of each measure of `discover`, on the expressions that STREUSLE marks.

Candidates are counted in a corpus that includes the labelled sentences, and judged if they occur
in them. One is right if its words are marked there as an expression, strong or weak, with no
gap. With --fit, the weights of the default ranking are first fitted to other labelled sentences.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml

from phraseme.corpus.discovery import DiscoveryOptions, discover, ranking
from phraseme.corpus.discovery.measures import LOWEST_FIRST
from phraseme.corpus.discovery.search import Search
from phraseme.corpus.readers import read_corpus
from phraseme.corpus.sentences import Sentence, fold
from phraseme.files import write_text

HEADING = """\
# Weights of the default ranking. benchmarks/discovery_ranking.py fitted them to the training part
# of STREUSLE 4.7.1, which Nathan Schneider and colleagues annotated.
"""
PENALTY = 3.0


def labels(sentences: list[Sentence]) -> dict[tuple[str, ...], bool]:
    found = {}
    for sentence in sentences:
        words = tuple(map(fold, sentence.words))
        marked = {each.positions for each in sentence.expressions}
        for start in range(len(words)):
            for end in range(start + 2, min(start + 5, len(words)) + 1):
                right = tuple(range(start, end)) in marked
                found[words[start:end]] = found.get(words[start:end], False) or right
    return found


def write_corpus(sentences: list[Sentence], path: Path) -> Path:
    """Tags and all in a .conllu file, and only the words in any other."""
    if path.suffix == ".conllu":
        blocks = ("\n".join("\t".join(x.split("\t")[:10]) for x in s.lines) for s in sentences)
        write_text(path, "\n\n".join(blocks))
    else:
        write_text(path, "\n".join(" ".join(sentence.words) for sentence in sentences))
    return path


def average_precision(scores: np.ndarray, right: np.ndarray) -> float:
    """Equal scores are one step of the curve, so that their order does not matter."""
    _, step = np.unique(-scores, return_inverse=True)
    hits = np.bincount(step, right)
    return float((hits * hits.cumsum() / np.bincount(step).cumsum()).sum() / right.sum())


def examples(path: Path, gold: dict, min_count: int) -> Iterator[tuple[dict, np.ndarray]]:
    options = DiscoveryOptions(min_count=min_count, tokenised=True)
    corpus, groups = Search(options, "utf-8").run([path])
    for group in groups:
        spelt = [tuple(corpus.values[word] for word in row) for row in group.words.tolist()]
        rows = np.array([row for row, words in enumerate(spelt) if words in gold])
        # Most n-grams occur once, and nobody lists those by default.
        rows = rows[(group.counts[rows] > 1) | (rows % 8 == 0)]
        group = group.take(rows)
        columns = dict(ranking.numeric_features(corpus, group))
        tags = defaultdict(list)
        for name, keys in ranking.tag_features(corpus, group):
            tags[name].append(keys)
        yield columns, tags, np.array([gold[spelt[row]] for row in rows])


def fit(data: list, with_tags: bool) -> dict:
    """Logistic regression by Newton's method, with a penalty on the squares of the weights."""
    numeric = list(data[0][0])
    tagged = [(name, key) for name, keys in ranking.TAG_FEATURES.items() for key in keys]
    blocks = []
    for columns, tags, right in data:
        block = np.zeros((len(right), len(numeric) + len(tagged) * with_tags), np.float32)
        block[:, : len(numeric)] = np.column_stack(list(columns.values()))
        for name, samples in tags.items() if with_tags else ():
            first = len(numeric) + tagged.index((name, ranking.TAG_FEATURES[name][0]))
            for keys in samples:
                block[np.arange(len(right)), first + keys] += 1 / len(ranking.SAMPLES)
        blocks.append(block)
    inputs, right = np.vstack(blocks), np.concatenate([each[2] for each in data])
    used = np.flatnonzero(inputs.any(axis=0))
    inputs, weights = inputs[:, used], np.zeros(len(used), np.float32)
    penalty = np.where(used < len(numeric), 0.1, PENALTY)
    for _ in range(10):
        chance = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * (chance * (1 - chance))) @ inputs + np.diag(penalty)
        weights -= np.linalg.solve(curvature, inputs.T @ (chance - right) + penalty * weights)
    result = defaultdict(dict)
    for column, weight in zip(used.tolist(), weights.tolist(), strict=True):
        if column < len(numeric):
            result[numeric[column]] = round(weight, 3)
        elif abs(weight) >= 0.2:
            name, key = tagged[column - len(numeric)]
            result[name][key] = round(weight, 1)
    return dict(result)


def precision_without_tags(path: Path, gold: dict, min_count: int) -> float:
    """That of the combined measures alone, as for a language whose tags cannot be guessed."""
    corpus, groups = Search(DiscoveryOptions(min_count=min_count, tokenised=True), "utf-8").run(
        [path]
    )
    corpus.index.sources = {name: corpus.index.sources[name] for name in ("spelling", "word")}
    judged = [
        (score, gold[words])
        for group in groups
        for row, score in zip(group.words, ranking.combined(corpus, group)["score"], strict=True)
        if (words := tuple(corpus.values[word] for word in row)) in gold
    ]
    return average_precision(*map(np.array, zip(*judged, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path, help="STREUSLE's dev file")
    parser.add_argument("background", type=Path, help="more text, such as UD English-EWT's train")
    parser.add_argument("--fit", type=Path, metavar="TRAIN", help="STREUSLE's train file")
    options = parser.parse_args()
    labelled, background = (
        list(read_corpus(options.labelled)),
        list(read_corpus(options.background)),
    )

    with tempfile.TemporaryDirectory() as folder:
        if options.fit:
            train = list(read_corpus(options.fit))
            known = {sentence.id for sentence in train}
            larger = train + [sentence for sentence in background if sentence.id not in known]
            data = []
            for name, part in (("a.txt", larger), ("b.conllu", train), ("c.txt", train[:500])):
                gold = labels(part if len(part) < len(train) else train)
                data += examples(write_corpus(part, Path(folder, name)), gold, 1)
            weights = {"with-tags": fit(data, True), "without-tags": fit(data, False)}
            text = yaml.dump(weights, sort_keys=False, default_flow_style=None, width=90)
            write_text(ranking.WEIGHTS_FILE, HEADING + text)

        gold = labels(labelled)
        results = defaultdict(list)
        for name, sentences, min_count in (
            ("tagged.conllu", labelled + background, 2),
            ("plain.txt", labelled + background, 2),
            ("alone.conllu", labelled, 2),
            ("alone-once.conllu", labelled, 1),
        ):
            path = write_corpus(sentences, Path(folder, name))
            found = discover(path, DiscoveryOptions(min_count=min_count, tokenised=True))
            judged = [each for each in found.candidates if each.words in gold]
            right = np.array([gold[each.words] for each in judged])
            results[""].append(Path(name).stem)
            results["right/judged"].append(f"{right.sum()}/{len(right)}")
            untagged = precision_without_tags(path, gold, min_count)
            results["score, without tags"].append(f"{untagged:.3f}")
            for measure in judged[0].scores:
                scores = np.array([each.scores[measure] for each in judged])
                scores *= -1 if measure in LOWEST_FIRST else 1
                results[measure].append(f"{average_precision(scores, right):.3f}")
    for measure, cells in results.items():
        print(f"{measure:20}" + "".join(f"{cell:>12}" for cell in cells))


if __name__ == "__main__":
    main()
