"""How well tags and lemmas are guessed for plain text, against a treebank in CoNLL-U.

With --fit, first count the steps between states in another treebank, and write them into the
language's tagging file.
"""

import argparse
import math
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from phraseme.corpus.index import index_corpus
from phraseme.corpus.readers import read_corpus
from phraseme.corpus.tagging import EDGE, Tagger
from phraseme.files import write_text
from phraseme.lexicon import load_language

HEADING = """
# Ten times the natural logarithm of how much likelier the column's state is after the row's.
# The columns are in the order of the rows. benchmarks/tagging.py counted them in {source}.
steps:
"""


def fit_steps(tagger: Tagger, treebank: Path, source: str) -> None:
    def state_of(word: str, tag: str, fine: str, features: str) -> str | None:
        def agreement(name: str) -> tuple[bool, bool, bool]:
            state = tagger.states[name]
            finely = state.fine == fine or (state.fine, fine) == ("VB", "VBP")
            return finely, state.features.split("|")[0] in features, name in allowed

        allowed = [state for state, _ in tagger.choices(word)]
        names = [name for name, state in tagger.states.items() if state.tag == tag]
        return max(
            [name for name in names if name in allowed] or names, key=agreement, default=None
        )

    steps = Counter()
    for each in read_corpus(treebank):
        states = map(state_of, each.words, each.tags, each.fine_tags, each.features)
        for first, second in pairwise([EDGE, *states, EDGE]):
            if first and second:
                steps[tagger.states[first].exit, tagger.states[second].entry] += 1
    names = [name for name, state in tagger.states.items() if state.entry == name]
    counts = np.array([[steps[first, second] + 0.5 for second in names] for first in names])
    ratios = counts * counts.sum() / np.outer(counts.sum(axis=1), counts.sum(axis=0))
    rows = (
        f"  {name + ':':14}{' '.join(f'{round(10 * math.log(ratio)):3}' for ratio in row)}\n"
        for name, row in zip(names, ratios, strict=True)
    )
    kept = tagger.path.read_text().partition(HEADING[:30])[0]
    write_text(tagger.path, kept + HEADING.format(source=source) + "".join(rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--fit", type=Path, metavar="TREEBANK")
    parser.add_argument("--source", default="UD English-EWT", help="what to credit for --fit")
    parser.add_argument("--language", default="english")
    options = parser.parse_args()
    language = load_language(options.language)
    if options.fit:
        fit_steps(Tagger(language), options.fit, options.source)

    gold = index_corpus([options.treebank])
    plain = replace(gold, sources={name: gold.sources[name] for name in ("spelling", "word")})
    guessed = Tagger(language).tag(plain)
    for name in ("tag", "lemma"):
        ours, theirs = (np.array(x.layer(name).values)[x.numbers(name)] for x in (guessed, gold))
        print(f"{name:6} {(ours == theirs)[gold.types > 0].mean():.1%} of {gold.size:,} words")


if __name__ == "__main__":
    main()
