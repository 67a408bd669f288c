"""Uses in a corpus that the entries forbid, and the changes that would admit them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from phraseme.corpus.sentences import Sentence
from phraseme.identification.catalogue import Listing
from phraseme.identification.marking import identify
from phraseme.identification.matcher import Matcher
from phraseme.identification.words import Text

if TYPE_CHECKING:
    from phraseme.identification.models import Model


class Example(NamedTuple):
    text: Text
    positions: Sequence[int]


@dataclass
class Finding:
    entry: Listing
    change: Mapping[str, str]
    count: int = 0
    admitted: int = 0
    """How many uses the entry allows as it is."""
    examples: list[Example] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        examples = [
            {"id": text.sentence.id, "input": text.sentence.text, "tokens": positions}
            for text, positions in self.examples
        ]
        key, expression, _, file, line = self.entry
        return {"expression": expression, "key": key, "file": file, "line": line} | {
            "change": self.change,
            "count": self.count,
            "admitted": self.admitted,
            "examples": examples,
        }


def audit(
    matcher: Matcher,
    sentences: Iterable[Sentence | str],
    models: Sequence[Model] = (),
    tokenised: bool = False,
    examples: int = 3,
) -> list[Finding]:
    """A finding for each entry and change, commonest first.

    Starred sentences are left out, and so are uses that a sense classifier takes for literal.
    """
    findings: dict[tuple[object, ...], Finding] = {}
    admitted = Counter[str]()
    for text, uses in identify(sentences, matcher, models, tokenised, forbidden=True):
        for use in uses:
            if not text.sentence.wellformed or use.literal:
                continue
            if not use.change:
                admitted[use.key] += 1
                continue
            change = dict(sorted(use.change.items()))
            key = (use.key, *change.items())
            if key not in findings:
                findings[key] = Finding(matcher.listing(use.key), change)
            findings[key].count += 1
            if len(findings[key].examples) < examples:
                findings[key].examples.append(Example(text, use.positions))
    for finding in findings.values():
        finding.admitted = admitted[finding.entry.key]
    return sorted(findings.values(), key=lambda each: (-each.count, len(each.change), each.entry))
