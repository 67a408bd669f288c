"""Compile, test and mine multiword expressions for DELPH-IN grammars.

Each name is imported on first use, so that a command pays only for what it needs.
"""

from importlib import import_module
from typing import Any

_HOMES = {
    "PhrasemeError": "errors",
    "Problem": "errors",
    "Project": "project",
    "start_project": "starter",
    "check_project": "checking",
    "add_entry": "drafting",
    "explain_entry": "explaining",
    "why": "diagnosis",
    "load_lexicon": "lexicon",
    "make_entry": "lexicon",
    "ParseOptions": "parsing",
    "Parser": "parsing",
    "Status": "parsing",
    "load_grammar": "parsing",
    "run_tests": "testing.runner",
    "run_coverage": "testing.coverage",
    "compare_profiles": "testing.comparison",
    "MiningOptions": "corpus.mining",
    "mine": "corpus.mining",
    "DiscoveryOptions": "corpus.discovery",
    "discover": "corpus.discovery",
    "SuggestionOptions": "suggestion",
    "apply_suggestions": "suggestion",
    "suggest": "suggestion",
    "export_lexicon": "exchange",
    "import_entries": "exchange",
    "Matcher": "identification",
    "identify": "identification",
    "load_model": "identification.models",
    "train": "identification.models",
    "write_report": "report.html",
}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'phraseme' has no attribute '{name}'")
    return getattr(import_module(f"phraseme.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
