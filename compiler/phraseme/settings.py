"""A project's `phraseme.yaml`: the defaults of the options that commands share."""

from pathlib import Path

from phraseme.errors import PhrasemeError, Problem, did_you_mean, fault

FILE_NAME = "phraseme.yaml"
FORMAT = "1"
KEYS = (
    "format",
    "lexicon",
    "classes",
    "language",
    "target",
    "host",
    "grammar",
    "roots",
    "processor",
    "jobs",
    "corpus",
    "suites",
    "model",
    "out",
)
CHOICES = {"roots": ("strict", "informal"), "processor": ("builtin", "ace")}


def find_root(folder: Path) -> Path | None:
    """The nearest folder, at or above this one, that holds a settings file."""
    folder = folder.absolute()
    return next((each for each in (folder, *folder.parents) if (each / FILE_NAME).is_file()), None)


def read_settings(path: Path) -> dict[str, str]:
    from phraseme.lexicon.documents import Table, read_yaml

    table = read_yaml(path, "utf-8")
    if not table:
        return {}
    if not isinstance(table, Table):
        raise fault("the settings must be lines of the form 'key: value'", path, 1)
    problems = [
        Problem(complaint[0], path, table.lines[key], complaint[1])
        for key, value in table.items()
        if (complaint := complaint_about(key, value))
    ]
    if problems:
        raise PhrasemeError(problems)
    return {key: value for key, value in table.items() if value}


def complaint_about(key: str, value: object) -> tuple[str, str | None] | None:
    """What is wrong with a setting, and the fix, if anything is."""
    if key not in KEYS:
        return f"unknown setting '{key}'", did_you_mean(key, KEYS) or f"use {', '.join(KEYS)}"
    if not isinstance(value, str):
        return f"'{key}' takes a single value", None
    if not value:
        return None
    if key == "format" and value != FORMAT:
        return f"this release reads settings of format {FORMAT}, not {value}", "upgrade Phraseme"
    if key == "jobs" and not (value.isdecimal() and int(value) > 0):
        return f"'jobs' must be a whole number above 0, not '{value}'", None
    if key in CHOICES and value not in CHOICES[key]:
        return f"'{key}' cannot be '{value}'", f"use {' or '.join(CHOICES[key])}"
    return None
