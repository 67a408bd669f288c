# cython: annotation_typing=False
"""The grammar that a target adds to, as templates see it. It is read, and never compiled."""

import os
from collections import defaultdict
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from phraseme.errors import fault
from phraseme.parsing.config import Config, Setting
from phraseme.parsing.descriptions import SEPARATOR
from phraseme.parsing.pieces import read_tdl_text
from phraseme.parsing.sources import ENTRIES, TYPES, Definition, Sources, read_sources

COPY = "host"
"""The subfolder of compiled output that holds a target's own grammar."""


class HostEntry(NamedTuple):
    name: str
    type: str
    words: tuple[str, ...]
    features: dict[str, str]
    """Each type or string that the definition itself gives, by its dotted path."""
    file: str


class Host:
    def __init__(self, config: Path, copied: bool = False, tokeniser: Path | None = None) -> None:
        if not config.is_file():
            raise fault("the host grammar's configuration is not there", config)
        self._config = Config(config, strict=False)
        self._copied, self._added_tokeniser = copied, tokeniser
        self._out = Path.cwd()
        self._found: dict[str, list[HostEntry]] = {}
        self._supertypes: dict[str, set[str]] = {}

    def place(self, out: Path) -> None:
        """Say where the output will stand, since paths are written relative to it."""
        self._out = out.resolve()

    @property
    def config(self) -> str:
        """The path from the output to the host's configuration."""
        return self._from_out(self._config.path)

    def path(self, name: str) -> str:
        """The path from the output to a file, given its path from the host's configuration."""
        return self._from_out(self._config.path.parent / name)

    def paths(self, key: str) -> list[str]:
        """The paths from the output to the files that a setting names."""
        return [self._from_out(path) for path in self._config.paths(key)]

    def names(self, key: str) -> list[str]:
        """The files that a setting names, as `path` and `text` take them."""
        folder = self._config.path.parent.resolve()
        return [Path(os.path.relpath(each, folder)).as_posix() for each in self._config.paths(key)]

    def text(self, name: str) -> str:
        """The text of one of the host's files, given as for `path`; empty if it is not there."""
        path = (self._config.path.parent / name).resolve()
        return read_tdl_text(path) if path.is_relative_to(self._home) and path.is_file() else ""

    def setting(self, key: str) -> list[str]:
        return list(self._config.words(key))

    def entries(self, spelling: str | None = None) -> list[HostEntry]:
        """The lexical entries with these tokens, joined by spaces; or all of them."""
        if spelling is None:
            return [_summary(each) for each in self._sources.definitions[ENTRIES].values()]
        if spelling not in self._found:
            self._found[spelling] = list(map(_summary, self._spelt.get(spelling.lower(), ())))
        return self._found[spelling]

    def has(self, spelling: str) -> bool:
        """Whether some lexical entry has these tokens."""
        return spelling.lower() in self._spelt

    def entry(self, spelling: str, supertype: str) -> HostEntry | None:
        """The first lexical entry with these tokens whose type is, or is below, `supertype`."""
        for each in self.entries(spelling):
            if self.is_a(each.type, supertype):
                return each
        return None

    def instance(self, name: str) -> HostEntry | None:
        """An entry, rule, idiom rule or other instance, by name."""
        tables = [*self._sources.definitions.items(), *self._idioms.definitions.items()]
        found = (table.get(name.lower()) for status, table in tables if status != TYPES)
        return next(map(_summary, filter(None, found)), None)

    def idiom_rules(self) -> list[HostEntry]:
        tables = self._idioms.definitions.values()
        return [_summary(rule) for table in tables for rule in table.values()]

    def defines(self, type_name: str) -> bool:
        return type_name.lower() in self._sources.definitions[TYPES]

    def is_a(self, type_name: str, supertype: str) -> bool:
        return supertype.lower() in self._above(type_name.lower())

    def tokenise(self, text: str) -> list[str]:
        """The tokens of some words, as they would be in the middle of a sentence."""
        return [word.form for word in self._tokeniser.split(f"x {text} x", False)][1:-1]

    @cached_property
    def files(self) -> list[Path]:
        config = self._config
        files = [*config.files, *self._sources.files, *self._idioms.files]
        named = (
            each.file.parent / word for each in config.settings.values() for word in each.words
        )
        files += [path for path in named if path.suffix and path.is_file()]
        for preprocessor in config.paths("preprocessor"):
            files += [preprocessor, *sorted(preprocessor.parent.glob("*.rpp"))]
        return list(dict.fromkeys(path.resolve() for path in files))

    def copies(self) -> dict[str, Path]:
        """The files that the output must hold, by their names there."""
        return {self._from_out(path): path for path in self.files} if self._copied else {}

    def _from_out(self, path: Path) -> str:
        if self._copied:
            return Path(COPY, os.path.relpath(path.resolve(), self._home)).as_posix()
        return Path(os.path.relpath(path.resolve(), self._out)).as_posix()

    def _above(self, name: str) -> set[str]:
        if name not in self._supertypes:
            self._supertypes[name] = found = {name}
            own = self._sources.definitions[TYPES].get(name)
            for definition in filter(None, (own, *self._sources.addenda.get(name, ()))):
                found.update(*map(self._above, definition.parents))
        return self._supertypes[name]

    @cached_property
    def _home(self) -> str:
        return os.path.commonpath([path.parent for path in self.files])

    @cached_property
    def _sources(self) -> Sources:
        return read_sources(self._config)

    @cached_property
    def _idioms(self) -> Sources:
        sources = Sources(())
        for path in self._config.paths("idiom-rules"):
            sources.read(path, "idiom-rule")
        return sources

    @cached_property
    def _spelt(self) -> dict[str, list[Definition]]:
        spelt = defaultdict(list)
        for definition in self._sources.definitions[ENTRIES].values():
            _, source, number = definition
            spelling = source.piece.spellings[number] if number >= 0 else ""
            spelt[spelling.replace(SEPARATOR, " ")].append(definition)
        return spelt

    @cached_property
    def _tokeniser(self) -> Any:
        from phraseme.parsing.tokeniser import Tokeniser

        config = copy(self._config)
        if (added := self._added_tokeniser) and not config.words("preprocessor"):
            config.settings = {
                **config.settings,
                "preprocessor": Setting([added.name], added, None),
            }
        return Tokeniser(config)


def _summary(definition: Definition) -> HostEntry:
    values = definition.values()
    return HostEntry(
        definition.name,
        next((value for path, value in values if not path), ""),
        tuple(definition.words),
        {path: value for path, value in values if path},
        definition.file.as_posix(),
    )
