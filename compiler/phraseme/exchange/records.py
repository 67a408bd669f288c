"""What every reader of entries gives."""

from pathlib import Path
from typing import Any, NamedTuple


class Record(NamedTuple):
    """An entry's fields, not yet checked, and where they were read."""

    fields: dict[str, Any]
    file: Path
    line: int
    refusal: str = ""
    """Why there are no fields."""
