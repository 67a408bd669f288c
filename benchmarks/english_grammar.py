"""Coverage, rejection and ambiguity of the bundled English grammar on text that others wrote.

    python benchmarks/english_grammar.py --gold ERG/tsdb/gold --ewt en_ewt-ud-dev.conllu.xz

The grammar has its default vocabulary, and with --lexicon the bundled expressions too.
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from delphin import itsdb

from phraseme.analysis import Analyser, Analysis
from phraseme.corpus.readers import read_corpus
from phraseme.parsing.results import ParseOptions, Tree
from phraseme.project import Project

SHORTEST, LONGEST = 3, 12


def open_analyser(roots: str, with_lexicon: bool, results: int) -> Analyser:
    options = ParseOptions(max_results=results)
    return Project.open(roots=roots).analyser(options, entries=None if with_lexicon else ())


def analyse(analyser: Analyser, sentences: Sequence[str]) -> list[Analysis]:
    return [analyser.analyse(each, derivations=False, mrs=False) for each in sentences]


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.1%})"


def summarise(name: str, analyses: Sequence[Analysis]) -> None:
    readings = [each.readings for each in analyses if each.readings]
    statuses = Counter(str(each.status) for each in analyses if not each.readings)
    print(
        f"{name}: parsed {share(len(readings), len(analyses))}; "
        f"readings: median {statistics.median(readings):g}, mean {statistics.mean(readings):.1f}; "
        f"the rest: {dict(statuses)}"
    )


def measure_suite(analyser: Analyser, profile: Path) -> None:
    items = list(itsdb.TestSuite(profile)["item"])
    summarise(profile.name, analyse(analyser, [i["i-input"] for i in items if i["i-wf"] == 1]))
    if starred := analyse(analyser, [i["i-input"] for i in items if i["i-wf"] == 0]):
        # A gap or a limit is no rejection.
        rejected = sum(each.status == "no-parse" for each in starred)
        print(f"{profile.name}, ungrammatical: rejected {share(rejected, len(starred))}")


def bracket(tree: Tree) -> str:
    if not tree.children:
        return tree.name if not tree.name.startswith("generic") else tree.form
    return f"[{tree.name} {' '.join(map(bracket, tree.children))}]"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gold", type=Path, help="the folder that holds `mrs` and `csli`")
    parser.add_argument("--ewt", type=Path, help="a CoNLL-U file")
    parser.add_argument("--lexicon", action="store_true")
    parser.add_argument("--sample", type=int, default=0, help="print this many parsed sentences")
    arguments = parser.parse_args()

    if arguments.gold:
        strict = open_analyser("strict", arguments.lexicon, 1)
        for name in ("mrs", "csli"):
            measure_suite(strict, arguments.gold / name)
    if arguments.ewt:
        sentences = [
            each.text
            for each in read_corpus(arguments.ewt)
            if SHORTEST <= sum(tag != "PUNCT" for tag in each.tags) <= LONGEST
        ]
        informal = open_analyser("informal", arguments.lexicon, 100 if arguments.sample else 1)
        analyses = analyse(informal, sentences)
        summarise(f"{SHORTEST} to {LONGEST} words", analyses)
        random.Random(1).shuffle(analyses)
        for analysis in [each for each in analyses if each.readings][: arguments.sample]:
            print(f"\n{analysis.input}")
            for result in analysis.results:
                print(" ", bracket(result.tree))


if __name__ == "__main__":
    main()
