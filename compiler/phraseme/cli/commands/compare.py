from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from phraseme.cli import options

EXAMPLE = "phraseme compare gold profile"


def command(
    old: Annotated[Path, Argument(help="The earlier or gold profile.")],
    new: Annotated[Path, Argument(help="The profile to hold against it.")],
    top: Annotated[int, Option(min=0, help="Items to list of each kind; --json lists all.")] = 20,
    encoding: options.Encoding = "utf-8",
    as_json: options.Json = False,
) -> None:
    """Show what two profiles gain, lose and make more ambiguous, and why.

    Exits with status 1 if they differ at all.
    """
    import json

    from phraseme.report.comparison import print_comparison
    from phraseme.testing.comparison import compare_profiles

    comparison = compare_profiles(old, new, encoding)
    if as_json:
        for change in comparison.changes:
            print(json.dumps(change.to_json()))
    else:
        print_comparison(comparison, top)
    if not comparison.passed:
        raise Exit(1)
