"""Drafting entries from a corpus, and keeping those that the parser bears out."""

from phraseme.suggestion.results import Suggestion, SuggestionOptions, as_lexicon, by_candidate
from phraseme.suggestion.suggester import apply_suggestions, suggest

__all__ = [
    "Suggestion",
    "SuggestionOptions",
    "apply_suggestions",
    "as_lexicon",
    "by_candidate",
    "suggest",
]
