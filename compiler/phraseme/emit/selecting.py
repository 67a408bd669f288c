# cython: annotation_typing=False, infer_types=True
"""Jinja's filters over a sequence, compiled. Its own look their test up again for each item."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from jinja2 import Environment
from jinja2.filters import make_attrgetter

Filter = Callable[..., Any]


def sequence_filters(environment: Environment) -> dict[str, Filter]:
    no_first = environment.undefined("No first item, sequence was empty.")
    return {
        "list": list,
        "first": lambda values: next(iter(values), no_first),
        "select": _selector(environment, True, False),
        "reject": _selector(environment, False, False),
        "selectattr": _selector(environment, True, True),
        "rejectattr": _selector(environment, False, True),
    }


def _selector(environment: Environment, wanted: bool, by_attribute: bool) -> Filter:
    item = environment.getitem

    def select(values: Iterable[Any], *arguments: Any, **keywords: Any) -> Iterator[Any]:
        key, get = None, None
        if by_attribute:
            key, arguments = arguments[0], arguments[1:]
            if not (type(key) is str and key.isidentifier()):
                get = make_attrgetter(environment, key)
        test = _test(environment, arguments[0]) if arguments else bool
        more = arguments[1:]
        for each in values or ():
            value = get(each) if get else item(each, key) if by_attribute else each
            if bool(test(value, *more, **keywords)) is wanted:
                yield each

    return select


def _test(environment: Environment, name: str) -> Callable[..., Any]:
    test: Any = environment.tests.get(name)
    if test is None or hasattr(test, "jinja_pass_arg"):
        return lambda value, *more, **keywords: environment.call_test(name, value, more, keywords)
    return test
