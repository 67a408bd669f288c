"""A language's frames: the word classes and word orders by which uses are found in text."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from phraseme.errors import PhrasemeError, Problem
from phraseme.files import bundled_folder
from phraseme.lexicon.documents import read_yaml
from phraseme.lexicon.fields import Fields, suggest
from phraseme.lexicon.language import Language

FOLDER = "identify"
MAX_WORD_CLASSES = 64

# The rules and word classes that the matcher itself refers to.
EXPRESSION, AS_WRITTEN, WORD, JOINT = "expression", "as-written", "word", "joint"
BEFORE_VERB, COORDINATOR = "before-verb", "coordinator"

_LISTS = ("tags", "fine-tags", "words", "except", "relations", "governs")
_FIELDS = (
    *(
        "format",
        "clitics",
        "equivalents",
        "omissible",
        "omissible-heads",
        "tags",
        "unknown-tags",
        "agreement",
    ),
    *("linking-relations", "kept-apart", "word-classes", "rules"),
)


@dataclass(frozen=True, eq=False)
class WordClass:
    """Tests on one word. An empty set tests nothing."""

    bit: int
    tags: frozenset[str]
    fine_tags: frozenset[str]
    words: frozenset[str]
    exceptions: frozenset[str]
    relations: frozenset[str]
    governs: frozenset[str]
    """The word has a dependent with one of these relations."""
    states: dict[str, bool]
    """Whether the word must be, or not be, `tagged`, `parsed` and `capitalised`."""
    sure: bool
    """Every tag that the word may have is among `tags`."""
    own: bool
    """The word is reported as part of the expression."""
    bound: bool
    """The word must agree with the subject."""


class Frames:
    def __init__(self, fields: Fields) -> None:
        self.file = fields.file
        self.clitics = fields.texts("clitics")
        self.equivalents = _lists(fields.within("equivalents"))
        self.omissible = frozenset(fields.texts("omissible"))
        self.omissible_heads = frozenset(fields.texts("omissible-heads"))
        self.tags: dict[str, set[str]] = {}
        for tag, words in _lists(fields.within("tags")).items():
            for word in words:
                self.tags.setdefault(word, set()).add(tag)
        self.unknown_tags = frozenset(fields.texts("unknown-tags"))
        self.agreement = _lists(fields.within("agreement"))
        self.linking_relations = frozenset(fields.texts("linking-relations"))
        self.kept_apart = frozenset(fields.texts("kept-apart"))
        classes, rules = fields.within("word-classes"), fields.within("rules")
        self.classes = {
            name: _word_class(classes.within(name), bit) for bit, name in enumerate(classes)
        }
        if len(self.classes) > MAX_WORD_CLASSES:
            fields.report("word-classes", f"there are more than {MAX_WORD_CLASSES} word classes")
        self.lines = {name: rules.line(name) for name in rules}
        self.rules = {name: self._rule(rules, name) for name in rules}
        self.labels = {
            label
            for rule in self.rules.values()
            for test in rule.scan_values(lambda token: str(token).startswith("["))
            for label in test[:-1].partition("=")[2].split("|")
        }
        """What the rules ask about parts."""
        for name in (EXPRESSION, AS_WRITTEN, WORD, JOINT):
            if name not in rules:
                fields.report("rules", f"the rule '{name}' is missing")

    def flag(self, name: str) -> int:
        """The bit of a word class in a word's mask; 0 if the language has no such class."""
        return 1 << self.classes[name].bit if name in self.classes else 0

    def _rule(self, rules: Fields, name: str) -> Tree[Token]:
        """A list of frames is a choice among them."""
        options: list[Any] = []
        for text, line in rules.lined_texts(name) or [("", 0)]:
            try:
                tree = _parser().parse(text)
            except UnexpectedInput as error:
                cause = f"cannot read the frame '{text}' at character {error.column}"
                rules.problems.append(Problem(cause, self.file, line))
                continue
            options += tree.children
            for used, known in self._names(tree, rules.table):
                if used not in known:
                    cause = f"'{used}' is not defined"
                    rules.problems.append(Problem(cause, self.file, line, suggest(used, known)))
        return Tree("frame", options)

    def _names(
        self, tree: Tree[Token], rules: Collection[str]
    ) -> Iterator[tuple[str, Collection[str]]]:
        for token in tree.scan_values(lambda _: True):
            if token.type == "NAME":
                yield token, [*rules, *self.classes]
            elif token.type == "LOOK":
                yield token.lstrip("!&<"), self.classes
            elif token.type in ("PART", "CHILDREN") and ":" in token:
                yield token.partition(":")[2], rules


def frames_file(language: Language) -> Path:
    """`identify/NAME.yaml` beside the language file or one that it extends, or the default."""
    own = (file.parent / FOLDER / file.name for file in language.files)
    default = bundled_folder() / "grammar" / "languages" / FOLDER / "default.yaml"
    return next(filter(Path.is_file, own), default)


def load_frames(language: Language) -> Frames:
    path, problems = frames_file(language), list[Problem]()
    document = read_yaml(path, problems=problems)
    fields = Fields.of(document, "a file of frames", path, 1, problems).allow(_FIELDS)
    fields.check_format()
    frames = Frames(fields)
    if problems:
        raise PhrasemeError(problems)
    return frames


def _lists(fields: Fields) -> dict[str, list[str]]:
    return {key: fields.texts(key) for key in fields}


def _word_class(fields: Fields, bit: int) -> WordClass:
    states = ("tagged", "parsed", "capitalised")
    fields = fields.allow((*_LISTS, *states, "sure", "own", "bound"))
    tags, fine, words, exceptions, relations, governs = (
        frozenset(fields.texts(key)) for key in _LISTS
    )
    wanted = {state: fields.flag(state) for state in states if state in fields}
    sure, own, bound = map(fields.flag, ("sure", "own", "bound"))
    return WordClass(
        bit, tags, fine, words, exceptions, relations, governs, wanted, sure, own, bound
    )


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("frames.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start="frame")
