import csv
import io
import json

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phraseme.errors import PhrasemeError
from phraseme.exchange import export_lexicon, import_entries
from phraseme.lexicon.documents import read_yaml
from phraseme.lexicon.editing import append_entries
from phraseme.project import Project
from support import ROOT, run

ROWS = [
    ["Expression", "Class", "Meaning", "Examples", "Passive", "Reviewer"],
    [
        "spill the beans",
        "verb-object",
        "tell",
        "He spilled the beans. | Spill the beans!",
        "no",
        "",
    ],
    ["hand something in", "", "", "", "", "A"],
]
ENTRIES = [
    {
        "expression": "spill the beans",
        "class": "verb-object",
        "meaning": "tell",
        "parameters": {"passive": "no"},
        "examples": ["He spilled the beans.", "Spill the beans!"],
    },
    {"expression": "hand something in", "class": "verb-particle", "note": "reviewer: A"},
]


def imported(source, out):
    import_entries(Project.open(out), source)
    return read_yaml(out)["entries"]


@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.CSV", ";"), ("a.tsv", "\t")])
def test_a_sheet_as_people_save_it(tmp_path, name, separator):
    lines = ["\ufeffOur idioms", "", *(separator.join(row) for row in ROWS), ""]
    (tmp_path / name).write_bytes("\r\n".join(lines).encode())
    assert imported(tmp_path / name, tmp_path / "out.yaml") == ENTRIES


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in ROWS:
        typed = {"no": False, "spill the beans": "spill the\nbeans"}
        sheet.append([typed.get(cell, cell.replace(" | ", "\n")) for cell in row])
    book.save(tmp_path / "a.xlsx")
    assert imported(tmp_path / "a.xlsx", tmp_path / "out.yaml") == ENTRIES


@pytest.mark.parametrize(
    ("name", "text", "causes"),
    [
        (
            "a.csv",
            "expression,class\nby far,adverb\nad hoc,adjectiv\n,name\n",
            ["a.csv:3:", "a.csv:4:"],
        ),
        ("a.csv", "phrase,class\nby far,adverb\n", ["expression"]),
        ("a.csv", "expression,class\nby far,adverb\nTotal,\n", ["a.csv:3: 'Total' is one word"]),
        ("a.json", '{"entries": [\n{]}', ["a.json:2:"]),
        ("a.json", '{"format": 7, "entries": []}', ["reads format 1, not 7"]),
        ("a.xlsx", "not a workbook", ["not an xlsx"]),
        ("a.txt", "by far\n", ["no records"]),
    ],
)
def test_a_faulty_source_writes_nothing(tmp_path, name, text, causes):
    (tmp_path / name).write_text(text)
    with pytest.raises(PhrasemeError) as caught:
        imported(tmp_path / name, tmp_path / "out.yaml")
    assert all(cause in str(caught.value) for cause in causes)
    assert not (tmp_path / "out.yaml").exists()


def test_an_entry_is_never_overwritten(tmp_path):
    old = "format: 1\nentries:\n  - {expression: by far, class: adverb, meaning: ours}  # kept\n"
    (tmp_path / "l.yaml").write_text(old)
    (tmp_path / "a.csv").write_text(
        "expression,class,meaning\nby far,adverb,theirs\nad hoc,adjective,\n"
    )
    for added, duplicates in (1, [2]), (0, [2, 3]):
        done = json.loads(
            run("import", "a.csv", "--lexicon", "l.yaml", "--json", cwd=tmp_path).stdout
        )
        assert (done["imported"], [each["line"] for each in done["duplicates"]]) == (
            added,
            duplicates,
        )
    assert (tmp_path / "l.yaml").read_text() == old + "  - {expression: ad hoc, class: adjective}\n"


def round_trip(lexicon, format, folder):
    table, back = folder / f"table.{format}", folder / f"{format}.yaml"
    table.write_text(export_lexicon(Project.open(lexicon), format), newline="")
    return imported(table, back)


@pytest.mark.parametrize("format", ["json", "csv", "tsv"])
def test_the_bundled_lexicon_imports_back_unchanged(tmp_path, format):
    files = sorted((ROOT / "lexicon").glob("*.yaml"))
    written = [entry for file in files for entry in read_yaml(file)["entries"]]
    assert round_trip(ROOT / "lexicon", format, tmp_path) == written


TEXT = st.text("=+-@#\"'|,;\\ \n\t[{ab:é", min_size=1, max_size=8).filter(lambda text: text.strip())


@settings(max_examples=40)
@given(TEXT, TEXT)
def test_any_text_survives_and_is_no_formula(tmp_path_factory, meaning, example):
    folder = tmp_path_factory.mktemp("text")
    entry = {"expression": "by far", "class": "adverb", "meaning": meaning, "examples": [example]}
    append_entries(folder / "l.yaml", [entry])
    assert round_trip(folder / "l.yaml", "csv", folder) == read_yaml(folder / "l.yaml")["entries"]
    rows = csv.reader(io.StringIO((folder / "table.csv").read_text()))
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row)


def test_the_command_chooses_a_format_by_name(tmp_path):
    lexicon = tmp_path / "l.yaml"
    append_entries(lexicon, ENTRIES)
    assert run("export", "--lexicon", lexicon, "--out", lexicon).returncode == 2
    run("export", "--lexicon", lexicon, "--out", tmp_path / "patterns.jsonl")
    patterns = map(json.loads, (tmp_path / "patterns.jsonl").read_text().splitlines())
    assert {each["label"] for each in patterns} == {"verb-object", "verb-particle"}
