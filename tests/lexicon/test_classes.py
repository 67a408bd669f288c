import shutil
from contextlib import suppress
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicons import CLASSES, entry
from phraseme.errors import PhrasemeError
from phraseme.files import bundled_folder
from phraseme.lexicon import load_classes, load_language, make_entry
from phraseme.lexicon.patterns import Pattern
from phraseme.lexicon.schema import lexicon_schema
from phraseme.lexicon.syntax import NotationError
from phraseme.testing.probes import probe_cases

LANGUAGE = CLASSES["adverb"].language


def classes_with(folder, language=LANGUAGE, **files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / f"{name.replace('_', '-')}.yaml").write_text(dedent(text), encoding="utf-8")
    return load_classes([folder], language)


@pytest.mark.parametrize("cls", CLASSES.values(), ids=CLASSES)
def test_each_class_takes_its_own_examples_and_probes_both_ways(cls):
    assert cls.description and cls.examples and cls.corpus_pattern
    for expression in cls.examples:
        for type in cls.types:
            cases = probe_cases(entry(expression, cls.name, type))
            assert {case.expected for case in cases} == {True, False}
            assert all(case.control for case in cases if not case.expected)


def test_a_project_adds_a_class_and_changes_a_bundled_one(tmp_path):
    classes = classes_with(
        tmp_path,
        verb_the_noun="""
            extends: verb-object
            pattern: "[.VP [.hd:V (1)] [.obj:NP [.det (2)] [.hd:N (3)]]]"
            parameters:
              register: {values: [neutral, slang]}
            without: {probes: fronting}
        """,
        verb_particle="{extends: verb-particle, parameters: {order: {default: split}}}",
    )
    made = make_entry({"expression": "hit the sack", "class": "verb-the-noun"}, classes)
    assert str(made.variants[0]) == "[.VP [.hd:V hit] [.obj:NP [.det the] [.hd:N sack]]]"
    assert (made.parameters["register"], made.parameters["passive"]) == ("neutral", "no")
    assert made.equivalence_class.ancestors[:2] == ("verb-the-noun", "verb-object")
    assert {"fronting", "passive"} & {case.probe for case in probe_cases(made)} == {"passive"}
    fields = {"expression": "let someone down", "class": "verb-particle"}
    assert make_entry(fields, classes).parameters["order"] == "split"
    assert "slang" in str(lexicon_schema(classes))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("extends: verb-objet", "did you mean 'verb-object'"),
        ("pattern: '[.VP [.hd:V]'", "ends too soon"),
        ("pattern: '[.VP @nonesuch]'", "no phrase '@nonesuch'"),
        ("pattern: '[.VP [.hd:VERB]]'", "no words of category 'VERB'"),
        ("pattern: '[.VP { [.hd:V]? }*]'", "circle"),
        ("{pattern: '[.VP @a]', phrases: {a: '@a [.hd:V]'}}", "circle"),
        ("{extends: adverb, parameters: {position: {default: last}}}", "not a value of"),
        ("{extends: adverb, types: [frozen]}", "'frozen' is not a type"),
        ("{extends: adverb, probes: {p: {frame: '{wrod}'}}}", "did you mean 'word'"),
        ("{extends: adverb, probes: {p: {frame: '{rest'}}}", "braces"),
        ("{extends: adverb, probes: {p: {frame: '{word:pats}'}}}", "did you mean 'past'"),
        ("{extends: adverb, probes: {p: {frame: x, expect: no}}}", "needs a control"),
        ("{extends: adverb, probes: {p: {frame: x, when: {position: ani}}}}", "mean 'any'"),
    ],
)
def test_a_bad_class_is_refused_with_its_line(tmp_path, text, cause):
    with pytest.raises(PhrasemeError, match=cause) as caught:
        classes_with(tmp_path, mine=f"# A class of my own\n{text}")
    assert str(caught.value).startswith(f"{tmp_path / 'mine.yaml'}:2: ")


def test_classes_that_extend_each_other_are_refused(tmp_path):
    with pytest.raises(PhrasemeError, match="extend each other"):
        classes_with(tmp_path, one="extends: two", two="extends: one")


PIECES = [*"[]{}|?*+~()@:. ", "[.hd:V]", "[.obj:NP ", "(1)", "(DET)", "@nominal ", "[.x ", "{ "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_pattern_matches_or_is_refused(inside):
    words = ("kick", "the", "bucket")
    with suppress(NotationError):
        pattern = Pattern(f"[.VP {inside}]", LANGUAGE.phrases)
        match = pattern.match(tuple(token.profile for token in LANGUAGE.tokens(words)))
        assert match is None or len(match.categories) == match.shape.end == len(words)


def test_another_language_needs_only_data(tmp_path):
    (tmp_path / "words.csv").write_text("been,noun,benen\nnemen,verb,neemt,genomen\n")
    (tmp_path / "dutch.yaml").write_text(
        dedent("""
            slots: {iemand: {kind: slot, filler: Jan}}
            closed: {DET: [de, het, een]}
            tags: {pl: {number: plural}, het: {gender: neuter}}
            inflections:
              table: words.csv
              categories:
                N: {label: noun, forms: {sg: {number: singular}, pl: {number: plural}}}
                V: {label: verb, forms: {infinitive: {}, present: {}, participle: {}}}
        """)
    )
    classes = classes_with(
        tmp_path / "classes",
        load_language("dutch", [tmp_path]),
        object_verb="""
            pattern: "[.VP [.obj:NP [.det:DET] [.hd:N]] [.hd:V]]"
            parameters:
              gender: {values: [common, neuter], default: [{of: obj, feature: gender}]}
              number: {values: [singular, plural], default: [{of: obj, feature: number}]}
              auxiliary: {values: [hebben, zijn]}
            words:
              aux: [{when: {auxiliary: zijn}, value: is}, heeft]
            probes:
              main: {frame: "hij {hd:present} {rest}."}
              perfect: {frame: "hij {aux} {rest} {hd:participle}."}
              singular:
                frame: "hij {hd:present} {rest}."
                inflect: {obj.hd: sg}
                replace: {obj.det: het}
                expect: {number: singular}
                control: Hij neemt het boek.
        """,
    )
    assert list(classes) == ["object-verb"]
    fields = {"expression": "de benen nemen", "components": "de been[het][pl] nemen"}
    made = make_entry({**fields, "class": "object-verb"}, classes)
    assert made.parameters == {"gender": "neuter", "number": "plural", "auxiliary": "hebben"}
    assert [(case.sentence, case.expected) for case in probe_cases(made)] == [
        ("Hij neemt de benen.", True),
        ("Hij heeft de benen genomen.", True),
        ("Hij neemt het been.", False),
    ]


def test_a_language_can_extend_another(tmp_path):
    (tmp_path / "scots.yaml").write_text("{extends: english, closed: {PRT: [oot]}}")
    classes = load_classes((), load_language(tmp_path / "scots.yaml"))
    for expression in ("gang oot", "go out"):
        assert make_entry({"expression": expression, "class": "verb-particle"}, classes)


def test_the_schema_offers_each_class_its_own_parameters():
    item = lexicon_schema(CLASSES)["properties"]["entries"]["items"]
    assert item["properties"]["class"]["enum"] == list(CLASSES)
    (rule,) = (at for at in item["allOf"] if at["if"]["properties"]["class"]["const"] == "adverb")
    parameters = rule["then"]["properties"]["parameters"]["properties"]
    assert set(parameters) == {"position", "polarity"}
    assert parameters["position"]["enum"] == ["any", "initial", "medial", "final"]
    assert "stands" in parameters["position"]["description"]


def test_a_fault_in_a_bundled_probe_is_reported_when_probes_are_used(tmp_path, monkeypatch):
    folder = shutil.copytree(
        bundled_folder() / "equivalence_classes", tmp_path / "equivalence_classes"
    )
    (folder / "odd.yaml").write_text("extends: adverb\nprobes:\n  odd: {frame: '{nothing}'}\n")
    language = load_language()
    monkeypatch.setattr("phraseme.lexicon.classes.bundled_folder", lambda: tmp_path)
    monkeypatch.setattr(language, "file", tmp_path / "grammar" / language.file.name)
    odd = load_classes(language=language)["odd"]
    with pytest.raises(PhrasemeError, match="odd.yaml:3: 'nothing' is no role"):
        assert odd.probes
