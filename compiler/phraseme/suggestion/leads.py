"""The candidates to follow up and the sentences to try them on, from any of `suggest`'s inputs."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from phraseme.corpus.discovery import DiscoveryOptions, discover
from phraseme.corpus.mining import MiningOptions, mine
from phraseme.corpus.mining.outcomes import STATUSES, read_outcomes
from phraseme.corpus.readers import read_corpus
from phraseme.corpus.sentences import clean
from phraseme.errors import fault
from phraseme.files import STANDARD_INPUT, format_suffix, open_text, write_text
from phraseme.parsing.results import Status
from phraseme.project import Project
from phraseme.testing.profiles import Profile

_LISTS = (".json", ".jsonl")


class Leads(NamedTuple):
    ngrams: Iterator[str]
    """Best first."""
    sentences: dict[str, bool]
    """Each sentence, and whether it is known to have parsed."""
    types: dict[str, str]
    """What `discover` proposes for an n-gram, from its fixedness and compositionality."""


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
            leads.sentences.setdefault(clean(text), False)
    return leads


def _mined(source: Path, tokenised: bool, project: Project) -> Leads:
    options = MiningOptions(tokenised=tokenised, language=str(project.language))
    by_word, by_lemma = (
        mine(source, replace(options, unit=unit), project.encoding) for unit in ("word", "lemma")
    )
    outcomes = read_outcomes(source, "word", tokenised, project.encoding)
    sentences = {
        clean(outcomes.index.texts[number]): STATUSES[code] == Status.PARSED
        for number, code in enumerate(outcomes.statuses.tolist())
    }
    rankings = [
        (each.ngram for each in by_word.suspects),
        (each.ngram for each in by_lemma.suspects),
        _collocations([text for text, parsed in sentences.items() if not parsed], options),
        # An unknown word may be one that occurs only in an expression.
        (word for word, sentences in by_word.gaps if sentences > 1),
    ]
    return Leads(filter(None, chain.from_iterable(zip_longest(*rankings))), sentences, {})


def _collocations(failing: list[str], mining: MiningOptions) -> Iterator[str]:
    """Mining misses an expression that fails only in some uses, or that fails only twice."""
    options = DiscoveryOptions(
        min_count=2, max_n=5, language=mining.language, tokenised=mining.tokenised
    )
    with tempfile.TemporaryDirectory() as folder:
        write_text(file := Path(folder, "failing.txt"), "\n".join(failing))
        candidates = discover([file], options).candidates if failing else ()
    return (" ".join(each.words) for each in candidates)


def _listed(source: Path, encoding: str) -> Leads | None:
    """The output of `mine --json` or `discover --json`; None for that of `parse --json`."""
    ngrams: list[str] = []
    sentences: dict[str, bool] = {}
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
                sentences |= dict.fromkeys(map(clean, [*row.get("examples", ()), *uses]), False)
            except (ValueError, KeyError, TypeError, AttributeError):
                cause = "expected an object with 'ngram', as mine --json and discover --json print"
                raise fault(cause, source, number) from None
    return Leads(iter(ngrams), sentences, types)
