"""Parsing with an installed ACE, driven through PyDelphin."""

import math
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
import weakref
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from delphin import ace, derivation
from delphin.codecs import simplemrs
from delphin.exceptions import PyDelphinException
from delphin.mrs import MRS
from delphin.tokens import YYTokenLattice

from phraseme.errors import fault
from phraseme.files import cache_folder
from phraseme.parsing import cache
from phraseme.parsing.grammar import Grammar
from phraseme.parsing.limits import MAX_TOKENS, LimitReached
from phraseme.parsing.mrs import quoted
from phraseme.parsing.parser import Parser
from phraseme.parsing.readings import RebuiltReading
from phraseme.parsing.results import Parse, ParseOptions, Status, Tree
from phraseme.parsing.tokeniser import Word, split_at_spaces

_LONGEST_LINE_BYTES = 10_239  # ACE splits a longer line into several inputs
_LAST_WORDS_BYTES = 1000
_GRACE_SECONDS = 5  # ACE's own clock does not run in the lexical stages
_LIMIT = re.compile("timeout|ran out of|too many words")
_OFFSET = re.compile(r'\+(?:FROM|TO) \\?"(\d+)')


class AceParser:
    """The grammar is loaded here too, to tell gaps apart and to read idioms off ACE's trees."""

    def __init__(self, grammar: Grammar, options: ParseOptions | None = None) -> None:
        self.grammar, self.options = grammar, options or ParseOptions()
        executable = shutil.which("ace")
        if executable is None:
            raise fault("there is no ace on the PATH", fix="install ACE, or drop --processor ace")
        if grammar.idiom_check and not self.options.idiom_check:
            raise fault("ACE cannot skip the idiom check", fix="drop --no-idiom-check")
        self._executable = Path(executable).absolute()
        self._own = Parser(grammar, self.options)
        # ACE skips non-ASCII input outside a UTF-8 locale.
        self._environment = {**os.environ, "LC_ALL": "C.UTF-8"}
        self._image = self._compile()
        self._processes: dict[int, Any] = {}  # by process id: a forked worker starts its own
        self._said: IO[bytes] | None = None
        weakref.finalize(self, _stop, self._processes)

    def parse(self, text: str) -> Parse:
        parse, started = Parse(text, Status.NO_PARSE), time.monotonic()
        try:
            self._parse(parse)
        except LimitReached as limit:
            parse.status, parse.error = Status.LIMIT, str(limit)
        except (PyDelphinException, OSError, ValueError, LookupError) as error:
            _stop(self._processes)  # its replies may no longer line up with the inputs
            parse.status, parse.error = Status.ERROR, f"cannot follow ACE: {error}"
        parse.seconds = time.monotonic() - started
        return parse

    def _parse(self, parse: Parse) -> None:
        line = re.sub(r"[\s\x00]", " ", parse.input).strip()
        words = split_at_spaces(line)
        if self.options.tokenised:
            line = " ".join(_yy_token(number, word) for number, word in enumerate(words))
        if len(line.encode()) > _LONGEST_LINE_BYTES:
            raise LimitReached(f"more than {_LONGEST_LINE_BYTES} bytes")
        if not words:
            return
        reply = self._ask(line)
        if initial := reply.get("tokens", {}).get("initial"):
            words = [
                Word(each.form, *each.lnk.data)
                for each in YYTokenLattice.from_string(initial).tokens
            ]
        parse.tokens = [word.form for word in words]
        error = str(reply.get("error") or "")
        if _LIMIT.search(error):  # any readings that came with it are incomplete
            raise LimitReached(error)
        if "lexical gap" in error:
            # ACE says this too of a word that is known but of no use here.
            with self.grammar.structures.lock:
                self._own.look_up(parse)
        elif error or "readings" not in reply:
            parse.status, parse.error = Status.ERROR, error or self._crash()
        elif results := reply["results"]:
            parse.status, parse.readings = Status.PARSED, len(results)
            wanted = results[: self.options.max_results]
            parse.results = [AceReading(self.grammar, each, words) for each in wanted]

    def _ask(self, line: str) -> Any:
        if os.getpid() not in self._processes:
            self._processes[os.getpid()] = ace.ACEParser(
                self._image,
                self._arguments(),
                executable=self._executable,
                env=self._environment,
                stderr=self._log(),
            )
        process = self._processes[os.getpid()]
        hung = threading.Event()

        def give_up() -> None:
            hung.set()
            process._p.kill()  # PyDelphin reads without a time limit

        watchdog = threading.Timer(self.options.timeout + _GRACE_SECONDS, give_up)
        watchdog.daemon = True
        watchdog.start()
        try:
            reply = process.interact(line)
        finally:
            watchdog.cancel()
        if "readings" not in reply:
            _stop(self._processes)  # PyDelphin restarts a dead ACE only if it happens to notice
        if hung.is_set():
            raise LimitReached("out of time")
        return reply

    def _log(self) -> IO[bytes]:
        """A new file for what ACE says, which it must never have to wait for."""
        if self._said:
            self._said.close()
        self._said = tempfile.TemporaryFile()  # noqa: SIM115
        return self._said

    def _crash(self) -> str:
        assert self._said
        self._said.seek(max(self._said.seek(0, os.SEEK_END) - _LAST_WORDS_BYTES, 0))
        lines = self._said.read().decode(errors="replace").strip().splitlines()
        return ": ".join(["ACE crashed", *lines[-1:]])

    def _arguments(self) -> list[str]:
        options = self.options
        return [
            "--rooted-derivations",
            *("-r", " ".join(self._own.root_names)),
            f"--timeout={max(1, math.ceil(options.timeout))}",
            f"--max-chart-megabytes={options.megabytes}",
            f"--max-unpack-megabytes={options.megabytes}",
            f"--max-words={MAX_TOKENS}",
            *(["-n", "1"] if options.first else []),
            *(["-y"] if options.tokenised else []),
            *([] if options.packing else ["-p"]),
        ]

    def _compile(self) -> Path:
        status = self._executable.stat()
        key = cache.digest(self.grammar.fingerprint, f"{status.st_size} {status.st_mtime_ns}")
        image = cache_folder() / "grammars" / f"{key}.dat"
        if image.exists():
            return image
        image.parent.mkdir(parents=True, exist_ok=True)
        # ACE empties its output before it knows whether the grammar compiles.
        draft = image.with_suffix(f".{os.getpid()}.dat")
        try:
            done = subprocess.run(
                [self._executable, "-g", self.grammar.config.path.absolute(), "-G", draft],
                capture_output=True,
                env=self._environment,
                encoding="utf-8",
                errors="replace",
            )
            if done.returncode or not draft.exists() or not draft.stat().st_size:
                said = "\n".join((done.stdout + done.stderr).splitlines()[-10:])
                raise fault(f"ACE cannot compile the grammar:\n{said}", self.grammar.config.path)
            draft.replace(image)
        finally:
            draft.unlink(missing_ok=True)
        return image


class AceReading(RebuiltReading):
    def __init__(self, grammar: Grammar, result: dict[str, str], words: Sequence[Word]) -> None:
        self._result, self._words = result, words
        top = derivation.from_string(result["derivation"])
        super().__init__(grammar, top.entity)
        self._tree = self._subtree(top.daughters[0])

    @property
    def tree(self) -> Tree:
        return self._tree

    @property
    def derivation(self) -> str:
        return self._result["derivation"]

    @cached_property
    def mrs(self) -> MRS:
        return simplemrs.decode(self.simplemrs)

    @property
    def simplemrs(self) -> str:
        return self._result["mrs"]

    def _leaves(self) -> list[bytes]:
        return [self._grammar.lexicon.structure(leaf.name) for leaf in self.tree.leaves()]

    def _subtree(self, node: Any) -> Tree:
        if not isinstance(node.daughters[0], derivation.UDFTerminal):
            children = tuple(map(self._subtree, node.daughters))
            return Tree(node.entity.lower(), children[0].start, children[-1].end, children)
        start, end = node.start, node.end
        # After token mapping, ACE's vertices no longer count the input's words.
        tokens = node.daughters[0].tokens or ()
        if offsets := [int(each) for token in tokens for each in _OFFSET.findall(token.tfs)]:
            start = sum(word.end <= min(offsets) for word in self._words)
            end = sum(word.begin < max(offsets) for word in self._words)
        form = " ".join(word.form for word in self._words[start:end])
        return Tree(node.entity.lower(), start, end, form=form)


def _yy_token(number: int, word: Word) -> str:
    place = f"{number}, {number + 1}, <{word.begin}:{word.end}>"
    return f'({number + 1}, {place}, 1, {quoted(word.form)}, 0, "null")'


def _stop(processes: dict[int, Any]) -> None:
    if process := processes.pop(os.getpid(), None):
        process._p.kill()
        with suppress(OSError, ValueError):
            process.close()
