"""A language file: the slot words, the closed classes and the source of inflections."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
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
    *("phrases", "inflections", "sandhi", "universal-tags"),
)

# What it costs a pattern to read a word in an open class.
_KNOWN, _UNKNOWN, _ALSO_CLOSED, _KNOWN_OTHERWISE = 0, 1, 2, 3
_SEVERAL_WORDS = -1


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
        self.shapes = {name: read_rewrites(shapes.within(name)) for name in shapes}
        self.spelling = {
            name: [
                (value, read_regex(values, value, text)) for value, text in values.strings().items()
            ]
            for name in features
            for values in [features.within(name)]
        }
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
        self._phrasal: dict[str, list[tuple[list[str], str]]] = {}
        for category, members in self.closed.items():
            for first, *rest in sorted(each.split() for each in members if " " in each):
                self._phrasal.setdefault(first, []).append((rest, category))

    def analyse(self, word: str) -> list[Analysis]:
        """Every open-class reading of a spelling in the dictionary."""
        return self.inflections.analyse(word) or self.inflections.analyse(word.lower())

    def inflect(self, lemma: str, category: str, form: str) -> tuple[str, ...]:
        return self.inflections.inflect(lemma, category, form)

    def vocabulary(self) -> Iterator[tuple[str, str, Paradigm]]:
        return self.inflections.vocabulary()

    def features(self, word: str) -> dict[str, str]:
        """The features that follow from a spelling alone."""
        found = {}
        for name, values in self.spelling.items():
            for value, pattern in values:
                if pattern.search(word):
                    found[name] = value
                    break
        return found

    def is_closed(self, word: str) -> bool:
        return any(word in members for members in self.closed.values())

    def onset(self, word: str) -> str:
        return self.features(word).get("onset", "")

    def tokens(self, written: tuple[str, ...]) -> list[Token]:
        known = self._tokens
        tokens = [known.get(each) if type(each) is str else None for each in written]
        result = [token or self._token(text) for token, text in zip(tokens, written, strict=True)]
        for position, first in enumerate(written[:-1]):
            for rest, category in self._phrasal.get(first, ()):
                if list(written[position + 1 : position + 1 + len(rest)]) == rest:
                    result[position] = self._starting(result[position], category, 1 + len(rest))
        return result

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
            lemma, _, form = self.inflections.lemmatise(text, category)
            features |= open_class.forms[form]
            text = self._respelt(token, category) or text
        elif category in self.shapes:
            lemma = next(filter(None, (each.apply(text) for each in self.shapes[category])), text)
        features |= token.tagged
        tagged = frozenset(token.tagged)
        traits = self._traits.setdefault(
            (category, kind, tagged, *features.items()), len(self._traits)
        )
        word = Word(text, token.lemma or lemma, category, kind, features, tagged, traits)
        token.words[category] = word
        return word

    def _respelt(self, token: Token, category: str) -> str | None:
        """The form that its tags ask for, where the expression has only the lemma."""
        if token.lemma == token.text and token.tagged:
            for form, features in self.inflections.classes[category].forms.items():
                if features and features.items() <= token.tagged.items():
                    return next(iter(self.inflect(token.lemma, category, form)), None)
        return None

    def _token(self, written: str) -> Token:
        text = "".join(written)
        slot = None if getattr(written, "literal", False) else self.slots.get(text.lower())
        costs = {SLOT_CATEGORIES[slot.kind]: 0} if slot else self._costs(text)
        token = Token(
            text, self._profile({name: ((cost, 1),) for name, cost in costs.items()}), slot
        )
        if type(written) is str:
            self._tokens[text] = token
        return token

    def _costs(self, text: str) -> dict[str, int]:
        lower = text.lower()
        costs = {name: 0 for name, members in self.closed.items() if lower in members}
        costs |= {
            name: 0
            for name, rewrites in self.shapes.items()
            if any(each.pattern.search(lower) for each in rewrites)
        }
        known = {analysis.category for analysis in self.inflections.analyse(lower)}
        if costs:
            costs = dict.fromkeys(sorted(known), _ALSO_CLOSED) | costs
        else:
            otherwise = _KNOWN_OTHERWISE if known else _UNKNOWN
            costs = {
                name: _KNOWN if name in known else otherwise for name in self.inflections.classes
            }
        return costs | {ANY_WORD: 0}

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
