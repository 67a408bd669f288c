"""What the last test run found, and how much of that an edit leaves true.

A sentence reaches an entry's TDL only through the entry's words. So when what an entry compiles
to changes, the sentences that share a word with it are parsed again, and no others. Any change
to the grammar, the templates, the classes or Phraseme itself starts afresh.
"""

from __future__ import annotations

import hashlib
import marshal
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from phraseme.files import atomic_writer, cache_folder
from phraseme.lexicon.model import Entry, Kind
from phraseme.testing.probes import Case, entry_cases
from phraseme.testing.verdicts import Outcome

_LETTERS = re.compile(r"\w+|[^\w\s.,?!'-]")
_SHORTEST_STEM = 3


class _Footprint(NamedTuple):
    """The words by which an entry can touch a sentence."""

    digest: str
    class_name: str
    spellings: tuple[str, ...]
    """Every form of its open-class words."""
    stems: tuple[str, ...]
    """These catch the forms that the grammar's rules make and the dictionary lacks."""
    closed: tuple[str, ...]
    together: tuple[tuple[str, ...], ...]
    """The variants that have only closed-class words."""


class Memory:
    def __init__(self, place: str, basis: str) -> None:
        """`place` names the project. Nothing is recalled from a run with another `basis`."""
        self.path = cache_folder() / "test-runs" / hashlib.sha256(place.encode()).hexdigest()[:32]
        self.basis = f"{basis} {_code_stamp()} {marshal.version}"
        self.outcomes: dict[str, Outcome] = {}
        self._footprints: dict[str, _Footprint] = {}
        self._cases: dict[str, tuple[str, list[tuple[object, ...]]]] = {}

    def recall(self) -> None:
        with suppress(OSError, EOFError, ValueError, TypeError):
            basis, outcomes, footprints, cases = marshal.loads(self.path.read_bytes())
            if basis == self.basis:
                self.outcomes = {text: Outcome(*each) for text, each in outcomes.items()}
                self._footprints = {key: _Footprint(*each) for key, each in footprints.items()}
                self._cases = cases

    def save(self) -> None:
        """Only complete searches are kept: a time-out may not happen twice."""
        stored = (
            self.basis,
            {text: tuple(each) for text, each in self.outcomes.items() if each.complete},
            {key: tuple(each) for key, each in self._footprints.items()},
            {key: each for key, each in self._cases.items() if key in self._footprints},
        )
        with suppress(OSError), atomic_writer(self.path) as stream:
            stream.write(marshal.dumps(stored))

    def keep_only(self, sentences: Iterable[str]) -> None:
        self.outcomes = {each: self.outcomes[each] for each in sentences if each in self.outcomes}

    def cases(self, entry: Entry, partner: Entry | None) -> list[Case]:
        source = _source(entry) + (_source(partner) if partner else "")
        known, cases = self._cases.get(entry.key, ("", []))
        if known != source:
            cases = [tuple(case) for case in entry_cases(entry, partner)]
            self._cases[entry.key] = source, cases
        return list(map(Case._make, cases))

    def update(self, entries: Sequence[Entry], digests: Mapping[str, str]) -> None:
        """Forget each outcome that the entries, as they are now, might have changed."""
        old, new = self._footprints, {}
        for entry in entries:
            digest = f"{digests.get(entry.key)} {entry.expression} {entry.forms}"
            known = old.get(entry.key)
            new[entry.key] = (
                known if known and known.digest == digest else _footprint(entry, digest)
            )
        self._footprints = new
        changed = [
            footprint
            for one, other in ((old, new), (new, old))
            for key, footprint in one.items()
            if other.get(key) is not footprint
        ]
        if changed and self.outcomes:
            self._forget(changed, [each for key, each in new.items() if old.get(key) is each])

    def _forget(self, changed: list[_Footprint], unchanged: list[_Footprint]) -> None:
        # What a class emits for a closed-class word is shared, and stays while one user stays.
        supported = {(each.class_name, word) for each in unchanged for word in each.closed}
        touching = {word for each in changed for word in each.spellings}
        for each in changed:
            touching.update(w for w in each.closed if (each.class_name, w) not in supported)
        words_of = {text: _LETTERS.findall(text.casefold()) for text in self.outcomes}
        if stems := {stem for each in changed for stem in each.stems}:
            has_stem = re.compile("|".join(map(re.escape, stems))).search
            touching.update(filter(has_stem, set().union(*words_of.values())))
        groups = {frozenset(words) for each in changed for words in each.together}
        for text, words in words_of.items():
            if not touching.isdisjoint(words) or any(each.issubset(words) for each in groups):
                del self.outcomes[text]


def _footprint(entry: Entry, digest: str) -> _Footprint:
    language = entry.equivalence_class.language
    inflecting = language.inflections.classes
    spellings, stems, closed, together = set[str](), set[str](), set[str](), []
    anti = (variant for each in entry.anti_collocations for variant in each.variants)
    for variant in (*entry.variants, *anti):
        words = [word for word in variant.words if word.kind == Kind.WORD]
        has_open_word = False
        for word in words:
            lower = word.text.lower()
            if word.category not in inflecting and language.is_closed(lower):
                closed.update(_split(lower))
                continue
            has_open_word = True
            spellings.update(_split(word.text), _split(word.lemma))
            for form in inflecting[word.category].forms if word.category in inflecting else ():
                regular = language.inflect(word.lemma, word.category, form)
                spellings.update(_split(" ".join((*regular, *entry.inflect(word, form)))))
                stems.update(
                    each[: max(_SHORTEST_STEM, len(each) - 1)] for each in _split(word.lemma)
                )
        if not has_open_word:
            together.append(tuple(_split(" ".join(word.text for word in words))))
    return _Footprint(digest, entry.class_name, (*spellings,), (*stems,), (*closed,), (*together,))


def _split(text: str) -> list[str]:
    return _LETTERS.findall(text.casefold())


def _source(entry: Entry) -> str:
    """All of an entry that its cases are made from."""
    return repr(
        (
            (entry.expression, str(entry.type), entry.components, entry.forms),
            [[*variant.parameters.values()] for variant in entry.variants],
            [[each.text for each in kind] for kind in (entry.examples, entry.counterexamples)],
            [each.expression for each in entry.anti_collocations],
        )
    )


def _code_stamp() -> str:
    package = Path(__file__).parent.parent
    files = (path for part in ("parsing", "testing") for path in (package / part).rglob("*.*"))
    stamps = sorted((at.name, at.stat().st_mtime_ns) for at in files if at.suffix != ".pyc")
    return hashlib.sha256(repr(stamps).encode()).hexdigest()
