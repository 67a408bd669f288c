"""How far the parser got with a sentence."""

from dataclasses import dataclass, field

from phraseme.parsing.engine.forest import Forest
from phraseme.parsing.limits import LimitReached
from phraseme.parsing.parser import Parser
from phraseme.parsing.readings import Sentence
from phraseme.parsing.replay import Clash, first_clash
from phraseme.parsing.results import Parse, Status, Tree

_TREES_PER_SPAN = 20


@dataclass
class Diagnosis:
    entries: list[Tree] = field(default_factory=list)
    """Every entry that look-up found."""
    words: list[Tree] = field(default_factory=list)
    """What reached the chart: an entry missing here lost to a dependency, a filter or its affix."""
    phrases: list[Tree] = field(default_factory=list)
    """Some analyses of each stretch that lies in no longer one."""
    root_clashes: list[Clash] = field(default_factory=list)
    """Why each root refuses those phrases that cover the whole sentence."""


def diagnose(parser: Parser, text: str) -> Diagnosis:
    """As much as can be found within the parser's limits; nothing if there is a lexical gap."""
    diagnosis = Diagnosis()
    with parser.grammar.structures.lock:
        try:
            if sentence := parser.look_up(Parse(text, Status.NO_PARSE)):
                _inspect(parser, sentence, diagnosis)
        except LimitReached:
            pass
    return diagnosis


def _inspect(parser: Parser, sentence: Sentence, diagnosis: Diagnosis) -> None:
    workspace = parser.grammar.structures.workspace
    diagnosis.entries = [
        sentence.tree((~number, lexeme.tokens[0].start, lexeme.tokens[-1].end, ()))
        for number, lexeme in enumerate(sentence.lexemes)
    ]
    words = parser.words(sentence)
    diagnosis.words = [sentence.tree(words.derivation(number)) for number in range(len(words))]
    chart = parser.fill_chart(sentence, words)
    anything = workspace.frozen(workspace.new(0))
    covered = 0
    for start, end in sorted(chart.spans(), key=lambda span: (span[0], -span[1])):
        forest = Forest(chart, [anything], start, end)
        trees: list[Tree] = []
        while end > covered and len(trees) < _TREES_PER_SPAN and forest.advance() >= 0:
            trees.append(sentence.tree(forest.derivation()))
        diagnosis.phrases += trees
        covered = end if trees else covered
        if (start, end) == (0, len(sentence.lattice.places) - 1):
            clashes = (
                first_clash(parser.grammar, t, root) for t in trees for root in parser.root_names
            )
            diagnosis.root_clashes = list(filter(None, clashes))
