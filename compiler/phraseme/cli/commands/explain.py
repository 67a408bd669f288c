from typing import Annotated

from typer import Argument

from phraseme.cli import options

EXAMPLE = 'phraseme explain "spill the beans"'


def command(
    expression: Annotated[str, Argument(help="An entry's expression, or one variant of it.")],
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    roots: options.Roots = None,
    processor: options.Processor = None,
    encoding: options.Encoding = "utf-8",
    as_json: options.Json = False,
) -> None:
    """Show an entry's class, parameters, TDL and variation, and a tree and MRS that hold it."""
    import json

    from phraseme.explaining import explain_entry
    from phraseme.project import Project
    from phraseme.report.explanation import describe

    project = Project.open(lexicon, target, host, None, roots, processor, None, encoding)
    explanations = explain_entry(project, expression)
    if as_json:
        print("\n".join(json.dumps(each.to_json()) for each in explanations))
    else:
        print("\n\n".join(map(describe, explanations)))
