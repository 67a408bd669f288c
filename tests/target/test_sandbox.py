"""The sandbox's compiled paths give what Jinja's own do."""

import jinja2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phraseme.emit.sandbox import Missing, Sandbox

JINJA = jinja2.Environment(undefined=Missing)
ROWS = st.lists(st.fixed_dictionaries({"k": st.integers(0, 3), "v": st.tuples(st.text("ab"))}))


@pytest.mark.parametrize(
    "source",
    [
        "{{ rows | selectattr('k') | list }} {{ rows | rejectattr('k', 'gt', 1) | list }}",
        "{{ rows | selectattr('v.0', 'in', ['a', '']) | first or 'none' }}",
        "{{ rows | map(attribute='v') | rejectattr(0) | list }} {{ nothing | select | list }}",
        "{{ rows | map(attribute='k') | reject('divisibleby', num=2) | join('-') }}",
        "{{ ['map', 'x'] | select('filter') | list }} {{ rows | selectattr('absent') | list }}",
        "{% for row in rows %}{{ row.k ~ row['v'][-1].upper() ~ (row.absent or '') }}{% endfor %}",
        "{% macro m(x, y=2) %}{{ x }}{{ y }}{% endmacro %}{{ m(rows) }}{{ m(1, 3) }}{{ m(x=4) }}",
        "{% macro m(x) %}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(1) }}{{ m(1, rows, z=3) }}",
        "{% macro m(x) %}{{ caller(x) if caller }}{% endmacro %}{{ m(1) }}"
        "{% for row in rows %}{% call(x) m(row) %}{{ x.k * loop.index }}{% endcall %}{% endfor %}",
        "{% for row in rows %}{% block b scoped %}{{ row.k }}{{ rows | length }}{% endblock %}"
        "{% endfor %}",
    ],
)
def test_a_template_gives_what_it_does_in_plain_jinja(source):
    sandbox = Sandbox([])
    ours, theirs = sandbox.from_string(source), JINJA.from_string(source)

    @given(ROWS)
    def agree(rows):
        assert sandbox.render(ours, {"rows": rows}) == theirs.render(rows=rows)

    agree()
