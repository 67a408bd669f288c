# cython: infer_types=True
"""The sandbox's commonest decisions, compiled: a lexicon asks for millions of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import cython
from cython.cimports.phraseme.lexicon.model import Part, part_of
from jinja2.runtime import Macro

_ABSENT = cython.declare(object, object())
_MACRO = cython.declare(object, Macro)


@cython.final
@cython.cclass
class Access:
    """Reads what is plainly allowed, and leaves all else to the sandbox's own checks."""

    readable: dict
    """By type, the attributes that templates may read. A dictionary's keys come first."""
    missing: Any
    checked_attribute: Any
    checked_item: Any

    def __init__(
        self,
        readable: dict,
        missing: Callable[[str], Any],
        checked_attribute: Callable[[Any, str], Any],
        checked_item: Callable[[Any, Any], Any],
    ) -> None:
        self.readable, self.missing = readable, missing
        self.checked_attribute, self.checked_item = checked_attribute, checked_item

    @cython.binding(False)
    def attribute(self, owner: Any, name: Any, /) -> Any:
        if type(owner) is dict:
            found = cython.cast(dict, owner).get(name, _ABSENT)
            if found is not _ABSENT:
                return found
        allowed = self.readable.get(type(owner))
        if allowed is not None and name in cython.cast(set, allowed):
            return getattr(owner, name)
        if isinstance(owner, Part):
            part = cython.cast(Part, owner)
            shape = part.shape.roles.get(name)
            return self.missing(name) if shape is None else part_of(shape, part.all_words)
        return self.missing(name) if type(owner) is dict else self.checked_attribute(owner, name)

    @cython.binding(False)
    def item(self, owner: Any, key: Any, /) -> Any:
        if type(owner) is dict and type(key) is str:
            found = cython.cast(dict, owner).get(key, _ABSENT)
            return self.missing(key) if found is _ABSENT else found
        if type(key) is str and key in self.readable.get(type(owner), ()):
            return getattr(owner, key)  # as `selectattr` and its like ask for it
        try:
            return owner[key]
        except (TypeError, LookupError):
            return self.checked_item(owner, key)


@cython.binding(False)
def callee(function: Any, count: cython.Py_ssize_t, /) -> Any:
    """What to call with so many arguments. A macro given all its own need not match them."""
    if type(function) is _MACRO and len(function.arguments) == count:
        plain = not (function.caller or function.catch_kwargs or function.catch_varargs)
        return function._func if plain else function
    return function


@cython.binding(False)
def call(context: Any, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Whatever a template can reach, it may call, and none of it wants Jinja's context."""
    keywords.pop("_loop_vars", None)
    keywords.pop("_block_vars", None)
    return function(*arguments, **keywords)
