from pathlib import Path
from typing import Annotated

from typer import Option

from phraseme.cli import options

EXAMPLE = "phraseme export --format spacy --out patterns.jsonl"
_BY_SUFFIX = {".csv": "csv", ".tsv": "tsv", ".jsonl": "spacy"}


def command(
    format: Annotated[
        str | None,
        Option(help="json, csv, tsv or spacy [default: by the name of --out, else json]."),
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
    if suffix in (".xlsx", ".xls", ".ods", ".gz", ".xz"):
        raise fault(f"export writes no {suffix} file", out, fix="name a .csv, .tsv or .json file")
    chosen = (format or _BY_SUFFIX.get(suffix, "json")).lower()
    text = export_lexicon(Project.open(lexicon, target, encoding=encoding), chosen)
    if out:
        # Without the mark, Excel reads a CSV file in the system's own encoding.
        write_text(out, "\ufeff" * (chosen in ("csv", "tsv")) + text)
    else:
        sys.stdout.buffer.write(text.encode())
