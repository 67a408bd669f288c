"""An entry's fields as the cells of a sheet, and back."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from phraseme.corpus.sentences import clean
from phraseme.errors import PhrasemeError, fault
from phraseme.lexicon.documents import parse_yaml

LISTS = ("examples", "counterexamples", "anti-collocations")
MAPPINGS = ("parameters", "forms", "targets")
BETWEEN_ITEMS = " | "
_UNSAFE_STARTS = tuple("=+-@#\"'")


def to_cell(value: Any) -> str:
    """Text that a spreadsheet would run or tidy is written as JSON, and so is any structure."""
    plain = (
        isinstance(value, str) and value == clean(value) and not value.startswith(_UNSAFE_STARTS)
    )
    return value if plain else json.dumps(value, ensure_ascii=False).replace("  ", " \\u0020")


def from_cell(field: str, cell: str, file: Path, line: int) -> Any:
    if cell.startswith('"') or (cell.startswith("[") and field in (*LISTS, "components")):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
    if field in LISTS:
        return [each.strip() for each in cell.split("|") if each.strip()]
    if field not in MAPPINGS:
        return cell
    try:
        braced = (
            cell if cell.startswith("{") else "{" + cell.replace(";", ",").replace("=", ": ") + "}"
        )
        return parse_yaml(braced, file)
    except PhrasemeError:
        raise fault(
            f"cannot read the {field}", file, line, "write name: value, name: value"
        ) from None
