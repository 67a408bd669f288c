from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from phraseme.cli import options

EXAMPLE = """phraseme add "pull someone's leg" --type syntactically-flexible --meaning tease"""

Several = list[str] | None


def command(
    expression: Annotated[str, Argument(help="The dictionary form, in quotes.")],
    class_name: Annotated[str | None, Option("--class", help="[default: inferred]")] = None,
    type: Annotated[str | None, Option("--type", help="[default: the class's usual type]")] = None,
    parameter: Annotated[
        Several, Option("--parameter", "--param", "-p", help="NAME=VALUE, such as passive=no.")
    ] = None,
    meaning: Annotated[str | None, Option(help="A short gloss.")] = None,
    example: Annotated[Several, Option(help="A sentence that has the expression.")] = None,
    counterexample: Annotated[Several, Option(help="A sentence that does not have it.")] = None,
    anti_collocation: Annotated[Several, Option(help="A wording that speakers avoid.")] = None,
    components: Annotated[str | None, Option(help="A tagged lemma for each word.")] = None,
    id: Annotated[str | None, Option("--id", help="Tells it from a homonym.")] = None,
    file: Annotated[
        Path | None, Option(help="[default: the file with most entries like it]")
    ] = None,
    yes: Annotated[bool, Option("--yes", "-y", help="Ask nothing; take the likeliest.")] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show the entry, and write nothing.")
    ] = False,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    encoding: options.Encoding = "utf-8",
    as_json: options.Json = False,
) -> None:
    """Work out an expression's class, show how it will vary, and add it to the lexicon."""
    import json
    import sys

    from phraseme.drafting import Drafter
    from phraseme.errors import fault
    from phraseme.lexicon.editing import format_entry
    from phraseme.lexicon.fields import recognise
    from phraseme.project import Project
    from phraseme.report.questions import choose_class, choose_type
    from phraseme.report.variation import predicted

    parameters = {}
    for setting in parameter or ():
        name, equals, value = setting.replace(":", "=", 1).partition("=")
        if not equals:
            raise fault(f"--parameter {setting} has no value", fix=f"write {setting}=VALUE")
        parameters[name.strip()] = value.strip()

    drafter = Drafter(Project.open(lexicon, target, host, encoding=encoding))
    asking = sys.stdin.isatty() and not (yes or as_json)
    class_name = class_name or choose_class(
        drafter.likely_classes(expression), drafter.classes, asking
    )
    if not type and (known := recognise(class_name, drafter.classes)):
        type = choose_type(expression, drafter.classes[known], asking)
    draft = drafter.draft(
        {
            "expression": expression,
            "type": type,
            "class": class_name,
            "id": id,
            "components": components,
            "meaning": meaning,
            "parameters": parameters,
            "examples": example,
            "counterexamples": counterexample,
            "anti-collocations": anti_collocation,
        }
    )
    saved = None if dry_run else drafter.save(draft, file)
    if as_json:
        variants = {
            name: [case.sentence for case in draft.cases if case.expected is expected]
            for name, expected in (("allows", True), ("forbids", False))
        }
        place = {"file": saved and str(saved.file), "line": saved and saved.line}
        print(json.dumps({**draft.fields, **place, **variants}))
        return
    print(format_entry(draft.fields), predicted(draft.cases), sep="\n")
    if saved:
        print(f"\nAdded at {saved.file}:{saved.line}. 'phraseme test' proves it.")
