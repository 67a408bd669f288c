"""YAML and equivalence classes in, checked entries out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from phraseme.lexicon.classes import EquivalenceClass, load_classes
    from phraseme.lexicon.language import Language, load_language
    from phraseme.lexicon.loading import load_lexicon, make_entry, read_lexicon
    from phraseme.lexicon.model import Entry, Kind, Lexicon, Origin, Part, Type, Variant, Word

__all__ = [
    "Entry",
    "EquivalenceClass",
    "Kind",
    "Language",
    "Lexicon",
    "Origin",
    "Part",
    "Type",
    "Variant",
    "Word",
    "load_classes",
    "load_language",
    "load_lexicon",
    "make_entry",
    "read_lexicon",
]


def __getattr__(name: str) -> Any:
    """Import on first use, so that reading a settings file does not load the rest."""
    if name in __all__:
        for module in ("model", "language", "classes", "loading"):
            if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                return found
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
