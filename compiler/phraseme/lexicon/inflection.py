"""Inflecting and lemmatising, from a table of paradigms and rules for the words it lacks."""

from __future__ import annotations

import hashlib
import marshal
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from phraseme.files import atomic_writer, cache_folder, open_text
from phraseme.lexicon.fields import Fields

Paradigm = dict[str, tuple[str, ...]]
_INDEX_FORMAT = 4


class Analysis(NamedTuple):
    lemma: str
    category: str
    form: str


class Rewrite(NamedTuple):
    pattern: re.Pattern[str]
    replacement: str

    def apply(self, word: str) -> str | None:
        result, changes = self.pattern.subn(self.replacement, word, count=1)
        return result if changes else None


@dataclass(frozen=True)
class OpenClass:
    """How one category inflects. Its first form is the dictionary form."""

    name: str
    label: str
    forms: Mapping[str, Mapping[str, str]]
    """Each form, with the features that it gives a word."""
    aliases: Mapping[str, str]
    rules: Mapping[str, Sequence[Rewrite]]
    guesses: Mapping[str, Sequence[Rewrite]]
    borrowed: Mapping[str, tuple[str, re.Pattern[str]]]
    bare: Mapping[str, str]
    """Where the table spells a form like the lemma, the form that this spelling really is."""
    invariant: re.Pattern[str]
    """The lemmas for which such a spelling is right. The others take the regular form."""
    irregular: Mapping[str, Paradigm]
    uninflected: frozenset[str]
    prefers_inflected: bool

    @cached_property
    def base(self) -> str:
        return next(iter(self.forms))

    def guess(self, word: str) -> tuple[str, str] | None:
        """The lemma and form of a word that the table lacks, if it looks inflected."""
        for form, rewrites in self.guesses.items():
            for rewrite in rewrites:
                if lemma := rewrite.apply(word):
                    return lemma, form
        return None

    def by_rule(self, lemma: str, form: str) -> tuple[str, ...]:
        spellings = (rewrite.apply(lemma) for rewrite in self.rules.get(form, ()))
        return next(((spelling,) for spelling in spellings if spelling), ())

    def complete(self, lemma: str, paradigm: Paradigm) -> Paradigm:
        """A row of the table, with its gaps filled and its exceptions applied."""
        paradigm[self.base] = (lemma,)
        for form, (source, shared) in self.borrowed.items():
            own, others = paradigm.get(form, ()), paradigm.get(source, ())
            extra = filter(shared.search, others[:1]) if own else others
            paradigm[form] = tuple(dict.fromkeys((*extra, *own)))
        for form, really in self.bare.items():
            spellings = paradigm.get(form, ())
            if lemma in spellings:
                paradigm[really] = (lemma,)
            paradigm[form] = tuple(each for each in spellings if each != lemma) or (
                (lemma,) if self.invariant.search(lemma) else self.by_rule(lemma, form)
            )
        return paradigm | self.irregular.get(lemma, {})


class _Index(NamedTuple):
    """The table as it is cached. Its rows are text, which loads fastest."""

    spellings: dict[str, str]
    """A line for each reading: the lemma (empty if it is the word itself), category and form."""
    paradigms: dict[str, dict[str, str]]


class Inflections:
    def __init__(self, fields: Fields) -> None:
        fields = fields.allow(("package", "table", "categories"))
        categories = fields.within("categories")
        self.classes = {name: _open_class(name, categories.within(name)) for name in categories}
        self.table = _find_table(fields)
        stamp = (self.table.stat().st_size, self.table.stat().st_mtime_ns) if self.table else ()
        source = repr((_INDEX_FORMAT, marshal.version, fields.table, str(self.table), stamp))
        self.fingerprint = hashlib.sha256(source.encode()).hexdigest()[:24]

    def analyse(self, word: str) -> list[Analysis]:
        """Every reading of a spelling that the table has."""
        return [
            Analysis(lemma or word, category, form)
            for lemma, category, form in _readings(self._index.spellings.get(word, ""))
        ]

    def categories(self, word: str) -> frozenset[str]:
        return _categories(self._index.spellings.get(word, ""))

    def lemmatise(self, word: str, category: str) -> tuple[str, str]:
        """The likeliest lemma and form of a word of an expression, known or not."""
        open_class, lower = self.classes[category], word.lower()
        known = _readings(self._index.spellings.get(lower, ""), category)
        if lower in open_class.uninflected or known == (("", category, open_class.base),):
            return word, open_class.base
        inflected = [(lemma, form) for lemma, _, form in known if lemma]
        guess = open_class.guess(lower)
        if inflected and (open_class.prefers_inflected or len(inflected) == len(known)):
            lemma, form = guess if guess and guess in inflected else inflected[0]
        elif guess and not known:
            lemma, form = guess
        elif guess and open_class.prefers_inflected and ("", category, guess[1]) in known:
            lemma, form = lower, guess[1]
        else:
            return word, open_class.base
        return _cased_like(word, lemma), form

    def inflect(self, lemma: str, category: str, form: str) -> tuple[str, ...]:
        open_class = self.classes.get(category)
        if open_class is None or form == open_class.base:
            return (lemma,)
        row = self._index.paradigms[category].get(lower := lemma.lower())
        if row is None or form not in open_class.forms:
            return open_class.by_rule(lemma, form)
        spellings = _spellings(row.split(",")[list(open_class.forms).index(form)])
        return spellings if lemma == lower else tuple(_cased_like(lemma, at) for at in spellings)

    def vocabulary(self) -> Iterator[tuple[str, str, Paradigm]]:
        """Every lemma of the table and of the irregular lists, with its category and forms."""
        by_label = {each.label: each for each in self.classes.values()}
        seen = set()
        for lemma, label, *cells in self._rows():
            if (open_class := by_label.get(label)) and (lemma, label) not in seen:
                seen.add((lemma, label))
                words = (tuple(at for at in _spellings(cell) if " " not in at) for cell in cells)
                row = dict(zip(list(open_class.forms)[1:], words, strict=False))
                yield lemma, open_class.name, open_class.complete(lemma, row)
        for open_class in self.classes.values():
            for lemma in open_class.irregular:
                if (lemma, open_class.label) not in seen:
                    row = {form: open_class.by_rule(lemma, form) for form in open_class.forms}
                    yield lemma, open_class.name, open_class.complete(lemma, row)

    def _rows(self) -> Iterator[list[str]]:
        if self.table:
            with open_text(self.table) as lines:
                rows = ([cell.strip() for cell in line.split(",")] for line in lines)
                yield from (row for row in rows if len(row) > 1 and not row[0].startswith("#"))

    @cached_property
    def _index(self) -> _Index:
        path = cache_folder() / "inflections" / self.fingerprint
        with suppress(OSError, EOFError, ValueError, TypeError):
            return _Index(*marshal.loads(path.read_bytes()))
        spellings: dict[str, str] = {}
        paradigms: dict[str, dict[str, str]] = {name: {} for name in self.classes}
        for lemma, category, paradigm in self.vocabulary():
            forms = self.classes[category].forms
            paradigms[category][lemma] = ",".join("/".join(paradigm.get(at, ())) for at in forms)
            for form in forms:
                for word in paradigm.get(form, ()):
                    reading = f"{'' if word == lemma else lemma},{category},{form}\n"
                    spellings[word] = sys.intern(spellings.get(word, "") + reading)
        with suppress(OSError), atomic_writer(path) as stream:
            stream.write(marshal.dumps((spellings, paradigms)))
        return _Index(spellings, paradigms)


@cache
def _readings(text: str, category: str = "") -> tuple[tuple[str, ...], ...]:
    readings = (tuple(line.split(",")) for line in text.splitlines())
    return tuple([each for each in readings if category in ("", each[1])])


@cache
def _categories(text: str) -> frozenset[str]:
    return frozenset([category for _, category, _ in _readings(text)])


def read_regex(fields: Fields, key: str, text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except (re.error, RecursionError, OverflowError) as error:
        fields.report(key, f"'{text}' is not a regular expression: {error}")
        return re.compile("(?!)")


def read_rewrites(fields: Fields) -> list[Rewrite]:
    rewrites = []
    for text, replacement in fields.strings().items():
        pattern = read_regex(fields, text, text)
        try:
            pattern.sub(replacement, "")
            rewrites.append(Rewrite(pattern, replacement))
        except (re.error, IndexError) as error:
            fields.report(text, f"'{replacement}' cannot replace '{text}': {error}")
    return rewrites


def _spellings(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("/")) if cell else ()


def _cased_like(written: str, word: str) -> str:
    """`word`, with the letter case of `written` as far as the two agree."""
    if written.islower():
        return word
    shared = 0
    while shared < min(len(written), len(word)) and written[shared].lower() == word[shared]:
        shared += 1
    return written[:shared] + word[shared:]


def _find_table(fields: Fields) -> Path | None:
    if not (name := fields.text("table")):
        return None
    folder = fields.file.parent
    if package := fields.text("package"):
        spec = find_spec(package) if package.isidentifier() else None
        if not spec or not spec.origin:
            fields.report("package", f"'{package}' is not installed", f"pip install {package}")
            return None
        folder = Path(spec.origin).parent
    if not (folder / name).is_file():
        fields.report("table", f"there is no file {folder / name}")
        return None
    return folder / name


def _open_class(name: str, fields: Fields) -> OpenClass:
    fields = fields.allow(
        ("label", "forms", "aliases", "rules", "guesses", "borrow", "bare", "irregular")
        + ("uninflected", "prefer", "invariant")
    )
    listed = fields.within("forms")
    forms = {form: listed.within(form).strings() for form in listed} or {"base": {}}
    rules, guesses, borrow, bare = (
        fields.within(key).allow(forms, "unknown form '{}'")
        for key in ("rules", "guesses", "borrow", "bare")
    )
    borrowed = {}
    for form in borrow:
        loan = borrow.within(form).allow(("from", "also"))
        borrowed[form] = (
            loan.choice("from", forms),
            read_regex(loan, "also", loan.text("also", "^$")),
        )
    irregular = fields.within("irregular")
    paradigms = {
        each: irregular.within(each).allow(forms, "unknown form '{}'") for each in irregular
    }
    aliases = fields.within("aliases")
    return OpenClass(
        name,
        fields.text("label", name),
        forms,
        {alias: aliases.choice(alias, forms) for alias in aliases},
        {form: read_rewrites(rules.within(form)) for form in rules},
        {form: read_rewrites(guesses.within(form)) for form in guesses},
        borrowed,
        {form: bare.choice(form, forms) for form in bare},
        read_regex(fields, "invariant", fields.text("invariant", "^$")),
        {lemma: {form: (*row.texts(form),) for form in row} for lemma, row in paradigms.items()},
        frozenset(fields.texts("uninflected")),
        fields.choice("prefer", ("lemma", "inflected")) == "inflected",
    )
