# cython: annotation_typing=False, infer_types=True
"""A language file: the slot words, the closed classes and the source of inflections."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from phraseme.errors import PhrasemeError, Problem, fault
from phraseme.files import bundled_folder
from phraseme.lexicon.documents import Table, read_yaml
from phraseme.lexicon.fields import Fields, empty_table, suggest
from phraseme.lexicon.inflection import Analysis, Inflections, Paradigm, read_regex, read_rewrites
from phraseme.lexicon.model import Kind, Word
from phraseme.lexicon.patterns import ANY_WORD, Profile

DEFAULT_LANGUAGE = "english"
SLOT_CATEGORIES = {
    Kind.SLOT: "SLOT",
    Kind.POSSESSOR: "POSS",
    Kind.BOUND_POSSESSOR: "POSS",
    Kind.REFLEXIVE: "REFL",
}
_FIELDS = (
    *("format", "description", "extends", "slots", "closed", "shapes", "features", "tags"),
    *("phrases", "inflections", "sandhi", "universal-tags", "dispensable"),
)

# What it costs a pattern to read a word in an open class.
_KNOWN, _UNKNOWN, _ALSO_CLOSED, _KNOWN_OTHERWISE = 0, 1, 2, 3
_SEVERAL_WORDS = -1

_SpellingTest = tuple[str, str, Callable[[str], object]]


class Slot(NamedTuple):
    lemma: str
    kind: Kind
    features: Mapping[str, str]
    filler: str
    """What a probe puts in its place."""


@dataclass(eq=False, slots=True)
class Token:
    """A word as written, before a pattern has settled its category."""

    text: str
    profile: Profile
    slot: Slot | None = None
    lemma: str = ""
    """The lemma that `components` gives."""
    tagged: Mapping[str, str] = field(default_factory=dict)
    words: dict[str, Word] = field(default_factory=dict)


class Language:
    def __init__(self, fields: Fields, lineage: list[Path]) -> None:
        self.files = lineage
        self.file = lineage[0]
        self.name = self.file.stem
        self.inflections = Inflections(fields.within("inflections"))
        self.slots = _read_slots(fields.within("slots"))
        closed, shapes, features, tags = map(
            fields.within, ("closed", "shapes", "features", "tags")
        )
        self.closed = {name: frozenset(closed.texts(name)) for name in closed}
        dispensable = fields.texts("dispensable")
        self._dispensable = set[str]().union(*(self.closed.get(name, ()) for name in dispensable))
        self.shapes = {name: read_rewrites(shapes.within(name)) for name in shapes}
        self._listed_features, self._spelt_features = _read_features(features)
        self.tags = {tag: tags.within(tag).strings() for tag in tags}
        self.phrases = fields.within("phrases").strings()
        self.universal_tags = fields.within("universal-tags").strings()
        self.sandhi = [
            (rule.required("word"), rule.within("before").strings(), rule.required("becomes"))
            for rule in (
                each.allow(("word", "before", "becomes")) for each in fields.each("sandhi")
            )
        ]
        self.categories = {ANY_WORD, *SLOT_CATEGORIES.values(), *self.closed, *self.shapes}
        self.categories |= self.inflections.classes.keys()
        source = repr((fields.table, self.inflections.fingerprint))
        self.fingerprint = hashlib.sha256(source.encode()).hexdigest()[:24]

        self._tokens: dict[str, Token] = {}
        self._profiles: dict[object, Profile] = {}
        self._traits: dict[object, int] = {}
        self._word_profile = cache(self._new_word_profile)
        self._shape_tests = [
            (name, each.pattern.search)
            for name, rewrites in self.shapes.items()
            for each in rewrites
        ]
        self._closed_categories: dict[str, tuple[str, ...]] = {}
        self._phrasal: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        for category, members in self.closed.items():
            for member in sorted(members):
                self._closed_categories[member] = (
                    *self._closed_categories.get(member, ()),
                    category,
                )
                if len(words := tuple(member.split())) > 1:
                    self._phrasal.setdefault(words[0], []).append((words, category))

    def analyse(self, word: str) -> list[Analysis]:
        """Every open-class reading of a spelling in the dictionary."""
        return self.inflections.analyse(word) or self.inflections.analyse(word.lower())

    def inflect(self, lemma: str, category: str, form: str) -> tuple[str, ...]:
        return self.inflections.inflect(lemma, category, form)

    def vocabulary(self) -> Iterator[tuple[str, str, Paradigm]]:
        return self.inflections.vocabulary()

    def features(self, word: str) -> dict[str, str]:
        """The features that follow from a spelling alone."""
        found: dict[str, str] = {}
        for name, value, search in self._spelt_features:
            if name not in found and search(word):
                found[name] = value
        return found | listed if (listed := self._listed_features.get(word.lower())) else found

    def is_closed(self, word: str) -> bool:
        return word in self._closed_categories

    def is_dispensable(self, word: str) -> bool:
        """Whether a use of an expression might lack this word of it."""
        return word in self._dispensable

    def before(self, word: str, following: str) -> str:
        """The form that a word takes in front of another."""
        for changing, features, becomes in self.sandhi:
            if word == changing and features.items() <= self.features(following).items():
                return becomes
        return word

    def onset(self, word: str) -> str:
        return self.features(word).get("onset", "")

    def tokens(self, written: tuple[str, ...]) -> list[Token]:
        known = self._tokens.get
        tokens = [(type(each) is str and known(each)) or self._token(each) for each in written]
        if not self._phrasal.keys().isdisjoint(written):
            for position, first in enumerate(written):
                for words, category in self._phrasal.get(first, ()):
                    if written[position : position + len(words)] == words:
                        tokens[position] = self._starting(tokens[position], category, len(words))
        return tokens

    def pinned(
        self, token: Token, lemma: str, category: str, role: str, features: Mapping[str, str]
    ) -> Token:
        """A token with what `components` or a parameter says of it."""
        options = dict(token.profile.options)
        if category:
            options = {category: options.get(category, ((0, 1),)), ANY_WORD: ((0, 1),)}
        profile = self._profile(options, role or token.profile.role)
        tagged = {**token.tagged, **features}
        return Token(token.text, profile, token.slot, lemma or token.lemma, tagged)

    def word(self, token: Token, category: str) -> Word:
        """A token read in a category."""
        text, lemma, kind = token.text, token.text, Kind.WORD
        features = self.features(text)
        if token.slot and category != ANY_WORD:
            lemma, kind, features = token.slot.lemma, token.slot.kind, dict(token.slot.features)
        elif open_class := self.inflections.classes.get(category):
            lemma, form = self.inflections.lemmatise(text, category)
            features |= open_class.forms[form]
            if token.lemma == text:
                text, lemma = self._as_component(token, category, lemma, form)
        elif category in self.shapes:
            lemma = next(filter(None, (each.apply(text) for each in self.shapes[category])), text)
        if token.lemma not in ("", token.text):
            lemma = token.lemma
        features |= token.tagged
        tagged = frozenset(token.tagged)
        traits = self._traits.setdefault(
            (category, kind, tagged, *features.items()), len(self._traits)
        )
        word = Word(text, lemma, category, kind, features, tagged, traits)
        token.words[category] = word
        return word

    def _as_component(self, token: Token, category: str, lemma: str, form: str) -> tuple[str, str]:
        """The spelling and lemma of a word that `components` repeats as it is written."""
        forms, tagged = self.inflections.classes[category].forms, token.tagged.items()
        wanted = [
            name for name, features in forms.items() if features and features.items() <= tagged
        ]
        if not wanted or form in wanted:
            return token.text, lemma
        known = category in self.inflections.categories(token.text.lower())
        spellings = self.inflect(token.text, category, wanted[0]) if known else ()
        return next(iter(spellings), token.text), token.text

    def _token(self, written: str) -> Token:
        text = str(written)
        lower = text.lower()
        slot = None if getattr(written, "literal", False) else self.slots.get(lower)
        if slot:
            profile = self._profile({SLOT_CATEGORIES[slot.kind]: ((0, 1),)})
        else:
            closed = self._closed_categories.get(lower, ())
            for name, search in self._shape_tests:
                if search(lower):
                    closed += (name,)
            profile = self._word_profile(closed, self.inflections.categories(lower))
        token = Token(text, profile, slot)
        if type(written) is str:
            self._tokens[text] = token
        return token

    def _new_word_profile(self, closed: tuple[str, ...], known: frozenset[str]) -> Profile:
        if closed:
            costs = dict.fromkeys(sorted(known), _ALSO_CLOSED) | dict.fromkeys(closed, 0)
        else:
            otherwise = _KNOWN_OTHERWISE if known else _UNKNOWN
            costs = {at: _KNOWN if at in known else otherwise for at in self.inflections.classes}
        return self._profile({name: ((cost, 1),) for name, cost in (costs | {ANY_WORD: 0}).items()})

    def _starting(self, token: Token, category: str, length: int) -> Token:
        options = dict(token.profile.options)
        options[category] = (*options.get(category, ()), (_SEVERAL_WORDS, length))
        return Token(token.text, self._profile(options), words=token.words)

    def _profile(self, options: dict[str, tuple[tuple[int, int], ...]], role: str = "") -> Profile:
        return self._profiles.setdefault((role, *options.items()), Profile(options, role))


def load_language(name: str | Path = DEFAULT_LANGUAGE, folders: Iterable[Path] = ()) -> Language:
    """A language by its file, or by its name in `folders` (the last first) or the bundled ones."""
    places = [*reversed(list(folders)), bundled_folder() / "grammar" / "languages"]
    problems: list[Problem] = []
    lineage: list[Path] = []
    fields = _read_language(name, places, lineage, problems)
    language = Language(fields, lineage)
    if problems:
        raise PhrasemeError(problems)
    return language


def _read_language(
    name: str | Path, places: list[Path], lineage: list[Path], problems: list[Problem]
) -> Fields:
    candidates = [Path(name), *(place / f"{name}.yaml" for place in places)]
    found = (each.resolve() for each in candidates if each.suffix and each.is_file())
    path = next((each for each in found if each not in lineage), None)
    if path is None:
        stems = {each.stem for place in places for each in place.glob("*.yaml")}
        known = sorted(stem for stem in stems if "." not in stem)
        source = lineage[-1] if lineage else None
        raise fault(f"there is no language file '{name}'", source, fix=suggest(str(name), known))
    lineage.append(path)
    document = read_yaml(path, problems=problems)
    fields = Fields.of(document, "a language file", path, 1, problems).allow(_FIELDS)
    fields.check_format()
    if parent := fields.text("extends"):
        inherited = _read_language(parent, [path.parent, *places], lineage, problems)
        fields = Fields(_merged(inherited.table, fields.table), path, problems)
    return fields


def _merged(parent: Table, child: Table) -> Table:
    """Mappings merge, lists add up, and text is replaced."""
    table = empty_table(child.line)
    table.update(parent | child)
    table.lines = child.lines
    for key in parent.keys() & child.keys():
        if isinstance(parent[key], Table) and isinstance(child[key], Table):
            table[key] = _merged(parent[key], child[key])
        elif isinstance(parent[key], list) and isinstance(child[key], list):
            child[key].lines += parent[key].lines
            child[key] += parent[key]
    return table


def _read_slots(fields: Fields) -> dict[str, Slot]:
    slots: dict[str, Slot] = {}
    for lemma in fields:
        each = fields.within(lemma).allow(("kind", "features", "filler", "also"))
        kind = Kind(each.choice("kind", list(SLOT_CATEGORIES), Kind.SLOT))
        slot = Slot(lemma, kind, each.within("features").strings(), each.text("filler", lemma))
        slots |= {spelling.lower(): slot for spelling in (lemma, *each.texts("also"))}
    return slots


def _read_features(fields: Fields) -> tuple[dict[str, dict[str, str]], list[_SpellingTest]]:
    """A feature's value belongs to a list of words, or to those with a regular expression."""
    listed: dict[str, dict[str, str]] = {}
    tests: list[_SpellingTest] = []
    for name in fields:
        for value in (values := fields.within(name)):
            if isinstance(values.table[value], list):
                for word in values.texts(value):
                    listed.setdefault(word.lower(), {}).setdefault(name, value)
            else:
                tests.append((name, value, read_regex(values, value, values.text(value)).search))
    return listed, tests
