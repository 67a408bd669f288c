"""The time of `phraseme test` after one edit, beside that of a full run, and whether they agree."""

import argparse
import os
import random
import shutil
import statistics
import tempfile
from pathlib import Path

from measuring import PHRASEME, measure

from phraseme.files import bundled_folder
from phraseme.lexicon import Entry, load_lexicon

# An edit may well make an example fail, and that is a verdict like any other.
EVEN_IF_TESTS_FAIL = ["sh", "-c", '"$@"; [ $? -le 1 ]', "sh"]


def edit(entry: Entry) -> None:
    """Forbid the passive of an entry that allows it by default."""
    lines = entry.file.read_text(encoding="utf-8").split("\n")
    margin = " " * (lines[entry.line - 1].index("-") + 2)
    lines[entry.line - 1] += f"\n{margin}parameters: {{passive: no}}"
    entry.file.write_text("\n".join(lines), encoding="utf-8")


def can_edit(entry: Entry) -> bool:
    in_block_style = entry.lines["class"] != entry.line
    passive = entry.parameters.get("passive") == "yes" and "obj" in entry.variants[0]
    return in_block_style and passive and "parameters" not in entry.lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lexicon", type=Path, default=bundled_folder() / "lexicon")
    parser.add_argument("--edits", type=int, default=9)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PHRASEME_CACHE"] = str(Path(scratch, "cache"))
        lexicon = Path(shutil.copytree(options.lexicon, Path(scratch, "lexicon")))
        test = [*EVEN_IF_TESTS_FAIL, *PHRASEME, "test", "--lexicon", lexicon, "--jobs", 1]
        full = measure(test)
        print(f"full run          {full}  {full.lines[-1].strip()}")
        print(f"no edit           {measure(test)}")
        choose, shares = random.Random(1), []
        for _ in range(options.edits):
            entry = choose.choice(list(filter(can_edit, load_lexicon(lexicon))))
            edit(entry)
            after = measure(test)
            shares.append(full.seconds / after.seconds)
            print(f"one edit          {after}  1/{shares[-1]:.0f}  {entry.expression}")
        print(
            f"median 1/{statistics.median(shares):.0f}, worst 1/{min(shares):.0f} of the full run"
        )
        remembered = measure([*test, "--json"]).lines
        fresh = measure([*test, "--json", "--fresh"]).lines
        differing = sum(one != other for one, other in zip(remembered, fresh, strict=True))
        print(f"{differing} of {len(fresh):,} verdicts differ from a fresh run's")


if __name__ == "__main__":
    main()
