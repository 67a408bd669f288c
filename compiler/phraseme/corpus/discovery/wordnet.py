"""Synonyms from WordNet's database files."""

import re
from itertools import pairwise
from pathlib import Path

from phraseme.errors import fault
from phraseme.files import read_text

SENSES = 3
_FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_SIMILAR = "&"


class WordNet:
    def __init__(self, folder: Path) -> None:
        for name in _FILES.values():
            if not (folder / f"index.{name}").is_file():
                fix = "name the folder of WordNet's database, such as /usr/share/wordnet"
                raise fault(f"there is no index.{name} here", folder, fix=fix)
        self._folder = folder
        self._tables: dict[str, dict[str, str]] = {}

    def synonyms(self, lemma: str, tag: str) -> list[str]:
        """Single words with a common sense that is one of its own or, for adjectives, like one."""
        if tag not in _FILES:
            return []
        synsets = self._table(f"data.{_FILES[tag]}")
        try:
            own = self._senses(lemma, tag)
            pointers = (pairwise(synsets[key].partition("|")[0].split()) for key in own)
            similar = [key for each in pointers for kind, key in each if kind == _SIMILAR]
            found = [
                word
                for key in own + similar
                for word in _words(synsets[key])
                if word != lemma and "_" not in word and key in self._senses(word, tag)
            ]
        except (LookupError, ValueError):
            cause = f"the entry for '{lemma}' is not in WordNet's format"
            raise fault(cause, self._folder) from None
        return list(dict.fromkeys(found))

    def _senses(self, lemma: str, tag: str) -> list[str]:
        fields = self._table(f"index.{_FILES[tag]}").get(lemma, "").split()
        return fields[-int(fields[1]) :][:SENSES] if fields else []

    def _table(self, name: str) -> dict[str, str]:
        if name not in self._tables:
            lines = (line.partition(" ") for line in read_text(self._folder / name).split("\n"))
            self._tables[name] = {key: rest for key, _, rest in lines if key}
        return self._tables[name]


def _words(synset: str) -> list[str]:
    fields = synset.split()
    return [re.sub(r"\(\w+\)$", "", word).lower() for word in fields[3::2][: int(fields[2], 16)]]
