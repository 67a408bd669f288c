"""The parser that expressions and tree patterns share."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phraseme.files import cache_folder, remembered

if TYPE_CHECKING:
    from lark import Lark

MAX_BRACKET_DEPTH = 16
WORD = re.compile(r"((?:[^\s()\[\]{}\/\\]|\\\S|(?<=\d)\/(?=\d))+)((?: ?\[[^\[\]]*\])*)")
"""A word and its tags."""
Tree = tuple[str, list[Any]]
"""The name of a rule of the grammar, and its children: trees, tokens as text, or None."""


class NotationError(ValueError):
    """A fault in a notation. The caller knows the file and line."""

    def __init__(self, message: str, fix: str | None = None) -> None:
        super().__init__(message)
        self.message, self.fix = message, fix


def parse(text: str, start: str, fix: str) -> Tree:
    """Trees are cached, so that most runs need not even import the parser."""
    return remembered("notations", f"{start} {text}", lambda: _parse(text, start, fix))


def _parse(text: str, start: str, fix: str) -> Tree:
    from lark import UnexpectedInput

    try:
        return _plain(_parser().parse(text, start), 0)
    except UnexpectedInput as error:
        at_end = getattr(getattr(error, "token", None), "type", "") == "$END"
        position = error.pos_in_stream or 0
        cause = "it ends too soon" if at_end else f"'{text[position]}' is out of place"
        where = "" if at_end else f" at character {position + 1}"
        raise NotationError(f"cannot read '{shorten(text)}': {cause}{where}", fix) from None


def shorten(text: str, width: int = 80) -> str:
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1] + "…"


def _plain(tree: Any, depth: int) -> Any:
    if not hasattr(tree, "data"):
        return tree and str(tree)
    if depth > 4 * MAX_BRACKET_DEPTH:
        raise NotationError(f"brackets are nested past the limit of {MAX_BRACKET_DEPTH} levels")
    return str(tree.data), [_plain(child, depth + 1) for child in tree.children]


@cache
def _parser() -> Lark:
    from lark import Lark

    grammar = Path(__file__).with_name("notations.lark").read_text(encoding="utf-8")
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
    return Lark(
        f"{grammar}\nWORD: /{WORD.pattern}/",
        parser="lalr",
        start=["expression", "pattern"],
        cache=os.access(cache_folder(), os.W_OK) and str(cache_folder() / "notations.lalr"),
    )
