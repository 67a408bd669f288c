"""Marking a corpus, by the lexicon alone or with models."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from phraseme.corpus.sentences import Sentence
from phraseme.errors import fault
from phraseme.identification.matcher import Matcher, Use
from phraseme.identification.words import Text

if TYPE_CHECKING:
    from phraseme.identification.models import Model


def identify(
    sentences: Iterable[Sentence | str],
    matcher: Matcher,
    models: Sequence[Model] = (),
    tokenised: bool = False,
    forbidden: bool = False,
) -> Iterator[tuple[Text, list[Use]]]:
    """Each sentence with its uses. A labeller chooses them, and a sense classifier judges them."""
    texts = (matcher.reader.read(sentence, tokenised) for sentence in sentences)
    marked: Iterator[tuple[Text, list[Use]]] = (
        (each, matcher.find(each, forbidden)) for each in texts
    )
    if len({model.KIND for model in models}) < len(models):
        raise fault("two of the models are of one kind", fix="use one labeller and one classifier")
    for model in sorted(models, key=lambda model: model.KIND):
        if forbidden and model.KIND == "labeller":
            raise fault("an audit is of the lexicon's entries, so it takes no labeller")
        marked = model.mark(marked, matcher)
    return marked
