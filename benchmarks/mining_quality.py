"""Remove a grammar's multiword entries, parse real text, and mine the failures.

A sentence is broken by an entry if it parsed with that entry and fails without it. Each method
is scored on all sentences, where a suspect that points at another fault counts as a miss; and on
those that the whole grammar parses, where every failure has a known cause.

A suspect is a hit if, in at least half of its failing sentences, it overlaps the words of one
entry that broke the sentence, and no higher suspect hit that entry. It is also a hit, though not
a strict one, if it is exactly the entry's words in a sentence that the entry broke: its other
sentences have a second fault. It is whole if it covers all the entry's words. Precision is hits in
the top 50, over 50. Recall is the share hit of the entries that broke at least two sentences.
"""

import argparse
import json
import random
import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from mining_ablation import Bundled, Erg2007, Parsed

from phraseme.corpus.mining import MiningOptions, Suspect, mine
from phraseme.corpus.readers import read_corpus
from phraseme.files import write_text

TOP = 50
SETTINGS: dict[str, dict[str, Any]] = {
    "likelihood": {"method": "likelihood"},
    "likelihood, on lemmas": {"method": "likelihood", "unit": "lemma"},
    "parsability": {"method": "parsability"},
    "parsability, min-count 5": {"method": "parsability", "min_count": 5},
    "suspicion": {"method": "suspicion"},
    "suspicion, balanced": {"method": "suspicion", "score": "balanced"},
    "expanded": {"method": "expanded"},
    "expanded, failures": {"method": "expanded", "score": "failures"},
}
HALVES = {"tuning": (0,), "held-out": (1,), "both": (0, 1)}


class Experiment:
    """The parses of a text with and without entries, which `folder` keeps between runs."""

    def __init__(
        self, grammar: Bundled | Erg2007, texts: Iterable[str], folder: Path, jobs: int | None
    ) -> None:
        self._grammar, self._folder, self._jobs = grammar, folder, jobs
        prepared = dict.fromkeys(map(grammar.prepare, texts))
        self.sentences = [each for each in prepared if 3 <= len(each.split()) <= 15]
        self.whole = self._parse("whole", self.sentences, ())

    def without(self, draw: str) -> list[Parsed]:
        """The outcomes without `all` the entries, or the random half for a seed.

        Their `uses` are the removed entries that broke the sentence.
        """
        entries = self._grammar.expressions
        if draw != "all":
            entries = random.Random(int(draw)).sample(entries, len(entries) // 2)
        removed = set(entries)
        lost = [[use for use in each.uses if use[0] in removed] for each in self.whole]
        affected = [item for item, uses in enumerate(lost) if uses]
        outcomes = [each._replace(uses=[]) for each in self.whole]
        reparsed = self._parse(draw, [self.sentences[item] for item in affected], removed)
        for item, outcome in zip(affected, reparsed, strict=True):
            broken = lost[item] if outcome.status == "no-parse" else []
            outcomes[item] = Parsed(outcome.status, outcomes[item].tokens, broken)
        return outcomes

    def items(self, half: str) -> list[int]:
        checksums = (zlib.crc32(each.encode()) for each in self.sentences)
        return [item for item, checksum in enumerate(checksums) if checksum % 2 in HALVES[half]]

    def _parse(self, name: str, sentences: Sequence[str], removed: Collection[str]) -> list[Parsed]:
        path = self._folder / f"{name}.json"
        known = json.loads(path.read_text()) if path.exists() else {}
        if new := [each for each in sentences if each not in known]:
            known |= zip(new, self._grammar.parse(new, removed, self._jobs), strict=True)
            write_text(path, json.dumps(known))
        return [Parsed(*known[each]) for each in sentences]


class Hit(NamedTuple):
    expression: str
    strict: bool
    whole: bool


def blamed(suspect: Suspect, outcomes: Sequence[Parsed]) -> Hit | None:
    examples = suspect.failing()
    touched, covered, spelt = Counter[str](), Counter[str](), Counter[str]()
    for example in examples:
        for expression, positions in outcomes[example.item].uses:
            touched[expression] += not set(positions).isdisjoint(example.positions)
            covered[expression] += set(positions) <= set(example.positions)
            spelt[expression] += set(positions) == set(example.positions)
    for expression, count in touched.most_common(1):
        if 2 * count >= len(examples):
            return Hit(expression, True, 2 * covered[expression] >= len(examples))
    return next((Hit(name, False, True) for name, count in spelt.most_common(1) if count), None)


def findable(outcomes: Sequence[Parsed]) -> set[str]:
    broke = Counter(name for each in outcomes for name in {name for name, _ in each.uses})
    return {name for name, count in broke.items() if count >= 2}


def score(suspects: Iterable[Suspect], outcomes: Sequence[Parsed]) -> tuple[float, ...]:
    """Precision, that of strict and of whole hits, and recall in the top 50 and the top 200."""
    hits: dict[str, tuple[int, Hit]] = {}
    for rank, suspect in enumerate(suspects):
        if hit := blamed(suspect, outcomes):
            hits.setdefault(hit.expression, (rank, hit))
    early = {name: hit for name, (rank, hit) in hits.items() if rank < TOP}
    strict, whole = (sum(each[field] for each in early.values()) for field in (1, 2))
    wanted = findable(outcomes)
    recalls = (len(wanted.intersection(each)) / max(len(wanted), 1) for each in (early, hits))
    return len(early) / TOP, strict / TOP, whole / TOP, *recalls


def write_table(outcomes: Sequence[Parsed], path: Path) -> Path:
    # A leading star would mark the sentence as ungrammatical, and shift the items.
    rows = (f" {' '.join(each.tokens)}\t{each.status}\n" for each in outcomes)
    write_text(path, "tokens\tstatus\n" + "".join(rows))
    return path


def compare_methods(experiment: Experiment, draws: Sequence[str], half: str, table: Path) -> None:
    """Print the means over some draws."""
    results = defaultdict[str, dict[str, list[tuple[float, ...]]]](lambda: defaultdict(list))
    items = experiment.items(half)
    known = [item for item in items if experiment.whole[item].status == "parsed"]
    for draw in draws:
        outcomes = experiment.without(draw)
        for title, chosen in (("all sentences", items), ("known causes", known)):
            part = [outcomes[item] for item in chosen]
            write_table(part, table)
            for name, settings in SETTINGS.items():
                suspects = mine(table, MiningOptions(top=4 * TOP, **settings)).suspects
                results[title][name].append(score(suspects, part))
        print(
            f"\nwithout {draw}, {half}: {sum(outcomes[n].status == 'no-parse' for n in items):,} "
            f"of {len(items):,} sentences fail, {sum(bool(each.uses) for each in part):,} for lack "
            f"of an entry; {len(findable(part))} entries break two or more"
        )
    for title, methods in results.items():
        print(f"{title:26} precision    strict     whole    recall  recall in {4 * TOP}")
        for name, rows in methods.items():
            print(f"  {name:24}" + "".join(f"{mean(x):10.0%}" for x in zip(*rows, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--erg-2007", type=Path, metavar="CONFIG", help="else the bundled grammar")
    parser.add_argument(
        "--seeds", nargs="*", default=["101", "102", "103"], help="of half removals"
    )
    parser.add_argument("--halves", nargs="+", choices=HALVES, default=["held-out", "both"])
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the parses between runs")
    options = parser.parse_args()

    grammar = Erg2007(options.erg_2007) if options.erg_2007 else Bundled()
    texts = (each.text for path in options.corpora for each in read_corpus(path, stars=False))
    with tempfile.TemporaryDirectory() as scratch:
        experiment = Experiment(grammar, texts, options.keep or Path(scratch), options.jobs)
        statuses = Counter(each.status for each in experiment.whole)
        print(f"{len(grammar.expressions):,} expressions; with them, {dict(statuses)}")
        for half in options.halves:
            for draws in filter(None, (["all"], options.seeds)):
                compare_methods(experiment, draws, half, Path(scratch, "outcomes.tsv"))


if __name__ == "__main__":
    main()
