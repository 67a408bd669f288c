# cython: annotation_typing=False, infer_types=True
"""Inflecting and lemmatising, from a table of paradigms and rules for the words it lacks."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import cython

from phraseme.files import read_text, remembered
from phraseme.lexicon.fields import Fields
from phraseme.lexicon.tables import look_up, pack

Paradigm = dict[str, tuple[str, ...]]


class Analysis(NamedTuple):
    lemma: str
    category: str
    form: str


class Rewrite(NamedTuple):
    pattern: re.Pattern[str]
    replacement: str

    def apply(self, word: str) -> str | None:
        # Most words do not match, and a search says so much sooner than a substitution.
        return self.pattern.sub(self.replacement, word, 1) if self.pattern.search(word) else None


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
        for rewrite in self.rules.get(form, ()):
            if spelling := rewrite.apply(lemma):
                return (spelling,)
        return ()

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
            paradigm[form] = tuple([each for each in spellings if each != lemma]) or (
                (lemma,) if self.invariant.search(lemma) else self.by_rule(lemma, form)
            )
        return paradigm | self.irregular[lemma] if lemma in self.irregular else paradigm


class _Index(NamedTuple):
    """The table as it is cached, for `look_up`."""

    spellings: list[str]
    """Each reading, ended by `\\v`: the lemma (unless it is the word), category and form."""
    paradigms: dict[str, list[str]]


class Inflections:
    def __init__(self, fields: Fields) -> None:
        fields = fields.allow(("package", "table", "categories"))
        categories = fields.within("categories")
        self.classes = {name: _open_class(name, categories.within(name)) for name in categories}
        self.table = _find_table(fields)
        stamp = (self.table.stat().st_size, self.table.stat().st_mtime_ns) if self.table else ()
        source = repr((fields.table, str(self.table), stamp))
        self.fingerprint = hashlib.sha256(source.encode()).hexdigest()[:24]

    def analyse(self, word: str) -> list[Analysis]:
        """Every reading of a spelling that the table has."""
        return [
            tuple.__new__(Analysis, (lemma or word, category, form))  # without a call of Python
            for lemma, category, form in _readings(look_up(self._index.spellings, word))
        ]

    def categories(self, word: str) -> frozenset[str]:
        return _categories(look_up(self._index.spellings, word))

    def lemmatise(self, word: str, category: str) -> tuple[str, str]:
        """The likeliest lemma and form of a word of an expression, known or not."""
        open_class, lower = self.classes[category], word.lower()
        known = _readings(look_up(self._index.spellings, lower), category)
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
        row = look_up(self._index.paradigms[category], lower := lemma.lower())
        if row is None or form not in open_class.forms:
            return open_class.by_rule(lemma, form)
        spellings = _spellings(row.split(",")[list(open_class.forms).index(form)])
        return spellings if lemma == lower else tuple(_cased_like(lemma, at) for at in spellings)

    def vocabulary(self) -> Iterator[tuple[str, str, Paradigm]]:
        """Every lemma of the table and of the irregular lists, with its category and forms."""
        return iter(self._vocabulary)

    @cached_property
    def _vocabulary(self) -> list[tuple[str, str, Paradigm]]:
        by_label = {each.label: (each, list(each.forms)[1:]) for each in self.classes.values()}
        found = {}
        for line in read_text(self.table).split("\n") if self.table else ():
            lemma, label, *cells = map(str.strip, line.split(",")) if "," in line else ("", "")
            if label in by_label and not lemma.startswith("#") and (lemma, label) not in found:
                open_class, forms = by_label[label]
                row = {}
                for column in range(min(len(forms), len(cells))):
                    words = _spellings(cells[column])
                    if " " in line:
                        words = tuple([each for each in words if " " not in each])
                    row[forms[column]] = words
                found[lemma, label] = lemma, open_class.name, open_class.complete(lemma, row)
        for open_class in self.classes.values():
            for lemma in open_class.irregular:
                if (key := (lemma, open_class.label)) not in found:
                    row = {form: open_class.by_rule(lemma, form) for form in open_class.forms}
                    found[key] = lemma, open_class.name, open_class.complete(lemma, row)
        return list(found.values())

    @cached_property
    def _index(self) -> _Index:
        return _Index(*remembered("inflections", self.fingerprint, self._new_index))

    def _new_index(self) -> tuple[list[str], dict[str, list[str]]]:
        spellings: dict[str, str] = {}
        paradigms: dict[str, dict[str, str]] = {name: {} for name in self.classes}
        for lemma, category, paradigm in self._vocabulary:
            cells = []
            for form in self.classes[category].forms:
                words = paradigm.get(form, ())
                cells.append("/".join(words))
                for word in words:
                    reading = f"{'' if word == lemma else lemma},{category},{form}\v"
                    spellings[word] = spellings.get(word, "") + reading
            paradigms[category][lemma] = ",".join(cells)
        return pack(spellings), {name: pack(rows) for name, rows in paradigms.items()}


@cache
def _readings(text: str | None, category: str = "") -> tuple[tuple[str, ...], ...]:
    readings = (tuple(line.split(",")) for line in (text or "").split("\v")[:-1])
    return tuple([each for each in readings if category in ("", each[1])])


@cache
def _categories(text: str | None) -> frozenset[str]:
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


@cython.cfunc
@cython.locals(cell=str)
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
