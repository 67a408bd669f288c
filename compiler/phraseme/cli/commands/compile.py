from pathlib import Path
from typing import Annotated

from typer import Option

from phraseme.cli import options

EXAMPLE = "phraseme compile --target erg-2025 --host erg/ace/config.tdl --out build/erg"


def command(
    out: Annotated[
        Path | None, Option("--out", "-o", help="The folder to write [default: build/grammar].")
    ] = None,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    jobs: options.Jobs = None,
    json: options.Json = False,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Write the lexicon as plain TDL, with a config.tdl that loads it on the host grammar."""
    import gc
    import sys
    from json import dumps

    from phraseme.project import Project

    gc.disable()  # a lexicon is many small objects that all live to the end
    project = Project.open(lexicon, target, host, jobs=jobs, encoding=encoding)
    compiled = project.compile(out or project.out)
    if json:
        notes = [
            {"file": note.file and str(note.file), "line": note.line, "message": note.message}
            for note in compiled.notes
        ]
        print(dumps({"config": str(compiled.config), "entries": compiled.entries, "notes": notes}))
        return
    for note in compiled.notes:
        print(note, file=sys.stderr)
    count = f"{compiled.entries:,} {'entry' if compiled.entries == 1 else 'entries'}"
    print(f"Compiled {count} to {compiled.config}")
