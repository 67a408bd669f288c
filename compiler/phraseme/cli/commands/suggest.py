from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = "phraseme suggest build/profile --out drafts.yaml"


def command(
    source: Annotated[
        Path,
        Argument(
            metavar="INPUT",
            help="Anything that `mine` reads, or the --json output of `mine` or `discover`.",
        ),
    ],
    corpus: Annotated[
        list[Path] | None, Option(help="More sentences to try the drafts on; may be repeated.")
    ] = None,
    out: Annotated[Path | None, Option("--out", "-o", help="Write the YAML to a new file.")] = None,
    apply: Annotated[bool, Option("--apply", help="Add the entries to the lexicon.")] = False,
    top: Annotated[int, Option(min=0, help="How many candidates to follow up.")] = 20_000,
    min_gain: Annotated[int, Option(min=1, help="Sentences that an entry must make parse.")] = 2,
    min_score: Annotated[
        float, Option(min=0, max=1, help="Raise it for fewer entries, and surer ones.")
    ] = 0.04,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    roots: options.Roots = None,
    processor: options.Processor = None,
    jobs: options.Jobs = None,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = "utf-8",
    json: options.Json = False,
) -> None:
    """Draft entries for what a corpus shows to be missing, each verified by parsing."""
    import sys
    from json import dumps

    from phraseme.errors import fault
    from phraseme.files import write_text
    from phraseme.project import Project
    from phraseme.suggestion import SuggestionOptions, apply_suggestions, as_lexicon, suggest

    def tell(message: str) -> None:
        print(message, file=sys.stderr)

    if out and out.exists():
        raise fault("the file is there already", out, fix="remove it, or choose another name")
    project = Project.open(lexicon, target, host, None, roots, processor, jobs, encoding)
    chosen = SuggestionOptions(top=top, min_gain=min_gain, min_score=min_score, tokenised=tokenised)
    suggestions = suggest(project, source, corpus or (), chosen, tell)
    if out:
        write_text(out, as_lexicon(suggestions))
    if json:
        sys.stdout.writelines(dumps(each.to_json()) + "\n" for each in suggestions)
    elif not out:
        sys.stdout.write(as_lexicon(suggestions))
    gained = {sentence for each in suggestions for sentence in each.gained}
    tell(f"Entries: {len(suggestions)}. Sentences gained: {len(gained)}.")
    for entry in apply_suggestions(project, suggestions) if apply else ():
        tell(f"{entry.file}:{entry.line}: added {entry.expression}")
