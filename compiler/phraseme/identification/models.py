"""Training and loading models, and marking a corpus with or without them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from phraseme.corpus.readers import TABLE_SUFFIXES, read_corpus
from phraseme.corpus.sentences import Sentence
from phraseme.encoder import load_encoder
from phraseme.errors import fault
from phraseme.files import format_suffix
from phraseme.identification.labelling.model import LabellingModel
from phraseme.identification.matcher import Matcher
from phraseme.identification.scoring import Scores, gold
from phraseme.identification.senses import Errors, SenseModel, read_instances
from phraseme.identification.storage import read_model

Model = LabellingModel | SenseModel
Source = str | PathLike[str]


def train(
    files: Source | Sequence[Source],
    matcher: Matcher,
    encoder: str | None = None,
    split: str = "train",
    encoding: str = "utf-8",
) -> Model:
    """A labeller from .cupt or CoNLL-U-Lex, or a sense classifier from a table of labelled uses."""
    paths = [Path(each) for each in ([files] if isinstance(files, str | PathLike) else files)]
    tables = {format_suffix(path) in TABLE_SUFFIXES for path in paths}
    if len(tables) != 1:
        raise fault("give either annotated corpora or tables of labelled uses, not both")
    if encoder and Path(encoder).is_dir():
        encoder = str(Path(encoder).resolve())
    if tables.pop():
        instances = [each for path in paths for each in read_instances(path, split, encoding)]
        return SenseModel.train(instances, matcher, load_encoder(encoder) if encoder else None)
    sentences = [each for path in paths for each in annotated(path, encoding)]
    return LabellingModel.train(sentences, matcher, load_encoder(encoder) if encoder else None)


def load_model(path: Source) -> Model:
    kinds: dict[str, Any] = {each.KIND: each.restore for each in (LabellingModel, SenseModel)}
    return read_model(Path(path), kinds)


def annotated(path: Path, encoding: str = "utf-8") -> Iterator[Sentence]:
    """The sentences for which a corpus says which expressions they hold."""
    found = False
    for sentence in read_corpus(path, encoding):
        if sentence.expressions is not None:
            found = True
            yield sentence
    if not found:
        fix = "use .cupt with PARSEME:MWE filled in, or CoNLL-U-Lex"
        raise fault("the file marks no expressions", path, fix=fix)


def score(
    file: Source,
    matcher: Matcher,
    model: Model | None = None,
    split: str | None = None,
    encoding: str = "utf-8",
) -> Scores | Errors:
    """How well a model, or the lexicon alone, agrees with a labelled file."""
    if isinstance(model, SenseModel):
        return model.score(read_instances(Path(file), split, encoding), matcher)
    sentences = annotated(Path(file), encoding)
    if model:
        return model.score(sentences, matcher)
    scores = Scores()
    for sentence in sentences:
        scores.add([use.positions for use in matcher.find(sentence)], gold(sentence), ())
    del scores.by_measure["seen"], scores.by_measure["unseen"]
    return scores
