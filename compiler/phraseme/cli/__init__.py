"""The `phraseme` command: a module in `commands/` for each subcommand."""

import gc
import io
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from phraseme.cli import commands
from phraseme.errors import PhrasemeError, Problem

BAD_INPUT = 2
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Commands make many objects that live to the end, and little that only the collector frees."""


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"phraseme {version('phraseme')}")
        raise typer.Exit


_Version = Annotated[
    bool,
    typer.Option(
        "--version", callback=_print_version, is_eager=True, help="Show the version and exit."
    ),
]


def build_app(wanted: str | None = None) -> typer.Typer:
    """The application, with only the `wanted` command if there is one, so that it starts fast."""
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback(epilog="Example: phraseme init demo && cd demo && phraseme test")
    def phraseme(version: _Version = False) -> None:
        """Compile multiword expressions to TDL, prove them by parsing, and mine for more."""

    modules = {each.name.rstrip("_"): each.name for each in pkgutil.iter_modules(commands.__path__)}
    for name in [wanted] if wanted in modules else modules:
        module = import_module(f"{commands.__name__}.{modules[name]}")
        app.command(name, epilog=f"Example: {module.EXAMPLE}")(module.command)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # corpus text in a narrow locale
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        build_app(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="phraseme")
    except PhrasemeError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        print(Problem(cause, error.filename), file=sys.stderr)
        sys.exit(BAD_INPUT)
    finally:
        gc.freeze()  # or Python would search all of them for garbage on its way out
