import gzip
import lzma

import pytest
from delphin import itsdb
from hypothesis import given, settings
from hypothesis import strategies as st

from made_profiles import failed, make_profile, parsed, reading
from phraseme.analysis import Analysis
from phraseme.errors import PhrasemeError
from phraseme.parsing.results import Status
from phraseme.testing.profiles import Profile
from phraseme.testing.profiles.records import decode_tokens
from phraseme.testing.summary import summarise
from support import outside_data

RELATIONS = """\
item:
  i-id :integer :key
  i-input :string
  i-wf :integer

parse:
  parse-id :integer :key
  i-id :integer :key
  readings :integer
  error :string

result:
  parse-id :integer :key
  mrs :string
"""


def foreign(folder, **tables):
    for name, text in {"relations": RELATIONS, **tables}.items():
        (folder / name).write_bytes(text.encode())
    return folder


@pytest.mark.parametrize(
    ("readings", "error", "status", "gaps"),
    [
        (2, "", "parsed", ()),
        (2, "ran out of RAM while unpacking", "parsed", ()),
        (0, "", "no-parse", ()),
        (0, "0", "no-parse", ()),
        (0, "post-reduction lexical gap", "lexical-gap", ()),
        (-1, 'no lexicon entries for:\\n\t"zorp" [NN]\\n\t"fim"', "lexical-gap", ("zorp", "fim")),
        (-1, "no lexicon entries for zorp, limit", "lexical-gap", ("zorp", "limit")),
        (0, "timeout", "limit", ()),
        (0, "ran out of RAM while building forest", "limit", ()),
        (0, "too many words", "limit", ()),
        (-1, "edge limit exhausted (100000 pedges)", "limit", ()),
        (-1, "timed out (20 s)", "limit", ()),
        (-1, "PVM message buffer overflow", "error", ()),
        (-1, "", "error", ()),
        ("", "", "error", ()),
    ],
)
def test_statuses_from_ace_and_pet(tmp_path, readings, error, status, gaps):
    foreign(tmp_path, item="1@Dogs bark@1\n", parse=f"1@1@{readings}@{error}\n")
    [outcome] = Profile(tmp_path).outcomes()
    assert (outcome.status, tuple(outcome.gaps)) == (status, gaps)


def test_tables_in_any_order_are_joined_and_the_last_run_wins(tmp_path):
    foreign(
        tmp_path,
        item="30@c@1\n10@a@0\n40@never parsed@1\n20@b@1\n",
        parse="1@30@2@\n2@20@0@\n3@10@1@\n4@20@1@\n",
        result="1@c1\n4@b1\n3@a1\n1@c2\n",
    )
    assert [
        (outcome.item.input, outcome.item.wellformed, [each.mrs for each in results])
        for outcome, results in Profile(tmp_path).analyses()
    ] == [("a", False, ["a1"]), ("b", True, ["b1"]), ("c", True, ["c1", "c2"])]


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("item", lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")),
        ("item.gz", lambda text: gzip.compress(text.encode())),
        ("item.xz", lambda text: lzma.compress(text.encode())),
    ],
)
def test_a_table_as_it_may_be_saved(tmp_path, name, save):
    (foreign(tmp_path) / name).write_bytes(save("1@a\\sb \\\\s é\r@1\n\n2@c@0\n"))
    assert [item[:3] for item in Profile(tmp_path).items()] == [
        (1, "a@b \\s é\r", True),
        (2, "c", False),
    ]


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"item": "1@a@1\n2@b@c@1\n"}, "item:2: the row has 4 fields"),
        ({"item": "one@a@1\n"}, "item:1: i-id is 'one'"),
        ({"item": "1@a@1\n1@b@1\n", "parse": "1@1@0@\n"}, "two items have the id 1"),
        ({"item": "1@a@1\n"}, "none of these items has been parsed"),
        ({}, "no item table"),
        ({"relations": "nonsense"}, "cannot read the list of tables"),
        ({"item": "", "phraseme-run.json": '{"format": 99}'}, "a later Phraseme"),
        ({"item": "", "phraseme-run.json": "{"}, "damaged"),
    ],
)
def test_faults_name_their_cause(tmp_path, tables, message):
    with pytest.raises(PhrasemeError, match=message):
        list(Profile(foreign(tmp_path, **tables)).outcomes())


def test_the_finest_path_is_taken_through_a_token_lattice():
    lattice = (
        '(9, 1, 3, <4:8>, 1, "b c", 0, "null") (7, 0, 1, <0:3>, 1, "\\"a", 0, "null", "DT" 1.0)'
        ' (8, 1, 2, 1, "b", 0, "null") (5, 2, 3, 1, "c", 0, "null") (6, 1, 2, 1, "B", 0, "null")'
    )
    assert decode_tokens(lattice) == ['"a', "b", "c"]


awkward = st.lists(st.sampled_from([*'a@\\s"n()\n\r:é{,', "(:needed ", "limit"]), min_size=1).map(
    "".join
)


@settings(max_examples=25)
@given(words=st.lists(awkward, min_size=1, max_size=3))
def test_any_text_comes_back_from_a_profile_that_pydelphin_reads(tmp_path_factory, words):
    folder = make_profile(
        tmp_path_factory.mktemp("round") / "profile",
        parsed('a@b \\s "c"', reading("sleep", *words)),
        Analysis("gap", Status.LEXICAL_GAP, tuple(words), gaps=tuple(words)),
        failed("crash", Status.ERROR, error=f"<{words[0]}>"),
    )
    (good, [result]), (gap, _), (crash, _) = Profile(folder).analyses()
    assert good.expressions == good.needed == tuple(sorted(set(words)))
    assert list(result.expressions) == list(gap.gaps) == gap.tokens == words
    assert (crash.status, crash.error) == (Status.ERROR, f"<{words[0]}>")
    theirs = list(itsdb.TestSuite(folder).processed_items())
    assert [(each["i-input"], each["readings"]) for each in theirs] == [
        ('a@b \\s "c"', 1),
        ("gap", 0),
        ("crash", -1),
    ]


def test_the_torn_end_of_an_unfinished_profile_is_not_read(tmp_path):
    folder = make_profile(tmp_path / "p", parsed("a"), parsed("b"), parsed("c"), stop_after=1)
    for table in ("parse", "result"):
        with (folder / table).open("ab") as stream:
            stream.write(b"2@1@\xc3")
    profile = Profile(folder)
    assert [outcome.item.input for outcome, _ in profile.analyses()] == ["a"]
    assert profile.unparsed == 2


def test_statistics(tmp_path):
    idiom, literal = reading("die", "kick the bucket"), reading("kick")
    summary = summarise(
        Profile(
            make_profile(
                tmp_path / "p",
                parsed("one two three", idiom, literal, seconds=0.25),
                parsed("one two , four", idiom, seconds=0.5),
                parsed("only some kept", idiom, readings=5),
                failed("no parse"),
                failed("Zorp zorp fim", Status.LEXICAL_GAP, gaps=("Zorp", "zorp", "fim")),
                failed("a zorp", Status.LEXICAL_GAP, gaps=("zorp",)),
                failed("slow", Status.LIMIT, error="time"),
                parsed("*bad one", idiom, idiom),
                failed("*bad two"),
                failed("*bad three"),
                failed("*bad four"),
            )
        )
    )
    assert summary.total.to_json() == {
        "items": 11,
        "statuses": {"parsed": 4, "no-parse": 4, "lexical-gap": 2, "limit": 1, "error": 0},
        "starred": 4,
        "coverage": 3 / 7,
        "overgeneration": 1 / 4,
        "ambiguity": 10 / 4,
        "seconds": 0.75,
    }
    assert {n: tally.coverage for n, tally in summary.by_length.items()} == {1: 0, 2: 0, 3: 3 / 4}
    assert [(band, tally.items) for band, tally in summary.length_bands(2)] == [
        (range(1, 3), 7),
        (range(3, 4), 4),
    ]
    expression = summary.by_expression["kick the bucket"]
    assert (expression.items, expression.starred, summary.needed["kick the bucket"]) == (4, 1, 2)
    assert summary.unknown_words.most_common() == [("zorp", 2), ("fim", 1)]
    assert summary.messages == {(Status.LIMIT, "time"): 1}


def test_a_real_profile_by_ace_reads_as_in_pydelphin(tmp_path):
    import tarfile

    with tarfile.open(outside_data("erg-2025.tar.xz")) as archive:
        for member in archive:
            if "/gold/mrs/" in member.name and member.isfile():
                name = member.name.rpartition("/")[2]
                (tmp_path / name).write_bytes(archive.extractfile(member).read())
    theirs = itsdb.TestSuite(tmp_path).processed_items()
    assert [
        (outcome.item.input, [(each.derivation, each.mrs) for each in results])
        for outcome, results in Profile(tmp_path).analyses()
    ] == [
        (item["i-input"], [(each["derivation"], each["mrs"]) for each in item["results"]])
        for item in sorted(theirs, key=lambda item: item["i-id"])
    ]
