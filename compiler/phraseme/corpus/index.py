"""A corpus as arrays of numbers, which mining and discovery both work on."""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain, count, islice, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phraseme.corpus.kernels.numbering import Chunks
from phraseme.corpus.kernels.ranges import numbers_in
from phraseme.corpus.readers import read_corpus
from phraseme.corpus.sentences import Sentence, clean, fold, tokenise
from phraseme.errors import fault

Array = NDArray[Any]

COLUMNS = ("spelling", "lemma", "tag", "fine-tag", "features", "relation")
UNIVERSAL_TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN"),
    *("PUNCT", "SCONJ", "SYM", "VERB", "X"),
)
MISSING = "_"
MAX_TOKENS = 2**31 - 1
_BATCH = 2000


class Layer(NamedTuple):
    """The distinct values of one attribute, and the one each type has. 0 is a sentence edge."""

    values: list[str]
    of_type: Array

    @classmethod
    def of(cls, values: Iterable[str]) -> "Layer":
        """From the value of each type after the edge."""
        numbers = numberer(1)
        of_type = np.fromiter(chain([0], map(numbers.__getitem__, values)), np.int32)
        return cls(["", *numbers], of_type)

    def through(self, types: Array) -> "Layer":
        """For new types, each of which has the value of one of the old."""
        return Layer(self.values, self.of_type[types])

    def folded(self) -> "Layer":
        folded = [each.lower() if each.isascii() else fold(each) for each in self.values]
        return self if folded == self.values else Layer.of(folded[1:]).through(self.of_type)


class Example(NamedTuple):
    """A sentence, and which of its tokens are the words of interest."""

    item: int
    text: str
    tokens: list[str]
    positions: tuple[int, ...]


@dataclass(eq=False)
class Index:
    """Tokens that agree in every column share a type. Type 0 stands around each sentence."""

    texts: Sequence[str]
    types: Array
    sources: Mapping[str, Callable[[], Layer]]
    """What makes each layer that the corpus has: `word`, and some of `COLUMNS`."""
    head_offsets: Array | None = None
    """From each token to its head; 0 for a root."""
    _layers: dict[str, Layer] = field(default_factory=dict, init=False)
    _numbers: dict[str, Array] = field(default_factory=dict, init=False)

    @cached_property
    def edges(self) -> Array:
        """Sentence `i` lies between `edges[i]` and `edges[i + 1]`."""
        return np.flatnonzero(self.types == 0).astype(np.int32)

    @cached_property
    def lengths(self) -> Array:
        return np.diff(self.edges) - 1

    @cached_property
    def sentence_of(self) -> Array:
        return self.per_token(np.arange(len(self.texts), dtype=np.int32))

    @property
    def size(self) -> int:
        return len(self.types) - len(self.edges)

    def per_token(self, of_sentence: Array) -> Array:
        """A value for each sentence, repeated for its tokens and the edge after them."""
        spans = self.lengths + 1
        spans[:1] += 1
        return np.repeat(of_sentence, spans) if len(spans) else np.zeros(1, of_sentence.dtype)

    @property
    def type_count(self) -> int:
        return len(self.layer("spelling").of_type)

    def has(self, name: str) -> bool:
        return self.head_offsets is not None if name == "head" else name in self.sources

    def heads(self, places: Array) -> Array:
        """The place of each one's head. A root is its own."""
        return places if self.head_offsets is None else places + self.head_offsets[places]

    def layer(self, name: str) -> Layer:
        """Words and lemmas are folded to lower case."""
        if name not in self._layers:
            self._layers[name] = self.sources[name]()
        return self._layers[name]

    def numbers(self, name: str) -> Array:
        """Each token's value in a layer."""
        if name not in self._numbers:
            layer = self.layer(name)
            same = np.array_equal(layer.of_type, np.arange(len(layer.of_type)))
            self._numbers[name] = self.types if same else layer.of_type[self.types]
        return self._numbers[name]

    def types_with(self, name: str, *wanted: str | re.Pattern[str]) -> Array:
        """Which types have one of these values in a layer.

        One feature of several is enough, and the relation `obl` includes `obl:tmod`.
        """
        if not self.has(name):
            return np.zeros(self.type_count, bool)
        layer = self.layer(name)
        literals = {each for each in wanted if isinstance(each, str)}
        expressions = [each for each in wanted if not isinstance(each, str)]

        def fits(value: str) -> bool:
            return value in literals or any(each.fullmatch(value) for each in expressions)

        tests: Iterable[bool] = map(fits if expressions else literals.__contains__, layer.values)
        if name == "features":
            tests = (any(map(fits, value.split("|"))) for value in layer.values)
        elif name == "relation":
            tests = (fits(value) or fits(value.split(":")[0]) for value in layer.values)
        table = np.fromiter(tests, bool)
        table[0] = False
        return table[layer.of_type]

    def examples(self, occurrences: Array, limit: int | None = None) -> list[Example]:
        """The distinct sentences of some occurrences, each a row of places; shortest first."""
        items = self.sentence_of[occurrences[:, 0]]
        found: dict[str, int] = {}
        for row in np.lexsort((occurrences[:, 0], self.lengths[items])):
            if len(found) == limit:
                break
            found.setdefault(self.texts[items[row]], row)
        return [self.example(occurrences[row].tolist()) for row in found.values()]

    def text(self, item: int) -> str:
        return clean(self.texts[item])

    def example(self, places: Sequence[int]) -> Example:
        item = self.sentence_of.item(places[0])
        start, end = self.edges[item : item + 2].tolist()
        spellings, of_type = self.layer("spelling")
        tokens = [spellings[each] for each in of_type[self.types[start + 1 : end]].tolist()]
        positions = tuple(place - start - 1 for place in places)
        return Example(item, self.text(item), tokens, positions)


def numberer(first: int = 0) -> defaultdict[Any, int]:
    """A dictionary that gives each new key the next number."""
    return defaultdict(count(first).__next__)


def spread(lo: Array, sizes: Array) -> Array:
    """The numbers of the ranges that start at `lo` and have these sizes, one after another."""
    return numbers_in(*(np.ascontiguousarray(each, np.int32) for each in (lo, sizes)))


def index_corpus(paths: Sequence[Path], encoding: str = "utf-8", tokenised: bool = False) -> Index:
    """Files of plain text, or files of CoNLL-U and its kin, as one corpus."""

    def sentences() -> Iterable[Sentence]:
        annotated = None
        for path in paths:
            rest = read_corpus(path, encoding, stars=False)
            for first in islice(rest, 1):
                if annotated not in (None, annotated := bool(first.words)):
                    raise fault("plain text and CoNLL-U cannot be mixed in one corpus", path)
                yield first
            yield from rest

    return index_sentences(sentences(), tokenised)


def index_sentences(sentences: Iterable[Sentence], tokenised: bool = False) -> Index:
    rest = iter(sentences)
    first = list(islice(rest, 1))
    if first and first[0].words:
        return _index_annotated(chain(first, rest))
    texts = (sentence.text for sentence in chain(first, rest))
    return index_texts(iter(lambda: list(islice(texts, _BATCH)), []), tokenised)


def index_texts(batches: Iterable[list[str]], tokenised: bool = False) -> Index:
    """Text is cut at spaces first, so that each distinct chunk is tokenised only once."""
    chunks = Chunks()
    texts: list[str] = []
    pieces = [np.zeros(1, np.int32)]
    for batch in batches:
        texts += batch
        pieces.append(chunks.split(batch))
    _check_size(sum(map(len, pieces)))
    spellings = chunks.spellings
    cut = (lambda chunk: clean(chunk).split()) if tokenised else tokenise
    recut = {
        number: tokens
        for number, chunk in enumerate(spellings)
        if number
        and not (chunk.isascii() and (tokenised or chunk.isalnum()))
        and (tokens := cut(chunk)) != [chunk]
    }
    if recut:
        numbers = numberer()
        parts = [recut.get(number, (chunk,)) for number, chunk in enumerate(spellings)]
        flat = np.fromiter(map(numbers.__getitem__, chain.from_iterable(parts)), np.int32)
        sizes = np.fromiter(map(len, parts), np.int32)
        starts = np.cumsum(sizes, dtype=np.int32) - sizes
        pieces = [flat[spread(starts[piece], sizes[piece])] for piece in pieces]
        spellings = list(numbers)
    layer = Layer(spellings, np.arange(len(spellings), dtype=np.int32))
    return Index(texts, np.concatenate(pieces), {"spelling": lambda: layer, "word": layer.folded})


def _index_annotated(sentences: Iterable[Sentence]) -> Index:
    numbers = numberer(1)
    texts = []
    types, heads = array("i", [0]), array("i", [-1])
    for each in sentences:
        texts.append(each.text)
        words = each.words or tokenise(each.text)
        given = (each.lemmas, each.tags, each.fine_tags, each.features, each.relations)
        rows = zip(words, *(column or repeat(MISSING) for column in given), strict=False)
        types.extend(map(numbers.__getitem__, map("\t".join, rows)))
        types.append(0)
        heads.extend(each.heads or repeat(-1, len(words)))
        heads.append(-1)
    _check_size(len(types))
    index = Index(texts, np.frombuffer(types, np.int32), _sources(numbers))
    head = np.frombuffer(heads, np.int32)
    if head.max() >= 0:
        position = np.arange(len(head), dtype=np.int32) - index.per_token(index.edges[:-1] + 1)
        index.head_offsets = np.where(head < 0, 0, head - position).astype(np.int16)
    return index


def _sources(rows: Iterable[str]) -> dict[str, Callable[[], Layer]]:
    """A column that is empty throughout is left out. A missing lemma is the word itself."""
    cells = "\t".join(rows).split("\t")
    columns = {name: cells[place :: len(COLUMNS)] for place, name in enumerate(COLUMNS)}
    spellings = Layer.of(columns.pop("spelling"))
    sources: dict[str, Callable[[], Layer]] = {
        name: partial(Layer.of, values)
        for name, values in columns.items()
        if values.count(MISSING) < len(values)
    }
    if "lemma" in sources:
        pairs = zip(columns["lemma"], cells[:: len(COLUMNS)], strict=True)
        sources["lemma"] = Layer.of(w if lemma == MISSING else lemma for lemma, w in pairs).folded
    return sources | {"spelling": lambda: spellings, "word": spellings.folded}


def _check_size(tokens: int) -> None:
    if tokens > MAX_TOKENS:
        raise fault(f"the corpus has more than {MAX_TOKENS:,} tokens", fix="split it")
