"""Compiled grammars kept in the cache, so that an unchanged project starts parsing at once."""

from __future__ import annotations

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from phraseme.emit.folders import Files, write_files
from phraseme.emit.host import Host
from phraseme.emit.target import Target
from phraseme.files import cache_folder, own_code, write_text

if TYPE_CHECKING:
    from phraseme.emit.compiler import Compiler
    from phraseme.lexicon.model import Entry

KEPT = 24
GRACE_SECONDS = 3600
"""A build used as lately as this may still be open in another process."""


def digest_sources(target: Target, host: Host, paths: Iterable[Path], *more: str) -> str:
    """A hash of Phraseme's compiler, the target, its host, and these files and folders."""
    digest = hashlib.sha1(repr((own_code(), target.name, str(target.chosen_host), more)).encode())
    for root in (*target.folders, *host.files, *paths):
        for path in _files_under(root):
            content = path.read_bytes()
            digest.update(b"%b %d " % (bytes(path.relative_to(root)), len(content)))
            digest.update(content)
    return digest.hexdigest()


def cached_build(
    sources: str | None,
    compiler: Callable[[], Compiler],
    entries: Callable[[], Iterable[Entry]],
) -> Path:
    """The folder of a build. `sources` is a digest of its inputs, if they are all on disk."""
    shelf = (cache_folder() / "builds").resolve()
    label = cache_folder() / "build-names" / hashlib.sha1((sources or "").encode()).hexdigest()
    if sources:
        with suppress(FileNotFoundError):
            folder = shelf / label.read_text()
            os.utime(folder)
            return folder
    # All builds lie at one depth, so they reach the host by the same relative path.
    build = compiler().build(list(entries()), shelf / "any")
    folder = cached_folder(shelf / build.digest, lambda: build.files, build.verify)
    if sources:
        write_text(label, folder.name)
        _prune(label.parent)
    return folder


def cached_folder(
    folder: Path, files: Callable[[], Files], verify: Callable[[Path], None] | None = None
) -> Path:
    """A folder named for its content, which is written unless it is there."""
    if folder.is_dir():
        os.utime(folder)
        return folder
    draft = folder.with_name(f"{folder.name}.{os.urandom(4).hex()}.tmp")
    try:
        draft.mkdir(parents=True)
        write_files(draft, files(), link=True)
        if verify:
            verify(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another process got there first
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _prune(folder.parent)
    return folder


def _prune(shelf: Path) -> None:
    with suppress(FileNotFoundError):
        by_age = sorted(((path.stat().st_mtime, path) for path in shelf.iterdir()), reverse=True)
        for used, path in by_age[KEPT:]:
            if used < time.time() - GRACE_SECONDS:
                # Renamed first, so that a half-deleted folder is never taken for a build.
                doomed = path.rename(path.with_suffix(".old"))
                shutil.rmtree(doomed) if doomed.is_dir() else doomed.unlink()


def _files_under(root: Path) -> Iterator[Path]:
    if root.is_file():
        yield root
    for parent, subfolders, names in os.walk(root, followlinks=True):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith((".", "__")))
        yield from (path for name in sorted(names) if (path := Path(parent, name)).is_file())
