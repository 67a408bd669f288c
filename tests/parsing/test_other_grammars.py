"""Against ACE's and PET's recorded results on other people's grammars."""

import csv
import json
import lzma
import tarfile
from collections import Counter, defaultdict

import pytest
from delphin import derivation, mrs, tsdb
from delphin.codecs import simplemrs

from phraseme.parsing import ParseOptions, Parser, load_grammar
from support import outside_data


def unpack(name, folder):
    with tarfile.open(outside_data(f"{name}.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder / name


def gold_items(profile):
    """Each item's number, input, and recorded derivations and MRSs."""
    database = tsdb.Database(profile)
    items = dict(database.select_from("parse", ("parse-id", "i-id")))
    results = defaultdict(list)
    for parse, *result in database.select_from("result", ("parse-id", "derivation", "mrs")):
        results[items[parse]].append(result)
    for number, text in database.select_from("item", ("i-id", "i-input")):
        yield number, text or "", results[number]


def same_bag(ours, theirs):
    for each in ours:
        twin = next((other for other in theirs if mrs.is_isomorphic(each, other)), None)
        if twin is None:
            return False
        theirs = [other for other in theirs if other is not twin]
    return not theirs


def test_matrix_grammars_give_the_gold_bags(tmp_path):
    items, different = 0, []
    for gold in sorted(unpack("matrix", tmp_path).glob("*/gold")):
        parser = Parser(load_grammar(gold.parent / "ace" / "config.tdl"))
        for number, text, results in gold_items(gold):
            parse = parser.parse(text.strip())
            ours = [simplemrs.decode(each.simplemrs) for each in parse.results]
            items += 1
            if parse.error or not same_bag(ours, [simplemrs.decode(each) for _, each in results]):
                different.append((gold.parent.name, number))
    # ACE leaves out a reading that is a bare lexical entry: see docs/parser.md.
    assert (items, different) == (12_993, [("adj-luo", "9")])


def nested(tree):
    return [tree.name, tree.start, tree.end, *map(nested, tree.children)]


def reference(suite):
    with outside_data(f"erg-2007-reference/{suite}.tsv").open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.fixture(scope="module")
def erg_2007():
    return load_grammar(outside_data("erg-2007/ace/config.tdl"))


@pytest.mark.parametrize("suite", ["mrs", "csli", "real"])
def test_erg_2007_gives_pets_counts_and_derivations(erg_2007, suite):
    parser = Parser(erg_2007, ParseOptions(tokenised=True, idiom_check=False, max_results=20))
    with lzma.open(outside_data(f"erg-2007-reference/{suite}.derivations.jsonl.xz")) as stream:
        recorded = {item["id"]: item["derivations"] for item in map(json.loads, stream)}
    for row in reference(suite):
        parse = parser.parse(row["tokens"])
        assert (parse.status, parse.readings) == (row["status"], int(row["readings"] or 0)), row
        if row["id"] in recorded:
            ours = [json.dumps([each.root, nested(each.tree)]) for each in parse.results]
            theirs = [
                json.dumps([each["root"], each["tree"]]).lower() for each in recorded[row["id"]]
            ]
            assert Counter(ours) == Counter(theirs), row


def test_erg_2007_unpacked_agrees_with_packed(erg_2007):
    options = {"tokenised": True, "idiom_check": False, "max_results": 0, "packing": False}
    parser = Parser(erg_2007, ParseOptions(**options))
    rows = reference("mrs")
    assert [parser.parse(row["tokens"]).readings for row in rows] == [
        int(row["readings"]) for row in rows
    ]


def test_erg_2007_idiom_rules_license_and_refuse(erg_2007):
    parser = Parser(erg_2007)

    def idioms(sentence):
        return {match.rule for each in parser.parse(sentence).results for match in each.idioms}

    assert "take+advantage+of" in idioms("abrams took advantage of browne")
    kept = parser.parse("abrams kept barking").results
    assert kept
    assert not any("_keep_v_i" in each.predicates for each in kept)


def test_erg_2025_finds_the_gold_readings(tmp_path):
    def gold_names(node):
        inner = [each for each in node.daughters if isinstance(each, derivation.UDFNode)]
        return node.entity, *map(gold_names, inner)

    def names(tree):
        return tree.name, *map(names, tree.children)

    folder = unpack("erg-2025", tmp_path)
    parser = Parser(load_grammar(folder / "ace" / "config-mrs.tdl"))
    items = list(gold_items(folder / "tsdb" / "gold" / "mrs"))
    assert len(items) == 107
    for _, text, ((gold_derivation, gold_mrs),) in items:
        wanted = gold_names(derivation.from_string(gold_derivation).daughters[0])
        (reading,) = [each for each in parser.parse(text).results if names(each.tree) == wanted]
        assert mrs.is_isomorphic(reading.mrs, simplemrs.decode(gold_mrs)), text
