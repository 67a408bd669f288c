"""What the English lexicon holds, and how it agrees with the uses that people have labelled.

    python benchmarks/english_lexicon.py --magpie magpie.tsv.xz --streusle train.conllulex.xz

A labelled use is paired with entries by its dictionary form, never by the matcher, so that a use
which the matcher cannot find still counts against the lexicon.
"""

import argparse
import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from phraseme.corpus.readers import read_corpus
from phraseme.corpus.sentences import Sentence
from phraseme.files import read_text
from phraseme.identification import Matcher
from phraseme.lexicon import Entry, Kind, Lexicon, load_lexicon

ROOT = Path(__file__).resolve().parent.parent

# Dictionaries differ over whether these belong to an expression's citation form.
UNCITED = {"a", "an", "the", "be", "not", "someone", "something"}
POSSESSIVES = {"one's", "someone's", "my", "your", "his", "her", "its", "our", "their"}
REFLEXIVES = {"oneself", "yourself"}

ALLOWED, FORBIDDEN, UNLISTED = "allowed", "forbidden by a parameter", "in no form of the entry"


class Attested(NamedTuple):
    entries: list[Entry]
    sentence: Sentence | str
    positions: set[int]


class Headwords:
    """The entries by their dictionary forms, however those are cited."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.language = lexicon.language
        self.entries: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
        for entry in lexicon:
            for form in {self.normalise(variant.text) for variant in entry.variants}:
                self.entries[form].append(entry)

    def find(self, expression: str) -> list[Entry]:
        return self.entries.get(self.normalise(expression), [])

    def normalise(self, expression: str) -> tuple[str, ...]:
        cited = re.sub(r"^as (?=\w+ as )", "", expression.lower())
        words = map(self._lemma, re.findall(r"[\w']+", cited))
        return tuple(word for word in words if word not in UNCITED)

    def _lemma(self, word: str) -> str:
        if word in POSSESSIVES or word in REFLEXIVES:
            return "one's" if word in POSSESSIVES else "oneself"
        if word in UNCITED:
            return word
        lemmas = [analysis.lemma for analysis in self.language.analyse(word)]
        return min(lemmas, key=lambda lemma: (len(lemma), lemma), default=word)


def report_contents(lexicon: Lexicon) -> None:
    print(f"{len(lexicon)} entries")
    for name, count in Counter(str(entry.type) for entry in lexicon).most_common():
        print(f"  {count:5} {name}")
    for name, count in Counter(entry.class_name for entry in lexicon).most_common():
        print(f"  {count:5} {name}")
    verbal = Counter(entry.class_name for entry in lexicon if _is_verbal(entry))
    covered = 0
    for rank, (_, count) in enumerate(verbal.most_common(), 1):
        covered += count
        if covered >= 0.95 * verbal.total():
            print(
                f"{rank} of {len(verbal)} classes cover {_share(covered, verbal.total())}", end=""
            )
            print(" of the verbal entries")
            break


def _is_verbal(entry: Entry) -> bool:
    head = entry.variants[0].get("hd")
    return head is not None and head.category == "V" and head.kind == Kind.WORD


def read_magpie(path: Path) -> list[dict[str, str]]:
    lines = read_text(path).split("\n")
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def report_types(rows: list[dict[str, str]], headwords: Headwords, details: bool) -> None:
    idioms = sorted({row["idiom"] for row in rows})
    missing = [idiom for idiom in idioms if not headwords.find(idiom)]
    print(f"MAGPIE's idiom types with an entry: {_share(len(idioms) - len(missing), len(idioms))}")
    if details:
        print("  without one:", "; ".join(missing))


def magpie_uses(rows: list[dict[str, str]], headwords: Headwords) -> Iterator[Attested]:
    for row in rows:
        if row["label"] == "idiomatic":
            positions = {int(offset) for offset in re.findall(r"\d+", row["token_offsets"])}
            yield Attested(headwords.find(row["idiom"]), row["sentence"], positions)


def streusle_uses(paths: list[Path], headwords: Headwords) -> Iterator[Attested]:
    for path in paths:
        for sentence in read_corpus(path):
            for marked in sentence.expressions or ():
                if marked.strong:
                    form = " ".join(sentence.lemmas[place] for place in marked.positions)
                    yield Attested(headwords.find(form), sentence, set(marked.positions))


def judge(use: Attested, matcher: Matcher) -> tuple[str, str]:
    """The verdict on a use, and the entry and change that it turns on."""
    keys = {entry.key for entry in use.entries}
    found = [
        each
        for each in matcher.find(use.sentence, forbidden=True, tokenised=True)
        if use.positions.intersection(each.positions)
        # A longer entry hides one whose words it contains: "fall short of" and "fall short".
        and (each.key in keys or use.positions < set(each.positions) and not each.change)
    ]
    if not found:
        return UNLISTED, use.entries[0].expression
    best = min(found, key=lambda each: len(each.change))
    change = ", ".join(f"{name}: {value}" for name, value in sorted(best.change.items()))
    return (FORBIDDEN, f"{best.expression} {{{change}}}") if change else (ALLOWED, best.expression)


def report_uses(name: str, uses: Iterable[Attested], matcher: Matcher, details: bool) -> None:
    labelled = list(uses)
    verdicts = [(use, *judge(use, matcher)) for use in labelled if use.entries]
    print(f"{name}'s labelled uses with an entry: {_share(len(verdicts), len(labelled))}")
    for verdict in (ALLOWED, FORBIDDEN, UNLISTED):
        causes = Counter(cause for _, each, cause in verdicts if each == verdict)
        print(f"  {verdict}: {_share(causes.total(), len(verdicts))}")
        if details and verdict != ALLOWED:
            for cause, count in causes.most_common():
                print(f"    {count:4} {cause}")


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    options.add_argument("--lexicon", type=Path, default=ROOT / "lexicon")
    options.add_argument("--magpie", type=Path, help="a table of MAGPIE's labelled rows")
    options.add_argument("--streusle", type=Path, nargs="+", help="CoNLL-U Lex files")
    options.add_argument("--details", action="store_true", help="list what is missing or forbidden")
    arguments = options.parse_args()

    lexicon = load_lexicon(arguments.lexicon)
    report_contents(lexicon)
    headwords, matcher = Headwords(lexicon), Matcher(lexicon)
    if arguments.magpie:
        rows = read_magpie(arguments.magpie)
        report_types(rows, headwords, arguments.details)
        report_uses("MAGPIE", magpie_uses(rows, headwords), matcher, arguments.details)
    if arguments.streusle:
        uses = streusle_uses(arguments.streusle, headwords)
        report_uses("STREUSLE", uses, matcher, arguments.details)


if __name__ == "__main__":
    main()
