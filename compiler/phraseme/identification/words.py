"""A sentence as the matcher and the models read it, whether or not it is tagged."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from phraseme.corpus.sentences import Sentence, clean, fold, tokenise
from phraseme.identification.frames import Frames
from phraseme.lexicon.language import Language

NOT_GIVEN = "_"
EDGE = "EDGE"
"""The tag of the places before the first word and after the last."""

_REMEMBERED = 1 << 18
_SLACK = 32
_BATCH = 20_000

Item = TypeVar("Item")


class Guess(NamedTuple):
    """What the dictionary knows of a spelling."""

    tags: frozenset[str]
    forms: frozenset[str]
    lemma: str


@dataclass(slots=True)
class Text:
    """A sentence's tokens, and the pieces that they are matched as: `rock-hard,` is four."""

    sentence: Sentence
    tokens: Sequence[str]
    pieces: list[str]
    """Folded."""
    owners: Sequence[int]
    """The token that each piece comes from."""
    masks: list[int]
    """The word classes of each piece, with those of the edge at both ends."""
    parsed: bool

    def spans(self) -> list[tuple[int, int]]:
        """Where each token stands in the text; empty for one that the text spells otherwise."""
        source, spans, end = self.sentence.text, [], 0
        for token in self.tokens:
            start = source.find(token, end, end + len(token) + _SLACK)
            start, end = (end, end) if start < 0 else (start, start + len(token))
            spans.append((start, end))
        return spans


class Reader:
    def __init__(self, language: Language, frames: Frames) -> None:
        self.language, self.frames = language, frames
        clitics = "|".join(re.escape(each).replace("'", "['’]") for each in frames.clitics)
        self._joints = re.compile(rf"(?<=\w)(-(?=\w)|(?:{clitics or '(?!)'})$)", re.IGNORECASE)
        self._clitics = frozenset(frames.clitics)
        self.split = lru_cache(_REMEMBERED)(self._split)
        self.guess = lru_cache(_REMEMBERED)(self._guess)
        self._read = lru_cache(_REMEMBERED)(self._read_token)
        self._plain = [each for each in frames.classes.values() if not each.governs]
        self._classes = lru_cache(_REMEMBERED)(self._find_classes)
        self._listed = {word for each in self._plain for word in each.words | each.exceptions}
        self._edge = sum(1 << each.bit for each in self._plain if EDGE in each.tags)
        self._governing: dict[str, int] = {}
        for each in frames.classes.values():
            for relation in each.governs:
                self._governing[relation] = self._governing.get(relation, 0) | 1 << each.bit
        self._closed: dict[str, set[str]] = {}
        for category, tag in language.universal_tags.items():
            for word in language.closed.get(category, ()):
                self._closed.setdefault(word, set()).add(tag)

    def read(self, sentence: Sentence | str, tokenised: bool = False) -> Text:
        """Plain text is cut as Universal Dependencies cuts it or, if `tokenised`, at spaces."""
        if isinstance(sentence, str):
            sentence = Sentence(clean(sentence), "1", 1)
        tokens = sentence.words or sentence.text.split()
        if not (sentence.words or tokenised):
            tokens = [piece for chunk in tokens for piece in self.split(chunk)]
        blank = [NOT_GIVEN] * len(tokens)
        parsed = max(sentence.heads, default=-1) >= 0
        relations = sentence.relations if parsed else blank
        columns = (tokens, sentence.tags or blank, sentence.fine_tags or blank, relations)
        readings = list(map(self._read, *columns))
        pieces = [piece for each, _ in readings for piece in each]
        masks = [self._edge, *[mask for _, each in readings for mask in each], self._edge]
        owners: Sequence[int] = range(len(tokens))
        if len(pieces) > len(tokens):
            owners = [place for place, (each, _) in enumerate(readings) for _ in each]
        if parsed:
            last_piece = {owner: place for place, owner in enumerate(owners, 1)}
            for head, relation in zip(sentence.heads, relations, strict=True):
                if relation in self._governing and head >= 0:
                    masks[last_piece[head]] |= self._governing[relation]
        return Text(sentence, tokens, pieces, owners, masks, parsed)

    def _split(self, token: str) -> tuple[str, ...]:
        if token.isalpha() or fold(token) in self._clitics:
            return (token,)
        pieces = [piece for word in tokenise(token) for piece in self._joints.split(word) if piece]
        return tuple(pieces) or (token,)

    def _guess(self, piece: str) -> Guess:
        word = fold(piece)
        analyses = self.language.analyse(word)
        universal = self.language.universal_tags
        tags = set(
            self.frames.tags.get(word)
            or self._closed.get(word)
            or {universal.get(each.category, "X") for each in analyses}
        )
        is_closed = word in self.frames.tags or word in self._closed
        if not any(map(str.isalnum, word)):
            tags = tags or {"PUNCT"}
        elif word[0].isdigit():
            tags = {"NUM"}
        elif piece[0].isupper() and not is_closed:
            tags.add("PROPN")
        # Of `found` as itself and as a form of `find`, the inflected reading is the likelier.
        lemma = next((each.lemma for each in analyses if each.lemma != word), word)
        forms = frozenset(each.form for each in analyses)
        return Guess(frozenset(tags or self.frames.unknown_tags), forms, lemma)

    def _read_token(
        self, token: str, tag: str, fine_tag: str, relation: str
    ) -> tuple[tuple[str, ...], tuple[int, ...]]:
        pieces = self.split(token)
        if len(pieces) > 1:
            tag = fine_tag = NOT_GIVEN
        masks = tuple(self._mask(piece, tag, fine_tag, relation) for piece in pieces)
        return tuple(map(fold, pieces)), masks

    def _mask(self, piece: str, tag: str, fine_tag: str, relation: str) -> int:
        word, tagged = fold(piece), tag != NOT_GIVEN
        return self._classes(
            word if word in self._listed else "",
            frozenset([tag]) if tagged else self.guess(piece).tags,
            frozenset([fine_tag]) if fine_tag != NOT_GIVEN else self.guess(piece).forms,
            relation,
            tagged,
            piece != piece.lower() or tag == "PROPN",
        )

    def _find_classes(
        self,
        word: str,
        tags: frozenset[str],
        fine_tags: frozenset[str],
        relation: str,
        tagged: bool,
        capitalised: bool,
    ) -> int:
        states = {"tagged": tagged, "parsed": relation != NOT_GIVEN, "capitalised": capitalised}
        mask = 0
        for each in self._plain:
            if (
                (not each.words or word in each.words)
                and (not each.tags or (tags <= each.tags if each.sure else tags & each.tags))
                and (not each.relations or relation in each.relations)
                and (not each.fine_tags or fine_tags & each.fine_tags)
                and word not in each.exceptions
                and each.states.items() <= states.items()
            ):
                mask |= 1 << each.bit
        return mask


def batches(items: Iterable[Item], words: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Enough words at a time for array work to pay, and few enough to bound the memory."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        if (size := size + words(item) + 1) >= _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
