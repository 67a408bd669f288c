"""Figures and plain tables, as the views of a profile show them."""

import re
from collections.abc import Sequence

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def decimal(number: float | None) -> str:
    return "-" if number is None else f"{number:,.1f}"


def band_name(band: range) -> str:
    return str(band.start) if len(band) == 1 else f"{band.start}-{band[-1]}"


def printable(text: str) -> str:
    """Corpus text without the control characters that a terminal would obey."""
    return _CONTROL.sub(" ", text)


def columns(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """Aligned columns, so many of them to the left and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell.ljust(width) if place < left else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    )
    return "\n".join(printable(line).rstrip() for line in lines)
