"""Entries to try: an expression in each class that it fits, then with other settings."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from phraseme.analysis.index import WORD_SCORE
from phraseme.errors import PhrasemeError
from phraseme.lexicon.entries import EntryReader
from phraseme.lexicon.inference import ClassInferrer, Inference
from phraseme.lexicon.loading import make_entry
from phraseme.lexicon.model import HEAD, Entry, Kind, Lexicon, Type
from phraseme.project import Project
from phraseme.suggestion.forms import Form, dictionary_forms, verb_last
from phraseme.suggestion.phrases import Phrase
from phraseme.suggestion.precedents import Precedents
from phraseme.testing.probes import probe_cases

_SAME_FORM = 0.4
"""The chance that a use of a head that inflects freely has some given form."""
_TYPES = [Type.FIXED, Type.SEMI_FIXED, Type.FLEXIBLE]
"""From the most constrained. An institutionalised entry makes nothing parse."""


@dataclass(eq=False)
class Draft:
    fields: Mapping[str, Any]
    entry: Entry
    phrase: Phrase
    signs: Mapping[str, float]
    """How well its class suits its words."""
    gained: dict[str, float] = field(default_factory=dict)
    """The sentences that it makes parse, with the score of their best reading."""
    readings_added: int = 0
    lost: list[str] = field(default_factory=list)
    """Sentences that no longer parse, as can happen when an entry replaces one of the host's."""

    def naturalness(self, sentence: str) -> float:
        """The score of the best reading, less the bonus that any expression gets for its length."""
        return self.gained[sentence] - WORD_SCORE * self.phrase.words

    @cached_property
    def freedom(self) -> tuple[int, int]:
        """Less for a draft that allows less."""
        return sum(case.expected for case in probe_cases(self.entry)), _TYPES.index(self.entry.type)


class Drafting:
    def __init__(self, project: Project, lexicon: Lexicon, precedents: Precedents) -> None:
        self._classes, self._language = lexicon.classes, lexicon.language
        self._precedents = precedents
        self._reader = EntryReader(lexicon.classes)
        self._infer = ClassInferrer(lexicon.classes)
        self._compiler = project.compiler()
        self._listed = {entry.key for entry in lexicon.entries}
        self._drafted: Counter[str] = Counter()
        self._numbers = count()

    def in_each_class(self, phrase: Phrase, least: float) -> Iterator[Draft]:
        """A draft for each way to write the phrase, down to these log odds against the best."""
        fits = [
            (form, inference, self._signs(phrase, form, inference))
            for form, inference in self._fits(phrase)
            if not self._precedents.is_for_names(inference.class_name)
            and self._is_well_written(phrase, form, inference)
        ]
        best = max((_plausibility(signs) for _, _, signs in fits), default=0)
        for form, inference, signs in fits:
            name, margin = inference.class_name, _plausibility(signs) - best - least
            types = [each for each in _TYPES if each in self._classes[name].types]
            if not types or margin < 0:
                continue
            usual = inference.type if inference.type in types else types[-1]
            fields = {"expression": form.expression, "type": str(usual), "class": name}
            for draft in self._draft(fields, inference.parameters, phrase, signs):
                yield draft
                yield from self._with_common_settings(draft, margin)

    def _fits(self, phrase: Phrase) -> Iterator[tuple[Form, Inference]]:
        for form in dictionary_forms(phrase.shape, phrase.failing, self._language):
            yield from [(form, each) for each in self._infer(form.expression)] or (
                (turned, each)
                for turned in verb_last(form, self._language)
                for each in self._infer(turned.expression)
            )

    def _with_common_settings(self, draft: Draft, margin: float) -> Iterator[Draft]:
        """Under its defaults, the right class may parse nothing: a mass noun, for one."""
        parameters = draft.entry.equivalence_class.parameters
        for name, value, share in self._precedents.settings(draft.entry.class_name):
            widest = parameters[name].widest if name in parameters else None
            could_gain = draft.entry.parameters.get(name) not in (value, widest)
            if could_gain and -math.log(share) < margin:
                changed = {**draft.fields.get("parameters", {}), name: value}
                signs = {**draft.signs, "changed": 1.0}
                yield from self._draft(draft.fields, changed, draft.phrase, signs)

    def in_other_types(self, draft: Draft) -> Iterator[Draft]:
        for each in self._classes[draft.entry.class_name].types:
            if each in _TYPES and each != draft.entry.type:
                fields = {**draft.fields, "type": str(each)}
                parameters = fields.get("parameters", {})
                yield from self._draft(fields, parameters, draft.phrase, draft.signs)

    def with_one_change(self, draft: Draft) -> Iterator[Draft]:
        for name, parameter in self._classes[draft.entry.class_name].parameters.items():
            for value in parameter.values:
                if value != draft.entry.parameters[name]:
                    parameters = {**draft.fields.get("parameters", {}), name: value}
                    yield from self._draft(draft.fields, parameters, draft.phrase, draft.signs)

    def as_written(self, draft: Draft) -> Draft:
        """With the very entry that its fields give, which is no homonym of another draft."""
        return replace(draft, entry=make_entry(draft.fields, self._reader, draft.entry.file))

    def _signs(self, phrase: Phrase, form: Form, inference: Inference) -> dict[str, float]:
        name, head = inference.class_name, inference.variant.head
        known = {each.category for each in self._language.analyse(head.lemma)}
        usual = -math.log(len(self._classes))
        has_inner_slot = any(word.kind == Kind.SLOT for word in inference.variant.words[:-1])
        return {
            "class-precedent": max(phrase.verdict.classes.get(name, usual), -10),
            "class-likelihood": max(inference.score, -10),
            "empty-slot": has_inner_slot and not any(use.filler for use in phrase.failing),
            "lemma-unseen": math.log(_uses_if_alike(phrase, form.spelling) or 1),
            # An entry can make a verb of any word, and then parses what it should not.
            "odd-head": HEAD in inference.variant and head.category not in known,
        }

    def _is_well_written(self, phrase: Phrase, form: Form, inference: Inference) -> bool:
        """Only a head is written as its lemma, and it is unless it is likely to be frozen."""
        head = inference.variant.head
        inflects = head.category in self._language.inflections.classes
        words = [word.text for word in inference.variant.words if word.kind != Kind.SLOT]
        if len(words) - inflects * self._language.is_dispensable(words[0] if words else "") < 2:
            return False  # it is an ordinary word, with a slot or an article
        if not inflects or form.lemma not in ("", head.text):
            return not form.lemma
        spelling = form.spelling if form.lemma else head.text
        if spelling == head.lemma:
            return True
        by_chance = _SAME_FORM ** _uses_if_alike(phrase, spelling)
        frozen = self._precedents.inflected_heads(inference.class_name) > by_chance
        return not form.lemma if frozen else bool(form.lemma) and not phrase.frozen

    def _draft(
        self,
        fields: Mapping[str, Any],
        parameters: Mapping[str, str],
        phrase: Phrase,
        signs: Mapping[str, float],
    ) -> Iterator[Draft]:
        """Nothing if the lexicon has it already, or the class or the target refuses it."""
        fields = {**fields, **({"parameters": dict(parameters)} if parameters else {})}
        place = Path(f"<draft {next(self._numbers)}>")
        try:
            entry = make_entry(fields, self._reader, place)
            if entry.key in self._listed:
                return
            self._drafted[entry.key] += 1
            if twins := self._drafted[entry.key] - 1:
                # As a homonym, it can share an overlay with the others.
                entry = make_entry({**fields, "id": f"draft {twins}"}, self._reader, place)
            self._compiler.tdl(entry)
        except PhrasemeError:
            return
        yield Draft(fields, entry, phrase, signs)


def _uses_if_alike(phrase: Phrase, spelling: str) -> int:
    """How many uses it has, if all have a word spelt so; otherwise 0."""
    uses = [*phrase.failing, *phrase.parsing]
    return len(uses) * all(spelling in use.words for use in uses)


def _plausibility(signs: Mapping[str, float]) -> float:
    """Roughly a log probability, before any trial."""
    doubts = 2 * signs["odd-head"] + signs["lemma-unseen"]
    return signs["class-precedent"] + signs["class-likelihood"] / 4 - doubts
