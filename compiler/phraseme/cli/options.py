"""Options that several commands share. `None` defers to the project's `phraseme.yaml`."""

from pathlib import Path
from typing import Annotated

from typer import Option

Lexicon = Annotated[
    Path | None,
    Option("--lexicon", help="A lexicon file or folder [default: the project's, else bundled]."),
]
Target = Annotated[
    str | None, Option("--target", help="english, erg-2007, erg-2025 or a target's folder.")
]
Host = Annotated[Path | None, Option("--host", help="The target grammar's config.tdl.")]
Grammar = Annotated[
    Path | None, Option("--grammar", help="Any grammar's config.tdl, as it is, with no lexicon.")
]
Roots = Annotated[
    str | None, Option("--roots", help="strict (sentences, the default) or informal (fragments).")
]
Processor = Annotated[
    str | None, Option("--processor", help="builtin (the default) or ace (an installed ACE).")
]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", min=1, help="Worker processes [default: one per core].")
]
Json = Annotated[bool, Option("--json", help="Print JSON Lines.")]
Encoding = Annotated[str, Option("--encoding", help="The encoding of the input files.")]
Tokenised = Annotated[
    bool, Option("--tokenised", "--tokenized", help="Split at spaces and skip the tokeniser.")
]
First = Annotated[bool, Option("--first", help="Stop at the first reading.")]
NoIdiomCheck = Annotated[
    bool, Option("--no-idiom-check", help="Keep unlicensed idiom parts, as PET does.")
]
Timeout = Annotated[
    float | None, Option("--timeout", min=0, help="CPU seconds for one sentence [default: 20].")
]
Megabytes = Annotated[
    int | None, Option("--max-megabytes", min=1, help="Memory for one sentence [default: 1024].")
]
Scheduler = Annotated[
    str | None, Option("--scheduler", help="Run on the Dask cluster at this address.")
]
MaxN = Annotated[int | None, Option("--max-n", min=1, help="The most words in an n-gram.")]
Top = Annotated[
    int | None, Option("--top", min=0, help="How many to list [default: 50; with --json, all].")
]
CorpusLanguage = Annotated[
    str | None,
    Option("--language", help="Whose dictionary tags plain text [default: the project's]."),
]
