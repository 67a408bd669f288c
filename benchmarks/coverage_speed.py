"""What `coverage` adds to the parser's own time, what a second job gains, and its memory."""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from measuring import PHRASEME, measure

from phraseme.corpus.readers import read_corpus
from phraseme.project import Project
from phraseme.testing.coverage import DEFAULT_OPTIONS, run_coverage
from phraseme.testing.profiles.records import word_count


def timed(job: Callable[[], object]) -> tuple[float, float]:
    """CPU seconds, workers included, and wall seconds."""
    cpu, wall = sum(os.times()[:4]), time.perf_counter()
    job()
    return sum(os.times()[:4]) - cpu, time.perf_counter() - wall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--grammar", type=Path, help="a config.tdl, in place of the project")
    parser.add_argument("--roots")
    parser.add_argument("--max-words", type=int, default=15)
    parser.add_argument("--sentences", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--memory", action="store_true", help="also run ten times the sentences")
    options = parser.parse_args()

    texts = (each.text for each in read_corpus(options.corpus, stars=False))
    short = (text for text in texts if word_count(text) <= options.max_words)
    sentences = list(islice(short, options.sentences))
    project = Project.open(grammar=options.grammar, roots=options.roots)
    project.analyser()

    with tempfile.TemporaryDirectory() as folder:
        corpus, out = Path(folder, "corpus.txt"), Path(folder, "profile")
        corpus.write_text("\n".join(sentences) + "\n")

        def parser_alone() -> None:
            analyser = project.analyser(DEFAULT_OPTIONS)
            for sentence in sentences:
                analyser.analyse(sentence)

        jobs = {
            "the parser alone": parser_alone,
            "coverage, 1 job": lambda: run_coverage(project, corpus, out, jobs=1, restart=True),
            "coverage, 2 jobs": lambda: run_coverage(project, corpus, out, jobs=2, restart=True),
        }
        rounds = [[timed(job) for job in jobs.values()] for _ in range(options.rounds)]
        best = [tuple(map(min, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
        print(f"{len(sentences):,} sentences")
        for name, (cpu, wall) in zip(jobs, best, strict=True):
            added, speed = cpu / best[0][0] - 1, best[1][1] / wall
            print(f"{name:17} {cpu:6.2f} s CPU ({added:+.1%}) {wall:6.2f} s wall ({speed:.2f}x)")

        for copies in (1, 10) if options.memory else ():
            corpus.write_text("\n".join(sentences * copies) + "\n")
            grammar = ["--grammar", options.grammar] if options.grammar else []
            run = measure([*PHRASEME, "coverage", corpus, "--out", out, "--restart", *grammar])
            print(f"the command, {copies * len(sentences):,} sentences: {run}")


if __name__ == "__main__":
    main()
