"""Targets that users write."""

import resource
import signal
import time

import pytest

from phraseme.emit import limits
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


def test_a_runaway_template_is_named_once_with_its_line(own_target, lexicon_file):
    project = own_target("{% macro again() %}\n\n{{ again() }}{% endmacro %}{{ again() }}")
    lexicon_file(ADVERB, "expression: at all, class: adverb")
    (problem,) = project.check()
    assert "adverb.j2:3: the template was stopped on 'at all': its macros" in str(problem)


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{% for x in range(10 ** 9) %}{% endfor %}", "Range too big"),
        ("{% for x in range(99999) %}{% for y in range(99999) %}{% endfor %}{% endfor %}", "0.2 s"),
        ("{{ ('a' * 99 ~ '!') is matching('^(a+)+$') }}", "0.2 seconds"),
        ("{% include 'adverb.j2' %}", "without end"),
        ("{{ 'x' * 10 ** 12 }}", "repetition"),
        ("{{ 10 ** 12 * [1] }}", "repetition"),
        ("{{ 9 ** (9 ** 9) }}", "power"),
        ("{% macro m(x) %}{{ m(x ~ x) }}{% endmacro %}{{ m('x') }}", "64 MiB"),
        ("{% set l = [1] %}{% for x in range(99) %}{% do l.extend(l) %}{% endfor %}", "64 MiB"),
        ("{% for x in range(99999) %}{{ entry.key * 9999 }}{% endfor %}", "64 MiB"),
        ("{% for x in range(99999) %}{% for y in range(999) %}t{% endfor %}{% endfor %}", "64 MiB"),
        ("{{ entry.key | center(10 ** 9) }}", "64 MiB"),
    ],
)
def test_a_runaway_template_is_stopped(own_target, monkeypatch, template, cause):
    project = own_target("\n" + template)
    compiler, (entry,) = project.compiler(), project.load_lexicon().entries
    monkeypatch.setattr(limits, "MAX_ENTRY_SECONDS", 0.2 if "0.2" in cause else 5)
    monkeypatch.setattr(limits, "MAX_BYTES", 64 << 20)
    before = resource.getrlimit(resource.RLIMIT_DATA), signal.getitimer(signal.ITIMER_VIRTUAL)
    with pytest.raises(PhrasemeError, match=f"adverb.j2:2: the template was stopped.*{cause}"):
        compiler.tdl(entry)
    after = resource.getrlimit(resource.RLIMIT_DATA), signal.getitimer(signal.ITIMER_VIRTUAL)
    assert after == before


def test_the_time_limit_is_for_each_task_and_not_for_all():
    with limits.time_limit(0.2, object):
        start = time.process_time()
        while time.process_time() < start + 0.5:
            sum(range(10_000))
    with pytest.raises(limits.Runaway), limits.time_limit(0.2, lambda: start):
        while time.process_time() < start + 5:
            sum(range(10_000))
