"""Running probes, examples, counterexamples and suites."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from phraseme.analysis import Analyser
from phraseme.analysis.index import Index
from phraseme.analysis.sentences import analyse_all
from phraseme.errors import fault
from phraseme.lexicon.documents import no_garbage_collection
from phraseme.lexicon.model import Entry
from phraseme.lexicon.search import find_entries
from phraseme.parsing.results import ParseOptions, Status
from phraseme.project import Project
from phraseme.testing.memory import Memory
from phraseme.testing.probes import COUNTEREXAMPLE, EXAMPLE, Case, find_leaders, find_partners
from phraseme.testing.suites import Judgement, default_suites, read_suites
from phraseme.testing.verdicts import SUITE, Outcome, TestRun, Verdict, judge

Progress = Callable[[int, int], None]
"""Told how many sentences are done, and how many there are."""
SENTENCES_PER_WORKER = 40
WAIVED = "waived_probes"
"""The variable in which a target names the probes that its host cannot pass."""
UNSOUND = "unsound_classes"
"""The one in which it names the classes to which its host gives a faulty MRS."""


def run_tests(
    project: Project,
    suites: Iterable[str | Path] | None = None,
    *,
    only: Iterable[str] = (),
    probes: bool = True,
    gold: Iterable[str | Path] = (),
    entries: Sequence[Entry] | None = None,
    options: ParseOptions | None = None,
    fresh: bool = False,
    progress: Progress | None = None,
) -> TestRun:
    """Test a project's entries and suites, parsing only what changed since the last run.

    `suites` defaults to the project's. `only` names expressions, keys or classes. `probes=False`
    leaves out the entries' own tests. `entries` are tested in place of the project's lexicon.
    """
    started = time.perf_counter()
    names, profiles = list(only), list(map(Path, gold))
    paths = list(map(Path, suites or ()))
    if not (paths or names) and entries is None:
        paths = default_suites(project)
    if project.grammar and not (paths or profiles):
        raise fault(
            "--grammar has no lexicon to test", fix="name a suite, or a profile with --gold"
        )
    remember = entries is None
    if entries is None:
        entries = [] if project.grammar else project.load_lexicon().entries
    judgements = read_suites(paths, entries, project.encoding)
    chosen = _choose(entries, names) if probes else []
    if not (chosen or judgements or profiles):
        raise fault(
            "there is nothing to test", project.lexicon, fix="add an entry, or name a suite"
        )
    run = TestRun(entries=len(chosen))
    if chosen or judgements:
        tester = Tester(project, entries, options, progress, remember=remember, fresh=fresh)
        run.verdicts = tester.verdicts(chosen, judgements)
        run.parsed = tester.parsed
    for profile in profiles:
        from phraseme.testing.comparison import check_against_gold

        run.comparisons.append((profile, check_against_gold(project, profile, jobs=project.jobs)))
    run.seconds = time.perf_counter() - started
    return run


def _choose(entries: Sequence[Entry], only: list[str]) -> Sequence[Entry]:
    if not only:
        return entries
    wanted = set[Entry]()
    for name in only:
        members = [entry for entry in entries if entry.class_name == name]
        wanted.update(members or find_entries(entries, name))
    return [entry for entry in entries if entry in wanted]


class Tester:
    """Some entries compiled into a grammar, and what is known of sentences in it."""

    __test__ = False  # pytest would take it for a test by its name

    def __init__(
        self,
        project: Project,
        entries: Sequence[Entry],
        options: ParseOptions | None = None,
        progress: Progress | None = None,
        *,
        remember: bool = True,
        fresh: bool = False,
    ) -> None:
        self.project, self.entries, self.progress = project, entries, progress
        self.recipe = project.recipe(options, None if project.grammar else entries)
        self.parsed = 0
        variables = {} if project.grammar else project.load_target().variables
        self._waived, self._unsound = variables.get(WAIVED, ()), variables.get(UNSOUND, ())
        # Another processor can change without our knowing.
        self._remembers = remember and not project.grammar and project.processor == "builtin"
        place = (project.lexicon.resolve(), project.target.resolve(), project.host, project.roots)
        basis = f"{project.base_fingerprint()} {self.recipe.options}" if self._remembers else ""
        self.memory = Memory(repr(place), basis)
        if self._remembers and self.recipe.index:
            with no_garbage_collection():
                if not fresh:
                    self.memory.recall()
                listed = Index.read(self.recipe.index).entries
                self.memory.update(entries, {key: each.digest for key, each in listed.items()})

    @cached_property
    def analyser(self) -> Analyser:
        return self.recipe.open()

    def verdicts(
        self, chosen: Sequence[Entry], judgements: Sequence[Judgement] = ()
    ) -> list[Verdict]:
        memory, parsed = self.memory, self.parsed
        # What is remembered rests on the changed entries being sound, so they are probed first.
        suspects = self.entries if memory.outcomes else chosen
        changed = [entry for entry in suspects if entry.key in memory.changed]
        with no_garbage_collection():
            partners = find_partners(self.entries)
            leaders = find_leaders(self.entries)
            cases = {
                at: memory.cases(at, partners.get(at), at in leaders) for at in {*chosen, *changed}
            }
            if self._waived:
                cases = {
                    entry: [case for case in each if case.probe not in self._waived]
                    for entry, each in cases.items()
                }
        own = [case for entry in chosen for case in cases[entry]]
        sentences = [case.sentence for case in own] + [each.sentence for each in judgements]
        try:
            self._parse([case.sentence for entry in changed for case in cases[entry]])
            memory.note_leaks([at.key for at in changed if self._leaks(at, cases[at])])
            self._parse(sentences)
            controls = [
                case.control
                for case in own
                if case.control and memory.outcomes[case.sentence].status != Status.PARSED
            ]
            self._parse(controls)
            if len(chosen) == len(self.entries):
                memory.keep_only(sentences + controls)
        finally:
            if self._remembers and self.parsed > parsed:
                memory.save()
        with no_garbage_collection():
            judged = [at for entry in chosen for at in self._entry_verdicts(entry, cases[entry])]
        return [*judged, *map(self._suite_verdict, judgements)]

    def _leaks(self, entry: Entry, cases: list[Case]) -> bool:
        outcomes = self.memory.outcomes
        return any(at.control and entry.key in outcomes[at.sentence].found for at in cases)

    def _parse(self, sentences: list[str]) -> None:
        outcomes = self.memory.outcomes
        wanted = [each for each in dict.fromkeys(sentences) if each not in outcomes]
        if not wanted:
            return
        jobs = self.project.jobs if len(wanted) > SENTENCES_PER_WORKER else 1
        results = analyse_all(
            self.analyser, wanted, Outcome.of, jobs=jobs, derivations=False, mrs=False, defects=True
        )
        total = self.parsed + len(wanted)
        for outcome, sentence in zip(results, wanted, strict=True):
            outcomes[sentence] = outcome
            self.parsed += 1
            if self.progress:
                self.progress(self.parsed, total)

    def _outcome(self, sentence: str, entry: Entry | None) -> Outcome:
        outcome = self.memory.outcomes[sentence]
        excused = outcome.defects and entry and entry.class_name in self._unsound
        return outcome._replace(defects=()) if excused else outcome

    def _entry_verdicts(self, entry: Entry, cases: list[Case]) -> list[Verdict]:
        outcomes, keys, verdicts = self.memory.outcomes, (entry.key,), []
        lines = dict((*entry.examples, *entry.counterexamples))
        for case in cases:
            outcome = self._outcome(case.sentence, entry)
            found, reason = judge(case, keys, outcome, outcomes.get(case.control))
            line = lines[case.sentence] if case.probe in (EXAMPLE, COUNTEREXAMPLE) else entry.line
            verdicts.append(Verdict(case, entry, outcome.status, found, reason, entry.file, line))
        return verdicts

    def _suite_verdict(self, judgement: Judgement) -> Verdict:
        sentence, expected, entries, file, line = judgement
        entry = entries[0] if entries else None
        case, outcome = Case(SUITE, sentence, expected), self._outcome(sentence, entry)
        found, reason = judge(case, [entry.key for entry in entries], outcome, None)
        return Verdict(case, entry, outcome.status, found, reason, file, line)
