"""The report: one HTML file that needs no network."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from phraseme.files import atomic_writer, read_text
from phraseme.parsing.results import Status
from phraseme.report import columns
from phraseme.report.html.matrix import matrix_block, probe_parses
from phraseme.report.html.parses import Samples
from phraseme.report.html.suspects import suspect_blocks, tree_worthy_sentences
from phraseme.testing.profiles import Profile
from phraseme.testing.summary import CoverageSummary, summarise

if TYPE_CHECKING:
    from phraseme.corpus.mining import Mining
    from phraseme.project import Project
    from phraseme.testing.verdicts import TestRun

__all__ = ["write_report"]

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("elements.js", "grid.js", "parses.js", "sections.js")


def write_report(
    out: str | Path,
    *,
    profile: str | Path | None = None,
    mining: Mining | None = None,
    tests: TestRun | None = None,
    project: Project | None = None,
    drafts: Mapping[str, str] | None = None,
    title: str = "",
    encoding: str = "utf-8",
) -> None:
    """Write a report with a section for each thing given.

    With the `project` that `tests` came from, test sentences get trees too. `drafts` maps the
    n-gram of a suspect to the YAML of an entry for it.
    """
    data: dict[str, Any] = {"parses": [], "unknown": []}
    summary = matrix = None
    if mining:
        data |= suspect_blocks(mining.suspects, drafts or {})
        data["unknown"] = [(word, count, "") for word, count in mining.gaps]
    if profile:
        source = Profile(Path(profile), encoding)
        summary = summarise(source)
        samples = Samples(source, tree_worthy_sentences(mining.suspects) if mining else set())
        data |= _profile_blocks(summary, samples)
    if tests and (matrix := matrix_block(tests.verdicts)):
        data["matrix"] = matrix
        if project:
            data["probe-parses"] = probe_parses(tests.verdicts, project.analyser())
    script = "\n".join(['"use strict";', *(read_text(_ASSETS / name) for name in _SCRIPTS)])
    page = (
        _environment()
        .get_template("report.html.j2")
        .generate(
            title=title or (Path(profile).resolve().name if profile else "report"),
            summary=summary,
            statuses=list(Status),
            mining=mining,
            matrix=matrix,
            data=data,
            style=read_text(_ASSETS / "report.css"),
            script=script,
            script_hash="sha256-"
            + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )
    with atomic_writer(Path(out)) as stream:
        stream.writelines(piece.encode(errors="replace") for piece in page)


def _profile_blocks(summary: CoverageSummary, samples: Samples) -> dict[str, Any]:
    return {
        "parses": samples.parses,
        "expressions": [
            {
                "expression": expression,
                "items": tally.items,
                "needed": summary.needed[expression],
                "starred": tally.starred,
                "ambiguity": tally.ambiguity,
                "milliseconds": tally.mean_milliseconds,
                "examples": samples.of_expression[expression],
            }
            for expression, tally in summary.by_expression.items()
        ],
        "unknown": [
            (word, count, samples.of_unknown_word[word])
            for word, count in summary.unknown_words.most_common()
        ],
    }


def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {
        "count": "{:,}".format,
        "brief": lambda number: f"{number:,.0f}" if number >= 10 else f"{number:.1f}",
        "percent": columns.percent,
        "decimal": columns.decimal,
        "band_name": columns.band_name,
    }
    return environment
