"""Adding entries to a YAML file without changing a byte of what is there."""

from __future__ import annotations

import codecs
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from phraseme.errors import PhrasemeError, fault
from phraseme.files import atomic_writer, format_suffix
from phraseme.lexicon.documents import Rows, Table, as_value, parse_yaml, read_yaml
from phraseme.lexicon.entries import FIELDS
from phraseme.lexicon.fields import FORMAT, recognise

WIDTH = 100
_UNFOLDED = 10**9
_NEW_FILE = f"format: {FORMAT}\nentries:\n"

EntryFields = Mapping[str, Any]


def format_entry(fields: EntryFields, one_line: bool = False, step: int = 2) -> str:
    """An entry as an item of a YAML list. Empty fields are left out."""
    entry = _node(_tidy(fields), flow=True)
    text = _serialise(entry)
    if not one_line or len(text) > WIDTH - 4:
        entry.flow_style = False
        for key, value in entry.value:
            if isinstance(value, yaml.CollectionNode):
                value.flow_style = len(f"{key.value}: {_serialise(value)}") <= WIDTH - 4
        text = _serialise(entry)
    return "-" + indent(text, " " * step)[1:]


def append_entries(path: Path, entries: Sequence[EntryFields], encoding: str = "utf-8") -> int:
    """Add entries after the last in a file, in its style. Returns the line of the first.

    The file is made if it is not there. Comments, order, layout and line ends are kept.
    """
    if format_suffix(path) != path.suffix.lower():
        raise fault("entries cannot be added to a compressed file", path, fix="unpack it first")
    old = listed_entries(read_yaml(path, encoding)) if path.exists() else []
    content = path.read_bytes() if path.exists() else b""
    mark, codec = _byte_order_mark(content, encoding)
    text = content[len(mark) :].decode(codec)
    newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    start, end, addition = _plan(text, entries) if entries else (0, 0, "")
    text = text[:start] + addition.replace("\n", newline) + text[end:]
    new: Any = None
    with suppress(PhrasemeError):
        new = listed_entries(parse_yaml(text, path))
    if new != [*old, *(as_value(_tidy(each), 0) for each in entries)]:
        raise fault(
            "cannot add to a file laid out like this one", path, fix="add the entry by hand"
        )
    try:
        content = mark + text.encode(codec)
    except UnicodeEncodeError as error:
        message = f"{encoding} cannot spell '{error.object[error.start]}'"
        raise fault(message, path, fix="save the file as UTF-8") from None
    with atomic_writer(path) as stream:
        stream.write(content)
    return new.lines[len(old)] if entries else 0


def _byte_order_mark(content: bytes, encoding: str) -> tuple[bytes, str]:
    name = codecs.lookup(encoding).name.removesuffix("-sig")
    for codec in (f"{name}-le", f"{name}-be") if name in ("utf-16", "utf-32") else (name,):
        if codec.startswith("utf") and content.startswith(mark := "\ufeff".encode(codec)):
            return mark, codec
    return b"", name


def listed_entries(document: Any) -> Any:
    if isinstance(document, Table):
        document = next((document[key] for key in document if recognise(key, ["entries"])), "")
    return document if isinstance(document, Rows) else []


def _plan(text: str, entries: Sequence[EntryFields]) -> tuple[int, int, str]:
    """A stretch of the text, and what to put in its place."""
    documents = yaml.compose_all(text.replace("\u00a0", " "), yaml.CBaseLoader)
    root: Any = next(documents, None)
    listed = root
    after = len(text)
    if isinstance(root, yaml.MappingNode):
        keys = [key for key, _ in root.value]
        place = next((at for at, key in enumerate(keys) if recognise(key.value, ["entries"])), None)
        listed = None if place is None else root.value[place][1]
        if place is not None and place + 1 < len(keys):
            after = keys[place + 1].start_mark.index - keys[place + 1].start_mark.column
        else:
            after = root.end_mark.index
    elif isinstance(root, yaml.SequenceNode):
        after = root.end_mark.index
    items = listed.value if isinstance(listed, yaml.SequenceNode) else []
    if items and listed.flow_style:
        end, margin = items[-1].end_mark.index, " " * items[-1].start_mark.column
        lines = (_serialise(_node(_tidy(each), flow=True)).rstrip() for each in entries)
        return end, end, "".join(f",\n{margin}{line}" for line in lines)
    if after < len(text):
        while comment := re.search(
            r"(?m)^(#[^\n]*|[ \t\r]*)\n\Z", text[max(0, after - 999) : after]
        ):
            after -= len(comment[0])
    opening = "" if not after or text[after - 1] in "\r\n" else "\n"
    if items:
        return after, after, opening + _like(items, listed, text, after, entries)
    block = "".join(indent(format_entry(each), "  ") for each in entries)
    if isinstance(listed, yaml.SequenceNode):
        start = len(text[: listed.start_mark.index].rstrip(" "))
        kept = text[listed.end_mark.index : max(after, listed.end_mark.index)]
        ending = "" if kept.endswith(("\n", "\r")) else "\n"
        return (
            start,
            listed.end_mark.index + len(kept),
            re.sub("\r\n?", "\n", kept) + ending + block,
        )
    if not isinstance(root, yaml.MappingNode):
        return after, after, opening + _NEW_FILE + block
    return after, after, opening + ("entries:\n" if listed is None else "") + block


def _like(items: list[Any], listed: Any, text: str, at: int, entries: Sequence[EntryFields]) -> str:
    """Entries laid out like the last of `items`, with a blank line between if they have one."""
    last = items[-1].start_mark
    line_start = last.index - last.column
    dash = re.match(r"( *)- +", text[line_start : last.index])
    margin = dash[1] if dash else " " * listed.start_mark.column
    step = len(dash[0]) - len(margin) if dash else 2
    spaced = bool(re.search(r"\n[ \r]*\n( *#.*\n)*\Z", text[max(0, line_start - 999) : line_start]))
    one_line = bool(getattr(items[-1], "flow_style", False))
    gap = "\n" if spaced and len(items) > 1 else ""
    blocks = [indent(format_entry(each, one_line, step), margin) for each in entries]
    first = "" if re.search(r"\n[ \r]*\n\Z", text[max(0, at - 99) : at]) else gap
    return first + gap.join(blocks)


def _tidy(fields: EntryFields) -> dict[str, Any]:
    order = list(FIELDS)
    names = sorted(fields, key=lambda name: order.index(name) if name in order else len(order))
    return {name: fields[name] for name in names if fields[name] or fields[name] == 0}


def _node(data: Any, flow: bool) -> Any:
    tag = "tag:yaml.org,2002:"
    if isinstance(data, Mapping):
        pairs = [(_node(key, flow), _node(value, flow)) for key, value in data.items()]
        return yaml.MappingNode(f"{tag}map", pairs, flow_style=flow)
    if isinstance(data, list | tuple):
        return yaml.SequenceNode(f"{tag}seq", [_node(each, flow) for each in data], flow_style=flow)
    text = "" if data is None else str(data)
    return yaml.ScalarNode(f"{tag}str", text, style=None if text.isprintable() else '"')


def _serialise(node: Any) -> str:
    return yaml.serialize(node, Dumper=yaml.BaseDumper, allow_unicode=True, width=_UNFOLDED)
