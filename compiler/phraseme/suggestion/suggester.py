"""From candidates to the few entries that explain their failures."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from phraseme.corpus.listing import GAP
from phraseme.drafting import Draft as Addition
from phraseme.drafting import Drafter
from phraseme.errors import fault
from phraseme.lexicon.loading import make_entry
from phraseme.lexicon.model import Entry
from phraseme.parsing.results import ParseOptions, Status
from phraseme.project import Project
from phraseme.suggestion.concordance import Concordance
from phraseme.suggestion.drafts import Draft, Drafting
from phraseme.suggestion.evidence import Signs, log_odds, trial_signs
from phraseme.suggestion.leads import Leads, read_leads
from phraseme.suggestion.phrases import Phrase, Phrases
from phraseme.suggestion.precedents import Precedents, teaching_entries
from phraseme.suggestion.results import Suggestion, SuggestionOptions
from phraseme.suggestion.trials import Trials

_USES_TO_PARSE, _MOST_TO_PARSE = 40, 50_000
_MOST_PHRASES = 4000
_WORTH_A_TRIAL = -5.5
"""The least log odds of a phrase."""
_WORTH_A_DRAFT, _FURTHEST_BEHIND = -7.5, -5.0
"""The least log odds of a phrase and its class together, and of a class against the likeliest."""
_LEAST_SHARE_FREE = 0.3
"""Of the sentences that a draft gains, those in which no better one may have taken its words."""
_MAY_PARSE = Status.PARSED, None
_CONTROLS_PER_PHRASE, _CONTROLS_PER_WORD = 10, 5
_RANDOM_CONTROLS = 50
_EXAMPLES = 2
_EVIDENCE_TO_TIGHTEN = 10
"""With fewer sentences than this, a variant may be absent from them by chance."""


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
    return Search(project, leads, options, progress).run()


def apply_suggestions(project: Project, suggestions: Sequence[Suggestion]) -> list[Entry]:
    """Append each to the lexicon file that holds the entries most like it."""
    drafter = Drafter(project)
    return [
        drafter.save(Addition(each.fields, make_entry(each.fields, drafter.classes), []))
        for each in suggestions
    ]


class Search:
    def __init__(
        self,
        project: Project,
        leads: Leads,
        options: SuggestionOptions,
        progress: Callable[[str], None],
    ) -> None:
        lexicon = project.load_lexicon()
        self._options, self._leads = options, leads
        precedents = Precedents(teaching_entries(lexicon), lexicon.language)
        self._drafting = Drafting(project, lexicon, precedents)
        parsing = ParseOptions(tokenised=options.tokenised, timeout=options.timeout)
        self._trials = Trials(project, lexicon, parsing, progress)
        self._concordance = Concordance(leads.sentences, lexicon.language)
        self._seeds = leads.shapes(options.top)
        self._statuses = leads.sentences | self._missing_statuses()
        self._phrases = Phrases(
            self._concordance, self._statuses, lexicon, precedents, options.min_gain
        )

    def run(self) -> list[Suggestion]:
        chosen = dict(self._choose(self.try_out(self.phrases())))
        scores = {draft.phrase: score for draft, score in chosen.items()}
        candidates = self._phrases.answered(self._seeds, list(scores))
        drafts = self._improve(list(chosen), self._drafting.in_other_types, 0, candidates)
        drafts = self._improve(
            drafts, self._drafting.with_one_change, _EVIDENCE_TO_TIGHTEN, candidates
        )
        return [
            self._suggestion(draft, sentences, scores[draft.phrase], candidates[draft.phrase])
            for draft, sentences in self._verified(drafts)
        ]

    def phrases(self) -> list[Phrase]:
        return self._phrases.around(self._seeds)

    def try_out(self, phrases: Sequence[Phrase]) -> list[dict[Draft, Signs]]:
        """For each of the likeliest phrases, the drafts that gain enough, with their signs."""
        odds = {phrase: log_odds("phrase", phrase.signs) for phrase in phrases}
        likely = [phrase for phrase in phrases if odds[phrase] >= _WORTH_A_TRIAL]
        likely = sorted(likely, key=lambda phrase: -odds[phrase])[:_MOST_PHRASES]
        self._trials.parse_as_is(use.text for phrase in likely for use in phrase.failing)
        drafts: list[Draft] = []
        for phrase in likely:
            phrase.failing = list(filter(self._trials.may_mend, phrase.failing))
            if len(phrase.failing) >= self._options.min_gain:
                gaps = [self._trials.before[use.text].gaps for use in phrase.failing]
                phrase.signs["unknown"] = sum(map(bool, gaps)) / len(gaps)
                least = max(_WORTH_A_DRAFT - odds[phrase], _FURTHEST_BEHIND)
                drafts += self._drafting.in_each_class(phrase, least)
        self._try(drafts)
        return list(trial_signs(drafts, self._options.min_gain, self._concordance))

    def _missing_statuses(self) -> dict[str, Status]:
        """Those of the shortest sentences of each candidate, where the input gives none."""
        known, texts = self._leads.sentences, self._concordance.texts
        wanted: dict[str, None] = {}
        for shape in self._seeds if None in known.values() else ():
            if len(wanted) < _MOST_TO_PARSE:
                numbers = self._concordance.sentences(shape)[:_USES_TO_PARSE].tolist()
                wanted |= dict.fromkeys(texts[n] for n in numbers if not known[texts[n]])
        self._trials.parse_as_is(wanted)
        return {text: self._trials.before[text].status for text in wanted}

    def _try(self, drafts: Iterable[Draft]) -> None:
        self._trials.run({each: [use.text for use in each.phrase.failing] for each in drafts})

    def _choose(self, tried: list[dict[Draft, Signs]]) -> Iterator[tuple[Draft, float]]:
        """The best draft of each phrase, from the likeliest down, if its words are still free."""
        scores = {}
        for signs in tried:
            best = max(signs, key=lambda draft: log_odds("draft", signs[draft]))
            scores[best] = 1 / (1 + math.exp(-log_odds("entry", signs[best])))
        taken: set[tuple[str, int]] = set()
        for draft in sorted(scores, key=lambda draft: -scores[draft]):
            words = {
                use.text: {(use.text, position) for position in use.positions}
                for use in draft.phrase.failing
            }
            free = sum(taken.isdisjoint(words[text]) for text in draft.gained)
            needed = max(self._options.min_gain, _LEAST_SHARE_FREE * len(draft.gained))
            if scores[draft] >= self._options.min_score and free >= needed:
                taken.update(*words.values())
                yield draft, scores[draft]

    def _improve(
        self,
        drafts: list[Draft],
        vary: Callable[[Draft], Iterable[Draft]],
        evidence: int,
        candidates: dict[Phrase, list[str]],
    ) -> list[Draft]:
        """Each draft's variant that gains most, and of those the most constrained."""

        def looseness(draft: Draft) -> tuple[object, ...]:
            """A type that `discover` proposes rests on more uses than those that fail."""
            proposed = {self._leads.types.get(ngram) for ngram in candidates[draft.phrase]}
            return -len(draft.gained), draft.entry.type not in proposed, draft.freedom

        variants = {
            draft: [
                each
                for each in vary(draft)
                if len(draft.gained) + self._options.min_gain <= len(draft.phrase.failing)
                or each.entry.type != draft.entry.type
                or (len(draft.gained) >= evidence and each.freedom < draft.freedom)
            ]
            for draft in drafts
        }
        self._try(each for group in variants.values() for each in group)
        improved = []
        for draft, group in variants.items():
            needed = len(draft.gained) + (len(draft.gained) < evidence)
            fit = [each for each in group if len(each.gained) >= needed]
            improved.append(min([draft, *fit], key=looseness) if fit else draft)
        return improved

    def _verified(self, drafts: list[Draft]) -> Iterator[tuple[Draft, list[str]]]:
        """The drafts that hold up together, with sentences that parsed before as controls."""
        pool = [text for text, status in self._statuses.items() if status in _MAY_PARSE]
        others = random.Random(0).sample(pool, min(len(pool), _RANDOM_CONTROLS))
        final: dict[str, Draft] = {}
        for draft in map(self._drafting.as_written, drafts):
            final.setdefault(draft.entry.key, draft)
        sentences = {}
        for draft in final.values():
            uses = [*draft.phrase.failing, *draft.phrase.parsing[:_CONTROLS_PER_PHRASE]]
            near = (
                text for text in self._within_reach(draft) if self._statuses[text] in _MAY_PARSE
            )
            own = [*(use.text for use in uses), *islice(near, _CONTROLS_PER_WORD)]
            sentences[draft] = list(dict.fromkeys([*own, *others]))
        self._trials.parse_as_is(text for texts in sentences.values() for text in texts)
        self._trials.run(sentences, together=True)
        for draft, texts in sentences.items():
            harmless = set(draft.lost).isdisjoint(self._within_reach(draft))
            if len(draft.gained) >= self._options.min_gain and harmless:
                yield draft, texts

    def _within_reach(self, draft: Draft) -> Iterator[str]:
        """The sentences that have its rarest word. Any other that is lost is another's fault."""
        concordance = self._concordance
        holders = (concordance.sentences((word,)) for word in draft.phrase.shape if word != GAP)
        return map(concordance.texts.__getitem__, min(holders, key=len).tolist())

    def _suggestion(
        self, draft: Draft, sentences: list[str], score: float, candidates: list[str]
    ) -> Suggestion:
        gained = sorted(draft.gained, key=lambda text: (len(text), text))
        return Suggestion(
            {**draft.fields, "examples": gained[:_EXAMPLES]},
            score,
            candidates,
            gained,
            max(len(draft.phrase.failing), len(gained)),
            sum(self._trials.before[text].status == Status.PARSED for text in sentences),
            draft.readings_added,
        )
