from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicons import CLASSES, entry
from phraseme.errors import PhrasemeError
from phraseme.lexicon import make_entry
from phraseme.lexicon.inference import infer_classes
from phraseme.lexicon.notation import escape, expand
from phraseme.lexicon.overlaps import find_overlaps
from phraseme.testing.probes import entry_cases

LANGUAGE = CLASSES["adverb"].language
FLEXIBLE = "syntactically-flexible"


@pytest.mark.parametrize(
    ("notation", "variants"),
    [
        ("give/do a demo", ["give a demo", "do a demo"]),
        ("the (New York) Yankees", ["the New York Yankees", "the Yankees"]),
        ("(a/the) go", ["a go", "the go", "go"]),
        ("{out of/from} here", ["out of here", "from here"]),
        ("by ((very) far) best", ["by very far best", "by far best", "by best"]),
        ("open 24/7", ["open 24/7"]),
        (r"and\/or \(so\) \[on\] \\", ["and/or (so) [on] \\"]),
    ],
)
def test_notation_expands_to_variants(notation, variants):
    assert [" ".join(words) for words in expand(notation)] == variants


@given(st.lists(st.text("ab1/()[]{}\\\"'é東", min_size=1, max_size=6), min_size=1, max_size=4))
def test_any_words_can_be_written_literally(words):
    assert expand(" ".join(map(escape, words))) == [tuple(words)]


PIECES = [*"()[]{}/\\ ,'-", "kick ", "the ", "beans ", "of ", "up ", "someone ", "one's ", "[pl]"]
PIECES += ["and ", "to ", "not ", "[obj]", "24", "\t", "\0", "é", "oneself ", "that ", "be "]
NOTATION = st.lists(st.sampled_from(PIECES), max_size=9).map("".join)


@settings(max_examples=400)
@given(NOTATION | st.text(max_size=12), st.sampled_from(sorted(CLASSES)), st.none() | NOTATION)
def test_any_notation_gives_an_entry_or_a_problem(expression, class_name, components):
    with suppress(PhrasemeError):
        made = entry(expression, class_name, components=components)
        assert all(variant.words for variant in made.variants)
        assert all(case.sentence for case in entry_cases(made))


@pytest.mark.parametrize(
    ("expression", "class_name", "parts"),
    [
        ("turn a blind eye to", "verb-object-pp", {"obj.mod": "blind", "pp.obj": "something"}),
        ("let the cat out of the bag", "verb-object-pp", {"obj": "the cat", "pp.hd": "out of"}),
        ("put the fear of God into someone", "verb-object-pp", {"obj.post": "of God"}),
        ("take a leaf out of someone's book", "verb-object-pp", {"pp.obj.det": "someone's"}),
        ("make a pig's ear of something", "verb-object-pp", {"obj.mod": "pig's"}),
        ("bear in mind", "verb-object-pp", {"obj": "something", "noun": "mind"}),
        ("open a can of worms", "verb-object", {"obj.hd": "can", "obj.post.obj": "worms"}),
        ("rain cats and dogs", "verb-object", {"obj.conjunct": "dogs"}),
        ("have an axe to grind", "verb-object", {"obj.tail": "to grind"}),
        ("to push the panic button", "verb-object", {"hd": "push", "obj.mod": "panic"}),
        ("hand in something", "verb-particle", {"prt": "in", "obj": "something"}),
        ("get down to brass tacks", "verb-pp", {"prt": "down", "noun": "brass tacks"}),
        ("get one's hands dirty", "verb-adjective", {"obj": "one's hands", "ap": "dirty"}),
        ("get someone's back up", "verb-particle-object", {"obj.hd": "back", "prt": "up"}),
        ("call it a day", "verb-two-objects", {"obj": "it", "noun": "a day"}),
        ("be full of beans", "copular", {"ap": "full", "pp2": "of beans"}),
        ("all hell breaks loose", "subject-verb", {"subj": "all hell", "hd": "breaks"}),
        ("as cool as a cucumber", "simile", {"hd": "cool", "obj": "a cucumber"}),
        ("zorch the frobnitzes", "verb-object", {"hd": "zorch", "obj.hd": "frobnitzes"}),
    ],
)
def test_the_pattern_gives_each_word_its_role(expression, class_name, parts):
    variant = entry(expression, class_name).variants[0]
    assert {path: variant.get(path).text for path in parts} == parts


def test_an_ambiguity_is_reported_and_components_settle_it():
    expression = "put the cat in the hat on the mat"
    with pytest.raises(PhrasemeError, match="ambiguous") as caught:
        entry(expression, "verb-object-pp")
    suggested = caught.value.problems[0].fix.split('"')[1]
    assert entry(expression, "verb-object-pp", components=suggested).variants
    for role, noun_phrase in (("obj", "the cat in the hat"), ("pp", "the cat")):
        components = expression.replace(" in ", f" in[.{role}] ")
        variant = entry(expression, "verb-object-pp", components=components).variants[0]
        assert variant["obj"].text == noun_phrase


def test_each_value_remembers_where_it_came_from():
    made = entry("spill the beans", "verb-object", FLEXIBLE, {"extraction": "no"})
    found = {name: (made.parameters[name], made.origins[name]) for name in made.parameters}
    assert found["extraction"] == ("no", "entry")
    assert found["passive"] == ("yes", "type")
    assert found["number"] == ("plural", "spelling")
    assert found["modifier-kind"] == ("either", "class")
    tagged = entry("count sheep", "verb-object", components=["count", "sheep[pl]"])
    assert (tagged.parameters["number"], tagged.origins["number"]) == ("plural", "components")


@pytest.mark.parametrize(
    ("arguments", "values"),
    [
        (("kick the bucket", "verb-object"), "passive=no extraction=no modifier=none"),
        (("make a mistake", "light-verb"), "number=either determiner=free modifier=optional"),
        (("break the news", "verb-object"), "number=singular determiner=fixed"),
        (("beat the odds", "verb-object"), "number=plural"),
        (("not lift a finger", "verb-object"), "polarity=negative"),
        (("red herring", "compound-noun"), "number=either head=herring onset=consonant"),
        (("honest broker", "compound-noun"), "onset=vowel"),
        (("union jack", "compound-noun"), "onset=consonant"),
        (("sour grapes", "compound-noun"), "number=plural"),
        (("point of view", "compound-noun", None, {"head": "point"}), "head=point"),
        (("refer to", "prepositional-verb"), "preposition=mobile passive=yes"),
    ],
)
def test_defaults_follow_the_type_the_class_and_the_spelling(arguments, values):
    wanted = dict(each.split("=") for each in values.split())
    assert wanted.items() <= entry(*arguments).parameters.items()


def test_each_variant_has_its_own_values_and_like_slots_are_one():
    variants = entry("blow/pop the fuse/gaskets", "verb-object").variants
    assert [each.parameters["number"] for each in variants] == ["singular", "plural"] * 2
    assert len(entry("let someone/something down", "verb-particle").variants) == 1


def test_the_article_suits_each_alternative():
    variants = entry("take a (hard) test/exam", "light-verb").variants
    assert [each["obj"].text for each in variants][2:] == ["a test", "an exam"]


@pytest.mark.parametrize(
    ("expression", "components", "noun"),
    [
        ("spill the beans", "spill the bean[pl]", ("beans", "bean", "plural")),
        ("spill the beans", "spill the beans[pl]", ("beans", "bean", "plural")),
        ("spill the beans", "spill the beans[N]", ("beans", "bean", "plural")),
        ("spill the bean", "spill the bean[pl]", ("beans", "bean", "plural")),
        ("find a means", "find a means[sg]", ("means", "means", "singular")),
        ("count the frobim", "count the frobim[pl]", ("frobim", "frobim", "plural")),
    ],
)
def test_components_settle_lemma_and_number(expression, components, noun):
    head = entry(expression, "verb-object", components=components).variants[0]["obj"].head
    assert (head.text, head.lemma, head.features["number"]) == noun


def test_a_backslash_makes_a_slot_word_literal():
    with pytest.raises(PhrasemeError, match=r"write \\something"):
        entry("or something", "adverb")
    assert entry(r"or \something", "adverb").variants[0].words[1].kind == "word"


@pytest.mark.parametrize("forms", [{"past": "flied"}, {"fly": {"VBD": ["flied"]}}])
def test_forms_override_the_dictionary(forms):
    made = entry("fly out", "verb-particle", forms=forms)
    verb = made.variants[0].head
    assert (made.inflect(verb, "past"), made.inflect(verb, "third-singular")) == (
        ("flied",),
        ("flies",),
    )


def test_a_whole_phrase_can_give_the_form_of_its_head():
    forms = {"plural": "courts martial"}
    made = entry("court martial", "compound-noun", None, {"head": "court"}, forms=forms)
    assert made.forms == {"court": {"plural": ("courts",)}}


@pytest.mark.parametrize(
    ("lemma", "category", "form", "spellings"),
    [
        ("spill", "V", "past-participle", ("spilled", "spilt")),
        ("fly", "V", "past-participle", ("flown",)),
        ("kick", "V", "past-participle", ("kicked",)),
        ("zib", "V", "present-participle", ("zibbing",)),
        ("string", "N", "plural", ("strings",)),
        ("lecture", "N", "plural", ("lectures",)),
        ("cuddle", "N", "plural", ("cuddles",)),
        ("aircraft", "N", "plural", ("aircraft",)),
        ("sheep", "N", "plural", ("sheep",)),
        ("Raider", "N", "plural", ("Raiders",)),
        ("frobnity", "N", "plural", ("frobnities",)),
    ],
)
def test_words_inflect_by_the_table_or_else_by_rule(lemma, category, form, spellings):
    assert LANGUAGE.inflect(lemma, category, form) == spellings


@pytest.mark.parametrize(
    ("expression", "class_name"),
    [
        ("pull someone's leg", "verb-object"),
        ("hit the sack", "verb-object"),
        ("take a nap", "light-verb"),
        ("turn something down", "verb-particle"),
        ("rely on someone", "prepositional-verb"),
        ("get away with something", "verb-particle-preposition"),
        ("pay attention to something", "verb-object-pp"),
        ("cut something short", "verb-adjective"),
        ("absent oneself", "verb-reflexive"),
        ("be under the weather", "copular"),
        ("give someone the sack", "verb-two-objects"),
        ("dry as a bone", "simile"),
        ("make certain that", "verb-clause"),
        ("the plot thickens", "subject-verb"),
        ("in spite of", "preposition"),
        ("New Delhi", "name"),
        ("by hand", "bare-pp"),
        ("fish and chips", "binomial"),
    ],
)
def test_the_class_is_inferred(expression, class_name):
    assert infer_classes(expression, CLASSES)[0].class_name == class_name


@pytest.mark.parametrize(
    ("one", "other", "message"),
    [
        (("give/do a demo", "light-verb"), ("do a demo", "light-verb"), "'do a demo' is subsumed"),
        (("take a photo", "light-verb"), ("take a photo/shot", "light-verb"), "photo' is subsumed"),
        (("make a mistake", "light-verb"), ("make big mistakes", "verb-object"), "is subsumed"),
        (("hand in something", "verb-particle"), ("hand someone in", "verb-particle"), "duplicate"),
        (("refer to", "prepositional-verb"), ("refer to something", "prepositional-verb"), "dupl"),
        (("by car/bus", "bare-pp"), ("by bus/train", "bare-pp"), "'by bus' is a duplicate"),
        (("ad hoc", "adjective"), ("ad hoc", "adverb"), None),
        (("give up", "verb-particle"), ("give something up", "verb-particle"), None),
        (("pull a face", "verb-object"), ("pull faces", "verb-object"), None),
        (("blow one's cover", "verb-object"), ("blow someone's cover", "verb-object"), None),
    ],
)
def test_an_entry_that_repeats_another_is_found(one, other, message):
    problems = find_overlaps([entry(*one), entry(*other)], CLASSES)
    assert [message in problem.message for problem in problems] == ([True] if message else [])


def test_homonyms_and_idioms_with_a_meaning_of_their_own_are_not_overlaps():
    entries = [
        entry("take a seat", "light-verb", meaning="sit down"),
        entry("take a back seat", "verb-object", meaning="be less active"),
        entry("take a seat", "verb-object", id="election"),
    ]
    assert find_overlaps(entries, CLASSES) == []


def test_a_head_inside_a_hyphenated_word_is_sent_to_forms():
    fields = {"expression": "sister-in-law", "class": "compound-noun"}
    with pytest.raises(PhrasemeError, match="remove 'head', and spell .* under 'forms'"):
        make_entry({**fields, "parameters": {"head": "sister"}}, CLASSES)
