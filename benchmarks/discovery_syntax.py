"""Particle verbs and the bracketing of compounds, against a treebank's dependencies.

`discover` sees the treebank three ways: as it is, with no dependencies, and as plain words.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from phraseme.corpus.discovery import DiscoveryOptions, discover
from phraseme.corpus.readers import read_corpus
from phraseme.corpus.sentences import Sentence, fold
from phraseme.files import write_text

NOUNS = {"NOUN", "PROPN"}
KINDS = ("any", "transitive", "intransitive")


def views(sentences: list[Sentence], folder: Path) -> Iterator[tuple[str, Path]]:
    for name, width in (("trees", 8), ("tags", 6)):
        rows = (
            "".join(
                "\t".join(line.split("\t")[:width] + ["_"] * (10 - width)) + "\n"
                for line in each.lines
                if not line.startswith("#")
            )
            for each in sentences
        )
        write_text(folder / f"{name}.conllu", "\n".join(rows))
        yield name, folder / f"{name}.conllu"
    write_text(folder / "words.txt", "\n".join(" ".join(each.words) for each in sentences))
    yield "words", folder / "words.txt"


def particle_uses(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """STREUSLE's or PARSEME's labels if there are any, and otherwise the tree's."""
    if sentence.expressions is not None:
        for each in sentence.expressions:
            if "VPC" in each.category and len(each.positions) == 2:
                yield each.positions
        return
    for place, head in enumerate(sentence.heads):
        if sentence.relations[place] == "compound:prt" and sentence.tags[head] == "VERB":
            yield head, place


def score_particles(sentences: list[Sentence], folder: Path) -> None:
    gold = defaultdict(Counter)
    for each in sentences:
        for verb, particle in particle_uses(each):
            below = {r for r, head in zip(each.relations, each.heads, strict=True) if head == verb}
            transitive = "obj" in below or "Voice=Pass" in each.features[verb]
            name = fold(f"{each.lemmas[verb]} {each.lemmas[particle]}")
            gold[name].update(["any", "transitive" if transitive else "intransitive"])
    print(f"F by type of particle verb ({len(gold)}){''.join(f'{kind:>14}' for kind in KINDS)}")
    for view, path in views(sentences, folder):
        options = DiscoveryOptions(class_name="verb-particle", min_count=1, tokenised=True)
        found = {each.ngram: each for each in discover(path, options).candidates}
        valence = {name: set(each.details.get("valence", ())) for name, each in found.items()}
        for least in (1, 3):
            judged = {name for name, each in found.items() if each.count >= least}
            judged |= {name for name, counts in gold.items() if counts["any"] >= least}
            cells = []
            for kind in KINDS:
                right = {name for name in judged if name in gold and gold[name][kind]}
                wanted = set(KINDS) if kind == "any" else {kind}
                ours = {name for name in judged if valence.get(name, set()) & wanted}
                cells.append(f"{2 * len(right & ours) / (len(right) + len(ours)):14.2f}")
            print(f"  {view:6} seen {least} or more times   {''.join(cells)}")


def compounds(sentence: Sentence) -> Iterator[tuple[str, bool]]:
    """Three nouns in a row that are one compound, and whether the first modifies the second."""
    for first in range(len(sentence.words) - 2):
        span = slice(first, first + 3)
        whole = all(
            not first <= head < first + 3 or relation != "compound" or first <= place < first + 3
            for place, (head, relation) in enumerate(
                zip(sentence.heads, sentence.relations, strict=True)
            )
        )
        linked = sentence.relations[first : first + 2] == ("compound", "compound")
        if whole and linked and NOUNS.issuperset(sentence.tags[span]):
            modified, last = sentence.heads[first : first + 2]
            if last == first + 2 and modified in (first + 1, last):
                yield fold(" ".join(sentence.words[span])), modified != last


def score_brackets(sentences: list[Sentence], judged: list[Sentence], folder: Path) -> None:
    gold = dict(compound for each in judged for compound in compounds(each))
    print(f"Bracketing {len(gold)} compounds; always left: {sum(gold.values()) / len(gold):.1%}")
    for view, path in views(sentences, folder):
        options = DiscoveryOptions("(NOUN|PROPN){3}", unit="word", min_count=1, tokenised=True)
        found = discover(path, options).candidates
        left = {each.ngram: each.details["bracketing"].startswith("[") for each in found}
        right = sum(left.get(name, True) == is_left for name, is_left in gold.items())
        print(f"  {view:6} {right / len(gold):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", type=Path, nargs="+")
    options = parser.parse_args()
    parts = [list(read_corpus(path)) for path in options.treebanks]
    sentences = [sentence for part in parts for sentence in part]
    with tempfile.TemporaryDirectory() as folder:
        score_particles(sentences, Path(folder))
        for path, part in zip(options.treebanks, parts, strict=True):
            print(path.name)
            score_brackets(sentences, part, Path(folder))


if __name__ == "__main__":
    main()
