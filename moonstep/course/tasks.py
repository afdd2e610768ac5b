"""The tasks that suit any puzzle. Each puzzle's lesson/tasks.py has its own."""

from collections.abc import Mapping, Sequence

from moonstep.course import say
from solvers.core import Problem
from solvers.puzzle import Puzzle
from solvers.story import Look, Remark, ToldStep
from solvers.tasks import Answer, Stage, Task, showing, wrong
from solvers.words import Phrase

DONE = "done"


def _unpainted(proof: Sequence[Remark]) -> list[Remark]:
    """To be said beside the verdict itself."""
    return [remark._replace(paint={}, rest=None, supposing=None) for remark in proof]


class Tasks:
    def __init__(self, puzzle: Puzzle, problem: Problem) -> None:
        self.puzzle, self.problem, self.solution = puzzle, problem, puzzle.solve(problem)

    def _painting(self, states: Mapping[str, str]) -> ToldStep:
        looks = {node: Look(state, self.puzzle.say(f"letter_{state}")) for node, state in states.items()}
        return showing(looks, Remark(say("verbatim", text="")))

    def deciding(self, nodes: Sequence[str]) -> ToldStep:
        return self._painting({node: self.solution[node].value for node in nodes})

    def _state(self, state: str) -> Phrase:
        return self.puzzle.say(f"state_{state}")

    def _refuted(self, node: str, claimed: str) -> Answer:
        label, refute = self._state(claimed), self.puzzle.course.refute
        if refute:
            return wrong(label, refute(self.problem, self.solution, node, claimed))
        proof = self.puzzle.prove(self.problem, self.solution, node)
        if self.solution[node].value != self.puzzle.values[-1]:
            return wrong(label, *proof)
        return wrong(label, next(world for world in proof if world.paint.get(node, world.rest) != claimed))

    def ask(self, question: Remark, choices: Sequence[tuple[Phrase, bool, Remark]], hint: Phrase | None) -> Task:
        """A question of the author's own. Each choice has its words, whether it is right, and its reply."""
        answers = [Answer(label, DONE if is_right else None, [reply]) for label, is_right, reply in choices]
        stages = {None: Stage(question, answers, hint), DONE: Stage(Remark(say("verbatim", text="")))}
        return Task(None, stages.__getitem__)

    def bet(self, node: str, among: Sequence[str]) -> Task:
        """Say what one node is."""
        proof = self.puzzle.prove(self.problem, self.solution, node)
        has_short_reason = self.puzzle.reason and self.solution[node].value != self.puzzle.values[-1]
        reason = proof[:1] if has_short_reason else proof
        right = Answer("", DONE, _unpainted(reason))
        answers = [
            right._replace(choice=self._state(value), steps=[self.deciding([node])])
            if value == self.solution[node].value
            else self._refuted(node, value)
            for value in among
        ]
        asking = Stage(Remark(self.puzzle.say("ask_verdict", node=node), [node]), answers, self.puzzle.say("hint_bet"))
        return Task(None, {None: asking, DONE: Stage(Remark(say("verbatim", text="")))}.__getitem__)

    def colour(self, given: Sequence[str]) -> Task:
        """Decide every node that can be, in any order that the rules allow."""
        puzzle, nodes = self.puzzle, sorted(self.problem.nodes, key=lambda node: self.solution[node].depth or 0)
        clues = {node: puzzle.needs(puzzle.exercises).clue(self.problem, self.solution, node) for node in nodes}
        verdicts = puzzle.values[:-1]

        def stage(state: tuple[frozenset[str], str | None]) -> Stage:
            known, chosen = state
            if not (left := [node for node in nodes if node not in known]):
                return Stage(Remark(say("all_decided")))
            holding = ((node, ground) for node in left for ground in reversed(clues[node].grounds))
            reasons = {node: ground.remark for node, ground in holding if known.issuperset(ground.needs)}

            def decide(choice: str | Phrase, node: str) -> Answer:
                return Answer(choice, (known | {node}, None), [reasons[node]], [self.deciding([node])])

            if chosen:
                value = self.solution[chosen].value
                answers = [decide(self._state(v), chosen) if v == value else self._refuted(chosen, v) for v in verdicts]
                return Stage(
                    Remark(puzzle.say("ask_verdict", node=chosen), [chosen]), answers, puzzle.say("hint_verdict")
                )
            answers = [
                wrong(node, clues[node].objection)
                if node not in reasons
                else Answer(node, (known, node))
                if len(verdicts) > 1
                else decide(node, node)
                for node in left
            ]
            if any(clue.left_over for clue in clues.values()):
                answers.append(self._no_more(left, reasons))
            return Stage(Remark(puzzle.say("ask_which")), answers, puzzle.say("hint_which"))

        return Task((frozenset(given), None), stage, [self.deciding(given)])

    def _no_more(self, left: Sequence[str], reasons: Mapping[str, Remark]) -> Answer:
        if reason := next(iter(reasons.values()), None):
            return wrong(say("no_more"), Remark(say("one_more"), edges=reason.edges, nodes=reason.nodes[:1]))
        reply = Remark(say("left_over", nodes=list(left), state=self._state(self.puzzle.values[-1])), left)
        return Answer(say("no_more"), (frozenset(self.problem.nodes), None), [reply], [self.deciding(left)])

    def world(self, wanted: Mapping[str, str], first_role: str) -> Task:
        """Give everyone a role that fits, with some roles as wanted, or see that there is no way."""
        puzzle, problem, worlds = self.puzzle, self.problem, self.puzzle.needs(self.puzzle.worlds)
        goals = [puzzle.say(f"supposing_{role}", player=player) for player, role in wanted.items()]
        ask = Remark(say("ask_world_with", goals=goals) if goals else say("ask_world"))
        against = [player for player, role in wanted.items() if self.solution[player].value in {*worlds.roles} - {role}]
        proof = puzzle.prove(problem, self.solution, against[0]) if against else ()
        can_be = wrong(say("cannot_be_done"), Remark(say("can_be_done"), list(wanted)))
        cleared = [showing(dict.fromkeys(problem.nodes, Look()), ask), self.deciding(against)]
        giving_up = Answer(say("cannot_be_done"), DONE, _unpainted(proof), cleared) if against else can_be

        def checked(roles: dict[str, str]) -> Answer:
            if missed := [player for player in wanted if roles[player] != wanted[player]]:
                return wrong(say("check"), Remark(say("goal_missed", goals=goals), missed))
            verdict = worlds.suppose(problem, roles)._replace(paint={})
            verdict = verdict._replace(nodes=[said.tail for said in verdict.edges])
            return Answer(say("check"), DONE if worlds.fits(problem, roles) else None, [verdict])

        def stage(state: tuple[str, ...] | str) -> Stage:
            if state == DONE:
                return Stage(Remark(say("verbatim", text="")))
            roles = dict(zip(problem.nodes, state, strict=True))
            others = ((player, role) for player in roles for role in worlds.roles if role != roles[player])
            flips = [
                Answer(player, tuple((roles | {player: role}).values()), steps=[self._painting({player: role})])
                for player, role in others
            ]
            return Stage(ask, [*flips, checked(roles), *[giving_up] * bool(wanted)], say("hint_world"))

        first = dict.fromkeys(problem.nodes, first_role)
        return Task(tuple(first.values()), stage, [self._painting(first)])
