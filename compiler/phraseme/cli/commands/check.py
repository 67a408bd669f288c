from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from phraseme.cli import options

EXAMPLE = "phraseme check --lexicon idioms.yaml"


def command(
    schema: Annotated[
        Path | None, Option(help="Also write the JSON Schema of the project's classes here.")
    ] = None,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    jobs: options.Jobs = None,
    encoding: options.Encoding = "utf-8",
    as_json: options.Json = False,
) -> None:
    """Report every fault in the lexicon, with its file, line, cause and a fix."""
    import json

    from phraseme.checking import check_project
    from phraseme.lexicon.schema import write_schema
    from phraseme.project import Project
    from phraseme.report.columns import printable
    from phraseme.report.variation import count

    project = Project.open(lexicon, target, host, jobs=jobs, encoding=encoding)
    if schema:
        write_schema(project.load_classes(), schema)
    checked = check_project(project)
    if as_json:
        print(json.dumps(checked.to_json()))
    else:
        for problem in checked.problems:
            print("\n".join(map(printable, str(problem).split("\n"))))
        problems = count(len(checked.problems), "problem") if checked.problems else "no problems"
        print(f"{count(checked.entries, 'entry', 'entries')}, {problems}.")
    if checked.problems:
        raise Exit(1)
