"""Lexicon-only `identify` beside spaCy's matcher, and with ten times the entries."""

import argparse
import os
import random
import tempfile
import time
from itertools import islice
from pathlib import Path

import spacy
import yaml
from measuring import PHRASEME, measure
from spacy.matcher import Matcher as SpacyMatcher
from spacy.tokens import Doc

from phraseme.corpus.readers import read_corpus
from phraseme.files import bundled_folder
from phraseme.identification import Matcher
from phraseme.identification.spacy_patterns import spacy_patterns
from phraseme.lexicon import Lexicon, load_language, load_lexicon

SMALL, LARGE = 2_000, 20_000
SHAPES = {
    "verb-object": "{V} the {N}",
    "verb-particle": "{V} something {PRT}",
    "verb-pp": "{V} {P} the {N}",
    "compound-noun": "{N} {N2}",
    "adjective-noun": "{A} {N}",
}


def write_lexicons(corpus: Path, folder: Path) -> dict[int, Path]:
    """A sample of the bundled entries, and the same with more made of the corpus's own words."""
    chance, language = random.Random(0), load_language()
    files = sorted((bundled_folder() / "lexicon").glob("*.yaml"))
    bundled = [
        each for file in files for each in yaml.load(file.read_bytes(), yaml.CBaseLoader)["entries"]
    ]
    entries = chance.sample(bundled, len(bundled))
    lemmas = sorted({lemma for sentence in read_corpus(corpus) for lemma in sentence.lemmas})
    closed = set().union(*language.closed.values(), language.slots)
    words = {
        category: [
            lemma
            for lemma in lemmas
            if lemma not in closed
            and lemma.islower()
            and {each[:2] for each in language.analyse(lemma)} == {(lemma, category)}
        ]
        for category in ("N", "V", "A")
    }
    words |= {"N2": words["N"], "P": ["in", "on", "off", "at"], "PRT": ["up", "out", "off", "down"]}
    made: dict[str, str] = {}
    while len(entries) + len(made) < LARGE:
        name, shape = chance.choice(list(SHAPES.items()))
        made[shape.format(**{key: chance.choice(each) for key, each in words.items()})] = name
    entries += [{"expression": text, "class": name, "id": "made"} for text, name in made.items()]
    paths = {size: folder / f"{size}.yaml" for size in (SMALL, LARGE)}
    for size, path in paths.items():
        path.write_text(yaml.dump({"format": 1, "entries": entries[:size]}, Dumper=yaml.CDumper))
    return paths


def beside_spacy(corpus: Path, lexicon: Lexicon, size: int) -> None:
    """Matching alone, from tagged sentences in memory. Phraseme starts with nothing prepared."""
    sentences = list(islice(read_corpus(corpus), size))
    vocabulary = spacy.blank("en").vocab
    peer = SpacyMatcher(vocabulary)
    patterns: dict[str, list[object]] = {}
    for each in spacy_patterns(lexicon):
        patterns.setdefault(each["id"], []).append(each["pattern"])
    for key, own in patterns.items():
        peer.add(key, own)
    documents = [Doc(vocabulary, list(each.words), pos=list(each.tags)) for each in sentences]
    for each in sentences:
        each.heads = ()
    matcher = Matcher(lexicon)
    start = time.process_time()
    ours = {(n, use.key) for n, each in enumerate(sentences) for use in matcher.find(each)}
    middle = time.process_time()
    theirs = {
        (n, vocabulary.strings[key]) for n, each in enumerate(documents) for key, *_ in peer(each)
    }
    own, other = middle - start, time.process_time() - middle
    print(
        f"{len(lexicon):,} entries, {sum(map(len, patterns.values())):,} patterns, "
        f"{sum(map(len, documents)):,} tokens: Phraseme {own:.3f} s, spaCy {other:.2f} s, "
        f"{other / own:.0f} times; both find {len(ours & theirs)}, only Phraseme "
        f"{len(ours - theirs)}, only spaCy {len(theirs - ours)}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="CoNLL-U")
    parser.add_argument("--sentences", type=int, default=200, help="for spaCy, which is slow")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PHRASEME_CACHE"] = folder
        paths = write_lexicons(given.corpus, Path(folder))
        lexicon = load_lexicon(paths[SMALL])
        few = Lexicon(lexicon.entries[:50], lexicon.classes, lexicon.language, lexicon.files)
        beside_spacy(given.corpus, few, 10 * given.sentences)
        beside_spacy(given.corpus, lexicon, given.sentences)
        for title in ("first run", "later run", "later run"):
            small, large = (
                measure([*PHRASEME, "identify", given.corpus, "--lexicon", path, "--json"])
                for path in paths.values()
            )
            ratio = large.seconds / small.seconds
            print(
                f"{title}: {SMALL:,} entries {small}; {LARGE:,} entries {large}; {ratio:.2f} times"
            )


if __name__ == "__main__":
    main()
