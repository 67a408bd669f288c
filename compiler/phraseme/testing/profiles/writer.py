"""Writing a profile so that a run can stop anywhere and go on later.

Tables only grow. The manifest, replaced atomically after each append, says how much of them is
good, and a later run cuts off whatever follows.
"""

import fcntl
import hashlib
import os
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from delphin import tsdb

from phraseme.errors import fault
from phraseme.files import write_text
from phraseme.testing.profiles.manifest import ENTRIES, MANIFEST, Extent, Manifest, save_entries
from phraseme.testing.profiles.rows import Rows
from phraseme.testing.profiles.schema import SCHEMA, row_format
from phraseme.testing.profiles.tables import TABLE_SUFFIXES, table_file

_SAVE_SECONDS = 1.0
_LOCK_SECONDS = 2.0
_SAVE_BYTES = 8 << 20
_GROWING = ("result", "parse")
_WRITTEN = ("item", "run", *_GROWING)
_ITEM_DRAFT = ".phraseme-items.tmp"
_ELSEWHERE = "choose another folder with --out"
_run_row = row_format("run", "run-id", "application", "grammar", "start", "items")


class ProfileWriter:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._old = Manifest.load(folder)
        self._saved_at = time.monotonic()
        self._unsaved_bytes = 0
        # One attribute, so that an interruption cannot come between changing the two.
        self._state: tuple[Manifest, list[Rows]] = Manifest("", "", 0), []
        self._check_folder_is_ours()

    @property
    def manifest(self) -> Manifest:
        return self._state[0]

    def begin(
        self,
        item_rows: Iterable[str],
        *,
        fingerprint: str,
        first: bool,
        application: str,
        grammar: str,
        entries: Mapping[str, str],
        restart: bool,
    ) -> str:
        """Take up the run that is there, or else start anew and say why it was not taken up.

        Nothing in the folder changes until the whole corpus has been read without fault.
        """
        draft = self._folder / _ITEM_DRAFT
        try:
            corpus, items = _spool(item_rows, draft)
        except OSError as error:
            raise fault(f"cannot store the items: {error.strerror}", self._folder) from None
        fresh = Manifest(fingerprint, corpus, items.rows, first, {"item": items})
        old = self._old if self._old and self._old.done else None
        obstacle = self._obstacle(old, fresh) if old else ""
        if old and not obstacle and not restart:
            self._state = old, []
        else:
            self._check_nothing_was_added()
            fresh.save(self._folder)
            self._state = fresh, []
        if not self.manifest.done:
            self._lay_out(application, grammar)
            save_entries(self._folder, entries)
        draft.replace(self._folder / "item")
        for table in _GROWING:
            if (self._folder / table).stat().st_size > (size := self._extent(table).size):
                os.truncate(self._folder / table, size)
        return obstacle

    def add(self, rows: Rows) -> None:
        self._state[1].append(rows)
        self._unsaved_bytes += len(rows.parse) + len(rows.results)
        if self._unsaved_bytes > _SAVE_BYTES or time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        manifest, unsaved = self._state
        if unsaved:
            tables = manifest.tables | {
                "result": self._append("result", b"".join(rows.results for rows in unsaved)),
                "parse": self._append("parse", b"".join(rows.parse for rows in unsaved)),
            }
            manifest = replace(manifest, tables=tables)
            manifest.save(self._folder)
            self._state = manifest, []
        self._saved_at, self._unsaved_bytes = time.monotonic(), 0

    def _extent(self, table: str) -> Extent:
        return self.manifest.tables.get(table, Extent())

    def _append(self, table: str, data: bytes) -> Extent:
        rows, size, crc = self._extent(table)
        try:
            with (self._folder / table).open("r+b") as stream:
                stream.seek(size)
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
        except OSError as error:
            raise fault(
                f"cannot write the profile: {error.strerror}",
                self._folder / table,
                fix=f"make room, and the same command goes on after item {self.manifest.done:,}",
            ) from None
        return Extent(rows + data.count(b"\n"), size + len(data), zlib.crc32(data, crc))

    def _lay_out(self, application: str, grammar: str) -> None:
        tsdb.write_schema(self._folder, SCHEMA)
        for table in SCHEMA:
            (self._folder / table).touch()
        for table in _WRITTEN:
            for suffix in filter(None, TABLE_SUFFIXES):
                (self._folder / (table + suffix)).unlink(missing_ok=True)
        now = tsdb.format(":date", datetime.now())
        run = _run_row(1, tsdb.escape(application), tsdb.escape(grammar), now, self.manifest.items)
        write_text(self._folder / "run", run)

    def _obstacle(self, old: Manifest, fresh: Manifest) -> str:
        if old.corpus != fresh.corpus:
            return "the corpus has changed"
        if old.grammar != fresh.grammar:
            return "the grammar, the lexicon or the options have changed"
        if not all(
            _holds(self._folder / name, old.tables.get(name, Extent())) for name in _GROWING
        ):
            return "its tables have been altered"
        return ""

    def _check_folder_is_ours(self) -> None:
        if self._old is None:
            for name in (tsdb.SCHEMA_FILENAME, ENTRIES, *SCHEMA):
                if (self._folder / name).exists() or table_file(self._folder, name):
                    message = f"there is a '{name}' here, and no {MANIFEST} to show that it is ours"
                    raise fault(message, self._folder, fix=_ELSEWHERE)

    def _check_nothing_was_added(self) -> None:
        for table in SCHEMA:
            file = table_file(self._folder, table)
            if table not in _WRITTEN and file and file.stat().st_size:
                message = "a new run would orphan what was added to this profile, as by treebanking"
                raise fault(message, file, fix=_ELSEWHERE)


@contextmanager
def writing_profile(folder: Path) -> Iterator[ProfileWriter]:
    """The one writer of a folder. However the run ends, what it has added is saved."""
    existed = folder.exists()
    if existed and not folder.is_dir():
        raise fault("a profile is a folder, and this is a file", folder, fix=_ELSEWHERE)
    folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder):
        writer = ProfileWriter(folder)
        try:
            yield writer
        finally:
            (folder / _ITEM_DRAFT).unlink(missing_ok=True)
            writer.save()
            if not existed:
                with suppress(OSError):  # It goes only if bad input left it empty.
                    folder.rmdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    handle = os.open(folder, os.O_RDONLY)
    try:
        # The workers of a run that was just killed hold its lock until they have gone too.
        deadline = time.monotonic() + _LOCK_SECONDS
        while not _lock(handle):
            if time.monotonic() > deadline:
                raise fault("another run is writing this profile", folder, fix=_ELSEWHERE)
            time.sleep(0.05)
        yield
    finally:
        os.close(handle)


def _lock(handle: int) -> bool:
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _spool(rows: Iterable[str], draft: Path) -> tuple[str, Extent]:
    digest, count = hashlib.sha256(), 0
    with draft.open("wb") as stream:
        for row in rows:
            data = row.encode(errors="replace")
            digest.update(data)
            stream.write(data)
            count += 1
        return digest.hexdigest(), Extent(count, stream.tell())


def _holds(file: Path, extent: Extent) -> bool:
    """Whether the file still begins with the bytes that were saved."""
    if not file.is_file():
        return False
    left, crc = extent.size, 0
    with file.open("rb") as stream:
        while chunk := stream.read(min(left, 1 << 20)):
            left, crc = left - len(chunk), zlib.crc32(chunk, crc)
    return not left and crc == extent.crc
