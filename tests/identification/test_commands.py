import gzip

import pytest

from marked_text import cupt, particle_corpus
from phraseme.corpus.readers import read_corpus
from support import json_lines, run

LEXICON = """\
entries:
  - {expression: kick the bucket, type: semi-fixed, class: verb-object}
  - {expression: hand something in, class: verb-particle}
  - {expression: term paper, class: compound-noun}
"""
TEXT = "Kim handed the term paper in.\n\nThe bucket wasn’t kicked.\n"


@pytest.fixture
def identify(tmp_path):
    (tmp_path / "lexicon.yaml").write_text(LEXICON)
    return lambda *more, stdin=TEXT: run(
        "identify", "--lexicon", "lexicon.yaml", *more, stdin=stdin, cwd=tmp_path
    )


def test_the_view_brackets_and_numbers_each_use(identify):
    assert identify().stdout.splitlines() == [
        "Kim [handed]1 the [term paper]2 [in]1.",
        "  1 hand something in (verb-particle)",
        "  2 term paper (compound-noun)",
        "The bucket wasn’t kicked.",
    ]


def test_json_has_an_object_for_each_sentence_of_a_file_as_windows_saves_it(identify, tmp_path):
    (tmp_path / "text.gz").write_bytes(
        gzip.compress(TEXT.replace("\n", "\r\n").encode("utf-8-sig"))
    )
    first, second = json_lines(identify("text.gz", "--json"))
    assert [each["tokens"] for each in first["expressions"]] == [[1, 5], [3, 4]]
    assert second == {
        "id": "2",
        "input": "The bucket wasn’t kicked.",
        "tokens": ["The", "bucket", "was", "n’t", "kicked", "."],
        "expressions": [],
    }


def test_the_encoding_of_a_corpus_is_not_that_of_the_lexicon(identify, tmp_path):
    (tmp_path / "text").write_bytes(TEXT.encode("utf-16"))
    assert identify("text", "--encoding", "utf-16").stdout == identify().stdout


def test_cupt_reads_back(identify, tmp_path):
    (tmp_path / "out.cupt").write_text(identify("--format", "cupt").stdout, encoding="utf-8")
    first, second = read_corpus(tmp_path / "out.cupt")
    assert [each[:2] for each in first.expressions] == [
        ((1, 5), "verb-particle"),
        ((3, 4), "compound-noun"),
    ]
    assert (second.text, second.expressions) == ("The bucket wasn’t kicked.", [])


def test_cupt_keeps_the_columns_comments_and_ranges_and_replaces_the_labels(identify):
    rows = cupt("A/DET///1:OLD term/NOUN///1 paper/NOUN").splitlines()
    source = ["# sent_id = s9", "# text = A term paper", "1-2\tAterm" + "\t_" * 8 + "\t*", *rows]
    written = identify("--format", "cupt", stdin="\n".join(source)).stdout.splitlines()
    assert written[1:4] == [*source[:2], "# source_sent_id = . . s9"]
    assert [line.rpartition("\t")[::2] for line in written[4:8]] == [
        (line.rpartition("\t")[0], code)
        for line, code in zip(source[2:6], ["*", "*", "1:compound-noun", "1"], strict=True)
    ]


def test_an_audit_points_at_the_entry_and_follows_an_edit(identify, tmp_path):
    assert identify("--audit").stdout.splitlines() == [
        "lexicon.yaml:2: 'kick the bucket' forbids 1 use (0 allowed)",
        "  2: [The bucket] wasn’t [kicked].",
        "  fix: parameters: {passive: yes}",
    ]
    edited = LEXICON.replace("verb-object}", "verb-object, parameters: {passive: yes}}")
    (tmp_path / "lexicon.yaml").write_text(edited)
    assert identify("--audit", "--json").stdout == ""


def test_a_trained_model_marks_and_scores(identify, tmp_path):
    (tmp_path / "train.cupt").write_text(cupt(*particle_corpus()))
    options = ["--out", "model", "--lexicon", "lexicon.yaml", "--dev", "train.cupt", "--json"]
    (scores,) = json_lines(run("train", "train.cupt", *options, cwd=tmp_path))
    assert scores["exact"]["f1"] == 1
    assert json_lines(identify("train.cupt", "--model", "model", "--score", "--json")) == [scores]
    done = identify("--model", "model", "--format", "cupt", stdin="We seek the truth out")
    assert [line.split("\t")[-1] for line in done.stdout.splitlines()[3:8]] == [
        "*",
        "1:VPC",
        "*",
        "*",
        "1",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["identify", "--model", "text.txt"], "text.txt: this is not a Phraseme model"),
        (["identify", "--model", "nothing"], "nothing: cannot read the model"),
        (["identify", "--audit", "--format", "cupt"], "cannot be combined"),
        (["identify", "--lexicon", "nothing"], "nothing"),
        (["train", "text.txt", "--out", "model"], "text.txt: the file marks no expressions"),
        (["train", "train.cupt", "--out", "text.txt"], "it will not be replaced"),
        (["train", "train.cupt", "--out", "model", "--encoder", "./nothing"], "the encoder"),
    ],
)
def test_bad_input_is_named_and_nothing_is_lost(tmp_path, arguments, message):
    (tmp_path / "lexicon.yaml").write_text(LEXICON)
    (tmp_path / "text.txt").write_text("Some text.")
    (tmp_path / "train.cupt").write_text(cupt(*particle_corpus(5)))
    done = run(arguments[0], "--lexicon", "lexicon.yaml", *arguments[1:], cwd=tmp_path)
    assert done.returncode == 2
    assert message in done.stderr
    assert (tmp_path / "text.txt").read_text() == "Some text."
    assert not (tmp_path / "model").exists()
