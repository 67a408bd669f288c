import gc
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = "phraseme mine build/profile --top 20"


def command(
    source: Annotated[
        Path,
        Argument(
            metavar="INPUT",
            help="A profile, a table with `tokens` (or `sentence`) and `status` columns, "
            "or the output of `parse --json`.",
        ),
    ],
    method: Annotated[
        str, Option(help="likelihood, parsability, suspicion or expanded.")
    ] = "likelihood",
    unit: Annotated[str, Option("--on", help="What to count: word, lemma or tag.")] = "word",
    min_count: Annotated[
        int, Option(min=1, help="List only what occurs this often in failed sentences.")
    ] = 2,
    max_n: options.MaxN = None,
    gap: Annotated[
        int | None,
        Option(min=0, help="Find pairs up to this many words apart [default: 4 for likelihood]."),
    ] = None,
    top: options.Top = None,
    count_gaps: Annotated[
        bool, Option("--count-gaps", help="Treat lexical gaps as parse failures.")
    ] = False,
    count_limits: Annotated[
        bool, Option("--count-limits", help="Treat time-outs and memory limits as parse failures.")
    ] = False,
    score: Annotated[
        str, Option(help="For suspicion and expanded: suspicion, failures or balanced.")
    ] = "suspicion",
    alpha: Annotated[float, Option(help="Lower, and rare n-grams expand less; 0 is off.")] = 1.0,
    smoothing: Annotated[float, Option(help="Beta, for smoothing suspicion; 0 is off.")] = 0.0,
    rounds: Annotated[
        int | None, Option(min=1, help="Rounds of suspicion [default: until it settles].")
    ] = None,
    language: options.CorpusLanguage = None,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = "utf-8",
    json: options.Json = False,
) -> None:
    """Rank the words and phrases that make sentences fail to parse."""
    gc.disable()  # a corpus is millions of objects, and they form no cycles
    from phraseme.corpus.mining import MiningOptions, mine
    from phraseme.report.corpus import TABLE_ROWS, print_mining

    if not language and (unit != "word" or method == "likelihood"):
        from phraseme.project import Project

        language = str(Project.open().language)
    chosen = MiningOptions(
        method=method,
        unit=unit,
        min_count=min_count,
        max_n=max_n,
        gap=gap,
        top=TABLE_ROWS if top is None and not json else top,
        count_gaps=count_gaps,
        count_limits=count_limits,
        tokenised=tokenised,
        language=language or MiningOptions.language,
        score=score,
        alpha=alpha,
        smoothing=smoothing,
        rounds=rounds,
    )
    print_mining(mine(source, chosen, encoding), json)
