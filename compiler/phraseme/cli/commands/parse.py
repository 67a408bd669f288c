from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = 'echo "Kim kicked the bucket." | phraseme parse --max-results 2 --mrs'


def command(
    file: Annotated[
        Path, Argument(help="A sentence per line [default: standard input].", show_default=False)
    ] = Path("-"),
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    grammar: options.Grammar = None,
    roots: options.Roots = None,
    processor: options.Processor = None,
    jobs: options.Jobs = None,
    json: options.Json = False,
    max_results: Annotated[
        int | None,
        Option("--max-results", "-n", min=0, help="Readings to show [default: 1; --json: all]."),
    ] = None,
    mrs: Annotated[bool, Option("--mrs", help="Show each reading's semantics too.")] = False,
    first: options.First = False,
    tokenised: options.Tokenised = False,
    no_idiom_check: options.NoIdiomCheck = False,
    timeout: options.Timeout = None,
    megabytes: options.Megabytes = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Parse sentences, and show the expressions in each reading, best first."""
    import sys

    from phraseme.analysis.sentences import analyse_all, read_sentences
    from phraseme.parsing.results import ParseOptions
    from phraseme.project import Project
    from phraseme.report.parses import json_line, text_block

    project = Project.open(lexicon, target, host, grammar, roots, processor, jobs, encoding)
    analyser = project.analyser(
        ParseOptions(
            first=first,
            max_results=1 if max_results is None and not json else max_results,
            tokenised=tokenised,
            idiom_check=not no_idiom_check,
        ).with_limits(timeout, megabytes)
    )
    for text in analyse_all(
        analyser,
        read_sentences(file, encoding),
        json_line if json else text_block,
        jobs=project.jobs,
        derivations=json,
        mrs=json or mrs,
    ):
        sys.stdout.buffer.write(text.encode(errors="replace") + b"\n")
        sys.stdout.buffer.flush()
