# cython: annotation_typing=False, infer_types=True
"""Checked entries: what a lexicon is once it has been read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from phraseme.errors import Problem

if TYPE_CHECKING:
    from phraseme.lexicon.classes import EquivalenceClass
    from phraseme.lexicon.language import Language

HEAD = "hd"
"""The role of the part that heads a phrase."""


class Type(StrEnum):
    """How flexible an expression is, unless its parameters say otherwise."""

    FIXED = "fixed"
    SEMI_FIXED = "semi-fixed"
    FLEXIBLE = "syntactically-flexible"
    INSTITUTIONALISED = "institutionalised"


class Kind(StrEnum):
    """Whether a word stands for itself or for something that the sentence supplies."""

    WORD = "word"
    SLOT = "slot"
    POSSESSOR = "possessor"
    BOUND_POSSESSOR = "bound-possessor"
    REFLEXIVE = "reflexive"


class Origin(StrEnum):
    """Where a parameter's value came from."""

    ENTRY = "entry"
    COMPONENTS = "components"
    TYPE = "type"
    PARAMETER = "parameter"
    SPELLING = "spelling"
    CLASS = "class"


@dataclass(slots=True, eq=False)
class Word:
    """A word in one category. Entries share these, so they are never changed."""

    text: str
    lemma: str
    category: str
    kind: Kind
    features: Mapping[str, str]
    tagged: frozenset[str] = frozenset()
    """The features that `components` gave it."""
    traits: int = 0
    """The same number for words that differ only in spelling."""


class Shape:
    """A tree over word positions, shared by all expressions that are built alike."""

    def __init__(
        self, role: str, category: str, start: int, end: int, children: tuple[Shape, ...] = ()
    ) -> None:
        self.role, self.category, self.start, self.end = role, category, start, end
        self.children = children
        self.roles = {child.role: child for child in reversed(children)}
        self.head: int = self.roles[HEAD].head if HEAD in self.roles else end - 1

    def find(self, path: str) -> Shape | None:
        """The first part with a role, or at the end of a path of roles such as `pp.obj.hd`."""
        shape: Shape | None = self
        for role in path.split("."):
            if shape is not None:
                shape = shape.roles.get(role)
        return shape


class Part:
    """A constituent of an expression. In a template, `part.obj.hd` follows roles."""

    def __init__(self, shape: Shape, all_words: tuple[Word, ...]) -> None:
        self.shape, self.all_words = shape, all_words

    @property
    def role(self) -> str:
        return self.shape.role

    @property
    def category(self) -> str:
        return self.shape.category

    @property
    def words(self) -> tuple[Word, ...]:
        return self.all_words[self.shape.start : self.shape.end]

    @property
    def text(self) -> str:
        return " ".join([word.text for word in self.words])

    @property
    def head(self) -> Word:
        """The word reached through `hd` roles; where there is none, the last word."""
        return self.all_words[self.shape.head]

    @property
    def kind(self) -> Kind:
        """`slot` for an open phrase, `word` for a fixed one, and so on."""
        return self.head.kind

    @property
    def children(self) -> list[Part]:
        return [part_of(child, self.all_words) for child in self.shape.children]

    def all(self, role: str) -> list[Part]:
        """Every child with a role that can repeat."""
        return [Part(child, self.all_words) for child in self.shape.children if child.role == role]

    def get(self, path: str) -> Part | None:
        shape = self.shape.find(path)
        return Part(shape, self.all_words) if shape else None

    def __getitem__(self, role: str) -> Part:
        return Part(self.shape.roles[role], self.all_words)

    def __contains__(self, path: str) -> bool:
        return self.shape.find(path) is not None

    def __str__(self) -> str:
        label = ":".join(filter(None, (self.role, self.category)))
        return f"[.{label} {' '.join(map(str, self.children)) or self.text}]"


class Variant(Part):
    """An expression with one choice made for each alternative and each optional word."""

    def __init__(
        self,
        shape: Shape,
        all_words: tuple[Word, ...],
        parameters: Mapping[str, str],
        origins: Mapping[str, Origin],
    ) -> None:
        self.shape, self.all_words = shape, all_words
        self.parameters = parameters
        """A value for every parameter of the class."""
        self.origins = origins

    def with_words(self, words: tuple[Word, ...]) -> Variant:
        """A copy with other words in the same places."""
        return Variant(self.shape, words, self.parameters, self.origins)


def part_of(shape: Shape, words: tuple[Word, ...]) -> Part:
    """`Part(shape, words)`, for compiled code."""
    part: Part = Part.__new__(Part)
    part.shape, part.all_words = shape, words
    return part


class AntiCollocation(NamedTuple):
    expression: str
    variants: tuple[Variant, ...]


class Sentence(NamedTuple):
    text: str
    line: int


@dataclass(slots=True, eq=False)
class Entry:
    key: str
    """A legal TDL name, unique in the lexicon, made from this entry's own fields alone."""
    expression: str
    type: Type
    equivalence_class: EquivalenceClass
    variants: tuple[Variant, ...]
    """The fullest first."""
    file: Path
    line: int
    lines: Mapping[str, int]
    """The line of each field that was written, and of each `parameters.NAME`."""
    id: str = ""
    meaning: str = ""
    examples: tuple[Sentence, ...] = ()
    counterexamples: tuple[Sentence, ...] = ()
    anti_collocations: tuple[AntiCollocation, ...] = ()
    frequency: float | None = None
    source: str = ""
    note: str = ""
    components: str = ""
    forms: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)
    """Irregular spellings, by lemma and then by the name of the form."""
    targets: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Choices made by hand, by the name of the target."""

    @property
    def class_name(self) -> str:
        return self.equivalence_class.name

    @property
    def class_names(self) -> tuple[str, ...]:
        return self.equivalence_class.ancestors

    @property
    def parameters(self) -> Mapping[str, str]:
        return self.variants[0].parameters

    @property
    def origins(self) -> Mapping[str, Origin]:
        return self.variants[0].origins

    def inflect(self, word: Word, form: str) -> tuple[str, ...]:
        """The spellings of one of the entry's words in a form such as `past`, commonest first."""
        irregular = self.forms.get(word.lemma, {}).get(form)
        return irregular or self.equivalence_class.language.inflect(word.lemma, word.category, form)

    def problem(self, message: str, fix: str | None = None, at: str = "") -> Problem:
        """A fault at the entry's line, or at that of the field or `parameters.NAME` in `at`."""
        return Problem(message, self.file, self.lines.get(at, self.line), fix)


@dataclass(eq=False)
class Lexicon:
    entries: list[Entry]
    classes: Mapping[str, EquivalenceClass]
    language: Language
    files: list[Path]
    """The lexicon's own files, in the order they were read."""

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)
