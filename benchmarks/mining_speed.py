"""`phraseme mine` as a whole command, beside parsability written with `collections.Counter`.

The corpus is real text cut into sentences. A sentence fails if it holds one of 200 planted
word pairs, or by a chance that grows with its length.
"""

import argparse
import gzip
import json
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from measuring import PHRASEME, best_of

METHODS = ("parsability", "likelihood", "suspicion", "expanded")
MAX_N, MIN_COUNT, TOP = 5, 5, 100


def counter_parsability(path: Path) -> None:
    """The peer."""
    bad, ok = Counter(), Counter()
    for wanted, counts in (("no-parse", bad), ("parsed", ok)):
        for line in path.open():
            text, _, status = line.rstrip("\n").partition("\t")
            if status == wanted:
                words = text.split()
                for n in range(1, MAX_N + 1):
                    counts.update(zip(*(words[start:] for start in range(n)), strict=False))
    ratios = {g: ok[g] / (ok[g] + failed) for g, failed in bad.items() if failed >= MIN_COUNT}
    kept = [
        (ratio, -bad[g], " ".join(g))
        for g, ratio in ratios.items()
        if all(
            ratio < ratios[g[i : i + n]] for n in range(1, len(g)) for i in range(len(g) - n + 1)
        )
    ]
    for ratio, failed, ngram in sorted(kept)[:TOP]:
        print(json.dumps({"ngram": ngram, "failed": -failed, "parsability": ratio}))


def write_corpus(words: list[str], tokens: int, path: Path) -> int:
    """Past the end of the text, a tenth of the words change so that n-grams keep being new."""
    chance = random.Random(1)
    planted = {tuple(words[at : at + 2]) for at in chance.sample(range(len(words)), 20_000)}
    common = Counter(zip(words[:1_000_000], words[1:], strict=False))
    planted = set([pair for pair in sorted(planted) if 3 <= common[pair] <= 50][:200])
    done = sentences = 0
    with path.open("w") as out:
        out.write("tokens\tstatus\n")
        while done < tokens:
            start = done % (len(words) - 40)
            sentence = words[start : start + chance.randint(5, 30)]
            if done > len(words):
                sentence = [chance.choice(words) if chance.random() < 0.1 else w for w in sentence]
            fails = chance.random() > 0.987 ** len(sentence)
            fails |= not planted.isdisjoint(zip(sentence, sentence[1:], strict=False))
            out.write(f"{' '.join(sentence)}\t{'no-parse' if fails else 'parsed'}\n")
            done += len(sentence)
            sentences += 1
    return sentences


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="gzipped text, such as dict-gcide's gcide.dict.dz")
    parser.add_argument("--tokens", type=int, default=10_000_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--keep", type=Path, help="where to keep the corpus between runs")
    parser.add_argument("--be-peer", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.be_peer:
        counter_parsability(options.text)
        return

    with tempfile.TemporaryDirectory() as folder:
        corpus = options.keep or Path(folder, "corpus.tsv")
        if not corpus.exists():
            text = gzip.decompress(options.text.read_bytes()).decode("latin-1").lower()
            sentences = write_corpus(re.findall("[a-z]+", text), options.tokens, corpus)
            print(f"{sentences:,} sentences, {options.tokens:,} tokens")
        peer = None
        if not options.no_peer:
            peer = best_of(1, [sys.executable, __file__, corpus, "--be-peer"])
            print(f"{'Counter':21} {peer}")
        for method in METHODS:
            limits = ["--max-n", MAX_N, "--min-count", MIN_COUNT, "--top", TOP]
            ours = best_of(
                options.rounds, [*PHRASEME, "mine", corpus, "--json", "--method", method, *limits]
            )
            ratio = f"  {peer.seconds / ours.seconds:5.1f}x" if peer else ""
            print(f"mine, {method:15} {ours}{ratio}")
            if method == "parsability" and peer:
                figures = [
                    [(row["failed"], row["parsability"]) for row in map(json.loads, run.lines)]
                    for run in (ours, peer)
                ]
                assert figures[0] == figures[1], "the peer's list differs"


if __name__ == "__main__":
    main()
