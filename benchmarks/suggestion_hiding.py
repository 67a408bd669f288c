"""A corpus parsed without some entries of the bundled lexicon, for the benchmarks of `suggest`."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from phraseme.analysis import Analysis
from phraseme.analysis.sentences import analyse_all
from phraseme.corpus.readers import read_corpus
from phraseme.lexicon.model import Entry, Kind
from phraseme.parsing import ParseOptions
from phraseme.project import Project

LENGTHS = range(3, 19)
TESTED = 100
USES_IN_A_SAMPLE = {True: 2, False: 5}
"""Of each hidden entry, by whether they still parse."""

Parses = dict[str, tuple[str, list[str]]]
"""Each sentence's status, and the entries that all its readings use."""


def spellings(entry: Entry) -> set[tuple[str, ...]]:
    """Its words without the open slots, which a class may write in several places."""
    return {
        tuple(word.text.lower() for word in variant.words if word.kind != Kind.SLOT)
        for variant in entry.variants
    }


class Hiding:
    """The entries that two sentences need, split at random into `tested` and `fitted`."""

    def __init__(self, description: str | None) -> None:
        arguments = argparse.ArgumentParser(description=description)
        arguments.add_argument("corpora", type=Path, nargs="+")
        arguments.add_argument("--work", type=Path, required=True, help="keeps the parses")
        arguments.add_argument("--jobs", type=int)
        options = arguments.parse_args()
        self._work: Path = options.work
        self._work.mkdir(exist_ok=True)
        self._project = Project.open(roots="informal", jobs=options.jobs)
        entries = self._project.load_lexicon().entries
        texts = (each.text for path in options.corpora for each in read_corpus(path))
        short = (text for text in texts if len(text.split()) in LENGTHS)
        self._whole: Parses = self._kept("whole", lambda: self._parse(self._project, short))
        self.needed = Counter(self._kept("needed", lambda: self._needed(entries)))
        eligible = [entry for entry in entries if self.needed[entry.key] >= 2]
        # An entry's place depends on it alone, so that it keeps its side as the lexicon grows.
        eligible.sort(key=lambda entry: random.Random(entry.key).random())
        self.tested, self.fitted = eligible[:TESTED], eligible[TESTED:]

    def without(self, hidden: Sequence[Entry], others: int | None) -> tuple[Project, Path]:
        """A project and its outcomes: on all the text, or on a few uses and so many others."""
        name = "tested" if hidden is self.tested else "fitted"
        project, keys = self._reduced(hidden, name), {entry.key for entry in hidden}
        owners = {text: sorted(keys.intersection(used)) for text, (_, used) in self._whole.items()}
        changing = (text for text in owners if owners[text] or self._whole[text][0] != "parsed")
        parses = self._whole | self._kept(name, lambda: self._parse(project, changing))
        texts = list(parses)
        if others is not None:
            random.Random(0).shuffle(texts)
            seen: Counter[tuple[str, bool]] = Counter()
            chosen = [text for text in texts if not owners[text]][:others]
            for text in filter(owners.__getitem__, texts):
                kind = owners[text][0], parses[text][0] == "parsed"
                seen[kind] += 1
                chosen += [text] * (seen[kind] <= USES_IN_A_SAMPLE[kind[1]])
            texts = chosen
        file = self._work / f"{name}-{others or 'all'}.jsonl"
        file.write_text(
            "".join(json.dumps({"input": t, "status": parses[t][0]}) + "\n" for t in texts)
        )
        return project, file

    def _needed(self, entries: Sequence[Entry]) -> Counter[str]:
        """An entry in every reading is still not needed if it replaces one of the grammar."""
        uses = Counter(key for _, keys in self._whole.values() for key in keys)
        suspects = {entry.key: entry for entry in entries if uses[entry.key] >= 2}
        affected = (text for text, (_, keys) in self._whole.items() if suspects.keys() & keys)
        bare = self._parse(self._reduced(suspects.values(), "bare"), affected)
        lost = (text for text, (status, _) in bare.items() if status != "parsed")
        parses = self._parse(self._project, lost, first=False)
        return Counter(key for _, keys in parses.values() if len(keys) == 1 for key in keys)

    def _kept(self, name: str, compute: Callable[[], Any]) -> Any:
        if not (file := self._work / f"{name}.json").exists():
            file.write_text(json.dumps(compute()))
        return json.loads(file.read_text())

    def _parse(self, project: Project, sentences: Iterable[str], first: bool = True) -> Parses:
        def view(analysis: Analysis) -> tuple[str, list[str]]:
            used = [{each.key for each in result.expressions} for result in analysis.results]
            return analysis.status.value, sorted(set.intersection(*used)) if used else []

        texts = list(dict.fromkeys(sentences))
        analyser = project.analyser(ParseOptions(timeout=2, first=first))
        views = analyse_all(analyser, texts, view, jobs=project.jobs, derivations=False, mrs=False)
        return dict(zip(texts, views, strict=True))

    def _reduced(self, hidden: Collection[Entry], name: str) -> Project:
        lines = {(entry.file.name, entry.line) for entry in hidden}
        kept = [
            item
            for source in sorted(self._project.lexicon.glob("*.yaml"))
            for key, entries in yaml.compose(source.read_text(), yaml.CBaseLoader).value
            if key.value == "entries"
            for item in entries.value
            if (source.name, item.start_mark.line + 1) not in lines
        ]
        listed = yaml.SequenceNode("tag:yaml.org,2002:seq", kept)
        file = self._work / f"{name}.yaml"
        file.write_text("format: 1\nentries:\n" + yaml.serialize(listed, Dumper=yaml.CBaseDumper))
        return replace(self._project, lexicon=file)
