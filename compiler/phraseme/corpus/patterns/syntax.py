"""Reading a pattern."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput

from phraseme.corpus.index import Index
from phraseme.corpus.patterns import nodes
from phraseme.corpus.patterns.nodes import MAX_SPAN, Condition, Node, Reference, Word
from phraseme.corpus.sentences import fold
from phraseme.errors import PhrasemeError, did_you_mean, fault

GAP = 5
MAX_LENGTH = 20_000
MAX_DEPTH = 40
TAGS = ("tag", "fine-tag")
ATTRIBUTES = {
    "word": ("word",),
    "lemma": ("lemma",),
    "tag": TAGS,
    "pos": TAGS,
    "upos": ("tag",),
    "xpos": ("fine-tag",),
    "feat": ("features",),
    "dep": ("relation",),
    "head": ("head",),
}
_REPEATS = {"?": "0,1", "*": "0,", "+": "1,"}


@dataclass(frozen=True)
class Pattern:
    text: str
    versions: tuple[Node, ...]
    """The parts between `//`, of which the first that a corpus can answer is used."""

    def version_for(self, index: Index) -> Node:
        for version in self.versions:
            if not (missing := sorted(each for each in _layers(version) if not index.has(each))):
                return version
        what = "dependencies" if missing[0] in ("head", "relation") else f"a word's {missing[0]}"
        fix = "use a corpus in CoNLL-U that has that, or add a version without it after //"
        raise fault(f"the pattern tests {what}, which the corpus does not give", fix=fix)

    def tags(self) -> set[str]:
        """Those that it names."""
        words = (node for each in self.versions for node in each.walk() if isinstance(node, Word))
        tests = (test for word in words for test in word.conditions if test.layers[0] in TAGS)
        return {value for test in tests for value in test.values if isinstance(value, str)}


def compile_pattern(text: str) -> Pattern:
    if len(text) > MAX_LENGTH:
        raise fault(f"the pattern is longer than {MAX_LENGTH:,} characters")
    try:
        versions = _parser().parse(text)
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        place = len(text) if ended else error.pos_in_stream or 0
        cause = "it ends too soon" if ended else f"unexpected '{text[place]}'"
        raise _bad(text, place, cause, "a pattern looks like (ADJ|NOUN){1,3} NOUN") from None
    except _Mistake as mistake:
        token, *explanation = mistake.args
        raise _bad(text, token.start_pos, *explanation) from None
    assert isinstance(versions, tuple)
    for version in versions:
        _check(version)
    return Pattern(text, versions)


def _layers(node: Node) -> set[str]:
    """A bare name tests two layers, of which the corpus needs only the first."""
    layers = {"lemma" for each in node.walk() if isinstance(each, nodes.Again)}
    for each in node.walk():
        if isinstance(each, Word):
            layers.update(condition.layers[0] for condition in each.conditions)
            layers.update(reference.layer for reference in each.references)
    return layers


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("patterns.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", transformer=_Builder())


class _Mistake(Exception):
    """A token, a cause, and perhaps a fix."""


def _bad(text: str, place: int, cause: str, fix: str | None = None) -> PhrasemeError:
    shown = re.sub(r"\s", " ", text[max(place - 60, 0) : place + 20])
    return fault(f"bad pattern: {cause}\n  {shown}\n  {'^':>{min(place, 60) + 1}}", fix=fix)


class _Builder(Transformer[Token, Any]):
    def start(self, versions: list[Node]) -> tuple[Node, ...]:
        return tuple(versions)

    def choice(self, parts: list[Node]) -> Node:
        return nodes.Choice(tuple(parts)) if len(parts) > 1 else parts[0]

    def sequence(self, parts: list[Node]) -> Node:
        return nodes.Chain(tuple(parts)) if len(parts) > 1 else parts[0]

    def ignored(self, parts: list[Node]) -> Node:
        return nodes.Ignored(tuple(parts))

    def negated(self, parts: list[Node]) -> Node:
        return nodes.Not(tuple(parts))

    def labelled(self, parts: list[Any]) -> Node:
        return nodes.Labelled((parts[1],), parts[0][:-1])

    def repeated(self, parts: list[Any]) -> Node:
        part, token = parts
        low, comma, high = _REPEATS.get(token, token.strip("{}")).replace(" ", "").partition(",")
        least = int(low or 0)
        most = int(high or MAX_SPAN) if comma else least
        if not least <= most <= MAX_SPAN:
            raise _Mistake(token, f"a repeat counts upwards, to at most {MAX_SPAN}")
        return nodes.Repeat((part,), least, most)

    def name(self, tokens: list[Token]) -> Node:
        [name] = tokens
        if name == "_":
            return Word()
        if name.isupper() and len(name) > 1 or name == "X":
            return Word((), (Condition(TAGS, (str(name),)),))
        return Word((), (Condition(("lemma", "word"), (fold(name),)),))

    def spelling(self, tokens: list[Token]) -> Node:
        return Word((), (Condition(("word",), (_value(tokens[0], "word"),)),))

    def again(self, tokens: list[Token]) -> Node:
        return nodes.Again((), tokens[0][1:])

    def gap(self, _: list[Token]) -> Node:
        return nodes.Ignored((nodes.Repeat((Word(),), 0, GAP),))

    def edge(self, tokens: list[Token]) -> Node:
        return nodes.Edge((), -1 if tokens[0] == "^" else 0)

    def word(self, tests: list[Condition | Reference]) -> Node:
        conditions = tuple(each for each in tests if isinstance(each, Condition))
        return Word((), conditions, tuple(each for each in tests if isinstance(each, Reference)))

    def condition(self, tokens: list[Token]) -> Condition | Reference:
        attribute, operator, *values = tokens
        if not (layers := ATTRIBUTES.get(attribute.lower())):
            fix = did_you_mean(attribute, ATTRIBUTES) or f"use one of {', '.join(ATTRIBUTES)}"
            raise _Mistake(attribute, f"unknown attribute '{attribute}'", fix)
        if values[0].type == "REFERENCE":
            return Reference(layers[0], values[0][1:], operator == "!=")
        if layers == ("head",):
            raise _Mistake(values[0], "head takes a label", "write v:VERB ... [head=@v]")
        return Condition(
            layers, tuple(_value(each, layers[0]) for each in values), operator == "!="
        )


def _value(token: Token, layer: str) -> str | re.Pattern[str]:
    if token.type == "REGEX":
        try:
            return re.compile(token[1:-1], re.IGNORECASE)
        except (re.error, RecursionError, OverflowError) as error:
            raise _Mistake(token, f"in the regular expression, {error}") from None
    text = re.sub(r"\\(.)", r"\1", token[1:-1]) if token.type == "STRING" else str(token)
    return fold(text) if layer in ("word", "lemma") else text


def _check(version: Node) -> None:
    generations = accumulate(
        range(MAX_DEPTH),
        lambda parents, _: [child for parent in parents for child in parent.children],
        initial=[version],
    )
    if all(generations):
        raise fault(f"bad pattern: it is nested more than {MAX_DEPTH} deep")
    labels = {each.label for each in version.walk() if isinstance(each, nodes.Labelled)}
    for node in version.walk():
        if isinstance(node, nodes.Not) and not nodes.is_plain_word(node):
            fix = "negate a reference with !=, as in [lemma!=@n]"
            raise fault("bad pattern: ! applies to tests of one word, without labels", fix=fix)
        users = node.references if isinstance(node, Word) else [node]
        for user in users:
            if isinstance(user, Reference | nodes.Again) and user.label not in labels:
                fix = f"put '{user.label}:' before the part that it means"
                raise fault(f"bad pattern: nothing has the label @{user.label}", fix=fix)
