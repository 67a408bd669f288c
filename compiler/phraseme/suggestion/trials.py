"""Trying drafts in the parser, many at a time, as overlays on the project's lexicon."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from phraseme.analysis import Analyser, Analysis
from phraseme.analysis.sentences import analyse_all
from phraseme.errors import PhrasemeError
from phraseme.lexicon.model import Lexicon
from phraseme.parsing.results import ParseOptions, Status
from phraseme.project import Project
from phraseme.suggestion.concordance import Use, shape_from
from phraseme.suggestion.drafts import Draft

_FAILURES = Status.NO_PARSE, Status.LEXICAL_GAP
_DRAFTS_PER_SENTENCE = 24
"""More in one overlay would multiply each other's readings."""


class Outcome(NamedTuple):
    status: Status
    gaps: tuple[str, ...]
    alone: Mapping[str, list[float]]
    """For each draft's key, the scores of the readings that have it and no other draft."""


class Trials:
    def __init__(
        self,
        project: Project,
        lexicon: Lexicon,
        options: ParseOptions,
        progress: Callable[[str], None],
    ) -> None:
        self._project, self._lexicon, self._options = project, lexicon, options
        self._progress = progress
        self._plain = project.analyser(options)
        self.before: dict[str, Outcome] = {}

    def parse_as_is(self, sentences: Iterable[str]) -> None:
        """Whatever the input says of a sentence, it may have been said of another grammar."""
        new = [each for each in dict.fromkeys(sentences) if each not in self.before]
        self.before |= self._parse(self._plain, new, set())

    def may_mend(self, use: Use) -> bool:
        """Whether its sentence fails, with no unknown word outside the phrase."""
        before = self.before[use.text]
        own = all(word in use.words for gap in before.gaps for word in shape_from(gap) or [gap])
        return own and before.status in _FAILURES

    def run(self, sentences: Mapping[Draft, Sequence[str]], together: bool = False) -> None:
        """Note on each draft what it does to its own sentences."""
        for drafts in [list(sentences)] if together and sentences else _rounds(sentences):
            texts = list(dict.fromkeys(text for draft in drafts for text in sentences[draft]))
            self._progress(f"Trying {len(drafts)} drafts on {len(texts)} sentences")
            after = self._parse(self._overlay(drafts), texts, {each.entry.key for each in drafts})
            for draft in drafts:
                draft.gained, draft.lost, draft.readings_added = {}, [], 0
                for text in sentences[draft]:
                    scores = after[text].alone.get(draft.entry.key, [])
                    if self.before[text].status == Status.PARSED:
                        draft.readings_added += len(scores)
                        draft.lost += [text] * (after[text].status == Status.NO_PARSE)
                    elif scores and self.before[text].status in _FAILURES:
                        draft.gained[text] = max(scores)

    def _overlay(self, drafts: list[Draft]) -> Analyser:
        entries = [*self._lexicon.entries, *(each.entry for each in drafts)]
        try:
            return self._project.analyser(self._options, entries)
        except PhrasemeError:
            # Some faults show only in the whole grammar. Those drafts then gain nothing.
            blamed = {problem.file for problem in self._project.check(entries)}
            sound = [each for each in drafts if each.entry.file not in blamed]
            if len(sound) == len(drafts):
                raise
            return self._overlay(sound)

    def _parse(self, analyser: Analyser, texts: list[str], keys: set[str]) -> dict[str, Outcome]:
        def outcome(analysis: Analysis) -> Outcome:
            alone: dict[str, list[float]] = defaultdict(list)
            for result in analysis.results:
                used = keys.intersection(each.key for each in result.expressions)
                if len(used) == 1:
                    alone[used.pop()].append(result.score)
            return Outcome(analysis.status, analysis.gaps, dict(alone))

        jobs = self._project.jobs
        outcomes = analyse_all(analyser, texts, outcome, jobs=jobs, derivations=False, mrs=False)
        return dict(zip(texts, outcomes, strict=True))


def _rounds(sentences: Mapping[Draft, Sequence[str]]) -> list[list[Draft]]:
    """Each draft goes in the first overlay that has room in its sentences.

    Later ones have few sentences and cost as much to compile, so each has twice the room.
    """
    rounds: dict[int, list[Draft]] = defaultdict(list)
    loads: dict[int, Counter[str]] = defaultdict(Counter)
    for draft, texts in sentences.items():
        number = 0
        while any(loads[number][text] >= _DRAFTS_PER_SENTENCE << number for text in texts):
            number += 1
        rounds[number].append(draft)
        loads[number].update(texts)
    return list(rounds.values())
