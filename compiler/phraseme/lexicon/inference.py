"""Working out which class an expression belongs to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from phraseme.lexicon.classes import Classes
from phraseme.lexicon.documents import clean
from phraseme.lexicon.model import Type, Variant
from phraseme.lexicon.syntax import NotationError
from phraseme.lexicon.variants import VariantMaker

CLEAR_MARGIN = 1.0
"""A class that scores this much above the next is taken without asking."""


class Inference(NamedTuple):
    class_name: str
    type: Type
    """The class's default."""
    score: float
    variant: Variant
    parameters: Mapping[str, str]
    """Values that the entry should probably set."""


class ClassInferrer:
    """Ranks the classes that an expression fits. Keep one to infer many."""

    def __init__(self, classes: Classes) -> None:
        self._makers = {name: VariantMaker(each) for name, each in classes.items()}

    def __call__(self, expression: str) -> list[Inference]:
        return rank_classes(" ".join(clean(expression).split()), self._makers)


def infer_classes(expression: str, classes: Classes) -> list[Inference]:
    """The classes whose patterns an expression fits, the likeliest first."""
    return ClassInferrer(classes)(expression)


def rank_classes(expression: str, makers: Mapping[str, VariantMaker]) -> list[Inference]:
    ranked = []
    for name, maker in makers.items():
        type = maker.cls.types[0]
        try:
            fit = maker.fits(expression, {})[0]
            variant = maker.variant(fit, type, {})
        except NotationError:
            continue
        evidence = sum(add for each, add in maker.cls.likelihood if each.holds(type, variant))
        guesses = {
            parameter.name: value
            for parameter in maker.cls.parameters.values()
            for rule in reversed(parameter.guess)
            if (value := rule.apply(type, variant))
        }
        ranked.append(Inference(name, type, evidence - fit.match.cost, variant, guesses))
    return sorted(ranked, key=lambda each: -each.score)
