"""Time the parser on the ERG of 2007, in turn with PET's `flop` and `cheap`.

    python benchmarks/parser_speed.py ERG REFERENCE --flop PATH --cheap PATH [--matrix FOLDER]

REFERENCE holds TSV files with `tokens` and `status` columns. Figures are medians of whole commands.
"""

import argparse
import csv
import itertools
import lzma
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from phraseme.parsing import ParseOptions, Parser, load_grammar

PET_LIMITS = ["-limit=100000", "-memlimit=4096", "-timeout=20"]
UNSEEN_SENTENCES = 600


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def run(command, sentences=os.devnull, folder=None):
    started = time.perf_counter()
    with Path(sentences).open() as stdin:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(command, stdin=stdin, cwd=folder, **quiet)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(cpu, time.perf_counter() - started, usage.ru_maxrss / 1024)


def medians(rounds, *jobs):
    """Runs the jobs in turn, so that a busy machine slows them alike."""
    costs = [[job() for job in jobs] for _ in range(rounds)]
    return [Cost(*map(statistics.median, zip(*each))) for each in zip(*costs)]  # noqa: B905


def show(work, ours, theirs, unit="s"):
    print(
        f"| {work} | {ours:.3g} {unit} | {theirs:.3g} {unit} | {theirs / ours:.1f}× |", flush=True
    )


def parse_command(config, *options):
    return [sys.executable, "-m", "phraseme", "parse", "--grammar", config, "--json", *options]


def suites(reference, folder):
    """`csli`, `real`, and a sample of the corpus outside `real`; none that PET gave up on."""

    def sentences(name, opener=open):
        with opener(reference / name, "rt", encoding="utf-8") as stream:
            rows = csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)
            return [row["tokens"] for row in rows if row["status"] in ("parsed", "no-parse")]

    found = {name: sentences(f"{name}.tsv") for name in ("csli", "real")}
    others = set(sentences("corpus.tsv.xz", lzma.open)) - set(found["real"])
    found["other text"] = random.Random(0).sample(sorted(others), UNSEEN_SENTENCES)
    for name, lines in found.items():
        (folder / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines))
    return {name: folder / f"{name}.txt" for name in found}


def with_uniform_model(erg):
    """PET unpacks selectively only with a ranking model, so give it one that prefers nothing."""
    header = ":begin :model 1.\n*maxent-grandparenting* := 0.\n:begin :features 1.\n"
    (erg / "zero.mem").write_text(
        f"{header}(0) [1 (0) subjh hcomp hcomp] 0.0\n:end :features.\n:end :model.\n"
    )
    return "-sm=zero.mem"


def compare_with_pet(options, folder):
    erg = shutil.copytree(options.erg, folder / "erg", copy_function=shutil.copyfile)
    for each in (erg, erg / "pet"):
        each.chmod(0o755)
    config, cache = erg / "ace" / "config.tdl", Path(os.environ["PHRASEME_CACHE"])
    ours = parse_command(config, "--tokenised", "--no-idiom-check")
    cheap = [options.cheap, *PET_LIMITS]
    sentence = folder / "sentence.txt"
    sentence.write_text("the dog barked\n")

    def cold():
        shutil.rmtree(cache, ignore_errors=True)
        return run(ours)

    compiling, flop = medians(
        options.rounds, cold, lambda: run([options.flop, "english"], folder=erg)
    )
    show("compile from cold", compiling.cpu, flop.cpu)

    texts = suites(options.reference, folder)
    modes = {
        "all readings": (["-n0"], ["-packing=7", "-sm=null"]),
        "first reading": (["--first"], ["-packing=15", "-nsolutions=1", with_uniform_model(erg)]),
    }
    for (name, text), (mode, (our_flags, pet_flags)) in itertools.product(
        texts.items(), modes.items()
    ):
        mine, pets = medians(
            options.rounds,
            lambda: run([*ours, "-j1", *our_flags], text),  # noqa: B023
            lambda: run([*cheap, *pet_flags, "english"], text, erg),  # noqa: B023
        )
        show(f"{name}, {mode}", mine.cpu, pets.cpu)
        show(f"{name}, {mode}, peak memory", mine.megabytes, pets.megabytes, "MB")

    numbers = itertools.count()

    def edit():
        lexicon = erg / "lexicon.tdl"
        lexicon.write_bytes(
            lexicon.read_bytes().replace(b'"_dog_n_', b'"_dog_n_%d' % next(numbers), 1)
        )

    def new_process():
        edit()
        return run([*ours, "-j1"], sentence)

    def kept_loaded():
        edit()
        started = time.process_time()
        Parser(load_grammar(config), ParseOptions(tokenised=True)).parse("the dog barked")
        return Cost(time.process_time() - started, 0, 0)

    load_grammar(config)
    fresh, kept, start = medians(
        options.rounds, new_process, kept_loaded, lambda: run([*cheap, "english"], sentence, erg)
    )
    show("edit an entry and parse, new process", fresh.cpu, flop.cpu + start.cpu)
    show("edit an entry and parse, kept loaded", kept.cpu, flop.cpu + start.cpu)

    long_text = folder / "long.txt"
    long_text.write_text("".join(each.read_text() for each in texts.values()) * 3)
    one, two = medians(
        options.rounds, *(lambda j=j: run([*ours, "-n0", j], long_text) for j in ("-j1", "-j2"))
    )
    show("two jobs, beside one (wall time)", two.wall, one.wall)


def time_small_grammars(options):
    configs = sorted(options.matrix.glob("*/ace/config.tdl"))
    sample = [parse_command(each, "-j1") for each in random.Random(0).sample(configs, 10)]
    with tempfile.NamedTemporaryFile("w") as text:
        print("n1 iv", file=text, flush=True)
        for state in ("first start", "later start"):
            seconds = statistics.median(run(command, text.name).cpu for command in sample)
            print(f"| a Matrix grammar, {state} | {seconds:.2f} s | | |")


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("erg", type=Path)
    arguments.add_argument("reference", type=Path)
    arguments.add_argument("--flop", type=Path, required=True)
    arguments.add_argument("--cheap", type=Path, required=True)
    arguments.add_argument("--matrix", type=Path, help="a folder of Grammar Matrix grammars")
    arguments.add_argument("--rounds", type=int, default=3)
    options = arguments.parse_args()
    options.flop, options.cheap = options.flop.absolute(), options.cheap.absolute()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PHRASEME_CACHE"] = str(Path(folder, "cache"))
        print("| work | Phraseme | peer | ratio |\n|---|--:|--:|--:|")
        compare_with_pet(options, Path(folder))
        if options.matrix:
            time_small_grammars(options)


if __name__ == "__main__":
    main()
