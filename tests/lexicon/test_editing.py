import pytest
from hypothesis import given
from hypothesis import strategies as st

from phraseme.errors import PhrasemeError
from phraseme.lexicon.documents import clean, parse_yaml
from phraseme.lexicon.editing import append_entries, format_entry

NEW = {"class": "adverb", "expression": "by far"}
FLOW = "- {expression: by far, class: adverb}\n"
OLD = "- {expression: at last, class: adverb}"
BLOCK = "  - expression: by far\n    class: adverb\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"format: 1\nentries:\n{BLOCK}"),
        ("# Mine", f"# Mine\nformat: 1\nentries:\n{BLOCK}"),
        ("format: 1\n", f"format: 1\nentries:\n{BLOCK}"),
        ("entries:  # none yet\n", f"entries:  # none yet\n{BLOCK}"),
        ("entries: []  # none yet\n", f"entries:  # none yet\n{BLOCK}"),
        ("entries: []\nformat: 1\n", f"entries:\n{BLOCK}format: 1\n"),
        (f"entries:\n{OLD} # why", f"entries:\n{OLD} # why\n{FLOW}"),
        (f"{OLD}\n# end\n", f"{OLD}\n# end\n{FLOW}"),
        (f"entries:\n    {OLD}\n...\n", f"entries:\n    {OLD}\n    {FLOW}...\n"),
        (
            f"entries:\n  {OLD}\n\n# The version\nformat: 1\n",
            f"entries:\n  {OLD}\n  {FLOW}\n# The version\nformat: 1\n",
        ),
        (
            "entries:\n  - expression: a\n\n  - expression: é\n    note: |\n      kept\n",
            f"entries:\n  - expression: a\n\n  - expression: é\n    note: |\n      kept\n\n{BLOCK}",
        ),
        (
            "-   expression: a\n",
            "-   expression: a\n-   expression: by far\n    class: adverb\n",
        ),
        (
            "entries: [\n  {expression: a}\n]\n",
            f"entries: [\n  {{expression: a}},\n  {FLOW[2:]}]\n",
        ),
    ],
)
@pytest.mark.parametrize(
    ("mark", "newline", "encoding"),
    [("", "\n", "utf-8"), ("\ufeff", "\r\n", "utf-8"), ("\ufeff", "\n", "utf-16")],
)
def test_an_entry_is_added_in_the_files_own_layout(
    tmp_path, before, after, mark, newline, encoding
):
    newline = newline if "\n" in before else "\n"
    codec = encoding.replace("16", "16-be")
    path = tmp_path / "lexicon.yaml"
    path.write_bytes((mark + before.replace("\n", newline)).encode(codec))
    line = append_entries(path, [NEW], encoding)
    assert path.read_bytes().decode(codec) == mark + after.replace("\n", newline)
    assert "by far" in after.split("\n")[line - 1]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [(b"entries: [", "utf-8"), (b"{format: 1}", "utf-8"), (b"entries: 3", "utf-8"), (b"", "ascii")],
)
def test_a_file_that_cannot_take_the_entry_is_left_whole(tmp_path, content, encoding):
    path = tmp_path / "lexicon.yaml"
    path.write_bytes(content)
    with pytest.raises(PhrasemeError):
        append_entries(path, [NEW | {"note": "é"}], encoding)
    assert path.read_bytes() == content


TEXT = st.text("a :#,[]{}'\"\\*&!?-|>%@`\né東", min_size=1, max_size=12)


@given(TEXT, st.lists(TEXT, min_size=1, max_size=3), st.booleans())
def test_any_text_survives_being_written(expression, examples, one_line):
    fields = {"expression": expression, "parameters": {"passive": "no"}, "examples": examples}
    assert parse_yaml(clean(format_entry(fields, one_line)), "new") == [fields]
