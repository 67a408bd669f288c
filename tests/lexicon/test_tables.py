from hypothesis import given
from hypothesis import strategies as st

from phraseme.lexicon.tables import look_up, pack

CELL = st.text("abé ", max_size=4)


@given(st.dictionaries(CELL, CELL, max_size=40), st.text("abé \t\n", max_size=5))
def test_a_packed_table_answers_as_the_dictionary_did(table, other):
    buckets = pack(table)
    for key in (*table, other):
        assert look_up(buckets, key) == table.get(key)
