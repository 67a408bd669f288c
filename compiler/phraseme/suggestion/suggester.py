"""From candidates to the few entries that explain their failures."""

import math
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from itertools import islice
from pathlib import Path
from statistics import fmean

from phraseme.corpus.sentences import fold
from phraseme.drafting import Draft as Addition
from phraseme.drafting import Drafter
from phraseme.errors import fault
from phraseme.lexicon.loading import make_entry
from phraseme.lexicon.model import Entry
from phraseme.parsing.results import ParseOptions, Status
from phraseme.project import Project
from phraseme.suggestion.bounds import dictionary_forms, may_be_expression, widenings
from phraseme.suggestion.concordance import Concordance, Shape, Use
from phraseme.suggestion.drafts import Draft, Drafting
from phraseme.suggestion.leads import Leads, read_leads
from phraseme.suggestion.results import Suggestion, SuggestionOptions
from phraseme.suggestion.trials import Trials

_EDGES = re.compile(r"^\W+\s|\s\W+$")
"""Punctuation and gaps at either end of an n-gram."""
_SENTENCES_PER_SHAPE = 30
_CONTROLS_PER_SHAPE = 10
_RANDOM_CONTROLS = 50
_EXAMPLES = 2
_LEAST_SHARE_GAINED = 0.2
"""Of an expression's failures. Almost any entry lets a few parse by accident."""
_EVIDENCE_TO_TIGHTEN = 10
"""With fewer sentences than this, a variant may be absent from them by chance."""
_PER_LOG_GAIN, _PER_WORD, _PER_REGRET = 8, 0.5, 300
"""Weights beside the likelihood of a draft's class."""
_WORST_REGRET = 0.02


def suggest(
    project: Project,
    source: Path,
    corpora: Sequence[Path] = (),
    options: SuggestionOptions | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> list[Suggestion]:
    """Entries that make failing sentences parse, best first. The lexicon is not changed.

    `source` is anything that `mine` reads, or the JSON output of `mine` or `discover`.
    `corpora` give more sentences to try them on.
    """
    if project.grammar:
        raise fault("suggest adds entries to a grammar", fix="name it with --host and --target")
    options = options or SuggestionOptions()
    leads = read_leads(source, corpora, options.tokenised, project)
    if not leads.sentences and any(leads.ngrams):
        raise fault("the candidates come without sentences", source, fix="name some with --corpus")
    return _Search(project, leads, options, progress).run(leads.ngrams)


def apply_suggestions(project: Project, suggestions: Sequence[Suggestion]) -> list[Entry]:
    """Append each to the lexicon file that holds the entries most like it."""
    drafter = Drafter(project)
    return [
        drafter.save(Addition(each.fields, make_entry(each.fields, drafter.classes), []))
        for each in suggestions
    ]


class _Search:
    def __init__(
        self,
        project: Project,
        leads: Leads,
        options: SuggestionOptions,
        progress: Callable[[str], None],
    ) -> None:
        lexicon = project.load_lexicon()
        self._options, self._language, self._parsed = options, lexicon.language, leads.sentences
        self._proposed = leads.types
        self._concordance = Concordance(leads.sentences, lexicon.language)
        self._drafting = Drafting(project, lexicon)
        parsing = ParseOptions(tokenised=options.tokenised, timeout=options.timeout)
        self._trials = Trials(project, lexicon, parsing, progress)
        self._candidates: dict[Shape, list[str]] = defaultdict(list)

    def run(self, ngrams: Iterable[str]) -> list[Suggestion]:
        seeds = dict(islice(self._seeds(ngrams), self._options.top))
        self._parse_uses(seeds.values())
        for ngram, seed in seeds.items():
            for shape in widenings(seed, self._failing(seed), self._concordance):
                if may_be_expression(shape, self._concordance.uses(shape)):
                    self._candidates[shape].append(ngram)
        self._parse_uses(self._candidates)
        drafts = [
            draft
            for shape in self._candidates
            if len(self._failing(shape)) >= self._options.min_gain
            and not self._hides_a_missing_word(shape)
            for expression in dictionary_forms(shape, self._language)
            for draft in self._drafting.in_each_class(expression, shape)
        ]
        self._try(drafts)
        chosen = self._choose(drafts)
        chosen = self._improve(chosen, self._drafting.in_other_types, 0)
        chosen = self._improve(chosen, self._drafting.with_one_change, _EVIDENCE_TO_TIGHTEN)
        return self._verified(chosen)

    def _seeds(self, ngrams: Iterable[str]) -> Iterator[tuple[str, Shape]]:
        seen: set[Shape] = {()}
        for ngram in ngrams:
            shape = tuple(_EDGES.sub("", fold(ngram)).split())
            if shape not in seen and may_be_expression(shape, ()):
                seen.add(shape)
                if may_be_expression(shape, self._concordance.uses(shape)):
                    yield ngram, shape

    def _sample(self, shape: Shape) -> list[Use]:
        """Uses that may be failures. Anything parses as a whole sentence, so those show nothing."""
        telling = (
            use
            for use in self._concordance.uses(shape)
            if not self._parsed[use.text] and sum(map(_is_word, use.tokens)) > len(use.positions)
        )
        return list(islice(telling, _SENTENCES_PER_SHAPE))

    def _parse_uses(self, shapes: Iterable[Shape]) -> None:
        self._trials.parse_as_is(use.text for shape in shapes for use in self._sample(shape))

    def _failing(self, shape: Shape) -> list[Use]:
        return [use for use in self._sample(shape) if self._trials.failed(use.text)]

    def _hides_a_missing_word(self, shape: Shape) -> bool:
        """An unknown word that often stands elsewhere needs an entry of its own."""
        uses = self._concordance.uses
        gaps = {
            fold(word)
            for use in self._failing(shape)
            for word in self._trials.before[use.text].gaps
        }
        return any(
            2 * len(uses((word,))) > 3 * len(uses(shape)) for word in gaps.intersection(shape)
        )

    def _try(self, drafts: Iterable[Draft]) -> None:
        self._trials.run({each: [use.text for use in self._failing(each.shape)] for each in drafts})

    def _enough(self, draft: Draft, gained: Sized) -> bool:
        share = _LEAST_SHARE_GAINED * len(self._failing(draft.shape))
        return len(gained) >= max(self._options.min_gain, share)

    def _choose(self, drafts: list[Draft]) -> list[Draft]:
        """Take the best draft, then judge the others only by sentences that are still failing."""
        explained: set[str] = set()
        best_scores: dict[str, float] = defaultdict(lambda: -math.inf)
        for draft in drafts:
            for text in draft.gained:
                best_scores[text] = max(best_scores[text], draft.naturalness(text))

        def merit(draft: Draft) -> float:
            """The wrong class often parses as much as the right one, but by rarer rules."""
            new = draft.gained.keys() - explained
            regrets = (best_scores[text] - draft.naturalness(text) for text in new)
            regret = fmean(min(each, _WORST_REGRET) for each in regrets)
            size = _PER_LOG_GAIN * math.log(len(new)) + _PER_WORD * draft.words
            return draft.likelihood + size - _PER_REGRET * regret

        chosen: dict[str, Draft] = {}
        while drafts := [
            each for each in drafts if self._enough(each, each.gained.keys() - explained)
        ]:
            best = max(drafts, key=merit)
            chosen.setdefault(best.entry.key, best)
            explained.update(best.gained)
        return list(chosen.values())

    def _improve(
        self, drafts: list[Draft], vary: Callable[[Draft], Iterable[Draft]], evidence: int
    ) -> list[Draft]:
        """Each draft's variant that gains most, and of those the most constrained."""
        variants = {
            draft: [
                each
                for each in vary(draft)
                if len(draft.gained) + self._options.min_gain <= len(self._failing(draft.shape))
                or each.entry.type != draft.entry.type
                or (each.freedom < draft.freedom and len(draft.gained) >= evidence)
            ]
            for draft in drafts
        }
        self._try(each for group in variants.values() for each in group)
        improved = []
        for draft, group in variants.items():
            needed = len(draft.gained) + (len(draft.gained) < evidence)
            fit = [draft, *(each for each in group if len(each.gained) >= needed)]
            improved.append(min(fit, key=self._looseness))
        return improved

    def _looseness(self, draft: Draft) -> tuple[object, ...]:
        """A type that `discover` proposes rests on more uses than those that fail."""
        proposed = {self._proposed.get(ngram) for ngram in self._candidates[draft.shape]}
        return -len(draft.gained), draft.entry.type not in proposed, draft.freedom

    def _verified(self, drafts: list[Draft]) -> list[Suggestion]:
        """The evidence for the final drafts, with sentences that parsed before as controls."""
        pool = sorted(self._parsed, key=lambda text: (not self._parsed[text], text))
        pool = pool[: sum(self._parsed.values()) or None]
        others = random.Random(0).sample(pool, min(len(pool), _RANDOM_CONTROLS)) if drafts else []
        sentences = {}
        for draft in drafts:
            parsed = (
                use.text for use in self._concordance.uses(draft.shape) if self._parsed[use.text]
            )
            own = [
                *(use.text for use in self._sample(draft.shape)),
                *islice(parsed, _CONTROLS_PER_SHAPE),
            ]
            sentences[draft] = list(dict.fromkeys([*own, *others]))
        self._trials.parse_as_is(text for texts in sentences.values() for text in texts)
        self._trials.run(sentences, together=True)
        suggestions = [
            self._suggestion(draft, sentences[draft])
            for draft in drafts
            if self._enough(draft, draft.gained) and not draft.harmful
        ]
        return sorted(suggestions, key=lambda each: (-len(each.gained), each.expression))

    def _suggestion(self, draft: Draft, sentences: list[str]) -> Suggestion:
        gained = sorted(draft.gained, key=lambda text: (len(text), text))
        return Suggestion(
            {**draft.fields, "examples": gained[:_EXAMPLES]},
            list(dict.fromkeys(self._candidates[draft.shape])),
            gained,
            max(len(self._failing(draft.shape)), len(gained)),
            sum(self._trials.before[text].status == Status.PARSED for text in sentences),
            draft.readings_added,
        )


def _is_word(token: str) -> bool:
    return token[0].isalnum()
