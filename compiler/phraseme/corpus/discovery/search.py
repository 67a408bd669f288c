"""Reading a corpus and collecting its candidates, with or without a pattern."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from phraseme.corpus.discovery.groups import Counted, Group, match_group, ngram_groups
from phraseme.corpus.discovery.options import DEFAULT_MAX_N, MAX_N, DiscoveryOptions
from phraseme.corpus.index import UNIVERSAL_TAGS, Array, Index, index_corpus
from phraseme.corpus.listing import check_choice
from phraseme.corpus.tagging import Tagger, tagging_file
from phraseme.errors import PhrasemeError, Problem, did_you_mean, fault
from phraseme.lexicon.language import load_language

if TYPE_CHECKING:
    from phraseme.corpus.patterns import Pattern
    from phraseme.lexicon import EquivalenceClass

_GUESSED = ("lemma", "tag", "fine-tag", "features")


class Search:
    def __init__(self, options: DiscoveryOptions, encoding: str) -> None:
        self._options = options
        self._encoding = encoding
        self._language = load_language(options.language)
        self.warnings: list[str] = []
        self.equivalence_class = self._find_class()
        self.pattern = self._compile()
        self._unit = options.unit or ("lemma" if self.pattern else "word")

    def run(self, paths: Sequence[Path]) -> tuple[Counted, list[Group]]:
        options = self._options
        corpus = Counted(self._read(paths), self._unit)
        if self.pattern:
            matches = self._matches(corpus.index).values()
            groups = [match_group(corpus, each, options.min_count) for each in matches]
        else:
            max_n = options.max_n or max(DEFAULT_MAX_N, options.min_n)
            groups = list(ngram_groups(corpus, options.min_count, max_n))
        if options.reference:
            self._add_reference(corpus)
        return corpus, [group for group in groups if len(group) and group.n >= options.min_n]

    def _find_class(self) -> EquivalenceClass | None:
        if not (name := self._options.class_name):
            return None
        from phraseme.lexicon.classes import load_classes

        classes = load_classes(self._options.class_folders, self._language)
        check_choice("class", name, classes)
        return classes[name]

    def _compile(self) -> Pattern | None:
        text, chosen = self._options.pattern, self.equivalence_class
        if text is None and not chosen:
            return None
        from phraseme.corpus.patterns import MATCH_MODES, compile_pattern

        check_choice("kind of match", self._options.match, MATCH_MODES)
        if text is not None or not chosen:
            return compile_pattern(text or "")
        if not chosen.corpus_pattern:
            cause = f"the class '{chosen.name}' has no corpus-pattern"
            raise fault(cause, chosen.file, fix="add one, or give --pattern")
        try:
            return compile_pattern(chosen.corpus_pattern)
        except PhrasemeError as error:
            [problem] = error.problems
            raise PhrasemeError([Problem(problem.message, chosen.file, fix=problem.fix)]) from None

    def _read(self, paths: Sequence[Path]) -> Index:
        """Guesses stand in for missing columns. Only counting lemmas or tags cannot do without."""
        index = index_corpus(paths, self._encoding, self._options.tokenised)
        if all(map(index.has, _GUESSED)):
            return index
        if tagging_file(self._language).is_file() or not index.has(self._unit):
            return Tagger(self._language).tag(index)
        return index

    def _matches(self, index: Index) -> dict[int, Array]:
        from phraseme.corpus.patterns import find_matches

        assert self.pattern
        options = self._options
        if not index.size:
            return {}
        version = self.pattern.version_for(index)
        matches = find_matches(index, version, options.match, options.overlap)
        if options.pattern is not None:
            self._check_tags(index, self.pattern.tags(), bool(matches))
        return {n: each for n, each in matches.items() if 2 <= n <= (options.max_n or MAX_N)}

    def _check_tags(self, index: Index, tags: set[str], matched: bool) -> None:
        layers = filter(index.has, ("tag", "fine-tag"))
        known = {*UNIVERSAL_TAGS, *(tag for name in layers for tag in index.layer(name).values)}
        for tag in sorted(tags - known):
            fix = did_you_mean(tag, known) or f'for the word, write "{tag}"'
            problem = Problem(f"no word of the corpus has the tag {tag}", fix=fix)
            if not matched:
                raise PhrasemeError([problem])
            self.warnings.append(str(problem))

    def _add_reference(self, corpus: Counted) -> None:
        reference = self._read(self._options.reference)
        if not reference.size:
            raise fault("the reference corpus is empty", self._options.reference[0])
        numbers = {value: number for number, value in enumerate(corpus.values)}
        values = reference.layer(self._unit).values
        words = np.array([numbers.get(each, 0) for each in values], np.int32)
        words = words[reference.numbers(self._unit)]
        corpus.reference_size = reference.size
        corpus.reference_sequences = (
            {n: words[places] for n, places in self._matches(reference).items()}
            if self.pattern
            else words
        )
