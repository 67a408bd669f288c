"""What `compile` writes, and what it leaves alone."""

import json
import re
import shutil

import pytest
from delphin import tdl
from hypothesis import given
from hypothesis import strategies as st

from lexicons import entry
from phraseme.emit import folders, spelling
from phraseme.errors import PhrasemeError
from phraseme.files import bundled_folder
from phraseme.project import Project

ADVERB = "expression: by and large, class: adverb"
IDIOM = "expression: spill the beans, class: verb-object, type: syntactically-flexible"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def compile_to(out, lexicon, **options):
    return Project.open(lexicon=lexicon, **options).compile(out)


def test_the_output_stands_alone_and_parses_as_the_lexicon_does(tmp_path, project, analyser):
    project("textbook").compile(tmp_path / "out")
    moved = shutil.move(tmp_path / "out", tmp_path / "elsewhere")
    with_index = Project.open(grammar=moved / "config.tdl").analyser()
    (moved / "phraseme.json").unlink()
    plain = Project.open(grammar=moved / "config.tdl").analyser()
    assert all(file.resolve().is_relative_to(moved) for file in plain.grammar.files)
    for sentence in ("Kim kicked the bucket.", "Kim ate the beans.", "Tabs were kept on Kim."):
        expected = analyser("textbook").analyse(sentence)
        assert with_index.analyse(sentence).results == expected.results
        assert {each.mrs for each in plain.analyse(sentence).results} == {
            each.mrs for each in expected.results
        }


def test_the_order_of_entries_and_the_number_of_workers_change_no_byte(tmp_path, monkeypatch, data):
    entries = Project.open(lexicon=data / "everyday.yaml").load_lexicon().entries
    Project.open(jobs=1).compile(tmp_path / "one", entries)
    monkeypatch.setattr("phraseme.emit.compiler.ENTRIES_PER_BATCH", 10)
    Project.open(jobs=2).compile(tmp_path / "two", entries[::-1])
    assert contents(tmp_path / "one") == contents(tmp_path / "two")


def test_names_are_legal_unique_and_unmoved_by_other_entries(tmp_path, project):
    def definitions(entries):
        project("everyday").compile(tmp_path, entries)
        files = ("expressions.tdl", "shared-words.tdl", "idioms.mtr", "collocations.mtr")
        events = (each for name in files for each in tdl.iterparse(tmp_path / name))
        found = [item for event, item, _ in events if event == "TypeDefinition"]
        assert len({each.identifier for each in found}) == len(found)
        return {each.identifier: tdl.format(each) for each in found}

    entries = project("everyday").load_lexicon().entries
    everything = definitions(entries)
    assert all(re.fullmatch(r"[a-z_][a-z0-9_+-]*", name) for name in everything)
    assert definitions(entries[::3]).items() <= everything.items()


def test_users_text_stays_text(project):
    odd = entry('a"b c\\\\d |# ΑΒΓ', "adverb", meaning='x.\nevil := word. #| "')
    analyser = project("textbook").analyser(entries=[odd])
    assert not any(
        "evil :=" in line[:7] for line in project("textbook").tdl(odd)["lexicon"].split("\n")
    )
    assert analyser.analyse("Kim left.").readings
    assert analyser.analyse(f"Kim left {odd.variants[0].text}.").found == {odd.key}


@given(st.lists(st.text(min_size=1), min_size=2, max_size=2, unique=True))
def test_any_two_texts_get_legal_and_different_names(texts):
    one, other = map(spelling.name, texts)
    assert one != other
    assert re.fullmatch(r"[a-z0-9][a-z0-9+-]*", one)


@given(st.text())
def test_strings_and_comments_cannot_be_escaped_from(text):
    assert re.fullmatch(r'"(?:[^"\\\n\r]|\\["\\])*"', spelling.string(text))
    assert not re.search(r"[\n\r]|#\||\|#", spelling.comment(text))


def test_other_files_in_the_folder_are_kept_and_stale_ones_of_ours_go(tmp_path, lexicon_file):
    out = tmp_path / "out"
    compile_to(out, lexicon_file(ADVERB))
    index = json.loads((out / "phraseme.json").read_text())
    index = {"format": 0, "files": [*index["files"], "old.tdl", "../lexicon.yaml"]}
    (out / "phraseme.json").write_text(json.dumps(index))
    for name in ("old.tdl", "notes.txt", "host/mine.tdl"):
        (out / name).write_text("text")
    lexicon = lexicon_file(IDIOM)
    compile_to(out, lexicon)
    assert (out / "notes.txt").read_text() == (out / "host/mine.tdl").read_text() == "text"
    assert lexicon.exists()
    assert not (out / "old.tdl").exists()
    assert "spill" in (out / "expressions.tdl").read_text()


def test_a_file_that_is_not_ours_is_never_overwritten(tmp_path, lexicon_file):
    (tmp_path / "config.tdl").write_text("mine")
    with pytest.raises(PhrasemeError, match="Phraseme did not write"):
        compile_to(tmp_path, lexicon_file(ADVERB))
    assert contents(tmp_path).keys() == {"config.tdl", "lexicon.yaml"}


@pytest.mark.parametrize("foreign", [False, True])
def test_a_full_disk_leaves_the_last_build_whole(tmp_path, lexicon_file, monkeypatch, foreign):
    out = tmp_path / "out"
    compile_to(out, lexicon_file(ADVERB))
    if foreign:
        (out / "notes.txt").write_text("text")
    lexicon = lexicon_file(IDIOM)
    before, write = contents(tmp_path), folders.write_files

    def run_out(folder, files):
        write(folder, dict(list(files.items())[:-1]))
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(folders, "write_files", run_out)
    with pytest.raises(OSError, match="No space"):
        compile_to(out, lexicon)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("chosen", ["no-such-type", "count-noun"])
def test_a_fault_in_generated_tdl_is_reported_at_the_entry(tmp_path, lexicon_file, chosen):
    lexicon = lexicon_file(ADVERB, f"{IDIOM}, targets: {{english: {{type: {chosen}}}}}")
    with pytest.raises(PhrasemeError) as caught:
        compile_to(tmp_path / "out", lexicon)
    assert [(each.file, each.line) for each in caught.value.problems] == [(lexicon, 4)]
    assert not (tmp_path / "out").exists()


def test_a_predicate_can_be_chosen_by_hand(lexicon_file):
    lexicon = lexicon_file(f"{ADVERB}, targets: {{english: {{predicate: _mostly_a_1_rel}}}}")
    (result,) = Project.open(lexicon=lexicon).analyser().analyse("By and large, Kim slept.").results
    assert "_mostly_a_1" in result.mrs


def test_an_unchanged_project_is_not_compiled_again(lexicon_file, monkeypatch):
    first = Project.open(lexicon=lexicon_file(ADVERB)).recipe()
    assert Project.open(lexicon=lexicon_file(IDIOM)).recipe().config != first.config
    monkeypatch.setattr(Project, "load_lexicon", None)
    assert Project.open(lexicon=lexicon_file(ADVERB)).recipe() == first


def test_a_first_compile_gives_the_bytes_of_a_later_one(tmp_path, monkeypatch):
    monkeypatch.setenv("PHRASEME_CACHE", str(tmp_path / "cache"))
    outputs = []
    for number, jobs in enumerate([2, 1]):
        out = tmp_path / str(number)
        Project.open(folder=bundled_folder() / "examples" / "dutch", jobs=jobs).compile(out)
        outputs.append({path.name: path.read_bytes() for path in out.glob("*.*")})
    assert outputs[0] == outputs[1]
    assert list((tmp_path / "cache" / "prepared").iterdir())
