"""Draft entries for the ERG of 2007 on half of a parsed corpus, and try them on the other half.

    python benchmarks/suggestion_erg.py CONFIG CORPUS [--show N]

CORPUS is a table with `tokens` and `status` columns.
"""

import argparse
import random
import tempfile
from pathlib import Path

from phraseme.analysis.sentences import analyse_all
from phraseme.corpus.tables import read_table
from phraseme.lexicon.loading import make_entry
from phraseme.lexicon.model import Kind
from phraseme.parsing import ParseOptions
from phraseme.project import Project
from phraseme.suggestion import SuggestionOptions, suggest
from phraseme.suggestion.concordance import GAP, Concordance


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("config", type=Path)
    arguments.add_argument("corpus", type=Path)
    arguments.add_argument("--top", type=int, default=400)
    arguments.add_argument("--show", type=int, default=0, help="print this many new parses")
    arguments.add_argument("--jobs", type=int)
    options = arguments.parse_args()
    rows = read_table(options.corpus, ["tokens", "status"])
    statuses = {row.cells["tokens"]: row.cells["status"] for row in rows}
    texts = random.Random(0).sample(sorted(statuses), len(statuses))
    drafting, held_out = texts[::2], texts[1::2]

    with tempfile.TemporaryDirectory() as folder:
        lexicon, table = Path(folder, "empty.yaml"), Path(folder, "drafting.tsv")
        lexicon.write_text("format: 1\nentries: []\n")
        table.write_text("tokens\tstatus\n" + "".join(f"{t}\t{statuses[t]}\n" for t in drafting))
        project = Project.open(
            lexicon, "erg-2007", options.config, roots="informal", jobs=options.jobs
        )
        found = suggest(project, table, options=SuggestionOptions(options.top, tokenised=True))
        classes = project.load_classes()
        entries = [make_entry(each.fields, classes) for each in found]
        concordance = Concordance(held_out, next(iter(classes.values())).language)
        shapes = [
            " ".join(
                word.text if word.kind == Kind.WORD else GAP for word in each.variants[0].words
            )
            for each in entries
        ]
        uses = (
            use
            for shape in shapes
            for use in concordance.uses(tuple(shape.strip(f"{GAP} ").split()))
        )
        affected = sorted({use.text for use in uses})
        before, after = (
            list(
                analyse_all(
                    project.analyser(ParseOptions(tokenised=True, max_results=1, timeout=5), added),
                    affected,
                    lambda analysis: analysis,
                    jobs=options.jobs,
                    mrs=False,
                )
            )
            for added in ([], entries)
        )

    pairs = list(zip(before, after, strict=True))
    failing = [new for old, new in pairs if not old.readings]
    gained = [each for each in failing if each.readings]
    kept = [(old.readings, new.readings) for old, new in pairs if old.readings]
    print("; ".join(f"{each.expression} ({each.class_name})" for each in entries))
    for each in random.Random(0).sample(gained, min(options.show, len(gained))):
        used = [one.key for one in each.results[0].expressions]
        print(each.input, used, each.results[0].tree.name)
    print(
        f"{len(entries)} entries. Held-out sentences with one: {len(affected)}, of which"
        f" {len(kept)} parsed before and {sum(bool(each.readings) for each in after)} after."
        f" Of the {len(failing)} that failed, {len(gained)} parse. Readings of the others:"
        f" {sum(old for old, _ in kept)} before, {sum(new for _, new in kept)} after."
    )


if __name__ == "__main__":
    main()
