"""A document as a page with no server shows it: its rules, and each way to look at it."""

from itertools import product
from typing import NamedTuple, TypedDict

from moonstep.document.saved import Document, in_language
from moonstep.export import say, stills
from moonstep.export.parts import Moment
from moonstep.export.svg import SvgPainter
from moonstep.scene.boards import board_scene
from moonstep.scene.recording import Recorder
from moonstep.scene.scenes import excerpt_scene, judged, lesson, run_scene
from moonstep.scene.schema import Cue, Scene, WorldTable
from solvers.classics import say as classics_say
from solvers.classics.menu import named_in, parts_of
from solvers.core import Problem
from solvers.limits import can_draw
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES

WORLDS_UP_TO = 7  # players, since each can have either role or none


class Tab(TypedDict):
    label: str
    scene: int
    cue: Cue


class Tabs(TypedDict):
    """player/standalone.js is the other end."""

    scenes: list[Scene]
    tabs: list[Tab]


class Display(NamedTuple):
    title: str
    rules: list[str]
    text: str  # with the still, for a reader with no JavaScript
    still: str | None
    tabs: Tabs


def rules_of(puzzle: Puzzle, lang: str) -> list[str]:
    return puzzle.say("rules").render(lang).splitlines()


def display(document: Document, lang: str, step: int | None = None) -> Display:
    """A classic game opens on its board, unless a step of its run is asked for."""
    puzzle, reading, game = PUZZLES[document.puzzle], document.reading(), named_in(document.input)
    moral, rules = in_language(document.lesson, lang), rules_of(puzzle, lang)
    shown, still = dict[str, tuple[Scene, Cue]](), None
    if can_draw(*reading.size(document.case - 1)):
        painter = SvgPainter.of(document, lang)
        problem, still = painter.problem, painter.picture(Moment())
        cue = Cue(step=step or 0, lesson=lesson(moral, lang), worlds=_world_table(puzzle, problem, lang))
        if reading.contest and not document.pins:
            cue["judged"] = judged(puzzle.needs(puzzle.judge).answers(reading.contest)[document.case - 1], lang)
        shown["tab_run"] = run_scene(puzzle, problem, puzzle.solve(problem), painter.layout, lang), cue
    elif not game:
        solution = puzzle.solve(problem := document.problem())
        node = puzzle.subject(problem, solution)
        shown["tab_run"] = excerpt_scene(puzzle, problem, solution, node, lang), {"mode": "walk"}
    if game:
        board = {"tab_board": (board_scene(game, lang), Cue(mode="duel"))}
        shown = board | shown if step is None else shown | board
        rules, still = [classics_say(f"rules_{parts_of(game)[0]}").render(lang)], stills.board(game)
    tabs = [
        Tab(label=say(name).render(lang), scene=at, cue=cue | {"serial": name, "sheet": name})
        for at, (name, (_, cue)) in enumerate(shown.items())
    ]
    title = in_language(document.title, lang) or puzzle.say("title").render(lang)
    return Display(title, rules, moral, still, Tabs(scenes=[scene for scene, _ in shown.values()], tabs=tabs))


def _world_table(puzzle: Puzzle, problem: Problem, lang: str) -> WorldTable | None:
    """All that "Try a world" would ask the server."""
    if not puzzle.worlds or not 0 < len(problem.nodes) <= WORLDS_UP_TO:
        return None
    recorder, table = Recorder(puzzle, problem, lang), WorldTable(remarks=[], paints=[], entries=[])
    remarks: dict[str, int] = {}
    paints: dict[str, int] = {}
    for roles in product((None, *puzzle.worlds.roles), repeat=len(problem.nodes)):
        chosen = {player: role for player, role in zip(problem.nodes, roles, strict=True) if role}
        remark = recorder.remark(puzzle.worlds.suppose(problem, chosen)._replace(nodes=()))
        paint = remark.pop("paint", {})
        said, painted = remarks.setdefault(repr(remark), len(remarks)), paints.setdefault(repr(paint), len(paints))
        table["remarks"] += [remark] * (said == len(table["remarks"]))
        table["paints"] += [paint] * (painted == len(table["paints"]))
        table["entries"].append((said, painted))
    return table
