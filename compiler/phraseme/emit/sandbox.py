"""The Jinja environment that targets run in. Templates see words and entries, never files."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FunctionType, MethodType
from typing import Any

from jinja2 import FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, nodes
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Cycler, Namespace

from phraseme.emit import spelling
from phraseme.emit.host import Host, HostEntry
from phraseme.files import cache_folder
from phraseme.lexicon.model import AntiCollocation, Entry, Part, Sentence, Variant, Word

SECTION_MARK = "\0"

_PART = {"role", "category", "words", "text", "head", "kind", "children", "all", "get"}
_READABLE: dict[type, set[str]] = {
    Word: {"text", "lemma", "category", "kind", "features"},
    Part: _PART,
    Variant: {*_PART, "parameters", "origins"},
    Entry: {
        *("key", "id", "expression", "type", "class_name", "variants", "parameters", "origins"),
        *("meaning", "examples", "counterexamples", "anti_collocations", "frequency", "source"),
        *("note", "forms", "targets", "inflect"),
    },
    Host: {"entries", "instance", "defines", "is_a", "setting", "paths", "path", "config"},
    **{kind: set(kind._fields) for kind in (HostEntry, AntiCollocation, Sentence)},
}
_HARMLESS = (str, int, float, list, tuple, dict, set, frozenset)
_JINJA_OWN = (LoopContext, Namespace, Cycler, Macro, TemplateModule)
_NOTHING: set[str] = set()


class Missing(StrictUndefined):
    """An absent role, key or variable: false in a test, and an error anywhere else."""

    __slots__ = ()

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


class IntoTag(Extension):
    """`{% into "lexicon" %}` sends what follows, up to the next `into`, to that section."""

    tags = {"into"}

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        section = parser.stream.expect("string").value
        mark = nodes.TemplateData(f"{SECTION_MARK}{section}{SECTION_MARK}")
        return nodes.Output([mark]).set_lineno(line)


class Sandbox(SandboxedEnvironment):
    """Allows attributes by a list, which is both stricter and faster than Jinja's own checks."""

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(
            loader=FileSystemLoader(folders, encoding="utf-8-sig"),
            bytecode_cache=_bytecode_cache(),
            extensions=[IntoTag, "jinja2.ext.do", "jinja2.ext.loopcontrols"],
            undefined=Missing,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self.filters.update(
            string=spelling.string,
            tokens=spelling.tokens,
            comment=spelling.comment,
            name=spelling.name,
            field=spelling.predicate_field,
            predicate=spelling.predicate,
            substitute=lambda text, pattern, new: re.sub(pattern, new, text),
        )
        self.tests["matching"] = lambda text, pattern: re.search(pattern, text) is not None
        self._absent_roles: dict[str, Missing] = {}

    def getattr(self, obj: Any, attribute: str) -> Any:
        kind = type(obj)
        if attribute in _READABLE.get(kind, _NOTHING):
            return getattr(obj, attribute)
        if kind is Variant or kind is Part:
            if shape := obj.shape.roles.get(attribute):
                return Part(shape, obj.all_words)
            if attribute not in self._absent_roles:
                self._absent_roles[attribute] = Missing(f"this phrase has no '{attribute}'")
            return self._absent_roles[attribute]
        if kind is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if type(obj) in _READABLE:
            return attr in _READABLE[type(obj)]
        return isinstance(obj, _HARMLESS + _JINJA_OWN) and super().is_safe_attribute(
            obj, attr, value
        )

    def call(self, context: Context, function: Callable[..., Any], /, *args: Any, **kw: Any) -> Any:  # type: ignore[override]
        if type(function) not in (Macro, MethodType, FunctionType):
            return super().call(context, function, *args, **kw)
        if kw:
            kw.pop("_loop_vars", None)
            kw.pop("_block_vars", None)
        return function(*args, **kw)


def _bytecode_cache() -> FileSystemBytecodeCache:
    folder = cache_folder() / "templates"
    folder.mkdir(parents=True, exist_ok=True)
    return FileSystemBytecodeCache(str(folder))
