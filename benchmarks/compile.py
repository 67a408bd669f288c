"""Times `phraseme compile` beside PyDelphin reading a lexicon of the ERG.

python benchmarks/compile.py --peer erg-2007/lexicon.tdl [--target erg-2007 --host CONFIG]
"""

import argparse
import json
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from phraseme.errors import PhrasemeError
from phraseme.lexicon import Language, load_language, make_entry
from phraseme.lexicon.entries import EntryReader
from phraseme.project import Project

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


def plain_words(language: Language, shortest: int) -> dict[str, list[str]]:
    """By category, the dictionary's lemmas that have no other."""
    words = defaultdict(list)
    for lemma, category, _ in language.vocabulary():
        unambiguous = {each.category for each in language.analyse(lemma)} == {category}
        if unambiguous and lemma.isalpha() and lemma.islower() and len(lemma) >= shortest:
            words[category].append(lemma)
    return words


def write_lexicon(path: Path, size: int) -> None:
    """Distinct entries of a dozen kinds, from random words of the dictionary."""
    words = {"PRT": ["up", "out", "away"], "P": ["at", "for", "with", "into"]}
    words |= plain_words(load_language(), 4)
    choose = random.Random(size).choice
    lines: dict[str, str] = {}
    while len(lines) < size:
        frame, kind, name = choose(FRAMES)
        text = frame.format_map({category: choose(pool) for category, pool in words.items()})
        lines[text] = f"  - {{expression: {json.dumps(text)}, type: {kind}, class: {name}}}\n"
    path.write_text("format: 1\nentries:\n" + "".join(lines.values()))


def write_varied_lexicon(path: Path, size: int, project: Project) -> None:
    """The project's own entries, with all their fields, and other words in place of theirs."""
    lexicon = project.load_lexicon()
    files = (yaml.load(each.read_bytes(), yaml.CBaseLoader) for each in lexicon.files)
    written = [json.dumps(each, ensure_ascii=False) for file in files for each in file["entries"]]
    models = list(zip(written, lexicon.entries, strict=True))
    words, reader = plain_words(lexicon.language, 3), EntryReader(lexicon.classes)
    draw = random.Random(size)
    entries: dict[str, Any] = {}
    while len(entries) < size:
        text, model = draw.choice(models)
        for word in model.variants[0].words:
            if word.category in words and len(word.text) > 2 and draw.random() < 0.7:
                old = rf'(?<![\w-]){re.escape(word.text)}(?![\w-]|":)'
                text = re.sub(old, draw.choice(words[word.category]), text)
        try:
            entries[make_entry(json.loads(text), reader).key] = json.loads(text)
        except PhrasemeError:
            continue
    document = {"format": 1, "entries": list(entries.values())}
    text = yaml.dump(document, Dumper=yaml.CDumper, sort_keys=False, allow_unicode=True)
    path.write_text(text, encoding="utf-8")


def timed(command: Sequence[object], settings: Mapping[str, str]) -> tuple[float, float]:
    """Wall and CPU seconds."""
    arguments, environment = [sys.executable, *map(str, command)], {**os.environ, **settings}
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(arguments, env=environment, capture_output=True, text=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        sys.exit(done.stderr[-2000:])
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the 2007 ERG's lexicon.tdl")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 10_000, 100_000])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--varied", action="store_true", help="vary the project's own entries")
    parser.add_argument("--cold", action="store_true", help="give each run an empty cache")
    passed = ("target", "host", "jobs")
    for key in passed:
        parser.add_argument(f"--{key}")
    options = parser.parse_args()
    shared = [f"--{key}={value}" for key in passed if (value := vars(options)[key])]
    with tempfile.TemporaryDirectory() as folder:
        commands: dict[str, Sequence[object]] = {}
        if options.peer:
            commands["PyDelphin reads the peer"] = ("-W", "ignore", "-c", READ_TDL, options.peer)
        for size in options.sizes:
            lexicon = Path(folder, f"{size}.yaml")
            if options.varied:
                write_varied_lexicon(lexicon, size, Project.open())
            else:
                write_lexicon(lexicon, size)
            where = (f"--lexicon={lexicon}", f"--out={folder}/{size}")
            commands[f"compile {size:,} entries"] = ("-m", "phraseme", "compile", *where, *shared)

        def cache() -> dict[str, str]:
            return {"PHRASEME_CACHE": tempfile.mkdtemp(dir=folder)} if options.cold else {}

        runs = [[timed(each, cache()) for each in commands.values()] for _ in range(options.runs)]
    for name, times in zip(commands, zip(*runs, strict=True), strict=True):
        wall, cpu = map(min, zip(*times, strict=True))
        print(f"{name:<28} {wall:6.2f} s wall {cpu:6.2f} s CPU")


if __name__ == "__main__":
    main()
