"""Entries and a target in, TDL out. All that is particular to a grammar is in the target."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from phraseme.emit.compiler import Compiled, Compiler
    from phraseme.emit.target import Target, load_target

__all__ = ["Compiled", "Compiler", "Target", "load_target"]


def __getattr__(name: str) -> Any:
    # Finding a cached build must not pay for importing Jinja.
    if name not in __all__:
        raise AttributeError(name)
    module = "compiler" if name.startswith("Compile") else "target"
    return getattr(import_module(f"{__name__}.{module}"), name)
