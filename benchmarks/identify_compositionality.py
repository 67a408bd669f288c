"""How well compositionality separates STREUSLE's strong expressions from its regular phrases.

The figure is the area under the ROC curve: how often the expression has the lower score.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from phraseme.corpus.discovery.compositionality import OPAQUE, compositionality
from phraseme.corpus.index import index_sentences
from phraseme.corpus.readers import read_corpus
from phraseme.corpus.sentences import Sentence
from phraseme.encoder import DEFAULT_ENCODER, load_encoder
from phraseme.identification.scoring import gold

COMPARISONS = {
    "verbal idioms": ("V.VID", "VERB NOUN"),
    "light verbs": ("V.LVC.full", "VERB NOUN"),
    "noun + noun compounds": ("N NOUN", "NOUN NOUN"),
    "adjective + noun compounds": ("N ADJ", "ADJ NOUN"),
}


def pairs(sentence: Sentence) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Expressions by their category, and regular phrases by their tags."""
    tags, strong = sentence.tags, gold(sentence)
    marked = {place for each in sentence.expressions or () for place in each.positions}
    for group, category in strong.items():
        words = tuple(place for place in group if tags[place] in ("VERB", "NOUN"))
        if [tags[place] for place in words] == ["VERB", "NOUN"]:
            yield category, words
    for place, head in enumerate(sentence.heads):
        is_regular = marked.isdisjoint((place, head))
        if head == place + 1 and tags[head] == "NOUN":
            if (place, head) in strong:
                yield f"N {tags[place]}", (place, head)
            elif is_regular:
                yield f"{tags[place]} NOUN", (place, head)
        if is_regular and sentence.relations[place] == "obj":
            yield f"{tags[head]} {tags[place]}", (head, place)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("streusle", type=Path, nargs="+", help="each file is scored apart")
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    given = parser.parse_args()
    files = [list(read_corpus(path)) for path in given.streusle]
    index = index_sentences(each for sentences in files for each in sentences)
    wanted = {kind for each in COMPARISONS.values() for kind in each}
    uses, starts = defaultdict(list), iter(index.edges + 1)
    for number, sentences in enumerate(files):
        for sentence, start in zip(sentences, starts, strict=False):
            for kind, words in pairs(sentence):
                if kind in wanted:
                    lemmas = tuple(sentence.lemmas[place].lower() for place in words)
                    uses[number, kind, lemmas].append(start + np.array(words))
    found = compositionality(index, list(map(np.array, uses.values())), load_encoder(given.encoder))
    scores = defaultdict(list)
    for (number, kind, _), score in zip(uses, found, strict=True):
        scores[number, kind].append(score.phrase)
    for number, path in enumerate(given.streusle):
        print(path.name)
        for name, kinds in COMPARISONS.items():
            opaque, regular = (np.array(scores[number, kind]) for kind in kinds)
            print(
                f"  {name}: {len(opaque)} against {len(regular)}, "
                f"area {(opaque[:, None] < regular).mean():.2f}, "
                f"medians {np.median(opaque):.2f} and {np.median(regular):.2f}, called opaque "
                f"{(opaque < OPAQUE).mean():.0%} and {(regular < OPAQUE).mean():.0%}"
            )


if __name__ == "__main__":
    main()
