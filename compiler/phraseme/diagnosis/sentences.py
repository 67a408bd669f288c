"""Why a sentence has no parse at all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice
from typing import TYPE_CHECKING

from phraseme.analysis import Analyser, Analysis
from phraseme.diagnosis.reasons import Reason
from phraseme.errors import Problem
from phraseme.parsing.diagnosis import Diagnosis, diagnose
from phraseme.parsing.idioms import is_idiomatic
from phraseme.parsing.parser import Parser
from phraseme.parsing.replay import Clash, first_clash
from phraseme.parsing.results import Status, Tree

if TYPE_CHECKING:
    from phraseme.lexicon.language import Language
    from phraseme.project import Project

_MOST_REPAIRS = 3
_SECONDS_PER_REPAIR = 0.5


def sentence_reasons(
    project: Project, analyser: Analyser, analysis: Analysis, language: Language | None
) -> list[Reason]:
    if analysis.status is Status.LEXICAL_GAP:
        return [_unknown(word, language) for word in dict.fromkeys(analysis.gaps)]
    if analysis.status is not Status.NO_PARSE:
        fix = "raise --timeout or --max-megabytes" if analysis.status is Status.LIMIT else None
        return [Reason("limit", Problem(f"the search stopped: {analysis.error}", fix=fix))]

    options = replace(analyser.recipe.options, first=True)
    informal = tuple(analyser.index.roots.get("informal", ())) if analyser.index else ()
    reasons = []
    if informal and project.roots != "informal":
        parse = Parser(analyser.grammar, replace(options, roots=informal)).parse(analysis.input)
        if parse.results:
            message = "it parses as a fragment or as informal text, but not as a sentence"
            return [Reason("fragment", Problem(message, fix="use --roots informal"))]
    unchecked = Parser(analyser.grammar, replace(options, idiom_check=False)).parse(analysis.input)
    for reading in unchecked.results:
        predicates = ", ".join(filter(is_idiomatic, reading.predicates))
        message = f"it parses only with idiomatic words that no idiom rule licenses: {predicates}"
        reasons.append(Reason("idiom-rule", Problem(message)))

    diagnosis = diagnose(Parser(analyser.grammar, options), analysis.input)
    quick = Parser(analyser.grammar, replace(options, tokenised=True, timeout=_SECONDS_PER_REPAIR))
    tokens = list(analysis.tokens)
    repairs = list(islice(_other_forms(quick, tokens, diagnosis, language), _MOST_REPAIRS))
    reasons += repairs or islice(_omissions(quick, tokens), _MOST_REPAIRS)
    if not reasons:
        reasons += [Reason("clash", Problem(_words(each))) for each in diagnosis.root_clashes[:1]]
    spans = dict.fromkeys((tree.start, tree.end) for tree in diagnosis.phrases)
    stretches = " ".join(f"[{' '.join(tokens[start:end])}]" for start, end in spans)
    return [*reasons, Reason("phrases", Problem(f"the longest phrases are {stretches}"))]


def _unknown(word: str, language: Language | None) -> Reason:
    fix = None
    if language:
        paradigms = (
            each for lemma, _, each in language.vocabulary() if lemma[0] == word[0].lower()
        )
        known = {spelling for each in paradigms for forms in each.values() for spelling in forms}
        near = get_close_matches(word.lower(), sorted(known - {word.lower()}), cutoff=0.75)
        fix = f"did you mean {' or '.join(map(repr, near))}?" if near else None
    return Reason("unknown-word", Problem(f"the grammar has no word '{word}'", fix=fix))


def _other_forms(
    parser: Parser, tokens: list[str], diagnosis: Diagnosis, language: Language | None
) -> Iterator[Reason]:
    """Each word that would do in another of its forms, with the clash that this form causes."""
    for position, token in enumerate(tokens):
        for form in _paradigm(token, language) if language else ():
            repaired = [*tokens[:position], form, *tokens[position + 1 :]]
            if results := parser.parse(" ".join(repaired)).results:
                clash = _clash_in(parser, results[0].tree, position, diagnosis.words)
                message = f"'{token}' has the wrong form" + (f": {_words(clash)}" if clash else "")
                yield Reason("clash", Problem(message, fix=f"it parses with '{form}'"))
                break


def _paradigm(token: str, language: Language) -> list[str]:
    forms = (
        spelling
        for each in language.analyse(token)
        for form in language.inflections.classes[each.category].forms
        for spelling in language.inflect(each.lemma, each.category, form)
    )
    return [form for form in dict.fromkeys(forms) if form != token.lower()]


def _clash_in(parser: Parser, tree: Tree, position: int, words: Sequence[Tree]) -> Clash | None:
    """Put the word as it was written back into the tree of the repaired sentence."""
    entry = next(leaf for leaf in tree.leaves() if leaf.start <= position < leaf.end)
    lexical_rules = {name for word in words for name in _chain(word)}
    clashes = []
    for word in words:
        if word.children and word.start == entry.start and _chain(word)[-1] == entry.name:
            with suppress(KeyError):  # a generic entry cannot be rebuilt from its name
                clashes.append(first_clash(parser.grammar, _grafted(tree, word, lexical_rules)))
    # The deepest clash is that of the form which came nearest to fitting.
    return max(filter(None, clashes), key=lambda clash: clash.path.count("."), default=None)


def _chain(tree: Tree) -> list[str]:
    return [tree.name, *(_chain(tree.children[0]) if tree.children else ())]


def _grafted(tree: Tree, word: Tree, lexical_rules: set[str]) -> Tree:
    is_word = len(_chain(tree)) <= 2 or tree.name in lexical_rules
    if is_word and (tree.start, tree.end) == (word.start, word.end):
        return word
    return tree._replace(
        children=tuple(_grafted(each, word, lexical_rules) for each in tree.children)
    )


def _omissions(parser: Parser, tokens: list[str]) -> Iterator[Reason]:
    for position, token in enumerate(tokens):
        if parser.parse(" ".join(tokens[:position] + tokens[position + 1 :])).results:
            yield Reason("word", Problem(f"it parses without '{token}' (word {position + 1})"))


def _words(clash: Clash) -> str:
    phrase = " ".join(leaf.form for leaf in clash.daughter.leaves())
    path = ".".join(clash.path.split(".")[-3:])
    one, other = clash.values
    return f"{clash.constraint} cannot take '{phrase}', since {one} clashes with {other} at {path}"
