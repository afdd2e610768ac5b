"""What a puzzle says of one problem, recorded in the scene's schema."""

from collections.abc import Iterable, Sequence

from moonstep.scene import code, say, schema, theme
from solvers.core import Problem, Solution
from solvers.puzzle import Clue, Puzzle
from solvers.story import OPEN, Remark, ToldStep
from solvers.words import Phrase, templates

ASKED_UP_TO = 40  # nodes


class Recorder:
    def __init__(self, puzzle: Puzzle, problem: Problem, lang: str) -> None:
        self.puzzle, self.problem, self.lang = puzzle, problem, lang
        self.node = {node: number for number, node in enumerate(problem.nodes)}
        self.edge = {edge: number for number, edge in enumerate(problem.edges)}
        self._stand_ins = puzzle.legend(problem)
        self._chips: dict[tuple[str, str], int] = {}

    def word(self, key: str) -> str:
        return self.puzzle.say(key).render(self.lang)

    def vocabulary(self) -> schema.Vocabulary:
        puzzle, notation = self.puzzle, self.puzzle.notation
        note = "" if self._stand_ins else self.word("legend_note")
        return {
            "lang": self.lang,
            "words": templates(say.package, self.lang) | {"node": self.word("node"), "legend_note": note},
            "theme": theme.THEME,
            "states": {state: self._state(state) for state in (*puzzle.states, *self._stand_ins)},
            "legend": self.legend({}),
            "roles": list(puzzle.worlds.roles) if puzzle.worlds else [],
            "kinds": {kind: self.word(f"kind_{kind}") for kind in notation.kinds},
            "marks": {mark: self.word(f"mark_{mark}") for mark in notation.marks},
            "pins": list(notation.pins),
        }

    def legend(self, solution: Solution) -> list[str]:
        """Every state that can appear."""
        puzzle = self.puzzle
        unseen = puzzle.worlds.impossible if puzzle.worlds and puzzle.is_solvable(solution) else None
        return [*self._stand_ins, OPEN] if self._stand_ins else [state for state in puzzle.states if state != unseen]

    def _state(self, state: str) -> schema.State:
        fill, shape, emblem = theme.STYLES[state]
        if state in self._stand_ins or state == OPEN:
            name, letter = self._stand_ins.get(state, say("undecided")).render(self.lang), ""
        else:
            name, letter = self.word(f"state_{state}"), self.word(f"letter_{state}")
        return {"name": name, "letter": letter, "fill": fill, "shape": shape, "emblem": emblem}

    def remark(self, remark: Remark) -> schema.Remark:
        recorded: schema.Remark = {
            "say": remark.sentence.render(self.lang),
            "nodes": [self.node[node] for node in remark.nodes if node in self.node],
            "edges": [self.edge[edge] for edge in remark.edges if edge in self.edge],
        }
        masks: dict[str, int] = {}
        for node, state in remark.paint.items():
            masks[state] = masks.get(state, 0) | (1 << self.node[node] if node in self.node else 0)
        if masks or remark.rest:
            recorded["paint"], recorded["rest"] = {state: hex(mask) for state, mask in masks.items()}, remark.rest
        if remark.supposing:
            recorded["supposing"] = remark.supposing.render(self.lang)
        return recorded

    def remarks(self, remarks: Iterable[Remark]) -> list[schema.Remark]:
        return [self.remark(remark) for remark in remarks]

    def run(self, told: Sequence[ToldStep]) -> schema.Run:
        arrays = list(dict.fromkeys(array for step in told[:1] for array, _, _ in step.cells))
        steps = [self._step(step, arrays) for step in told]
        return {
            "steps": steps,
            "chips": list(self._chips),
            "listings": code.coloured(self.puzzle, self.lang) if any(step.kind for step in told) else [],
            "arrays": arrays,
            "forest": arrays.index(self.puzzle.forest) if self.puzzle.forest in arrays else None,
            "panels": [self.word(f"panel_{panel.title}") for step in told[:1] for panel in step.panels],
            "phases": {phase: self.word(f"phase_{phase}") for phase in dict.fromkeys(step.phase for step in told)},
        }

    def _step(self, step: ToldStep, arrays: list[str]) -> schema.Step:
        recorded: schema.Step = {
            **self.remark(step.remark),  # type: ignore[typeddict-item]  # it has none of a step's own keys
            "phase": step.phase,
            "kind": step.kind,
            "looks": [
                (self.node[node], state, self._text(badge) or "", group)
                for node, (state, badge, group) in step.looks.items()
            ],
            "kept": [self.edge[edge] for edge in step.kept],
            "panels": [([self._chip(*item) for item in panel.items], panel.total) for panel in step.panels],
        }
        if step.cells:
            recorded["cells"] = [
                (arrays.index(array), self.node[node], self._plain(text)) for array, node, text in step.cells
            ]
        if step.crossed:
            recorded["crossed"] = [self.edge[edge] for edge in step.crossed]
        if step.turned:
            recorded["turned"] = True
        if step.pulse:
            recorded["pulse"] = step.pulse
        if step.wave:
            recorded["wave"] = self.remark(step.wave)
        return recorded

    def _plain(self, text: str | Phrase) -> str:
        return text if isinstance(text, str) else text.render(self.lang)

    def _chip(self, label: str | Phrase, state: str) -> int:
        return self._chips.setdefault((self._plain(label), state), len(self._chips))

    def _text(self, phrase: Phrase | None) -> str | None:
        return phrase.render(self.lang) if phrase else None

    def arguments(self, solution: Solution, told: Sequence[ToldStep]) -> schema.Arguments:
        """Proofs, questions and right labels, so that the player has only to look them up."""
        puzzle, problem = self.puzzle, self.problem
        afterword = puzzle.worlds.afterword(problem, solution) if puzzle.worlds and problem.nodes else []
        return {
            "proofs": [self.remarks(puzzle.prove(problem, solution, node)) for node in problem.nodes],
            "put_off": [self.node[node] for node in puzzle.long_proofs.put_off(problem)] if puzzle.long_proofs else [],
            "afterword": self.remarks(afterword),
            "givens": [given.render(self.lang) for given in puzzle.givens(problem)],
            "quiz": self._quiz(solution, told),
            "marking": {
                "labels": list(puzzle.values),
                "blank": puzzle.values[-1],
                "right": [solution[node].value for node in problem.nodes],
            },
        }

    def _quiz(self, solution: Solution, told: Sequence[ToldStep]) -> schema.Quiz | None:
        puzzle, problem = self.puzzle, self.problem
        if self._stand_ins or not (
            puzzle.exercises and 0 < len(problem.nodes) <= ASKED_UP_TO and puzzle.is_solvable(solution)
        ):
            return None
        decided = (node for step in told for node, look in step.looks.items() if look.state != OPEN)
        clues = {node: puzzle.exercises.clue(problem, solution, node) for node in problem.nodes}
        return {
            "which": self.word("ask_which"),
            "order": [self.node[node] for node in dict.fromkeys(decided)],
            "verdicts": list(puzzle.values),
            "asks_verdicts": len(puzzle.values) > 2,
            "clues": [self._clue(clue, solution[node].value) for node, clue in clues.items()],
        }

    def _clue(self, clue: Clue, value: str) -> schema.Clue:
        grounds: list[schema.Ground] = [
            {"needs": [self.node[node] for node in needs], "remark": self.remark(remark), "argued": argued}
            for needs, remark, argued in clue.grounds
        ]
        left_over = clue.left_over and self.remark(clue.left_over)
        return {"value": value, "grounds": grounds, "objection": self.remark(clue.objection), "left_over": left_over}

    def positions(self, solution: Solution) -> list[schema.Position]:
        return [
            {
                "moves": [self.node[after] for after in position.moves],
                "best": self.node.get(position.best or ""),
                "blunders": [self.node[after] for after in position.blunders],
                "value": position.value,
                "badge": self._text(position.badge) or "",
                "worth": position.worth,
                "worth_badge": self._text(position.worth_badge) or "",
                "hint": self._text(position.hint),
                "ending": self._text(position.ending),
                "winner": position.winner,
            }
            for position in (self.puzzle.play(self.problem, solution).values() if self.puzzle.play else ())
        ]
