"""The predicates that a SEM-I declares, which are the only ones that an idiom rule can name."""

import re
import warnings
from functools import cached_property
from pathlib import Path

from phraseme.errors import fault
from phraseme.parsing import cache
from phraseme.parsing.limits import MAX_INCLUDE_DEPTH
from phraseme.parsing.pieces import read_tdl_text
from phraseme.parsing.semantics import normal_predicate

_INCLUDE = re.compile(r"^\s*include:\s*(\S+)", re.MULTILINE)


class SemanticInterface:
    def __init__(self, top: Path) -> None:
        self._top = top
        self.files: list[Path] = []
        self._texts: list[str] = []
        self._gather(top, 0)

    def declares(self, predicate: str) -> bool:
        return predicate in self._parents

    def subsumes(self, general: str, specific: str) -> bool:
        parents = self._parents.get(specific, ())
        return general == specific or any(self.subsumes(general, each) for each in parents)

    def has_descendants(self, predicate: str) -> bool:
        return predicate in self._ancestors

    @cached_property
    def _ancestors(self) -> set[str]:
        return {parent for parents in self._parents.values() for parent in parents}

    @cached_property
    def _parents(self) -> dict[str, list[str]]:
        key = cache.digest("semi", *self._texts)
        if cached := cache.load(key):
            return cached[0]
        from delphin import semi
        from delphin.exceptions import PyDelphinException

        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                predicates = semi.load(self._top).predicates
        except PyDelphinException as error:
            raise fault(f"cannot read the SEM-I: {error}", self._top) from None
        parents = {
            normal_predicate(name): [
                normal_predicate(each)
                for each in predicates.parents(name)
                if each != predicates.top
            ]
            for name in predicates
        }
        cache.store(key, parents)
        return parents

    def _gather(self, file: Path, depth: int) -> None:
        if depth > MAX_INCLUDE_DEPTH:
            raise fault(f"includes are nested more than {MAX_INCLUDE_DEPTH} deep", file)
        self.files.append(file)
        self._texts.append(read_tdl_text(file))
        for name in _INCLUDE.findall(self._texts[-1]):
            self._gather(file.parent / name, depth + 1)
