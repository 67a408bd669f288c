"""What `coverage` adds to the parser's own time, what a second job gains, and its memory."""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any
from unittest.mock import patch

from measuring import PHRASEME, measure

from phraseme.analysis import Analyser, Recipe
from phraseme.corpus.readers import read_corpus
from phraseme.executors import ordered_map
from phraseme.project import Project
from phraseme.testing.coverage import run_coverage
from phraseme.testing.profiles import Profile
from phraseme.testing.profiles.records import word_count


def overhead(project: Project, corpus: Path, out: Path) -> tuple[float, float]:
    """The CPU seconds of one run inside the parser, and outside it. Both see the same load."""
    inside = 0.0

    def timed(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            nonlocal inside
            start = time.process_time()
            result = method(*arguments)
            inside += time.process_time() - start
            return result

        return call

    with (
        patch.object(Analyser, "analyse", timed(Analyser.analyse)),
        patch.object(Project, "recipe", timed(Project.recipe)),
        patch.object(Recipe, "open", timed(Recipe.open)),
    ):
        start = time.process_time()
        run_coverage(project, corpus, out, jobs=1, restart=True)
        return inside, time.process_time() - start - inside


def one_and_two_jobs(title: str, rounds: int, run: Callable[[int], object]) -> None:
    def timed(jobs: int) -> tuple[float, float]:
        wall, cpu = time.perf_counter(), sum(os.times()[:4])
        run(jobs)
        return time.perf_counter() - wall, sum(os.times()[:4]) - cpu

    if runs := [(timed(1), timed(2)) for _ in range(rounds)]:
        one, two = map(min, zip(*runs, strict=True))
        print(
            f"{title}: 1 job {one[0]:.2f} s, 2 jobs {two[0]:.2f} s ({one[0] / two[0]:.2f}x);"
            f" CPU {one[1]:.2f} s and {two[1]:.2f} s"
        )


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

        inside, outside = overhead(project, corpus, out)
        print(f"{len(sentences):,} sentences: {inside:.2f} s in the parser")
        print(f"coverage adds {outside:.2f} s ({outside / inside:.1%})")
        one_and_two_jobs(
            "parsing",
            options.rounds,
            lambda jobs: run_coverage(project, corpus, out, jobs=jobs, restart=True),
        )
        # Sleeping for each sentence's time tests the scheduling even where no two cores are free.
        times = [outcome.seconds for outcome in Profile(out).outcomes()]
        one_and_two_jobs(
            "sleeping",
            options.rounds,
            lambda jobs: list(ordered_map(time.sleep, times, on_death=print, jobs=jobs)),
        )

        for copies in (1, 10) if options.memory else ():
            corpus.write_text("\n".join(sentences * copies) + "\n")
            grammar = ["--grammar", options.grammar] if options.grammar else []
            run = measure([*PHRASEME, "coverage", corpus, "--out", out, "--restart", *grammar])
            print(f"the command, {copies * len(sentences):,} sentences: {run}")


if __name__ == "__main__":
    main()
