"""Terminal views of the uses found in a text, of an audit, and of scores."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from json import dumps
from typing import TYPE_CHECKING

from phraseme.identification.auditing import Finding
from phraseme.identification.scoring import Scores
from phraseme.identification.words import Text
from phraseme.identification.writers import Marked
from phraseme.report.columns import columns, percent, printable

if TYPE_CHECKING:
    from phraseme.identification.senses import Errors

_PLAIN, _COLOURED = ("[", "]"), ("\x1b[1;36m[", "]\x1b[0m")


def marked_up(marked: Marked, colour: bool = False) -> Iterator[str]:
    """Each sentence with its expressions in numbered brackets, and a line for each number."""
    for text, uses in marked:
        lines = [_bracketed(text, [use.positions for use in uses], colour, numbered=True)]
        for number, use in enumerate(uses, 1):
            notes = [use.class_name, use.category, "" if use.key else "not in the lexicon"]
            if use.idiomatic is not None:
                notes.append(f"{'literal' if use.literal else 'idiomatic'} {use.idiomatic:.2f}")
            lines.append(
                printable(f"  {number} {use.expression} ({', '.join(filter(None, notes))})")
            )
        yield "\n".join(lines)


def audit_view(findings: Iterable[Finding], json: bool, colour: bool = False) -> Iterator[str]:
    for finding in findings:
        if json:
            yield dumps(finding.as_json(), ensure_ascii=False)
            continue
        entry, count = finding.entry, finding.count
        change = ", ".join(f"{name}: {value}" for name, value in finding.change.items())
        uses = f"{count:,} {'use' if count == 1 else 'uses'}"
        allowed = f"{finding.admitted:,} allowed"
        yield printable(
            f"{entry.file}:{entry.line}: '{entry.expression}' forbids {uses} ({allowed})"
        )
        for text, positions in finding.examples:
            yield f"  {printable(text.sentence.id)}: {_bracketed(text, [positions], colour)}"
        yield printable(f"  fix: parameters: {{{change}}}")


def scores_view(results: Iterable["Scores | Errors"], json: bool) -> Iterator[str]:
    for each in results:
        if isinstance(each, Scores):
            measures = {name: score.as_json() for name, score in each.by_measure.items()}
            yield dumps(measures) if json else _table(each)
        else:
            yield dumps(each._asdict()) if json else _error_rates(each)


def _table(scores: Scores) -> str:
    rows = [["", "precision", "recall", "F1", "marked", "gold"]]
    for measure, score in scores.by_measure.items():
        shares = map(percent, (score.precision, score.recall, score.f1))
        rows.append([measure, *shares, f"{score.predicted:,}", f"{score.gold:,}"])
    return columns(rows)


def _error_rates(errors: "Errors") -> str:
    return (
        f"{errors.uses:,} uses of {errors.idioms:,} idioms: {percent(errors.error)} wrong, against "
        f"{percent(errors.baseline)} for always answering 'idiomatic'. "
        f"F1 on literal uses: {percent(errors.literal_f1)}."
    )


def _bracketed(
    text: Text, groups: Sequence[Sequence[int]], colour: bool, numbered: bool = False
) -> str:
    source = printable(text.sentence.text)
    if not groups:
        return source
    numbers: dict[int, list[str]] = {}
    for number, positions in enumerate(groups, 1):
        for place in positions:
            numbers.setdefault(place, []).append(str(number))
    opening, closing = _COLOURED if colour else _PLAIN
    spans = text.spans()
    pieces, done = [], 0
    places = [-2, *sorted(numbers), -2]
    for (before, place), after in zip(pairwise(places), places[2:], strict=False):
        start, end = spans[place]
        if before != place - 1 or numbers[before] != numbers[place]:
            pieces += [source[done:start], opening]
            done = start
        if after != place + 1 or numbers[after] != numbers[place]:
            pieces += [source[done:end], closing, ",".join(numbers[place]) * numbered]
            done = end
    return "".join([*pieces, source[done:]])
