"""What two profiles disagree on, and which entries are behind it."""

import tempfile
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from phraseme.corpus.sentences import clean
from phraseme.parsing.results import ParseOptions, Status
from phraseme.testing.profiles import Item, Outcome, Profile, Result
from phraseme.testing.readings import unshared
from phraseme.testing.tracing import Cause, Evidence, Tracer, gather

if TYPE_CHECKING:
    from phraseme.project import Project


class Kind(StrEnum):
    GAINED = "gained"
    LOST = "lost"
    CHANGED = "changed"
    MORE_AMBIGUOUS = "more-ambiguous"
    LESS_AMBIGUOUS = "less-ambiguous"
    STATUS = "status"
    """It fails in both, for different reasons."""
    UNVERIFIED = "unverified"
    """A profile lacks the parse or the MRSs that would show it to be the same."""
    MISSING = "missing"
    ADDED = "added"


@dataclass(frozen=True)
class Change:
    kind: Kind
    item: Item
    old: Outcome | None
    new: Outcome | None
    cause: Cause = Cause()
    note: str = ""

    @property
    def id(self) -> int:
        return self.item.id

    @property
    def input(self) -> str:
        return self.item.input

    @property
    def entries(self) -> tuple[str, ...]:
        return self.cause.entries

    def describe(self) -> str:
        """What happened to the item, and why, in one line."""
        if self.kind in (Kind.MISSING, Kind.ADDED):
            return f"only in the {'old' if self.kind == Kind.MISSING else 'new'} profile"
        parts = [f"{_brief(self.old)} -> {_brief(self.new)}", self.note]
        if names := ", ".join(self.cause.entries + self.cause.rules):
            parts.append(f"{'because' if self.cause.certain else 'perhaps because'} of {names}")
        return "; ".join(filter(None, parts))

    def to_json(self) -> dict[str, Any]:
        sides = {
            name: outcome and {"status": outcome.status.value, "readings": outcome.readings}
            for name, outcome in (("old", self.old), ("new", self.new))
        }
        return {
            "change": self.kind.value,
            "id": self.id,
            "input": self.input,
            "starred": not self.item.wellformed,
            **sides,
            "entries": list(self.cause.entries),
            "rules": list(self.cause.rules),
            "certain": self.cause.certain,
            "note": self.note,
        }


@dataclass(frozen=True)
class Comparison:
    items: int
    """How many items the profiles share."""
    changes: list[Change]
    partial: int = 0
    """Items that agree as far as can be told: a limit or error in both, or readings left out."""

    @property
    def passed(self) -> bool:
        return not self.changes

    @property
    def counts(self) -> Counter[Kind]:
        return Counter(change.kind for change in self.changes)

    def by_entry(self) -> dict[str, Counter[Kind]]:
        """What each responsible entry did, the one that touched most items first."""
        effects: defaultdict[str, Counter[Kind]] = defaultdict(Counter)
        for change in self.changes:
            for entry in change.entries:
                effects[entry][change.kind] += 1
        return dict(sorted(effects.items(), key=lambda pair: (-pair[1].total(), pair[0])))


class _Side(NamedTuple):
    item: Item
    outcome: Outcome | None = None
    results: list[Result] = []
    counted: bool = True
    """Whether the search went on past the first reading, and was not cut short."""

    @property
    def complete(self) -> bool:
        return bool(self.outcome and self.counted and len(self.results) >= self.outcome.readings)


def compare_profiles(old: str | Path, new: str | Path, encoding: str = "utf-8") -> Comparison:
    """Compare item by item, with readings as bags of MRSs. Items are paired by their text."""
    profiles = Profile(Path(old), encoding), Profile(Path(new), encoding)
    found: list[tuple[Change, Evidence | None]] = []
    items = partial = 0
    for before, after in _pairs(*profiles):
        if before and after:
            items += 1
            if difference := _difference(before, after, profiles):
                found.append(difference)
            elif _is_partial(before) or _is_partial(after):
                partial += 1
        elif before:
            found.append((Change(Kind.MISSING, before.item, before.outcome, None), None))
        elif after:
            found.append((Change(Kind.ADDED, after.item, None, after.outcome), None))
    tracer = Tracer(*profiles, [evidence for _, evidence in found if evidence])
    changes = [
        replace(change, cause=tracer.trace(evidence)) if evidence else change
        for change, evidence in found
    ]
    return Comparison(items, sorted(changes, key=lambda change: change.id), partial)


def check_against_gold(
    project: "Project",
    gold: str | Path,
    *,
    suite: str | Path | None = None,
    options: ParseOptions | None = None,
    jobs: int | None = None,
) -> Comparison:
    """Parse a suite, by default the gold profile's own items, and compare with the gold."""
    from phraseme.testing.coverage import run_coverage

    options = options or ParseOptions(first=Profile(Path(gold), project.encoding).first)
    with tempfile.TemporaryDirectory(prefix="phraseme-") as out:
        run_coverage(project, suite or gold, out, options=options, jobs=jobs)
        return compare_profiles(gold, out, project.encoding)


def _sides(profile: Profile) -> Iterator[_Side]:
    items = profile.items()
    for outcome, results in profile.analyses(tokens=False):
        while (item := next(items)).id != outcome.item.id:
            yield _Side(item)
        yield _Side(item, outcome, results, not profile.first and not outcome.error)
    yield from map(_Side, items)


def _pairs(old: Profile, new: Profile) -> Iterator[tuple[_Side | None, _Side | None]]:
    """Each item with its twin. Only those whose twin has not come yet are held."""
    waiting: tuple[dict[Any, deque[_Side]], ...] = ({}, {})
    for sides in zip_longest(_sides(old), _sides(new)):
        for which, side in enumerate(sides):
            if side is None:
                continue
            key, others = (clean(side.item.input), side.item.wellformed), waiting[1 - which]
            if key not in others:
                waiting[which].setdefault(key, deque()).append(side)
                continue
            twin = others[key].popleft()
            if not others[key]:
                del others[key]
            yield (twin, side) if which else (side, twin)
    yield from ((side, None) for sides in waiting[0].values() for side in sides)
    yield from ((None, side) for sides in waiting[1].values() for side in sides)


def _difference(
    before: _Side, after: _Side, profiles: tuple[Profile, Profile]
) -> tuple[Change, Evidence | None] | None:
    old, new = before.outcome, after.outcome

    def change(kind: Kind, note: str = "") -> Change:
        return Change(kind, after.item, old, new, note=note)

    if old is None or new is None:
        return change(Kind.UNVERIFIED), None
    if not old.readings and not new.readings:
        return None if old.status == new.status else (change(Kind.STATUS), None)
    results = before.results, after.results
    if not old.readings or not new.readings:
        evidence = gather((old, new), results, results)
        return change(Kind.GAINED if new.readings else Kind.LOST), evidence

    comparable = all(side.results and all(r.mrs for r in side.results) for side in (before, after))
    gone, come = results
    if comparable:
        gone, come = unshared(gone, come, after.item, [profile.path for profile in profiles])
    # A reading that one side lacks may only have been left out, unless that side keeps them all.
    lost = comparable and gone and (after.complete or (come and not before.complete))
    fresh = comparable and come and (before.complete or (gone and not after.complete))
    growth = new.readings - old.readings if before.counted and after.counted else 0
    if growth > 0:
        replaced = lost and after.complete
        found = change(Kind.MORE_AMBIGUOUS, "an old MRS is gone too" if replaced else "")
    elif growth < 0:
        replaced = fresh and before.complete
        found = change(Kind.LESS_AMBIGUOUS, "there is a new MRS too" if replaced else "")
    elif lost or fresh:
        found = change(Kind.CHANGED)
    elif comparable:
        return None
    else:
        return change(Kind.UNVERIFIED, "a profile holds no MRS for it"), None
    return found, gather((old, new), results, (gone, come))


def _is_partial(side: _Side) -> bool:
    assert side.outcome
    if side.outcome.status in (Status.LIMIT, Status.ERROR):
        return True
    return side.outcome.status == Status.PARSED and not side.complete


def _brief(outcome: Outcome | None) -> str:
    if outcome is None:
        return "not parsed yet"
    if outcome.status == Status.PARSED:
        return f"{outcome.readings:,} reading{'' if outcome.readings == 1 else 's'}"
    detail = ", ".join(outcome.gaps) or outcome.error
    return f"{outcome.status} ({detail})" if detail else outcome.status
