"""Coverage in the terminal: progress while it runs, and the statistics after."""

import sys
import time
from datetime import timedelta
from itertools import islice
from types import TracebackType
from typing import Self

from phraseme.parsing.results import Status
from phraseme.report.columns import band_name, columns, decimal, percent
from phraseme.testing.coverage import Watcher
from phraseme.testing.summary import CoverageSummary, Tally

_REDRAW_SECONDS = 0.2
_LOG_SECONDS = 30
_MOST_BANDS = 8
_MOST_LISTED = 15


class ProgressBar(Watcher):
    """A bar on a terminal. In a log, a plain line now and then."""

    def __init__(self) -> None:
        self._bar = None
        if sys.stderr.isatty():
            from rich import progress
            from rich.console import Console

            self._bar = progress.Progress(
                progress.BarColumn(),
                progress.TextColumn("{task.description}"),
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
            )
        self._interval = _REDRAW_SECONDS if self._bar else _LOG_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if self._bar and self._bar.tasks:
            self._bar.stop()
        if kind is KeyboardInterrupt:
            print("Stopped. The same command goes on from here.", file=sys.stderr)

    def started(self, done: int, total: int, discarded: str) -> None:
        if discarded:
            print(f"Replacing the old profile: {discarded}.", file=sys.stderr)
        elif done == total:
            print("The profile is up to date.", file=sys.stderr)
        elif done:
            print(f"Resuming after {done:,} of {total:,} items.", file=sys.stderr)
        self._resumed_at = self._done = done
        self._total = total
        self._began = self._shown = time.monotonic()
        if self._bar and done < total:
            self._task = self._bar.add_task(f"{done:,}/{total:,}", total=total, completed=done)
            self._bar.start()

    def advanced(self) -> None:
        self._done += 1
        if (now := time.monotonic()) - self._shown < self._interval:
            return
        self._shown = now
        rate = (self._done - self._resumed_at) / (now - self._began)
        left = timedelta(seconds=round((self._total - self._done) / rate))
        text = f"{self._done:,}/{self._total:,}, {rate:,.1f} a second, {left} to go"
        if self._bar:
            self._bar.update(self._task, completed=self._done, description=text, refresh=True)
        else:
            print(text, file=sys.stderr)


def print_summary(summary: CoverageSummary) -> None:
    sections = (
        _overall(summary),
        _by_length(summary),
        _by_expression(summary),
        _unknown_words(summary),
        _messages(summary),
    )
    print("\n\n".join(filter(None, sections)))


def _overall(summary: CoverageSummary) -> str:
    total = summary.total
    statuses = [
        [status, f"{total.statuses[status]:,}", percent(total.statuses[status] / total.items)]
        for status in Status
    ]
    measures = [["Coverage", f"{percent(total.coverage)} of {total.items - total.starred:,} items"]]
    if total.starred:
        starred = f"{percent(total.overgeneration)} of {total.starred:,} starred items"
        measures.append(["Overgeneration", starred])
    if total.ambiguity:
        measures.append(["Ambiguity", f"{decimal(total.ambiguity)} readings a parsed item"])
    each = f"{decimal(total.mean_milliseconds)} ms an item"
    measures += [["Time", f"{decimal(total.seconds)} s, {each}"], ["Profile", str(summary.profile)]]
    return columns([["Status", "Items", ""], *statuses]) + "\n\n" + columns(measures, left=2)


def _by_length(summary: CoverageSummary) -> str:
    starred = bool(summary.total.starred)
    rows = [["Words", "Items", "Coverage", *["Overgeneration"] * starred, "Readings", "ms"]]
    for band, tally in summary.length_bands(_MOST_BANDS):
        share = percent(tally.coverage)
        rows.append([band_name(band), f"{tally.items:,}", share, *_measures(tally, starred)])
    return columns(rows)


def _by_expression(summary: CoverageSummary) -> str:
    starred = bool(summary.total.starred)
    rows = [["Expression", "Items", "Need it", *["Starred"] * starred, "Readings", "ms"]]
    for expression, tally in islice(summary.by_expression.items(), _MOST_LISTED):
        counts = [tally.items, summary.needed[expression], *[tally.starred] * starred]
        rows.append([expression, *(f"{count:,}" for count in counts), *_measures(tally, False)])
    return columns(rows) + _more(len(summary.by_expression)) if summary.by_expression else ""


def _measures(tally: Tally, starred: bool) -> list[str]:
    overgeneration = [percent(tally.overgeneration)] * starred
    return [*overgeneration, decimal(tally.ambiguity), decimal(tally.mean_milliseconds)]


def _unknown_words(summary: CoverageSummary) -> str:
    rows = [[word, f"{n:,}"] for word, n in summary.unknown_words.most_common(_MOST_LISTED)]
    table = columns([["Unknown word", "Items"], *rows])
    return table + _more(len(summary.unknown_words)) if rows else ""


def _messages(summary: CoverageSummary) -> str:
    rows = [
        [f"{status}: {' '.join(message.split())}", f"{count:,}"]
        for (status, message), count in summary.messages.most_common(_MOST_LISTED)
    ]
    return (
        columns([["Limit or error", "Items"], *rows]) + _more(len(summary.messages)) if rows else ""
    )


def _more(count: int) -> str:
    return (
        f"\nand {count - _MOST_LISTED:,} more, which --json lists" if count > _MOST_LISTED else ""
    )
