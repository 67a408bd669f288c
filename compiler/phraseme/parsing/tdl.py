# cython: boundscheck=False, wraparound=False, infer_types=True, auto_pickle=False
"""Reading TDL text straight into flat programs. The syntax is that which PyDelphin accepts."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import cython

from phraseme.errors import fault
from phraseme.parsing import descriptions

MAX_NESTING = 200

_SEPARATOR = cython.declare(str, descriptions.SEPARATOR)
_ENTER = cython.declare(str, descriptions.ENTER)
_LEAVE = cython.declare(str, descriptions.LEAVE)
_TYPE = cython.declare(str, descriptions.TYPE)
_STRING = cython.declare(str, descriptions.STRING)
_TAG = cython.declare(str, descriptions.TAG)
_CONS = cython.declare(str, descriptions.BUILT_IN + "cons-type")
_NULL = cython.declare(str, descriptions.BUILT_IN + "null-type")
_LIST = cython.declare(str, descriptions.BUILT_IN + "list-type")
_DIFF_LIST = cython.declare(str, descriptions.BUILT_IN + "diff-list-type")

_ESCAPED = re.compile(r"\\(.)")
_CHARACTERS = r"((?:[^) \\\n]|\\.)+)"
_LETTERS = re.compile(rf"%\s*\(\s*(letter-set|wild-card)\s*\(([!?].)\s+{_CHARACTERS}\).*\)")
_AFFIX_PATTERN = re.compile(rf"\((\S+)\s+{_CHARACTERS}\)")

Statement = tuple[str, int, str, Any]
"""Its kind, line, name and content."""


def read_statements(text: str, file: Path, first_line: int) -> list[Statement]:
    """Lines are counted within `text`, except in errors."""
    return _Reader(text, file, first_line).statements()


def paths_and_values(program: str) -> list[tuple[str, str]]:
    """Each type or string that a program gives, after the dotted path to it."""
    paths, found = [""], []
    step: str
    for step in program.split(_SEPARATOR):
        path: str = paths[len(paths) - 1]
        if step == _LEAVE:
            paths.pop()
        elif step.startswith(_ENTER):
            paths.append(f"{path}.{step[1:]}" if path else step[1:])
        elif step.startswith(_TYPE) or step.startswith(_STRING):
            found.append((path, step[1:]))
    return found


def spelling(program: str, orth_path: tuple) -> str:
    """The words at a path, between separators; empty unless the program spells them all out."""
    words: list = []
    wanted = [*orth_path]
    path: list = []
    step: str
    for step in program.split(_SEPARATOR) if orth_path and orth_path[0] in program else ():
        if step == _LEAVE:
            path.pop()
        elif step.startswith(_ENTER):
            path.append(step[1:])
        elif step == _NULL and words and path == wanted:
            return _SEPARATOR.join(words)
        elif step.startswith(_STRING) and path == [*wanted, "FIRST"]:
            words.append(step[1:])
            wanted.append("REST")
    return ""


@cython.final
@cython.cclass
class _Reader:
    """Recursive descent. Between calls, `at` is past all spaces and comments."""

    text: str
    at: cython.Py_ssize_t
    file: Any
    first_line: cython.Py_ssize_t
    steps: list
    depth: cython.int
    difference_lists: cython.int

    def __init__(self, text: str, file: Path, first_line: int) -> None:
        self.text, self.file, self.first_line = text, file, first_line

    def statements(self) -> list[Statement]:
        found: list[Statement] = []
        environments: list[str] = []
        line, counted = 1, 0
        self.move(0)
        while self.at < len(self.text):
            line += self.text.count("\n", counted, self.at)
            counted = self.at
            if letters := self.peek(0) == "%" and _LETTERS.match(self.text, self.at):
                kind = "LetterSet" if letters[1] == "letter-set" else "WildCard"
                found.append((kind, line, letters[2], _ESCAPED.sub(r"\1", letters[3])))
                self.move(letters.end())
                continue
            if self.peek(0) == ":":
                kind, name, content = self.directive(environments)
            else:
                kind, name, content = self.definition()
            self.expect(".")
            found.append((kind, line, name, content))
        return found

    def directive(self, environments: list) -> tuple:
        if self.take(":include"):
            if self.peek(0) != '"':
                raise self.error("expected a file's name in quotes")
            return "include", self.quoted('"'), None
        if self.take(":begin"):
            if self.take(":type"):
                environments.append(":type")
                return "begin", "type", None
            if self.take(":config"):  # settings for other tools, up to the last full stop
                environments.append(":config")
                end = self.text.find(":end", self.at)
                self.move(max(self.at, self.text.rfind(".", self.at, end)))
                return "begin", "type", None
            self.expect(":instance")
            environments.append(":instance")
            status = self.identifier("a status") if self.take(":status") else "instance"
            return "begin", status.lower(), None
        if not (environments and self.take(":end")):
            raise self.error("expected a definition, :begin, :include, or :end after a :begin")
        self.expect(environments.pop())
        return "end", "", None

    @cython.cfunc
    def definition(self) -> tuple:
        name = self.identifier("a definition").lower()
        self.steps, self.difference_lists = [], 0
        if self.take(":+"):
            self.docstring()
            if self.peek(0) != ".":
                self.conjunction()
            return "addendum", name, _SEPARATOR.join(self.steps)
        if not (self.take(":=") or self.take(":<")):
            raise self.error("expected := or :+")
        if self.peek(0) == "%":
            side, patterns = self.affix()
            self.conjunction()
            return "affix", name, (side, patterns, _SEPARATOR.join(self.steps))
        start = self.at
        if not self.conjunction():
            self.at = start
            raise self.error(f"no supertypes defined on {name}")
        return "definition", name, _SEPARATOR.join(self.steps)

    def affix(self) -> tuple:
        side, patterns = "prefix" if self.take("%prefix") else "suffix", []
        if side == "suffix":
            self.expect("%suffix")
        while pattern := _AFFIX_PATTERN.match(self.text, self.at):
            patterns.append(pattern.groups())
            self.move(pattern.end())
        return side, patterns

    @cython.cfunc
    def conjunction(self) -> cython.bint:
        """Says whether any of its terms is a type or a string."""
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.error(f"nesting too deep, past the limit of {MAX_NESTING} levels")
        typed = self.term()
        while self.take("&"):
            typed |= self.term()
        self.docstring()
        self.depth -= 1
        return typed

    @cython.cfunc
    def term(self) -> cython.bint:
        self.docstring()
        first = self.peek(0)
        if first == '"':
            text = self.quoted('"')
            self.steps.append(_STRING + (_ESCAPED.sub(r"\1", text) if "\\" in text else text))
        elif first == "^":
            self.steps.append(_STRING + descriptions.REGEX_MARK + self.quoted("$"))
        elif first == "#":
            self.at += 1
            self.steps.append(_TAG + self.identifier("a tag's name").lower())
        elif self.take("["):
            self.features()
        elif self.take("<!"):
            self.difference_list()
        elif self.take("<"):
            self.items(">", _NULL)
        else:
            self.at += first == "'"
            self.steps.append(_TYPE + self.identifier("a type, string, tag, [ or <").lower())
        return first not in "#[<"

    @cython.cfunc
    def features(self) -> cython.void:
        more: cython.bint = not self.take("]")
        while more:
            length: cython.int = 0
            while not length or self.take("."):
                self.steps.append(_ENTER + self.identifier("a feature").upper())
                length += 1
            self.conjunction()
            for _ in range(length):
                self.steps.append(_LEAVE)
            more = self.take(",")
            if not (more or self.take("]")):
                raise self.error("expected , or ]")

    @cython.cfunc
    def difference_list(self) -> cython.void:
        self.difference_lists += 1
        last = f"{_TAG} {self.difference_lists}"  # no tag that is written has a space
        self.steps += _DIFF_LIST, _ENTER + "LIST"
        self.items("!>", last)
        self.steps += _LEAVE, _ENTER + "LAST", last, _LEAVE

    @cython.cfunc
    def items(self, bracket: str, ending: str) -> cython.void:
        """`ending` is the step for what follows the last item, unless the list says otherwise."""
        length: cython.int = 0
        more: cython.bint = not self.text.startswith(bracket, self.at)
        while more and not self.take("..."):
            self.steps += _CONS, _ENTER + "FIRST"
            self.conjunction()
            self.steps += _LEAVE, _ENTER + "REST"
            length += 1
            more = self.take(",")
        if bracket == ">" and not more and length and self.take("."):
            self.conjunction()
        else:
            self.steps.append(_LIST if more and bracket == ">" else ending)
        self.expect(bracket)
        self.steps += [_LEAVE] * length

    # Characters

    @cython.cfunc
    @cython.exceptval(check=False)
    def peek(self, ahead: cython.Py_ssize_t) -> cython.Py_UCS4:
        return self.text[self.at + ahead] if self.at + ahead < len(self.text) else "\0"

    @cython.cfunc
    def move(self, to: cython.Py_ssize_t) -> cython.void:
        """Go to a position, and on past spaces and comments."""
        self.at = to
        while True:
            first = self.peek(0)
            if first.isspace():
                self.at += 1
            elif first == ";":
                self.at = self.text.find("\n", self.at) + 1 or len(self.text)
            elif first == "#" and self.peek(1) == "|":
                self.at = self.end_of(2, "|#", "block comment", True) + 2
            else:
                return

    @cython.cfunc
    def take(self, mark: str) -> cython.bint:
        if self.peek(0) != mark[0] or not self.text.startswith(mark, self.at):
            return False
        self.move(self.at + len(mark))
        return True

    @cython.cfunc
    def expect(self, mark: str) -> cython.void:
        if not self.take(mark):
            raise self.error(f"expected {mark}")

    @cython.cfunc
    def identifier(self, what: str) -> str:
        length: cython.Py_ssize_t = 0
        while True:
            character = self.peek(length)
            if character in "\0!\"#$%&'(),./:;<=>[]^|" or character.isspace():
                break
            length += 1
        if not length:
            raise self.error(f"expected {what}")
        name = self.text[self.at : self.at + length]
        self.move(self.at + length)
        return name

    @cython.cfunc
    def docstring(self) -> cython.void:
        if self.peek(0) == '"' and self.peek(1) == '"' and self.peek(2) == '"':
            self.move(self.end_of(3, '"""', "docstring", True) + 3)

    @cython.cfunc
    def quoted(self, closing: str) -> str:
        end = self.end_of(1, closing, "string or regular expression", False)
        text = self.text[self.at + 1 : end]
        self.move(end + 1)
        return text

    @cython.cfunc
    def end_of(
        self, length: cython.Py_ssize_t, closing: str, what: str, multiline: cython.bint
    ) -> cython.Py_ssize_t:
        """Where what opens here with `length` characters is closed. A backslash hides a mark."""
        while True:
            character = self.peek(length)
            if character == closing[0] and self.text.startswith(closing, self.at + length):
                return self.at + length
            if character == "\0" or (character == "\n" and not multiline):
                raise self.error(f"unterminated {what}")
            length += 2 if character == "\\" else 1

    def error(self, message: str) -> Exception:
        """A mark that is missing belongs to the line of what came before it."""
        before = self.text[: self.at]
        if message.startswith(("expected .", "expected ,")) or self.at >= len(self.text):
            before = before.rstrip()
        line = self.first_line + before.count("\n")
        return fault(f"TDL syntax error: {message}", self.file, line)
