"""Parsing with a compiled grammar, and reading the lexicon's entries off each result."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phraseme.analysis.index import Index, Listing
from phraseme.analysis.results import Analysis, Result
from phraseme.analysis.soundness import Inspector
from phraseme.parsing.results import ParseOptions, Reading

if TYPE_CHECKING:
    from collections.abc import Sequence

MOST_RANKED = 10_000
"""How many readings are scored to find the best few. It bounds the time after the parse."""


@dataclass(frozen=True)
class Recipe:
    """All that another process needs to open the same analyser."""

    config: Path
    options: ParseOptions = field(default_factory=ParseOptions)
    processor: str = "builtin"
    index: Path | None = None

    def open(self) -> Analyser:
        return Analyser(self)

    @property
    def fingerprint(self) -> str:
        """Changes whenever the same sentence could get another analysis."""
        from phraseme.parsing import load_grammar

        grammar = load_grammar(self.config, strict=self.processor != "ace")
        digest = hashlib.sha256(repr((grammar.fingerprint, self.options, self.processor)).encode())
        if self.index:
            digest.update(self.index.read_bytes())
        return digest.hexdigest()


class Analyser:
    """A loaded grammar. It cannot be pickled: send its `recipe`, or fork."""

    def __init__(self, recipe: Recipe) -> None:
        from phraseme.parsing import load_grammar

        self.recipe = recipe
        self.grammar = load_grammar(recipe.config, strict=recipe.processor != "ace")
        self.index = Index.read(recipe.index) if recipe.index else None
        self.entries: dict[str, Listing] = self.index.entries if self.index else {}
        self.files = [*self.grammar.files, *([recipe.index] if recipe.index else [])]
        self._patterns = None
        options = recipe.options
        if recipe.index and self.index:
            if self.index.patterns or self.index.dispreferred:
                path = recipe.index.with_name(self.index.pattern_file)
                self._patterns = self.grammar.read_patterns(path)
                self.files.append(path)
            if options.max_results:
                options = replace(options, max_results=max(options.max_results, MOST_RANKED))
        self.parser = self.open_parser(options)
        licensed = recipe.index and options.idiom_check
        self._inspector = Inspector(self.grammar, recipe.config.parent if licensed else None)

    def open_parser(self, options: ParseOptions) -> Any:
        """A parser for this grammar, from the recipe's processor."""
        if self.recipe.processor == "ace":
            from phraseme.parsing.ace import AceParser

            return AceParser(self.grammar, options)
        from phraseme.parsing import Parser

        return Parser(self.grammar, options)

    def analyse(
        self, sentence: str, *, derivations: bool = True, mrs: bool = True, defects: bool = False
    ) -> Analysis:
        """Parse a sentence. Leaving out the text of derivations and MRSs saves time."""
        parse = self.parser.parse(sentence)
        ranked = self._rank(parse.results)
        results = tuple(
            Result(
                reading.tree,
                reading.derivation if derivations else "",
                reading.simplemrs if mrs else "",
                *marks,
            )
            for reading, marks in ranked[: self.recipe.options.max_results]
        )
        marked = [(reading, found, flagged) for reading, (found, flagged, _) in ranked]
        return Analysis(
            parse.input,
            parse.status,
            tuple(parse.tokens),
            parse.readings,
            results,
            tuple(parse.gaps),
            parse.error,
            parse.seconds,
            parse.edges,
            frozenset(each.key for _, found, _ in marked for each in found),
            tuple(self._inspector.findings(marked)) if defects else (),
        )

    def _rank(self, readings: Sequence[Reading]) -> list[tuple[Reading, tuple[Any, ...]]]:
        """Each reading with its expressions, anti-collocations and score. Ties keep their order."""
        index = self.index
        if index is None:
            return [(reading, ((), (), 0.0)) for reading in readings]
        ranked = []
        for reading in readings:
            matches = reading.matches(self._patterns) if self._patterns is not None else ()
            found = index.occurrences(reading, matches)
            flagged = tuple(
                dict.fromkeys(
                    index.dispreferred[each.rule]
                    for each in matches
                    if each.rule in index.dispreferred
                )
            )
            ranked.append((reading, (found, flagged, index.score(reading.tree, found, flagged))))
        return sorted(ranked, key=lambda pair: -pair[1][2])
