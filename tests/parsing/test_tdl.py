"""The reader of TDL says of each definition what PyDelphin's says."""

import re
import tarfile
from collections import defaultdict
from itertools import islice
from pathlib import Path

import pytest
from delphin import tdl
from hypothesis import given
from hypothesis import strategies as st

from phraseme.errors import PhrasemeError
from phraseme.parsing.descriptions import BUILT_IN, ENTER, LEAVE, REGEX_MARK, SEPARATOR, TAG
from phraseme.parsing.tdl import read_statements
from support import ROOT, outside_data

pytestmark = pytest.mark.filterwarnings("ignore::delphin.tdl.TDLWarning")


def settled(facts):
    """Facts about paths in no order, with each tag replaced by the paths that share it."""
    shared = defaultdict(set)
    for path, fact in facts:
        if fact.startswith(TAG):
            shared[fact].add(path)
    # At the end of a list, PyDelphin cannot tell `. *list*` from `...`.
    alike = {"=*list*": f"{BUILT_IN}list-type"}
    plain = {(path, alike.get(fact, fact)) for path, fact in facts if not fact.startswith(TAG)}
    return plain, sorted(map(sorted, shared.values()))


def our_facts(program):
    path = ()
    for step in filter(None, program.split(SEPARATOR)):
        if step == LEAVE:
            path = path[:-1]
        elif step.startswith(ENTER):
            path += (step[1:],)
            yield path, "is there"
        else:
            yield path, step


def their_facts(term, path=()):
    if path:
        yield path, "is there"
    if isinstance(term, tdl.Conjunction):
        for each in term.terms:
            yield from their_facts(each, path)
    elif isinstance(term, tdl.TypeIdentifier):
        yield path, f"={term.lower()}"
    elif isinstance(term, tdl.String):
        yield path, '"' + re.sub(r"\\(.)", r"\1", term)
    elif isinstance(term, tdl.Regex):
        yield path, f'"{REGEX_MARK}{term}'
    elif isinstance(term, tdl.Coreference):
        yield path, f"{TAG}{term.identifier or id(term)}".lower()
    elif isinstance(term, tdl.DiffList):
        yield path, f"{BUILT_IN}diff-list-type"
        yield from their_list(term["LIST"], (*path, "LIST"))
        yield from their_facts(term["LAST"], (*path, "LAST"))
    elif isinstance(term, tdl.ConsList) and not len(term):
        yield path, BUILT_IN + ("null-type" if term.terminated else "list-type")
    elif isinstance(term, tdl.ConsList):
        yield from their_list(term, path, first=True)
    else:
        for features, value in term.features():
            inner = path
            for feature in features.split("."):
                inner += (feature,)
                yield inner, "is there"
            yield from their_facts(value, inner)


def their_list(cell, path, first=False):
    if path:
        yield path, "is there"
    if cell is None:
        yield path, f"{BUILT_IN}null-type"
    elif not first and type(cell).__name__ != "_ImplicitAVM":
        yield from their_facts(cell, path)
    elif "FIRST" in cell:
        yield path, f"{BUILT_IN}cons-type"
        yield from their_facts(cell["FIRST"], (*path, "FIRST"))
        yield from their_list(cell["REST"], (*path, "REST"))
    else:
        yield path, f"{BUILT_IN}list-type"


def theirs(file):
    for event, item, line in tdl.iterparse(file):
        if isinstance(item, tdl.TypeDefinition):
            affix = event == "LexicalRuleDefinition" and (item.affix_type, item.patterns)
            facts = settled(list(their_facts(item.conjunction)))
            yield line, item.identifier.lower(), event == "TypeAddendum", affix, facts
        elif event in ("LetterSet", "WildCard"):
            yield line, event, item.var, item.characters
        elif event == "FileInclude":
            yield line, "include", item.value, None
        elif event == "BeginEnvironment":
            yield line, "begin", getattr(item, "status", "type").lower(), None
        elif event == "EndEnvironment":
            yield line, "end", "", None


def ours(file):
    for kind, line, name, content in read_statements(file.read_text(encoding="utf-8"), file, 1):
        if kind in ("definition", "addendum", "affix"):
            affix, program = (content[:2], content[2]) if kind == "affix" else (False, content)
            yield line, name, kind == "addendum", affix, settled(list(our_facts(program)))
        else:
            yield line, kind, name, content


def assert_read_alike(files):
    files = [
        each for each in files if each.suffix in (".tdl", ".mtr") and "config" not in each.name
    ]
    assert files
    for file in files:
        try:
            expected = list(theirs(file))
        except (tdl.TDLSyntaxError, AssertionError):
            with pytest.raises(PhrasemeError):
                list(ours(file))
        else:
            for mine, wanted in zip(ours(file), expected, strict=True):
                assert mine == wanted, file


def test_the_bundled_grammar():
    assert_read_alike((ROOT / "grammar" / "english").rglob("*"))


def test_the_erg_of_2007(tmp_path):
    folder = outside_data("erg-2007")
    entries = (folder / "lexicon.tdl").read_text(encoding="utf-8").split("\n\n")
    (tmp_path / "sample.tdl").write_text("\n\n".join(entries[::10]), encoding="utf-8")
    others = [each for each in folder.iterdir() if each.name != "lexicon.tdl"]
    assert_read_alike([tmp_path / "sample.tdl", *others])


@pytest.mark.parametrize("name", ["erg-2025.tar.xz", "matrix.tar.xz"])
def test_other_grammars(name, tmp_path):
    with tarfile.open(outside_data(name)) as archive:
        members = (each for each in archive if each.name.endswith((".tdl", ".mtr")))
        for member in islice(filter(tarfile.TarInfo.isfile, members), 100):
            (tmp_path / Path(member.name).name).write_bytes(archive.extractfile(member).read())
    assert_read_alike(tmp_path.iterdir())


GAP = st.sampled_from([" ", "\n", "\t", " ; ] remark\n", " #| a\n. |# "])
ATOM = st.sampled_from(
    ["a", "Up+x-1", "*top*", "é", "'q", '"s; #|"', r'"a\"b\\"', '"" ', "#t", "#T", r"^[a\$]+$"]
    + ['""" said "so" """ b', "< >", "< ... >", "<! !>", "[ ]"]
)
PATH = st.lists(st.sampled_from(["F", "g", "H-1"]), min_size=1, max_size=3).map(".".join)


def compounds(term):
    def listed(item):
        return st.builds(lambda gap, each: f",{gap}".join(each), GAP, st.lists(item, min_size=1))

    return st.one_of(
        st.builds("{}{}& {}".format, term, GAP, term),
        st.builds("[{}{} ]".format, GAP, listed(st.builds("{}{}{}".format, PATH, GAP, term))),
        st.builds("< {}{}>".format, listed(term), st.sampled_from([" ", ", ... ", " . #r "])),
        st.builds("<!{}{} !>".format, GAP, listed(term)),
    )


START = st.sampled_from(["x := t &", "X:+", "x :< t &", r"x := %suffix (!a\) b) (* s) t &"])


@given(st.lists(st.tuples(GAP, START, GAP, st.recursive(ATOM, compounds), GAP), max_size=3))
def test_any_description(tmp_path_factory, statements):
    file = tmp_path_factory.getbasetemp() / "any.tdl"
    file.write_text("".join("".join(each) + "." for each in statements), encoding="utf-8")
    assert list(ours(file)) == list(theirs(file))


@given(st.text(alphabet='a:=+&[]<>!.,#|"^$%()\\\n ;', max_size=30))
def test_any_text_is_read_or_refused_at_one_of_its_lines(text):
    try:
        read_statements(f"a := {text}", Path("a.tdl"), 1)
    except PhrasemeError as error:
        assert 1 <= error.problems[0].line <= text.count("\n") + 1


def test_a_block_of_settings_is_passed_over():
    text = ':begin :config x.\npath := A "b" C.\n:end :config.\na := b.'
    kinds = [kind for kind, *_ in read_statements(text, Path("a.tdl"), 1)]
    assert kinds == ["begin", "end", "definition"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a := b\n\nc := d.", 1, "expected ."),
        ('a := b &\n [ F "x ].\nc := "d".', 2, "unterminated string"),
        ("a := b.\n#| never\nclosed", 2, "unterminated block comment"),
        ("a :=\n [ F b ].", 2, "no supertypes defined on a"),
        ("a := b & [ F c\n G d ].", 1, "expected , or ]"),
        (":begin :type.\n:end :instance.", 2, "expected :type"),
    ],
)
def test_a_syntax_error_has_its_line(text, line, cause):
    with pytest.raises(PhrasemeError, match=re.escape(f"a.tdl:{line}: TDL syntax error: {cause}")):
        read_statements(text, Path("a.tdl"), 1)
