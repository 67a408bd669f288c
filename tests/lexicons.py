"""Small lexicons for the tests of entries, classes and probes."""

from textwrap import dedent

from phraseme.lexicon import load_classes, make_entry, read_lexicon
from phraseme.lexicon.entries import EntryReader

CLASSES = load_classes()
_READER = EntryReader(CLASSES)


def entry(expression, class_name, type=None, parameters=None, **fields):
    fields = {name.replace("_", "-"): value for name, value in fields.items()}
    fields |= {
        "expression": expression,
        "class": class_name,
        "type": type,
        "parameters": parameters,
    }
    return make_entry({name: value for name, value in fields.items() if value}, _READER)


def write_lexicon(folder, text):
    path = folder / "lexicon.yaml"
    path.write_text(dedent(text), encoding="utf-8")
    return path


def problems_of(folder, text):
    return read_lexicon(write_lexicon(folder, text), CLASSES)[1]
