"""Waiting for a project's files to be saved."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from phraseme.project import Project
from phraseme.settings import FILE_NAME
from phraseme.testing.suites import default_suites

POLL_SECONDS = 0.1


def watched_paths(project: Project, suites: Iterable[Path] = ()) -> list[Path]:
    """The files and folders that a test run reads."""
    paths = [project.lexicon, project.target, *project.class_folders, *suites]
    paths += default_suites(project)
    if project.root:
        paths.append(project.root / FILE_NAME)
    if isinstance(project.language, Path):
        paths.append(project.language.parent)
    if config := project.grammar or project.host or project.load_target().own_host:
        from phraseme.emit.host import Host

        paths += Host(config).files
    return paths


def saves(paths: Callable[[], Iterable[Path]]) -> Iterator[None]:
    """Yields at once, and then each time the files have changed and settled."""
    while True:
        watched = list(paths())
        seen = _stamps(watched)
        yield
        while (now := _stamps(watched)) == seen:
            time.sleep(POLL_SECONDS)
        while now != seen:
            time.sleep(POLL_SECONDS / 2)
            seen, now = now, _stamps(watched)


def _stamps(paths: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for root in paths:
        for path in root.rglob("*") if root.is_dir() else [root]:
            if not (path.name.startswith((".", "#")) or path.name.endswith("~") or path.is_dir()):
                with suppress(OSError):
                    status = path.stat()
                    stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
