"""A run as flat data for the player: numbers for nodes and edges, and sentences in one language."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from moonstep.scene import say, theme
from moonstep.scene.questions import questions
from solvers.core import Problem, Solution
from solvers.puzzle import Puzzle
from solvers.story import OPEN, Remark, ToldStep, listing
from solvers.words import Phrase, templates

type Json = dict[str, Any]


class Script:
    def __init__(self, puzzle: Puzzle, problem: Problem, lang: str) -> None:
        self.puzzle, self.problem, self.lang = puzzle, problem, lang
        self.node = {node: number for number, node in enumerate(problem.nodes)}
        self.edge = {edge: number for number, edge in enumerate(problem.edges)}
        self._chips: dict[tuple[str, str], int] = {}

    def word(self, key: str) -> str:
        return self.puzzle.say(key).render(self.lang)

    def vocabulary(self) -> Json:
        """What the player needs to know of the puzzle, whatever the problem."""
        notation, states = self.puzzle.notation, {}
        for state, tone in theme.tones(self.puzzle).items():
            name = say("undecided").render(self.lang) if state == OPEN else self.word(f"state_{state}")
            letter = "" if state == OPEN else self.word(f"letter_{state}")
            states[state] = {"tone": tone, "name": name, "letter": letter, **theme.TONES[tone]._asdict()}
        return {
            "lang": self.lang,
            "words": templates(say.package, self.lang) | {key: self.word(key) for key in ("node", "legend_note")},
            "themes": {"light": theme.LIGHT, "dark": theme.DARK},
            "groups": theme.GROUPS,
            "states": states,
            "verdicts": list(self.puzzle.states),
            "roles": list(self.puzzle.roles),
            "kinds": {kind: self.word(f"kind_{kind}") for kind in notation.kinds},
            "marks": {mark: self.word(f"mark_{mark}") for mark in notation.marks},
            "pins": notation.pins,
            "names": self.problem.nodes,
        }

    def remark(self, remark: Remark) -> Json:
        """What is painted goes as one hexadecimal mask for each state, since a world names every node."""
        found: Json = {
            "say": remark.sentence.render(self.lang),
            "nodes": [self.node[node] for node in remark.nodes if node in self.node],
            "edges": [self.edge[edge] for edge in remark.edges if edge in self.edge],
        }
        masks: dict[str, int] = {}
        for node, state in remark.paint.items():
            masks[state] = masks.get(state, 0) | (1 << self.node[node] if node in self.node else 0)
        if masks or remark.rest:
            found |= {"paint": {state: hex(mask) for state, mask in masks.items()}, "rest": remark.rest}
        return found

    def remarks(self, remarks: Iterable[Remark]) -> list[Json]:
        return [self.remark(remark) for remark in remarks]

    def run(self, frames: Sequence[ToldStep]) -> Json:
        code = listing(self.puzzle.algorithm)
        # A run pauses on a `yield`, which is hidden: the live line is the one before it.
        live = {line: sum(number <= line for number in code) - 1 for line in {frame.line for frame in frames} if line}
        steps = [self._step(frame) | {"line": live.get(frame.line or 0)} for frame in frames]
        return {
            "steps": steps,
            "chips": list(self._chips),
            "code": list(code.values()),
            "panels": [self.word(f"panel_{panel.title}") for panel in frames[0].panels],
            "phases": {frame.phase: self.word(f"phase_{frame.phase}") for frame in frames},
        }

    def _step(self, frame: ToldStep) -> Json:
        looks = [
            (self.node[node], state, badge.render(self.lang) if badge else "", group)
            for node, (state, badge, group) in frame.looks.items()
        ]
        panels = [([self._chip(*item) for item in panel.items], panel.total) for panel in frame.panels]
        kept = [self.edge[edge] for edge in frame.kept]
        return self.remark(frame.remark) | {"phase": frame.phase, "looks": looks, "kept": kept, "panels": panels}

    def _chip(self, label: str | Phrase, state: str) -> int:
        text = label if isinstance(label, str) else label.render(self.lang)
        return self._chips.setdefault((text, state), len(self._chips))

    def arguments(self, solution: Solution, frames: Sequence[ToldStep]) -> Json:
        """Proofs, questions and best moves, so that the player has only to look them up."""
        puzzle, problem = self.puzzle, self.problem
        asked = {
            step: {
                "ask": question.prompt.render(self.lang),
                "node": self.node.get(question.node or ""),
                "answers": self._answers(question.answers, by_node=question.node is None),
            }
            for step, question in questions(puzzle, problem, solution, frames).items()
        }
        return {
            "proofs": [self.remarks(puzzle.prove(problem, solution, node)) for node in problem.nodes],
            "afterword": self.remarks(puzzle.afterword(problem, solution)) if problem.nodes else [],
            "questions": asked,
            "givens": [given.render(self.lang) for given in puzzle.givens(problem)],
        } | self.positions(solution)

    def _answers(self, answers: Mapping[str, tuple[bool, Phrase]], by_node: bool) -> Json:
        return {
            str(self.node[key]) if by_node else key: (right, why.render(self.lang))
            for key, (right, why) in answers.items()
        }

    def positions(self, solution: Solution) -> Json:
        if self.puzzle.positions is None:
            return {}
        positions = [
            position._asdict()
            | {
                "moves": [self.node[after] for after in position.moves],
                "best": self.node.get(position.best or ""),
                "ending": position.ending and position.ending.render(self.lang),
            }
            for position in self.puzzle.positions(self.problem, solution).values()
        ]
        return {"positions": positions, "start": self.node.get(self.problem.pin("start") or "", 0)}
