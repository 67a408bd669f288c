"""A test run as JUnit XML, which continuous-integration services display."""

from __future__ import annotations

import re
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from phraseme.files import atomic_writer
from phraseme.testing.verdicts import SUITE, TestRun, Verdict

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_junit(run: TestRun, path: Path) -> None:
    """A test suite for each entry, suite file and gold profile, where each change fails."""
    root = Element("testsuites", name="phraseme", time=f"{run.seconds:.3f}")
    for name, verdicts in groupby(run.verdicts, key=_suite_name):
        suite = _add(root, "testsuite", name=name)
        for verdict in verdicts:
            case = verdict.case
            title = f"{case.probe}: {'' if case.expected else '*'}{case.sentence}"
            place = {"file": str(verdict.file)} | (
                {"line": str(verdict.line)} if verdict.line else {}
            )
            element = _add(suite, "testcase", classname=name, name=title, **place)
            if verdict.reason:
                _add(element, "failure", message=verdict.reason)
    for gold, comparison in run.comparisons:
        suite = _add(root, "testsuite", name=str(gold))
        if comparison.passed:
            _add(suite, "testcase", classname=str(gold), name="agrees with the gold profile")
        for change in comparison.changes:
            element = _add(
                suite, "testcase", classname=str(gold), name=f"{change.id}: {change.input}"
            )
            _add(element, "failure", type=change.kind.value, message=change.describe())
    for element in (root, *root):
        element.set("tests", str(sum(1 for _ in element.iter("testcase"))))
        element.set("failures", str(sum(1 for _ in element.iter("failure"))))
        element.set("errors", "0")
    indent(root)
    with atomic_writer(path) as stream:
        ElementTree(root).write(stream, encoding="utf-8", xml_declaration=True)


def _suite_name(verdict: Verdict) -> str:
    return verdict.entry.key if verdict.entry and verdict.case.probe != SUITE else str(verdict.file)


def _add(parent: Element, tag: str, /, **attributes: str) -> Element:
    legal = {name: _NOT_XML.sub("\ufffd", value) for name, value in attributes.items()}
    return SubElement(parent, tag, legal)
