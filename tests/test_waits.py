"""The short cuts that were taken for speed give what the long way gives."""

import io
import os
import subprocess
import sys
from itertools import islice, pairwise

import openpyxl
import pytest
from PIL import Image, ImageChops

import moonstep
from moonstep.document import catalogue
from moonstep.export import film
from moonstep.export.elements import moved, written
from moonstep.export.parts import moments
from moonstep.export.sprites import drawn
from moonstep.export.svg import SvgPainter
from moonstep.formats import reading
from moonstep.formats.reading import read
from moonstep.scene.layout import PITCH, fresh
from solvers import limits
from solvers.core import Edge, InputError
from tests.support import GAME, ROOT, WEREWOLF


@pytest.mark.parametrize("name", ["all-three-values", "vouching-tree", "two-wolves"])
def test_each_frame_of_a_gif_is_the_whole_picture_of_its_step(name):
    painter = SvgPainter.of(catalogue.example(name), "en")
    gif, sheet = Image.open(io.BytesIO(film.gif(painter, lambda *_: None))), film.Film(painter, 960, 600).sheet
    graph = (0, 30, 960, round(sheet.legend_y * 960 / sheet.size.real) - 12)
    for step, moment in islice(enumerate(moments(painter.puzzle, painter.problem)), 0, None, 3):
        parts = "".join(part.markup for part in painter.parts.of(moment))
        whole = drawn(written(painter.blank(sheet, (), False), moved(parts, sheet.shift, sheet.zoom)), 960)
        gif.seek(step)
        difference = ImageChops.difference(gif.convert("RGB").crop(graph), whole.convert("RGB").crop(graph))
        assert sum(difference.convert("L").histogram()[64:]) < 20, step


@pytest.mark.parametrize("shape", GAME.judge.shapes)
def test_part_of_a_contest_game_explains_a_node_as_the_whole_does(shape):
    contest = GAME.judge.generate(shape, 300, 7, 3)
    whole = contest.problem(2)
    for node in (None, "1", "150"):
        sides = (GAME.judge.about(contest, 2, node), (whole, GAME.solve(whole)))
        node = node or whole.pin("start")
        part, all_of_it = ((GAME.excerpt(*side, node), GAME.prove(*side, node), GAME.summary(*side)) for side in sides)
        assert part == all_of_it


@pytest.mark.parametrize("puzzle", [GAME, WEREWOLF], ids=["game", "werewolf"])
def test_a_large_text_that_is_cut_short_is_refused_without_being_decoded(puzzle, monkeypatch):
    data = puzzle.judge.generate("random", 40_000, 1, 2).text().encode()
    monkeypatch.delattr(reading, "as_text")
    with pytest.raises(InputError, match="the text ends after"):
        read(puzzle, data[: data.rindex(b"\n", 0, -1)])


@pytest.mark.parametrize(("top", "row"), [("", "n{} -> n{}\n"), ("from,to\n", "n{},n{}\n"), ("My graph\n", "{} {}\n")])
def test_too_many_nodes_are_refused_before_any_reader_runs_and_just_enough_are_not(top, row, monkeypatch):
    monkeypatch.setitem(limits.LIMITS, "nodes", 100)
    enough, too_many = (top + "".join(row.format(at, at + 1) for at in range(count)) for count in (99, 101))
    reading._refuse_a_crowd(reading.Source(GAME, enough))
    monkeypatch.delattr(reading, "form_of")
    with pytest.raises(InputError, match="limit of 100"):
        read(GAME, too_many)


def test_a_workbook_ends_at_its_last_value():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["source", "target"])
    book.active["A9"], book.active["B9"] = "a", "b"
    book.active["XFD1048576"].number_format = "0.00"
    book.save(file)
    assert reading.as_text(file.getvalue(), "")[0].count("\n") == 9
    assert read(GAME, file.getvalue()).problem().nodes == ("a", "b")


def test_a_dot_chain_of_ten_thousand_on_one_line_keeps_its_attributes():
    chain = " -> ".join(f'"n {at}"' if at % 2 else f"n{at}" for at in range(10_000))
    problem = read(GAME, f'digraph {{ x [label="a -> b"]; {chain} [dir=back] }}').problem()
    assert len(problem.edges) == 9999 and problem.leaving["n0"] == [] and "a -> b" in problem.nodes


@pytest.mark.parametrize("ending", ["/* c */ [dir=back]", ":p [dir=back]", "-> {x y} [dir=back]", "// c\n z"])
def test_a_long_dot_chain_reads_as_a_short_one_does_whatever_follows_it(ending):
    def leaving_the_first(length):
        chain = " -> ".join(f"n{at}" for at in range(length))
        return read(GAME, f"digraph {{ {chain} {ending} }}").problem().leaving["n0"]

    assert leaving_the_first(600) == leaving_the_first(5)


def solving(preparation):
    data = GAME.judge.generate("acyclic", 20_000, 1, 4).text().encode()
    script = f"{preparation}\nimport sys, moonstep.cli; sys.exit(moonstep.cli.main(['solve', 'game']))"
    done = subprocess.run([sys.executable, "-c", script], input=data, capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stdout.decode()) == (0, moonstep.answer("game", data))
    return done.stderr.decode()


def test_without_numba_large_input_is_answered_and_its_cost_is_told():
    assert "numba is not installed" in solving("import sys; sys.modules['numba'] = None")


def test_with_nowhere_to_keep_compiled_code_it_compiles_each_time():
    nowhere = "from numba.core import caching; caching._CacheLocator.ensure_cache_path = lambda self: open('')"
    assert "on every run" in solving(nowhere)


@pytest.mark.skipif(sys.platform == "win32", reason="closes a descriptor between fork and exec")
def test_a_closed_standard_input_gets_a_message():
    command = [sys.executable, "-m", "moonstep", "solve", "game"]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=lambda: os.close(0))
    assert (done.returncode, done.stderr) == (2, "moonstep: Standard input is closed. Give a file, or --example.\n")


def test_the_list_of_examples_names_a_broken_file(command, tmp_path, monkeypatch):
    monkeypatch.setenv(catalogue.OWN_FOLDER, "")
    (tmp_path / "cut.toml").write_text("format =")
    (tmp_path / "odd.toml").write_text('format = 1\npuzzle = "game"\ninput = "a ->"')
    _, listed, errors = command("examples", "--examples", tmp_path)
    assert "chain" in listed and "cut.toml" in errors and "odd.toml: Line 1" in errors


def test_a_long_chain_is_wound_into_rows():
    nodes = tuple(map(str, range(300)))
    places = fresh(nodes, tuple(Edge(*pair, "move") for pair in pairwise(nodes))).positions
    assert len(set(places.values())) == 300
    assert max(abs(places[tail] - places[head]) for tail, head in pairwise(nodes)) < 1.2 * PITCH
