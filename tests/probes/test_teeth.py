"""Faults in a target that only the MRS or a literal reading shows."""

import pytest

from lexicons import entry, write_lexicon
from phraseme.analysis.soundness import DEMANDS, Defect
from phraseme.files import bundled_folder
from phraseme.lexicon import frames
from phraseme.project import Project
from phraseme.testing.probes import find_leaders, probe_cases
from phraseme.testing.runner import run_tests

TYPES = bundled_folder() / "grammar" / "targets" / "english" / "static" / "expression-types.tdl"
GOAT = "entries: [{expression: get someone's goat, class: verb-object}]"
MISTAKE = "entries: [{expression: make a mistake, class: light-verb}]"
UNQUANTIFIED = ('[ PRED "pronoun_q_rel", ARG0 #index,', '[ PRED "pronoun_q_rel",')
IMPERSONAL = ("#index & [ PT standard-pronoun ]", "#index")


def failures(folder, lexicon, damage, variables="{}"):
    target = folder / "broken"
    (target / "static").mkdir(parents=True)
    (target / "target.yaml").write_text(f"extends: english\nvariables: {variables}")
    text = TYPES.read_text(encoding="utf-8")
    assert damage[0] in text
    (target / "static" / TYPES.name).write_text(text.replace(*damage), encoding="utf-8")
    project = Project.open(write_lexicon(folder, lexicon), target=target, jobs=1, folder=folder)
    return run_tests(project).failures


@pytest.mark.parametrize(
    ("lexicon", "damage", "defect"),
    [
        (GOAT, UNQUANTIFIED, Defect.VACUOUS),
        (GOAT, IMPERSONAL, Defect.UNLIKE),
        (MISTAKE, ("idiomatic := entry & [ IDIOM + ]", "idiomatic := entry"), Defect.STRAY),
    ],
)
def test_a_defect_fails_a_probe_whose_verdict_is_right(tmp_path, lexicon, damage, defect):
    failed = failures(tmp_path, lexicon, damage)
    assert defect in {each.reason for each in failed if each.found == each.case.expected}


def test_a_target_can_waive_probes(tmp_path):
    failed = failures(tmp_path, GOAT, IMPERSONAL, "{waived_probes: [owner-speaker]}")
    probes = {each.case.probe for each in failed}
    assert "owner-hearer" in probes
    assert "owner-speaker" not in probes


def test_a_target_can_excuse_the_mrs_of_a_class(tmp_path):
    assert not failures(tmp_path, GOAT, UNQUANTIFIED, "{unsound_classes: [verb-object]}")


def test_one_entry_of_a_kind_takes_the_probes_of_the_class():
    bucket, dust, top = (
        entry(each, "verb-object")
        for each in ("kick the bucket", "bite the dust", "blow one's top")
    )
    passive = entry("shoot the breeze", "verb-object", parameters={"passive": "yes"})
    assert find_leaders([bucket, dust, top, passive]) == {dust, top, passive}
    assert set(probe_cases(dust)) < set(probe_cases(dust, leads=True))


def test_each_demand_that_a_class_can_make_is_checked():
    assert set(frames.DEMANDS) == set(DEMANDS)
