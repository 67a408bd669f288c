# cython: infer_types=True
"""A large table of text that opens at once: its rows are found by searching, never parsed."""

from __future__ import annotations

import cython

_ROWS_PER_BUCKET = 6


def pack(table: dict) -> list[str]:
    """The buckets of a table whose keys and values hold no tab or line break."""
    buckets: list = [""] * (len(table) // _ROWS_PER_BUCKET + 1)
    for key, value in table.items():
        buckets[_hash(key) % len(buckets)] += f"\n{key}\t{value}"
    return buckets


def look_up(buckets: list, key: object) -> str | None:
    text = f"{key}"
    bucket: str = buckets[_hash(text) % len(buckets)]
    start: cython.Py_ssize_t = bucket.find(f"\n{text}\t")
    if start < 0 or "\n" in text:
        return None
    start += len(text) + 2
    end: cython.Py_ssize_t = bucket.find("\n", start)
    return bucket[start:end] if end >= 0 else bucket[start:]


@cython.cfunc
def _hash(text: str) -> cython.uint:
    """Unlike Python's own, it is the same in every process."""
    value: cython.uint = 0
    for character in text:
        value = value * 31 + ord(character)
    return value
