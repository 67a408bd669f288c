"""Analysing a stream of sentences on every core."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from phraseme.analysis.analyser import Analyser
from phraseme.analysis.results import Analysis
from phraseme.executors import ordered_map
from phraseme.files import open_text
from phraseme.parsing.results import Status

View = TypeVar("View")


def read_sentences(path: Path, encoding: str = "utf-8") -> Iterator[str]:
    """The lines of a file that are not blank."""
    with open_text(path, encoding) as stream:
        yield from filter(None, map(str.strip, stream))


def analyse_all(
    analyser: Analyser,
    sentences: Iterable[str],
    view: Callable[[Analysis], View],
    *,
    jobs: int | None = None,
    derivations: bool = True,
    mrs: bool = True,
    defects: bool = False,
) -> Iterator[View]:
    """A view of each sentence's analysis, in order. Workers make it, so less is sent back."""
    wanted = {"derivations": derivations, "mrs": mrs, "defects": defects}
    return ordered_map(
        lambda sentence: view(analyser.analyse(sentence, **wanted)),
        sentences,
        on_death=lambda sentence, cause: view(Analysis(sentence, Status.ERROR, error=cause)),
        jobs=jobs,
    )
