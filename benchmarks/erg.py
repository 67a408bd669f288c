"""What an overlay does to the ERG: the readings that it takes and adds, and whether PET agrees.

    python benchmarks/erg.py --host erg/ace/config.tdl --suite mrs.tsv --suite csli.tsv
    python benchmarks/erg.py --host erg/ace/config.tdl --suite mrs.tsv --pet pet-folder

A suite is a TSV file with a `tokens` column, or a sentence a line.
"""

import argparse
import csv
import re
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from phraseme.analysis import Result
from phraseme.parsing import ParseOptions, Parser, load_grammar
from phraseme.parsing.results import Tree
from phraseme.project import Project

REPLACED = re.compile(r"replaces the host's (?:entry|idiom rule) ([^\s,]+)")
PET_COUNT = re.compile(r"^\(\d+\) `.*' \[\d+\] --- (\d+) ", re.MULTILINE)


def sentences(suite: Path) -> list[str]:
    with suite.open(encoding="utf-8") as lines:
        if suite.suffix != ".tsv":
            return [line.strip() for line in lines if line.strip()]
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [row.get("tokens") or row["sentence"] for row in rows]


def names(tree: Tree) -> Iterator[str]:
    return (leaf.name for leaf in tree.leaves())


def doubled(results: Iterable[Result], new_entries: set[str]) -> bool:
    """Whether two readings have one MRS, and differ in the entries that the overlay added."""
    uses = defaultdict(set)
    for result in results:
        if result.expressions:
            uses[result.mrs].add(frozenset(new_entries.intersection(names(result.tree))))
    return any(len(each) > 1 for each in uses.values())


def compare(project: Project, config: Path, out: Path, suite: Path, verbose: bool) -> Counter[str]:
    """Counts the derivations that only the host has, and those that only the overlay has."""
    notes = project.compile(out).notes
    replaced = {found[1] for note in notes if (found := REPLACED.search(note.message))}
    grammar = load_grammar(config)
    options = ParseOptions(tokenised=suite.suffix == ".tsv")
    host = Parser(grammar, options)
    overlay = Project.open(grammar=out / "config.tdl").analyser(options)
    defined = load_grammar(out / "config.tdl").lexicon.entries
    new_entries = defined.keys() - grammar.lexicon.entries.keys()
    counts: Counter[str] = Counter()
    for sentence in sentences(suite):
        before, after = host.parse(sentence), overlay.analyse(sentence, derivations=True)
        if before.error or after.error:
            counts["sentences that hit a limit"] += 1
            continue
        old = {reading.tree: reading for reading in before.results}
        new = {result.tree: result for result in after.results}
        changes: Counter[str] = Counter()
        for tree in old.keys() - new.keys():
            used = {*names(tree), *(match.rule for match in old[tree].idioms)}
            changes["lost, with a replaced entry or rule" if used & replaced else "lost"] += 1
        for tree in new.keys() - old.keys():
            changes["added, with an expression" if new[tree].expressions else "added"] += 1
        changes["sentences with fewer readings"] = len(new) < len(old)
        changes["sentences that no longer parse"] = bool(old) and not new
        changes["sentences with a second, identical reading"] = doubled(new.values(), new_entries)
        counts.update(changes, sentences=1, readings=len(old))
        if verbose and +changes:
            print(f"  {sentence}: {dict(+changes)}")
    return counts


def against_pet(out: Path, pet: Path, suite: Path) -> tuple[int, int]:
    """For how many sentences PET counts as many readings as Phraseme does with no idiom check."""
    if not (out / "english-pet.grm").exists():
        flop = [str(pet.resolve() / "flop/flop"), "english-pet.tdl"]
        subprocess.run(flop, cwd=out, check=True, capture_output=True)
    items = sentences(suite)
    cheap = [str(pet.resolve() / "cheap/cheap"), "-packing=7", "-sm=null", "english-pet.grm"]
    options = ParseOptions(tokenised=True, idiom_check=False, max_results=0)
    parser = Parser(load_grammar(out / "config.tdl"), options)
    text = "".join(f"{item}\n" for item in items)
    done = subprocess.run(cheap, cwd=out, input=text, capture_output=True, text=True, check=True)
    theirs = Counter((found[0].split("`", 1)[1].rsplit("' [", 1)[0], int(found[1]))
                     for found in PET_COUNT.finditer(done.stderr))  # fmt: skip
    parses = [parser.parse(item) for item in items]
    agreed = sum((each.input, each.readings) in theirs or bool(each.gaps) for each in parses)
    return agreed, len(items)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--host", type=Path, required=True, help="the ERG's config.tdl")
    parser.add_argument("--target", default="erg-2007")
    parser.add_argument("--lexicon", type=Path, help="default: the bundled one")
    parser.add_argument("--suite", type=Path, action="append", required=True)
    parser.add_argument("--pet", type=Path, help="a folder with flop/flop and cheap/cheap")
    parser.add_argument("--verbose", action="store_true", help="list the sentences that differ")
    given = parser.parse_args()
    project = Project.open(lexicon=given.lexicon, target=given.target, host=given.host, jobs=1)
    with tempfile.TemporaryDirectory() as folder:
        for suite in given.suite:
            print(suite.name)
            for name, count in sorted(
                compare(project, given.host, Path(folder), suite, given.verbose).items()
            ):
                print(f"{count:8,}  {name}")
            if given.pet:
                agreed, total = against_pet(Path(folder), given.pet, suite)
                print(f"{agreed:8,}  of {total:,} sentences have as many readings in PET")


if __name__ == "__main__":
    main()
