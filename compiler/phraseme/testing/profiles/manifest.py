"""Our note beside a profile's tables: what made them, and how much of them is safely written."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from phraseme.errors import fault
from phraseme.files import read_text, write_text

MANIFEST = "phraseme-run.json"
ENTRIES = "phraseme-entries.json"
_FORMAT = 1


class Extent(NamedTuple):
    """The part of a table that is known to be good."""

    rows: int = 0
    size: int = 0
    crc: int = 0


@dataclass(frozen=True)
class Manifest:
    grammar: str
    """A fingerprint of the grammar, the lexicon and the parser's options."""
    corpus: str
    """A hash of the item table."""
    items: int
    first: bool = False
    """Parsing stopped at the first reading, so the counts say nothing of ambiguity."""
    tables: dict[str, Extent] = field(default_factory=dict)

    @property
    def done(self) -> int:
        return self.tables.get("parse", Extent()).rows

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        if not (folder / MANIFEST).is_file():
            return None
        with _stored(folder / MANIFEST) as stored:
            tables = {name: Extent(*extent) for name, extent in stored["tables"].items()}
            return cls(
                stored["grammar"], stored["corpus"], int(stored["items"]), stored["first"], tables
            )

    def save(self, folder: Path) -> None:
        _store(folder / MANIFEST, asdict(self))


def load_entries(folder: Path) -> dict[str, str]:
    if not (folder / ENTRIES).is_file():
        return {}
    with _stored(folder / ENTRIES) as stored:
        return dict(stored["entries"])


def save_entries(folder: Path, entries: Mapping[str, str]) -> None:
    _store(folder / ENTRIES, {"entries": entries})


@contextmanager
def _stored(file: Path) -> Iterator[dict[str, Any]]:
    try:
        stored = json.loads(read_text(file))
        if stored["format"] > _FORMAT:
            raise fault("a later Phraseme wrote this profile", file, fix="upgrade Phraseme")
        yield stored
    except (ValueError, KeyError, TypeError, AttributeError):
        raise fault("the file is damaged", file, fix="delete it") from None


def _store(file: Path, content: dict[str, Any]) -> None:
    write_text(file, json.dumps({"format": _FORMAT} | content, ensure_ascii=False) + "\n")
