import io
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from PIL import Image

from moonstep.document import catalogue
from moonstep.document.saved import Document
from moonstep.export.files import export
from moonstep.scene import theme
from moonstep.scene.arcs import Obstacles
from moonstep.scene.layout import arrange
from moonstep.scene.scenes import run_scene
from solvers.words import LANGUAGES
from tests.support import GAME, WEREWOLF, any_problem, typed

EXAMPLES = [
    name for name in catalogue.shipped() if name not in ("wythoff", "tic-tac-toe", "mu-torere", "cat-and-mouse")
]


def assert_readable(problem):
    positions, routes = arrange(problem, {})
    assert [edge for edge in problem.edges if Obstacles(positions).crossed(edge, routes[edge])] == []
    assert len({frozenset(route) for route in routes.values()}) == len(problem.edges)
    assert all(abs(one - other) >= theme.HEIGHT for one, other in combinations(positions.values(), 2))


@pytest.mark.parametrize("name", EXAMPLES)
def test_no_edge_of_an_example_runs_through_a_node(name):
    assert_readable(catalogue.example(name).problem())


@pytest.mark.parametrize(
    ("puzzle", "shape"),
    [(p, shape) for p in (GAME, WEREWOLF) for shape in p.judge.shapes],
    ids=lambda x: getattr(x, "name", x),
)
@pytest.mark.parametrize("size", [12, 60])
def test_nor_does_one_of_a_random_puzzle(puzzle, shape, size):
    assert_readable(puzzle.judge.generate(shape, size, 5, 1).problem(0))


def test_an_edge_through_a_node_is_noticed():
    straight = (0j, 100 + 0j, 200 + 0j, 300 + 0j, 310 + 0j)
    assert Obstacles({"a": 0j, "b": 150 + 20j, "c": 340 + 0j}).crossed(("a", "c", "move"), straight) == 1


def test_a_large_layout_gives_each_node_its_own_place():
    assert len(set(arrange(GAME.judge.generate("sparse", 1000, 1, 1).problem(0), {}).positions.values())) == 1000


def test_an_edit_moves_no_other_node():
    before = arrange(typed(GAME, "a -> b -> c"), {})
    after = arrange(typed(GAME, "a -> b -> c -> d\na -> c"), before.positions, before)
    assert before.positions.items() < after.positions.items()
    assert not any(Obstacles(after.positions).crossed(edge, route) for edge, route in after.routes.items())


@settings(max_examples=60)
@given(any_problem())
def test_every_scene_can_be_told_in_both_languages(drawn):
    puzzle, problem = drawn
    english, chinese = (
        run_scene(puzzle, problem, puzzle.solve(problem), arrange(problem, {}), lang) for lang in LANGUAGES
    )
    assert english["edges"] == chinese["edges"]
    for said in (*chinese["steps"], *chinese["afterword"], *(line for proof in chinese["proofs"] for line in proof)):
        assert not any(letter.isascii() and letter.isalpha() for letter in said["say"])


def contrast(one, other):
    def light(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.05 + sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    return max(light(one) / light(other), light(other) / light(one))


def test_text_contrast():
    pairs = [(theme.THEME["ink_on_fills"], style.fill) for style in theme.STYLES.values() if style.fill]
    for colours in (theme.LIGHT, theme.DARK):
        pairs += [
            (colours[ink], colours[ground])
            for ink in ("ink", "quiet", "accent", "alarm", "literal")
            for ground in ("paper", "panel")
        ]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_svg_has_the_step_a_legend_and_names_as_text():
    document = Document(puzzle="game", input='"</script><b>x</b>" -> b')
    texts = [
        [text.text for text in ElementTree.fromstring(export(document, ".svg", step)).findall(".//{*}text")]
        for step in (2, None)
    ]
    assert {"</script><b>x</b>", "1 left", "win", "draw"} <= set(texts[0])
    assert "W 1" in texts[1] and "W 1" not in texts[0]


def test_chinese_needs_no_font_on_the_machine():
    one, other = (Document(puzzle="game", input=f"{name} -> b") for name in "甲乙")
    assert export(one, ".png", 0) != export(other, ".png", 0)  # missing glyphs would be the same empty box
    assert b"@font-face" in export(one, ".svg")


def test_a_gif_has_a_frame_for_each_step():
    progress = []
    gif = Image.open(
        io.BytesIO(export(catalogue.example("cycle-no-draw"), ".gif", progress=lambda *done: progress.append(done)))
    )
    assert (gif.n_frames, progress[-1]) == (12, (12, 12))


@pytest.mark.parametrize("name", [*EXAMPLES, "wythoff"])
def test_an_exported_example_is_under_a_megabyte(name):
    assert len(export(catalogue.example(name), ".html", lang="zh")) < 1_000_000
