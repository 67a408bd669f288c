import re

import pytest

from lexicons import CLASSES
from phraseme.lexicon import load_classes, load_lexicon, make_entry
from phraseme.testing.probes import probe_cases
from support import ROOT


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_examples_of_the_lexicon_page_work(tmp_path):
    for number, text in enumerate(blocks("lexicon", "yaml")):
        (tmp_path / f"{number}.yaml").write_text(text)
    assert len(load_lexicon(tmp_path, CLASSES)) == 4
    (code,) = blocks("lexicon", "python")
    exec(code, {})


@pytest.mark.parametrize(
    ("name", "sentence"),
    [("classes", "Which sack did she hit?"), ("testing", "She will hit that sack tomorrow.")],
)
def test_the_example_classes_load_and_probe(tmp_path, name, sentence):
    (tmp_path / "mine.yaml").write_text(blocks(name, "yaml")[0])
    made = make_entry({"expression": "hit the sack", "class": "mine"}, load_classes([tmp_path]))
    assert {case.sentence: case.expected for case in probe_cases(made)}[sentence] is False


def test_every_class_and_parameter_is_listed():
    rows = set(re.findall(r"^\| `([\w-]+)` \|", page("classes"), re.MULTILINE))
    assert {*CLASSES, *(name for each in CLASSES.values() for name in each.parameters)} <= rows
