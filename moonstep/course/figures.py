"""From a directive to a figure: a scene, cut down to what the section needs, and a cue."""

import hashlib
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from moonstep.clinic import gallery, parting
from moonstep.course import mentions, say
from moonstep.course.dialogue import Dialogue
from moonstep.course.directive import Directive
from moonstep.course.schema import Figure, Line, Loop
from moonstep.course.tasks import Tasks
from moonstep.document import catalogue
from moonstep.document.saved import Document
from moonstep.export import stills
from moonstep.scene import layout, network, schema
from moonstep.scene.boards import board_scene
from moonstep.scene.recording import Recorder
from moonstep.scene.scenes import told_scene
from solvers.classics.menu import named_in
from solvers.core import InputError, Place, Problem
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES
from solvers.story import OPEN, Remark, ToldStep
from solvers.tasks import Task

MOST_NODES = 40
COLUMN = 560 + 340j  # the room for a figure's picture, half way from a phone's to a desk's


class Subject(NamedTuple):
    """What a figure shows: a graph, or a classic game on its board. A question may have neither."""

    puzzle: Puzzle
    problem: Problem = Problem()
    classic: str | None = None
    mistake: str | None = None  # whose example the graph is


def subject_of(directive: Directive, before: Subject) -> Subject:
    """A figure that names no graph has that of the figure before."""
    puzzle = PUZZLES[directive.option("puzzle", PUZZLES, before.puzzle.name)]
    if "mistake" in directive.options:
        mistake = directive.option("mistake", gallery.exhibits(puzzle.name))
        return Subject(puzzle, gallery.exhibits(puzzle.name)[mistake].first_wrong()[0], mistake=mistake)
    if "example" in directive.options:
        document = catalogue.example(directive.option("example", catalogue.examples()))
    elif directive.graph:
        document = Document(puzzle=puzzle.name, input=directive.graph)
    elif puzzle is before.puzzle:
        return before
    else:
        suits_the_new_rules = puzzle.extends == before.puzzle.name
        return Subject(puzzle, before.problem if suits_the_new_rules else Problem())
    if classic := named_in(document.input):
        return Subject(PUZZLES[document.puzzle], classic=classic)
    if len((problem := document.problem()).nodes) > MOST_NODES:
        raise directive.fault(say("too_many_nodes", limit=MOST_NODES))
    return Subject(PUZZLES[document.puzzle], problem)


class FigureMaker:
    def __init__(self, directive: Directive, subject: Subject, lang: str) -> None:
        self.directive, self.lang = directive, lang
        self.shown = directive.several("show", ("values", "data", "code", "nothing"))
        self.subject = Subject(subject.puzzle) if "nothing" in self.shown else subject
        self.puzzle, self.problem, *_ = self.subject
        self.recorder, self.tasks = Recorder(self.puzzle, self.problem, lang), Tasks(self.puzzle, self.problem)
        self.layout = layout.arrange(self.problem, {})

    def kinds(self) -> dict[str, Callable[[], Figure]]:
        puzzle, course = self.puzzle, self.puzzle.course
        offered = {"ask": self._ask, "bet": self._bet, "watch": self._watch}
        offered |= {"colour": self._colour} if puzzle.exercises else {}
        offered |= {"play": self._play} if puzzle.play else {}
        offered |= {"world": self._world} if puzzle.worlds else {}
        offered |= {"compare": self._compare} if puzzle.clinic else {}
        offered |= {"loop": self._loop} if course.loop else {}
        return offered | dict.fromkeys([*course.tasks, *course.node_tasks], self._puzzles_own)

    def figure(self) -> Figure:
        kind = self.directive.kind
        if not (self.problem.nodes or kind == "ask" or (kind == "play" and self.subject.classic)):
            raise self.directive.fault(say("no_graph"))
        if not self.puzzle.is_solvable(self.tasks.solution) and kind not in ("ask", "watch"):
            raise self.directive.fault(say("no_right_answer"))
        return self.kinds()[kind]()

    def still(self) -> str | None:
        """What stands in for the figure until it has loaded, or for good without JavaScript."""
        if self.subject.classic:
            return stills.board(self.subject.classic)
        return stills.graph(self.puzzle, self.problem, self.layout, self.lang) if self.problem.nodes else None

    def _scene(self, told: Sequence[ToldStep], others: Sequence[schema.Remark] = ()) -> schema.Scene:
        if self.subject.classic:
            return board_scene(self.subject.classic, self.lang)
        scene = told_scene(self.recorder, self.layout, {}, list(told) or [self.tasks.deciding([])])
        painted = (state for said in (*others, *scene["steps"]) for state in (*said.get("paint", ()), said.get("rest")))
        states = {*painted, *(look.state for step in told for look in step.looks.values())} - {OPEN}
        scene["legend"] = [state for state in scene["legend"] if state in states]
        if not scene["legend"]:
            scene["words"]["legend_note"] = ""
        if not any("supposing" in said or "paint" in said for said in (*others, *scene["steps"])):
            scene["roles"] = []
        if "code" not in self.shown:
            scene["listings"] = []
        return scene

    def _figure(self, scene: schema.Scene, cue: schema.Cue, loop: Loop | None = None) -> Figure:
        stages = cue["dialogue"]["stages"] if "dialogue" in cue else []
        ways = [[(answer["then"], answer["steps"]) for answer in stage["answers"]] for stage in stages]
        ends = [(edge["from"], edge["to"], edge["kind"]) for edge in scene["edges"]]
        outline = self.directive.kind, len(scene["names"]), ends, ways, len(cue.get("wagers", ()))
        upright = layout.upright(self.problem, self.layout) if scene["names"] == list(self.problem.nodes) else None
        return {
            "id": hashlib.sha256(repr(outline).encode()).hexdigest()[:8],
            "scene": scene,
            "cue": cue,
            "upright": upright and network.graph(self.recorder, upright),
            "loop": loop,
        }

    def _dialogue(self, task: Task) -> Figure:
        if "values" in self.shown:
            task = task._replace(opening=[*task.opening, self.tasks.deciding(self.problem.nodes)])
        dialogue = Dialogue(self.recorder, task)
        scene = self._scene(dialogue.steps, dialogue.recorded["remarks"])
        return self._figure(scene, {"mode": "dialogue", "dialogue": dialogue.recorded})

    def _remark(self, line: Place) -> Remark:
        return mentions.remark(line, self.puzzle, self.problem, self.lang)

    def _ask(self) -> Figure:
        directive = self.directive
        questions, hints, rights = directive.said("?"), directive.said("!"), directive.said("+")
        if len(questions) != 1 or not rights:
            raise directive.fault(say("bad_question"))
        choices = []
        for line in sorted([*rights, *directive.said("-")]):
            label, _, reply = (self._remark(line._replace(text=part)) for part in line.text.partition("|"))
            if not reply.sentence.render(self.lang):
                raise InputError(say("no_reply"), line)
            choices.append((label.sentence, line in rights, reply))
        hint = self._remark(hints[0]).sentence if hints else None
        return self._dialogue(self.tasks.ask(self._remark(questions[0]), choices, hint))

    def _node(self) -> str:
        return self.directive.option("node", self.problem.nodes, self.problem.pin("start"))

    def _bet(self) -> Figure:
        roles = self.puzzle.worlds.roles if self.puzzle.worlds else ()
        values = list(dict.fromkeys([*roles, *self.puzzle.values]))
        among = self.directive.several("among", values) or values
        figure = self._dialogue(self.tasks.bet(self._node(), among))
        figure["scene"]["legend"] = among  # those that the task shows would give the answer away
        return figure

    def _colour(self) -> Figure:
        return self._dialogue(self.tasks.colour(self.directive.several("given", self.problem.nodes)))

    def _world(self) -> Figure:
        roles = self.puzzle.needs(self.puzzle.worlds).roles
        wanted = {player: role for role in roles for player in self.directive.several(role, self.problem.nodes)}
        return self._dialogue(self.tasks.world(wanted, self.directive.option("begin", roles, roles[0])))

    def _puzzles_own(self) -> Figure:
        course, kind = self.puzzle.course, self.directive.kind
        if kind in course.tasks:
            return self._dialogue(course.tasks[kind](self.problem))
        return self._dialogue(course.node_tasks[kind](self.problem, self._node()))

    def _play(self) -> Figure:
        goal = self.directive.option("goal", ("end", "win", "bet"), "end")
        scene = self._scene([self.tasks.deciding(self.problem.nodes if "values" in self.shown else [])])
        scene["positions"] = scene["positions"] or self.recorder.positions(self.tasks.solution)
        scene["legend"] = scene["legend"] if "values" in self.shown else []
        winner = _winner(scene)
        if goal == "win" and winner is None:
            raise self.directive.fault(say("no_right_answer"))

        def wager(name: str, engine: int, wanted: schema.Result | None, is_sound: bool) -> schema.Wager:
            return {
                "ask": say(f"ask_{goal}").render(self.lang),
                "label": say(f"wager_{name}").render(self.lang),
                "engine": engine,
                "wanted": wanted,
                "is_sound": is_sound,
                "met": say(f"met_{goal}").render(self.lang),
                "missed": say("slipped" if is_sound else f"unsound_{goal}").render(self.lang),
            }

        if goal == "end":
            wagers = [wager("win_0", 1, None, True)]
        else:
            wagers = [wager(f"{goal}_{side}", 1 - side, "win", winner == side) for side in (0, 1)]
        if goal == "bet":  # who bets on a draw takes the side that needs one
            wagers.append(wager("bet_draw", 1 if winner is None else winner, "draw", winner is None))
        return self._figure(scene, {"mode": "match", "wagers": wagers})

    def _run(self) -> schema.Scene:
        told = list(self.puzzle.narrate(self.problem))
        has_data = "data" in self.shown
        return self._scene(told if has_data else [step._replace(panels=(), cells=()) for step in told])

    def _watch(self) -> Figure:
        return self._figure(self._run(), {"mode": "tour"})

    def _parting(self, mistake: str) -> schema.Scene:
        return parting.scene(gallery.exhibits(self.puzzle.name)[mistake], self.lang, COLUMN)

    def _compare(self) -> Figure:
        mistake = self.directive.option("mistake", gallery.exhibits(self.puzzle.name), self.subject.mistake)
        return self._figure(self._parting(mistake), {"mode": "tour"})

    def _loop(self) -> Figure:
        puzzle, pieces = self.puzzle, self.puzzle.course.loop
        shuffled = Random(1).sample(pieces, len(pieces))
        number = {piece.name: at for at, piece in enumerate(shuffled)}
        lines: list[Line] = [
            {
                "text": self.recorder.word(f"loop_{name}"),
                "indent": indent,
                "after": [number[earlier] for earlier in after],
                "stands_for": number[instead_of or name],
                "mistake": mistake,
            }
            for name, indent, after, instead_of, mistake in shuffled
        ]
        loop: Loop = {"lines": lines, "solution": [], "trials": {}}
        for name, _, _, instead_of, mistake in pieces:
            loop["solution"] += [] if instead_of else [number[name]]
            if mistake:
                sentence = say("loop_mistake", mistake=puzzle.say(f"mistake_{mistake}"))
                loop["trials"][mistake] = {"say": sentence.render(self.lang), "scene": self._parting(mistake)}
        return self._figure(self._run(), {"mode": "tour"}, loop)


def _winner(scene: schema.Scene) -> int | None:
    """The side that wins with best play: 0 moves first."""
    positions, at, seen = scene["positions"], scene["start"], set[int]()
    while (best := positions[at]["best"]) is not None and at not in seen:
        seen.add(at)
        at = best
    winner = positions[at]["winner"]
    return None if winner is None else (len(seen) + (winner == "other")) % 2
