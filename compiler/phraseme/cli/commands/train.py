from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = "phraseme train train.cupt --out verbal.model --dev dev.cupt"


def command(
    files: Annotated[
        list[Path],
        Argument(help=".cupt or CoNLL-U-Lex for a labeller; a TSV of uses for a sense classifier."),
    ],
    out: Annotated[Path, Option("--out", "-o", help="The model file to write.")],
    dev: Annotated[Path | None, Option(help="Score the new model on this file.")] = None,
    encoder: Annotated[
        str | None,
        Option(help="A pretrained encoder's name or folder, such as FacebookAI/roberta-base."),
    ] = None,
    split: Annotated[
        str, Option(help="Of a table with a split column, the rows to learn from.")
    ] = "train",
    lexicon: options.Lexicon = None,
    json: options.Json = False,
    encoding: Annotated[str, Option(help="The encoding of the corpus.")] = "utf-8",
) -> None:
    """Fit a model for `identify --model`: to find new expressions, or tell idiom from literal."""
    import sys

    from phraseme.identification import Matcher
    from phraseme.identification.models import score, train
    from phraseme.identification.storage import check_replaceable
    from phraseme.project import Project
    from phraseme.report.identification import scores_view

    check_replaceable(out)
    matcher = Matcher(Project.open(lexicon))
    model = train(files, matcher, encoder, split, encoding)
    model.save(out)
    print(f"Wrote {out}", file=sys.stderr)
    if dev:
        print(*scores_view([score(dev, matcher, model, "dev", encoding)], json))
