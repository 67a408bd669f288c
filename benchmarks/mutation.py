"""Whether probes have teeth: break a target in one place at a time, and see if one fails.

`breaks.py` says how it is broken. A break that no probe catches is tried again without the idiom
check, as PET parses. A chart dependency must instead prove that it saves edges.
"""

import argparse
import json
import re
import shutil
import tempfile
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from breaks import DEFINITION, MOST_ENTRIES, ORDINARY_WORDS, Break, Damage, breaks, mark_constraints

from phraseme.analysis import Analyser, Recipe
from phraseme.analysis.index import FILE_NAME
from phraseme.emit.folders import write_files
from phraseme.errors import PhrasemeError
from phraseme.files import bundled_folder, cache_folder
from phraseme.lexicon import Entry
from phraseme.parsing import ParseOptions
from phraseme.project import Project
from phraseme.testing.probes import Case, find_leaders, find_partners, probe_cases
from phraseme.testing.verdicts import Outcome, judge

CAUGHT, REFUSED, UNCHECKED = "caught", "does not load", "caught as PET parses"
SLOWER, SURVIVED, UNUSED = "only slower", "SURVIVED", "NOT REACHED"
SETTLED = (CAUGHT, UNCHECKED, SLOWER)
SPEED = re.compile(r" KEY\d ")
"""The features of chart dependencies. No other is let off for saving edges."""
SECONDS_PER_SENTENCE = 2.0
"""A probe takes milliseconds. Some breaks let the chart grow without end."""
BATCH_STARTS = (0, 4, 12, 24)

Batch = tuple[Entry, ...]


class Seen(NamedTuple):
    outcome: Outcome
    readings: int
    edges: int

    @classmethod
    def of(cls, analyser: Analyser, sentence: str) -> "Seen":
        analysis = analyser.analyse(sentence, derivations=False, mrs=False, defects=True)
        return cls(Outcome.of(analysis), analysis.readings, analysis.edges)


class Bench:
    """Compiles a few entries at a time, with no more vocabulary than their probes need."""

    def __init__(self, project: Project, folder: Path) -> None:
        self.compiler, self.folder = project.compiler(), folder
        self.cases = cache(self._cases)
        self.files = lru_cache(16)(self._files)
        self.sound = lru_cache(2)(self._open)
        self.expected = cache(self._expected)

    def verdict(self, broken: Break, most: int, hint: str) -> tuple[str, str]:
        """What became of a break, and the evidence. `hint` is the evidence from the last run."""
        tried: list[tuple[Batch, str, Seen]] = []
        for checked in (True, False):
            for probed, compiled in self._batches(broken, most, hint):
                try:
                    analyser = self._open(probed, compiled, checked, broken.damage)
                except PhrasemeError as error:
                    return REFUSED, error.problems[0].message
                cases = sorted(
                    self.cases(probed),
                    key=lambda each: (each[1].sentence not in hint, len(each[1].sentence)),
                )
                for entry, case in cases:
                    now = Seen.of(analyser, case.sentence)
                    if reason := judge(case, [entry.key], now.outcome, None)[1]:
                        before = self.expected(probed, checked, case.sentence)
                        if not judge(case, [entry.key], before.outcome, None)[1]:
                            evidence = f"{case.probe}: {case.sentence} ({reason})"
                            return CAUGHT if checked else UNCHECKED, evidence
                    if checked:
                        tried.append((probed, case.sentence, now))
            if checked and SPEED.search(broken.name) and (evidence := self._extra_edges(tried)):
                return SLOWER, evidence
        return SURVIVED if broken.probed else UNUSED, ""

    def _extra_edges(self, tried: list[tuple[Batch, str, Seen]]) -> str:
        """Not empty if the chart has grown, and no sentence has gained or lost a reading."""
        pairs = [(self.expected(probed, True, sentence), now) for probed, sentence, now in tried]
        growth = [now.edges / before.edges - 1 for before, now in pairs if now.edges > before.edges]
        if not growth or any(before.readings != now.readings for before, now in pairs):
            return ""
        return f"up to {max(growth):.0%} more edges, in {len(growth)} of {len(pairs)} sentences"

    def _batches(self, broken: Break, most: int, hint: str) -> list[tuple[Batch, Batch]]:
        """Most breaks are caught with the first few entries."""
        parts = (slice(start, min(end, most)) for start, end in pairwise((*BATCH_STARTS, most)))
        pairs = [(tuple(broken.probed[part]), tuple(broken.compiled[part])) for part in parts]
        pairs.append((tuple(broken.pair), tuple(broken.pair)))
        return sorted(
            (pair for pair in pairs if pair[0]),
            key=lambda pair: not any(case.sentence in hint for _, case in self.cases(pair[0])),
        )

    def _cases(self, entries: Batch) -> list[tuple[Entry, Case]]:
        partners, leaders = find_partners(entries), find_leaders(entries)
        return [
            (entry, case)
            for entry in entries
            for case in probe_cases(entry, partners.get(entry), entry in leaders)
        ]

    def _expected(self, entries: Batch, checked: bool, sentence: str) -> Seen:
        return Seen.of(self.sound(entries, entries, checked), sentence)

    def _files(self, probed: Batch, compiled: Batch) -> dict[str, str]:
        files = {
            name: (each.read_bytes() if isinstance(each, Path) else each).decode()
            for name, each in self.compiler.build(compiled, self.folder).files.items()
        }
        text = " ".join(case.sentence for _, case in self.cases(probed)).lower()
        words = set(re.findall(r"[\w-]+", text))
        words |= {each.lemma for word in words for each in self.compiler.language.analyse(word)}
        vocabulary = definitions(files[f"{ORDINARY_WORDS}.tdl"])
        files[f"{ORDINARY_WORDS}.tdl"] = "".join(vocabulary[word] for word in sorted(words))
        return files

    def _open(
        self,
        probed: Batch,
        compiled: Batch,
        checked: bool,
        damage: Damage | None = None,
    ) -> Analyser:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir()
        files = {
            name: (damage(name, text) if damage else text).encode()
            for name, text in self.files(probed, compiled).items()
        }
        write_files(self.folder, files)
        options = ParseOptions(idiom_check=checked, packing=False, timeout=SECONDS_PER_SENTENCE)
        return Recipe(self.folder / "config.tdl", options, index=self.folder / FILE_NAME).open()


@lru_cache(1)
def definitions(vocabulary: str) -> dict[str, str]:
    """The default entries of each word."""
    found: dict[str, str] = defaultdict(str)
    for each in DEFINITION.finditer(vocabulary):
        found[each[1].rpartition("_")[0]] += each[0]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression that breaks must match")
    parser.add_argument(
        "--entries", type=int, default=MOST_ENTRIES, help="the most to try on one break"
    )
    parser.add_argument("--rest", action="store_true", help="skip what an earlier run settled")
    options = parser.parse_args()

    tally, wanted = Counter[tuple[str, str]](), re.compile(options.only).search
    cache_folder().mkdir(parents=True, exist_ok=True)
    notes, namesakes = cache_folder() / "mutation.json", Counter[str]()
    memory = json.loads(notes.read_text()) if notes.exists() else {}
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        bundled = Project.open(jobs=1, folder=scratch)
        grammars = shutil.copytree(bundled_folder() / "grammar", Path(scratch, "grammar"))
        project = replace(bundled, target=grammars / "targets" / bundled.target.name)
        sites = mark_constraints(project.target)
        bench = Bench(project, Path(scratch, "build"))
        for broken in breaks(project, bench.compiler, sites):
            # Line numbers change too often to remember a break by.
            name = re.sub(r":\d+ ", " ", broken.name)
            namesakes[name] += 1
            key = f"{name} {namesakes[name]}"
            last, hint = memory.get(key, ("", ""))
            if wanted(f"{broken.kind} {broken.name}") and not (options.rest and last in SETTLED):
                memory[key] = verdict, evidence = bench.verdict(broken, options.entries, hint)
                notes.write_text(json.dumps(memory))
                tally[broken.kind, verdict] += 1
                print(f"{verdict:14} {broken.kind} {broken.name}  {evidence}", flush=True)
    for (kind, verdict), number in sorted(tally.items()):
        print(f"{kind} breaks, {verdict.lower()}: {number}")


if __name__ == "__main__":
    main()
