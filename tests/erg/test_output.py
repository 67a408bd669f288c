"""The files that compiling for the ERG writes, and what it reports."""

import re
import shutil
from collections import Counter

import pytest
from delphin import tdl

from phraseme.errors import PhrasemeError

FLEXIBLE = "type: syntactically-flexible"


def notes_of(project, out):
    return [(note.line, note.message) for note in project.compile(out).notes]


def test_an_entry_as_flexible_is_reused(project_of, tmp_path):
    project = project_of(f"expression: look something up, class: verb-particle, {FLEXIBLE}")
    assert notes_of(project, tmp_path / "out") == [(3, "reuses the host's entry look_up_v1")]
    assert "v_p-np_le" not in (tmp_path / "out/mwe-lexicon.tdl").read_text()


def test_any_other_is_replaced_under_its_name_and_predicate(project_of, tmp_path):
    project = project_of(
        f"expression: look something up, class: verb-particle, {FLEXIBLE}, "
        "parameters: {order: split}"
    )
    ((line, message),) = notes_of(project, tmp_path / "out")
    assert (line, message.split(" (")[0]) == (3, "replaces the host's entry look_up_v1")
    written = (tmp_path / "out/mwe-lexicon.tdl").read_text()
    assert re.search(r'look_up_v1 := v_np-p_le [^;]*?"_look_v_up_rel"', written)


def test_a_noun_with_an_article_leaves_the_ordinary_noun_alone(project_of, tmp_path):
    project = project_of("expression: the sack, class: compound-noun")
    assert notes_of(project, tmp_path / "out") == []
    analyser = project.analyser()
    assert analyser.analyse("Kim got a sack.").readings == 1
    assert analyser.analyse("Kim got the sack.").readings == 2


def test_a_homonym_leaves_the_host_alone(project_of, tmp_path):
    project = project_of(
        f"expression: look something up, id: visit, class: verb-particle, {FLEXIBLE}"
    )
    assert notes_of(project, tmp_path / "out") == []


def test_an_idiom_rule_is_taken_only_for_the_same_words(project_of, tmp_path):
    project = project_of(
        "expression: take heart, class: verb-object, type: semi-fixed",
        "expression: take the root, class: verb-object, type: semi-fixed",
    )
    ((line, message),) = notes_of(project, tmp_path / "out")
    assert line == 3
    assert message.startswith("replaces the host's idiom rule take+heart")


def test_an_idiom_rule_can_be_chosen(project_of, tmp_path):
    project = project_of(
        "expression: take heart, class: verb-object, targets: {erg-2007: {rule: take+heart}}",
        "expression: eat crow, class: verb-object, targets: {erg-2007: {rule: eat+crow}}",
    )
    assert notes_of(project, tmp_path / "out") == [(3, "reuses the host's idiom rule take+heart")]
    written = (tmp_path / "out/mwe-lexicon.tdl").read_text()
    assert "eat+crow_verb-object :=" in written
    assert "take+heart_verb-object :=" not in written


def test_a_type_and_predicate_can_be_chosen(project_of):
    project = project_of(
        f"expression: zonk out, class: verb-particle, {FLEXIBLE}, "
        "targets: {erg-2007: {type: v_p_3only_le, predicate: _sleep_v_1_rel}}"
    )
    written = project.tdl(project.load_lexicon().entries[0])["lexicon"]
    assert written.count(":=") == 1
    assert ":= v_p_3only_le" in written
    assert '--COMPKEY _out_p_sel_rel, KEYREL.PRED "_sleep_v_1_rel"' in written


@pytest.mark.parametrize(
    "entry, cause",
    [
        (
            "expression: ask a question, class: verb-object, type: institutionalised, "
            "parameters: {passive: no}",
            "'passive' cannot restrict it",
        ),
        (
            f"expression: lose all one's marbles, class: verb-object, {FLEXIBLE}",
            "cannot keep 'all' before its possessor",
        ),
        (
            "expression: in someone's view, class: adverb, type: semi-fixed, "
            "parameters: {position: initial}",
            "can hold a slot or a possessor",
        ),
        (
            "expression: be a cry from something, class: copular, type: semi-fixed, "
            "parameters: {modifier: obligatory}",
            "after the ERG's copula",
        ),
        (
            "expression: ad lib, class: adverb, type: fixed, targets: {erg-2007: {type: av_le}}",
            "no type 'av_le'",
        ),
    ],
)
def test_what_cannot_be_expressed_is_an_error_at_its_line(project_of, tmp_path, entry, cause):
    project = project_of("expression: ad hoc, class: adjective, type: fixed", entry)
    with pytest.raises(PhrasemeError) as raised:
        project.compile(tmp_path / "out")
    (problem,) = raised.value.problems
    assert (problem.file.name, problem.line) == ("lexicon.yaml", 4)
    assert cause in problem.message


def test_the_same_lexicon_gives_the_same_bytes(erg_2007, tmp_path):
    entries = erg_2007.load_lexicon().entries
    for name, ordered in (("one", entries), ("other", entries[::-1])):
        erg_2007.compile(tmp_path / name, ordered)
    for file in (tmp_path / "one").rglob("*.*"):
        twin = tmp_path / "other" / file.relative_to(tmp_path / "one")
        assert file.read_bytes() == twin.read_bytes()


def test_the_files_for_the_lkb_are_bare_and_repeat_each_tag(erg_2007, tmp_path):
    erg_2007.compile(tmp_path)
    files = [*tmp_path.glob("mwe-*.tdl"), tmp_path / "mwe-idioms.mtr"]
    assert len(files) == 7
    for file in files:
        for event, definition, _ in tdl.iterparse(file):
            assert event in ("TypeDefinition", "TypeAddendum", "LineComment")
            if event != "LineComment":
                tags = Counter(re.findall(r"#[\w-]+", tdl.format(definition)))
                assert 1 not in tags.values(), definition.identifier


def test_the_load_files_lead_to_the_host_and_the_overlay(project_of, host_2007, tmp_path):
    host, out = tmp_path / "erg", tmp_path / "out"
    shutil.copytree(host_2007.parent.parent, host, copy_function=shutil.copyfile)
    host.chmod(0o755)
    (host / "lkb").mkdir()
    (host / "lkb/globals.lsp").touch()
    names = ["irregs.tab", "auxverbs.tdl", "mtr.tdl", "lexicon.tdl", "idioms.mtr"]
    (host / "lkb/script").write_text(
        '(load (this-directory) "globals.lsp")\n'
        + "".join(f'(list (lkb-pathname (parent-directory) "{name}"))\n' for name in names)
    )
    entry = "expression: spill the beans, class: verb-object, " + FLEXIBLE
    project_of(entry, host=host / "ace/config.tdl").compile(out)

    loaded = re.findall(r'\(parent-directory\) "(.*?)"', (out / "lkb/script").read_text())
    assert {file.name for file in out.glob("mwe-*")} | {"../erg/lkb/globals.lsp"} < set(loaded)
    assert all((out / name).is_file() for name in loaded)
    included = re.findall(r'(?m)^:include "(.*?)"', (out / "english-pet.tdl").read_text())
    assert {"../erg/lexicon", "mwe-lexicon"} < set(included)
    assert all((out / f"{name}.tdl").is_file() for name in included)
    assert "--PARTS.--KEY1" in (out / "pet/common.set").read_text()
    assert 'irregs-file := "irregs-mwe.tab"' in (out / "pet/flop.set").read_text()
    for folder in (host, host / "ace", host / "pet"):
        folder.chmod(0o755)


def test_the_overlay_gives_ace_what_the_release_of_2007_lacks(project_of, tmp_path):
    out = tmp_path / "out"
    project_of("expression: kick the bucket, class: verb-object").compile(out)
    config = (out / "config.tdl").read_text()
    assert "irregular-forms := irregs-mwe.tab." in config  # ACE would keep any quotes
    assert 'quickcheck-code := "quickcheck.txt".' in config
    assert (out / "quickcheck.txt").is_file()
    assert re.search(r"(?m)^handle +<> h$", (out / "semi-mwe.vpm").read_text())
    top = (out / "english-mwe.tdl").read_text()
    assert "/lexicon" in top
    assert "gen-lex" not in top


def test_an_institutionalised_phrase_adds_only_a_word_that_the_host_lacks(project_of, tmp_path):
    project = project_of(
        "expression: black coffee, class: adjective-noun",
        "expression: talk to oneself, class: verb-pp, type: institutionalised",
        "expression: refer to something, class: prepositional-verb, type: institutionalised",
        "expression: rancid butter, class: adjective-noun",
    )
    assert notes_of(project, tmp_path / "out") == [
        (6, "adds the word 'rancid' (aj_-_i_le), which the host lacks")
    ]


def test_the_sem_i_gains_only_declarations(erg_2025, tmp_path):
    erg_2025.compile(tmp_path / "out")
    added = (tmp_path / "out/erg-mwe.smi").read_text().rpartition("predicates:")[2].split("\n")
    declaration = re.compile(r"  [\w+-]+ : [A-Za-z0-9, \[\]]+\.")
    assert "  _pigs+can+fly_v_1 : ARG0 e." in added
    assert [line for line in added if line and not declaration.fullmatch(line)] == []
