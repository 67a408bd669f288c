"""The lexicon as spaCy token patterns, from the same frames as the matcher's.

spaCy's patterns are flat and cannot look behind. Each choice that involves the expression's own
words becomes a pattern of its own, and each gap is widened to the words that it may hold.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from phraseme.identification.catalogue import Outline
from phraseme.identification.frames import WordClass
from phraseme.identification.layouts import (
    Choice,
    Layout,
    Look,
    Own,
    Repeat,
    Series,
    lay_out,
    own_pieces,
)
from phraseme.identification.matcher import Matcher
from phraseme.identification.words import EDGE
from phraseme.lexicon.model import Lexicon

MAX_GAP = 6
"""spaCy's time grows steeply with the length of an optional run."""


class Gap(NamedTuple):
    classes: frozenset[WordClass]
    least: int
    most: int


Step = Gap | Look | tuple[Own, ...]
Path = tuple[Step, ...]


def spacy_patterns(lexicon: Lexicon) -> Iterator[dict[str, Any]]:
    """Objects for a `SpanRuler` or `Matcher`. They need `POS`, but no lemmas or trees."""
    matcher = Matcher(lexicon)
    catalogue = matcher.catalogue
    paths = [_paths(lay_out(Outline(*outline), matcher.frames)) for outline in catalogue.outlines]
    for variant, (listing, outline, *_) in enumerate(catalogue.variants):
        key, _, class_name, *_ = catalogue.listings[listing]
        patterns = (_tokens(path, variant, matcher) for path in paths[outline])
        for pattern in {repr(each): each for each in patterns if each}.values():
            yield {"label": class_name, "id": key, "pattern": pattern}


def _paths(layout: Layout) -> list[Path]:
    match layout:
        case Own():
            return [((layout,),)]
        case Look(word_class, behind, wanted):
            if wanted and (_beyond_tags(word_class) or word_class.fine_tags):
                return []
            is_start = wanted and EDGE in word_class.tags
            return [()] if (behind and not is_start) or _beyond_tags(word_class) else [(layout,)]
        case Series(items):
            found = [sum(parts, ()) for parts in product(*map(_paths, items))]
        case Choice(options, kept_apart) if kept_apart or any(own_pieces(layout)):
            found = [path for option in options for path in _paths(option)]
        case Repeat(item, least, _) if any(own_pieces(layout)):
            found = _paths(item) + [()] * (least == 0)
        case _:
            found = _widened(layout)
    return _merged(found)


def _merged(paths: list[Path]) -> list[Path]:
    """Forms of one word become one token, without the tests that only some of the forms have."""
    merged: dict[object, Path] = {}
    for path in paths:
        steps = [step for step in path if not isinstance(step, Look)]
        key = tuple(
            step if isinstance(step, Gap) else (step[0].word, step[0].piece) for step in steps
        )
        if (known := merged.get(key)) is None:
            merged[key] = path
            continue
        forms = (step for step in steps if not isinstance(step, Gap))
        joined: list[Step] = []
        for step in known:
            if not isinstance(step, Gap | Look):
                joined.append(tuple(dict.fromkeys(step + next(forms))))
            elif step in path:
                joined.append(step)
        merged[key] = tuple(joined)
    return list(merged.values())


class _Reach(NamedTuple):
    """The classes that a gap may hold and may end with, and its least and greatest length."""

    classes: frozenset[WordClass]
    last: frozenset[WordClass]
    least: int
    most: int


def _widened(layout: Layout) -> list[Path]:
    if (reach := _reach(layout)) is None:
        return []
    classes, last, least, most = reach
    most = min(most, MAX_GAP)
    if not least:
        return [(Gap(classes, 0, most),) if most else ()]
    before = (Gap(classes, min(least, most) - 1, most - 1),) if most > 1 else ()
    return [(*before, Gap(last, 1, 1))]


def _reach(layout: Layout) -> _Reach | None:
    empty = _Reach(frozenset(), frozenset(), 0, 0)
    match layout:
        case WordClass():
            return (
                None
                if _beyond_tags(layout)
                else _Reach(frozenset([layout]), frozenset([layout]), 1, 1)
            )
        case Look(word_class, _, True) if _beyond_tags(word_class):
            return None
        case Repeat(item, least, most):
            if once := _reach(item):
                return once._replace(least=once.least * least, most=once.most * most)
            return None if least else empty
        case Choice(options):
            if not (found := list(filter(None, map(_reach, options)))):
                return None
            classes, last, leasts, mosts = zip(*found, strict=True)
            return _Reach(
                frozenset().union(*classes), frozenset().union(*last), min(leasts), max(mosts)
            )
        case Series(items):
            total = empty
            for each in map(_reach, items):
                if each is None:
                    return None
                ends = each.last if each.least else each.last | total.last
                total = _Reach(
                    total.classes | each.classes,
                    ends,
                    total.least + each.least,
                    total.most + each.most,
                )
            return total
    return empty


def _beyond_tags(word_class: WordClass) -> bool:
    """Whether a class is only for text that is parsed, or not even tagged."""
    states = word_class.states
    tests_tree = word_class.relations or word_class.governs or states.get("parsed")
    return bool(tests_tree) or states.get("tagged") is False


def _tokens(path: Path, variant: int, matcher: Matcher) -> list[dict[str, Any]] | None:
    tokens: list[dict[str, Any]] = []
    looks: list[Look] = []
    for step in path:
        if isinstance(step, Look):
            looks.append(step)
            continue
        if isinstance(step, Gap):
            # At either end, what is optional would only multiply the matches.
            if not (tokens or step.least):
                continue
            token = _gap_token(step)
        else:
            spellings = {each for piece in step for each in matcher.spellings(variant, piece)}
            if not spellings:
                return None
            token = {"LOWER": {"IN": sorted(spellings)}}
        if not isinstance(step, Gap) or step.least:
            _narrow(token, looks)
            looks = []
        tokens.append({name: _simplest(test) for name, test in token.items()})
    while tokens and tokens[-1].get("OP", "").startswith(("?", "{0,")):
        tokens.pop()
    return tokens


def _simplest(test: Any) -> Any:
    """spaCy compares a plain value in C, and a list in Python."""
    is_single = isinstance(test, dict) and list(test) == ["IN"] and len(test["IN"]) == 1
    return test["IN"][0] if is_single else test


def _gap_token(gap: Gap) -> dict[str, Any]:
    token: dict[str, Any] = {}
    classes = gap.classes
    if all(each.words for each in classes):
        token["LOWER"] = {"IN": sorted(set().union(*(each.words for each in classes)))}
    elif all(each.tags for each in classes):
        token["POS"] = {"IN": sorted(set().union(*(each.tags for each in classes)))}
    if (gap.least, gap.most) != (1, 1):
        token["OP"] = "?" if gap.most == 1 else f"{{{gap.least},{gap.most}}}"
    return token


def _narrow(token: dict[str, Any], looks: Sequence[Look]) -> None:
    """Moves the tests on the next word into its token, where a token can say them."""
    for look in looks:
        word_class = look.word_class
        if look.behind:
            token["IS_SENT_START"] = True
        elif look.wanted:
            if word_class.states.get("capitalised"):
                token["IS_LOWER"] = False
        elif not (
            word_class.exceptions or word_class.fine_tags or (word_class.words and word_class.tags)
        ):
            attribute, values = (
                ("LOWER", word_class.words) if word_class.words else ("POS", word_class.tags)
            )
            test = token.setdefault(attribute, {})
            test["NOT_IN"] = sorted({*test.get("NOT_IN", ()), *values})
