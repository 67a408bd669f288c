"""A comparison of two profiles in the terminal."""

from phraseme.report.columns import columns, printable
from phraseme.testing.comparison import Comparison, Kind

_HEADINGS = {
    Kind.LOST: "Lost",
    Kind.GAINED: "Gained",
    Kind.CHANGED: "Changed in MRS",
    Kind.MORE_AMBIGUOUS: "More ambiguous",
    Kind.LESS_AMBIGUOUS: "Less ambiguous",
    Kind.STATUS: "Failing in another way",
    Kind.UNVERIFIED: "Could not be compared",
    Kind.MISSING: "Missing from the new profile",
    Kind.ADDED: "Missing from the old profile",
}


def print_comparison(comparison: Comparison, top: int = 20) -> None:
    """The first `top` changes of each kind, what each entry did, and a verdict."""
    counts = comparison.counts
    kinds = [kind for kind in _HEADINGS if counts[kind]]
    for kind in kinds:
        print(f"{_HEADINGS[kind]} ({counts[kind]:,})")
        for change in [each for each in comparison.changes if each.kind == kind][:top]:
            star = "" if change.item.wellformed else "*"
            print(printable(f"  {change.id:>5}  {star}{change.input}"))
            if kind not in (Kind.MISSING, Kind.ADDED):
                print(printable(f"         {change.describe()}"))
        if counts[kind] > top:
            print(f"  and {counts[kind] - top:,} more")
        print()
    if effects := list(comparison.by_entry().items())[:top]:
        shown = [kind for kind in kinds if any(effect[kind] for _, effect in effects)]
        rows = [[entry, *(f"{effect[kind]:,}" for kind in shown)] for entry, effect in effects]
        print(columns([["Entry", *(_HEADINGS[kind] for kind in shown)], *rows]), end="\n\n")
    verdict = ", ".join(
        f"{counts[kind]:,} {_HEADINGS[kind][0].lower()}{_HEADINGS[kind][1:]}" for kind in kinds
    )
    print(f"{comparison.items:,} items compared: {verdict or 'no differences'}.")
    if comparison.partial:
        print(
            f"{comparison.partial:,} agree only as far as can be told:"
            " a limit was hit, or a profile keeps only some readings."
        )
