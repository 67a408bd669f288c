"""Putting a compiled grammar together: host, support files, vocabulary, entries and index."""

from __future__ import annotations

import hashlib
import os
import signal
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import orjson

from phraseme.analysis import index
from phraseme.emit.builds import cached_folder, digest_sources
from phraseme.emit.folders import Files, replace_files
from phraseme.emit.host import Host
from phraseme.emit.rendering import Rendered, Renderer
from phraseme.emit.target import Target
from phraseme.emit.verification import verify
from phraseme.errors import PhrasemeError, Problem, fault
from phraseme.executors import ordered_map
from phraseme.files import cache_folder, own_code, write_text

if TYPE_CHECKING:
    from phraseme.lexicon.language import Language
    from phraseme.lexicon.model import Entry

CONFIG = "config.tdl"
TEMPLATE_SUFFIX = ".j2"
ENTRIES_PER_BATCH = 500
BATCHES_WORTH_SHARING = 4


@dataclass(frozen=True)
class Compiled:
    config: Path
    entries: int
    notes: tuple[Problem, ...] = ()
    """What the target has to say that is no fault, such as that it reused an entry of the host."""


@dataclass(frozen=True)
class Build:
    """A compiled grammar that has not been written yet."""

    files: Files
    digest: str
    notes: tuple[Problem, ...]
    verify: Callable[[Path], None]
    """Given a folder that holds the files, raises for faults that only loading them can show."""


class Compiler:
    def __init__(self, target: Target, language: Language, jobs: int | None = None) -> None:
        self.target = target
        self.language = language
        self.jobs = jobs
        self._host = Host(target.host, target.chosen_host is None, target.tokeniser)
        self._renderer = Renderer(target, language, self._host)

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """On a target's first use, have another process read its host and templates meanwhile."""
        name = hashlib.sha1(repr((own_code(), self.target.folders, self.target.host)).encode())
        mark = cache_folder() / "prepared" / name.hexdigest()
        if mark.exists() or self.jobs == 1 or not hasattr(os, "fork"):
            yield
            return
        if not (helper := os.fork()):
            try:
                self._renderer.load_all()
                write_text(mark, "")
            finally:
                os._exit(0)  # A fault is met again, and reported, where the result is needed.
        try:
            yield
        except BaseException:
            os.kill(helper, signal.SIGKILL)
            raise
        finally:
            os.waitpid(helper, 0)

    def compile(self, entries: Sequence[Entry], out: Path) -> Compiled:
        build = self.build(entries, out)
        replace_files(out, build.files, index.files_written(out), build.verify)
        return Compiled(out / CONFIG, len(entries), build.notes)

    def tdl(self, entry: Entry) -> dict[str, str]:
        """What one entry adds to each section."""
        return {name: self._join(name, blocks) for name, blocks in self._one(entry).items()}

    def check(self, entries: Sequence[Entry]) -> list[Problem]:
        """What the templates refuse, and then what does not expand against the host's types."""
        shelf = (cache_folder() / "builds").resolve()
        try:
            build = self.build(entries, shelf / "any")
            verify_all = partial(self._verify, entries)
            verify_all(cached_folder(shelf / build.digest, lambda: build.files, verify_all))
        except PhrasemeError as error:
            return list(error.problems)
        return []

    def build(self, entries: Sequence[Entry], out: Path) -> Build:
        """The files of a grammar that is to stand in `out`."""
        self._host.place(out)
        base = digest_sources(
            self.target, self._host, (), self.language.fingerprint, self._host.config
        )
        constant = cache_folder() / "constant" / base
        rendered = self._render(entries, () if constant.is_dir() else self.target.files("constant"))
        cached_folder(constant, lambda: self._constant_files(rendered))
        if rendered.problems:
            raise PhrasemeError(sorted(rendered.problems, key=_place))
        files: dict[str, bytes | Path] = {
            path.relative_to(constant).as_posix(): path
            for path in sorted(constant.rglob("*"))
            if path.is_file()
        }
        generated = self._generated_files(rendered)
        names = sorted({*files, *generated, index.FILE_NAME})
        if CONFIG not in names:
            raise fault(f"the target writes no {CONFIG}", self.target.folders[0] / "generated")
        digest = hashlib.sha1(base.encode())
        for content in generated.values():
            digest.update(content)
        generated[index.FILE_NAME] = self._index(rendered, names, digest.hexdigest())
        digest.update(generated[index.FILE_NAME])
        return Build(
            files | generated,
            digest.hexdigest(),
            tuple(sorted(rendered.notes, key=_place)),
            partial(self._verify_doubtful, entries),
        )

    def _render(self, entries: Sequence[Entry], constant: Collection[str]) -> Rendered:
        """The entries and these constant files, on every core if there is enough to do."""
        ordered = sorted(entries, key=attrgetter("key"))
        self._renderer.survey(ordered)
        tasks = [partial(self._constant_file, name) for name in constant] + [
            partial(self._renderer.render, ordered[start : start + ENTRIES_PER_BATCH])
            for start in range(0, len(ordered), ENTRIES_PER_BATCH)
        ]
        jobs = self.jobs if constant or len(tasks) > BATCHES_WORTH_SHARING else 1
        if jobs != 1:
            self._renderer.warm_up(ordered)
        rendered = Rendered()
        for batch in ordered_map(
            lambda number: tasks[number](), range(len(tasks)), on_death=_worker_died, jobs=jobs
        ):
            rendered.absorb(batch)
        rendered.problems = list(dict.fromkeys(rendered.problems))
        return rendered

    def _one(self, entry: Entry) -> dict[str, list[str]]:
        rendered = self._renderer.render([entry])
        if rendered.problems:
            raise PhrasemeError(rendered.problems)
        return rendered.sections

    def _constant_files(self, rendered: Rendered) -> Files:
        """All that does not depend on the entries, even if the cache has just lost it."""
        copied = {**self._host.copies(), **self.target.files("static")}
        written = rendered.files or self._render((), self.target.files("constant")).files
        return {name: path.read_bytes() for name, path in copied.items()} | written

    def _constant_file(self, name: str) -> Rendered:
        text = self._renderer.render_file(f"constant/{name}")
        return Rendered(files={name.removesuffix(TEMPLATE_SUFFIX): text.encode()})

    def _generated_files(self, rendered: Rendered) -> dict[str, bytes]:
        unused = set(rendered.sections)
        size = sum(sum(map(len, blocks)) for blocks in rendered.sections.values())

        def section(name: str, separator: str = "\n\n") -> str:
            unused.discard(name)
            return self._join(name, rendered.sections.get(name, []), separator)

        files = {
            name.removesuffix(TEMPLATE_SUFFIX): self._renderer.render_file(
                f"generated/{name}", size, section=section
            ).encode()
            for name in sorted(self.target.files("generated"))
        }
        if unused:
            name = min(unused)
            where = f"the section '{name}'" if name else "no section (it comes before any 'into')"
            raise fault(
                f"text was written to {where}, which no generated file includes",
                self.target.folders[0],
                fix=f"the text begins: {rendered.sections[name][0][:60]!r}",
            )
        return files

    def _join(self, section: str, blocks: list[str], separator: str = "\n\n") -> str:
        return separator.join(sorted(set(blocks)) if section in self.target.shared else blocks)

    def _index(self, rendered: Rendered, names: list[str], digest: str) -> bytes:
        stored = {
            "format": index.FORMAT,
            "target": self.target.name,
            "digest": digest,
            "files": names,
            "roots": self.target.roots,
            "costs": self.target.costs,
            "pattern_file": self.target.patterns,
            "entries": rendered.entries,
            **rendered.tables,
        }
        return orjson.dumps(stored, option=orjson.OPT_APPEND_NEWLINE)

    def _verify_doubtful(self, entries: Sequence[Entry], folder: Path) -> None:
        """Loading is slow, so it is left out unless the user wrote a template or chose a type."""
        if not self.target.bundled or any(self.target.name in each.targets for each in entries):
            self._verify(entries, folder)

    def _verify(self, entries: Sequence[Entry], folder: Path) -> None:
        verify(folder / CONFIG, self.target.patterns, entries, self._one)


def _place(problem: Problem) -> tuple[str, int]:
    return str(problem.file or ""), problem.line or 0


def _worker_died(_: int, cause: str) -> NoReturn:
    raise fault(f"compiling stopped: {cause}")
