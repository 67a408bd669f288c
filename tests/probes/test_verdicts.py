import pytest

from lexicons import entry
from phraseme.testing.probes import Case, find_partners, probe_cases
from phraseme.testing.verdicts import Outcome, judge

FLEXIBLE = "syntactically-flexible"


def expectations(*arguments, **fields):
    return {case.sentence: case.expected for case in probe_cases(entry(*arguments, **fields))}


@pytest.mark.parametrize(
    ("arguments", "parameter", "sentence"),
    [
        (("spill the beans", "verb-object", FLEXIBLE), "passive=no", "The beans will be spilled."),
        (("pull strings", "verb-object", FLEXIBLE), "extraction=no", "Strings, she will pull."),
        (
            ("cast an eye", "verb-object", FLEXIBLE),
            "modifier=none",
            "She will cast an enormous eye.",
        ),
        (("make a bid", "light-verb"), "number=singular", "She will make the bids."),
        (("make a bid", "light-verb"), "determiner=fixed", "She will make this bid."),
        (("make a bid", "light-verb"), "modifier-kind=noun", "She will make an enormous bid."),
        (("hand something in", "verb-particle"), "order=split", "She will hand in the report."),
        (
            ("refer to", "prepositional-verb"),
            "preposition=fixed",
            "To which report will she refer?",
        ),
        (("at all", "adverb"), "polarity=negative", "She slept at all."),
        (("at last", "adverb"), "position=final", "At last, she slept."),
        (("ad hoc", "adjective"), "onset=consonant", "She found an ad hoc plan."),
        (("at level", "bare-pp"), "modifier=obligatory", "She slept at level."),
        (("red tape", "compound-noun"), "countability=mass", "The student saw a red tape."),
    ],
)
def test_a_parameter_turns_a_probe_round(arguments, parameter, sentence):
    expression, class_name, type = (*arguments, None)[:3]
    parameters = dict([parameter.split("=")])
    assert expectations(expression, class_name, type)[sentence] is True
    assert expectations(expression, class_name, type, parameters)[sentence] is False


def test_the_article_follows_a_word_that_a_probe_puts_in():
    found = expectations("lay an egg", "verb-object", FLEXIBLE)
    assert found["She will lay a kitchen egg."] and not found["She will lay a table."]


def test_no_probe_forbids_another_variant_of_the_entry():
    found = expectations("clear/discuss the/this table/tables", "verb-object")
    forbidden = {sentence for sentence, expected in found.items() if not expected}
    assert "She will mention the table." in forbidden
    assert not forbidden & {"She will discuss the table.", "She will clear this tables."}


def test_every_bound_pronoun_changes_with_the_subject():
    found = expectations("wear one's heart on one's sleeve", "verb-object-pp")
    assert found["They will wear their heart on their sleeve."]


def test_optional_words_are_not_probed_for_what_their_absence_allows():
    found = expectations("see you (later)", "interjection")
    assert found["See you later!"] and "See you table!" not in found and not found["See table!"]


def test_entries_built_alike_swap_parts():
    names = ("kick the bucket", "kick the habit", "shoot the breeze")
    entries = [entry(each, "verb-object") for each in names]
    cases = probe_cases(entries[1], find_partners(entries)[entries[1]])
    (crossed,) = (case for case in cases if case.probe == "crossed")
    assert crossed.sentence == "She kicked the breeze and she shot the habit."
    assert not crossed.expected


def test_an_entrys_own_forms_are_used():
    assert expectations("fly out", "verb-particle", forms={"past": "flied"})["She flied out."]


PARSED, NO_PARSE = Outcome("parsed"), Outcome("no-parse")


@pytest.mark.parametrize(
    ("expected", "outcome", "control", "reason"),
    [
        (True, Outcome("parsed", ("key",)), None, ""),
        (True, Outcome("parsed", ("other",)), None, "no reading has the expression"),
        (True, NO_PARSE, None, "no parse"),
        (False, Outcome("parsed", ("key",)), PARSED, "a reading has the expression"),
        (False, PARSED, NO_PARSE, ""),
        (False, NO_PARSE, PARSED, ""),
        (False, NO_PARSE, NO_PARSE, "not a rejection: its control 'Kim left.' fails (no parse)"),
        (False, Outcome("lexical-gap", detail="fro"), PARSED, "not a rejection: lexical gap: fro"),
        (False, Outcome("limit", detail="time"), PARSED, "not a rejection: limit: time"),
        (False, Outcome("error", detail="crash"), PARSED, "not a rejection: error: crash"),
        (False, Outcome("parsed", detail="time"), PARSED, "not a rejection: parsed: time"),
    ],
)
def test_only_a_complete_search_with_a_control_is_a_rejection(expected, outcome, control, reason):
    case = Case("probe", "A sentence.", expected, "Kim left.")
    assert judge(case, ["key"], outcome, control)[1] == reason


def test_an_anti_collocation_must_parse_and_be_flagged():
    made = entry("strong tea", "adjective-noun", anti_collocations=["powerful tea"])
    case = probe_cases(made)[-1]
    assert (case.sentence, case.expected) == ("She likes the powerful tea.", False)
    outcomes = (Outcome("parsed", flagged=("powerful tea",)), PARSED, NO_PARSE)
    assert [not judge(case, [made.key], each, None)[1] for each in outcomes] == [True, False, False]
