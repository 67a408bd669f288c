import pytest

from phraseme.diagnosis import why
from support import json_lines, run


@pytest.mark.parametrize(
    ("sentence", "kind", "expression", "words"),
    [
        ("The bucket was kicked.", "parameter", "kick the bucket", "'passive: no'"),
        ("Kim spilled the bean.", "parameter", "spill the beans", "'number: plural'"),
        ("The weather gets down Sandy.", "parameter", "get someone down", "'order: split'"),
        ("She blew his top.", "binding", "blow one's top", "agrees with the subject"),
        (
            "Kim spilled tea and ate the beans.",
            "idiom-rule",
            "spill the beans",
            "_idiom is not met",
        ),
        ("By and very large, Kim left.", "structure", "by and large", "it is fixed"),
        ("Kim recieved a letter.", "unknown-word", "", "'received'"),
        ("He like the dog.", "clash", "", "third-sg"),
        ("The old dog.", "fragment", "", "--roots informal"),
        ("Kim the slept.", "word", "", "without 'the'"),
    ],
)
def test_the_reason_is_given_in_the_lexicons_terms(project, sentence, kind, expression, words):
    reasons = why(project("textbook"), sentence).reasons
    matching = [each for each in reasons if (each.kind, each.expression) == (kind, expression)]
    assert any(words in str(each.problem) for each in matching), reasons


def test_several_clashes_are_all_named_and_no_others(project):
    reasons = why(project("textbook"), "Red buckets were kicked.", "kick the bucket").reasons
    named = {each.problem.message.split("'")[1].split(":")[0] for each in reasons}
    assert named == {"passive", "number", "modifier", "determiner"}


def test_a_found_expression_needs_no_reason(project):
    explanation = why(project("textbook"), "Kim kicked the bucket.")
    assert (explanation.expressions, explanation.reasons) == (["kick the bucket"], ())


def test_a_missing_word_is_named(project):
    (reason,) = why(project("textbook"), "Kim kicked the ball.", "kick the bucket").reasons
    assert "lacks 'bucket'" in reason.problem.message


def test_the_command_points_at_the_parameters_line(data):
    lexicon = data / "textbook.yaml"
    (answer,) = json_lines(run("why", "The book was come across.", "--json", "--lexicon", lexicon))
    (reason,) = answer["reasons"]
    assert "passive: no" in lexicon.read_text().split("\n")[reason["line"] - 1]
