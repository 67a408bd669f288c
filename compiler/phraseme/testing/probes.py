"""The sentences that test an entry: its class's probes filled in, and its own examples."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from phraseme.errors import fault
from phraseme.lexicon.conditions import locate
from phraseme.lexicon.frames import (
    EDITS,
    LOWER_CASE,
    PARTNER,
    REST,
    WRITTEN,
    Edits,
    Frame,
    Piece,
    pieces,
)
from phraseme.lexicon.model import Entry, Kind, Part, Variant, Word

EXAMPLE, COUNTEREXAMPLE, ANTI_COLLOCATION = "example", "counterexample", "anti-collocation"
MAX_EXPANSIONS = 1000
PARTNERS_TRIED = 20
_STOPS = (".", "?", "!")
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[.,?!;:](?: |$))")


class Case(NamedTuple):
    probe: str
    sentence: str
    expected: bool
    """Whether some reading should hold the expression."""
    control: str = ""
    """A sentence that must parse if this one does not, for the rejection to count."""
    flagged: str = ""
    """An anti-collocation that a reading must be flagged with."""
    demands: tuple[str, ...] = ()
    """What the MRS must be, beyond well formed."""


def find_partners(entries: Iterable[Entry]) -> dict[Entry, Entry]:
    """For each entry, one that is built alike and whose phrases have other heads.

    Probes swap parts between partners, which no one entry's words could test.
    """
    groups = defaultdict(list)
    for entry in sorted(entries, key=lambda each: each.key):
        groups[entry.variants[0].shape, entry.type].append(entry)
    partners = {}
    for group in groups.values():
        heads = list(map(_heads, group))
        # A head such as the copula says nothing of which entry it is.
        lemmas = {each.variants[0].head.lemma for each in group}
        common = set(filter(group[0].equivalence_class.language.is_dispensable, lemmas))
        for place, entry in enumerate(group):
            for step in range(1, min(len(group), PARTNERS_TRIED)):
                # Neighbours in this order share their first word, so the steps lengthen.
                other = (place + step * step) % len(group)
                if len(heads[place]) > 1 and heads[place] & heads[other] <= common:
                    partners[entry] = group[other]
                    break
    return partners


def _heads(entry: Entry) -> set[str]:
    """The fixed words that head a phrase."""
    heads, parts = set(), [part for variant in entry.variants for part in variant.children]
    for part in parts:
        if part.kind == Kind.WORD:
            heads.add(part.head.lemma.lower())
        parts += [child for child in part.children if child.shape.children]
    return heads


def find_leaders(entries: Iterable[Entry]) -> set[Entry]:
    """Of the entries that differ only in their words, the first. It takes the `once` probes."""
    leaders: dict[Hashable, Entry] = {}
    for entry in sorted(entries, key=lambda each: each.key):
        variant, parameters = entry.variants[0], entry.equivalence_class.parameters
        values = [value for name, value in entry.parameters.items() if parameters[name].values]
        roles = [(part.role, part.category, part.kind) for part in variant.children]
        slots = {word.kind for word in variant.words}
        kind = (entry.class_name, entry.type, bool(entry.forms), *values)
        leaders.setdefault((kind, frozenset(roles), frozenset(slots)), entry)
    return set(leaders.values())


def entry_cases(entry: Entry, partner: Entry | None = None, leads: bool = False) -> list[Case]:
    return [
        *probe_cases(entry, partner, leads),
        *(Case(EXAMPLE, each.text, True) for each in entry.examples),
        *(Case(COUNTEREXAMPLE, each.text, False) for each in entry.counterexamples),
    ]


def probe_cases(entry: Entry, partner: Entry | None = None, leads: bool = False) -> list[Case]:
    """A case for each variant of the entry and each probe that applies to it."""
    probes = entry.equivalence_class.probes
    cases: dict[tuple[str, bool], Case] = {}
    for variant in entry.variants:
        filler = _Filler(entry, variant)
        filler.partner = _Filler(partner, partner.variants[0]) if partner else None
        for name, frames in probes.items():
            frame = filler.choose(frames)
            if frame and (leads or not frame.once) and (case := filler.case(name, frame)):
                cases.setdefault((case.sentence, case.expected), case)
    # What one variant forbids, another may allow.
    kept = [case for case in cases.values() if case.expected or (case.sentence, True) not in cases]
    return kept + list(_anti_collocation_cases(entry))


def _anti_collocation_cases(entry: Entry) -> Iterator[Case]:
    """The class's first probe, with the words of each anti-collocation."""
    frames = next(iter(entry.equivalence_class.probes.values()), ())
    for expression, variants in entry.anti_collocations:
        for filler in (_Filler(entry, variant) for variant in variants):
            if (frame := filler.choose(frames)) and (case := filler.case(ANTI_COLLOCATION, frame)):
                yield case._replace(expected=False, flagged=expression)


def _is_within(shorter: list[str], longer: list[str]) -> bool:
    remaining = iter(longer)
    return len(shorter) < len(longer) and all(word in remaining for word in shorter)


class _Filler:
    """Puts one variant of an entry into frames."""

    def __init__(self, entry: Entry, variant: Variant) -> None:
        self.entry, self.cls = entry, entry.equivalence_class
        always = {
            place: choices
            for condition, edits in self.cls.always
            if condition.holds(entry.type, variant)
            for place, choices in edits.items()
        }
        self.always = {place: each for place, each in always.items() if place[0] != "inflect"}
        self.variant = variant
        for _, path in always.keys() - self.always.keys():
            self.variant = self._reinflected(path, always["inflect", path])
        self.plain = self._spelt(self.variant)
        self.others = [self._spelt(each) for each in entry.variants if each is not variant]
        # What optional words do wrong, the variant without them may still do right.
        self.is_shortest = not any(_is_within(other, self.plain) for other in self.others)
        self.partner: _Filler | None = None
        self._words: dict[str, str] = {}

    def choose(self, frames: tuple[Frame, ...]) -> Frame | None:
        type, variant = self.entry.type, self.variant
        return next((each for each in frames if each.condition.holds(type, variant)), None)

    def case(self, name: str, frame: Frame) -> Case | None:
        """None where the edits change nothing, or make another variant of the entry."""
        expected = frame.expected
        if not isinstance(expected, bool):
            expected = expected.holds(self.entry.type, self.variant)
        if not (expected or self.is_shortest):
            return None
        words = self._edited({**self.always, **frame.edits}, expected)
        if words is None or (not expected and frame.edits and self._is_other_variant(words)):
            return None
        sentence = self._sentence(frame.text, words)
        if sentence is None:
            return None
        return Case(name, sentence, expected, "" if expected else frame.control, "", frame.demands)

    def _reinflected(self, path: str, forms: list[str]) -> Variant:
        """The variant as if it had been written in another form, which conditions then see."""
        part, classes = locate(self.variant, path), self.cls.language.inflections.classes
        spellings = self.entry.inflect(part.head, forms[0]) if part and forms else ()
        if not part or not spellings or part.head.category not in classes:
            return self.variant
        features = {**part.head.features, **classes[part.head.category].forms.get(forms[0], {})}
        words = list(self.variant.words)
        words[part.shape.head] = replace(part.head, text=spellings[0], features=features)
        return self.variant.with_words(tuple(words))

    def _spelt(self, variant: Variant) -> list[str]:
        slots = self.cls.language.slots
        return [
            word.text if word.kind == Kind.WORD else slots[word.lemma.lower()].filler
            for word in variant.words
        ]

    def _is_other_variant(self, words: list[str]) -> bool:
        text = f" {' '.join(filter(None, words))} ".lower()
        return any(f" {' '.join(other)} ".lower() in text for other in self.others)

    def _places(self, path: str) -> list[Part]:
        """The part at a path. A kind of slot stands for every word of that kind."""
        numbers = [str(at) for at, word in enumerate(self.variant.words, 1) if word.kind == path]
        return [part for each in numbers or [path] if (part := locate(self.variant, each))]

    def _edited(self, edits: Edits, expected: bool) -> list[str] | None:
        """The text at each position of the variant; what is added joins its neighbour."""
        words = list(self.plain)
        ordered = sorted(edits.items(), key=lambda each: EDITS.index(each[0][0]))
        for edit, part, choices in (
            (edit, part, choices)
            for (edit, path), choices in ordered
            for part in self._places(path)
        ):
            start, end, head = part.shape.start, part.shape.end, part.shape.head
            if edit == "unlike":
                if any(words[head] in self._forms(part.head, form) for form in choices):
                    return None
            elif edit == "inflect":
                forms = self._forms(part.head, choices[0]) if choices else ()
                # An invented form would be a lexical gap, which proves nothing.
                invented = forms and not self.cls.language.analyse(forms[0])
                if not forms or (not expected and (invented or words[head] in forms)):
                    return None
                words[head] = forms[0]
            elif edit == "replace":
                rest = [""] * (end - start - 1)
                options = ([*words[:start], each, *rest, *words[end:]] for each in choices or [""])
                fresh = (each for each in options if expected or self._is_new(each, words, choices))
                words = next(fresh, words)
            elif choices and edit == "before":
                words[start] = f"{choices[0]} {words[start]}"
            elif choices:
                words[end - 1] += f" {choices[0]}"
        for position in range(1, len(words)):
            if words[position] and words[position] != self.plain[position]:
                words[position - 1] = self.cls.language.before(words[position - 1], words[position])
        return words

    def _forms(self, word: Word, form: str) -> tuple[str, ...]:
        """A word whose pattern gives it no category inflects as the dictionary has it."""
        language = self.cls.language
        if form == LOWER_CASE:
            return (word.text.lower(),) if word.text[1:].islower() and word.text.isalpha() else ()
        if word.category in language.inflections.classes:
            return self.entry.inflect(word, form)
        found = (language.inflect(*each[:2], form) for each in language.analyse(word.text))
        return next(filter(None, found), ())

    def _is_new(self, edited: list[str], words: list[str], choices: list[str]) -> bool:
        return len(choices) < 2 or (edited != words and not self._is_other_variant(edited))

    def _sentence(self, frame: str, words: list[str]) -> str | None:
        found = list(self._expanded(frame))
        own = [each for each in found if each.name and not each.name.startswith(PARTNER)]
        texts = self._fill(own, words, "")
        if others := [each for each in found if each.name.startswith(PARTNER)]:
            texts |= self.partner._fill(others, self.partner.plain, PARTNER) if self.partner else {}
        if any(each.name and each not in texts for each in found):
            return None
        sentence = " ".join("".join(each.text + texts.get(each, "") for each in found).split())
        sentence = _SPACE_BEFORE_PUNCTUATION.sub("", sentence)
        if words[-1].endswith(_STOPS) and sentence[:-1].endswith(words[-1]):
            sentence = sentence[:-1]
        return sentence[:1].upper() + sentence[1:]

    def _fill(self, wanted: list[Piece], words: list[str], prefix: str) -> dict[Piece, str]:
        """The text of each piece. One that asks for a form that its word lacks is left out."""
        texts, placed = {}, set[int]()
        for piece in wanted:
            texts[piece] = ""
            if part := locate(self.variant, piece.name.removeprefix(prefix)):
                start, end, head = part.shape.start, part.shape.end, part.shape.head
                if piece.form == WRITTEN:
                    texts[piece] = " ".join(self.plain[start:end])
                    continue
                placed.update(range(start, end))
                middle = self._inflected(head, words, piece.form) if piece.form else words[head]
                texts[piece] = " ".join((*words[start:head], middle, *words[head + 1 : end]))
                if piece.form and not middle:
                    del texts[piece]
        rest = " ".join(word for position, word in enumerate(words) if position not in placed)
        return texts | {piece: rest for piece in wanted if piece.name == prefix + REST}

    def _inflected(self, position: int, words: list[str], form: str) -> str:
        word = self.variant.words[position]
        if words[position] == word.text:
            forms = self.entry.inflect(word, form)
        else:
            forms = self.cls.language.inflect(words[position], word.category, form)
        return forms[0] if forms else ""

    def _expanded(self, frame: str) -> Iterator[Piece]:
        """The pieces of a frame, with the class's `words` put in for their names."""
        pending = list(reversed(pieces(frame)))
        for _ in range(MAX_EXPANSIONS):
            if not pending:
                return
            piece = pending.pop()
            if piece.name in self.cls.words:
                pending += reversed(pieces(self._word(piece.name)))
                piece = Piece(piece.text, "", "")
            yield piece
        raise fault(f"the 'words' in the frame '{frame}' are defined in a circle", self.cls.file)

    def _word(self, name: str) -> str:
        if name not in self._words:
            values = (rule.apply(self.entry.type, self.variant) for rule in self.cls.words[name])
            self._words[name] = next((value for value in values if value is not None), "")
        return self._words[name]
