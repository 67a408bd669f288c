# cython: annotation_typing=False, infer_types=True
"""From an expression to its variants: roles from the class's pattern, and parameter values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from phraseme.errors import did_you_mean
from phraseme.lexicon.classes import Conflict, EquivalenceClass
from phraseme.lexicon.conditions import locate
from phraseme.lexicon.language import Token
from phraseme.lexicon.model import Origin, Part, Shape, Type, Variant, Word
from phraseme.lexicon.notation import Words, escape, expand
from phraseme.lexicon.patterns import Match
from phraseme.lexicon.syntax import NotationError, shorten


class Mismatch(NotationError):
    """The expression does not fit the class's pattern."""


class FieldError(NotationError):
    """A fault that lies in another field than the expression."""

    def __init__(self, at: str, message: str, fix: str | None = None) -> None:
        super().__init__(message, fix)
        self.at = at


@dataclass(slots=True)
class Fit:
    match: Match
    words: tuple[Word, ...]
    implied: Mapping[str, str]
    """The parameters that a leading word sets."""


class _Values(NamedTuple):
    parameters: dict[str, str]
    origins: dict[str, Origin]
    conflict: Conflict | None


class VariantMaker:
    """Makes the variants of one class's members, working each kind of case out only once."""

    def __init__(self, equivalence_class: EquivalenceClass) -> None:
        self.cls, self.language = equivalence_class, equivalence_class.language
        self.naming = {name: each.role for name, each in self.cls.parameters.items() if each.role}
        self.implied = self.language.tokens(tuple(self.cls.implied.split()))
        self._changing = {word for word, _, _ in self.language.sandhi}
        self._values: dict[tuple[object, ...], _Values] = {}

    def variants(
        self, expression: str, type: Type, given: Mapping[str, str], components: str = ""
    ) -> tuple[Variant, ...]:
        fits = self.fits(expression, given, components)
        if type is Type.INSTITUTIONALISED and not components and self.naming.keys() - given.keys():
            fits = [self._regular(fit, type, given) for fit in fits]
        if len(fits) > 1:
            fits = list({_spelling(fit.words): fit for fit in reversed(fits)}.values())[::-1]
        return tuple([self.variant(fit, type, given) for fit in fits])

    def fits(self, expression: str, given: Mapping[str, str], components: str = "") -> list[Fit]:
        written = expand(expression)
        if len(written) > 1:
            written = [self._joined_up(words, expression) for words in written]
        notes = self._components(components, written) if components else written
        fits = [self._fit(words, notes[number], given) for number, words in enumerate(written)]
        for name in self.naming.keys() & given.keys() if given else ():
            if not any(_names(given[name], word) for fit in fits for word in fit.words):
                words = [word.text for word in fits[0].words]
                fix = did_you_mean(given[name], words) or f"use one of: {', '.join(words)}"
                if any(given[name] in word.split("-") for word in words):
                    fix = f"remove '{name}', and spell the hyphenated word's forms under 'forms'"
                message = f"'{given[name]}' is not a word of '{expression}'"
                raise FieldError(f"parameters.{name}", message, fix)
        return fits

    def variant(self, fit: Fit, type: Type, given: Mapping[str, str]) -> Variant:
        shape, words = fit.match.shape, fit.words
        key = (shape, type, *given.items(), *fit.implied.items(), *[word.traits for word in words])
        values = self._values.get(key)
        if values is None:
            values = self._values[key] = self._resolve(fit, type, given)
        parameters, origins, conflict = values
        if conflict:
            blamed = next((name for name in conflict.condition.keys if name in given), None)
            at = f"parameters.{blamed}" if blamed else "expression"
            raise FieldError(at, conflict.message, conflict.fix or None)
        for name, role in self.naming.items():
            if named := shape.find(role):
                parameters = parameters | {name: Part(named, words).text}
        return Variant(shape, words, parameters, origins)

    def _regular(self, fit: Fit, type: Type, given: Mapping[str, str]) -> Fit:
        """A phrase with regular syntax has its roles where the class would guess them."""
        variant = self.variant(fit, type, given)
        guesses = {
            name: value
            for name in self.naming.keys() - given.keys()
            for rule in reversed(self.cls.parameters[name].guess)
            if (value := rule.apply(type, variant))
        }
        written = tuple([word.text for word in fit.words])
        return self._fit(written, written, {**given, **guesses}) if guesses else fit

    def _joined_up(self, words: Words, expression: str) -> Words:
        """An alternative may need another form of the word before it than the one written."""
        if self._changing.isdisjoint(words):
            return words
        text = expression.replace("(", "").replace("{", "")
        joined = (
            word if f"{word} {following}" in text else self.language.before(word, following)
            for word, following in pairwise(words)
        )
        return (*joined, words[-1])

    def _fit(self, written: Words, notes: Words, given: Mapping[str, str]) -> Fit:
        language, pattern = self.language, self.cls.pattern
        tokens = language.tokens(written)
        if notes is not written:
            tokens = [self._annotated(*each) for each in zip(tokens, notes, strict=True)]
        implied: Mapping[str, str] = _NOTHING
        while tokens[0].text in self.cls.leading and len(tokens) > 2:
            implied = {**implied, **self.cls.leading[tokens.pop(0).text]}
        if given and self.naming:
            self._pin_named_words(tokens, given)
        match = pattern.match(tuple([token.profile for token in tokens]))
        if self.implied and (match is None or match.cost > 1):
            longer = pattern.match(tuple([token.profile for token in tokens + self.implied]))
            if longer and (match is None or longer.cost + 1 < match.cost):
                match, tokens = longer, tokens + self.implied
        if match is None:
            text = shorten(" ".join(written))
            raise Mismatch(f"'{text}' does not fit the class {self.cls.name}")
        words = tuple(
            [
                tokens[at].words.get(category) or language.word(tokens[at], category)
                for at, category in enumerate(match.categories)
            ]
        )
        if match.rival:
            raise _ambiguity(match.shape, match.rival, words)
        return Fit(match, words, implied)

    def _pin_named_words(self, tokens: list[Token], given: Mapping[str, str]) -> None:
        for name in self.naming.keys() & given.keys():
            wanted = given[name].lower()
            for position, token in enumerate(tokens):
                lemmas = [each.lemma for each in self.language.analyse(token.text)]
                if wanted in (token.text.lower(), *lemmas):
                    role = f".{self.naming[name]}"
                    tokens[position] = self.language.pinned(token, "", "", role, {})
                    break

    def _components(self, components: str, written: list[Words]) -> list[Words]:
        """For each sequence of words, the component of each word; slots may go without."""
        try:
            listed = expand(components)
        except NotationError as error:
            raise FieldError("components", error.message, error.fix) from None
        if len(listed) == len(written):
            aligned = [self._aligned(*each) for each in zip(written, listed, strict=True)]
            if all(aligned):
                return aligned
        raise FieldError(
            "components",
            f"the components '{shorten(components)}' do not line up with the expression",
            "give one lemma for each word, in order, with the same brackets and slashes",
        )

    def _aligned(self, written: Words, listed: Words) -> Words:
        if len(written) == len(listed):
            return listed
        slots = self.language.slots
        if sum(word.lower() not in slots for word in written) != len(listed):
            return ()
        remaining = iter(listed)
        return tuple(word if word.lower() in slots else next(remaining) for word in written)

    def _annotated(self, token: Token, component: str) -> Token:
        language, lemma = self.language, "".join(component)
        known = {each.lemma.lower() for each in language.analyse(token.text)}
        if lemma.lower() not in (token.text.lower(), *known) and known and language.analyse(lemma):
            fix = f"write '{min(known)}', or correct the expression"
            raise FieldError("components", f"'{token.text}' is not a form of '{lemma}'", fix)
        category, role, features = "", "", dict[str, str]()
        for tag in getattr(component, "tags", ()):
            if tag in language.tags or tag.lower() in language.tags:
                features |= language.tags.get(tag) or language.tags[tag.lower()]
            elif tag in language.categories:
                category = tag
            elif tag.removeprefix(".") in self.cls.pattern.roles:
                role = tag
            else:
                tags = [
                    *language.tags,
                    *sorted(language.categories),
                    *sorted(self.cls.pattern.roles),
                ]
                fix = did_you_mean(tag, tags) or f"use one of: {', '.join(tags)}"
                raise FieldError("components", f"unknown tag '[{tag}]' on '{lemma}'", fix)
        return language.pinned(token, "" if token.slot else lemma, category, role, features)

    def _resolve(self, fit: Fit, type: Type, given: Mapping[str, str]) -> _Values:
        parameters: dict[str, str] = {}
        origins: dict[str, Origin] = {}
        variant = Variant(fit.match.shape, fit.words, parameters, origins)
        for name, parameter in self.cls.parameters.items():
            for value, origin in self._candidates(name, fit, type, given, variant):
                if not parameter.values or value in parameter.values:
                    parameters[name], origins[name] = value, origin
                    break
            else:
                parameters[name], origins[name] = "", Origin.CLASS
        conflicts = (each for each in self.cls.conflicts if each.condition.holds(type, variant))
        return _Values(parameters, origins, next(conflicts, None))

    def _candidates(
        self, name: str, fit: Fit, type: Type, given: Mapping[str, str], variant: Variant
    ) -> Iterator[tuple[str, Origin]]:
        """The values that a parameter could take, the most authoritative first."""
        parameter = self.cls.parameters[name]
        tagged = [
            part.head.features[feature]
            for path, feature in parameter.reflects
            if (part := locate(variant, path)) and feature in part.head.tagged
        ][:1]
        if name in given:
            for other in (*tagged, fit.implied.get(name)):
                if other not in (None, given[name]) and given[name] != parameter.widest:
                    message = f"'{name}: {given[name]}' contradicts the words, which say '{other}'"
                    raise FieldError(f"parameters.{name}", message, "remove one of the two")
            yield given[name], Origin.ENTRY
        if name in fit.implied:
            yield fit.implied[name], Origin.SPELLING
        for value in tagged:
            yield value, Origin.COMPONENTS
        for rule in parameter.default:
            if (found := rule.apply(type, variant)) is not None:
                yield found, rule.origin(self.cls.parameters)


_NOTHING: Mapping[str, str] = {}


def _names(value: str, word: Word) -> bool:
    return value.lower() in (word.text.lower(), word.lemma.lower())


def _spelling(words: tuple[Word, ...]) -> tuple[str, ...]:
    """What is left of a variant when slots that differ only in name are alike."""
    return tuple([word.text if word.kind == "word" else f" {word.kind}" for word in words])


def _ambiguity(first: Shape, second: Shape, words: tuple[Word, ...]) -> NotationError:
    one, other = _roles(first), _roles(second)
    components = [escape(word.text) for word in words]
    for position, (mine, theirs) in enumerate(zip(one, other, strict=True)):
        telling = [role for role in mine if role not in theirs]
        if tag := f".{mine[1]}" if mine[1:2] != theirs[1:2] else next(iter(telling), ""):
            components[position] += f"[{tag}]"
            break
    outlines = (_outline(Part(shape, words)) for shape in (first, second))
    return NotationError(
        f"the roles are ambiguous: {' or '.join(outlines)}",
        f'tag a word with its role or category, as in components: "{" ".join(components)}"',
    )


def _roles(shape: Shape) -> list[list[str]]:
    inner = [roles for child in shape.children for roles in _roles(child)]
    return [[shape.role, *roles] for roles in inner or [[]] * (shape.end - shape.start)]


def _outline(part: Part) -> str:
    inner = " ".join(
        _outline(child) if child.children or part.role == "" else child.text
        for child in part.children
    )
    return f"[{part.role} {inner or part.text}]" if part.role else inner
