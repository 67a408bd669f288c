"""Grammars from which multiword entries can be removed, for benchmarks/mining_quality.py."""

import re
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from phraseme.corpus.sentences import tokenise
from phraseme.executors import ordered_map
from phraseme.parsing import ParseOptions, Parser, load_grammar
from phraseme.parsing.config import Config
from phraseme.parsing.results import Tree
from phraseme.parsing.sources import read_sources
from phraseme.project import Project

TIMEOUT = 1.0


class Parsed(NamedTuple):
    status: str
    tokens: Sequence[str]
    uses: Sequence[tuple[str, Sequence[int]]]
    """The multiword expressions of the first reading, with the positions of their words."""


def parse_all(
    parse: Callable[[str], Parsed], sentences: Sequence[str], jobs: int | None
) -> list[Parsed]:
    def died(sentence: str, _: str) -> Parsed:
        return Parsed("error", sentence.split(), [])

    return list(ordered_map(parse, sentences, on_death=died, jobs=jobs))


class Erg2007:
    """Its multiword entries are the words with spaces and the verbs that select a particle."""

    def __init__(self, config: Path) -> None:
        self._config = config.resolve()
        self._entries = {}
        for name, entry in read_sources(Config(config)).definitions["lex-entry"].items():
            words = entry.words
            if re.match(r"v_p[-_]", entry.parents[0]):
                key = dict(entry.values()).get("SYNSEM.LKEYS.--COMPKEY", "_")
                words = words + key.split("_")[1:2]
            if len(words) > 1 and all(words):
                self._entries[name.lower()] = entry, words
        self.expressions = sorted({" ".join(words) for _, words in self._entries.values()})

    @staticmethod
    def prepare(text: str) -> str:
        """As the reference corpus is: lower case, clitics apart, no punctuation."""
        words = " ".join(filter(lambda each: each[-1].isalnum(), tokenise(text.lower())))
        return re.sub(r"(?<=\w)('(s|ll|d|ve|m|re))\b", r" \1", words.replace("’", "'"))

    def parse(
        self, sentences: Sequence[str], removed: Collection[str], jobs: int | None
    ) -> list[Parsed]:
        root = self._config.parent.parent
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(root, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
            gone = {n for n, (_, words) in self._entries.items() if " ".join(words) in removed}
            for file in {self._entries[name][0].file for name in gone}:
                pieces = re.split(r"(?m)^(?=\S+\s*:=)", file.read_text())
                kept = (
                    each for each in pieces if each.partition(":=")[0].strip().lower() not in gone
                )
                Path(folder, file.resolve().relative_to(root)).write_text("".join(kept))
            grammar = load_grammar(folder / self._config.relative_to(root))
            parser = Parser(grammar, ParseOptions(first=True, tokenised=True, timeout=TIMEOUT))

            def parse(sentence: str) -> Parsed:
                result = parser.parse(sentence)
                uses = list(self._uses(result.results[0].tree)) if result.results else []
                return Parsed(result.status.value, sentence.split(), uses)

            return parse_all(parse, sentences, jobs)

    def _uses(self, tree: Tree) -> Iterator[tuple[str, list[int]]]:
        leaves = list(tree.leaves())
        for leaf in leaves:
            if leaf.name.lower() in self._entries:
                words = self._entries[leaf.name.lower()][1]
                positions = list(range(leaf.start, leaf.end))
                if len(positions) < len(words):
                    later = (each for each in leaves if each.start >= leaf.end)
                    positions += [each.start for each in later if each.form == words[-1]][:1]
                yield " ".join(words), positions


class Bundled:
    """The bundled grammar with the bundled lexicon."""

    def __init__(self) -> None:
        self._project = Project.open(target="english", roots="informal")
        self._entries = self._project.load_lexicon().entries
        self.expressions = sorted({entry.expression for entry in self._entries})

    @staticmethod
    def prepare(text: str) -> str:
        return text

    def parse(
        self, sentences: Sequence[str], removed: Collection[str], jobs: int | None
    ) -> list[Parsed]:
        entries = [entry for entry in self._entries if entry.expression not in removed]
        analyser = self._project.analyser(ParseOptions(first=True, timeout=TIMEOUT), entries)

        def parse(sentence: str) -> Parsed:
            result = analyser.analyse(sentence, derivations=False, mrs=False)
            found = result.results[0].expressions if result.results else ()
            uses = [(each.expression, each.tokens) for each in found]
            return Parsed(result.status.value, result.tokens or tokenise(sentence), uses)

        return parse_all(parse, sentences, jobs)
