from pathlib import Path
from typing import Annotated

from typer import Option

from phraseme.cli import options

EXAMPLE = "phraseme export --format spacy --out patterns.jsonl"
_BY_SUFFIX = {".csv": "csv", ".jsonl": "spacy"}


def command(
    format: Annotated[
        str | None, Option(help="json, csv or spacy [default: by the name of --out, else json].")
    ] = None,
    out: Annotated[Path | None, Option("--out", "-o", help="[default: standard output]")] = None,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Write the lexicon as a table that imports back unchanged, or as spaCy patterns."""
    import sys

    from phraseme.errors import fault
    from phraseme.exchange import export_lexicon
    from phraseme.files import write_text
    from phraseme.project import Project

    suffix = out.suffix.lower() if out else ""
    if suffix in (".yaml", ".yml"):
        raise fault("export writes no YAML, and will not replace a lexicon file", out)
    chosen = (format or _BY_SUFFIX.get(suffix, "json")).lower()
    text = export_lexicon(Project.open(lexicon, target, encoding=encoding), chosen)
    if out:
        # Without the mark, Excel reads a CSV file in the system's own encoding.
        write_text(out, "\ufeff" * (chosen == "csv") + text)
    else:
        sys.stdout.buffer.write(text.encode())
