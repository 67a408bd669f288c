"""The candidates to follow up and the sentences to try them on, from any of `suggest`'s inputs."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, takewhile, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from phraseme.corpus.discovery import DiscoveryOptions, discover
from phraseme.corpus.mining import MiningOptions, mine
from phraseme.corpus.mining.outcomes import STATUSES, read_outcomes
from phraseme.corpus.readers import read_corpus
from phraseme.corpus.sentences import clean
from phraseme.corpus.tagging import tagging_file
from phraseme.errors import fault
from phraseme.files import STANDARD_INPUT, format_suffix, open_text, write_text
from phraseme.lexicon.language import load_language
from phraseme.parsing.results import Status
from phraseme.project import Project
from phraseme.suggestion.bounds import is_wordlike
from phraseme.suggestion.concordance import Shape, shape_from, split_hyphens
from phraseme.testing.profiles import Profile

_LISTS = (".json", ".jsonl")


class Leads(NamedTuple):
    ngrams: Iterator[str]
    """Best first."""
    sentences: dict[str, Status | None]
    """None where the input does not say how it parsed."""
    types: dict[str, str]
    """What `discover` proposes for an n-gram, from its fixedness and compositionality."""

    def shapes(self, top: int) -> dict[Shape, str]:
        """The first so many distinct n-grams that could be words of an expression."""
        shapes: dict[Shape, str] = {}
        for ngram in takewhile(lambda _: len(shapes) < top, self.ngrams):
            if (shape := shape_from(ngram)) and is_wordlike(shape):
                shapes.setdefault(shape, ngram)
        return shapes


def read_leads(source: Path, corpora: Sequence[Path], tokenised: bool, project: Project) -> Leads:
    encoding = project.encoding
    is_list = source == STANDARD_INPUT or format_suffix(source) in _LISTS
    leads = (is_list and _listed(source, encoding)) or _mined(source, tokenised, project)
    for corpus in corpora:
        if corpus.is_dir():
            texts = (item.input for item in Profile(corpus, encoding).items() if item.wellformed)
        else:
            texts = (each.text for each in read_corpus(corpus, encoding) if each.wellformed)
        for text in texts:
            leads.sentences.setdefault(clean(text), None)
    return leads


def _mined(source: Path, tokenised: bool, project: Project) -> Leads:
    options = MiningOptions(tokenised=tokenised, language=str(project.language))
    by_word = by_lemma = mine(source, options, project.encoding)
    if tagging_file(load_language(project.language)).is_file():
        by_lemma = mine(source, replace(options, unit="lemma"), project.encoding)
    outcomes = read_outcomes(source, "word", tokenised, project.encoding)
    sentences: dict[str, Status | None] = {
        clean(outcomes.index.texts[number]): STATUSES[code]
        for number, code in enumerate(outcomes.statuses.tolist())
    }
    failing = [text for text, status in sentences.items() if status == Status.NO_PARSE]
    rankings = [
        (each.ngram for each in by_word.suspects),
        (each.ngram for each in by_lemma.suspects),
        _collocations(failing, options),
        # An unknown word may be one that occurs only in an expression.
        (word for word, sentences in by_word.gaps if sentences > 1),
    ]
    ngrams = filter(None, chain.from_iterable(zip_longest(*rankings)))
    return Leads(ngrams, sentences, {})


def _collocations(failing: list[str], mining: MiningOptions) -> Iterator[str]:
    """Mining misses an expression that fails only in some uses, or that fails only twice."""
    options = DiscoveryOptions(
        min_count=2, max_n=5, language=mining.language, tokenised=mining.tokenised
    )
    with tempfile.TemporaryDirectory() as folder:
        write_text(file := Path(folder, "failing.txt"), split_hyphens("\n".join(failing)))
        candidates = discover([file], options).candidates if failing else ()
    return (" ".join(each.words) for each in candidates)


def _listed(source: Path, encoding: str) -> Leads | None:
    """The output of `mine --json` or `discover --json`; None for that of `parse --json`."""
    ngrams: list[str] = []
    sentences: dict[str, Status | None] = {}
    types: dict[str, str] = {}
    with open_text(source, encoding) as stream:
        for number, line in enumerate(stream, 1):
            if not line.strip():
                continue
            try:
                row: Any = orjson.loads(line)
                if "status" in row and not ngrams and source != STANDARD_INPUT:
                    return None
                ngrams.append(clean(row["ngram"]))
                types[ngrams[-1]] = clean((row.get("proposal") or {}).get("type", ""))
                uses = [each["sentence"] for each in row.get("concordance", ())]
                texts = map(clean, [*row.get("examples", ()), *uses])
                sentences |= dict.fromkeys(texts)
            except (ValueError, KeyError, TypeError, AttributeError):
                cause = "expected an object with 'ngram', as mine --json and discover --json print"
                raise fault(cause, source, number) from None
    return Leads(iter(ngrams), sentences, types)
