from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = "phraseme report build/profile --out report.html"


def command(
    source: Annotated[
        Path | None,
        Argument(metavar="[INPUT]", help="A profile, or anything else that `mine` reads."),
    ] = None,
    out: Annotated[Path, Option("--out", "-o", help="The file to write.")] = Path("report.html"),
    tests: Annotated[
        bool | None,
        Option(help="Show each entry's variation [default: if there is a project or --lexicon]."),
    ] = None,
    method: Annotated[str | None, Option(help="How to rank suspects, as for `mine`.")] = None,
    unit: Annotated[str | None, Option("--on", help="Mine on word, lemma or tag.")] = None,
    min_count: Annotated[int | None, Option(min=1, help="The fewest failures to list.")] = None,
    max_n: options.MaxN = None,
    top: Annotated[int | None, Option(min=0, help="Suspects to list [default: 100,000].")] = None,
    drafts: Annotated[
        bool, Option("--suggest", help="Show a verified draft entry beside each suspect with one.")
    ] = False,
    title: Annotated[str, Option(help="The heading [default: the input's name].")] = "",
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    roots: options.Roots = None,
    processor: options.Processor = None,
    jobs: options.Jobs = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Write one HTML file with coverage, suspects, each entry's variation, and trees."""
    from typing import Any

    from phraseme.corpus.mining import MiningOptions, mine
    from phraseme.errors import fault
    from phraseme.project import Project
    from phraseme.report.html import write_report
    from phraseme.report.variation import Counter
    from phraseme.suggestion import by_candidate, suggest
    from phraseme.testing.runner import run_tests

    if out.suffix.lower() not in (".html", ".htm"):
        raise fault("a report's name must end in .html", out)
    project = Project.open(lexicon, target, host, None, roots, processor, jobs, encoding)
    if tests is None:
        tests = not project.grammar and bool(project.root or lexicon or not source)
    if not (source or tests):
        raise fault("there is nothing to report on", fix="name a profile")
    given = {"method": method, "unit": unit, "min_count": min_count, "max_n": max_n, "top": top}
    chosen: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    chosen["language"] = str(project.language)
    write_report(
        out,
        mining=mine(source, MiningOptions(**chosen), encoding) if source else None,
        profile=source if source and source.is_dir() else None,
        tests=run_tests(project, progress=Counter()) if tests else None,
        project=project,
        drafts=by_candidate(suggest(project, source)) if drafts and source else None,
        title=title or (source or project.lexicon).resolve().name,
        encoding=encoding,
    )
    print(out)
