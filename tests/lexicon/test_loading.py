import gzip
import lzma
import unicodedata

import pytest

from lexicons import CLASSES, entry, problems_of
from phraseme.errors import PhrasemeError
from phraseme.lexicon import documents, load_lexicon, read_lexicon

CLEAN = """\
format: 1
entries:
  - expression: blow one's top
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier-kind: adjective, passive: no}
    examples: [She didn't blow her top.]
  - {expression: café society, type: institutionalised, class: compound-noun, frequency: 1200}
"""


def summary(lexicon):
    return [
        (at.key, at.expression, at.type, at.parameters, [each.text for each in at.examples])
        + (at.frequency, list(map(str, at.variants)))
        for at in lexicon
    ]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("'", "\u2019"),
        CLEAN.replace(" ", "\u00a0"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("institutionalised", "Institutionalized"),
        CLEAN.replace("syntactically-flexible", "syntactically flexible"),
        CLEAN.replace("modifier-kind", "Modifier_Kind").replace("class", "CLASS"),
        CLEAN.replace("passive: no", "passive: false"),
        CLEAN.replace("1200", '"1,200"'),
        CLEAN.replace("  - {", "\n  -\n  # more\n  - {"),
        CLEAN.replace("[She didn't blow her top.]", "She didn't  blow her top."),
        f"---\n{CLEAN}---\n",
        CLEAN.removeprefix("format: 1\nentries:\n"),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(tmp_path, saved):
    (tmp_path / "clean.yaml").write_text(CLEAN, encoding="utf-8")
    (tmp_path / "saved.yaml").write_bytes(saved.encode())
    clean, other = (load_lexicon(tmp_path / f"{at}.yaml", CLASSES) for at in ("clean", "saved"))
    assert len(clean) == 2
    assert summary(other) == summary(clean)


def test_a_folder_holds_plain_and_compressed_files_but_not_hidden_ones(tmp_path):
    one = "entries: [{expression: %s, class: adverb}]"
    (tmp_path / "more").mkdir()
    (tmp_path / "a.yaml.gz").write_bytes(gzip.compress((one % "in short").encode()))
    (tmp_path / "b.YML").write_text(one % "by far")
    (tmp_path / "more" / "c.yaml.xz").write_bytes(lzma.compress((one % "at last").encode()))
    (tmp_path / ".b.yaml").write_text("{")
    (tmp_path / "notes.txt").write_text("{")
    found = [each.expression for each in load_lexicon(tmp_path, CLASSES)]
    assert found == ["in short", "by far", "at last"]


def test_another_encoding_is_named_and_can_be_chosen(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_bytes(CLEAN.encode("cp1252"))
    with pytest.raises(PhrasemeError, match=r"old.yaml:8: .*\n.*--encoding"):
        load_lexicon(path, CLASSES)
    assert load_lexicon(path, CLASSES, "cp1252").entries[1].expression == "café society"


def test_words_that_yaml_would_make_values_stay_words(tmp_path):
    path = tmp_path / "words.yaml"
    words = ["on", "off", "no", "null", "24/7", "1e3", "007"]
    path.write_text("".join(f"- {{expression: {word}, class: adverb}}\n" for word in words))
    assert [each.variants[0].text for each in load_lexicon(path, CLASSES)] == words


def test_all_faults_are_reported_in_one_run_at_their_lines(tmp_path):
    found = problems_of(
        tmp_path,
        """\
        - expression: kick the bucket
          type: semi-fxed
          class: verb-object
        - {expression: by and large, class: advreb}
        - expression: spill the beans
          class: verb-object
          parameters:
            pasive: no
            extraction: maybe
        - {expression: in short, class: adverb, meanig: briefly}
        - {expression: calm down, class: verb-object}
        - {expression: at last, class: adverb, class: adjective}
        - just words
        - {class: adverb}
        - {expression: by far, class: adverb}
        - {expression: By far, class: adverb}
        """,
    )
    assert [(at.line, at.fix) for at in found if at.line in (2, 4, 8, 10)] == [
        (2, "did you mean 'semi-fixed'?"),
        (4, "did you mean 'adverb'?"),
        (8, "did you mean 'passive'?"),
        (10, "did you mean 'meaning'?"),
    ]
    assert [at.line for at in found] == [2, 4, 8, 9, 10, 12, 13, 14, 16]
    assert all(at.fix for at in found)
    assert "it takes polarity, passive" in found[2].message


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("expression: by and large, class: verb-particle", "does not fit"),
        ("expression: be at sea, class: copular, type: fixed", "cannot be fixed"),
        ("expression: (by) (far), class: adverb", "no word that is always there"),
        ("expression: by (far, class: adverb", "ends too soon"),
        ("expression: by//far, class: adverb", "'/' is out of place at character 4"),
        ("expression: red tape, class: compound-noun, parameters: {head: tap}", "not a word of"),
        ("expression: calm down, class: verb-particle, parameters: {order: split}", "no object"),
        (
            "expression: at sea, class: bare-pp, type: fixed, parameters: {modifier: optional}",
            "no mod",
        ),
        ("expression: at sea, class: bare-pp, parameters: {modifier-kind: noun}", "no modifier"),
        ("expression: not budge an inch, class: verb-object, parameters: {order: split}", "takes"),
        ("expression: by far, class: adverb, frequency: often", "not a number"),
        ("expression: by far, class: adverb, frequency: -1", "negative"),
        ("expression: by far, class: adverb, parameters: [position]", "must be a mapping"),
        ("expression: by far, class: adverb, examples: [{a: b}]", "piece of text"),
        ("expression: cut corners, class: verb-object, components: cut", "do not line up"),
        ("expression: cut corners, class: verb-object, components: cut bean", "not a form of"),
        ("expression: cut corners, class: verb-object, components: 'cut corner[p]'", "unknown tag"),
        ("expression: cut corners, class: verb-object, forms: {plural: cuts}", "no form 'plural'"),
        ("expression: hot tea, class: adjective-noun, anti-collocations: [hot tea]", "is both"),
        ("expression: hot tea, class: adjective-noun, anti-collocations: [tea]", "does not fit"),
        ("expression: easy come, easy go, class: saying", "unknown field 'easy go'"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(tmp_path, fields, cause):
    (problem,) = problems_of(tmp_path, f"format: 1\nentries:\n  - {{{fields}}}\n")
    assert (problem.line, problem.file.name) == (3, "lexicon.yaml")
    assert cause in problem.message
    assert problem.fix


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("entries:\n  - {expression: by far\n  - x\n", 2, "not valid YAML"),
        ("entries:\n\t- x\n", 2, "not valid YAML"),
        ("format: 2\nentries: []\n", 1, "not format 2"),
        ("entrys: []\n", 1, "unknown field 'entrys'"),
        ("by and large\n", 1, "not a lexicon"),
        ("entries: []\n---\nentries: []\n", 2, "second YAML document"),
        ("entries:\n  - examples: [*Kim]\n", 2, "read as an alias"),
        ("entries:\n  - a\0b\n", 2, "control character"),
        ("entries: " + "[" * 40, 1, "limit of 32 levels"),
        ("entries: " + "[" * 100_000, 1, "nest"),
        ("- {class: adverb, expression: " + "a/b " * 9 + "}", 1, "limit of 256"),
        ("- {class: adverb, expression: " + "a " * 41 + "}", 1, "limit of 40 words"),
        ("- {class: adverb, expression: " + "(" * 900 + "a" + ")" * 900 + "}", 1, "nested"),
        (
            "a0: &a0 [x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 30}]\n" for n in range(20)),
            6,
            "aliases expand past the limit",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, line, cause):
    (problem,) = problems_of(tmp_path, text)
    assert (problem.line, cause in problem.message) == (line, True)


def test_a_file_over_the_size_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "MAX_CHARACTERS", 100)
    (problem,) = problems_of(tmp_path, CLEAN)
    assert "over the limit" in problem.message


def test_sound_entries_survive_beside_faulty_ones(tmp_path):
    (tmp_path / "a.yaml").write_text("{")
    (tmp_path / "b.yaml").write_text("- {expression: by far, class: adverb}\n- {class: adverb}")
    lexicon, problems = read_lexicon(tmp_path, CLASSES)
    assert ([at.expression for at in lexicon], len(problems)) == (["by far"], 2)


def test_anchors_and_merges_share_fields(tmp_path):
    path = tmp_path / "shared.yaml"
    path.write_text(
        "- &idiom {expression: cut corners, class: verb-object, parameters: {passive: yes}}\n"
        "- {<<: *idiom, expression: talk shop}\n"
    )
    second = load_lexicon(path, CLASSES).entries[1]
    assert (second.expression, second.parameters["passive"]) == ("talk shop", "yes")


def test_a_key_is_readable_legal_and_the_entrys_own():
    assert entry("kick the bucket", "verb-object").key == "kick+the+bucket_verb-object"
    assert entry("give/do a demo", "light-verb", id="2").key == "give-or-do+a+demo_light-verb_2"
    odd = [
        'say "hi"',
        "say hi",
        "say+hi",
        "c++ guru",
        "c guru",
        "東 京",
        "大 阪",
        "café x",
        "cafe x",
    ]
    keys = {entry(each, "name").key for each in odd}
    assert len(keys) == len(odd)
    assert all(set(key) <= set("abcdefghijklmnopqrstuvwxyz0123456789+-_") for key in keys)
