import json
import lzma
import os
import resource
import signal
import subprocess
import sys

import pytest
from delphin import commands

from cluster import dask_cluster, wait_until
from phraseme.analysis import Analyser
from phraseme.errors import PhrasemeError
from phraseme.parsing.results import ParseOptions, Status
from phraseme.project import Project
from phraseme.testing.comparison import check_against_gold, compare_profiles
from phraseme.testing.coverage import Watcher, run_coverage
from phraseme.testing.profiles import Profile, writer
from support import json_lines, run

ENTRIES = [
    "{expression: kick the bucket, type: semi-fixed, class: verb-object}",
    "{expression: by and large, type: fixed, class: adverb}",
]
SENTENCES = [
    "Kim kicked the bucket.",
    "By and large the dogs sleep.",
    "The dogs sleep the the.",
    "The zorpish dog sleeps.",
    "*The dogs sleeps.",
    "*The dogs sleep.",
]
STATUSES = ["parsed", "parsed", "no-parse", "lexical-gap", "no-parse", "parsed"]


def write_lines(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def project_with(folder, entries):
    lexicon = write_lines(
        folder / "lexicon.yaml", ["format: 1", f"entries: [{', '.join(entries)}]"]
    )
    return Project.open(lexicon=lexicon, jobs=1)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return project_with(tmp_path_factory.mktemp("both"), ENTRIES)


@pytest.fixture(scope="module")
def smaller_project(tmp_path_factory):
    return project_with(tmp_path_factory.mktemp("one"), ENTRIES[:1])


@pytest.fixture
def corpus(tmp_path):
    return write_lines(tmp_path / "corpus.txt", SENTENCES)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "profile"


def contents(folder):
    """All that a profile says, but for times."""
    return [(each._replace(seconds=0), results) for each, results in Profile(folder).analyses()]


def statuses(folder):
    return [outcome.status for outcome in Profile(folder).outcomes()]


def snapshot(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


class Spy(Watcher):
    def __init__(self, stop_after=None):
        self.parsed, self.stop_after = 0, stop_after

    def started(self, done, total, discarded):
        self.found, self.discarded = done, discarded

    def advanced(self):
        self.parsed += 1
        if self.parsed == self.stop_after:
            raise KeyboardInterrupt


def stop_early(project, corpus, out, after=2):
    with pytest.raises(KeyboardInterrupt):
        run_coverage(project, corpus, out, watcher=Spy(after))


def test_the_command_reports_and_pydelphin_reads_its_profile(project, corpus, out):
    arguments = "coverage", corpus, "--out", out, "--lexicon", project.lexicon, "--jobs", 2
    [summary] = json_lines(run(*arguments, "--json"))
    assert statuses(out) == STATUSES
    assert (summary["coverage"], summary["overgeneration"]) == (0.5, 0.5)
    assert summary["unknown_words"] == [{"word": "zorpish", "count": 1}]
    assert {each["expression"]: each["needed"] for each in summary["by_expression"]} == {
        "kick the bucket": 0,
        "by and large": 1,
    }
    again = run(*arguments)
    assert "up to date" in again.stderr and "50.0% of 4 items" in again.stdout

    assert list(commands.select("i-id where readings > 0 and i-wf = 1", out)) == [("1",), ("2",)]
    assert [(row["test"], row["shared"], row["gold"]) for row in commands.compare(out, out)] == [
        (0, outcome.readings, 0) for outcome in Profile(out).outcomes() if outcome.readings
    ]


def test_a_limit_is_not_a_rejection(project, tmp_path, out):
    corpus = write_lines(tmp_path / "long.txt", ["Kim saw the dog" + " in the park" * 30])
    run_coverage(project, corpus, out, options=ParseOptions(timeout=0.001))
    assert statuses(out) == [Status.LIMIT]


def test_conllu_keeps_its_lemmas_and_tags(project, tmp_path, out):
    rows = [
        "# text = Dogs sleep",
        "1\tDogs\tdog\tNOUN\t_\t_\t2\tnsubj\t_\t_",
        "2\tsleep\tsleep\tVERB\t_\t_\t0\troot\t_\t_",
    ]
    corpus = tmp_path / "corpus.conllu.xz"
    corpus.write_bytes(lzma.compress("\n".join(rows).encode()))
    run_coverage(project, corpus, out)
    [outcome] = Profile(out).outcomes()
    assert outcome.item[1:] == (
        "Dogs sleep",
        True,
        ["Dogs", "sleep"],
        ["dog", "sleep"],
        ["NOUN", "VERB"],
    )
    assert outcome.status == Status.PARSED


@pytest.mark.parametrize("named", ["skeleton", "skeleton/item"])
def test_a_skeleton_keeps_its_ids_and_comments_under_a_length_filter(project, tmp_path, out, named):
    skeleton = tmp_path / "skeleton"
    skeleton.mkdir()
    fields = ["i-id :integer :key", "i-input :string", "i-wf :integer", "i-comment :string"]
    write_lines(skeleton / "relations", ["item:", *fields])
    write_lines(
        skeleton / "item", ["10@Go .@1@", "20@Dogs sleeps .@0@a\\sb", "30@The dogs sleep@1@"]
    )
    run_coverage(project, tmp_path / named, out, min_words=2, max_words=2)
    assert list(commands.select("i-id i-wf i-comment readings", out)) == [("20", "0", "a@b", "0")]


def test_a_stopped_run_goes_on_past_a_torn_write(project, corpus, out, tmp_path):
    stop_early(project, corpus, out)
    for table in ("parse", "result"):
        with (out / table).open("ab") as stream:
            stream.write(b"3@1@3@half a row" * 1000)
    run_coverage(project, corpus, out, watcher=(spy := Spy()))
    assert (spy.found, spy.parsed) == (2, 4)
    run_coverage(project, corpus, tmp_path / "clean")
    assert contents(out) == contents(tmp_path / "clean")


def test_a_full_disk_costs_nothing(project, corpus, out, tmp_path, monkeypatch):
    write_lines(corpus, SENTENCES * 5)
    run_coverage(project, corpus, tmp_path / "clean")
    monkeypatch.setattr(writer, "_SAVE_BYTES", 0)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    room = (tmp_path / "clean" / "result").stat().st_size - 10
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with pytest.raises(PhrasemeError, match="the same command goes on after item 29"):
            run_coverage(project, corpus, out)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    run_coverage(project, corpus, out, watcher=(spy := Spy()))
    assert (spy.parsed, contents(out)) == (1, contents(tmp_path / "clean"))


SLOW_RUN = """
import sys, time
from phraseme.project import Project
from phraseme.testing.coverage import Watcher, run_coverage
Watcher.advanced = lambda self: time.sleep(0.3)
run_coverage(Project.open(lexicon=sys.argv[1]), sys.argv[2], sys.argv[3], jobs=2)
"""


def test_a_killed_run_goes_on_and_a_live_one_is_left_alone(project, corpus, out):
    write_lines(corpus, SENTENCES * 20)
    manifest = out / "phraseme-run.json"
    with subprocess.Popen([sys.executable, "-c", SLOW_RUN, project.lexicon, corpus, out]) as slow:
        try:
            wait_until(
                lambda: manifest.exists() and "parse" in json.loads(manifest.read_text())["tables"]
            )
            with pytest.raises(PhrasemeError, match="another run is writing"):
                run_coverage(project, corpus, out)
        finally:
            slow.kill()
    run_coverage(project, corpus, out, watcher=(spy := Spy()))
    assert 0 < spy.found < 120
    assert statuses(out) == STATUSES * 20
    assert len(list(commands.select("parse-id from parse", out))) == 120


@pytest.mark.parametrize("change", ["corpus", "lexicon", "options", "tables"])
def test_old_results_never_mix_with_new(project, smaller_project, corpus, out, tmp_path, change):
    stop_early(project, corpus, out)
    options = ParseOptions(max_results=1 if change == "options" else 50)
    if change == "corpus":
        write_lines(corpus, ["Kim kicked the ball.", *SENTENCES[1:]])
    elif change == "lexicon":
        project = smaller_project
    elif change == "tables":
        (out / "result").write_bytes((out / "result").read_bytes().replace(b"Kim", b"Pat"))
    run_coverage(project, corpus, out, options=options, watcher=(spy := Spy()))
    assert spy.parsed == 6 and change in spy.discarded
    run_coverage(project, corpus, tmp_path / "clean", options=options)
    assert contents(out) == contents(tmp_path / "clean")


def test_the_item_that_kills_a_worker_is_an_error(project, corpus, out, monkeypatch):
    analyse = Analyser.analyse

    def fragile(self, sentence):
        if "large" in sentence:
            os.kill(os.getpid(), signal.SIGKILL)
        return analyse(self, sentence)

    monkeypatch.setattr(Analyser, "analyse", fragile)
    summary = run_coverage(project, corpus, out, jobs=2)
    assert statuses(out) == [STATUSES[0], "error", *STATUSES[2:]]
    assert "the worker died" in next(iter(summary.messages))[1]


@pytest.mark.parametrize(("text", "message"), [(b"\n", "no sentences"), (b"a\n\xff", "txt:2: ")])
def test_a_bad_corpus_changes_nothing(project, corpus, out, tmp_path, text, message):
    run_coverage(project, corpus, out)
    before = snapshot(out)
    corpus.write_bytes(text)
    for folder in (out, tmp_path / "new"):
        with pytest.raises(PhrasemeError, match=message):
            run_coverage(project, corpus, folder)
    assert snapshot(out) == before and not (tmp_path / "new").exists()


def test_other_peoples_files_are_never_lost(project, corpus, out):
    out.mkdir()
    (out / "notes.txt").write_text("mine")
    (out / "result.gz").write_text("theirs")
    with pytest.raises(PhrasemeError, match="there is a 'result' here"):
        run_coverage(project, corpus, out)
    (out / "result.gz").unlink()
    run_coverage(project, corpus, out)
    (out / "preference").write_text("1@1@0\n")
    before = snapshot(out)
    with pytest.raises(PhrasemeError, match="treebanking"):
        run_coverage(project, corpus, out, restart=True)
    assert snapshot(out) == before and before["notes.txt"] == b"mine"


def test_a_gold_profile_holds_until_an_entry_goes(project, smaller_project, corpus, out):
    run_coverage(project, corpus, out)
    assert check_against_gold(project, out).passed
    [change] = check_against_gold(smaller_project, out).changes
    assert (change.kind, change.id, change.entries) == ("lost", 2, ("by and large",))


def test_a_cluster_that_loses_a_worker_gives_the_local_results(project, corpus, out, tmp_path):
    write_lines(corpus, SENTENCES * 150)
    with dask_cluster(tmp_path) as cluster:
        watcher = Watcher()
        watcher.advanced = cluster.workers[0].kill
        run_coverage(project, corpus, out, scheduler=cluster.address, watcher=watcher)
    run_coverage(project, corpus, tmp_path / "local")
    assert contents(out) == contents(tmp_path / "local")
    assert compare_profiles(out, tmp_path / "local").passed
