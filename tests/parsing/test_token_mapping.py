import pytest

from phraseme.errors import PhrasemeError

TYPES = """
token := *top* & [ +FORM string, +NAME bool ].
tokens := *top* & [ +LIST list, +LAST token ].
sign :+ [ TOKENS tokens ].
mapping := *top* & [ +INPUT list, +CONTEXT list, +OUTPUT list, +POSITION string ].
"""
SETTINGS = """
preprocessor := "tokeniser.rpp".
token-mapping := enabled.
token-form-path := +FORM.
lexicon-tokens-path := TOKENS +LIST.
lexicon-last-token-path := TOKENS +LAST.
lattice-mapping-input-path := +INPUT.
lattice-mapping-context-path := +CONTEXT.
lattice-mapping-output-path := +OUTPUT.
lattice-mapping-position-path := +POSITION.
"""
INSTANCES = r"""
:begin :instance :status token-mapping-rule.
:include "mapping".
:end :instance.

:begin :instance :status generic-lex-entry.
stranger := name &
  [ ORTH < "?" >, KEY "generic", MAIN.CARG #form, TOKENS.+LIST < [ +FORM #form, +NAME + ] > ].
:end :instance.

:begin :instance :status lexical-filtering-rule.
known-first := mapping &
  [ +INPUT < [ KEY "generic" ] >, +CONTEXT < [ KEY "native" ] >, +OUTPUT < >, +POSITION "I1@C1" ].
:end :instance.
"""
RULES = r"""
split := mapping &
  [ +INPUT < [ +FORM ^(.+)/(.+)$ ] >,
    +OUTPUT < [ +FORM "${I1:+FORM:1}" ], [ +FORM "and" ], [ +FORM "${I1:+FORM:2}" ] >,
    +POSITION "O1<O2<O3, I1@O1, I1@O2, I1@O3" ].
join := mapping &
  [ +INPUT < [ +FORM "re" ], [ +FORM ^(.+ed)$ ] >, +OUTPUT < [ +FORM "re-${lc(I2:+FORM:1)}" ] >,
    +POSITION "I1<I2, O1@I1, O1@I2" ].
final-stop := mapping & [ +INPUT < [ +FORM "." ] >, +OUTPUT < >, +POSITION "I1<$" ].
ordinary := mapping &
  [ +INPUT < [ +FORM #form & ^[^[:upper:]].*$ ] >, +OUTPUT < [ +FORM #form, +NAME - ] >,
    +POSITION "O1@I1" ].
"""


@pytest.fixture
def mapped(toy):
    toy.append("types.tdl", TYPES)
    toy.append("config.tdl", SETTINGS)
    toy.append("top.tdl", INSTANCES)
    toy.append("mapping.tdl", RULES)
    toy.append("tokeniser.rpp", ":[ \\t]+\n!\\.\t .")
    return toy


def leaves(parse):
    (reading,) = parse.results
    return [(leaf.name, leaf.start, leaf.end) for leaf in reading.tree.leaves()]


def test_generic_entries_take_only_the_tokens_that_fit(mapped):
    assert mapped.parse("Sandy patted dogs.").results[0].mrs.rels[0].carg == "Sandy"
    assert mapped.parse("sandy patted dogs.").gaps == ["sandy"]


def test_a_native_entry_filters_the_generic_one(mapped):
    assert leaves(mapped.parse("Kim patted dogs"))[0] == ("kim", 0, 1)


def test_positions_count_the_inputs_words_after_splits_and_joins(mapped):
    parse = mapped.parse("dogs/mice re PATTed ponies.")
    assert parse.tokens == ["dogs/mice", "re", "PATTed", "ponies", "."]
    assert leaves(parse) == [
        ("dog", 0, 1),
        ("and", 0, 1),
        ("mouse", 0, 1),
        ("pat", 1, 3),
        ("pony", 3, 4),
    ]


def test_tokenised_input_skips_the_tokeniser(mapped):
    assert mapped.parse("Kim patted dogs.", tokenised=True).gaps == ["dogs."]


def test_the_tokeniser_as_windows_saves_it(mapped):
    file = mapped.folder / "tokeniser.rpp"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert mapped.parse("Kim patted dogs.").readings == 1


def test_a_rule_that_never_stops_is_a_limit(mapped):
    mapped.append(
        "mapping.tdl",
        'grow := mapping & [+INPUT < [ +FORM ^(d.*)$ ] >, +OUTPUT < [ +FORM "${I1:+FORM:1}s"] >].',
    )
    assert mapped.parse("dogs").error == "the rule grow loops"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('+INPUT < [ ] >, +POSITION "I1<I7"', "cannot read the position"),
        ("+INPUT < [ +FORM ^(a$ ] >", "bad regex"),
        ('+INPUT < [ +FORM ^a$ ] >, +OUTPUT < [ +FORM "${I1:+FORM:1}" ] >', "names no group"),
    ],
)
def test_a_faulty_rule_is_found_on_loading(mapped, body, cause):
    line = mapped.append("mapping.tdl", f"odd := mapping & [ {body} ].")
    with pytest.raises(PhrasemeError, match=f"mapping.tdl:{line}: odd: .*{cause}"):
        mapped.parser()
