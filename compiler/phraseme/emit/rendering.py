# cython: annotation_typing=False
"""Running a target's templates over entries."""

from __future__ import annotations

import re
import traceback
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import cython
from jinja2 import Template, TemplateNotFound, TemplateSyntaxError

from phraseme.analysis.index import Parts
from phraseme.emit import limits, spelling
from phraseme.emit.host import Host
from phraseme.emit.sandbox import SECTION_MARK, Sandbox
from phraseme.emit.target import Target
from phraseme.errors import PhrasemeError, Problem, did_you_mean, fault
from phraseme.lexicon.model import Entry, Kind

if TYPE_CHECKING:
    from phraseme.lexicon.language import Language

TABLES = ("words", "rules", "patterns", "exclusions", "dispreferred")
_ENTRIES_SAMPLED = 1000
_COPIES_OF_A_SECTION = 8
"""The memory that a generated file may take for the sections, as a multiple of their size."""


class Halted(PhrasemeError):
    """A template ran away. It might on every entry, so no more are tried."""


@dataclass
class Rendered:
    """What some entries, or some constant files, compile to."""

    sections: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    entries: dict[str, tuple[str, float, str]] = field(default_factory=dict)
    tables: dict[str, dict[str, Any]] = field(default_factory=lambda: {t: {} for t in TABLES})
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)

    def absorb(self, other: Rendered) -> None:
        for section, blocks in other.sections.items():
            self.sections[section] += blocks
        for name, table in other.tables.items():
            self.tables[name].update(table)
        self.entries.update(other.entries)
        self.files.update(other.files)
        self.problems += other.problems
        self.notes += other.notes


class Renderer:
    """A target's templates, and the functions that they can call."""

    def __init__(self, target: Target, language: Language, host: Host) -> None:
        self.target = target
        self._templates: dict[tuple[str, str], Template] = {}
        self._homonyms: set[str] = set()
        self._entry: Entry | None = None
        self._rendered = Rendered()
        self._sandbox = Sandbox(target.folders)
        self._host, self._language = host, language
        self._may_split = re.compile(target.tokenise or "(?!)").search
        self._tokenised: dict[str, str] = {}
        self._sandbox.filters.update(tokens=self.tokens, tokenised=self.tokenised)
        self._sandbox.tests.update(subtype=host.is_a)
        self._sandbox.globals.update(
            target.variables,
            host=host,
            closed=dict(language.closed),
            vocabulary=language.vocabulary,
            inflect=language.inflect,
            analyse=language.analyse,
            onset=language.onset,
            in_dictionary=self.in_dictionary,
            anchor=self.anchor,
            licenser=self.licenser,
            pattern=self.pattern,
            dispreferred=self.dispreferred,
            chosen=self.chosen,
            sense=self.sense,
            refuse=self.refuse,
            note=self.note,
        )

    def survey(self, entries: Iterable[Entry]) -> None:
        """Look over the whole lexicon, before any part of it is rendered."""
        counts = Counter(map(_short_sense, entries))
        self._homonyms = {sense for sense, count in counts.items() if count > 1}

    def load_all(self) -> None:
        """Read the host and compile every template, which leaves them in the cache."""
        with limits.time_limit(limits.MAX_FILE_SECONDS, lambda: self), limits.memory_limit():
            self._host.has("")
            for name in self._sandbox.list_templates(["j2"]):
                self._load(name)

    def warm_up(self, entries: Sequence[Entry]) -> None:
        """Load the templates and the parts of the host that each worker would load for itself."""
        self.render(list({each.equivalence_class: each for each in reversed(entries)}.values()))
        sample = entries[:: len(entries) // _ENTRIES_SAMPLED + 1]
        words = (word for entry in sample for word in entry.variants[0].words)
        if any(word.kind is Kind.WORD and self._may_split(word.text) for word in words):
            self._host.tokenise("")

    def render(self, entries: Sequence[Entry]) -> Rendered:
        self._rendered = rendered = Rendered()
        clock = limits.time_limit(limits.MAX_ENTRY_SECONDS, lambda: self._entry)
        try:
            with clock, limits.memory_limit():
                for self._entry in entries:
                    try:
                        self._render_entry(self._entry)
                    except Halted:
                        raise
                    except PhrasemeError as error:
                        rendered.problems += error.problems
        finally:
            self._entry = None
        rendered.problems = list(dict.fromkeys(rendered.problems))
        return rendered

    def render_file(self, name: str, taken_in: int = 0, **variables: Any) -> str:
        """`taken_in` is the size of the sections that the file may include."""
        clock = limits.time_limit(limits.MAX_FILE_SECONDS, lambda: name)
        with clock, limits.memory_limit(_COPIES_OF_A_SECTION * taken_in):
            return self._render(self._load(name), variables)

    def in_dictionary(self, lemma: str, category: str) -> bool:
        for each in self._language.analyse(lemma):
            if each.category == category and each.lemma == lemma:
                return True
        return False

    def tokenised(self, text: str) -> str:
        """The host's tokens for some text, joined by spaces."""
        tokens = self._tokenised.get(text)
        if tokens is None:
            tokens = " ".join(self._host.tokenise(text)) if self._may_split(text) else text
            self._tokenised[text] = tokens
        return tokens

    def tokens(self, text: str) -> str:
        return spelling.token_list(self.tokenised(text))

    def anchor(self, name: str, parts: Parts = ()) -> str:
        """A reading that uses this lexical entry holds the expression."""
        return self._register("words", name, parts)

    def licenser(self, name: str, parts: Parts = ()) -> str:
        """A reading that this idiom rule licenses holds the expression."""
        return self._register("rules", name, parts)

    def pattern(self, name: str, parts: Parts = (), unless: str = "") -> str:
        """A reading whose MRS matches this pattern holds the expression."""
        if unless:
            self._rendered.tables["exclusions"][str(name).lower()] = re.compile(unless).pattern
        return self._register("patterns", name, parts)

    def dispreferred(self, name: str, expression: str) -> str:
        """A reading whose MRS matches this pattern holds an anti-collocation."""
        self._rendered.tables["dispreferred"][str(name).lower()] = str(expression)
        return name

    def chosen(self, key: str, default: Any = "") -> Any:
        """What the entry's `targets` field sets for this target."""
        targets = self._current.targets
        return targets.get(self.target.name, {}).get(key, default) if targets else default

    def sense(self) -> str:
        """A short name for the entry that no other has, to use in predicates."""
        short = _short_sense(self._current)
        return self._current.key if short in self._homonyms else short

    def refuse(self, message: str, fix: str | None = None, at: str = "") -> NoReturn:
        if self._entry is None:
            raise fault(message, self.target.host, fix=fix)
        raise PhrasemeError([self._entry.problem(message, fix, at)])

    def note(self, message: str) -> str:
        problem = self._entry.problem(message) if self._entry else Problem(message)
        self._rendered.notes.append(problem)
        return ""

    @property
    def _current(self) -> Entry:
        if self._entry is None:
            raise ValueError("only the template of an entry can call this function")
        return self._entry

    def _register(self, table: str, name: str, parts: Parts) -> str:
        if isinstance(parts, str):
            parts = [parts]
        self._rendered.tables[table][str(name).lower()] = (self._current.key, parts)
        return name

    def _check_choices(self, entry: Entry) -> None:
        for key in entry.targets.get(self.target.name, ()):
            if key not in self.target.choices:
                choices = self.target.choices
                fix = did_you_mean(key, choices) or f"it takes {', '.join(choices) or 'none'}"
                self.refuse(f"the target '{self.target.name}' has no '{key}'", fix, "targets")

    def _template_for(self, entry: Entry) -> Template:
        kind = (entry.type, entry.equivalence_class.name)
        if kind not in self._templates:
            name = self.target.template_for(entry.type, entry.equivalence_class.ancestors)
            if name is None:
                self.refuse(
                    f"the target '{self.target.name}' cannot express class '{entry.class_name}'",
                    "name a template for it under 'classes' in a target that extends this one, "
                    "or let the class extend one that has a template",
                    "class",
                )
            self._templates[kind] = self._load(name)
        return self._templates[kind]

    def _render_entry(self, entry: Entry) -> None:
        if entry.targets:
            self._check_choices(entry)
        text = self._render(self._template_for(entry), {"entry": entry})
        _distribute(text, self._rendered.sections)
        digest = f"{zlib.crc32(text.encode()):08x}"
        self._rendered.entries[entry.key] = (entry.expression, entry.frequency or 0, digest)

    def _load(self, name: str) -> Template:
        try:
            return self._sandbox.get_template(name)
        except Exception as error:
            raise self._template_fault(error, name) from None

    def _render(self, template: Template, variables: dict[str, Any]) -> str:
        try:
            return self._sandbox.render(template, variables)
        except PhrasemeError:
            raise
        except Exception as error:
            raise self._template_fault(error, template.filename or "") from None

    def _template_fault(self, error: Exception, name: str) -> PhrasemeError:
        folders = self.target.folders
        if isinstance(error, TemplateSyntaxError):
            return fault(f"bad template: {error.message}", error.filename, error.lineno)
        if isinstance(error, TemplateNotFound):
            return fault(f"the target has no template '{error.name}'", folders[0])
        frames = [
            (frame.filename, frame.lineno)
            for frame in traceback.extract_tb(error.__traceback__)
            if any(Path(frame.filename).is_relative_to(folder) for folder in folders)
        ]
        file, line = frames[-1] if frames else (name, None)
        if excess := limits.cause_of(error):
            on = f" on '{self._entry.expression}'" if self._entry else ""
            fix = "look for a loop, a recursion or a repetition that is far too long"
            return Halted([Problem(f"the template was stopped{on}: {excess}", file, line, fix)])
        if self._entry is None:
            return fault(f"the template failed: {error}", file, line)
        cause = Problem(str(error), file, line)
        return PhrasemeError([self._entry.problem(f"the template failed on this entry: {cause}")])


def _short_sense(entry: Entry) -> str:
    return entry.key.replace(f"_{entry.equivalence_class.name}", "", 1)


@cython.locals(pieces=list, block=str, at=cython.Py_ssize_t)
def _distribute(text: str, sections: dict[str, list[str]]) -> None:
    """Add each block of the text to the section whose name stands before it."""
    pieces = text.split(SECTION_MARK)
    for at in range(0, len(pieces), 2):
        block = pieces[at]
        if block := block.strip():
            sections[pieces[at - 1] if at else ""].append(block)
