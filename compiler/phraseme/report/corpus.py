"""Suspects and candidates, as JSON Lines and as tables for a terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

import orjson

from phraseme.parsing.results import Status
from phraseme.report.columns import columns, percent, printable

if TYPE_CHECKING:
    from phraseme.corpus.discovery import Candidate, Discovery
    from phraseme.corpus.index import Example
    from phraseme.corpus.mining import Mining

TABLE_ROWS = 50
_UNKNOWN_WORDS = 15
_SYMBOLS, _SYMBOL_WIDTH = 8, 20
_EXAMPLE_WIDTH = 60
_CONTEXT_WIDTH = 36
_NOT_COLUMNS = (
    *("frequency", "chi2", "permutation_entropy", "strength", "spread", "peakiness"),
    *("reference_count", "weighted_contrast"),
)


def print_json_lines(objects: Iterable[dict[str, Any]]) -> None:
    lines = map(orjson.dumps, objects)
    while batch := list(islice(lines, 1000)):
        sys.stdout.buffer.write(b"\n".join([*batch, b""]))
    sys.stdout.buffer.flush()


def print_mining(mining: Mining, json: bool) -> None:
    if json:
        print_json_lines(suspect.as_json() for suspect in mining.suspects)
        print(mining_summary(mining), file=sys.stderr)
    else:
        print(f"{_suspect_table(mining)}\n\n{mining_summary(mining)}")


def mining_summary(mining: Mining) -> str:
    counts = ", ".join(f"{count:,} {status}" for status, count in mining.statuses.items() if count)
    total = sum(mining.statuses.values())
    if not total:
        return "The input has no sentences."
    lines = [f"Sentences: {counts}. Of those mined, {percent(mining.coverage)} parsed."]
    if mining.unparsed:
        lines.append(
            f"The run is unfinished: {mining.unparsed:,} more items have yet to be parsed."
        )
    if mining.gaps:
        label = "Words found only in lexical gaps" if mining.gaps_inferred else "Unknown words"
        words = ", ".join(f"{word} ({count})" for word, count in mining.gaps[:_UNKNOWN_WORDS])
        lines.append(f"{label} ({len(mining.gaps):,}): {printable(words)}")
    if mining.symbols:
        worst = mining.symbols[:_SYMBOLS]
        forms = "  ".join(
            f"{_shortened(each.ngram, _SYMBOL_WIDTH)} ({each.failed})" for each in worst
        )
        lines.append(f"Punctuation and numbers that fail: {printable(forms)}")
    if mining.limits:
        shortest = _shortened(min(mining.limits, key=len))
        lines.append(f"Shortest sentence at a {Status.LIMIT}: {printable(shortest)}")
    return "\n".join(lines)


def _suspect_table(mining: Mining) -> str:
    if not mining.suspects:
        rarer = " A lower --min-count lists rarer ones." if 0 < mining.coverage < 1 else ""
        return f"No suspects.{rarer}"
    rows = [("n-gram", "failed", "count", "parsability", "score")]
    examples = ["example"]
    for each in mining.suspects:
        figures = f"{each.failed:,}", f"{each.count:,}", f"{each.parsability:.2f}"
        rows.append((each.ngram, *figures, f"{each.score:.3f}"))
        examples.append(printable(_shortened(each.failing(1)[0].text)))
    return "\n".join(map("  ".join, zip(columns(rows).split("\n"), examples, strict=True)))


def print_discovery(discovery: Discovery, json: bool, concordance: int = 0, sort: str = "") -> None:
    """`concordance` is how many uses to show of each candidate."""
    for warning in discovery.warnings:
        print(warning, file=sys.stderr)
    candidates = discovery.candidates
    if json:
        print_json_lines(candidate.as_json(concordance) for candidate in candidates)
    elif candidates := list(candidates):
        names = [name for name in candidates[0].scores if name == sort or name not in _NOT_COLUMNS]
        rows = [["n-gram", "count", *names]]
        for each in candidates:
            figures = (f"{each.scores[name]:,.2f}" for name in names)
            rows.append([each.ngram, f"{each.count:,}", *figures])
        heading, *lines = columns(rows).split("\n")
        print(heading)
        for line, candidate in zip(lines, candidates, strict=True):
            print(printable("  ".join([line, *_remarks(candidate)])))
            if proposal := candidate.details.get("proposal"):
                print(printable(f"    {_flow(proposal)}"))
            for use in candidate.uses(concordance) if concordance else ():
                print(printable(f"    {concordance_line(use)}"))
        print()
    print(
        f"{len(candidates):,} of {discovery.found:,} candidates, by {discovery.unit}, "
        f"from {discovery.tokens:,} tokens in {discovery.sentences:,} sentences.",
        file=sys.stderr if json else sys.stdout,
    )


def concordance_line(use: Example) -> str:
    """The words in brackets, the first of them always in the same column."""
    marked = [f"[{word}]" if n in use.positions else word for n, word in enumerate(use.tokens)]
    first, last = min(use.positions), max(use.positions)
    before, after = " ".join(marked[:first]), " ".join(marked[last + 1 :])
    middle = " ".join(marked[first : last + 1])
    return (
        f"{before[-_CONTEXT_WIDTH:]:>{_CONTEXT_WIDTH}} {middle} {after[:_CONTEXT_WIDTH]}".rstrip()
    )


def _remarks(candidate: Candidate) -> list[str]:
    details = candidate.details
    remarks = [
        details.get("bracketing"),
        ", ".join(details.get("valence", ())),
        "order" in details and f"({details['order']})",
        candidate.phrase != candidate.ngram and f'in "{candidate.phrase}"',
    ]
    return [remark for remark in remarks if remark]


def _flow(value: Any) -> str:
    """As YAML on one line."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_flow(each)}' for key, each in value.items())}}}"
    return f"[{', '.join(value)}]" if isinstance(value, list) else str(value)


def _shortened(text: str, width: int = _EXAMPLE_WIDTH) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."
