import gzip
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phraseme.corpus.index import index_corpus, index_texts
from phraseme.corpus.readers import read_corpus
from phraseme.corpus.sentences import Annotation, clean, tokenise
from phraseme.corpus.tables import read_table
from phraseme.errors import PhrasemeError
from support import outside_data

CONLLU = """\
# sent_id = s1
1-2	Don't	_	_	_	_	_	_	_	_
1	Do	do	AUX	VB	_	3	aux	_	_
2	n't	not	PART	RB	_	3	advmod	_	_
3	give	give	VERB	VB	_	0	root	_	_
3.1	it	it	PRON	PRP	_	_	_	_	_
4	up	up	ADP	RP	_	3	compound:prt	_	SpaceAfter=No
5	!	!	PUNCT	.	_	3	punct	_	_
"""


def saved(folder, name, text, encoding="utf-8"):
    opener = {"gz": gzip.open, "xz": lzma.open}.get(name[-2:], open)
    with opener(folder / name, "wb") as stream:
        stream.write(text.encode(encoding))
    return folder / name


def test_plain_text(tmp_path):
    path = saved(
        tmp_path, "a.txt.gz", "\ufeffKim\u00a0 left.\r\n\r\n* Kim leave.\r\n*so* there\r\n"
    )
    assert [(s.text, s.id, s.line, s.wellformed) for s in read_corpus(path)] == [
        ("Kim left.", "1", 1, True),
        ("Kim leave.", "2", 3, False),
        ("*so* there", "3", 4, True),
    ]


@pytest.mark.parametrize("name", ["a.conllu", "a.CoNLLU.xz", "a.txt"])
def test_conllu_is_known_by_name_or_content(tmp_path, name):
    [sentence] = read_corpus(saved(tmp_path, name, CONLLU))
    assert (sentence.id, sentence.text) == ("s1", "Don't give up!")
    assert list(sentence.lemmas) == ["do", "not", "give", "up", "!"]
    assert sentence.heads == [2, 2, -1, 2, 2]
    assert sentence.expressions is None


def test_cupt_with_its_own_columns_and_overlapping_expressions(tmp_path):
    rows = ["1\ttook\t1:LVC.full;2:LVC.full", "2\twalks\t1", "3\tand\t*", "4\tnaps\t2"]
    text = "\n".join(["# global.columns = ID FORM PARSEME:MWE", *rows])
    [sentence] = read_corpus(saved(tmp_path, "a.cupt", text))
    assert sentence.expressions == [Annotation((0, 1), "LVC.full"), Annotation((0, 3), "LVC.full")]


def test_streusle_has_its_published_counts():
    sentences = list(read_corpus(outside_data("streusle/streusle.ud_dev.conllulex.xz")))
    strong = [each.strong for sentence in sentences for each in sentence.expressions]
    assert (len(sentences), sum(strong), strong.count(False)) == (554, 287, 67)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4\tup\tup\t", "4\tup\t", ":7: expected 10 columns"),
        ("4\tup", "6\tup", ":7: expected word 4, found '6'"),
        ("3\tpunct", "9\tpunct", ":8: the head '9'"),
    ],
)
def test_faults_in_conllu_have_a_line(tmp_path, old, new, message):
    with pytest.raises(PhrasemeError, match=message):
        list(read_corpus(saved(tmp_path, "a.conllu", CONLLU.replace(old, new))))


def test_a_corpus_is_all_text_or_all_annotated(tmp_path):
    with pytest.raises(PhrasemeError, match="cannot be mixed"):
        index_corpus([saved(tmp_path, "a.conllu", CONLLU), saved(tmp_path, "b.txt", "Kim left.")])


@pytest.mark.parametrize(
    "text",
    [
        'sentence\tstatus\n"No," she said\tparsed\nit\t\n',
        'sentence\tstatus\n"""No,"" she said"\tparsed\nit\n',
        'sentence\tstatus\n"""No,"" she\nsaid"\tparsed\nit\n',
        'My results\n\n Tokens ;STATUS;\r\n;;\r\n"""No,"" she said";parsed;\r\n# note\r\nit;;\r\n',
        '"sentence","status"\n"""No,"" she\nsaid", parsed\n"sentence","status"\nit,\n',
    ],
)
def test_tables_as_people_save_them(tmp_path, text):
    rows = read_table(saved(tmp_path, "a.tsv", text), [("sentence", "tokens"), "status"])
    assert [row.cells for row in rows] == [
        {"sentence": '"No," she said', "status": "parsed"},
        {"sentence": "it", "status": ""},
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title\nsentence,state\n", ":2: no column is named 'status'"),
        ("sentence,status\na,b\nYes, it is,parsed\n", ":3: the row has 3 cells"),
        ('sentence,status\na,b\n"open,parsed\nc,d\n', ":3: cannot read the row"),
        ("sentence,status,Status\n", ":1: two columns"),
    ],
)
def test_ambiguous_tables_are_refused(tmp_path, text, message):
    with pytest.raises(PhrasemeError, match=message):
        list(read_table(saved(tmp_path, "a.csv", text), ["sentence", "status"]))


def test_stray_quotation_marks_do_not_join_the_rows_of_a_tsv(tmp_path):
    path = saved(tmp_path, "a.tsv", 'sentence\tstatus\n"Go\tparsed\nhome"\tno-parse\n')
    assert [row.cells["sentence"] for row in read_table(path, ["status"])] == ['"Go', 'home"']


def test_tokenising():
    assert tokenise("“Kim’s well-off,” at 3.50... (U.S.) dog 's") == [
        *("“", "Kim’s", "well-off", ",", "”", "at", "3.50", "...", "(", "U.S.", ")", "dog", "'s")
    ]


@given(st.lists(st.text("ab'.-é\u0301\u00a0\u200b\x00\x1f \n", max_size=24)), st.booleans())
def test_the_index_holds_each_sentence_s_tokens(texts, tokenised):
    index = index_texts([texts[:2], texts[2:]], tokenised)
    spellings = [index.layer("spelling").values[each] for each in index.numbers("spelling")]
    cut = (lambda text: clean(text).split()) if tokenised else tokenise
    assert spellings == ["", *(token for text in texts for token in [*cut(text), ""])]


stems = st.sampled_from(["", "abcdefg", "abcdefgh", "é" * 7, "a" * 15, "a" * 16, "a" * 40])
spellings = st.builds(str.__add__, stems, st.text("ab\x7fé", min_size=1, max_size=2))


@given(st.lists(st.lists(spellings, max_size=70)))
def test_words_of_any_length_are_told_apart(sentences):
    index = index_texts([[" ".join(words) for words in sentences]], tokenised=True)
    values, found = index.layer("spelling").values, index.numbers("spelling").tolist()
    assert len(set(values)) == len(values)
    assert [values[each] for each in found] == ["", *(w for s in sentences for w in [*s, ""])]


def test_a_large_vocabulary():
    words = [f"{n:x}" * (n % 5 + 1) + "z" for n in range(20_000)]
    index = index_texts([words, words], tokenised=True)
    assert index.layer("spelling").values == ["", *dict.fromkeys(words)]


def test_a_short_row_and_a_long_one_do_not_cancel_out(tmp_path):
    path = saved(tmp_path, "a.tsv", "id\tsentence\n1\n2\tKim left.\tLee left.\n")
    with pytest.raises(PhrasemeError, match=r"a.tsv:3: the row has 3 cells"):
        list(read_table(path, ["sentence"]))
