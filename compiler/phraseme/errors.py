"""Faults in what the user gave us."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike


@dataclass(frozen=True)
class Problem:
    """One fault, where it is, and what would mend it."""

    message: str
    file: str | PathLike[str] | None = None
    line: int | None = None
    fix: str | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        text = f"{place}: {self.message}" if place else self.message
        return f"{text}\n  fix: {self.fix}" if self.fix else text


class PhrasemeError(Exception):
    """Bad input or usage. Commands print the problems and exit with status 2."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def fault(
    message: str,
    file: str | PathLike[str] | None = None,
    line: int | None = None,
    fix: str | None = None,
) -> PhrasemeError:
    """The error for a single problem."""
    return PhrasemeError([Problem(message, file, line, fix)])


def did_you_mean(word: str, choices: Iterable[str]) -> str | None:
    """A fix naming the choice nearest to a misspelt word, if one is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word, list(choices), n=1)
    return f"did you mean '{nearest[0]}'?" if nearest else None
