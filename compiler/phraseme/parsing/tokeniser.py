"""From text to words, through the grammar's REPP."""

import re
import warnings
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from phraseme.errors import fault
from phraseme.parsing.config import Config
from phraseme.parsing.limits import MAX_INCLUDE_DEPTH
from phraseme.parsing.pieces import read_tdl_text

_SETTING = "preprocessor"
_INCLUDE = re.compile(r"^<(.+?)\s*$", re.MULTILINE)
_MODULE_CALL = re.compile(r"^>(?!\d+\s*$)(\S+)", re.MULTILINE)


class Word(NamedTuple):
    """A piece of the input, with its character offsets."""

    form: str
    begin: int
    end: int


def split_at_spaces(text: str) -> list[Word]:
    return [Word(found[0], *found.span()) for found in re.finditer(r"\S+", text)]


class Tokeniser:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.files: list[Path] = []
        self._rules = self._read(config.file(_SETTING), 0) if config.words(_SETTING) else None
        modules = config.paths("preprocessor-modules") if self._rules else ()
        self._modules = {each.stem: self._read(each, 0) for each in modules}

    def split(self, text: str, at_spaces: bool) -> list[Word]:
        if at_spaces or self._rules is None:
            return split_at_spaces(text)
        return [Word(token.form, *token.lnk.data) for token in self._repp.tokenize(text).tokens]

    def _read(self, file: Path, depth: int) -> str:
        if depth > MAX_INCLUDE_DEPTH:
            raise fault(f"includes are nested more than {MAX_INCLUDE_DEPTH} deep", file)
        self.files.append(file)
        text = read_tdl_text(file)
        return _INCLUDE.sub(lambda found: self._read(file.parent / found[1], depth + 1), text)

    def _module(self, rules: str, within: tuple[str, ...]) -> Any:
        from delphin.repp import REPP

        callable_now = self._modules.keys() - within
        rules = _MODULE_CALL.sub(lambda call: call[0] if call[1] in callable_now else "", rules)
        called = _MODULE_CALL.findall(rules)
        modules = {name: self._module(self._modules[name], (*within, name)) for name in called}
        return REPP.from_string(rules, modules=modules, active=list(self._modules))

    @cached_property
    def _repp(self) -> Any:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            import regex
            from delphin.repp import REPPError

            try:
                return self._module(self._rules or "", ())
            except (REPPError, regex.error, IndexError) as error:
                raise self._config.error(_SETTING, str(error)) from None
