"""Hide entries of the bundled lexicon, and see how many `suggest` brings back from real text.

    python benchmarks/suggestion_recovery.py CORPUS... [--seed N] [--work FOLDER]

Entries are drawn from those without which at least two sentences of up to 15 words fail.
"""

import argparse
import json
import random
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import yaml

from phraseme.analysis.sentences import analyse_all
from phraseme.corpus.readers import read_corpus
from phraseme.lexicon.loading import make_entry
from phraseme.lexicon.model import Kind
from phraseme.parsing import ParseOptions
from phraseme.project import Project
from phraseme.suggestion import SuggestionOptions, suggest

LONGEST = 15


def parse_all(project, sentences):
    """Each sentence's status, and the entries that all its readings use."""

    def view(analysis):
        used = [{each.key for each in result.expressions} for result in analysis.results]
        return analysis.status.value, sorted(set.intersection(*used)) if used else []

    analyser = project.analyser(ParseOptions(timeout=2))
    views = analyse_all(analyser, sentences, view, jobs=project.jobs, derivations=False, mrs=False)
    return dict(zip(sentences, views, strict=True))


def without(project, hidden, file):
    lines = {(entry.file.name, entry.line) for entry in hidden}
    kept = [
        item
        for source in sorted(project.lexicon.glob("*.yaml"))
        for key, entries in yaml.compose(source.read_text(), yaml.CBaseLoader).value
        if key.value == "entries"
        for item in entries.value
        if (source.name, item.start_mark.line + 1) not in lines
    ]
    listed = yaml.SequenceNode("tag:yaml.org,2002:seq", kept)
    file.write_text("format: 1\nentries:\n" + yaml.serialize(listed, Dumper=yaml.CBaseDumper))
    return replace(project, lexicon=file)


def spellings(entry):
    """Its words without the open slots, which a class may write in several places."""
    return {
        tuple(word.text.lower() for word in variant.words if word.kind != Kind.SLOT)
        for variant in entry.variants
    }


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", type=Path, nargs="+")
    arguments.add_argument("--seed", type=int, default=1)
    arguments.add_argument("--top", type=int, default=4000)
    arguments.add_argument("--jobs", type=int)
    arguments.add_argument("--work", type=Path, help="keeps the first parse for further runs")
    options = arguments.parse_args()
    project = Project.open(roots="informal", jobs=options.jobs)
    lexicon = project.load_lexicon()
    with tempfile.TemporaryDirectory() as folder:
        work = options.work or Path(folder)
        if not (work / "parses.json").exists():
            texts = (each.text for path in options.corpora for each in read_corpus(path))
            short = list(dict.fromkeys(text for text in texts if len(text.split()) <= LONGEST))
            (work / "parses.json").write_text(json.dumps(parse_all(project, short)))
        parses = json.loads((work / "parses.json").read_text())

        needed = Counter(key for _, keys in parses.values() for key in keys)
        suspects = [entry for entry in lexicon.entries if needed[entry.key] >= 2]
        keys = {entry.key for entry in suspects}
        affected = [text for text, (_, used) in parses.items() if keys.intersection(used)]
        bare = parse_all(without(project, suspects, work / "bare.yaml"), affected)
        lost = Counter(
            key for text in affected if bare[text][0] != "parsed" for key in parses[text][1]
        )
        eligible = [entry for entry in suspects if lost[entry.key] >= 2]
        hidden = random.Random(options.seed).sample(eligible, min(100, len(eligible)))

        reduced = without(project, hidden, work / "reduced.yaml")
        parses |= parse_all(reduced, affected)
        rows = (json.dumps({"input": text, "status": row[0]}) for text, row in parses.items())
        (work / "outcomes.jsonl").write_text("\n".join(rows))
        started = time.process_time()
        found = suggest(
            reduced, work / "outcomes.jsonl", options=SuggestionOptions(top=options.top)
        )

    drafts = [make_entry(each.fields, lexicon.classes) for each in found]
    recovered = right_class = 0
    for entry in hidden:
        twins = [each for each in drafts if spellings(each) & spellings(entry)]
        recovered += bool(twins)
        right_class += any(each.class_name == entry.class_name for each in twins)
        if not any(each.class_name == entry.class_name for each in twins):
            said = ", ".join(each.class_name for each in twins) or "missed"
            print(f"{entry.expression} ({entry.class_name}, {lost[entry.key]} sentences): {said}")
    others = [each for each in drafts if not any(spellings(each) & spellings(e) for e in hidden)]
    print("Also suggested:", "; ".join(f"{each.expression} ({each.class_name})" for each in others))
    print(
        f"{len(parses)} sentences; {len(hidden)} hidden of {len(eligible)} eligible;"
        f" {recovered} recovered, {right_class} in the right class; {len(others)} other entries;"
        f" {time.process_time() - started:.0f} CPU s in the main process"
    )


if __name__ == "__main__":
    main()
