"""ACE's `config.tdl`."""

import re
from pathlib import Path
from typing import NamedTuple

from phraseme.errors import PhrasemeError, Problem, did_you_mean, fault
from phraseme.parsing.limits import MAX_INCLUDE_DEPTH
from phraseme.parsing.pieces import read_tdl_text

_DEFAULTS = {
    "top-type": "*top*",
    "list-type": "list",
    "cons-type": "cons",
    "null-type": "null",
    "diff-list-type": "diff-list",
    "semarg-type": "semarg",
    "token-type": "token",
    "ortho-max-rules": "7",
    "invent-ltop": "yes",
    "top-hcons-type": "qeq",
    "hook-path": "HOOK",
    "mrs-rels-list": "RELS LIST",
    "mrs-hcons-list": "HCONS LIST",
    "mrs-icons-list": "ICONS LIST",
    "icons-left": "IARG1",
    "icons-right": "IARG2",
}
_REQUIRED = ("grammar-top", "orth-path", "semantics-path")
_OPTIONAL = """
    irregular-forms irregular-form-rule-suffix preprocessor preprocessor-modules parsing-roots
    deleted-daughters spanning-only-rules chart-dependencies parsing-packing-restrictor
    process-chart-dependencies-before-lexical-parsing token-mapping token-form-path token-id-path
    token-from-path token-to-path token-postags-path token-posprobs-path lexicon-tokens-path
    lexicon-last-token-path lattice-mapping-input-path lattice-mapping-output-path
    lattice-mapping-context-path lattice-mapping-position-path generics-overwrite-orth idiom-rules
    non-idiom-root semantic-interface-2016 variable-property-mapping mrs-deleted-roles
    enable-icons
"""
_SUPPORTED = {*_DEFAULTS, *_REQUIRED, *_OPTIONAL.split()}
# These serve generation, display, or ACE's own speed.
_WITHOUT_EFFECT = """
    version lex-rels-path lex-carg-path lex-pred-path rule-rels-path handle-type label-path
    parse-node-labels recursive-label-path-in-sign recursive-label-path-in-label quickcheck-code
    quickcheck-instance hyper-active-rules old-hyper-active-rules simplify-lexicon
    generalize-edge-top-types index-accessibility-filtering extra-erg-dag-stash freezer-megabytes
    semantic-interface semantic-interface-top-type generic-les-for-semantic-index
    generic-les-by-part-of-speech robustness-marker-path robustness-marker-type post-model-path
    ortho-warn-on-max-rules
"""
_IDLE_PREFIXES = ("generation-", "übertag-")  # ACE tags only if its command line says so
_TRUE = ("enabled", "on", "yes", "true", "t")
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_COMMENT = re.compile(rf"({_STRING})|;.*|#\|(?s:.*?)\|#")
_STATEMENT = re.compile(rf'\s*((?:{_STRING}|[^".]|\.(?!\s|\Z))*+)\.(?=\s|\Z)')


class Setting(NamedTuple):
    words: list[str]
    file: Path
    line: int | None


class Config:
    def __init__(self, path: Path, strict: bool = True) -> None:
        """With `strict`, a setting that affects results and is not supported is an error."""
        self.path = path
        self.files: list[Path] = []
        self.blocks: list[tuple[Path, str]] = []
        """TDL files that the configuration includes itself, each with its status."""
        self.settings = {key: Setting(text.split(), path, None) for key, text in _DEFAULTS.items()}
        self._read(path, ())
        problems = [Problem(f"{key} is not set", path) for key in _REQUIRED if not self.words(key)]
        if strict:
            problems += filter(None, map(self._unsupported, self.settings))
        if problems:
            raise PhrasemeError(problems)

    def words(self, key: str) -> list[str]:
        return self.settings[key].words if key in self.settings else []

    def names(self, key: str) -> list[str]:
        return [word.lower() for word in self.words(key)]

    def name(self, key: str) -> str:
        return " ".join(self.names(key))

    def features(self, key: str) -> tuple[str, ...]:
        return tuple(" ".join(self.words(key)).upper().replace(".", " ").split())

    def enabled(self, key: str) -> bool:
        return self.name(key) in _TRUE

    def paths(self, key: str) -> list[Path]:
        """The files that a setting names, which must exist."""
        paths = [self.settings[key].file.parent / word for word in self.words(key)]
        for path in paths:
            if not path.is_file():
                raise self.error(key, f"there is no file {path}")
        return paths

    def file(self, key: str) -> Path:
        if len(self.words(key)) != 1:
            raise self.error(key, "expected one file")
        return self.paths(key)[0]

    def error(self, key: str, message: str, fix: str | None = None) -> PhrasemeError:
        _, file, line = self.settings.get(key, (None, self.path, None))
        return fault(f"{key}: {message}", file, line, fix)

    def _unsupported(self, key: str) -> Problem | None:
        words, file, line = self.settings[key]
        if key in _SUPPORTED or key in _WITHOUT_EFFECT.split() or key.startswith(_IDLE_PREFIXES):
            return None
        if not words or self.name(key) in ("disabled", "off", "no", "false", "nil"):
            return None
        fix = did_you_mean(key, _SUPPORTED) or "comment it out, or use --processor ace"
        return Problem(f"the setting {key} is not supported", file, line, fix)

    def _read(self, file: Path, within: tuple[Path, ...]) -> None:
        self.files.append(file)
        text = _COMMENT.sub(
            lambda found: found[1] or "\n" * found[0].count("\n"), read_tdl_text(file)
        )
        position, line, statuses = 0, 1, []
        while found := _STATEMENT.match(text, position):
            line += text.count("\n", position, found.start(1))
            tokens = re.findall(rf'{_STRING}|:=|(?:(?!:=)[^\s"])+', found[1])
            match [token.strip('"') for token in tokens]:
                case [key, ":=", *words]:
                    self.settings[key.lower()] = Setting(words, file, line)
                case [":begin", *_, last]:
                    statuses.append(last.lstrip(":").lower())
                case [":end", _] if statuses:
                    statuses.pop()
                case [":include", name]:
                    included = included_file(name, file, line, within)
                    if statuses:
                        self.blocks.append((included, statuses[-1]))
                    else:
                        self._read(included, (*within, file))
                case _:
                    raise fault("expected 'key := value.' or ':include \"file\".'", file, line)
            position, line = found.end(), line + found[1].count("\n")
        if rest := text[position:].lstrip():
            line += text.count("\n", position, len(text) - len(rest))
            raise fault("this statement does not end with a full stop", file, line)


def included_file(name: str, file: Path, line: int, within: tuple[Path, ...]) -> Path:
    """The file that an `:include` at this line means."""
    path = file.parent / name
    if not path.is_file():
        path = file.parent / f"{name}.tdl"
    if not path.is_file():
        raise fault(f"there is no file {name} or {name}.tdl to include", file, line)
    if any(path.samefile(outer) for outer in (*within, file)):
        raise fault(f"{name} includes itself", file, line)
    if len(within) >= MAX_INCLUDE_DEPTH:
        raise fault(f"includes are nested more than {MAX_INCLUDE_DEPTH} deep", file, line)
    return path
