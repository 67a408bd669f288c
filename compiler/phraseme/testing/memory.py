"""What the last test run found. A change to anything but the entries starts afresh."""

from __future__ import annotations

import hashlib
import marshal
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from phraseme.files import atomic_writer, cache_folder
from phraseme.lexicon.model import Entry
from phraseme.testing.probes import COUNTEREXAMPLE, EXAMPLE, Case, entry_cases
from phraseme.testing.reach import Footprint, footprint, reached
from phraseme.testing.verdicts import Outcome


class Memory:
    def __init__(self, place: str, basis: str) -> None:
        """`place` names the project. Nothing is recalled from a run with another `basis`."""
        self.path = cache_folder() / "test-runs" / hashlib.sha256(place.encode()).hexdigest()[:32]
        self.basis = f"{basis} {_code_stamp()} {marshal.version}"
        self.outcomes: dict[str, Outcome] = {}
        self._footprints: dict[str, Footprint] = {}
        self._cases: dict[str, tuple[str, list[tuple[Any, ...]]]] = {}
        self.changed: set[str] = set()
        """The keys of the entries that are new since the last run, or compile differently."""
        self._recalled: set[str] = set()

    def recall(self) -> None:
        with suppress(OSError, EOFError, ValueError, TypeError):
            basis, outcomes, footprints, cases = marshal.loads(self.path.read_bytes())
            if basis == self.basis:
                self.outcomes = {text: Outcome(*each) for text, each in outcomes.items()}
                self._footprints = {key: Footprint(*each) for key, each in footprints.items()}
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

    def cases(self, entry: Entry, partner: Entry | None, leads: bool) -> list[Case]:
        source = f"{_source(entry)} {_source(partner) if partner else ''} {leads}"
        known, cases = self._cases.get(entry.key, ("", []))
        if known != source:
            cases = [tuple(case) for case in entry_cases(entry, partner, leads)]
            self._cases[entry.key] = source, cases
        return list(map(Case._make, cases))

    def update(self, entries: Sequence[Entry], digests: Mapping[str, str]) -> None:
        """Forget each outcome that the entries, as they are now, might have changed."""
        old, new = self._footprints, {}
        for entry in entries:
            digest = f"{digests.get(entry.key)} {entry.expression} {entry.forms}"
            known = old.get(entry.key)
            new[entry.key] = known if known and known.digest == digest else footprint(entry, digest)
        self._footprints = new
        self._recalled = set(self.outcomes)
        self.changed = {key for key, each in new.items() if old.get(key) is not each}
        gone = [each for key, each in old.items() if new.get(key) is not each]
        self._forget([*gone, *(new[key] for key in self.changed)])

    def note_leaks(self, keys: Iterable[str]) -> None:
        """These entries were found where they should not be, so one word may be enough for them."""
        leaking = [key for key in keys if key in self.changed]
        for key in leaking:
            self._footprints[key] = self._footprints[key]._replace(leaks=True)
        self._forget([self._footprints[key] for key in leaking])
        self.changed.difference_update(leaking)

    def _forget(self, changed: list[Footprint]) -> None:
        if not (changed and self._recalled):
            return
        unchanged = (each for key, each in self._footprints.items() if key not in self.changed)
        probes = {
            sentence
            for _, cases in self._cases.values()
            for probe, sentence, *_ in cases
            if probe not in (EXAMPLE, COUNTEREXAMPLE)
        }
        for sentence in reached(self._recalled, changed, unchanged, probes):
            self._recalled.remove(sentence)
            self.outcomes.pop(sentence, None)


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
