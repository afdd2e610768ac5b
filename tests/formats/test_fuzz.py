"""Every input gives a puzzle or an InputError."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from moonstep.document import link
from moonstep.document.saved import open_file
from moonstep.formats.forms import FORMS
from solvers.core import InputError
from solvers.registry import PUZZLES
from tests.support import FIXTURES, ROOT

SEEDS = [
    path.read_bytes()
    for path in sorted([*(FIXTURES / "typed").glob("*"), *(ROOT / "examples").glob("*wol*")])
    if path.stat().st_size < 900
]
SEEDS.append(
    b'<graphml><key id="k" for="edge"/><graph><node id="a"><data key="label">x</data></node>'
    b'<edge source="a" target="b"/></graph></graphml>'
)
PIECES = st.sampled_from(
    [*'\n\t ,;:"#[]{}<>=-01\\\0²', "", "->", "99999999999999999999", "start:", "狼", "null", "is a wolf", "classic:"]
)
KEYS = st.sampled_from(
    [
        "nodes",
        "links",
        "edges",
        "graph",
        "id",
        "source",
        "target",
        "label",
        "adjacency",
        "a",
        "directed",
        "marks",
        "wolves",
        "type",
    ]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(SEEDS))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(PIECES).encode() + data[at + draw(st.sampled_from([0, 0, 1, 3, 999])) :]
    return data


@settings(max_examples=10 * settings.default.max_examples)
@given(
    st.sampled_from(list(PUZZLES.values())),
    damaged() | st.lists(PIECES, max_size=14).map("".join) | JSON.map(json.dumps) | st.binary(max_size=30),
    st.none() | st.sampled_from(list(FORMS)),
)
def test_readers(puzzle, source, form):
    try:
        problem = open_file(puzzle, source, form=form).problem()
    except InputError as error:
        assert error.render("en") != error.render("zh")
    else:
        assert {end for edge in problem.edges for end in edge[:2]} <= set(problem.nodes)


@given(st.integers(0, 400), st.text(max_size=3))
def test_links(at, patch):
    token = (FIXTURES / "format-1.link").read_text().partition("p=")[2].partition("&")[0]
    try:
        assert link.unpack(token[:at] + patch + token[at + 1 :]) == link.unpack(token)
    except InputError as error:
        assert "link" in str(error)
