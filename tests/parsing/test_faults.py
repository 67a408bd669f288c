import contextlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from phraseme.errors import PhrasemeError
from phraseme.parsing import load_grammar
from support import run


def problems(toy):
    with pytest.raises(PhrasemeError) as caught:
        toy.parse("Kim patted dogs").results[0].mrs  # noqa: B018
    return caught.value.problems


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("types.tdl", "odd := name & [ MAIN.ARG0.NUMBER plural ].", "at MAIN.ARG0.NUMBER:"),
        ("types.tdl", "odd := noun & verb.", "unification failed at CAT:"),
        ("types.tdl", "odd := nuon.", "did you mean 'noun'"),
        ("types.tdl", "odd := odd.", "its own supertype"),
        ("types.tdl", "odd := *top* & [ SELF odd ].", "contains itself"),
        ("types.tdl", "odd := cons & [ REST #a & [ REST #a ] ].", "cyclic"),
        ("types.tdl", "odd := hook & [ PRED string ].", "PRED is introduced both"),
        ("types.tdl", "odd :+ [ CAT s ].", "not defined"),
        ("types.tdl", "odd := sign & [ CAT s .", "syntax error"),
        ("lexicon.tdl", 'odd := noun & [ ORTH < "o" >, CAT np ].', "at CAT: "),
        ("lexicon.tdl", 'odd := noun & [ ORTH < "o" >, KAT np ].', "did you mean 'CAT'"),
        ("lexicon.tdl", 'odd := noun & [ ORTH < "o" >, CAT.FIRST np ].', "which FIRST needs"),
        ("lexicon.tdl", "odd := noun.", "no list of strings"),
        ("lexicon.tdl", 'odd := noun & [ ORTH < "\x1f" > ].', "U+001F"),
        ("rules.tdl", "odd := sign.", "0 daughters"),
        ("idioms.mtr", "odd := idiom-rule & [ INPUT.RELS null ].", "at INPUT.RELS"),
        ("irregular.tab", "men PLURAL-NUON man", "did you mean 'plural-noun'"),
        ("semi.vpm", "a b <> c", "wrong number of values"),
        ("top.tdl", ':include "nothing".', "no file nothing"),
        ("top.tdl", ':include "top".', "includes itself"),
        ("config.tdl", "english-pos-tagger := enabled.", "not supported"),
        ("config.tdl", 'maxent-model := "model.mem".', "not supported"),
        ("config.tdl", "parsing-root := root.", "did you mean 'parsing-roots'"),
        ("config.tdl", "parsing-roots := rot.", "did you mean 'root'"),
        ("config.tdl", "orth-path := STEM.", "no type introduces the feature STEM"),
        ("config.tdl", 'preprocessor := "none.rpp".', "there is no file"),
        ("config.tdl", "orth-path := ORTH", "full stop"),
    ],
)
def test_a_fault_has_its_file_line_and_cause(toy, file, text, cause):
    line = toy.append(file, text)
    (problem,) = problems(toy)
    assert (problem.file, problem.line) == (toy.folder / file, line)
    assert cause in str(problem)


def test_a_faulty_type_is_blamed_and_not_its_heirs(toy):
    toy.append("types.tdl", "odd := noun & verb.\nheir := odd.\nother := sign & [ CAT singular ].")
    assert {each.message.split(":")[0] for each in problems(toy)} == {"odd", "other"}


def test_lines_hold_across_the_pieces_of_a_long_file(toy):
    entries = [f'w{number} := noun & [ ORTH < "w{number}" > ].' for number in range(3000)]
    toy.append("lexicon.tdl", "\n".join(entries[:1500]))
    toy.append("lexicon.tdl", "\n".join(["#|", *entries[1500:], "|#"]))
    assert [toy.parse(word).status for word in ("w1499", "w2999")] == ["no-parse", "lexical-gap"]
    line = toy.append("lexicon.tdl", 'odd := noun & [ ORTH < "o" >, CAT np ].')
    assert problems(toy)[0].line == line


def test_includes_have_a_depth_limit(toy):
    toy.append("top.tdl", ':include "0".')
    for depth in range(40):
        toy.append(f"{depth}.tdl", f':include "{depth + 1}".')
    assert "nested more than 32 deep" in problems(toy)[0].message


def test_deep_nesting_is_refused(toy):
    toy.append("types.tdl", "odd := cons & " + "[ FIRST " * 5000 + "null" + " ]" * 5000 + ".")
    assert "nesting too deep" in problems(toy)[0].message


def test_files_as_windows_saves_them(toy):
    for file in toy.folder.iterdir():
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert "NUM: pl" in toy.parse("Kim spilled mice").results[0].simplemrs


def test_an_overlay_resets_settings_and_entries(toy, tmp_path):
    (tmp_path / "top.tdl").write_text(
        ':include "toy/top".\n:begin :instance :status lex-entry.\n'
        'dog := noun & [ ORTH < "hound" > ].\n:end :instance.\n'
    )
    toy.config = tmp_path / "config.tdl"
    toy.config.write_text(':include "toy/config.tdl".\ngrammar-top := top.tdl. ; not "this".\n')
    assert toy.parse("mice pat hounds").readings == 1
    assert toy.parse("mice pat dogs").gaps == ["dogs"]


def test_the_command_reports_a_fault_as_bad_input(toy):
    line = toy.append("types.tdl", "odd := noun & verb.")
    done = run("parse", "--grammar", toy.config, stdin="dogs\n")
    assert done.returncode == 2
    assert f"types.tdl:{line}: odd: unification failed at CAT" in done.stderr


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_damage_to_any_file_is_an_error_or_harmless(toy, data):
    file = data.draw(st.sampled_from(sorted(toy.folder.iterdir())))
    whole = file.read_text()
    start = data.draw(st.integers(0, len(whole)))
    patch = data.draw(st.text('.:=&[]<>!#"%()\\ \n;*ab', max_size=3))
    file.write_text(whole[:start] + patch + whole[start + data.draw(st.integers(0, 12)) :])
    try:
        with contextlib.suppress(PhrasemeError):
            parse = toy.parse("Kim re-spilled the beans with mice", timeout=2)
            assert len([each.simplemrs for each in parse.results]) == parse.readings
    finally:
        file.write_text(whole)
    assert load_grammar(toy.config).files
