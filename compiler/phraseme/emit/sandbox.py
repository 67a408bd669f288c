"""The Jinja environment that targets run in. Templates see words and entries, never files."""

from __future__ import annotations

import re
from collections.abc import Mapping, MutableMapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, Undefined, nodes
from jinja2.environment import Template, TemplateModule
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Cycler, Namespace

from phraseme.emit import limits, phrases, spelling
from phraseme.emit.access import Access, call, callee
from phraseme.emit.host import Host, HostEntry
from phraseme.emit.inlining import InliningGenerator
from phraseme.emit.selecting import sequence_filters
from phraseme.files import cache_folder, own_code
from phraseme.lexicon.inflection import Analysis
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
        *("note", "forms", "targets", "inflect", "class_names"),
    },
    Host: {
        *("entries", "entry", "has", "instance", "idiom_rules", "defines", "is_a", "tokenise"),
        *("setting", "names", "paths", "path", "config", "text"),
    },
    list: {"append", "extend", "clear", "index", "insert", "pop"},
    str: {"lower", "split", "replace", "startswith", "endswith", "isalpha", "islower", "rstrip"},
    **{kind: set(kind._fields) for kind in (HostEntry, AntiCollocation, Sentence, Analysis)},
}
_HARMLESS = (str, int, float, list, tuple, dict, set, frozenset)
_JINJA_OWN = (LoopContext, Namespace, Cycler, Macro, TemplateModule)
_READABLE[LoopContext] = {"first", "last", "index", "index0"}
_READABLE[dict] = {"get", "items", "keys", "values", "update", "pop", "setdefault", "copy", "clear"}
_compiled = lru_cache(1024)(re.compile)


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


class _Imported:
    """Stands for a template that has been imported before, and gives the same module at once."""

    def __init__(self, template: Template) -> None:
        self._template = template
        self._module: TemplateModule | None = None

    def _get_default_module(self, context: Context | None = None) -> TemplateModule:
        if self._module is None:
            self._module = self._template.module
        return self._module

    def __getattr__(self, name: str) -> Any:
        return getattr(self._template, name)


class Sandbox(SandboxedEnvironment):
    """Allows attributes by a list, which is both stricter and faster than Jinja's own checks."""

    code_generator_class = InliningGenerator
    intercepted_binops = frozenset({"*", "**"})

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
        access = Access(_READABLE, _missing, super().getattr, super().getitem)
        vars(self).update(getattr=access.attribute, getitem=access.item, call=call, callee=callee)
        self.binop_table.update({"*": limits.multiply, "**": limits.power})
        self._imported: dict[str, _Imported] = {}
        self.filters.update(
            sequence_filters(self),
            string=spelling.string,
            join=spelling.join,
            numbered=spelling.numbered,
            text=phrases.text,
            before=phrases.before,
            after=phrases.after,
            leading=phrases.leading,
            comment=spelling.comment,
            name=spelling.name,
            field=spelling.predicate_field,
            predicate=spelling.predicate,
            substitute=lambda text, pattern, new: _compiled(pattern).sub(new, text),
        )
        self.tests["matching"] = lambda text, pattern: _compiled(pattern).search(text) is not None
        self.tests.update(part=phrases.is_part, among=phrases.is_among)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if type(obj) in _READABLE and not isinstance(obj, _HARMLESS + _JINJA_OWN):
            return attr in _READABLE[type(obj)]
        return isinstance(obj, _HARMLESS + _JINJA_OWN) and super().is_safe_attribute(
            obj, attr, value
        )

    def render(self, template: Template, variables: Mapping[str, Any]) -> str:
        """`template.render`, without copying and listing the globals for each entry."""
        context = Context(self, self.globals, template.name, template.blocks)
        context.vars.update(variables)
        pieces: Any = template.root_render_func(context)
        try:
            try:
                return "".join(pieces)
            except MemoryError as error:
                return pieces.throw(error)  # so that it has the line that was writing
        except Exception:
            self.handle_exception()

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> Any:
        if parent is None or type(name) is not str:
            return super().get_template(name, parent)
        if name not in self._imported:
            self._imported[name] = _Imported(super().get_template(name, parent))
        return self._imported[name]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """One dictionary for all templates: Jinja's ChainMap is slow to compare per import."""
        return self.globals


@cache
def _missing(name: str) -> Missing:
    return Missing(f"there is no '{name}' here")


def _bytecode_cache() -> FileSystemBytecodeCache:
    folder = cache_folder() / "templates" / own_code()[:16]  # it decides what templates compile to
    folder.mkdir(parents=True, exist_ok=True)
    return FileSystemBytecodeCache(str(folder))
