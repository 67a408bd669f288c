import signal
import subprocess
import sys
from collections import Counter

import pytest
from delphin import derivation, mrs
from delphin.codecs import simplemrs
from hypothesis import given, settings
from hypothesis import strategies as st

from phraseme.parsing import ParseOptions, Parser
from phraseme.parsing.diagnosis import diagnose
from phraseme.parsing.replay import first_clash
from support import json_lines, run

VERY_AMBIGUOUS = "Kim patted dogs" + " with dogs" * 30


@pytest.mark.parametrize(
    ("sentence", "status", "readings"),
    [
        ("Kim patted the dog", "parsed", 1),
        ("KIM PATTED THE DOG", "parsed", 1),
        ("dogs pat ponies", "parsed", 1),
        ("the dog pat ponies", "no-parse", 0),
        ("Kim re-re-patted mice", "parsed", 1),
        ("Kim patted mouses", "lexical-gap", 0),
        ("Kim patted guinea pigs", "parsed", 1),
        ("Kim patted guineas pig", "no-parse", 0),
        ("Kim patted the guinea", "no-parse", 0),
        ("Kim patted the dogged", "no-parse", 0),
        ("Kim and the dog pat mice", "parsed", 1),
        ("Kim and Kim and Kim and Kim pat mice", "parsed", 5),
        ("Kim patted only dogs", "parsed", 1),
        ("Kim patted only ponies", "no-parse", 0),
        ("Kim patted dogs" + " with dogs" * 6, "parsed", 429),
        ("", "no-parse", 0),
    ],
)
def test_status_and_count(toy_grammar, sentence, status, readings):
    parse = Parser(toy_grammar).parse(sentence)
    assert (parse.status, parse.readings, len(parse.results)) == (status, readings, readings)


def test_gaps_name_every_unknown_word(toy_grammar):
    assert Parser(toy_grammar).parse("Sandy patted the Gnu").gaps == ["Sandy", "Gnu"]


def test_a_word_needs_what_it_depends_on(toy_grammar):
    def verbs(sentence):
        return {each.predicates[1] for each in Parser(toy_grammar).parse(sentence).results}

    assert verbs("Kim patted dogs with dogs") == {"_pat_v"}
    assert verbs("Kim patted dogs down dogs") == {"_pat_v", "_pat_v_down"}


def test_mrs_goes_through_the_vpm(toy_grammar):
    (reading,) = Parser(toy_grammar).parse("Kim patted the guinea pigs").results
    expected = simplemrs.decode(
        """[ TOP: h0 INDEX: e2 RELS: <
             [ named LBL: h3 ARG0: x4 [ x NUM: sg ] CARG: "Kim" ]
             [ _pat_v LBL: h1 ARG0: e2 ARG1: x4 ARG2: x5 [ x NUM: pl ] ]
             [ _guinea+pig_n LBL: h6 ARG0: x5 ] > HCONS: < h0 qeq h1 > ]"""
    )
    assert mrs.is_isomorphic(reading.mrs, expected)
    assert mrs.is_isomorphic(simplemrs.decode(reading.simplemrs), expected)
    assert [(each.cfrom, each.cto) for each in reading.mrs.rels] == [(0, 3), (4, 10), (15, 26)]
    assert [each.name for each in reading.sources] == ["kim", "pat", "guinea-pig"]


def test_settings_for_the_top_handle(toy):
    toy.append("config.tdl", "top-hcons-type := leq.")
    assert toy.parse("Kim patted dogs").results[0].mrs.hcons[0].relation == "leq"
    toy.append("config.tdl", "invent-ltop := no.")
    semantics = toy.parse("Kim patted dogs").results[0].mrs
    assert (semantics.top, semantics.hcons) == (semantics.rels[1].label, [])


def test_odd_text_stays_text(toy):
    toy.append("lexicon.tdl", r'odd := name & [ ORTH < "a\"b\\(é" >, MAIN.CARG "x\"y\\" ].')
    toy.append("lexicon.tdl", 'v := verb & [ ORTH < "v" >, MAIN.PRED "_v_odd_a_<b>" ].')
    (reading,) = toy.parse('a"b\\(e\u0301 ved dogs').results
    decoded = simplemrs.decode(reading.simplemrs)
    assert (decoded.rels[0].carg, decoded.rels[1].predicate) == ('x"y\\', "_v_odd_a_<b>")
    assert len(derivation.from_string(reading.derivation).terminals()) == 3


@pytest.mark.parametrize(
    ("sentence", "idioms"),
    [
        ("Kim spilled the beans", [[], [("spill-the-beans", (1, 2))]]),
        ("Kim spilled the bean", [[]]),
        ("beans spilled dogs", [[]]),
    ],
)
def test_idiom_check(toy_grammar, sentence, idioms):
    checked = Parser(toy_grammar).parse(sentence)
    unchecked = Parser(toy_grammar, ParseOptions(idiom_check=False)).parse(sentence)
    assert sorted(list(each.idioms) for each in checked.results) == idioms
    assert unchecked.readings == 2


def test_patterns_need_the_roles_that_they_state(toy):
    toy.append(
        "patterns.mtr",
        """patted := idiom-rule &
          [ INPUT.RELS <! [ PRED "_pat_v_rel", ARG2 #x ], [ PRED "_dog_n_rel", ARG0 #x ] !> ].
        owned := idiom-rule &
          [ INPUT.RELS <! [ PRED "_dog_n_rel", ARG1 #x ], [ PRED "named_rel", ARG0 #x ] !> ].""",
    )
    parser = toy.parser()
    patterns = parser.grammar.read_patterns(toy.folder / "patterns.mtr")
    assert parser.parse("Kim patted dogs").results[0].matches(patterns) == [("patted", (1, 2))]
    assert parser.parse("dogs patted Kim").results[0].matches(patterns) == []


def test_a_semi_hides_undeclared_predicates_from_idiom_rules(toy):
    toy.append("config.tdl", 'semantic-interface-2016 := "toy.smi".')
    toy.append("toy.smi", "predicates:\n  _spill_v_i.")
    assert toy.parse("Kim spilled beans").readings == 1
    toy.append("toy.smi", "  _bean_n.")
    assert toy.parse("Kim spilled beans").readings == 2


def test_capping_results_keeps_the_count(toy_grammar):
    sentence = "Kim patted dogs with dogs with dogs"
    capped = Parser(toy_grammar, ParseOptions(max_results=2)).parse(sentence)
    first = Parser(toy_grammar, ParseOptions(first=True)).parse(VERY_AMBIGUOUS)
    assert (capped.readings, len(capped.results)) == (5, 2)
    assert (first.readings, len(first.results)) == (1, 1)


def test_roots_and_spanning_rules(toy):
    assert toy.parse("the dog", roots=("root", "fragment")).results[0].root == "fragment"
    toy.append("config.tdl", "spanning-only-rules := coordinated.")
    assert toy.parse("Kim and Kim", roots=("fragment",)).readings == 1
    assert toy.parse("Kim and Kim pat dogs").readings == 0


NOUN_PHRASES = st.recursive(
    st.sampled_from(["Kim", "dogs", "the dog", "beans", "ponies", "guinea pigs", "the"]),
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from(["with", "and", "down"]), inner).map(" ".join),
        inner.map("only {}".format),
    ),
    max_leaves=4,
)


@settings(max_examples=200)
@given(NOUN_PHRASES, st.sampled_from(["pat", "patted", "spilled"]), NOUN_PHRASES)
def test_packing_changes_no_reading(toy_grammar, subject, verb, complement):
    packed, unpacked = (
        Parser(toy_grammar, ParseOptions(packing=packing)).parse(f"{subject} {verb} {complement}")
        for packing in (True, False)
    )
    assert packed.status == unpacked.status
    assert Counter((each.tree, each.simplemrs) for each in packed.results) == Counter(
        (each.tree, each.simplemrs) for each in unpacked.results
    )


@pytest.mark.parametrize(
    ("sentence", "options", "cause"),
    [
        (VERY_AMBIGUOUS, {"timeout": 0.05}, "out of time"),
        (VERY_AMBIGUOUS, {"megabytes": 4}, "out of memory"),
        ("dogs " * 300, {}, "more than 250 tokens"),
        ("d" * 20_000, {}, "more than 10000 characters"),
    ],
    ids=["time", "memory", "tokens", "characters"],
)
def test_the_run_goes_on_after_a_limit(toy_grammar, sentence, options, cause):
    parser = Parser(toy_grammar, ParseOptions(**options))
    parse = parser.parse(sentence)
    assert (parse.status, parse.error, parse.readings, parse.results) == ("limit", cause, 0, ())
    assert parser.parse("Kim patted dogs").readings == 1


@pytest.mark.parametrize("file", ["rules.tdl", "inflections.tdl"])
def test_a_looping_rule_is_named(toy, file):
    toy.append(file, "echo := unary & [ CAT v, ARGS < [ CAT v ] > ].")
    parse = toy.parse("Kim patted dogs")
    assert (parse.status, parse.error) == ("limit", "the rule echo loops")


def test_ctrl_c_stops_a_long_parse(toy):
    command = [sys.executable, "-m", "phraseme", "parse", "--grammar", toy.config, "--json", "-j1"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, "-n0", "--timeout", "600"], text=True, **pipes) as process:
        print("Kim patted dogs", VERY_AMBIGUOUS, sep="\n", file=process.stdin, flush=True)
        process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.2)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, output, "Traceback" in errors) == (130, "", False)


def test_the_command(toy):
    done = run("parse", "--grammar", toy.config, "--json", stdin="Kim patted dogs\n\ngnu\n")
    parsed, gap = json_lines(done)
    assert derivation.from_string(parsed["results"][0]["derivation"]).entity == "root"
    assert (gap["status"], gap["gaps"], gap["results"]) == ("lexical-gap", ["gnu"], [])


def test_diagnosis_shows_how_far_a_sentence_got(toy_grammar):
    parser = Parser(toy_grammar)
    diagnosis = diagnose(parser, "the dog pat ponies")
    assert [(each.name, each.start, each.end) for each in diagnosis.phrases] == [
        ("determined", 0, 2),
        ("verb-object", 2, 4),
    ]
    assert "pat-down" in {each.name for each in diagnosis.entries}
    assert "pat-down" not in {leaf.name for word in diagnosis.words for leaf in word.leaves()}
    (clash,) = diagnose(parser, "the dog").root_clashes
    assert (clash.constraint, clash.path, set(clash.values)) == ("root", "CAT", {"s", "np"})


def test_a_derivation_is_replayed_in_a_stricter_grammar(toy, toy_grammar):
    tree = Parser(toy_grammar).parse("Kim patted dogs").results[0].tree
    assert first_clash(toy_grammar, tree, "root") is None
    toy.append("lexicon.tdl", 'dog := noun & [ ORTH < "dog" >, MAIN.ARG0.NUMBER singular ].')
    clash = first_clash(toy.parser().grammar, tree)
    assert (clash.constraint, clash.path) == ("plural-noun", "CONT.HOOK.INDEX.NUMBER")


@pytest.mark.parametrize(("bound", "longest"), [(1, 1), (2, 1), (3, 2), (4, 3)])
def test_a_chain_of_spelling_rules_stays_under_aces_bound(toy, bound, longest):
    toy.append("config.tdl", f"ortho-max-rules := {bound}.")
    parsed = [toy.parse(f"Kim {'re-' * n}spilled the beans").readings > 0 for n in range(4)]
    assert parsed == [n < longest for n in range(4)]
