"""A profile's statistics: overall, by sentence length and by expression."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from phraseme.parsing.results import Status
from phraseme.testing.profiles import Outcome, Profile
from phraseme.testing.profiles.records import word_count

_MOST_MESSAGES = 1000


@dataclass
class Tally:
    statuses: Counter[Status] = field(default_factory=Counter)
    starred_statuses: Counter[Status] = field(default_factory=Counter)
    """The part of `statuses` that is of ungrammatical items."""
    readings: int = 0
    seconds: float = 0.0

    def add(self, outcome: Outcome) -> None:
        self.statuses[outcome.status] += 1
        self.readings += outcome.readings
        self.seconds += outcome.seconds
        if not outcome.item.wellformed:
            self.starred_statuses[outcome.status] += 1

    @classmethod
    def merged(cls, tallies: Iterable["Tally"]) -> "Tally":
        total = cls()
        for each in tallies:
            total.statuses += each.statuses
            total.starred_statuses += each.starred_statuses
            total.readings += each.readings
            total.seconds += each.seconds
        return total

    @property
    def items(self) -> int:
        return self.statuses.total()

    @property
    def starred(self) -> int:
        return self.starred_statuses.total()

    @property
    def unstarred_statuses(self) -> Counter[Status]:
        return self.statuses - self.starred_statuses

    @property
    def coverage(self) -> float | None:
        """The share of the unstarred items that parse."""
        return _ratio(self.unstarred_statuses[Status.PARSED], self.items - self.starred)

    @property
    def overgeneration(self) -> float | None:
        """The share of the starred items that parse."""
        return _ratio(self.starred_statuses[Status.PARSED], self.starred)

    @property
    def ambiguity(self) -> float | None:
        """The mean number of readings of a parsed item, if they were counted."""
        return _ratio(self.readings, self.statuses[Status.PARSED]) or None

    @property
    def mean_milliseconds(self) -> float | None:
        return _ratio(1000 * self.seconds, self.items)

    def to_json(self) -> dict[str, Any]:
        return {
            "items": self.items,
            "statuses": {status.value: self.statuses[status] for status in Status},
            "starred": self.starred,
            "coverage": self.coverage,
            "overgeneration": self.overgeneration,
            "ambiguity": self.ambiguity,
            "seconds": round(self.seconds, 3),
        }


@dataclass
class CoverageSummary:
    profile: Path
    total: Tally
    by_length: dict[int, Tally]
    by_expression: dict[str, Tally]
    """Over the items that hold the expression in some reading, commonest first."""
    needed: Counter[str]
    """For each expression, the items that have no reading without it."""
    unknown_words: Counter[str]
    """The number of items that each word was a gap in."""
    messages: Counter[tuple[Status, str]]
    """Which limits were hit, and what the errors were."""
    unparsed: int = 0
    """The items that an unfinished run has yet to reach."""

    def length_bands(self, most: int) -> list[tuple[range, Tally]]:
        """The lengths in at most so many even bands. The last takes in the few longest items."""
        below = 0
        for usual in self.by_length:
            below += self.by_length[usual].items
            if below >= 0.99 * self.total.items:
                break
        shortest, longest = min(self.by_length), max(self.by_length)
        width = -(-(usual - shortest + 1) // most)
        starts = range(shortest, usual + 1, width)
        bands = map(range, starts, [*starts[1:], longest + 1])
        return [
            (band, Tally.merged(each for n, each in self.by_length.items() if n in band))
            for band in bands
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            "profile": str(self.profile),
            **self.total.to_json(),
            "unparsed": self.unparsed,
            "by_length": [{"length": n, **each.to_json()} for n, each in self.by_length.items()],
            "by_expression": [
                {"expression": expression, "needed": self.needed[expression], **each.to_json()}
                for expression, each in self.by_expression.items()
            ],
            "unknown_words": [
                {"word": word, "count": count} for word, count in self.unknown_words.most_common()
            ],
            "messages": [
                {"status": status.value, "message": message, "count": count}
                for (status, message), count in self.messages.most_common()
            ],
        }


def summarise(profile: Profile) -> CoverageSummary:
    """The statistics of any processor's profile, in one pass."""
    by_length: defaultdict[int, Tally] = defaultdict(Tally)
    by_expression: defaultdict[str, Tally] = defaultdict(Tally)
    needed: Counter[str] = Counter()
    unknown: Counter[str] = Counter()
    messages: Counter[tuple[Status, str]] = Counter()
    for outcome in profile.outcomes(tokens=False):
        if profile.first:
            outcome = outcome._replace(readings=0)
        by_length[word_count(outcome.item.input)].add(outcome)
        for expression in outcome.expressions:
            by_expression[expression].add(outcome)
            needed[expression] += expression in outcome.needed
        if outcome.gaps:
            unknown.update(dict.fromkeys(map(str.lower, outcome.gaps), 1))
        if outcome.error:
            message = outcome.status, outcome.error
            if message in messages or len(messages) < _MOST_MESSAGES:
                messages[message] += 1
    return CoverageSummary(
        profile.path,
        Tally.merged(by_length.values()),
        dict(sorted(by_length.items())),
        dict(sorted(by_expression.items(), key=lambda pair: (-pair[1].items, pair[0]))),
        needed,
        unknown,
        messages,
        profile.unparsed,
    )


def _ratio(part: float, whole: int) -> float | None:
    return part / whole if whole else None
