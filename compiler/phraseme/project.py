"""A lexicon, the grammar it compiles to, and the settings that join them."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from phraseme import settings as project_settings
from phraseme.analysis import Analyser, Recipe
from phraseme.analysis import index as compiled_index
from phraseme.errors import Problem, did_you_mean, fault
from phraseme.files import bundled_folder
from phraseme.parsing.results import ParseOptions

if TYPE_CHECKING:
    from phraseme.emit import Compiled, Compiler, Target
    from phraseme.lexicon.classes import EquivalenceClass
    from phraseme.lexicon.model import Entry, Lexicon

TARGETS = Path("grammar", "targets")
LANGUAGES = Path("grammar", "languages")
TARGET_FILE = "target.yaml"


@dataclass(frozen=True)
class Project:
    """The shared options of the commands, resolved. Make one with `Project.open`."""

    root: Path | None
    lexicon: Path
    target: Path
    host: Path | None = None
    grammar: Path | None = None
    """A grammar to use as it is, in place of the compiled lexicon."""
    roots: str = "strict"
    processor: str = "builtin"
    jobs: int | None = None
    encoding: str = "utf-8"
    settings: Mapping[str, str] = field(default_factory=dict, hash=False)

    @classmethod
    def open(
        cls,
        lexicon: str | Path | None = None,
        target: str | Path | None = None,
        host: str | Path | None = None,
        grammar: str | Path | None = None,
        roots: str | None = None,
        processor: str | None = None,
        jobs: int | None = None,
        encoding: str = "utf-8",
        folder: str | Path | None = None,
    ) -> Project:
        """What is left as `None` comes from the nearest `phraseme.yaml` at or above `folder`."""
        if grammar and (lexicon or target or host):
            raise fault(
                "--grammar uses a grammar as it is, so it takes no --lexicon, --target or --host",
                fix="to add a lexicon to a grammar, name the grammar with --host",
            )
        for key, value in (("roots", roots), ("processor", processor)):
            if complaint := project_settings.complaint_about(key, value or ""):
                raise fault(complaint[0], fix=complaint[1])
        root = project_settings.find_root(Path(folder or "."))
        if root and not folder:
            root = Path(os.path.relpath(root))
        settings = project_settings.read_settings(root / project_settings.FILE_NAME) if root else {}
        home = root or Path()

        def choose(given: str | Path | None, key: str, inherit: bool = True) -> Path | None:
            if given:
                return Path(given)
            return home / Path(settings[key]).expanduser() if inherit and key in settings else None

        own_lexicon = root / "lexicon" if root and (root / "lexicon").is_dir() else None
        usual_target = settings.get("target", _default_target())
        return cls(
            root,
            choose(lexicon, "lexicon") or own_lexicon or bundled_folder() / "lexicon",
            _find_target(str(target or usual_target), Path() if target else home, root),
            choose(host, "host", inherit=str(target or usual_target) == usual_target),
            choose(grammar, "grammar", inherit=not (lexicon or target or host)),
            roots or settings.get("roots", "strict"),
            processor or settings.get("processor", "builtin"),
            jobs or (int(settings["jobs"]) if "jobs" in settings else None),
            encoding,
            settings,
        )

    def path(self, key: str) -> Path | None:
        """The file or folder that a setting such as `corpus` names."""
        if self.root is None or key not in self.settings:
            return None
        return self.root / Path(self.settings[key]).expanduser()

    @property
    def out(self) -> Path:
        """Where `compile` writes, unless it is told otherwise."""
        return self.path("out") or (self.root or Path()) / "build" / "grammar"

    @property
    def class_folders(self) -> tuple[Path, ...]:
        """The project's own classes, which add to the bundled ones or override them."""
        if chosen := self.path("classes"):
            return (chosen,)
        if self.root is None or self.root.resolve() == bundled_folder():
            return ()
        usual = self.root / "equivalence_classes"
        return (usual,) if usual.is_dir() else ()

    @property
    def language(self) -> str | Path:
        """The name of a bundled language, or the path of a language file."""
        chosen = self.path("language")
        if chosen and chosen.is_file():
            return chosen
        return self.settings.get("language") or self.load_target().language

    def load_target(self) -> Target:
        from phraseme.emit.target import load_target

        return load_target(self.target, self.host)

    def load_classes(self) -> Mapping[str, EquivalenceClass]:
        from phraseme.lexicon import load_classes, load_language

        return load_classes(self.class_folders, load_language(self.language))

    def load_lexicon(self) -> Lexicon:
        from phraseme.lexicon import load_lexicon

        return load_lexicon(self.lexicon, self.load_classes(), self.encoding)

    def compiler(self) -> Compiler:
        """Keep one to call `tdl` on many entries: it holds the compiled templates."""
        from phraseme.emit import Compiler
        from phraseme.lexicon import load_language

        return Compiler(self.load_target(), load_language(self.language), self.jobs)

    def compile(self, out: str | Path, entries: Sequence[Entry] | None = None) -> Compiled:
        """Write the lexicon, or these entries in its place, as TDL with `out/config.tdl`."""
        compiler = self.compiler()
        with compiler.preparing():
            entries = self._entries(entries)
        return compiler.compile(entries, Path(out))

    def tdl(self, entry: Entry) -> dict[str, str]:
        """What one entry adds to each generated file."""
        return self.compiler().tdl(entry)

    def check(self, entries: Sequence[Entry] | None = None) -> list[Problem]:
        """The entries that the target cannot express. Nothing is written."""
        return self.compiler().check(self._entries(entries))

    def recipe(
        self, options: ParseOptions | None = None, entries: Sequence[Entry] | None = None
    ) -> Recipe:
        """Compile into the cache, unless that was done already, and say how to parse with it."""
        options = options or ParseOptions()
        if self.grammar and entries is None:
            index = self.grammar.with_name(compiled_index.FILE_NAME)
            recipe = Recipe(self.grammar.absolute(), options, self.processor)
            if not index.is_file():
                return recipe
            recipe = replace(recipe, index=index.absolute())
            if self.roots == "strict":
                return recipe
            roots: Mapping[str, list[str]] = compiled_index.Index.read(index).roots
        else:
            config = self._cached_build(entries)
            index = config.with_name(compiled_index.FILE_NAME)
            recipe = Recipe(config, options, self.processor, index)
            roots = self.load_target().roots
        chosen = options.roots or tuple(roots.get(self.roots, ()))
        return replace(recipe, options=replace(options, roots=chosen))

    def analyser(
        self, options: ParseOptions | None = None, entries: Sequence[Entry] | None = None
    ) -> Analyser:
        return self.recipe(options, entries).open()

    def base_fingerprint(self) -> str:
        """Changes with everything that decides a parse, except the lexicon's entries."""
        return hashlib.sha256(
            f"{self._sources_digest()} {self.roots} {self.processor}".encode()
        ).hexdigest()

    def _entries(self, entries: Sequence[Entry] | None) -> Sequence[Entry]:
        return self.load_lexicon().entries if entries is None else entries

    def _sources_digest(self, *more: Path) -> str:
        from phraseme.emit.builds import digest_sources
        from phraseme.emit.host import Host

        language = self.language
        languages = language if isinstance(language, Path) else bundled_folder() / LANGUAGES
        classes = (bundled_folder() / "equivalence_classes", *self.class_folders)
        target = self.load_target()
        paths = [languages, *classes, *more]
        return digest_sources(target, Host(target.host), paths, str(language))

    def _cached_build(self, entries: Sequence[Entry] | None) -> Path:
        from phraseme.emit.builds import cached_build

        key = None
        # A pipe can be read only once, so its content cannot be part of the key.
        if entries is None and (self.lexicon.is_file() or self.lexicon.is_dir()):
            key = f"{self._sources_digest(self.lexicon)} {self.lexicon} {self.encoding}"
        return cached_build(key, self.compiler, lambda: self._entries(entries)) / "config.tdl"


def _default_target() -> str:
    return (bundled_folder() / TARGETS / "default").read_text().strip()


def _find_target(name: str, base: Path, root: Path | None) -> Path:
    """A target's folder, given its path from `base` or its name in the project or the bundle."""
    shelves = [*([root / TARGETS] if root else []), bundled_folder() / TARGETS]
    for folder in (base / name, *(shelf / name for shelf in shelves)):
        if (folder / TARGET_FILE).is_file():
            return folder
    files = (file for shelf in shelves for file in shelf.glob(f"*/{TARGET_FILE}"))
    known = sorted(
        {file.parent.name for file in files if b"\nabstract: yes" not in file.read_bytes()}
    )
    raise fault(
        f"there is no target '{name}'",
        fix=did_you_mean(name, known)
        or f"use {', '.join(known)}, or a folder that holds a {TARGET_FILE}",
    )
