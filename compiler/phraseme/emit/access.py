# cython: infer_types=True
"""The sandbox's commonest decisions, compiled: a lexicon asks for millions of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import cython
from cython.cimports.phraseme.lexicon.model import Part, part_of

_ABSENT = cython.declare(object, object())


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
        try:
            return owner[key]
        except (TypeError, LookupError):
            return self.checked_item(owner, key)
