"""Times every command and its Python call at three sizes, each beside a baseline.

python benchmarks/everything.py [--corpus en_ewt-ud-train.conllu.xz] [--only parse mine]
"""

import argparse
import os
import shlex
import sys
import tempfile
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from compile import write_lexicon
from measuring import PHRASEME, measure

from phraseme.corpus.readers import read_corpus
from phraseme.lexicon import load_lexicon
from phraseme.testing.probes import probe_cases

SAMPLE = Path(__file__).resolve().parent.parent / "examples/corpus.txt"
MOST_PARSED_WORDS = 15
ENTRIES = "entries", (10, 1000, 10_000)
TESTED = "entries", (2, 20, 200)
PARSED = "sentences", (10, 200, 2000)
TEXT = "sentences", (10, 1000, 10_000)

BASELINES = {
    "Typer": "import typer",
    "PyYAML": "import yaml; yaml.load(open('lexicon.yaml'), yaml.CSafeLoader)",
    "Counter": "from collections import Counter\n"
    "rows = [line.split() for line in open('text.txt')]\n"
    "Counter(tuple(w[i:i + n]) for w in rows for n in range(1, 6) for i in range(len(w) - n + 1))",
    "PyDelphin": "from delphin import itsdb; from delphin.codecs import simplemrs\n"
    "[simplemrs.decode(row['mrs']) for row in itsdb.TestSuite('profile')['result']]",
    "parse": "from phraseme.cli import build_app\n"
    "build_app('parse')(['parse', 'probes.txt', '--max-results', '0'])",
}
TIMED_CALL = """
import time
from pathlib import Path
from phraseme.project import Project
from phraseme.{module} import {name}
start = time.process_time()
project = Project.open()
{call}
print(time.process_time() - start)
"""


class Job(NamedTuple):
    command: str
    scale: tuple[str, tuple[int, ...]]
    baseline: str
    """A name in BASELINES."""
    function: str
    call: str


JOBS = [
    Job("init a", ("project", (1,)), "Typer", "starter.start_project", "{}(Path('b'))"),
    Job("check", ENTRIES, "PyYAML", "checking.check_project", "{}(project)"),
    Job(
        "classes",
        ENTRIES,
        "PyYAML",
        "lexicon.census.take_census",
        "{}(project.load_lexicon().entries)",
    ),
    Job("compile", ENTRIES, "PyYAML", "project.Project", "project.compile(project.out)"),
    Job(
        "explain 'kick the bucket'",
        ENTRIES,
        "PyYAML",
        "explaining.explain_entry",
        "{}(project, 'kick the bucket')",
    ),
    Job(
        "why 'The bucket was kicked.'",
        ENTRIES,
        "PyYAML",
        "diagnosis.why",
        "{}(project, 'The bucket was kicked.')",
    ),
    Job(
        "add 'hit the sack' --yes",
        ENTRIES,
        "PyYAML",
        "drafting.add_entry",
        "{}(project, 'hit the hay')",
    ),
    Job("export --out a.csv", ENTRIES, "PyYAML", "exchange.export_lexicon", "{}(project, 'csv')"),
    Job(
        "import sheet.csv --lexicon none.yaml --out a.yaml",
        ENTRIES,
        "PyYAML",
        "exchange.import_entries",
        "{}(Project.open(Path('none.yaml')), Path('sheet.csv'), Path('b.yaml'))",
    ),
    Job("test --fresh", TESTED, "parse", "testing.runner.run_tests", "{}(project, fresh=True)"),
    Job(
        "parse text.txt --json",
        PARSED,
        "PyDelphin",
        "project.Project",
        "list(map(project.analyser().analyse, open('text.txt').read().splitlines()))",
    ),
    Job(
        "coverage text.txt --out a",
        PARSED,
        "PyDelphin",
        "testing.coverage.run_coverage",
        "{}(project, 'text.txt', 'b')",
    ),
    Job(
        "compare profile profile",
        PARSED,
        "PyDelphin",
        "testing.comparison.compare_profiles",
        "{}('profile', 'profile')",
    ),
    Job(
        "report profile --no-tests",
        PARSED,
        "PyDelphin",
        "report.html.write_report",
        "from phraseme.corpus.mining import mine\n"
        "{}('report.html', profile='profile', mining=mine('profile'))",
    ),
    Job(
        "suggest profile --top 10",
        PARSED,
        "PyDelphin",
        "suggestion.suggest",
        "from phraseme.suggestion import SuggestionOptions\n"
        "{}(project, Path('profile'), options=SuggestionOptions(top=10))",
    ),
    Job(
        "mine outcomes.tsv",
        TEXT,
        "Counter",
        "corpus.mining.mine",
        "list({}('outcomes.tsv').suspects[:50])",
    ),
    Job(
        "discover text.txt",
        TEXT,
        "Counter",
        "corpus.discovery.discover",
        "list({}('text.txt').candidates[:50])",
    ),
    Job(
        "identify text.txt --json",
        TEXT,
        "Counter",
        "identification.identify",
        "from phraseme.identification import Matcher\n"
        "list({}(open('text.txt').read().splitlines(), Matcher(project)))",
    ),
    Job(
        "train marked.cupt --out a.model",
        PARSED,
        "Counter",
        "identification.models.train",
        "from phraseme.identification import Matcher\n{}('marked.cupt', Matcher(project))",
    ),
]


def phraseme(command: str) -> list[str]:
    return [*PHRASEME, *shlex.split(command)]


def save(name: str, lines: list[str]) -> None:
    Path(name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


@cache
def prepare(root: Path, unit: str, size: int, corpus: Path, parsed: bool) -> Path:
    """A project with inputs of this size, and a warm cache."""
    folder = Path(tempfile.mkdtemp(dir=root))
    os.chdir(folder)
    if unit == "entries":
        save("phraseme.yaml", ["format: 1", "jobs: 1", "lexicon: lexicon.yaml"])
        write_lexicon(folder / "lexicon.yaml", size - 1)
        with (folder / "lexicon.yaml").open("a") as lexicon:
            lexicon.write("  - {expression: kick the bucket, class: verb-object}\n")
        if size in TESTED[1]:
            cases = (
                case
                for entry in load_lexicon(folder / "lexicon.yaml")
                for case in probe_cases(entry)
            )
            save("probes.txt", [case.sentence for case in cases])
        save("none.yaml", ["format: 1", "entries: []"])
        measure(phraseme("export --out sheet.csv"))
        save("empty.txt", [])
        measure(phraseme("parse empty.txt"))
    elif unit == "sentences":
        bundled = SAMPLE.parent.parent / "lexicon"
        save("phraseme.yaml", ["format: 1", "jobs: 1", f"lexicon: {bundled}"])
        every = [sentence.text.replace("\t", " ") for sentence in read_corpus(corpus)]
        if parsed:
            every = [text for text in every if len(text.split()) <= MOST_PARSED_WORDS]
        texts = ["Kim spilled the beans.", *islice(cycle(every), size - 1)]
        save("text.txt", texts)
        save("outcomes.tsv", ["sentence\tstatus", *(f"{t}\t{outcome(t)}" for t in texts)])
        if parsed:
            measure(phraseme("coverage text.txt --out profile"))
            save("marked.cupt", measure(phraseme("identify text.txt --format cupt")).lines)
    return folder


def outcome(text: str) -> str:
    """One word in fifty makes a sentence fail."""
    return "parsed" if all(crc32(word.encode()) % 50 for word in text.split()) else "no-parse"


@cache
def baseline_seconds(name: str, folder: Path) -> float:
    return measure([sys.executable, "-W", "ignore", "-c", BASELINES[name]]).seconds


def call_seconds(job: Job) -> float:
    module, _, name = job.function.rpartition(".")
    code = TIMED_CALL.format(module=module, name=name, call=job.call.format(name))
    return float(measure([sys.executable, "-c", code]).lines[-1])


def time_help(rounds: int = 7) -> None:
    commands = [sys.executable, "-c", BASELINES["Typer"]], phraseme("--help")
    runs = [[measure(each).seconds for each in commands] for _ in range(rounds)]
    typer, ours = map(min, zip(*runs, strict=True))
    print(f"--help {ours:.3f} s, importing Typer {typer:.3f} s: {ours / typer:.1f} times\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=SAMPLE, help="repeated if it is too short")
    parser.add_argument("--only", nargs="+", metavar="COMMAND")
    parser.add_argument("--quick", action="store_true", help="only the small inputs")
    options = parser.parse_args()
    corpus = options.corpus.resolve()
    time_help()
    print("| command | input | command, s | call, s | baseline, s | peak MiB |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as root:
        for job in JOBS:
            name, (unit, sizes) = job.command.split()[0], job.scale
            if options.only and name not in options.only:
                continue
            sizes, figures = sizes[:1] if options.quick else sizes, []
            for size in sizes:
                os.chdir(folder := prepare(Path(root), unit, size, corpus, job.scale == PARSED))
                run = measure(phraseme(job.command), statuses=(0, 1))
                others = call_seconds(job), baseline_seconds(job.baseline, folder)
                figures.append([f"{seconds:.2f}" for seconds in (run.seconds, *others)])
            command, call, baseline = map(" / ".join, zip(*figures, strict=True))
            print(
                f"| `{name}` | {' / '.join(f'{size:,}' for size in sizes)} {unit} | {command}"
                f" | {call} | {job.baseline} {baseline} | {run.megabytes:,.0f} |",
                flush=True,
            )
        os.chdir(SAMPLE.parent)


if __name__ == "__main__":
    main()
