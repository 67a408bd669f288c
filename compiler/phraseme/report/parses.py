"""Analyses as JSON Lines, and as trees for a terminal."""

import json
from collections.abc import Collection, Iterator

from phraseme.analysis.results import Analysis, Result
from phraseme.parsing.results import Status, Tree

_OWN_WORD = "*"


def json_line(analysis: Analysis) -> str:
    return json.dumps(analysis.to_json())


def text_block(analysis: Analysis) -> str:
    lines = [analysis.input, f"  {verdict(analysis)}"]
    for number, result in enumerate(analysis.results, 1):
        lines += ["", f"  {number}. {_heading(result)}"]
        lines += [f"     {line}" for line in draw_result(result).split("\n")]
    return "\n".join([*lines, ""])


def verdict(analysis: Analysis) -> str:
    """The outcome in a few words."""
    if analysis.status is Status.PARSED:
        count = f"{analysis.readings} reading{'' if analysis.readings == 1 else 's'}"
        hidden = analysis.readings > len(analysis.results) > 0
        return f"{count} ({len(analysis.results)} shown; -n shows more)" if hidden else count
    if analysis.status is Status.LEXICAL_GAP:
        return f"lexical gap: {', '.join(analysis.gaps)}"
    if analysis.status is Status.NO_PARSE:
        return "no parse ('phraseme why' says why)"
    return f"{analysis.status}: {analysis.error}"


def draw_result(result: Result) -> str:
    """The tree, with the words of expressions starred, and the MRS if the result has one."""
    own = {position for each in result.expressions for position in each.tokens}
    tree = draw_tree(result.tree, own)
    if not result.mrs:
        return tree
    from delphin.codecs import simplemrs

    return f"{tree}\n\n{simplemrs.encode(simplemrs.decode(result.mrs), indent=True)}"


def draw_tree(tree: Tree, marked: Collection[int] = ()) -> str:
    """A line for each phrase and word. The words stand in a column of their own."""
    rows = list(_rows(tree, "", "", marked))
    width = max(len(words) for words, _ in rows)
    return "\n".join(f"{words:<{width}}  {branch}" for words, branch in rows)


def _rows(tree: Tree, lead: str, indent: str, marked: Collection[int]) -> Iterator[tuple[str, str]]:
    chain = [tree]
    while len(chain[-1].children) == 1:
        chain.append(chain[-1].children[0])
    last = chain[-1]
    words = last.form + _OWN_WORD * (not last.children and last.start in marked)
    yield words, lead + " < ".join(node.name for node in chain)
    for position, child in enumerate(last.children, 1):
        joint, rail = ("└─ ", "   ") if position == len(last.children) else ("├─ ", "│  ")
        yield from _rows(child, indent + joint, indent + rail, marked)


def _heading(result: Result) -> str:
    found = [each.expression for each in result.expressions]
    flagged = [f"dispreferred: {each}" for each in result.dispreferred]
    return "; ".join(found + flagged) or "no expression"
