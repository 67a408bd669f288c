"""Compiled results on disk, found by a digest of all that went into them.

A record is JSON plus raw bytes under a checksum, so opening one runs no code, and one that is
damaged or cut short is simply missing. Keys cover the parser's own source, so that no other
version's record is ever found.
"""

import mmap
import os
import struct
import time
import zlib
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson

from phraseme.files import atomic_writer, cache_folder

_HEADER = struct.Struct("=IxxxxQ")  # checksum, length of the JSON
_MAPPED_FROM_BYTES = 1 << 20
_MOST_BYTES = 2 << 30
_RECENT_SECONDS = 3600


def digest(*parts: str | bytes) -> str:
    hashed = sha256(_version())
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()[:32]


def load(key: str) -> tuple[Any, memoryview] | None:
    """The record's JSON value and its bytes, which processes share if they are large."""
    try:
        with (_folder() / key).open("rb") as stream:
            if os.fstat(stream.fileno()).st_size < _MAPPED_FROM_BYTES:
                data = memoryview(stream.read())
            else:
                data = memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))
        checksum, length = _HEADER.unpack_from(data)
    except (OSError, struct.error):
        return None
    if checksum != zlib.crc32(data[4:], zlib.crc32(key.encode())):
        return None
    body = data[_HEADER.size :]
    return orjson.loads(body[:length]), body[length:]


def store(key: str, value: Any, data: bytes = b"") -> None:
    """Save a record if the cache can be written; parsing works without it."""
    text = orjson.dumps(value)
    text += b" " * (-len(text) % 8)  # keeps the bytes aligned
    head = _HEADER.pack(0, len(text))[4:] + text
    checksum = zlib.crc32(data, zlib.crc32(head, zlib.crc32(key.encode())))
    with suppress(OSError), atomic_writer(_folder() / key) as stream:
        stream.writelines([struct.pack("=I", checksum), head, data])


def prune() -> None:
    """Drop the records used longest ago, once the cache has outgrown its limit."""
    with suppress(OSError):
        records = [(entry.stat(), entry.path) for entry in os.scandir(_folder())]
        excess = sum(status.st_size for status, _ in records) - _MOST_BYTES
        for status, path in sorted(records, key=lambda record: record[0].st_atime):
            if excess <= 0 or status.st_atime > time.time() - _RECENT_SECONDS:
                break
            Path(path).unlink()
            excess -= status.st_size


def _folder() -> Path:
    return cache_folder() / "grammars"


@cache
def _version() -> bytes:
    package = Path(__file__).parent
    sources = sorted([*package.glob("*.py"), *package.glob("engine/*.py")])
    return sha256(b"".join(source.read_bytes() for source in sources)).digest()
