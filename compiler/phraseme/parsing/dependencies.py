"""Chart dependencies: a word that needs another goes if the sentence has no such word."""

from collections.abc import Sequence

from phraseme.parsing.config import Config
from phraseme.parsing.structures import Structures

_SETTING = "chart-dependencies"


class Dependencies:
    def __init__(self, structures: Structures, config: Config) -> None:
        self._structures = structures
        self._paths = tuple(
            structures.path(path.upper().replace(".", " ").split())
            for path in config.words(_SETTING)
        )
        if len(self._paths) % 2:
            raise config.error(_SETTING, "expected pairs of quoted paths")
        # A value that says nothing neither asks nor offers: PET does not even store it.
        self._silent = [
            {-1} if not path or -1 in path else {-1, structures.most_general(path[-1])}
            for path in self._paths
        ]
        early = config.enabled("process-chart-dependencies-before-lexical-parsing")
        self.before_rules = bool(self._paths) and early
        self.after_rules = bool(self._paths) and not early

    def satisfied(self, words: Sequence[bytes]) -> list[int]:
        """The numbers of the structures that stay."""
        workspace = self._structures.workspace
        values = [workspace.types_at(workspace.open(word), self._paths) for word in words]
        unmet = set()
        for pair in range(0, len(self._paths), 2):
            offered = {each[pair + 1] for each in values} - self._silent[pair + 1]
            wanted = {each[pair] for each in values} - offered - self._silent[pair]
            missing = self._structures.hierarchy.unmet(wanted, offered)
            if missing:
                unmet |= {number for number, each in enumerate(values) if each[pair] in missing}
        return [number for number in range(len(words)) if number not in unmet]
