from pathlib import Path
from typing import Annotated

from typer import Argument

from phraseme.cli import options

EXAMPLE = "phraseme init demo && cd demo && phraseme test"


def command(
    folder: Annotated[Path, Argument(help="Where the project goes. It may already exist.")],
    target: options.Target = None,
    host: options.Host = None,
) -> None:
    """Start a project, with settings and a small lexicon. No existing file is changed."""
    from shlex import quote

    from phraseme.starter import start_project

    for path in start_project(folder, target, host):
        print(f"Wrote {path}")
    print(f"Next: cd {quote(str(folder))} && phraseme test")
