"""Loading generated TDL, and tracing what is wrong with it to the entries that caused it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from phraseme.errors import PhrasemeError, Problem
from phraseme.lexicon.model import Entry

Sections = Callable[[Entry], Mapping[str, list[str]]]


def verify(config: Path, patterns: str, entries: Iterable[Entry], sections: Sections) -> None:
    from phraseme.parsing import load_grammar

    try:
        grammar = load_grammar(config)
        if patterns:
            grammar.read_patterns(config.parent / patterns)
    except PhrasemeError as error:
        raise PhrasemeError(
            dict.fromkeys(_traced(error, config.parent, entries, sections))
        ) from None


def _traced(
    error: PhrasemeError, folder: Path, entries: Iterable[Entry], sections: Sections
) -> Iterator[Problem]:
    authors: dict[str, Entry] = {}
    for entry in entries:
        for blocks in sections(entry).values():
            for line in "\n".join(blocks).split("\n"):
                if ":=" in line:
                    authors.setdefault(line.strip(), entry)
    texts: dict[Path, list[str]] = {}
    for problem in error.problems:
        file = Path(problem.file or "").resolve()
        if not (problem.line and file.is_relative_to(folder.resolve())):
            yield problem
            continue
        if file not in texts:
            texts[file] = file.read_text(encoding="utf-8").split("\n")
        start = _statement_at(texts[file], problem.line)
        name = file.relative_to(folder.resolve())
        if author := authors.get(start):
            message = f"the TDL for '{author.expression}' is faulty: {problem.message}"
            yield author.problem(message, problem.fix, "targets")
        else:
            yield Problem(problem.message, f"{name} (as compiled)", problem.line, problem.fix)


def _statement_at(lines: list[str], number: int) -> str:
    """The first line of the statement at a line, or of the next if that line precedes them all."""
    nearest = (*reversed(lines[:number]), *lines[number:])
    return next((line.strip() for line in nearest if ":=" in line), "")
