"""Reading the derivation trees that profiles store."""

import re
from collections.abc import Iterator

_STRING = r'"([^"\\]*(?:\\.[^"\\]*)*)"'
# A scan is far quicker than building trees, and tracing may read every derivation in a profile.
_NODE = re.compile(
    rf"{_STRING}|\(\d+\s+\^?([^\s()@]+)\S*\s+\S+\s+-?\d+\s+-?\d+\s*(?:\(\s*{_STRING})?"
)


def node_names(derivation: str) -> Iterator[tuple[str, str]]:
    """Each node of a UDF or UDX derivation, with the words under it if it is a lexical entry."""
    return ((name.lower(), form.lower()) for _, name, form in _NODE.findall(derivation) if name)
