from dataclasses import replace
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from made_profiles import failed, make_profile, parsed, reading
from phraseme.errors import PhrasemeError
from phraseme.parsing.results import Status
from phraseme.testing.comparison import compare_profiles
from phraseme.testing.junit import write_junit
from support import json_lines, run

A, B, C = reading("a"), reading("b"), reading("c")


@pytest.fixture
def compare(tmp_path):
    def compare(old, new, entries=(None, None), **new_options):
        return compare_profiles(
            make_profile(tmp_path / "old", *old, entries=entries[0]),
            make_profile(tmp_path / "new", *new, entries=entries[1], **new_options),
        )

    return compare


def kinds(comparison):
    return [(change.kind, change.input) for change in comparison.changes]


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        (parsed("s", A, B), parsed("s", B, A), None),
        (parsed("s", A), parsed("s", reading("a", event="e9", rule="other")), None),
        (failed("s"), failed("s"), None),
        (failed("s"), parsed("s"), "gained"),
        (parsed("s"), failed("s"), "lost"),
        (parsed("s"), failed("s", Status.LIMIT), "lost"),
        (failed("s"), failed("s", Status.ERROR), "status"),
        (parsed("s", A), parsed("s", B), "changed"),
        (parsed("s", A), parsed("s", reading("a", tense="pres")), "changed"),
        (parsed("s", A, A, B), parsed("s", A, B, B), "changed"),
        (parsed("s", A), parsed("s", A, A), "more-ambiguous"),
        (parsed("s", A, B), parsed("s", B), "less-ambiguous"),
        (parsed("s", A, readings=8), parsed("s", A, readings=9), "more-ambiguous"),
        (parsed("s", A, B), parsed("s", B, readings=2), None),
        (parsed("s", A, B), parsed("s", C, readings=2), "changed"),
        (parsed("s", A, readings=9), parsed("s", B, readings=9), "changed"),
        (parsed("s", A), parsed("s", replace(A, mrs="")), "unverified"),
    ],
)
def test_kinds_of_change(compare, old, new, kind):
    comparison = compare([old], [new])
    assert kinds(comparison) == ([(kind, "s")] if kind else [])
    assert comparison.passed == (kind is None)


def test_a_first_reading_is_held_against_all_without_a_claim_about_ambiguity(compare):
    old = [parsed("s", A, B), parsed("t", A, B)]
    comparison = compare(old, [parsed("s", B), parsed("t", C)], first=True)
    assert (kinds(comparison), comparison.partial) == ([("changed", "t")], 1)


def test_different_items_fail_and_the_rest_are_still_paired(compare):
    old = [parsed("a", A), parsed("gone"), parsed("b", B), parsed("a", A), failed("*c")]
    new = [parsed("fresh"), parsed("a", A), parsed("b", B), failed("c")]
    assert sorted(kinds(compare(old, new))) == [
        ("added", "c"),
        ("added", "fresh"),
        ("missing", "a"),
        ("missing", "c"),
        ("missing", "gone"),
    ]


def test_an_unfinished_profile_fails_even_against_itself(tmp_path):
    profile = make_profile(tmp_path / "p", parsed("a"), parsed("b"), stop_after=1)
    assert kinds(compare_profiles(profile, profile)) == [("unverified", "b")]


def test_a_broken_mrs_is_reported(compare):
    with pytest.raises(PhrasemeError, match="an MRS of the item 's' is not SimpleMRS"):
        compare([parsed("s", A)], [parsed("s", replace(A, mrs="[ TOP:"))])


def test_changes_are_traced_to_the_edited_entries_and_not_to_bystanders(compare):
    entries = (
        {"old hat": "1", "edited": "1", "cut": "1"},
        {"old hat": "1", "edited": "2", "new": "1"},
    )
    comparison = compare(
        [failed("s"), parsed("t", reading("a", "old hat", "cut")), parsed("u", A)],
        [
            parsed("s", reading("a", "old hat", "new")),
            failed("t"),
            parsed("u", A, reading("b", "edited", "old hat")),
        ],
        entries,
    )
    assert [(change.kind, change.entries) for change in comparison.changes] == [
        ("gained", ("new",)),
        ("lost", ("cut",)),
        ("more-ambiguous", ("edited",)),
    ]
    assert comparison.changes[0].describe() == "no-parse -> 1 reading; because of new"


def test_without_a_lexicon_changes_are_traced_through_derivations(compare):
    gap = failed("gap", Status.LEXICAL_GAP, gaps=("Zorp",))
    comparison = compare(
        [gap, parsed("s", A), failed("t"), failed("u")],
        [
            parsed("gap", reading("zorp", entry="zorp_v1", rule="rare")),
            parsed("s", reading("a", entry="twin_v2"), A),
            parsed("t", reading("a", entry="rare_word", rule="new_rule")),
            parsed("u", reading("a", entry="other_word", rule="new_rule")),
        ],
    )
    assert [tuple(change.cause) for change in comparison.changes] == [
        (("zorp_v1",), (), True),
        (("twin_v2",), (), False),
        ((), ("new_rule",), False),
        ((), ("new_rule",), False),
    ]


def test_the_command(tmp_path):
    old = make_profile(tmp_path / "old", failed("By and large."))
    gain = parsed("By and large.", reading("a", "by and large"))
    new = make_profile(tmp_path / "new", gain, entries={"by and large": "1"})
    assert run("compare", new, new).returncode == 0
    shown = run("compare", old, new)
    assert shown.returncode == 1
    assert "Gained (1)" in shown.stdout and "because of by and large" in shown.stdout
    [change] = json_lines(run("compare", new, old, "--json"))
    assert (change["change"], change["id"], change["entries"]) == ("lost", 1, ["by and large"])
    missing = run("compare", tmp_path / "gold", new)
    assert (missing.returncode, "there is no such folder" in missing.stderr) == (2, True)


def test_each_change_from_the_gold_is_a_failed_case_in_junit(tmp_path):
    gold = make_profile(tmp_path / "gold", parsed("a <"), parsed("b"), parsed("c"))
    new = make_profile(tmp_path / "new", failed("a <"), parsed("b"), failed("c"))
    comparisons = [(gold, compare_profiles(gold, each)) for each in (new, gold)]
    write_junit(SimpleNamespace(verdicts=[], seconds=0, comparisons=comparisons), tmp_path / "x")
    changed, same = ElementTree.parse(tmp_path / "x").getroot()
    assert [(case.get("name"), case[0].get("type")) for case in changed] == [
        ("1: a <", "lost"),
        ("3: c", "lost"),
    ]
    assert (changed.get("failures"), same.get("tests"), same.get("failures")) == ("2", "1", "0")
