"""A DELPH-IN parser for any TDL grammar with an ACE configuration."""

from typing import TYPE_CHECKING, Any

from phraseme.parsing.results import Match, Parse, ParseOptions, Reading, Status, Tree

if TYPE_CHECKING:
    from phraseme.parsing.grammar import Grammar, load_grammar
    from phraseme.parsing.parser import Parser

__all__ = [
    "Grammar",
    "Match",
    "Parse",
    "ParseOptions",
    "Parser",
    "Reading",
    "Status",
    "Tree",
    "load_grammar",
]


def __getattr__(name: str) -> Any:
    """Import the parser only for those who parse."""
    if name not in __all__:
        raise AttributeError(name)
    from phraseme.parsing import grammar, parser

    return getattr(parser if name == "Parser" else grammar, name)
