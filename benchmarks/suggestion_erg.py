"""Draft entries for the ERG of 2007 on half of a corpus, and try them on the other half.

python benchmarks/suggestion_erg.py CONFIG CORPUS... --work FOLDER [--show N]
"""

import argparse
import json
import random
from collections.abc import Sequence
from pathlib import Path

from phraseme.analysis import Analysis
from phraseme.analysis.sentences import analyse_all
from phraseme.corpus.readers import read_corpus
from phraseme.lexicon.loading import make_entry
from phraseme.lexicon.model import Entry
from phraseme.parsing import ParseOptions
from phraseme.parsing.results import Status, Tree
from phraseme.project import Project
from phraseme.suggestion import SuggestionOptions, suggest
from phraseme.suggestion.concordance import Concordance, shape_of

LENGTHS = range(3, 16)


def parse(
    project: Project, texts: Sequence[str], added: Sequence[Entry], first: bool = False
) -> list[Analysis]:
    analyser = project.analyser(ParseOptions(first=first, max_results=1, timeout=2), added)
    return list(analyse_all(analyser, texts, lambda each: each, jobs=project.jobs, mrs=False))


def brackets(tree: Tree) -> str:
    if len(tree.children) < 2:
        return brackets(tree.children[0]) if tree.children else tree.form.replace(" ", "+")
    return f"[{' '.join(map(brackets, tree.children))}]"


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("config", type=Path)
    arguments.add_argument("corpora", type=Path, nargs="+")
    arguments.add_argument("--work", type=Path, required=True, help="keeps the first parse")
    arguments.add_argument("--min-score", type=float, default=SuggestionOptions.min_score)
    arguments.add_argument("--show", type=int, default=0, help="print this many new parses")
    arguments.add_argument("--jobs", type=int)
    options = arguments.parse_args()
    every = {each.text for path in options.corpora for each in read_corpus(path)}
    texts = sorted(text for text in every if len(text.split()) in LENGTHS)
    random.Random(0).shuffle(texts)
    drafting, held_out = texts[::2], texts[1::2]

    options.work.mkdir(exist_ok=True)
    lexicon, outcomes = options.work / "empty.yaml", options.work / "drafting.jsonl"
    lexicon.write_text("format: 1\nentries: []\n")
    project = Project.open(lexicon, "erg-2007", options.config, roots="informal", jobs=options.jobs)
    if not outcomes.exists():
        rows = (
            {"input": each.input, "status": each.status, "gaps": each.gaps}
            for each in parse(project, drafting, [], first=True)
        )
        outcomes.write_text("".join(json.dumps(row) + "\n" for row in rows))
    found = suggest(project, outcomes, options=SuggestionOptions(min_score=options.min_score))

    blank = project.load_lexicon()
    entries = [make_entry(each.fields, blank.classes) for each in found]
    concordance = Concordance(held_out, blank.language)
    shapes = {shape_of(entry.variants[0], blank.language) for entry in entries}
    words = {word for shape in shapes for word in shape}
    affected = sorted({use.text for shape in shapes for use in concordance.uses(shape)})
    pairs = list(zip(parse(project, affected, []), parse(project, affected, entries), strict=True))
    failing = [(old, new) for old, new in pairs if old.status != Status.LIMIT and not old.readings]
    spanned = [new for old, new in failing if words.issuperset(map(str.lower, old.gaps))]
    gained = [each for each in spanned if each.readings]
    kept = [(old.readings, new.readings) for old, new in pairs if old.readings and new.readings]

    listed = zip(entries, found, strict=True)
    print("; ".join(f"{e.expression} ({e.class_name} {each.score:.2f})" for e, each in listed))
    for each in random.Random(0).sample(gained, min(options.show, len(gained))):
        best = each.results[0]
        print([one.key for one in best.expressions], best.tree.name, brackets(best.tree))
    print(
        f"{len(texts):,} sentences, {len(entries)} entries. Held out with one: {len(affected)}.\n"
        f"Of {len(failing)} that failed, {len(spanned)} have no other unknown word, and"
        f" {len(gained)} parse: {len(gained) / len(spanned):.1%},"
        f" or {len(gained) / len(failing):.1%} of all.\n"
        f"Of {sum(bool(old.readings) for old, _ in pairs)} that parsed, {len(kept)} still do;"
        f" their readings go from {sum(old for old, _ in kept):,} to {sum(n for _, n in kept):,}."
    )


if __name__ == "__main__":
    main()
