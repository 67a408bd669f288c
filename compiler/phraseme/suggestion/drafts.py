"""Entries to try: an expression in each class that it fits, then with other settings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from phraseme.analysis.index import WORD_SCORE
from phraseme.corpus.listing import GAP
from phraseme.errors import PhrasemeError
from phraseme.lexicon.entries import EntryReader
from phraseme.lexicon.inference import ClassInferrer
from phraseme.lexicon.loading import make_entry
from phraseme.lexicon.model import Entry, Kind, Lexicon, Type
from phraseme.project import Project
from phraseme.suggestion.concordance import Shape
from phraseme.testing.probes import probe_cases

_LEAST_LIKELY = -4.0
"""A class that scores less than this for an expression is not tried."""
_TYPES = [Type.FIXED, Type.SEMI_FIXED, Type.FLEXIBLE]
"""From the most constrained. An institutionalised entry makes nothing parse."""


@dataclass(eq=False)
class Draft:
    fields: Mapping[str, Any]
    entry: Entry
    shape: Shape
    likelihood: float
    gained: dict[str, float] = field(default_factory=dict)
    """The sentences that it makes parse, with the score of their best reading."""
    readings_added: int = 0
    harmful: bool = False
    """It cost a sentence its parse, as an entry that replaces one of the host's can."""

    @property
    def words(self) -> int:
        return sum(word != GAP for word in self.shape)

    def naturalness(self, sentence: str) -> float:
        """The score of the best reading, less the bonus that any expression gets for its length."""
        return self.gained[sentence] - WORD_SCORE * self.words

    @cached_property
    def freedom(self) -> tuple[int, int]:
        """Less for a draft that allows less."""
        return sum(case.expected for case in probe_cases(self.entry)), _TYPES.index(self.entry.type)


class Drafting:
    def __init__(self, project: Project, lexicon: Lexicon) -> None:
        self._classes = lexicon.classes
        self._reader = EntryReader(lexicon.classes)
        self._infer = ClassInferrer(lexicon.classes)
        self._compiler = project.compiler()
        self._keys = {entry.key for entry in lexicon.entries}
        self._tried: set[tuple[str, ...]] = set()
        self._numbers = count()

    def in_each_class(self, expression: str, shape: Shape) -> Iterator[Draft]:
        for inference in self._infer(expression):
            name = inference.class_name
            types = [each for each in _TYPES if each in self._classes[name].types]
            if types and inference.score >= _LEAST_LIKELY and (expression, name) not in self._tried:
                self._tried.add((expression, name))
                usual = inference.type if inference.type in types else types[-1]
                fields = {"expression": expression, "type": str(usual), "class": name}
                yield from self._draft(fields, inference.parameters, shape, inference.score)

    def in_other_types(self, draft: Draft) -> Iterator[Draft]:
        for each in self._classes[draft.entry.class_name].types:
            if each in _TYPES and each != draft.entry.type:
                fields = {**draft.fields, "type": str(each)}
                yield from self._draft(
                    fields, fields.get("parameters", {}), draft.shape, draft.likelihood
                )

    def with_one_change(self, draft: Draft) -> Iterator[Draft]:
        for name, parameter in self._classes[draft.entry.class_name].parameters.items():
            for value in parameter.values:
                if value != draft.entry.parameters[name]:
                    parameters = {**draft.fields.get("parameters", {}), name: value}
                    yield from self._draft(draft.fields, parameters, draft.shape, draft.likelihood)

    def _has_a_plausible_head(self, entry: Entry) -> bool:
        """An entry can make a verb of any word, and then parses what it should not."""
        variant, language = entry.variants[0], entry.equivalence_class.language
        head = variant.head
        known = {each.category for each in language.analyse(head.lemma)}
        if head.category in known or head.category not in language.inflections.classes:
            return True
        has_slot = any(word.kind == Kind.SLOT for word in variant.words)
        return not (known or has_slot or language.is_closed(head.lemma))

    def _draft(
        self,
        fields: Mapping[str, Any],
        parameters: Mapping[str, str],
        shape: Shape,
        likelihood: float,
    ) -> Iterator[Draft]:
        """Nothing if the lexicon has it already, or the class or the target refuses it."""
        fields = {**fields, **({"parameters": dict(parameters)} if parameters else {})}
        try:
            entry = make_entry(fields, self._reader, Path(f"<draft {next(self._numbers)}>"))
            if entry.key not in self._keys and self._has_a_plausible_head(entry):
                self._compiler.tdl(entry)
                yield Draft(fields, entry, shape, likelihood)
        except PhrasemeError:
            return
