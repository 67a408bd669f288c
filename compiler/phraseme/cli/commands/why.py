from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = 'phraseme why "The bucket was kicked by Kim."'


def command(
    sentence: Annotated[list[str], Argument(help="The sentence.", show_default=False)],
    expression: Annotated[
        str | None,
        Option("--expression", "-e", help="Ask about this entry [default: all whose words occur]."),
    ] = None,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    grammar: options.Grammar = None,
    roots: options.Roots = None,
    json: options.Json = False,
    tokenised: options.Tokenised = False,
    timeout: options.Timeout = None,
    megabytes: options.Megabytes = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Say why a sentence has no parse, or no reading with an expression."""
    from json import dumps

    from phraseme.diagnosis import why
    from phraseme.parsing.results import ParseOptions
    from phraseme.project import Project
    from phraseme.report.diagnoses import text_block

    project = Project.open(lexicon, target, host, grammar, roots, "builtin", encoding=encoding)
    limits = ParseOptions(
        tokenised=tokenised,
    ).with_limits(timeout, megabytes)
    explanation = why(project, " ".join(sentence), expression, limits)
    print(dumps(explanation.to_json()) if json else text_block(explanation))
