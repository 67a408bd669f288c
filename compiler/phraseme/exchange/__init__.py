"""Entries in from grammars, sheets and records, and out to other systems."""

from phraseme.exchange.exporting import export_lexicon
from phraseme.exchange.importing import Imported, import_entries

__all__ = ["Imported", "export_lexicon", "import_entries"]
