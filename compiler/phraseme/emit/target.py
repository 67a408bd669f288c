"""A target: the folder that says how each class is written for one grammar."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from phraseme.errors import PhrasemeError, Problem, did_you_mean, fault
from phraseme.files import bundled_folder
from phraseme.lexicon.documents import Table, read_yaml

FILE_NAME = "target.yaml"
FORMAT = "1"
_SHAPES: dict[str, type] = {
    "format": str,
    "description": str,
    "abstract": str,
    "extends": str,
    "name": str,
    "language": str,
    "host": str,
    "tokeniser": str,
    "patterns": str,
    "tokenise": str,
    "roots": dict,
    "costs": dict,
    "classes": dict,
    "types": dict,
    "variables": dict,
    "shared": list,
    "choices": list,
}
_SHAPE_NAMES: dict[type, str] = {
    str: "a single value",
    dict: "lines of the form 'key: value'",
    list: "a list",
}


@dataclass(frozen=True)
class Target:
    name: str
    """What an entry's `targets` field calls it."""
    folders: tuple[Path, ...]
    """Its own folder, then those of the targets it extends."""
    language: str | Path = ""
    own_host: Path | None = None
    """The grammar that comes with the target. Compiled output holds a copy of it."""
    chosen_host: Path | None = None
    patterns: str = ""
    tokenise: str = ""
    tokeniser: Path | None = None
    """The REPP file that the target gives a host that has none."""
    roots: Mapping[str, list[str]] = field(default_factory=dict)
    costs: Mapping[str, float] = field(default_factory=dict)
    classes: Mapping[str, str] = field(default_factory=dict)
    types: Mapping[str, str] = field(default_factory=dict)
    variables: Mapping[str, Any] = field(default_factory=dict)
    shared: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()

    @property
    def host(self) -> Path:
        if host := self.chosen_host or self.own_host:
            return host
        raise fault(
            f"the target '{self.name}' adds to a grammar that does not come with it",
            fix="name that grammar's config.tdl with --host, or with 'host:' in phraseme.yaml",
        )

    @property
    def bundled(self) -> bool:
        return self.folders[0].is_relative_to(bundled_folder() / "grammar")

    def files(self, subfolder: str) -> dict[str, Path]:
        """The files under a subfolder, by relative name. A target's own hide inherited ones."""
        return {
            path.relative_to(folder / subfolder).as_posix(): path
            for folder in reversed(self.folders)
            for path in sorted((folder / subfolder).rglob("*"))
            if path.is_file() and not path.name.startswith(".") and not path.name.endswith("~")
        }

    def template_for(self, entry_type: str, classes: Iterable[str]) -> str | None:
        """The template of the type, if it has one, or else of the nearest class that has."""
        nearest = next((self.classes[name] for name in classes if name in self.classes), None)
        return self.types.get(entry_type, nearest)


def load_target(folder: Path, host: Path | None = None) -> Target:
    target = _load(folder.resolve(), ())
    if not target.language:
        fix = "if it is abstract, use a target that extends it"
        raise fault("the target does not say its 'language'", folder / FILE_NAME, fix=fix)
    return replace(target, chosen_host=host)


def _load(folder: Path, descendants: tuple[Path, ...]) -> Target:
    path = folder / FILE_NAME
    table = _read(path)
    parent = Target("", ())
    if name := table.get("extends"):
        places = [
            (base / name).resolve() for base in (folder, bundled_folder() / "grammar/targets")
        ]
        found = [
            place
            for place in places
            if (place / FILE_NAME).is_file() and place not in (folder, *descendants)
        ]
        if not found:
            raise fault(
                f"there is no other target '{name}' to extend", path, table.lines["extends"]
            )
        parent = _load(found[0], (folder, *descendants))
    language = table.get("language", "")
    roots = {
        kind: names.split() if isinstance(names, str) else list(names)
        for kind, names in table.get("roots", {}).items()
    }
    return Target(
        table.get("name", folder.name),
        (folder, *parent.folders),
        folder / language if (folder / language).is_file() else language or parent.language,
        (folder / table["host"]).resolve() if "host" in table else parent.own_host,
        None,
        table.get("patterns", parent.patterns),
        table.get("tokenise", parent.tokenise),
        folder / table["tokeniser"] if "tokeniser" in table else parent.tokeniser,
        {**parent.roots, **roots},
        {**parent.costs, **{name: float(cost) for name, cost in table.get("costs", {}).items()}},
        {**parent.classes, **table.get("classes", {})},
        {**parent.types, **table.get("types", {})},
        {**parent.variables, **_plain(table.get("variables", {}))},
        (*parent.shared, *table.get("shared", ())),
        (*parent.choices, *table.get("choices", ())),
    )


def _read(path: Path) -> Any:
    table = read_yaml(path, "utf-8")
    if not isinstance(table, Table):
        raise fault(f"a target must be {_SHAPE_NAMES[dict]}", path, 1)
    problems = []
    for key, value in table.items():
        line = table.lines[key]
        if key not in _SHAPES:
            problems.append(Problem(f"unknown key '{key}'", path, line, did_you_mean(key, _SHAPES)))
        elif not isinstance(value, _SHAPES[key]):
            problems.append(Problem(f"'{key}' must be {_SHAPE_NAMES[_SHAPES[key]]}", path, line))
        elif key == "format" and value != FORMAT:
            problems.append(Problem(f"this release reads targets of format {FORMAT}", path, line))
        elif key in ("classes", "types") and set(map(type, table[key].values())) - {str}:
            problems.append(Problem(f"each of the '{key}' takes one template", path, line))
        elif key in ("tokenise", "costs") and (cause := _pattern_fault(table[key])):
            problems.append(Problem(f"bad pattern or number in '{key}': {cause}", path, line))
    if problems:
        raise PhrasemeError(problems)
    return table


def _pattern_fault(value: str | dict[str, Any]) -> str | None:
    try:
        for pattern, cost in value.items() if isinstance(value, dict) else [(value, 0)]:
            re.compile(pattern)
            float(cost)
    except (re.error, ValueError, TypeError) as error:
        return str(error)
    return None


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list) else value
