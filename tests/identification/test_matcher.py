from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicons import CLASSES, entry
from marked_text import ENTRIES, lexicon_of, matcher, sentences
from phraseme.corpus.readers import read_lines
from phraseme.errors import PhrasemeError
from phraseme.files import bundled_folder
from phraseme.identification import Matcher, audit
from phraseme.lexicon import Lexicon, load_classes, load_language, make_entry
from phraseme.testing.probes import probe_cases


def found(sentence, **options):
    text = matcher().reader.read(sentence, **options)
    return [" ".join(text.tokens[place] for place in use.positions) for use in matcher().find(text)]


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("By and large, it worked.", ["By and large"]),
        ("We had a face-to-face talk.", ["face - to - face"]),
        ("Kim knows the parts of speech.", ["parts of speech"]),
        ("Kim is on summer vacation.", ["on vacation"]),
        ("He's kicking the bucket.", ["kicking the bucket"]),
        ("KIM KICKED THE BUCKET", ["KICKED THE BUCKET"]),
        ("She nearly blew her top.", ["blew top"]),
        ("Kim and I blew our top.", ["blew top"]),
        ("He didn’t lift a finger.", ["lift a finger"]),
        ("The beans seem to have been spilled.", ["The beans spilled"]),
        ("Kim is pulling Sandy’s leg.", ["pulling leg"]),
        ("How many demos did Kim give?", ["demos give"]),
        ("They prostrated themselves.", ["prostrated themselves"]),
        ("Kim handed the well-known paper right in.", ["handed in"]),
        ("Which paper did Kim hand in?", ["hand in"]),
        ("The situation was taken advantage of.", ["taken advantage of"]),
        ("Advantage was taken of the situation.", ["Advantage taken of"]),
        ("That left her over the moon.", ["over the moon"]),
        ("They're over the moon.", ["'re over the moon"]),
        ("The tea is very strong.", ["tea strong"]),
        ("A traffic light bulb broke.", ["traffic light", "light bulb"]),
        ("Kim put up with it and put the poster up.", ["put up with", "put up"]),
    ],
)
def test_allowed_uses_are_found(sentence, words):
    assert found(sentence) == words


@pytest.mark.parametrize(
    "sentence",
    [
        "By and very large, it worked.",
        "We live in a white house.",
        "Kim knows the part of speeches.",
        "She blew his top.",
        "He prostrated herself.",
        "Kim handed in it.",
        "Kim put his hand in the bag.",
        "Kim spilled the tea and Sandy ate the beans.",
        "Kim pulled the leg.",
        "",
    ],
)
def test_other_uses_of_the_words_are_not(sentence):
    assert matcher().find(sentence, forbidden=True) == []


@pytest.mark.parametrize(
    ("sentence", "change"),
    [
        ("The bucket was kicked by Kim.", {"passive": "yes"}),
        ("Kim kicked the buckets.", {"number": "either"}),
        ("Kim kicked the proverbial bucket.", {"modifier": "optional"}),
        ("The bucket that Kim kicked fell.", {"extraction": "yes"}),
        ("Which bucket did Kim kick?", {"extraction": "yes", "determiner": "free"}),
        ("Kim lifted a finger.", {"polarity": "none"}),
        ("Kim is on expensive vacation.", {"modifier-kind": "either"}),
        ("The weather gets down Sandy.", {"order": "either"}),
        ("The book was come across.", {"passive": "yes"}),
        ("Across which book did Kim come?", {"preposition": "mobile"}),
    ],
)
def test_the_change_that_an_audit_names_admits_the_use(sentence, change):
    assert matcher().find(sentence) == []
    (finding,) = audit(matcher(), [sentence])
    assert finding.change == change
    expression, name, kind, *own = next(
        row for row in ENTRIES if row[0] == finding.entry.expression
    )
    changed = Matcher(lexicon_of((expression, name, kind, dict(*own) | change)))
    assert [use.change for use in changed.find(sentence, forbidden=True)] == [{}]


def test_an_audit_counts_and_ranks_and_passes_over_starred_sentences():
    lines = ["He kicked the bucket.", "He kicked a bucket.", *["The bucket was kicked."] * 3]
    findings = audit(matcher(), read_lines([*lines, "*He kicked the buckets."]), examples=2)
    assert [(each.change, each.count, each.admitted, len(each.examples)) for each in findings] == [
        ({"passive": "yes"}, 3, 1, 2),
        ({"determiner": "free"}, 1, 1, 1),
    ]


def test_every_class_is_found_in_the_sentences_that_its_probes_accept():
    examples = [(text, name) for name, each in CLASSES.items() for text in each.examples]
    entries = [entry(*row) for row in examples]
    everything = Matcher(lexicon_of(*examples))
    cases = [(each, case) for each in entries for case in probe_cases(each) if case.expected]
    missed = [
        (each.expression, case.sentence)
        for each, case in cases
        if each.key not in [use.key for use in everything.find(case.sentence)]
    ]
    assert len(cases) > 300
    assert missed == []


def test_tags_and_trees_rule_out_what_words_alone_allow():
    noun, preposition, unrelated = sentences(
        "Left/ADJ hands/NOUN in/ADP pockets/NOUN",
        "We/PRON/2/nsubj put/VERB/0/root up/ADP/5/case the/DET/5/det river/NOUN/2/obl",
        "Drinks/NOUN/3/nsubj:pass spilled/VERB/1/acl the/DET/0/root beans/NOUN/3/obj",
    )
    for each in (noun, preposition, unrelated):
        assert found(each.text)
        assert found(each) == []


def test_a_tree_allows_a_gap_of_any_words():
    (sentence,) = sentences(
        "Kim/PROPN/2/nsubj handed/VERB/0/root papers/NOUN/2/obj we/PRON/5/nsubj "
        "wrote/VERB/3/acl:relcl in/ADP/2/compound:prt"
    )
    assert found(sentence) == ["handed in"]
    assert found(replace(sentence, heads=())) == []


def test_tokenised_text_keeps_its_own_positions():
    assert found("Well, he 's ‘kicked the bucket,’ then.", tokenised=True) == [
        "‘kicked the bucket,’"
    ]


def test_homonyms_are_both_marked():
    both = Matcher(lexicon_of(("take a bath", "light-verb"), ("take a bath", "verb-object")))
    assert [use.positions for use in both.find("We took a bath.")] == [(1, 2, 3), (1, 3)]


def test_irregular_forms_belong_to_their_entry_alone():
    lexicon = lexicon_of(("fly off the handle", "verb-pp"))
    lexicon.entries.insert(0, entry("fly out", "verb-particle", forms={"past": ["flied"]}))
    uses = Matcher(lexicon).find("He flied out, flied off the handle and flew off the handle.")
    assert [use.positions[0] for use in uses] == [1, 9]


@given(st.integers(0, 500), st.integers(1, 60))
def test_a_long_line_has_each_use_once(offset, times):
    uses = matcher().find("oh " * offset + "and Kim handed the old paper in , " * times)
    assert [use.positions for use in uses] == [
        (offset + 8 * n + 2, offset + 8 * n + 6) for n in range(times)
    ]


WORDS = sorted(
    {word for row in ENTRIES for word in row[0].split()} | {*["was", "-", ",", "it", "which", "'"]}
)


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=25))
def test_allowed_uses_are_the_same_in_an_audit(words):
    text = matcher().reader.read(" ".join(words))
    uses = matcher().find(text, forbidden=True)
    assert [use for use in uses if not use.change] == matcher().find(text)
    assert all(0 <= place < len(text.tokens) for use in uses for place in use.positions)


def other_language(folder, frames=None):
    (folder / "other.yaml").write_text("format: 1\nextends: english\n")
    if frames:
        (folder / "identify").mkdir()
        (folder / "identify" / "other.yaml").write_text(frames)
    language = load_language(folder / "other.yaml")
    classes = load_classes((), language)
    own = make_entry({"expression": "kick the bucket", "class": "verb-object"}, classes)
    return Matcher(Lexicon([own], classes, language, []))


DEFAULT_FRAMES = (bundled_folder() / "grammar/languages/identify/default.yaml").read_text()


def test_a_language_brings_its_own_word_order(tmp_path):
    verb_last = other_language(tmp_path, DEFAULT_FRAMES)
    assert [use.positions for use in verb_last.find("that he the bucket has kicked")] == [(2, 3, 5)]
    assert [use.positions for use in verb_last.find("then kicked he the bucket")] == [(1, 3, 4)]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("joint: hyphn?", "'hyphn' is not defined"),
        ("joint: (hyphen", "cannot read the frame"),
        ("joint: hyphen joint", "leads back to itself"),
    ],
)
def test_a_fault_in_the_frames_names_its_line(tmp_path, rule, message):
    with pytest.raises(PhrasemeError, match=message) as error:
        other_language(tmp_path, DEFAULT_FRAMES.replace("joint: hyphen?", rule)).find(
            "kick the bucket"
        )
    assert error.value.problems[0].line == len(DEFAULT_FRAMES.splitlines())
