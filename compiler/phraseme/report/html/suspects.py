"""The report's data on suspects: figures in columns, and examples in blocks read on demand."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from phraseme.corpus.index import Example
    from phraseme.corpus.mining import Suspect

MOST_SUSPECTS = 100_000
_BLOCK = 2_000
_EXAMPLES_IN_FIRST_BLOCK = 6
_EXAMPLES = 2
_SUSPECTS_WITH_TREES = 60


def suspect_blocks(suspects: Sequence[Suspect], drafts: Mapping[str, str]) -> dict[str, Any]:
    figures: dict[str, list[Any]] = {
        name: [] for name in ("ngram", "count", "failed", "parsability", "score")
    }
    blocks = {}
    for start in range(0, min(len(suspects), MOST_SUSPECTS), _BLOCK):
        block = list(suspects[start : start + _BLOCK])
        for name, column in figures.items():
            column += (getattr(suspect, name) for suspect in block)
        limit = _EXAMPLES if start else _EXAMPLES_IN_FIRST_BLOCK
        blocks[f"examples-{start // _BLOCK}"] = _examples(block, limit)
    for name in ("parsability", "score"):
        figures[name] = [round(figure, 5) for figure in figures[name]]
    drafted = {row: drafts[ngram] for row, ngram in enumerate(figures["ngram"]) if ngram in drafts}
    return {"suspects": {**figures, "drafts": drafted, "chunk": _BLOCK}, **blocks}


def tree_worthy_sentences(suspects: Sequence[Suspect]) -> set[str]:
    """The parsed sentences that the best suspects show."""
    best = suspects[:_SUSPECTS_WITH_TREES]
    return {
        example.text for suspect in best for example in suspect.parsing(_EXAMPLES_IN_FIRST_BLOCK)
    }


def _examples(suspects: Sequence[Suspect], limit: int) -> dict[str, Any]:
    numbers: defaultdict[str, int] = defaultdict(count().__next__)

    def references(examples: list[Example]) -> list[list[int]]:
        return [[numbers[text], *spans] for text, spans in map(_marked, examples)]

    uses = [
        (
            references(suspect.failing(limit)),
            references(suspect.parsing(limit)) if suspect.failed < suspect.count else [],
        )
        for suspect in suspects
    ]
    return {"sentences": list(numbers), "uses": uses}


def _marked(example: Example) -> tuple[str, list[int]]:
    """A sentence, and the offsets at which each run of marked words starts and ends."""
    text, spans, end = example.text, list[int](), 0
    for position, token in enumerate(example.tokens[: max(example.positions) + 1]):
        start = text.find(token, end)
        if start < 0:
            # An annotated corpus may spell its words otherwise than its text does.
            return _marked(example._replace(text=" ".join(example.tokens)))
        end = start + len(token)
        if position in example.positions:
            if position - 1 in example.positions:
                spans[-1] = end
            else:
                spans += start, end
    return text, spans
