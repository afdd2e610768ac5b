"""One user's exercise on the Practice page. Their answers and score are the player's to keep."""

from random import randrange
from typing import Literal, get_args

from pydantic import BaseModel

from moonstep.practice import say
from moonstep.practice.exercise import SEEDS, Exercise, from_code
from moonstep.scene import events, schema
from moonstep.scene.recording import Recorder
from moonstep.workspace import commands, jobs
from moonstep.workspace.work import Work
from solvers.core import Edge
from solvers.registry import PUZZLES
from solvers.story import Remark

type Task = Literal["predict", "colour", "build"]
TASKS: tuple[Task, ...] = get_args(Task.__value__)


class _Kept(BaseModel):
    code: str
    asked: str  # the same, or what was asked for since and refused
    task: Task = "predict"
    attempt: events.Ends | None = None
    instead_of: events.Ends | None = None


def any_code(puzzle: str, level: int) -> str:
    return Exercise(puzzle, level, randrange(SEEDS)).code()


class Practice(Work):
    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        code = any_code(next(iter(PUZZLES)), 1)
        self.state = _Kept(code=code, asked=code)

    @property
    def exercise(self) -> Exercise:
        return from_code(self.state.code)

    def _obey(self, command: commands.Command) -> None:
        state = self.state
        match command:
            case events.Visit(_, query) | commands.Choose(query):
                state.task = next((task for task in TASKS if task == query.get("task")), state.task)
                state.asked = query.get("code", state.code)
                code = from_code(state.asked).code()
                state.attempt = state.attempt if code == state.code else None
                state.code = state.asked = code
            case events.Attempt(edge, instead_of):
                state.attempt, state.instead_of = edge, instead_of
            case _:
                raise events.unknown(command)

    def scene_and_cue(self) -> tuple[str, schema.Cue]:
        exercise, state = self.exercise, self.state
        puzzle, problem = PUZZLES[exercise.puzzle], exercise.problem()
        solved = jobs.solved(puzzle.name, problem, self.lang)
        cue = schema.Cue(serial=f"{state.code} {state.task}", sheet=state.code, mode=state.task)
        if state.task != "build":
            return solved.scene, cue
        cue["task"] = puzzle.say("task", goal=exercise.goal()).render(self.lang)
        return self._attempted(state.attempt, solved, cue) if state.attempt else (solved.scene, cue)

    def _attempted(self, ends: events.Ends, solved: jobs.Solved, cue: schema.Cue) -> tuple[str, schema.Cue]:
        exercise, drawn, instead_of = self.exercise, Edge(*ends), self.state.instead_of
        puzzle, problem, changes = PUZZLES[exercise.puzzle], exercise.problem(), exercise.changes_by(drawn)
        chosen = [new for old, new in changes.items() if old == instead_of or len(changes) == 1]
        remark = Remark(say("not_allowed"))
        if chosen:
            problem, (right, sentence) = chosen[0], exercise.judge(chosen[0])
            solved = jobs.solved(puzzle.name, problem, self.lang, solved.layout.positions, solved.layout)
            remark = Remark(sentence, edges=[drawn])
            cue["task"] = None if right else cue["task"]
        elif replaceable := list(filter(None, changes)):
            remark, cue["task"] = Remark(say("replace_which", speaker=drawn.tail), edges=replaceable), None
            cue["choices"] = [{"label": self._label(old), "edge": ends, "instead_of": old} for old in replaceable]
        return solved.scene, cue | {"news": Recorder(puzzle, problem, self.lang).remark(remark)}

    def _label(self, old: Edge) -> str:
        kind = PUZZLES[self.exercise.puzzle].say(f"kind_{old.kind}")
        return say("replace", speaker=old.tail, kind=kind, subject=old.head).render(self.lang)

    @property
    def address(self) -> dict[str, str]:
        return {"code": self.state.code, "task": self.state.task}

    def keep(self) -> str:
        return self.state.model_dump_json()

    def resume(self, kept: str) -> None:
        state = _Kept.model_validate_json(kept)
        self.state = state.model_copy(update={"asked": from_code(state.code).code()})
