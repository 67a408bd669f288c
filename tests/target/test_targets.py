"""Targets that users write."""

import pytest

from phraseme.errors import PhrasemeError
from phraseme.files import bundled_folder
from phraseme.project import Project

HOST = bundled_folder() / "grammar" / "english" / "config.tdl"
ADVERB = "expression: by and large, class: adverb"


@pytest.fixture
def own_target(tmp_path, lexicon_file):
    """A project whose target has this template for adverbs."""

    def make(template, settings="extends: english\nclasses: {adverb: adverb.j2}", **options):
        folder = tmp_path / "mine"
        (folder / "constant").mkdir(parents=True, exist_ok=True)
        for slow in ("vocabulary.tdl.j2", "vocabulary-irregs.tab.j2"):
            (folder / "constant" / slow).write_text("")
        (folder / "target.yaml").write_text(settings)
        (folder / "adverb.j2").write_text(template)
        return Project.open(lexicon=lexicon_file(ADVERB), target=folder, **options)

    return make


def rendered(project):
    return project.tdl(project.load_lexicon().entries[0])


def test_the_manuals_target_changes_one_class_on_a_host_elsewhere(own_target, tmp_path):
    manual = (bundled_folder() / "docs" / "targets.md").read_text()
    template = manual.split("```jinja\n")[1].split("```")[0]
    project = own_target(template, host=HOST)
    compiled = project.compile(tmp_path / "deep" / "out")
    assert not (compiled.config.parent / "host").exists()
    analyser = Project.open(grammar=compiled.config).analyser()
    assert analyser.analyse("Kim slept by and large.").found
    assert not analyser.analyse("By and large, Kim slept.").found


def test_templates_can_query_the_host(own_target):
    project = own_target(
        '{% into "lexicon" %}{% set the = host.entry("the", "any-determiner") %}'
        '{{ the.features["KEYREL.PRED"] }} {{ host.setting("orth-path")[0] }}'
        ' {{ host.defines("count-noun") }} {{ "can\'t" | tokens }}'
    )
    assert rendered(project) == {"lexicon": '_the_q_rel ORTH True < "ca", "n\'t" >'}


@pytest.mark.parametrize(
    "expression",
    [
        "entry.file.unlink()",
        "entry.equivalence_class.file.name",
        "entry.__class__.__init__.__globals__",
        "entry.parameters.__class__.__mro__",
        "host._config.path",
        "host.files",
        "refuse.__self__",
        "'{0.file}'.format(entry)",
        "entry | attr('file')",
        "entry['file']",
    ],
)
def test_templates_reach_no_files_or_internals(own_target, expression):
    project = own_target("\n{{ " + expression + " }}")
    with pytest.raises(PhrasemeError, match=r"lexicon.yaml:3: the template failed.*adverb.j2:2"):
        rendered(project)


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("\n{% if %}", "adverb.j2:2: bad template"),
        ('{% include "../lexicon.yaml" %}', "no template '../lexicon.yaml'"),
        ('{{ refuse("not here", "go away") }}', "lexicon.yaml:3: not here\n  fix: go away"),
        ('{% into "lexcon" %}x', "section 'lexcon', which no generated file includes"),
        ('{% into "lexicon" %}x := adverb-word & [ ORTH "a" ].', "lexicon.yaml:3: the TDL for"),
        ('{% into "lexicon" %}x := adverb-word & [ ORTH.', "lexicon.yaml:3: the TDL for"),
    ],
)
def test_a_templates_fault_is_named(own_target, template, message):
    assert message in "\n".join(map(str, own_target(template).check()))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("extends: english\nclases: {}", "target.yaml:2: unknown key 'clases'"),
        ("extends: .", "no other target '.' to extend"),
        ("extends: english\ncosts: {'(': 1}", "target.yaml:2: bad pattern"),
        ("language: english", "--host"),
    ],
)
def test_a_targets_fault_is_named(own_target, settings, message):
    with pytest.raises(PhrasemeError) as caught:
        own_target("", settings).compiler()
    assert message in str(caught.value)
