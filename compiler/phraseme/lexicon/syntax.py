"""The parser that expressions and tree patterns share."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phraseme.files import cache_folder

if TYPE_CHECKING:
    from lark import Lark, Tree

MAX_BRACKET_DEPTH = 16
WORD = re.compile(r"((?:[^\s()\[\]{}\/\\]|\\\S|(?<=\d)\/(?=\d))+)((?: ?\[[^\[\]]*\])*)")
"""A word and its tags."""


class NotationError(ValueError):
    """A fault in a notation. The caller knows the file and line."""

    def __init__(self, message: str, fix: str | None = None) -> None:
        super().__init__(message)
        self.message, self.fix = message, fix


def parse(text: str, start: str, fix: str) -> Tree[Any]:
    from lark import UnexpectedInput

    try:
        tree = _parser().parse(text, start)
    except UnexpectedInput as error:
        at_end = getattr(getattr(error, "token", None), "type", "") == "$END"
        position = error.pos_in_stream or 0
        cause = "it ends too soon" if at_end else f"'{text[position]}' is out of place"
        where = "" if at_end else f" at character {position + 1}"
        raise NotationError(f"cannot read '{shorten(text)}': {cause}{where}", fix) from None
    _check_depth(tree)
    return tree


def shorten(text: str, width: int = 80) -> str:
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1] + "…"


def _check_depth(tree: Tree[Any]) -> None:
    level, steps = [tree], 0
    while level := [child for node in level for child in node.children if hasattr(child, "data")]:
        steps += 1
        if steps > 4 * MAX_BRACKET_DEPTH:
            raise NotationError(f"brackets are nested past the limit of {MAX_BRACKET_DEPTH} levels")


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
