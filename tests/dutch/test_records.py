import shutil

import pytest

from phraseme.lexicon.documents import read_yaml
from phraseme.project import Project
from support import ROOT, run

RECORDS = """Dutch idioms

PATTERN: ec1
EXPRESSION: de benen nemen
ICL: de been[het][pl] nemen

1. PATTERN ec7
2. EXPRESSION uit de hand springen
3. ICL uit de hand[de] springen
4. OPTIONAL de
5. EXAMPLE Zij is nooit uit de hand gesprongen.
6. MEANING a made-up one
7. CONJUGATION zijn
8. VERB TYPE intransitive
9. POLARITY NPI
"""
SHEET = (
    "PATTERN;EXPRESSION;ICL;OPTIONAL;EXAMPLE;MEANING;CONJUGATION;VERB TYPE;POLARITY\n"
    "ec1;de benen nemen;de been[het][pl] nemen;-;;;hebben;;none\n"
    "ec7;uit de hand springen;uit de hand[de] springen;de;Zij is nooit uit de hand gesprongen.;"
    "a made-up one;zijn;intransitive;NPI\n"
)


@pytest.mark.parametrize(("name", "text"), [("records.txt", RECORDS), ("records.csv", SHEET)])
def test_records_of_the_equivalence_class_method(tmp_path, name, text):
    folder = shutil.copytree(ROOT / "examples" / "dutch", tmp_path / "dutch")
    (folder / name).write_text(text)
    done = run("import", name, "--pattern", "ec1=object-verb", cwd=folder)
    assert "'de benen nemen' is there already, at lexicon/object-verb.yaml" in done.stdout
    entries = Project.open(folder=folder).load_lexicon().entries
    (entry,) = [each for each in entries if each.file.name == "imported.yaml"]
    assert (entry.expression, entry.class_name) == ("uit (de) hand springen", "pp-verb")
    assert (entry.parameters["auxiliary"], entry.parameters["polarity"]) == ("zijn", "negative")
    assert "note: 'pattern: ec7; verb-type: intransitive'" in entry.file.read_text()
    assert run("test", "-k", entry.expression, cwd=folder).returncode == 0


def test_records_as_dutch_lexicons_write_them(tmp_path):
    folder = shutil.copytree(ROOT / "examples" / "dutch", tmp_path / "dutch")
    (folder / "records.txt").write_text(
        "EXPRESSION: hoge boeken lezen\nICL: EMP hoog boek[het][pl] lezen\n"
        "EXAMPLE: Zij leest hoge boeken.\nEXAMPLE: Anna leest hoge boeken.\n\n"
        "PATTERN: ec2\nEXPRESSION: de tuin omgaan\nICL: de tuin[de] om_gaan\nCONJUGATION: Z\n"
    )
    assert run("import", "records.txt", cwd=folder).returncode == 0
    first, second = read_yaml(folder / "lexicon" / "imported.yaml")["entries"]
    assert first == {
        "expression": "hoge boeken lezen",
        "class": "object-verb",
        "components": "hoog boek[het][pl] lezen",
        "examples": ["Zij leest hoge boeken.", "Anna leest hoge boeken."],
    }
    assert (second["expression"], second["note"]) == ("de tuin om gaan", "pattern: ec2")
    assert second["parameters"] == {"auxiliary": "zijn"}
    assert run("test", "-k", "de tuin om gaan", cwd=folder).returncode == 0
