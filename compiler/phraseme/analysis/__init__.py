"""Parses in the lexicon's terms: which expressions each reading holds, best reading first."""

from phraseme.analysis.analyser import Analyser, Recipe
from phraseme.analysis.results import Analysis, Occurrence, Result

__all__ = ["Analyser", "Analysis", "Occurrence", "Recipe", "Result"]
