"""`phraseme mine` as a whole command: beside `collections.Counter`, and as the corpus grows.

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
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

from delphin import tsdb
from measuring import PHRASEME, Run, best_of

from phraseme.corpus.mining import METHODS
from phraseme.testing.profiles.records import encode_tokens
from phraseme.testing.profiles.schema import SCHEMA, row_format

PEER = [sys.executable, Path(__file__).with_name("mining_counter.py")]
TEN_MILLION_TOKENS = 571_500
"""In sentences."""
SETTINGS = {
    "--min-count 5 --top 100, up to 5 words": (["--min-count", 5, "--top", 100], ["--max-n", 5]),
    "default options, and every suspect printed": ([], []),
}
"""The options of both programs, and those that only `mine` takes."""


def outcomes(words: list[str]) -> Iterator[tuple[list[str], bool]]:
    """Past the end of the text, a tenth of the words change so that n-grams keep being new."""
    chance = random.Random(1)
    planted = {tuple(words[at : at + 2]) for at in chance.sample(range(len(words)), 20_000)}
    common = Counter(pairwise(words[:1_000_000]))
    planted = set([pair for pair in sorted(planted) if 3 <= common[pair[0], pair[-1]] <= 50][:200])
    done = 0
    while True:
        start = done % (len(words) - 40)
        sentence = words[start : start + chance.randint(5, 30)]
        if done > len(words):
            sentence = [chance.choice(words) if chance.random() < 0.1 else w for w in sentence]
        fails = chance.random() > 0.987 ** len(sentence)
        yield sentence, fails or not planted.isdisjoint(pairwise(sentence))
        done += len(sentence)


def table(text: Path, sentences: int, folder: Path) -> Path:
    if not (path := folder / f"{sentences}.tsv").exists():
        words = re.findall("[a-z]+", gzip.decompress(text.read_bytes()).decode("latin-1").lower())
        with path.open("w") as out:
            out.write("tokens\tstatus\n")
            for sentence, fails in islice(outcomes(words), sentences):
                out.write(f"{' '.join(sentence)}\t{'no-parse' if fails else 'parsed'}\n")
    return path


def profile(source: Path) -> Path:
    """The outcomes of a table as another processor would store them, with each item's tokens."""
    if not (path := source.with_suffix("")).exists():
        path.mkdir()
        tsdb.write_schema(path, SCHEMA)
        item_row = row_format("item", "i-id", "i-input", "i-wf")
        parse_row = row_format("parse", "parse-id", "i-id", "p-input", "readings")
        with (path / "item").open("w") as items, (path / "parse").open("w") as parses:
            for number, line in enumerate(islice(source.open(), 1, None), 1):
                text, status = line.rstrip().split("\t")
                lattice = encode_tokens(text.split())
                items.write(item_row(number, text, 1))
                parses.write(parse_row(number, number, lattice, int(status == "parsed")))
    return path


def figures(run: Run) -> list[tuple[int, float]]:
    return [(row["failed"], row["parsability"]) for row in map(json.loads, run.lines)]


def beside_counter(corpus: Path, rounds: int) -> None:
    for title, (shared, own) in SETTINGS.items():
        print(title)
        plain, pruned = (best_of(1, [*PEER, corpus, *shared, *how]) for how in ([], ["--pruned"]))
        print(f"  {'Counter':20} {plain}\n  {'Counter, pruned':20} {pruned}")
        for method in METHODS:
            command = [*PHRASEME, "mine", corpus, "--json", "--method", method, *shared, *own]
            ours = best_of(rounds, command)
            ratios = "".join(f"{peer.seconds / ours.seconds:6.1f}x" for peer in (plain, pruned))
            print(f"  {method:20} {ours}{ratios} {len(ours.lines):9,} suspects", flush=True)
            if method == "parsability" and own:
                assert figures(ours) == figures(plain) == figures(pruned), "the lists differ"


def growth(corpus: Path, sentences: int, rounds: int) -> None:
    print(f"{sentences:,} sentences")
    runs = {method: [corpus, "--method", method] for method in METHODS}
    for name, arguments in (runs | {"from a profile": [profile(corpus)]}).items():
        run = best_of(rounds, [*PHRASEME, "mine", *arguments])
        print(f"  {name:20} {run} {run.seconds / sentences * 1e6:6.1f} µs a sentence", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="gzipped text, such as dict-gcide's gcide.dict.dz")
    parser.add_argument("--growth", type=int, nargs="+", metavar="SENTENCES", help="and no peer")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the corpora between runs")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        for sentences in options.growth or ():
            growth(table(options.text, sentences, folder), sentences, options.rounds)
        if not options.growth:
            beside_counter(table(options.text, TEN_MILLION_TOKENS, folder), options.rounds)


if __name__ == "__main__":
    main()
