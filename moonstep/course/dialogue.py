"""A task with all its stages written out, so that the player has only to look up each reply."""

from collections.abc import Hashable, Sequence

import networkx as nx

from moonstep.course import say
from moonstep.scene import schema
from moonstep.scene.recording import Recorder
from solvers.core import InputError
from solvers.story import Remark, ToldStep
from solvers.tasks import Answer, Task

MOST_STAGES = 600


class Dialogue:
    """`steps` and `recorded` are for a scene and its cue."""

    def __init__(self, recorder: Recorder, task: Task) -> None:
        self.recorder = recorder
        self.steps: list[ToldStep] = []
        self._remarks: list[schema.Remark] = []
        self._states: list[Hashable] = [task.first]
        self._numbers: dict[tuple[int, str], int] = {}
        self._state_numbers = {task.first: 0}
        opening = [self._numbered(self.steps, step) for step in task.opening]
        stages: list[schema.Stage] = []
        for state in self._states:  # which grows as answers lead to new ones
            if len(stages) == MOST_STAGES:
                raise InputError(say("task_too_large"))
            ask, answers, hint = task.stage(state)
            stages.append(
                {
                    "ask": self._said([ask]),
                    "answers": list(map(self._answer, answers)),
                    "hint": hint.render(recorder.lang) if hint else "",
                    "best": None,
                }
            )
        _find_best(stages)
        self.recorded: schema.Dialogue = {"opening": opening, "stages": stages, "remarks": self._remarks}

    def _numbered[Item](self, items: list[Item], item: Item) -> int:
        """Each is kept once."""
        number = self._numbers.setdefault((id(items), repr(item)), len(items))
        if number == len(items):
            items.append(item)
        return number

    def _said(self, remarks: Sequence[Remark]) -> int:
        recorded = self.recorder.remarks(remarks)
        joined = recorded[-1].copy()
        joined["say"] = say("between_sentences").render(self.recorder.lang).join(said["say"] for said in recorded)
        joined["edges"] = sorted({edge for said in recorded for edge in said["edges"]})
        return self._numbered(self._remarks, joined)

    def _answer(self, answer: Answer) -> schema.Answer:
        choice, then, reply, steps = answer
        if then is not None and self._state_numbers.setdefault(then, len(self._states)) == len(self._states):
            self._states.append(then)
        return {
            "choice": self.recorder.node[choice] if isinstance(choice, str) else choice.render(self.recorder.lang),
            "then": None if then is None else self._state_numbers[then],
            "reply": self._said(reply) if reply else None,
            "steps": [self._numbered(self.steps, step) for step in steps],
        }


def _find_best(stages: list[schema.Stage]) -> None:
    """At each stage, the answer on a shortest way to the end."""
    backwards: nx.DiGraph[int] = nx.DiGraph()
    backwards.add_nodes_from(range(len(stages)))
    for at, stage in enumerate(stages):
        backwards.add_edges_from((answer["then"], at) for answer in stage["answers"] if answer["then"] is not None)
    ends = [at for at, stage in enumerate(stages) if not stage["answers"]]
    distance = {at: far for far, layer in enumerate(nx.bfs_layers(backwards, ends)) for at in layer}
    if len(distance) < len(stages):
        raise InputError(say("no_right_answer"))
    for stage in stages:
        ways = [
            (distance[then], at) for at, answer in enumerate(stage["answers"]) if (then := answer["then"]) is not None
        ]
        stage["best"] = min(ways)[1] if ways else None
