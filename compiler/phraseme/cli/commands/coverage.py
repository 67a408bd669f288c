from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = "phraseme coverage corpus.txt --out profile"


def command(
    corpus: Annotated[
        Path | None,
        Argument(
            help="Text, CoNLL-U, a skeleton or a profile; - is stdin [default: the project's]."
        ),
    ] = None,
    *,
    out: Annotated[Path, Option("--out", "-o", help="The folder for the profile.")],
    min_words: Annotated[int, Option(min=0, help="Skip shorter sentences.")] = 0,
    max_words: Annotated[int | None, Option(min=1, help="Skip longer sentences.")] = None,
    max_results: Annotated[
        int | None, Option(min=0, help="Readings to keep of each item [default: 50].")
    ] = None,
    restart: Annotated[bool, Option("--restart", help="Parse every item again.")] = False,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    grammar: options.Grammar = None,
    roots: options.Roots = None,
    processor: options.Processor = None,
    first: options.First = False,
    tokenised: options.Tokenised = False,
    no_idiom_check: options.NoIdiomCheck = False,
    timeout: options.Timeout = None,
    megabytes: options.Megabytes = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    encoding: options.Encoding = "utf-8",
    as_json: options.Json = False,
) -> None:
    """Parse a corpus into an [incr tsdb()] profile, and report on it.

    A run that was stopped goes on where it left off.
    """
    import json
    from dataclasses import replace

    from phraseme.errors import fault
    from phraseme.project import Project
    from phraseme.report.coverage import ProgressBar, print_summary
    from phraseme.testing.coverage import DEFAULT_OPTIONS, run_coverage

    project = Project.open(lexicon, target, host, grammar, roots, processor, jobs, encoding)
    if not (corpus := corpus or project.path("corpus")):
        raise fault("there is no corpus to parse", fix="name one, or set corpus in phraseme.yaml")
    parse_options = replace(
        DEFAULT_OPTIONS.with_limits(timeout, megabytes),
        first=first,
        tokenised=tokenised,
        idiom_check=not no_idiom_check,
        max_results=DEFAULT_OPTIONS.max_results if max_results is None else max_results,
    )
    with ProgressBar() as bar:
        summary = run_coverage(
            project,
            corpus,
            out,
            options=parse_options,
            min_words=min_words,
            max_words=max_words,
            scheduler=scheduler,
            restart=restart,
            watcher=bar,
        )
    if as_json:
        print(json.dumps(summary.to_json()))
    else:
        print_summary(summary)
