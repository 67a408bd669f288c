"""Why an expression whose words are in a sentence is in none of its readings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from phraseme.analysis import Analyser, Analysis
from phraseme.diagnosis.reasons import Reason
from phraseme.diagnosis.relaxing import BINDING, Changes, all_changes, relaxed, single_changes
from phraseme.errors import PhrasemeError
from phraseme.lexicon.model import Entry, Kind, Lexicon, Origin, Type, Variant
from phraseme.parsing.results import Status
from phraseme.parsing.sources import Sources

if TYPE_CHECKING:
    from phraseme.emit import Compiler
    from phraseme.project import Project

MOST_CANDIDATES = 6
_DEFINED_NAME = re.compile(r"^(\S+) :=", re.MULTILINE)
_LETTERS = re.compile(r"\w+")


class ExpressionDoctor:
    def __init__(
        self, project: Project, lexicon: Lexicon, analyser: Analyser, analysis: Analysis
    ) -> None:
        self._project, self._lexicon = project, lexicon
        self._analyser, self._analysis = analyser, analysis
        forms = {*_LETTERS.findall(analysis.input.lower()), *map(str.lower, analysis.tokens)}
        lemmas = {each.lemma for form in forms for each in lexicon.language.analyse(form)}
        self._present = forms | lemmas

    def reasons(self, wanted: Sequence[Entry] | None) -> Iterator[Reason]:
        """For these entries, or else for the longest ones whose words the sentence has."""
        absent = [each for each in wanted or self._near if each.key not in self._analysis.found]
        if wanted is None:
            absent = [entry for entry in absent if self._is_telling(entry)][:MOST_CANDIDATES]
        cures = self._cures([entry for entry in absent if not self._missing(entry)])
        for entry in absent:
            if missing := self._missing(entry):
                message = f"the sentence lacks {', '.join(map(repr, missing))}"
                yield Reason("missing-word", entry.problem(message), entry.expression)
            elif entry.key in cures:
                yield from (_forbidden(entry, *change) for change in cures[entry.key].items())
            else:
                yield self._unlicensed(entry) or _out_of_place(entry)

    @cached_property
    def _near(self) -> list[Entry]:
        near = [entry for entry in self._lexicon if not self._missing(entry)]
        return sorted(near, key=lambda entry: -len(self._needed(entry.variants[-1])))

    @cached_property
    def _compiler(self) -> Compiler:
        return self._project.compiler()

    def _is_telling(self, entry: Entry) -> bool:
        """Whether the entry's words are more than function words, or a part of another entry's."""
        own = set(self._needed(entry.variants[-1]))
        for other in self._near:
            theirs = set(self._needed(other.variants[-1]))
            if own < theirs or own == theirs and other.key in self._analysis.found:
                return False
        closed = self._lexicon.language.closed.values()
        return not all(any(text in each for each in closed) for text, _ in own)

    def _needed(self, variant: Variant) -> list[tuple[str, str]]:
        """The spelling and lemma of each word that no parameter could excuse."""
        noun = variant.get("noun.det") if "determiner" in variant.parameters else None
        spare = noun.words if noun else ()
        words = (word for word in variant.words if word.kind is Kind.WORD and word not in spare)
        return [(word.text.lower(), word.lemma.lower()) for word in words]

    def _missing(self, entry: Entry) -> list[str]:
        return min(
            (
                [text for text, lemma in self._needed(variant) if not self._has(entry, text, lemma)]
                for variant in entry.variants
            ),
            key=len,
        )

    def _has(self, entry: Entry, text: str, lemma: str) -> bool:
        present = self._present
        if lemma in present or present.issuperset(_LETTERS.findall(text)):
            return True
        own_forms = entry.forms.get(lemma, {}).values()
        return any(present.intersection(spellings) for spellings in own_forms)

    def _cures(self, entries: Sequence[Entry]) -> dict[str, Changes]:
        """For each entry, one change with which some reading holds it, or else several."""
        cures: dict[str, Changes] = {}
        singles = [(entry, change) for entry in entries for change in single_changes(entry)]
        for entry, change in self._successes(singles):
            cures.setdefault(entry.key, change)
        loosest = [(entry, all_changes(entry)) for entry in entries if entry.key not in cures]
        for entry, changes in self._successes([each for each in loosest if len(each[1]) > 1]):
            for name in list(changes):
                fewer = {other: value for other, value in changes.items() if other != name}
                if self._successes([(entry, fewer)]):
                    changes = fewer
            cures[entry.key] = changes
        return cures

    def _successes(self, trials: list[tuple[Entry, Changes]]) -> list[tuple[Entry, Changes]]:
        copies = [relaxed(entry, changes, number) for number, (entry, changes) in enumerate(trials)]
        if not (usable := list(filter(self._compiles, copies))):
            return []
        context = [entry for entry in self._near if entry.key in self._analysis.found]
        options = replace(self._analyser.recipe.options, first=False)
        analyser = self._project.analyser(options, [*context, *usable])
        found = analyser.analyse(self._analysis.input, derivations=False, mrs=False).found
        return [trial for trial, copy in zip(trials, copies, strict=True) if copy.key in found]

    def _compiles(self, entry: Entry) -> bool:
        try:
            return bool(self._compiler.tdl(entry))
        except PhrasemeError:
            return False

    def _unlicensed(self, entry: Entry) -> Reason | None:
        """The idiom rule that refuses the readings in which the entry's words take part."""
        names = {name.lower() for name in _DEFINED_NAME.findall(self._own_tdl(entry))}
        rules = sorted(names.intersection(self._idiom_rules))
        used = self._unchecked_words.keys() & names
        if not (rules and used):
            return None
        words = ", ".join(sorted({repr(self._unchecked_words[name]) for name in used}))
        message = (
            f"the idiom rule {rules[0]} is not met: {words} has its idiomatic sense only as an "
            "argument of the rest of the expression"
        )
        return Reason("idiom-rule", entry.problem(message), entry.expression)

    def _own_tdl(self, entry: Entry) -> str:
        sections = self._compiler.tdl(entry)
        shared = self._compiler.target.shared
        return "\n".join(text for name, text in sections.items() if name not in shared)

    @cached_property
    def _idiom_rules(self) -> set[str]:
        sources = Sources(())
        for path in self._analyser.grammar.config.paths("idiom-rules"):
            sources.read(path, "idiom-rule")
        return {name for table in sources.definitions.values() for name in table}

    @cached_property
    def _unchecked_words(self) -> dict[str, str]:
        """The entries that some reading uses when idioms are not checked, with their words."""
        options = replace(self._analyser.recipe.options, idiom_check=False, max_results=None)
        parse = self._analyser.open_parser(options).parse(self._analysis.input)
        readings = parse.results if parse.status is Status.PARSED else ()
        return {leaf.name: leaf.form for each in readings for leaf in each.tree.leaves()}


def _forbidden(entry: Entry, name: str, value: str) -> Reason:
    if name == BINDING:
        kinds = (Kind.BOUND_POSSESSOR, Kind.REFLEXIVE)
        word = next(word for each in entry.variants for word in each.words if word.kind in kinds)
        message = f'"{word.text}" stands for a pronoun that agrees with the subject'
        return Reason("binding", entry.problem(message, at="expression"), entry.expression)
    at, source = {
        Origin.ENTRY: (f"parameters.{name}", "as the entry sets it"),
        Origin.COMPONENTS: ("components", "from its components"),
        Origin.TYPE: ("type", f"the default for the type {entry.type}"),
        Origin.SPELLING: ("expression", "as the expression is written"),
        Origin.CLASS: ("class", f"the default for the class {entry.class_name}"),
    }[entry.origins[name]]
    message = f"the sentence clashes with '{name}: {entry.parameters[name]}' ({source})"
    fix = f"if the sentence has the expression, set '{name}: {value}' under parameters"
    return Reason("parameter", entry.problem(message, fix, at), entry.expression)


def _out_of_place(entry: Entry) -> Reason:
    if entry.type is Type.FIXED:
        message, at = "it is fixed, so its words must stand together, just as written", "type"
    else:
        message = f"its words are there, but not in a structure that {entry.class_name} allows"
        at = "class"
    fix = f"'phraseme explain \"{entry.expression}\"' shows how it can vary"
    return Reason("structure", entry.problem(message, fix, at), entry.expression)
