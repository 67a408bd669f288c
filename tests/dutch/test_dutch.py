import shutil

import pytest

from phraseme.project import Project
from phraseme.testing.runner import run_tests
from support import ROOT, json_lines, run

DUTCH = ROOT / "examples" / "dutch"


def test_every_idiom_varies_as_it_should():
    tests = run_tests(Project.open(folder=DUTCH, jobs=1), fresh=True)
    assert tests.entries >= 100
    assert {"main-clause", "subordinate", "perfect"} <= {each["probe"] for each in tests.to_json()}
    assert tests.passed, tests.failures


@pytest.mark.parametrize(
    ("sentence", "expressions"),
    [
        ("Piet heeft de plaat gepoetst.", [[], ["de plaat poetsen"]]),
        ("Piet poetst de platen.", [[]]),
        ("Ik denk dat wij de knopen doorhakken.", [["de knoop door hakken"]]),
        ("Gisteren is Anna door de mand gevallen.", [["door de mand vallen"]]),
        ("Gisteren heeft Anna door de mand gevallen.", []),
    ],
)
def test_readings(sentence, expressions):
    results = Project.open(folder=DUTCH).analyser().analyse(sentence).results
    assert sorted(each.to_json()["expressions"] for each in results) == expressions


@pytest.mark.parametrize(
    ("constraint", "probe"),
    [
        (", NUM {{ p.number }}", "number"),
        (", DEGREE {{ degree }}", "degree"),
        (", PERFECT {{ v.parameters.auxiliary }}", "other-auxiliary"),
        (", KEY {{ np.head.lemma | string }}", "other-noun"),
    ],
)
def test_probes_catch_a_broken_template(tmp_path, constraint, probe):
    folder = shutil.copytree(DUTCH, tmp_path / "dutch")
    for template in (folder / "grammar" / "targets" / "dutch").glob("*.j2"):
        template.write_text(template.read_text().replace(constraint, ""))
    project = Project.open(folder=folder, jobs=1)
    wanted = ("de benen nemen", "een wit voetje halen")
    entries = [each for each in project.load_lexicon().entries if each.expression in wanted]
    verdicts = run_tests(project, suites=[], entries=entries).to_json()
    assert {each["probe"] for each in verdicts if not each["passed"]} == {probe}


def test_the_census_counts_classes_with_and_without_parameters(tmp_path):
    entries = [f"{{expression: by way{number}, class: adverb}}" for number in range(17)]
    entries += [
        "{expression: at last, class: adverb, parameters: {position: initial}}",
        "{expression: at all, class: adverb, parameters: {position: final}}",
        "{expression: ad hoc, class: adjective}",
    ]
    (tmp_path / "some.yaml").write_text(f"format: 1\nentries: [{', '.join(entries)}]\n")
    (census,) = json_lines(run("classes", "--lexicon", tmp_path / "some.yaml", "--json"))
    assert census["classes"][0] == {"name": "adverb", "entries": 19, "settings": 3}
    assert (census["covering"], census["covering_without_parameters"]) == (1, 3)
