"""What `coverage` adds to the parser's own time, what a second job gains, and its memory."""

import argparse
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
from phraseme.project import Project
from phraseme.testing.coverage import run_coverage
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


def wall_seconds(project: Project, corpus: Path, out: Path, jobs: int) -> float:
    start = time.perf_counter()
    run_coverage(project, corpus, out, jobs=jobs, restart=True)
    return time.perf_counter() - start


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
        rounds = [
            [wall_seconds(project, corpus, out, jobs) for jobs in (1, 2)]
            for _ in range(options.rounds)
        ]
        if rounds:
            one, two = map(min, zip(*rounds, strict=True))
            print(f"wall time: 1 job {one:.2f} s, 2 jobs {two:.2f} s ({one / two:.2f}x)")

        for copies in (1, 10) if options.memory else ():
            corpus.write_text("\n".join(sentences * copies) + "\n")
            grammar = ["--grammar", options.grammar] if options.grammar else []
            run = measure([*PHRASEME, "coverage", corpus, "--out", out, "--restart", *grammar])
            print(f"the command, {copies * len(sentences):,} sentences: {run}")


if __name__ == "__main__":
    main()
