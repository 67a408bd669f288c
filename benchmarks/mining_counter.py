"""The peer of benchmarks/mining_speed.py: parsability with `collections.Counter`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

MAX_N = 5

Ngram = tuple[str, ...]


def ngrams(path: Path, wanted: str) -> Iterator[Iterator[Ngram]]:
    """Those of each length in each sentence with this status."""
    for line in path.open():
        text, _, status = line.rstrip("\n").partition("\t")
        if status == wanted:
            words = text.split()
            tails = [words[start:] for start in range(MAX_N)]
            for n in range(1, MAX_N + 1):
                yield zip(*tails[:n], strict=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--min-count", type=int, default=2)
    parser.add_argument("--top", type=int)
    parser.add_argument("--pruned", action="store_true", help="count only what can be listed")
    options = parser.parse_args()

    bad, ok = Counter[Ngram](), Counter[Ngram]()
    for each in ngrams(options.table, "no-parse"):
        bad.update(each)
    frequent = {gram: failed for gram, failed in bad.items() if failed >= options.min_count}
    for each in ngrams(options.table, "parsed"):
        ok.update(filter(frequent.__contains__, each) if options.pruned else each)
    ratios = {gram: ok[gram] / (ok[gram] + failed) for gram, failed in frequent.items()}
    kept = [
        (ratio, -bad[g], " ".join(g))
        for g, ratio in ratios.items()
        if all(
            ratio < ratios[g[i : i + n]] for n in range(1, len(g)) for i in range(len(g) - n + 1)
        )
    ]
    for ratio, failed, ngram in sorted(kept)[: options.top]:
        print(json.dumps({"ngram": ngram, "failed": -failed, "parsability": ratio}))


if __name__ == "__main__":
    main()
