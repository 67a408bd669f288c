"""Finding a lexicon's expressions in a sentence."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from phraseme.corpus.sentences import Sentence
from phraseme.identification.catalogue import (
    WRITTEN,
    Listing,
    Outline,
    cached_catalogue,
    make_catalogue,
)
from phraseme.identification.frames import BEFORE_VERB, COORDINATOR, load_frames
from phraseme.identification.layouts import Need, Own, lay_out
from phraseme.identification.machine import Scanner
from phraseme.identification.programs import Program
from phraseme.identification.words import Reader, Text
from phraseme.lexicon.language import Language, load_language
from phraseme.lexicon.model import Lexicon

if TYPE_CHECKING:
    from phraseme.project import Project

MAX_CHANGES = 3
"""A use that needs more parameters changed than this is taken for chance."""

# A long line is read in overlapping windows, so that the time stays linear.
_WINDOW, _STRIDE = 192, 128
_NEAR = 8


@dataclass(slots=True)
class Use:
    """An expression in a sentence. One that only a labeller found has no `key` or class."""

    expression: str
    class_name: str
    positions: tuple[int, ...]
    """Its own words among the tokens, from 0."""
    key: str = ""
    change: Mapping[str, str] = field(default_factory=dict)
    """The parameters that the entry would need in order to allow this use."""
    category: str = ""
    """What a labeller's corpus would call it."""
    idiomatic: float | None = None
    """The probability that the use is not literal, if a classifier was asked."""

    @property
    def literal(self) -> bool:
        return self.idiomatic is not None and self.idiomatic < 0.5


class _Match(NamedTuple):
    use: Use
    verb: int
    """Its place among the pieces, or -1."""
    core: set[int]
    """The places of the words that it cannot do without."""


class Matcher:
    def __init__(self, source: Lexicon | Project) -> None:
        """From a project, the lexicon's files are read only if they have changed."""
        language = source.language
        if not isinstance(language, Language):
            language = load_language(language)
        self.frames = load_frames(language)
        self.reader = Reader(language, self.frames)
        self.catalogue = (
            make_catalogue(source, self.reader)
            if isinstance(source, Lexicon)
            else cached_catalogue(source, self.reader)
        )
        self._programs: dict[tuple[int, bool], Program] = {}
        self._prepared: dict[tuple[int, bool], tuple[Program, list[tuple[str, ...]]]] = {}
        self._entries: dict[str, int] = {}

    def find(
        self, sentence: Sentence | Text | str, forbidden: bool = False, tokenised: bool = False
    ) -> list[Use]:
        """The uses that the entries allow and, if `forbidden`, those that they do not."""
        text = sentence if isinstance(sentence, Text) else self.reader.read(sentence, tokenised)
        scanner = None
        found: list[_Match] = []
        for start in range(0, max(1, len(text.pieces) - _WINDOW + _STRIDE), _STRIDE):
            end = min(start + _WINDOW, len(text.pieces))
            for variant in self._candidates(text.pieces[start:end]):
                scanner = scanner or Scanner(text.pieces, text.masks)
                program, spellings = self._prepare(variant, forbidden)
                for budget in range(MAX_CHANGES + 1 if forbidden else 1):
                    for trail in scanner.scan(program.steps, spellings, start, end, budget):
                        if match := self._match(variant, program, trail, text):
                            found.append(match)
        return _best(found) if len(found) > 1 else [match.use for match in found]

    def listed_pairs(self, words: Sequence[str]) -> dict[tuple[int, int], str]:
        """The class of each nearby pair of words that some entry has, whatever the syntax."""
        listings, _, variants, _, spellings, by_words = self.catalogue
        known = [(place, spellings[word]) for place, word in enumerate(words) if word in spellings]
        pairs = {}
        for number, (place, paradigms) in enumerate(known):
            for seconds in filter(None, map(by_words.get, paradigms)):
                for other, others in known[max(0, number - _NEAR) : number + _NEAR]:
                    for variant in (each for second in others for each in seconds.get(second, ())):
                        if len(variants[variant][3]) == 2:
                            pair = min(place, other), max(place, other)
                            pairs[pair] = listings[variants[variant][0]][2]
        return pairs

    def listing(self, key: str) -> Listing:
        return Listing(*self.catalogue.listings[self.catalogue.variants[self._variant(key)][0]])

    def properties(self, key: str) -> Sequence[tuple[str, str]]:
        """An entry's parameters, type and classes."""
        outline = self.catalogue.variants[self._variant(key)][1]
        return Outline(*self.catalogue.outlines[outline]).properties

    def spellings(self, variant: int, piece: Own) -> tuple[str, ...]:
        paradigms = self.catalogue.variants[variant][2]
        forms = self.catalogue.paradigms[paradigms[piece.word][piece.piece]]
        return forms.get(piece.form, forms[WRITTEN])

    def _variant(self, key: str) -> int:
        if not self._entries:
            for number, (listing, *_) in enumerate(self.catalogue.variants):
                self._entries.setdefault(self.catalogue.listings[listing][0], number)
        return self._entries[key]

    def _candidates(self, pieces: Sequence[str]) -> Iterator[int]:
        """The variants all of whose words are there, in some form and order."""
        *_, variants, _, spellings, index = self.catalogue
        present = set().union(*map(spellings.__getitem__, spellings.keys() & pieces))
        for first in present:
            if seconds := index.get(first):
                for second in seconds.keys() & present:
                    for variant in seconds[second]:
                        if present.issuperset(variants[variant][3]):
                            yield variant

    def _prepare(self, variant: int, forbidden: bool) -> tuple[Program, list[tuple[str, ...]]]:
        if (variant, forbidden) not in self._prepared:
            number = self.catalogue.variants[variant][1]
            if (number, forbidden) not in self._programs:
                outline = Outline(*self.catalogue.outlines[number])
                self._programs[number, forbidden] = Program(
                    lay_out(outline, self.frames, forbidden)
                )
            program = self._programs[number, forbidden]
            spellings = [self.spellings(variant, piece) for piece in program.pieces]
            self._prepared[variant, forbidden] = program, spellings
        return self._prepared[variant, forbidden]

    def _match(
        self, variant: int, program: Program, trail: list[tuple[int, int]], text: Text
    ) -> _Match | None:
        """What the scanner found, unless agreement or the tree is against it."""
        listing, outline, *_ = self.catalogue.variants[variant]
        root, labels, *_ = self.catalogue.outlines[outline]
        head = (
            root[4] if self.reader.language.universal_tags.get(labels[root[4]][0]) == "VERB" else -1
        )
        verb, places, bound, change, core = -1, [], [], {}, set()
        for step, place in trail:
            meaning = program.meaning(step)
            if isinstance(meaning, Own):
                places.append(place)
                if labels[meaning.word][0] not in self.frames.omissible:
                    core.add(place)
                verb = place if meaning.word == head else verb
            elif isinstance(meaning, Need):
                change[meaning.parameter] = meaning.value
            else:
                places += [place] * meaning.own
                bound += [place] * meaning.bound
        positions = tuple(dict.fromkeys([text.owners[place] for place in places]))
        if verb >= 0:
            if any(place > verb and not self._agrees(text, verb, place) for place in bound):
                return None
            if text.parsed and not self._connected(text.sentence, positions):
                return None
        key, expression, class_name, *_ = self.catalogue.listings[listing]
        use = Use(expression, class_name, positions, key, change)
        return _Match(use, verb, core) if positions else None

    def _agrees(self, text: Text, verb: int, bound: int) -> bool:
        """Only a pronoun that is the whole subject can be seen to disagree."""
        subject = verb - 1
        while subject >= 0 and text.masks[subject + 1] & self.frames.flag(BEFORE_VERB):
            subject -= 1
        if subject < 0 or text.masks[subject] & self.frames.flag(COORDINATOR):
            return True
        allowed = self.frames.agreement.get(text.pieces[subject])
        return allowed is None or text.pieces[bound] in allowed

    def _connected(self, sentence: Sentence, positions: Sequence[int]) -> bool:
        """The words form one subtree, counting the noun of a preposition and the like."""
        heads, linking = sentence.heads, self.frames.linking_relations
        words = {place for place in positions if sentence.relations[place] != "punct"}
        words |= {heads[place] for place in words if sentence.relations[place] in linking} - {-1}
        return sum(heads[place] not in words for place in words) <= 1


def _best(found: list[_Match]) -> list[Use]:
    """One use of an entry in each place, and none that a longer one of the same verb contains."""
    found.sort(key=lambda each: _rank(each.use))
    kept: list[Use] = []
    taken: set[tuple[str, int]] = set()
    by_verb: dict[int, list[_Match]] = {}
    for match in found:
        use, verb, _ = match
        words = {(use.key, place) for place in use.positions}
        if taken.isdisjoint(words):
            taken |= words
            rivals = by_verb.setdefault(verb, []) if verb >= 0 else []
            if not any(_displaces(rival, match) for rival in rivals):
                rivals.append(match)
                kept.append(use)
    return sorted(kept, key=lambda use: (use.positions, use.key))


def _rank(use: Use) -> tuple[int, int, int, tuple[int, ...], str]:
    first, last = use.positions[0], use.positions[-1]
    return len(use.change), -len(use.positions), last - first, use.positions, use.key


def _displaces(rival: _Match, match: _Match) -> bool:
    """Words that one entry allows are no evidence against another."""
    is_outdone = bool(match.use.change) and not rival.use.change
    return match.core < rival.core or (match.core == rival.core and is_outdone)
