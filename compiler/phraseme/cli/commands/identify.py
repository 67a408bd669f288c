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
    model: Annotated[
        list[Path] | None,
        Option(help="A labeller or a sense classifier from `train`; give it twice for both."),
    ] = None,
    score: Annotated[
        bool, Option("--score", help="Compare with the file's own labels instead of marking it.")
    ] = False,
    split: Annotated[
        str | None, Option(help="With --score, only a table's rows of this split.")
    ] = None,
    tokenised: options.Tokenised = False,
    encoding: Annotated[str, Option(help="The encoding of the corpus.")] = "utf-8",
) -> None:
    """Mark the lexicon's expressions in running text."""
    import sys

    from phraseme import identification
    from phraseme.corpus.readers import read_corpus
    from phraseme.errors import fault
    from phraseme.identification import writers
    from phraseme.project import Project
    from phraseme.report import identification as views

    outputs = {"--audit": audit, "--score": score, "--format cupt": form == Format.CUPT}
    chosen = [name for name, given in outputs.items() if given]
    if len(chosen) > 1 or (json and form == Format.CUPT):
        raise fault(f"{chosen[0]} cannot be combined with {[*chosen, '--json'][1]}")
    json = json or form == Format.JSON
    project = Project.open(lexicon)
    paths = model or ([] if audit else list(filter(None, [project.path("model")])))
    models = []
    if paths or score:
        from phraseme.identification import models as trained

        models = list(map(trained.load_model, paths))
    matcher = identification.Matcher(project)
    sentences, colour = read_corpus(file, encoding), sys.stdout.isatty()
    if score:
        results = [trained.score(file, matcher, each, split, encoding) for each in models] or [
            trained.score(file, matcher, encoding=encoding)
        ]
        lines = views.scores_view(results, json)
    elif audit:
        findings = identification.audit(matcher, sentences, models, tokenised, examples)
        lines = views.audit_view(findings, json, colour)
        if not findings:
            print("The entries allow every use that was found.", file=sys.stderr)
    else:
        marked = identification.identify(sentences, matcher, models, tokenised)
        if form == Format.CUPT:
            lines = writers.cupt_blocks(marked)
        else:
            lines = writers.json_lines(marked) if json else views.marked_up(marked, colour)
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="\n", closefd=False) as output:
        output.writelines(f"{line}\n" for line in lines)
