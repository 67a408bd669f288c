import csv
import re
import shutil

import pytest

from phraseme.exchange import import_entries
from phraseme.lexicon.documents import read_yaml
from phraseme.parsing import ParseOptions, Parser, load_grammar
from phraseme.project import Project
from support import outside_data


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    host = outside_data("erg-2007/ace/config.tdl")
    return import_entries(
        Project.open(tmp_path_factory.mktemp("erg") / "erg.yaml", "erg-2007"), host
    )


def test_nine_in_ten_come_in_and_the_rest_have_reasons(imported):
    left_out = imported.skipped + imported.duplicates
    assert len(imported.entries) >= 9 * len(left_out)
    assert all(each.line and each.message for each in left_out)
    classes = {each.expression: each.class_name for each in imported.entries}
    assert classes["look something up"] == "verb-particle"
    assert classes["keep tabs on something"] == "verb-object-pp"
    assert classes["in advance"] == "bare-pp"


def test_entries_give_the_same_readings_in_place_of_the_originals(imported, tmp_path):
    original = outside_data("erg-2007")
    host = shutil.copytree(original, tmp_path / "erg", copy_function=shutil.copyfile)
    names = {
        each["source"]
        for each in read_yaml(imported.file)["entries"]
        if "type" in each["targets"]["erg-2007"]
    }
    definitions = re.split(r"(?m)^(?=\S+ :=)", (host / "lexicon.tdl").read_text())
    kept = [each for each in definitions if each.partition(" ")[0].lower() not in names]
    assert len(definitions) - len(kept) == len(names)
    (host / "lexicon.tdl").write_text("".join(kept))

    before = load_grammar(original / "ace" / "config.tdl")
    options = ParseOptions(
        tuple(before.config.names("parsing-roots")), max_results=0, tokenised=True
    )
    project = Project.open(imported.file, "erg-2007", host / "ace" / "config.tdl", jobs=1)
    parsers = Parser(before, options), project.analyser(options).parser
    different = {}
    for suite in ("mrs", "csli", "real"):
        with outside_data(f"erg-2007-reference/{suite}.tsv").open(encoding="utf-8") as stream:
            for row in csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE):
                old, new = (each.parse(row["tokens"]).readings for each in parsers)
                if old != new:
                    different[row["tokens"]] = old, new
    assert different == {}
