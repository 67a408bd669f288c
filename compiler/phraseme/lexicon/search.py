"""Finding entries by what a user calls them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from phraseme.errors import did_you_mean, fault
from phraseme.lexicon.documents import clean
from phraseme.lexicon.model import Entry, Kind

_NAMES: tuple[Callable[[Entry], Iterable[str]], ...] = (
    lambda entry: (entry.expression, entry.key),
    lambda entry: (variant.text for variant in entry.variants),
    lambda entry: (
        " ".join(word.text for word in variant.words if word.kind != Kind.SLOT)
        for variant in entry.variants
    ),
    lambda entry: (entry.id,),
)


def find_entries(entries: Sequence[Entry], name: str) -> list[Entry]:
    """By expression or key; else by one variant, with or without its slots; else by `id`."""
    wanted = " ".join(clean(name).casefold().split())
    for names in _NAMES if wanted else ():
        if found := [each for each in entries if wanted in map(str.casefold, names(each))]:
            return found
    fix = did_you_mean(wanted, [entry.expression for entry in entries])
    raise fault(f"the lexicon has no '{name}'", fix=fix or "add it with 'phraseme add'")
