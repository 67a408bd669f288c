"""`phraseme discover` as a whole command, beside NLTK's collocation finders.

Both read the same tokenised text, keep what occurs twice, and print every candidate with its
scores. NLTK computes one measure, log-likelihood; `discover` computes all of its own.
"""

import argparse
import gzip
import json
import re
import sys
import tempfile
from pathlib import Path

from measuring import PHRASEME, best_of

MWETOOLKIT_TOKENS_A_SECOND = 12_000
NLTK = """
import json, sys
from nltk import collocations
name = {"2": "Bigram", "3": "Trigram"}[sys.argv[2]]
words = open(sys.argv[1]).read().split()
finder = getattr(collocations, name + "CollocationFinder").from_words(words)
finder.apply_freq_filter(2)
scored = finder.score_ngrams(getattr(collocations, name + "AssocMeasures").likelihood_ratio)
for words, score in scored[: int(sys.argv[3])]:
    print(json.dumps({"ngram": " ".join(words), "count": finder.ngram_fd[words], "ll": score}))
"""


def write_text(source: Path, tokens: int, path: Path) -> None:
    """Lines of 20 words. Each pass over the source takes them in another order, to stay varied."""
    words = re.findall("[a-z]+", gzip.decompress(source.read_bytes()).decode("latin-1").lower())
    passes = (words, words[::-1], words[::2] + words[1::2], words[::-2] + words[-2::-2])
    words = [word for each in passes[: tokens // len(words) + 1] for word in each][:tokens]
    path.write_text("".join(" ".join(words[n : n + 20]) + "\n" for n in range(0, tokens, 20)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="gzipped text, such as dict-gcide's gcide.dict.dz")
    parser.add_argument("--treebank", type=Path, help="CoNLL-U, for timing patterns on it")
    parser.add_argument("--nltk-python", help="a Python that has NLTK")
    parser.add_argument("--tokens", type=int, default=2_000_000)
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()

    def discover(corpus: Path, *arguments: object):
        return best_of(options.rounds, [*PHRASEME, "discover", corpus, "--json", *arguments])

    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder, "corpus.txt")
        write_text(options.text, options.tokens, text)
        for n in (2, 3) if options.nltk_python else ():
            for top in (100, sys.maxsize):
                peer = best_of(options.rounds, [options.nltk_python, "-c", NLTK, text, n, top])
                ours = discover(text, "--tokenised", "--min-n", n, "--max-n", n, "--top", top)
                print(
                    f"{n}-grams, {len(ours.lines):7,} listed: NLTK {peer}, discover {ours}, "
                    f"{peer.seconds / ours.seconds:.1f}x"
                )
        print(f"2- to 5-grams, top 100: {discover(text, '--top', 100)}")

        corpora = {text: options.tokens}
        if options.treebank:
            from phraseme.corpus.readers import read_corpus

            corpora[options.treebank] = sum(len(x.words) for x in read_corpus(options.treebank))
        for corpus, tokens in corpora.items():
            for search in (["--pattern", "(ADJ|NOUN){1,3} NOUN"], ["--class", "verb-particle"]):
                ours = discover(corpus, *search)
                assert json.loads(ours.lines[0])["count"] > 1
                rate = tokens / ours.seconds
                print(
                    f"{corpus.name}, {search[1]}: {ours}, {rate:,.0f} tokens a second, "
                    f"{rate / MWETOOLKIT_TOKENS_A_SECOND:.0f}x mwetoolkit's recorded rate"
                )


if __name__ == "__main__":
    main()
