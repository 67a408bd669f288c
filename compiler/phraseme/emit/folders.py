"""Replacing the generated files of a folder, all at once, without losing any other."""

import ctypes
import errno
import os
import shutil
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from phraseme.errors import PhrasemeError, Problem, fault

Files = Mapping[str, bytes | Path]
"""By relative name: a file's content, or the cached file that holds it."""

_CURRENT_FOLDER, _EXCHANGE = -100, 2  # AT_FDCWD and RENAME_EXCHANGE


def replace_files(
    folder: Path, files: Files, previous: Collection[str], verify: Callable[[Path], None]
) -> None:
    """Write `files`, and remove those of `previous`, the last build's, that are now stale.

    All is written aside and verified first, so a fault, a full disk or a kill leaves the last
    build whole.
    """
    if folder.exists() and not folder.is_dir():
        raise fault("the output must be a folder, but this is a file", folder)
    _refuse_to_overwrite(folder, files, previous)
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    beside = os.access(folder.parent, os.W_OK) and not os.path.ismount(folder)
    swappable = beside and not Path.cwd().is_relative_to(folder)
    draft = (folder.parent if beside else folder) / f".{folder.name}.{os.urandom(4).hex()}.tmp"
    try:
        write_files(draft, files)
        if beside:  # from elsewhere, relative paths would not reach the host
            verify(draft)
        if not folder.exists():
            draft.rename(folder)
        elif not (
            swappable
            and _share_others(folder, draft, {*files, *previous})
            and _exchange(draft, folder)
        ):
            _move_each(draft, folder, files, previous)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            error.filename = str(folder)  # a failed copy names its source, in the cache
        raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def write_files(folder: Path, files: Files, link: bool = False) -> None:
    """Fill a new folder. With `link`, cached files are shared, so they must never be edited."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
            continue
        try:
            (os.link if link else shutil.copyfile)(content, path)
        except OSError:
            shutil.copyfile(content, path)


def content_of(file: bytes | Path) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()


def _refuse_to_overwrite(folder: Path, files: Files, previous: Collection[str]) -> None:
    problems = [
        Problem(
            "compiling would overwrite this file, which Phraseme did not write",
            path,
            fix="move it, or choose another folder with --out",
        )
        for name, content in files.items()
        if name not in previous
        and (path := folder / name).exists()
        and (path.is_dir() or path.read_bytes() != content_of(content))
    ]
    if problems:
        raise PhrasemeError(problems)


def _share_others(folder: Path, draft: Path, ours: Collection[str]) -> bool:
    """Link the user's own files, links and subfolders into the draft, if all of them can be."""

    def generated(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(parent, name).relative_to(folder).as_posix() in ours]

    # A link in the place of one of our subfolders is written through, and must stay a link.
    if any(each.is_dir() and (folder / each.name).is_symlink() for each in draft.iterdir()):
        return False
    try:
        shutil.copytree(folder, draft, True, generated, os.link, dirs_exist_ok=True)
    except OSError:
        return False
    return True


def _exchange(draft: Path, folder: Path) -> bool:
    """Swap two folders in one step, where the system can."""
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if os.name == "posix" else None
    if rename is None:
        return False
    return not rename(_CURRENT_FOLDER, bytes(draft), _CURRENT_FOLDER, bytes(folder), _EXCHANGE)


def _move_each(draft: Path, folder: Path, files: Files, previous: Collection[str]) -> None:
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    for name in files:
        (draft / name).replace(folder / name)
    for name in set(previous) - set(files):
        stale = folder / name
        if stale.resolve().is_relative_to(folder) and stale.is_file():
            stale.unlink()
