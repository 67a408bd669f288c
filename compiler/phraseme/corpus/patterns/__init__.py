"""Patterns over words, lemmas, tags and dependencies, such as `(ADJ|NOUN){1,3} NOUN`."""

from phraseme.corpus.patterns.matching import MATCH_MODES, find_matches
from phraseme.corpus.patterns.syntax import Pattern, compile_pattern

__all__ = ["MATCH_MODES", "Pattern", "compile_pattern", "find_matches"]
