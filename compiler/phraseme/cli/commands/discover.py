import gc
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = "phraseme discover corpus.conllu --class verb-particle --concordance"


def command(
    corpus: Annotated[
        list[Path], Argument(help="Text with a sentence a line, CoNLL-U, CoNLL-U-Lex or .cupt.")
    ],
    pattern: Annotated[
        str | None, Option(help="Such as '(ADJ|NOUN){1,3} NOUN' [default: all n-grams].")
    ] = None,
    class_name: Annotated[
        str | None, Option("--class", help="Use the pattern of this equivalence class.")
    ] = None,
    unit: Annotated[
        str | None,
        Option("--on", help="Count by word, lemma or tag [default: lemma with a pattern]."),
    ] = None,
    min_count: Annotated[int, Option(min=1, help="List only what occurs this often.")] = 2,
    min_n: Annotated[int, Option(min=2, help="The fewest words in a candidate.")] = 2,
    max_n: options.MaxN = None,
    top: options.Top = None,
    sort: Annotated[
        str, Option(help="score (all measures combined), count, pmi, t, dice, ll, chi2, ...")
    ] = "score",
    match: Annotated[
        str, Option(help="Which matches from one place count: all, longest or shortest.")
    ] = "all",
    no_overlap: Annotated[
        bool, Option("--no-overlap", help="Let no word be in two matches.")
    ] = False,
    reference: Annotated[
        list[Path] | None, Option(help="A general corpus to contrast this one with.")
    ] = None,
    concordance: Annotated[
        bool, Option("--concordance", help="Show each candidate's uses in context.")
    ] = False,
    lines: Annotated[int, Option(min=1, help="How many uses --concordance shows.")] = 5,
    fixedness: Annotated[
        bool, Option("--fixedness", help="Measure variation, and propose type and parameters.")
    ] = False,
    wordnet: Annotated[
        Path | None,
        Option(help="WordNet's database folder: as --fixedness, and try synonyms as well."),
    ] = None,
    compositionality: Annotated[
        bool,
        Option("--compositionality", help="Score how literal each word is (the encoder extra)."),
    ] = False,
    encoder: Annotated[
        str | None, Option(help="For --compositionality [default: FacebookAI/roberta-base].")
    ] = None,
    language: options.CorpusLanguage = None,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = "utf-8",
    json: options.Json = False,
) -> None:
    """Rank the phrases of a corpus by how much they behave like expressions."""
    gc.disable()  # a corpus is millions of objects, and they form no cycles
    from phraseme.corpus.discovery import DiscoveryOptions, discover
    from phraseme.project import Project
    from phraseme.report.corpus import TABLE_ROWS, print_discovery

    project = Project.open()
    chosen = DiscoveryOptions(
        pattern=pattern,
        class_name=class_name,
        class_folders=project.class_folders,
        unit=unit,
        min_count=min_count,
        min_n=min_n,
        max_n=max_n,
        top=TABLE_ROWS if top is None and not json else top,
        sort=sort,
        match=match,
        overlap=not no_overlap,
        reference=reference or (),
        fixedness=fixedness,
        wordnet=wordnet,
        compositionality=compositionality,
        encoder=encoder,
        tokenised=tokenised,
        language=language or project.language,
    )
    print_discovery(discover(corpus, chosen, encoding), json, lines * concordance, sort)
