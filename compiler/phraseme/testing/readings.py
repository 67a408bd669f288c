"""Matching the readings of an item in two profiles by their semantics."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from phraseme.errors import fault
from phraseme.testing.profiles import Item, Result

if TYPE_CHECKING:
    from delphin.mrs import MRS


def unshared(
    old: list[Result], new: list[Result], item: Item, profiles: Sequence[Path]
) -> tuple[list[Result], list[Result]]:
    """What is left of each bag once the readings with isomorphic MRSs are paired off.

    Readings with the same derivation pair first, so that the one left over is the intruder.
    """
    if old == new:
        return [], []
    for key in (attrgetter("mrs", "derivation"), attrgetter("mrs")):
        old, new = _without(old, new, key), _without(new, old, key)
    if not old or not new:
        return old, new

    from delphin.mrs import is_isomorphic

    candidates: defaultdict[Hashable, list[tuple[Result, MRS]]] = defaultdict(list)
    for result in old:
        mrs = _decode(result, item, profiles[0])
        candidates[_outline(mrs)].append((result, mrs))
    unmatched = []
    for result in new:
        mrs = _decode(result, item, profiles[1])
        alike = candidates[_outline(mrs)]
        twin = next((n for n, (_, each) in enumerate(alike) if is_isomorphic(each, mrs)), None)
        if twin is None:
            unmatched.append(result)
        else:
            del alike[twin]
    return [result for alike in candidates.values() for result, _ in alike], unmatched


def _without(
    results: list[Result], others: list[Result], key: Callable[[Result], Hashable]
) -> list[Result]:
    spare = Counter(map(key, others))
    kept = []
    for result in results:
        spare[key(result)] -= 1
        if spare[key(result)] < 0:
            kept.append(result)
    return kept


def _outline(mrs: "MRS") -> Hashable:
    """Something that isomorphic MRSs share, and most others do not."""
    return frozenset(Counter((each.predicate, frozenset(each.args)) for each in mrs.rels).items())


def _decode(result: Result, item: Item, profile: Path) -> "MRS":
    from delphin.codecs import simplemrs
    from delphin.exceptions import PyDelphinException

    try:
        return simplemrs.decode(result.mrs)
    except (PyDelphinException, StopIteration, ValueError):
        raise fault(f"an MRS of the item '{item.input}' is not SimpleMRS", profile) from None
