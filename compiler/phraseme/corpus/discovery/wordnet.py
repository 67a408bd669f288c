"""Synonyms from WordNet's database files."""

import re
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
        """Single words that share one of its commonest senses or, for adjectives, a similar one."""
        if tag not in _FILES:
            return []
        synsets = self._table(f"data.{_FILES[tag]}")
        fields = self._table(f"index.{_FILES[tag]}").get(lemma, "").split()
        try:
            senses = [synsets[key].split() for key in fields[-int(fields[1]) :]] if fields else []
            senses = senses[:SENSES]
            senses += [
                synsets[sense[place + 1]].split()
                for sense in senses
                for place, field in enumerate(sense[: sense.index("|")])
                if field == _SIMILAR
            ]
            words = [word for sense in senses for word in sense[3::2][: int(sense[2], 16)]]
        except (LookupError, ValueError):
            raise fault(f"the entry for '{lemma}' is not in WordNet's format", self._folder) from None
        plain = (re.sub(r"\(\w+\)$", "", word).lower() for word in words if "_" not in word)
        return [word for word in dict.fromkeys(plain) if word != lemma]

    def _table(self, name: str) -> dict[str, str]:
        if name not in self._tables:
            lines = (line.partition(" ") for line in read_text(self._folder / name).split("\n"))
            self._tables[name] = {key: rest for key, _, rest in lines if key}
        return self._tables[name]
