"""The sentences that test an entry: its class's probes filled in, and its own examples."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from phraseme.errors import fault
from phraseme.lexicon.conditions import locate
from phraseme.lexicon.frames import REST, Edits, Frame, Piece, pieces
from phraseme.lexicon.model import Entry, Kind, Variant, Word

EXAMPLE, COUNTEREXAMPLE, ANTI_COLLOCATION = "example", "counterexample", "anti-collocation"
MAX_EXPANSIONS = 1000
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


def entry_cases(entry: Entry) -> list[Case]:
    return [
        *probe_cases(entry),
        *(Case(EXAMPLE, each.text, True) for each in entry.examples),
        *(Case(COUNTEREXAMPLE, each.text, False) for each in entry.counterexamples),
    ]


def probe_cases(entry: Entry) -> list[Case]:
    """A case for each variant of the entry and each probe that applies to it."""
    probes = entry.equivalence_class.probes
    cases: dict[tuple[str, bool], Case] = {}
    for variant in entry.variants:
        filler = _Filler(entry, variant)
        for name, frames in probes.items():
            frame = filler.choose(frames)
            if frame and (case := filler.case(name, frame)):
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
        self.others = [
            f" {' '.join(self._spelt(each))} ".lower()
            for each in entry.variants
            if each is not variant
        ]
        self._words: dict[str, str] = {}

    def choose(self, frames: tuple[Frame, ...]) -> Frame | None:
        type, variant = self.entry.type, self.variant
        return next((each for each in frames if each.condition.holds(type, variant)), None)

    def case(self, name: str, frame: Frame) -> Case | None:
        """None where the edits change nothing, or make another variant of the entry."""
        expected = frame.expected
        if not isinstance(expected, bool):
            expected = expected.holds(self.entry.type, self.variant)
        words = self._edited({**self.always, **frame.edits}, expected)
        if words is None or (not expected and frame.edits and self._is_other_variant(words)):
            return None
        sentence = self._sentence(frame.text, words)
        if sentence is None:
            return None
        return Case(name, sentence, expected, "" if expected else frame.control)

    def _reinflected(self, path: str, forms: list[str]) -> Variant:
        """The variant as if it had been written in another form, which conditions then see."""
        part, classes = locate(self.variant, path), self.cls.language.inflections.classes
        spellings = self.entry.inflect(part.head, forms[0]) if part and forms else ()
        if not part or not spellings or part.head.category not in classes:
            return self.variant
        features = {**part.head.features, **classes[part.head.category].forms.get(forms[0], {})}
        words = list(self.variant.words)
        words[part.shape.head] = replace(part.head, text=spellings[0], features=features)
        return replace(self.variant, all_words=tuple(words))

    def _spelt(self, variant: Variant) -> list[str]:
        slots = self.cls.language.slots
        return [
            word.text if word.kind == Kind.WORD else slots[word.lemma.lower()].filler
            for word in variant.words
        ]

    def _is_other_variant(self, words: list[str]) -> bool:
        text = f" {' '.join(filter(None, words))} ".lower()
        plain = f" {' '.join(self.plain)} ".lower()
        return any(other in text and (other not in plain or other == text) for other in self.others)

    def _edited(self, edits: Edits, expected: bool) -> list[str] | None:
        """The text at each position of the variant; what is added joins its neighbour."""
        words = list(self.plain)
        for (edit, path), choices in sorted(edits.items(), key=lambda at: at[0][0] == "before"):
            part = locate(self.variant, path)
            if part is None:
                continue
            start, end, head = part.shape.start, part.shape.end, part.shape.head
            if edit == "inflect":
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
        self._join_up(words)
        return words

    def _forms(self, word: Word, form: str) -> tuple[str, ...]:
        """A word whose pattern gives it no category inflects as the dictionary has it."""
        language = self.cls.language
        if word.category in language.inflections.classes:
            return self.entry.inflect(word, form)
        found = (language.inflect(*each[:2], form) for each in language.analyse(word.text))
        return next(filter(None, found), ())

    def _is_new(self, edited: list[str], words: list[str], choices: list[str]) -> bool:
        return len(choices) < 2 or (edited != words and not self._is_other_variant(edited))

    def _join_up(self, words: list[str]) -> None:
        language = self.cls.language
        for position in range(1, len(words)):
            if words[position] and words[position] != self.plain[position]:
                following = language.features(words[position].split()[0]).items()
                for word, features, becomes in language.sandhi:
                    if words[position - 1] == word and features.items() <= following:
                        words[position - 1] = becomes
                        break

    def _sentence(self, frame: str, words: list[str]) -> str | None:
        placed: set[int] = set()
        chunks: list[str | None] = []
        for text, name, form in self._expanded(frame):
            chunks.append(text)
            if name == REST:
                chunks.append(None)
            elif name and (part := locate(self.variant, name)):
                shape = part.shape
                own = words[shape.start : shape.end]
                if form:
                    own[shape.head - shape.start] = self._inflected(shape.head, words, form)
                    if not own[shape.head - shape.start]:
                        return None
                placed.update(range(shape.start, shape.end))
                chunks.append(" ".join(own))
        rest = " ".join(word for position, word in enumerate(words) if position not in placed)
        sentence = " ".join("".join(rest if each is None else each for each in chunks).split())
        sentence = _SPACE_BEFORE_PUNCTUATION.sub("", sentence)
        if rest[-1:] in (".", "?", "!") and sentence[:-1].endswith(rest):
            sentence = sentence[:-1]
        return sentence[:1].upper() + sentence[1:]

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
