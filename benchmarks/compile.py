"""Times `phraseme compile` beside PyDelphin reading a lexicon of the ERG.

python benchmarks/compile.py --peer erg-2007/lexicon.tdl [--target erg-2007 --host CONFIG]
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from phraseme.lexicon import load_language

FLEXIBLE = "syntactically-flexible"
FRAMES = [
    ("{V} the {N}", "semi-fixed", "verb-object"),
    ("{V} the {N}", FLEXIBLE, "verb-object"),
    ("{V} one's {N}", "semi-fixed", "verb-object"),
    ("{V} a {N}", FLEXIBLE, "light-verb"),
    ("{V} something {PRT}", FLEXIBLE, "verb-particle"),
    ("{V} {P} something", FLEXIBLE, "prepositional-verb"),
    ("{V} {P} the {N}", "semi-fixed", "verb-pp"),
    ("{V} the {N} {P} someone", FLEXIBLE, "verb-object-pp"),
    ("{A} {N}", "semi-fixed", "compound-noun"),
    ("{P} {A} {N}", "fixed", "adverb"),
    ("{P} {N}", "semi-fixed", "bare-pp"),
    ("{A} {N}", "institutionalised", "adjective-noun"),
]
READ_TDL = "import sys; from delphin import tdl; sum(1 for _ in tdl.iterparse(sys.argv[1]))"


def write_lexicon(path: Path, size: int) -> None:
    """Distinct entries of a dozen kinds, from random words of the dictionary."""
    language = load_language()
    words: dict[str, list[str]] = {"PRT": ["up", "out", "away"], "P": ["at", "for", "with", "into"]}
    for lemma, category, _ in language.vocabulary():
        unambiguous = {each.category for each in language.analyse(lemma)} == {category}
        if unambiguous and lemma.isalpha() and lemma.islower() and len(lemma) > 3:
            words.setdefault(category, []).append(lemma)
    choose = random.Random(size).choice
    lines: dict[str, str] = {}
    while len(lines) < size:
        frame, kind, name = choose(FRAMES)
        text = frame.format_map({category: choose(pool) for category, pool in words.items()})
        lines[text] = f"  - {{expression: {json.dumps(text)}, type: {kind}, class: {name}}}\n"
    path.write_text("format: 1\nentries:\n" + "".join(lines.values()))


def timed(*command: object) -> tuple[float, float]:
    """Wall and CPU seconds."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run([sys.executable, *map(str, command)], check=True, capture_output=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the 2007 ERG's lexicon.tdl")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 10_000, 100_000])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--target")
    parser.add_argument("--host")
    options = parser.parse_args()
    passed = [f"--{key}={value}" for key in ("target", "host") if (value := vars(options)[key])]
    with tempfile.TemporaryDirectory() as folder:
        commands = {}
        if options.peer:
            commands["PyDelphin reads the peer"] = ("-W", "ignore", "-c", READ_TDL, options.peer)
        for size in options.sizes:
            write_lexicon(lexicon := Path(folder, f"{size}.yaml"), size)
            where = (f"--lexicon={lexicon}", f"--out={folder}/{size}")
            commands[f"compile {size:,} entries"] = ("-m", "phraseme", "compile", *where, *passed)
        runs = [[timed(*each) for each in commands.values()] for _ in range(options.runs)]
    for name, times in zip(commands, zip(*runs, strict=True), strict=True):
        wall, cpu = map(min, zip(*times, strict=True))
        print(f"{name:<28} {wall:6.2f} s wall {cpu:6.2f} s CPU")


if __name__ == "__main__":
    main()
