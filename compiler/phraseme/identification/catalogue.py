"""What the matcher needs of a lexicon, as plain data that loads much faster than YAML."""

from __future__ import annotations

import hashlib
import marshal
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from phraseme.corpus.sentences import fold
from phraseme.files import atomic_writer, bundled_folder, cache_folder
from phraseme.identification.words import Reader
from phraseme.lexicon.documents import no_garbage_collection, yaml_files
from phraseme.lexicon.model import Entry, Kind, Shape, Variant, Word

if TYPE_CHECKING:
    from phraseme.project import Project

WRITTEN, ANY_FORM = "written", "any"
_KEPT_CATALOGUES = 8

Node = tuple[str, str, int, int, int, tuple[str, ...], tuple[Any, ...]]
"""A part: role, category, start, end, head, the names that the class gives it, children."""


class Outline(NamedTuple):
    """All that decides where a variant's words may stand. Many variants share one."""

    root: Node
    labels: tuple[tuple[str, ...], ...]
    """For each word its category, kind and feature values."""
    sizes: tuple[int, ...]
    """For each word the number of its pieces; 0 for a slot."""
    properties: tuple[tuple[str, str], ...]
    """The parameters, type and size, and the class with each class that it extends."""


class Listing(NamedTuple):
    """An entry, as far as reports need it."""

    key: str
    expression: str
    class_name: str
    file: str
    line: int


class Catalogue(NamedTuple):
    listings: list[tuple[str, str, str, str, int]]
    outlines: list[tuple[Any, ...]]
    variants: list[tuple[int, int, tuple[tuple[int, ...], ...], tuple[int, ...]]]
    """Its listing, its outline, the paradigms of each word's pieces, and those it needs."""
    paradigms: list[dict[str, tuple[str, ...]]]
    """The spellings of a piece, by the name of the form."""
    spellings: dict[str, list[int]]
    """The paradigms in which each spelling stands."""
    by_words: dict[int, dict[int, list[int]]]
    """Variants by their two rarest paradigms, so that the size of a lexicon hardly matters."""


def make_catalogue(entries: Iterable[Entry], reader: Reader) -> Catalogue:
    with no_garbage_collection():
        builder = _Builder(reader)
        for entry in entries:
            builder.add(entry)
        return builder.finish()


def cached_catalogue(project: Project, reader: Reader) -> Catalogue:
    """The catalogue of a project's lexicon, which is read only if something has changed."""
    path = cache_folder() / "catalogues" / _fingerprint(project, reader)
    with suppress(OSError, EOFError, ValueError, TypeError), no_garbage_collection():
        return Catalogue(*marshal.loads(path.read_bytes()))
    catalogue = make_catalogue(project.load_lexicon(), reader)
    with suppress(OSError):
        with atomic_writer(path) as stream:
            stream.write(marshal.dumps(tuple(catalogue)))
        kept = sorted(path.parent.glob("[!.]*"), key=lambda each: -each.stat().st_mtime)
        for old in kept[_KEPT_CATALOGUES:]:
            old.unlink()
    return catalogue


def _fingerprint(project: Project, reader: Reader) -> str:
    package = Path(__file__).parent
    places = [project.lexicon, bundled_folder() / "equivalence_classes", *project.class_folders]
    files = [file for place in places if place.exists() for file in yaml_files(place)]
    files += [reader.frames.file, *package.glob("*.py"), *package.with_name("lexicon").glob("*.py")]
    settings = (
        str(project.lexicon),
        project.encoding,
        reader.language.fingerprint,
        marshal.version,
    )
    digest = hashlib.sha256(repr(settings).encode())
    for file in files:
        digest.update(bytes(file) + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:32]


class _Builder:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.catalogue = Catalogue([], [], [], [], {}, {})
        self.outlines: dict[Any, int] = {}
        self.paradigms: dict[Any, int] = {}
        self.words: dict[Word, tuple[tuple[str, ...], tuple[int, ...]]] = {}

    def add(self, entry: Entry) -> None:
        listing = len(self.catalogue.listings)
        self.catalogue.listings.append(
            (entry.key, entry.expression, entry.class_name, str(entry.file), entry.line)
        )
        omissible = self.reader.frames.omissible
        is_headless = not self.reader.frames.omissible_heads.isdisjoint(
            entry.equivalence_class.ancestors
        )
        for variant in entry.variants:
            labels, pieces = zip(*[self.word(entry, each) for each in variant.words], strict=True)
            head = variant.shape.head if is_headless else -1
            needed = {
                paradigm
                for place, paradigms in enumerate(pieces)
                if labels[place][0] not in omissible and place != head
                for paradigm in paradigms
            } or {paradigm for paradigms in pieces for paradigm in paradigms}
            if needed:
                outline = self.outline(entry, variant, labels, tuple(map(len, pieces)))
                self.catalogue.variants.append((listing, outline, pieces, tuple(needed)))

    def outline(self, entry: Entry, variant: Variant, labels: Any, sizes: Any) -> int:
        key = (variant.shape, labels, sizes, entry.type, entry.class_name)
        key += tuple(variant.parameters.values())  # type: ignore[assignment]
        if key not in self.outlines:
            self.outlines[key] = len(self.catalogue.outlines)
            properties = [*variant.parameters.items(), ("type", entry.type), ("size", sum(sizes))]
            properties += [("class", name) for name in entry.equivalence_class.ancestors]
            plain = tuple((name, str(value)) for name, value in properties)
            self.catalogue.outlines.append(
                (_node(variant.shape, variant.shape), labels, sizes, plain)
            )
        return self.outlines[key]

    def word(self, entry: Entry, word: Word) -> tuple[tuple[str, ...], tuple[int, ...]]:
        if word in self.words and not entry.forms:
            return self.words[word]
        tested = self.reader.frames.labels
        labels = (
            word.category,
            str(word.kind),
            *filter(tested.__contains__, word.features.values()),
        )
        found = labels, self.pieces(entry, word) if word.kind == Kind.WORD else ()
        if not entry.forms:
            self.words[word] = found
        return found

    def pieces(self, entry: Entry, word: Word) -> tuple[int, ...]:
        forms = {WRITTEN: [word.text]}
        if open_class := self.reader.language.inflections.classes.get(word.category):
            for form, features in open_class.forms.items():
                forms[form] = list(entry.inflect(word, form))
                if features and features.items() <= word.features.items():
                    forms[form].append(word.text)
        forms[ANY_FORM] = [spelling for spellings in forms.values() for spelling in spellings]
        size = len(self.split(word.text))
        cut = {
            form: [each for each in map(self.split, spellings) if len(each) == size]
            for form, spellings in forms.items()
        }
        return tuple(
            self.paradigm({form: [each[place] for each in found] for form, found in cut.items()})
            for place in range(size)
        )

    def split(self, spelling: str) -> list[str]:
        """Hyphens are left to the frames' `joint`, so that either spelling is found."""
        pieces = [fold(piece) for piece in self.reader.split(spelling)]
        return [piece for piece in pieces if piece != "-"] or pieces

    def paradigm(self, forms: dict[str, list[str]]) -> int:
        equivalents = self.reader.frames.equivalents
        paradigm = {
            form: tuple({same: 0 for each in found for same in (each, *equivalents.get(each, ()))})
            for form, found in forms.items()
        }
        number = self.paradigms.setdefault(tuple(paradigm.items()), len(self.paradigms))
        if number == len(self.catalogue.paradigms):
            self.catalogue.paradigms.append(paradigm)
            for spelling in paradigm[ANY_FORM]:
                self.catalogue.spellings.setdefault(spelling, []).append(number)
        return number

    def finish(self) -> Catalogue:
        variants, index = self.catalogue.variants, self.catalogue.by_words
        uses = Counter(paradigm for *_, needed in variants for paradigm in needed)
        for number, (*_, needed) in enumerate(variants):
            rarest = sorted(needed, key=uses.__getitem__)[:2]
            index.setdefault(rarest[0], {}).setdefault(rarest[-1], []).append(number)
        return self.catalogue


def _node(shape: Shape, root: Shape) -> Node:
    names = tuple(name for name, part in root.roles.items() if part is shape and name != shape.role)
    children = tuple(_node(child, root) for child in shape.children)
    return shape.role, shape.category, shape.start, shape.end, shape.head, names, children
