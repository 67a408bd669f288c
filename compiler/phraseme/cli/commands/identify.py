from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = 'echo "The beans were spilled." | phraseme identify'


class Format(StrEnum):
    VIEW = "view"
    JSON = "json"
    CUPT = "cupt"


def command(
    file: Annotated[
        Path,
        Argument(help="Text, CoNLL-U or .cupt [default: standard input].", show_default=False),
    ] = Path("-"),
    lexicon: options.Lexicon = None,
    form: Annotated[
        Format, Option("--format", case_sensitive=False, help="What to write.")
    ] = Format.VIEW,
    json: options.Json = False,
    audit: Annotated[
        bool,
        Option("--audit", help="List the uses that entries forbid, and what would admit them."),
    ] = False,
    examples: Annotated[int, Option(min=0, help="Examples for each finding of --audit.")] = 3,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Mark the lexicon's expressions in running text."""
    import sys
    from json import dumps

    from phraseme.corpus.readers import read_corpus
    from phraseme.errors import fault
    from phraseme.identification import Matcher, writers
    from phraseme.identification.auditing import tally
    from phraseme.project import Project
    from phraseme.report.identification import audit_view, marked_up

    if form == Format.CUPT and (audit or json):
        raise fault(f"--format cupt cannot be combined with {'--audit' if audit else '--json'}")
    json = json or form == Format.JSON
    matcher = Matcher(Project.open(lexicon, encoding=encoding))
    texts = (matcher.reader.read(each, tokenised) for each in read_corpus(file, encoding))
    marked = ((text, matcher.find(text, audit)) for text in texts)
    colour = sys.stdout.isatty()
    if audit:
        findings = tally(matcher, marked, examples)
        lines = (
            (dumps(each.as_json(), ensure_ascii=False) for each in findings)
            if json
            else audit_view(findings, colour)
        )
        if not findings:
            print("The entries allow every use that was found.", file=sys.stderr)
    elif form == Format.CUPT:
        lines = writers.cupt_blocks(marked)
    else:
        lines = writers.json_lines(marked) if json else marked_up(marked, colour)
    for line in lines:
        sys.stdout.buffer.write(line.encode(errors="replace") + b"\n")
