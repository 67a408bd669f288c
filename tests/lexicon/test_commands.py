import os
import subprocess
import sys

import pytest

from lexicons import write_lexicon
from phraseme.drafting import add_entry
from phraseme.errors import PhrasemeError
from phraseme.project import Project
from support import json_lines, run

IDIOMS = "# Mine\nentries:\n  - expression: kick the bucket  # die\n    class: verb-object\n"
ADVERBS = "entries:\n- {expression: by and large, class: adverb}\n"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "phraseme.yaml").write_text("format: 1\n")
    (tmp_path / "lexicon").mkdir()
    (tmp_path / "lexicon" / "idioms.yaml").write_text(IDIOMS)
    (tmp_path / "lexicon" / "adverbs.yaml").write_text(ADVERBS)
    return tmp_path


def test_check_passes_a_sound_project(project):
    done = run("check", "--schema", "schema.json", cwd=project)
    assert (done.returncode, done.stdout) == (0, "2 entries, no problems.\n")
    assert "verb-object" in (project / "schema.json").read_text()


def test_check_reports_faults_of_every_stage_at_once(tmp_path):
    lexicon = write_lexicon(
        tmp_path,
        """\
        - {expression: by and large, class: advreb}
        - {expression: give/do a demo, class: light-verb}
        - {expression: do a demo, class: light-verb}
        - {expression: at last, class: adverb, examples: [At last!], counterexamples: [At last!]}
        - {expression: by far, class: adverb, targets: {englsh: {type: adverb-word}}}
        - {expression: in short, class: adverb, targets: {english: {type: no-such-type}}}
        """,
    )
    done = run("check", "--json", "--lexicon", lexicon)
    (checked,) = json_lines(done)
    assert (done.returncode, checked["entries"]) == (1, 5)
    assert [(at["file"], at["line"]) for at in checked["problems"]] == [
        (str(lexicon), line) for line in (1, 3, 4, 5, 6)
    ]


def test_check_of_a_missing_lexicon_is_bad_usage(tmp_path):
    assert run("check", "--lexicon", tmp_path / "none.yaml").returncode == 2


def test_add_infers_the_class_and_appends_to_the_right_file(project):
    done = run("add", "pull someone\u2019s leg", "-p", "passive=yes", cwd=project)
    assert (project / "lexicon" / "idioms.yaml").read_text() == IDIOMS + (
        "  - expression: pull someone's leg\n"
        "    type: semi-fixed\n"
        "    class: verb-object\n"
        "    parameters: {passive: yes}\n"
    )
    allowed, forbidden = done.stdout.split("Forbids:")
    assert "Sandy's leg will be pulled." in allowed and "She will pull the leg." in forbidden
    assert "--type syntactically-flexible would fit too" in done.stderr


def test_add_asks_a_terminal_only_what_it_cannot_infer(project):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"7\n2\n")
    done = subprocess.run(
        [sys.executable, "-m", "phraseme", "add", "break the ice"],
        stdin=terminal,
        cwd=project,
        capture_output=True,
        text=True,
    )
    os.close(keyboard)
    os.close(terminal)
    assert "The ice will be broken." in done.stderr and "Which class" not in done.stderr
    assert "type: syntactically-flexible" in (project / "lexicon" / "idioms.yaml").read_text()


def test_add_starts_a_file_for_a_new_class_and_finds_the_head(project):
    added = add_entry(Project.open(folder=project), "point of view")
    assert (added.file.name, added.line) == ("compound-noun.yaml", 3)
    assert added.parameters["head"] == "point"


@pytest.mark.parametrize(
    ("expression", "fields", "cause"),
    [
        ("kick the bucket", {}, "duplicate of the verb-object at .*idioms.yaml:3"),
        ("kick the/a bucket", {"class": "verb-object"}, "duplicate|subsumed"),
        ("hit the sack", {"parameters": {"order": "split"}}, "^the class verb-object has no"),
        ("hit (the sack", {}, "ends too soon"),
    ],
)
def test_add_refuses_a_bad_entry_and_writes_nothing(project, expression, fields, cause):
    with pytest.raises(PhrasemeError, match=cause):
        add_entry(Project.open(folder=project), expression, fields)
    assert (project / "lexicon" / "idioms.yaml").read_text() == IDIOMS


def test_add_never_writes_to_the_bundled_lexicon(tmp_path):
    with pytest.raises(PhrasemeError, match="no project here"):
        add_entry(Project.open(folder=tmp_path), "zorch the frobnitz")


def test_explain_shows_values_origins_tdl_variation_and_a_reading(project):
    done = run("explain", "Kick the bucket", cwd=project)
    text = " ".join(done.stdout.split())
    assert "passive no default for the type semi-fixed" in text
    assert "number singular as the expression is written" in text
    assert "kick+the+bucket_verb-object" in text and ":=" in text
    assert "ok passive *The bucket will be kicked." in text
    assert "Reading of 'She will kick the bucket.'" in text and "HCONS" in text
    assert "_bucket_n" not in text.split("Reading of")[1].split("RELS")[1]
    missed = run("explain", "kick the buckit", cwd=project)
    assert (missed.returncode, "did you mean 'kick the bucket'?" in missed.stderr) == (2, True)


def test_export_goes_by_the_name_of_its_file(tmp_path):
    lexicon = tmp_path / "lexicon.yaml"
    lexicon.write_text("- {expression: by and large, class: adverb}")
    run("export", "--lexicon", lexicon, "--out", tmp_path / "a.tsv")
    assert "\nby and large\t\tadverb\t" in (tmp_path / "a.tsv").read_text(encoding="utf-8")
    refused = run("export", "--lexicon", lexicon, "--out", tmp_path / "a.xlsx")
    assert (refused.returncode, (tmp_path / "a.xlsx").exists()) == (2, False)
