import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from lexicons import CLASSES, entry, write_lexicon
from phraseme.errors import PhrasemeError
from phraseme.parsing.results import ParseOptions
from phraseme.project import Project
from phraseme.testing.reach import footprint, reached
from phraseme.testing.runner import run_tests
from phraseme.testing.suites import read_suites
from support import json_lines, run

LEXICON = """\
entries:
  - {expression: by and large, class: adverb}
  - {expression: to and fro, class: adverb, examples: [Kim ran to and fro.]}
  - {expression: kick the bucket, class: verb-object}
  - expression: spill the beans
    class: verb-object
    type: syntactically-flexible
    counterexamples: [Kim spilled the bean.]
  - {expression: hand something in, class: verb-particle}
"""
WRONG = LEXICON.replace("[Kim spilled the bean.]", "\n      - Kim spilled the beans.")


def project_of(folder, text=LEXICON):
    return Project.open(write_lexicon(folder, text), jobs=1, folder=folder)


def results(test_run):
    return [verdict.to_json() for verdict in test_run.verdicts]


def test_the_examples_of_every_class_pass_their_probes_under_every_type(tmp_path):
    entries = [
        entry(cls.examples[0], cls.name, type, id=type)
        for cls in CLASSES.values()
        for type in {*cls.types, *cls.rare_types}
    ]
    test_run = run_tests(project_of(tmp_path), entries=entries)
    assert [(at.entry.key, at.case.sentence, at.reason) for at in test_run.failures] == []
    assert len(test_run.verdicts) > 10 * len(CLASSES)


@pytest.mark.parametrize(
    "edit",
    [
        ("class: verb-object}", "class: verb-object, parameters: {passive: yes}}"),
        ("class: verb-particle}", "class: verb-particle, forms: {past: hund}}"),
        ("  - {expression: to and fro, class: adverb, examples: [Kim ran to and fro.]}\n", ""),
        ("entries:\n", "entries:\n  - {expression: zorch the bucket, class: verb-object}\n"),
        ("entries:\n", "entries:\n  - {expression: off and on and off, class: interjection}\n"),
    ],
)
def test_after_an_edit_little_is_parsed_and_the_verdicts_are_those_of_a_full_run(tmp_path, edit):
    suite = tmp_path / "suite.txt"
    suite.write_text(
        "*Kim ran fro.\nKim zorched the bucket.\nOff and on and off!\nKim hund it in.\n"
    )
    first = run_tests(project_of(tmp_path), [suite])
    edited = project_of(tmp_path, LEXICON.replace(*edit))
    again, fresh = run_tests(edited, [suite]), run_tests(edited, [suite], fresh=True)
    assert results(again) == results(fresh) != results(first)
    assert again.parsed < fresh.parsed / 2


@pytest.mark.parametrize(
    ("sentence", "is_probe", "leaks", "affected"),
    [
        ("She took it over.", True, False, True),
        ("She took the bus.", True, False, False),
        ("She took the bus.", False, False, True),
        ("She took the bus.", True, True, True),
        ("She left.", False, True, False),
    ],
)
def test_a_common_word_alone_reaches_only_what_it_must(sentence, is_probe, leaks, affected):
    changed, *others = (
        footprint(entry(expression, "verb-particle"), "")
        for expression in ("take something over", "take off", "hand something over")
    )
    changed, probes = changed._replace(leaks=leaks), [sentence] * is_probe
    assert reached([sentence], [changed], others, probes) == [sentence] * affected
    assert reached([sentence], [changed], [], probes) == [sentence] * ("took" in sentence)


def test_nothing_is_parsed_twice_until_the_classes_change(tmp_path):
    (tmp_path / "phraseme.yaml").write_text("format: 1\n")
    project = project_of(tmp_path)
    full = run_tests(project).parsed
    assert run_tests(project).parsed == 0 < full
    (tmp_path / "equivalence_classes").mkdir()
    (tmp_path / "equivalence_classes" / "mine.yaml").write_text("extends: adverb\n")
    assert run_tests(project).parsed == full


def test_a_time_out_fails_a_negative_probe(tmp_path):
    test_run = run_tests(project_of(tmp_path), options=ParseOptions(timeout=1e-9))
    limited = [at for at in test_run.verdicts if at.status == "limit" and not at.case.expected]
    assert limited and not any(at.passed for at in limited)


def test_a_failure_prints_the_entrys_matrix_and_exits_with_1(tmp_path):
    done = run(
        "test", "--lexicon", write_lexicon(tmp_path, WRONG), "-j1", "--junit", tmp_path / "x"
    )
    assert done.returncode == 1
    lines = [" ".join(line.split()) for line in done.stdout.split("\n")]
    assert lines[0].endswith("lexicon.yaml:5: spill the beans (syntactically-flexible verb-object)")
    assert "ok passive The beans will be spilled." in lines
    assert "FAIL counterexample *Kim spilled the beans. a reading has the expression" in lines
    assert "kick" not in done.stdout
    root = ElementTree.parse(tmp_path / "x").getroot()
    (failed,) = root.iterfind(".//testcase[failure]")
    assert (root.get("failures"), failed.get("line")) == ("1", "9")


def test_suites_judge_expressions_or_sentences(tmp_path):
    (tmp_path / "a.csv").write_bytes(
        b"\xef\xbb\xbfMy judgements\r\n\r\nSentence;Found;Expression\r\n"
        b"Kim kicked the bucket.;Yes;kick the bucket\r\n;;\r\n"
        b"Kim kicked the buckets.;yes;kick the bucket\r\nKim the left.;no;\r\n"
    )
    (tmp_path / "b.txt").write_text("# Agreement\nKim leaves.\n*Kim leave.\n*Kim xyzzied.\n")
    lexicon = write_lexicon(tmp_path, LEXICON)
    done = run("test", tmp_path, "--no-probes", "--json", "--lexicon", lexicon)
    assert done.returncode == 1
    assert [(at["line"], at["passed"]) for at in json_lines(done)] == [
        *((4, True), (6, False), (7, True)),
        *((2, True), (3, True), (4, False)),
    ]


def test_every_fault_of_a_suite_is_reported(tmp_path):
    suite = tmp_path / "suite.tsv"
    suite.write_text("expression\tfound\tsentence\nby and larg\tyes\tA.\n\tmaybe\tB.\n\tno\t\n")
    with pytest.raises(PhrasemeError) as caught:
        read_suites([suite], [entry("by and large", "adverb")])
    assert [(at.line, at.fix) for at in caught.value.problems] == [
        (2, "did you mean 'by and large'?"),
        (3, "write yes or no"),
        (4, "add one"),
    ]


def test_a_gold_profile_catches_a_lost_reading(tmp_path):
    from phraseme.testing.coverage import run_coverage

    (tmp_path / "corpus.txt").write_text("Kim kicked the bucket.\nKim left.\n")
    gold = tmp_path / "gold"
    run_coverage(project_of(tmp_path), tmp_path / "corpus.txt", gold, jobs=1)
    assert run_tests(project_of(tmp_path), probes=False, gold=[gold]).passed
    edited = project_of(tmp_path, LEXICON.replace("kick the bucket", "kick the can"))
    test_run = run_tests(edited, probes=False, gold=[gold])
    assert not test_run.passed
    assert [at["input"] for at in test_run.to_json()] == ["Kim kicked the bucket."]


def test_watch_tests_again_on_each_save_and_outlives_a_bad_one(tmp_path):
    lexicon = write_lexicon(tmp_path, LEXICON)
    command = [sys.executable, "-m", "phraseme", "test", "--watch", "-j1", "--lexicon", lexicon]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:

        def next_run():
            lines = []
            for line in map(bytes.decode, process.stdout):
                if line.startswith("Waiting"):
                    break
                lines.append(line)
            return "".join(lines)

        try:
            assert "all passed" in next_run()
            lexicon.write_text("entries: [")
            assert "not valid YAML" in next_run()
            lexicon.write_text(WRONG)
            assert "1 failed" in next_run()
        finally:
            process.send_signal(signal.SIGTERM)
