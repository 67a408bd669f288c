"""Remove a random half of a grammar's multiword entries, parse real text, and mine the failures.

A sentence is broken by an entry if it parsed with that entry and fails without it. Each method
is scored twice: on the sentences that the whole grammar parses, where every failure has a known
cause; and on all of them, where a suspect that points at another fault counts as a miss.

A suspect is a hit if, in at least half of its failing sentences, it overlaps the words of one
entry that broke the sentence, and no higher suspect hit that entry. It is whole if it covers all
the entry's words there. Precision is hits in the top 50, over 50. Recall is the share hit of the
entries that broke at least two sentences.
"""

import argparse
import json
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from mining_ablation import Bundled, Erg2007, Parsed

from phraseme.corpus.mining import MiningOptions, Suspect, mine
from phraseme.corpus.readers import read_corpus
from phraseme.files import write_text

TOP = 50
SETTINGS = {
    "parsability": {"method": "parsability"},
    "parsability, min-count 3": {"method": "parsability", "min_count": 3},
    "parsability, min-count 5": {"method": "parsability", "min_count": 5},
    "suspicion": {"method": "suspicion"},
    "suspicion, balanced": {"method": "suspicion", "score": "balanced"},
    "expanded": {"method": "expanded"},
    "expanded, balanced": {"method": "expanded", "score": "balanced"},
    "expanded, failures": {"method": "expanded", "score": "failures"},
    "likelihood": {"method": "likelihood"},
    "likelihood, on lemmas": {"method": "likelihood", "unit": "lemma"},
}


def ablate(
    grammar, sentences: list[str], whole: list[Parsed], seed: int, jobs: int
) -> list[Parsed]:
    """The outcomes without the entries, where `uses` are the removed ones that broke a sentence."""
    removed = set(random.Random(seed).sample(grammar.expressions, len(grammar.expressions) // 2))
    lost = [[use for use in each.uses if use[0] in removed] for each in whole]
    affected = [item for item, uses in enumerate(lost) if uses]
    outcomes = [each._replace(uses=[]) for each in whole]
    reparsed = grammar.parse([sentences[item] for item in affected], removed, jobs)
    for item, outcome in zip(affected, reparsed, strict=True):
        broken = outcome.status == "no-parse"
        outcomes[item] = Parsed(outcome.status, whole[item].tokens, lost[item] if broken else [])
    return outcomes


def blamed(suspect: Suspect, outcomes: list[Parsed]) -> tuple[str | None, bool]:
    """The entry that a suspect hits, and whether it has all its words."""
    examples = suspect.failing()
    touched, covered = Counter(), Counter()
    for example in examples:
        for expression, positions in outcomes[example.item].uses:
            touched[expression] += not set(positions).isdisjoint(example.positions)
            covered[expression] += set(positions) <= set(example.positions)
    expression, count = max(touched.items(), key=lambda each: each[1], default=(None, 0))
    if 2 * count < len(examples):
        return None, False
    return expression, 2 * covered[expression] >= len(examples)


def score(suspects, outcomes: list[Parsed]) -> tuple[float, float, float, float]:
    """Precision, that of whole hits, recall in the top 50, and recall in the top 200."""
    broke = Counter(name for each in outcomes for name in {name for name, _ in each.uses})
    findable = {name for name, count in broke.items() if count >= 2}
    hits = {}
    for rank, suspect in enumerate(suspects):
        expression, is_whole = blamed(suspect, outcomes)
        if expression:
            hits.setdefault(expression, (rank, is_whole))
    early = {name: is_whole for name, (rank, is_whole) in hits.items() if rank < TOP}
    recalls = (len(findable.intersection(each)) / max(len(findable), 1) for each in (early, hits))
    return len(early) / TOP, sum(early.values()) / TOP, *recalls


def write_table(outcomes: list[Parsed], path: Path) -> Path:
    # A leading star would mark the sentence as ungrammatical, and shift the items.
    rows = (f" {' '.join(each.tokens)}\t{each.status}\n" for each in outcomes)
    write_text(path, "tokens\tstatus\n" + "".join(rows))
    return path


def remembered(path: Path, work, *arguments) -> list[Parsed]:
    if not path.exists():
        write_text(path, json.dumps(work(*arguments)))
    return [Parsed(*each) for each in json.loads(path.read_text())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--erg-2007", type=Path, metavar="CONFIG", help="else the bundled grammar")
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102, 103])
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the parses between runs")
    options = parser.parse_args()

    grammar = Erg2007(options.erg_2007) if options.erg_2007 else Bundled()
    texts = (each.text for path in options.corpora for each in read_corpus(path, stars=False))
    sentences = [s for s in dict.fromkeys(map(grammar.prepare, texts)) if 3 <= len(s.split()) <= 15]
    results = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        whole = remembered(folder / "whole.json", grammar.parse, sentences, (), options.jobs)
        print(f"{len(grammar.expressions):,} expressions;", Counter(each.status for each in whole))
        for seed in options.seeds:
            arguments = grammar, sentences, whole, seed, options.jobs
            outcomes = remembered(folder / f"{seed}.json", ablate, *arguments)
            broke = Counter(name for each in outcomes for name, _ in each.uses)
            print(
                f"seed {seed}: {sum(bool(each.uses) for each in outcomes)} sentences broken by "
                f"{len(broke)} entries, {sum(n > 1 for n in broke.values())} of them repeatedly"
            )
            known = [x for x, y in zip(outcomes, whole, strict=True) if y.status == "parsed"]
            for title, part in (("known causes", known), ("all sentences", outcomes)):
                table = write_table(part, folder / f"{seed}.tsv")
                for name, settings in SETTINGS.items():
                    suspects = mine(table, MiningOptions(top=4 * TOP, **settings)).suspects
                    results[title][name].append(score(suspects, part))
    for title, methods in results.items():
        print(f"{title:26} precision     whole    recall  recall in {4 * TOP}")
        for name, rows in methods.items():
            print(f"  {name:24}" + "".join(f"{mean(x):10.0%}" for x in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
