from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = "phraseme import erg/ace/config.tdl --target erg-2007 --out lexicon/erg.yaml"


def command(
    source: Annotated[
        Path,
        Argument(help="A .csv, .tsv, .xlsx or .json table, a file of records, or a config.tdl."),
    ],
    out: Annotated[
        Path | None,
        Option("--out", "-o", help="The file to add to [default: imported.yaml in the lexicon]."),
    ] = None,
    pattern: Annotated[
        list[str] | None,
        Option(
            metavar="PATTERN=CLASS", help="The class of records with a PATTERN; may be repeated."
        ),
    ] = None,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    encoding: options.Encoding = "utf-8",
    json: options.Json = False,
) -> None:
    """Bring entries in from a sheet, records or a grammar. No entry is overwritten."""
    from json import dumps

    from phraseme.exchange import import_entries
    from phraseme.project import Project

    patterns = {each.partition("=")[0]: each.partition("=")[2] for each in pattern or ()}
    done = import_entries(Project.open(lexicon, target), source, out, patterns, encoding)
    left_out = {"duplicates": done.duplicates, "skipped": done.skipped}
    if json:
        listed = {
            name: [
                {"file": str(each.file), "line": each.line, "message": each.message}
                for each in problems
            ]
            for name, problems in left_out.items()
        }
        print(dumps({"file": str(done.file), "imported": len(done.entries), **listed}))
        return
    for problem in (*done.skipped, *done.duplicates):
        print(f"{problem.file}:{problem.line}: {problem.message}")
    print(
        f"Added to {done.file}: {len(done.entries):,}."
        f" Duplicates: {len(done.duplicates):,}. Not imported: {len(done.skipped):,}."
    )
