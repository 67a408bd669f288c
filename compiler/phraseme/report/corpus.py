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
    from phraseme.corpus.mining import Mining

TABLE_ROWS = 50
_UNKNOWN_WORDS = 15
_EXAMPLE_WIDTH = 60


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
    if mining.gaps:
        label = "Words found only in lexical gaps" if mining.gaps_inferred else "Unknown words"
        words = ", ".join(f"{word} ({count})" for word, count in mining.gaps[:_UNKNOWN_WORDS])
        lines.append(f"{label} ({len(mining.gaps):,}): {printable(words)}")
    if mining.limits:
        shortest = _shortened(min(mining.limits, key=len))
        lines.append(f"Shortest sentence at a {Status.LIMIT}: {printable(shortest)}")
    return "\n".join(lines)


def _suspect_table(mining: Mining) -> str:
    if not mining.suspects:
        return "No suspects. A lower --min-count lists rarer ones."
    rows = [("n-gram", "failed", "count", "parsability", "score")]
    examples = ["example"]
    for each in mining.suspects:
        figures = f"{each.failed:,}", f"{each.count:,}", f"{each.parsability:.2f}"
        rows.append((each.ngram, *figures, f"{each.score:.3f}"))
        examples.append(printable(_shortened(each.failing(1)[0].text)))
    return "\n".join(map("  ".join, zip(columns(rows).split("\n"), examples, strict=True)))


def _shortened(text: str) -> str:
    return text if len(text) <= _EXAMPLE_WIDTH else f"{text[: _EXAMPLE_WIDTH - 3]}..."
