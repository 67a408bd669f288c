"""A trained model: a labeller for each level of annotation, and the categories of its corpus."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import tee
from pathlib import Path
from typing import Any

import numpy as np

from phraseme.corpus.sentences import Sentence
from phraseme.encoder import Encoder, Vectors, load_encoder
from phraseme.errors import fault
from phraseme.identification.labelling.chains import ROLES
from phraseme.identification.labelling.labeller import Chain, Labeller, fit
from phraseme.identification.labelling.memory import Memory, key_of
from phraseme.identification.labelling.probe import apply_probe, fit_probe
from phraseme.identification.labelling.views import (
    Level,
    View,
    WordTable,
    level_of,
    view,
    word_table,
)
from phraseme.identification.matcher import Matcher, Use
from phraseme.identification.scoring import Scores, gold
from phraseme.identification.storage import Arrays, checked, write_model
from phraseme.identification.words import Text, batches


@dataclass
class LabellingModel:
    KIND = "labeller"

    labellers: dict[Level, Labeller]
    table: WordTable
    categories: Mapping[str, str]
    """The commonest category for some lemmas, for some tags, and so on."""
    encoder: Encoder | None = None
    probe: Vectors | None = None

    @classmethod
    def train(
        cls, sentences: Iterable[Sentence], matcher: Matcher, encoder: Encoder | None = None
    ) -> LabellingModel:
        """Learns the strong expressions of the sentences that are annotated."""
        annotated = [each for each in sentences if each.expressions is not None]
        truths = [
            {chain: name for chain, name in gold(each).items() if len(chain) > 1}
            for each in annotated
        ]
        if not any(truths):
            fix = "give it .cupt with PARSEME:MWE filled in, or CoNLL-U-Lex"
            raise fault("the corpus marks no expressions to learn from", fix=fix)
        texts = [matcher.reader.read(each) for each in annotated]
        table = word_table(annotated)
        probe = outputs = None
        if encoder:
            probe, outputs = fit_probe(encoder.encode([text.tokens for text in texts]), truths)
        labellers = {}
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        for level in Level:
            usable = [number for number, text in enumerate(texts) if level_of(text) >= level]
            if 2 * len(usable) >= len(texts):
                views = [view(texts[number], level, matcher.reader, table) for number in usable]
                known = [truths[number] for number in usable]
                probes = outputs and [outputs[number] for number in usable]
                labellers[level] = fit(views, known, matcher, level, probes)
                for each, truth in zip(views, known, strict=True):
                    for chain, category in truth.items():
                        for clue in _clues(each, chain):
                            votes[clue][category] += 1
        categories = {clue: found.most_common(1)[0][0] for clue, found in votes.items()}
        return cls(labellers, table, categories, encoder, probe)

    def mark(
        self, marked: Iterable[tuple[Text, list[Use]]], matcher: Matcher
    ) -> Iterator[tuple[Text, list[Use]]]:
        """The labeller's uses in place of the lexicon's. Those that both find keep their entry."""
        marked, again = tee(marked)
        labelled = self._label((text for text, _ in again), matcher)
        for (text, matches), (_, _, seen, chains) in zip(marked, labelled, strict=True):
            entries = {use.positions: use for use in matches}
            uses = []
            for chain in chains:
                clues = filter(self.categories.__contains__, _clues(seen, chain))
                use = entries.get(chain) or Use(" ".join(seen.lemmas[n] for n in chain), "", chain)
                use.category = self.categories.get(next(clues, ""), "")
                uses.append(use)
            yield text, uses

    def score(
        self, sentences: Iterable[Sentence], matcher: Matcher, scores: Scores | None = None
    ) -> Scores:
        """Pass `scores` to add to them, as over the folds of a cross-validation."""
        scores = scores or Scores()
        texts = (matcher.reader.read(each) for each in sentences if each.expressions is not None)
        for text, labeller, seen, chains in self._label(texts, matcher):
            truth = gold(text.sentence)
            known = [
                chain
                for chain in (*chains, *truth)
                if key_of(seen.lemmas[place] for place in chain) in labeller.memory.expressions
            ]
            scores.add(chains, truth, known)
        return scores

    def save(self, path: str | Path) -> None:
        arrays: dict[str, Any] = {} if self.probe is None else {"probe": self.probe}
        levels = {}
        for level, each in self.labellers.items():
            name = level.name.lower()
            arrays |= {f"{name}-keys": each.keys, f"{name}-weights": each.weights}
            levels[name] = {
                "threshold": each.threshold,
                "expressions": each.memory.expressions,
                "counts": each.memory.counts,
            }
        document = {"levels": levels, "words": self.table, "categories": self.categories}
        write_model(
            path, self.KIND, document | {"encoder": self.encoder and self.encoder.name}, arrays
        )

    @classmethod
    def restore(cls, document: Any, arrays: Arrays) -> LabellingModel:
        labellers = {}
        for name, each in {"words": document["levels"]["words"], **document["levels"]}.items():
            level, size = Level[name.upper()], len(arrays[f"{name}-keys"])
            labellers[level] = Labeller(
                level,
                Memory(each["expressions"], {key: int(n) for key, n in each["counts"].items()}),
                checked(arrays[f"{name}-keys"], np.uint64, size),
                checked(arrays[f"{name}-weights"], np.float32, size, ROLES + 1),
                max(0.01, float(each["threshold"])),
            )
        table = {word: (str(lemma), str(tag)) for word, (lemma, tag) in document["words"].items()}
        model = cls(
            labellers, table, {clue: str(name) for clue, name in document["categories"].items()}
        )
        if document["encoder"]:
            model.probe = checked(arrays["probe"], np.float32, len(arrays["probe"]), 2)
            model.encoder = load_encoder(document["encoder"])
        return model

    def _label(
        self, texts: Iterable[Text], matcher: Matcher
    ) -> Iterator[tuple[Text, Labeller, View, list[Chain]]]:
        for batch in batches(texts, lambda text: len(text.tokens)):
            outputs = None
            if self.encoder and self.probe is not None:
                vectors = self.encoder.encode([text.tokens for text in batch])
                outputs = [apply_probe(self.probe, each) for each in vectors]
            by_level = defaultdict(list)
            for number, text in enumerate(batch):
                by_level[max(filter(level_of(text).__ge__, self.labellers))].append(number)
            found = {}
            for level, numbers in by_level.items():
                labeller = self.labellers[level]
                views = [view(batch[each], level, matcher.reader, self.table) for each in numbers]
                chains = labeller.label(views, matcher, outputs and [outputs[n] for n in numbers])
                for number, seen, own in zip(numbers, views, chains, strict=True):
                    found[number] = batch[number], labeller, seen, own
            yield from (found[number] for number in range(len(batch)))


def _clues(seen: View, chain: Chain) -> Sequence[str]:
    """What an expression's category can be told from, surest first."""
    tags = [seen.tags[place] for place in chain]
    lemmas = [seen.lemmas[place] for place in chain]
    return f"e {key_of(lemmas)}", f"l {lemmas[0]} {tags}", f"t {tags}", f"f {tags[0]}", ""
