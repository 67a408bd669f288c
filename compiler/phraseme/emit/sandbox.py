"""The Jinja environment that targets run in. Templates see words and entries, never files."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from jinja2 import FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, Undefined, nodes
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Cycler, Namespace

from phraseme.emit import phrases, spelling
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
    Host: {
        *("entries", "entry", "instance", "idiom_rules", "defines", "is_a", "tokenise"),
        *("setting", "paths", "path", "config", "text"),
    },
    list: {"append", "extend", "clear", "index"},
    str: {"lower", "split", "replace", "startswith", "endswith", "isalpha", "islower"},
    **{kind: set(kind._fields) for kind in (HostEntry, AntiCollocation, Sentence)},
}
_HARMLESS = (str, int, float, list, tuple, dict, set, frozenset)
_JINJA_OWN = (LoopContext, Namespace, Cycler, Macro, TemplateModule)
_READABLE[LoopContext] = {"first", "last", "index", "index0"}
_CALLED_DIRECTLY = {Macro, MethodType, FunctionType, BuiltinFunctionType}
_DICT_METHODS = set(dir(dict))
_NOTHING: set[str] = set()


class Missing(StrictUndefined):
    """An absent role, key or variable: false, equal to nothing, and an error to print or use."""

    __slots__ = ()

    def __bool__(self) -> bool:  # type: ignore[override]
        return False

    __eq__, __ne__, __hash__ = Undefined.__eq__, Undefined.__ne__, Undefined.__hash__  # type: ignore[assignment]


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
            text=phrases.text,
            before=phrases.before,
            after=phrases.after,
            leading=phrases.leading,
            comment=spelling.comment,
            name=spelling.name,
            field=spelling.predicate_field,
            predicate=spelling.predicate,
            substitute=lambda text, pattern, new: re.sub(pattern, new, text),
        )
        self.tests["matching"] = lambda text, pattern: re.search(pattern, text) is not None
        self.tests.update(part=phrases.is_part, among=phrases.is_among)

    def getattr(self, obj: Any, attribute: str) -> Any:
        kind = type(obj)
        if kind is dict:
            if attribute in obj:
                return obj[attribute]
            if attribute not in _DICT_METHODS:
                return _missing(attribute)
        elif attribute in _READABLE.get(kind, _NOTHING):
            return getattr(obj, attribute)
        elif kind is Variant or kind is Part:
            shape = obj.shape.roles.get(attribute)
            return Part(shape, obj.all_words) if shape else _missing(attribute)
        elif kind is Entry and attribute == "class_names":
            return obj.equivalence_class.ancestors
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if type(obj) in _READABLE and not isinstance(obj, _HARMLESS + _JINJA_OWN):
            return attr in _READABLE[type(obj)]
        return isinstance(obj, _HARMLESS + _JINJA_OWN) and super().is_safe_attribute(
            obj, attr, value
        )

    def call(self, context: Context, function: Callable[..., Any], /, *args: Any, **kw: Any) -> Any:
        if type(function) not in _CALLED_DIRECTLY:
            return super().call(context, function, *args, **kw)
        if kw:
            kw.pop("_loop_vars", None)
            kw.pop("_block_vars", None)
        return function(*args, **kw)


@cache
def _missing(name: str) -> Missing:
    return Missing(f"there is no '{name}' here")


def _bytecode_cache() -> FileSystemBytecodeCache:
    folder = cache_folder() / "templates"
    folder.mkdir(parents=True, exist_ok=True)
    return FileSystemBytecodeCache(str(folder))
