"""The game's own tasks in the course: turning arrows round, being the queue, and holding a draw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, permutations, product
from math import factorial, prod
from typing import NamedTuple

from solvers.core import InputError, Problem, Solution
from solvers.game import say
from solvers.game.algorithm import solve
from solvers.game.lesson.narration import narrate, why_ended
from solvers.game.model import DRAW, LOSE, WIN, move, successors
from solvers.story import Look, Remark, ToldStep
from solvers.tasks import Answer, Course, Piece, Stage, Task, showing, wrong

MOST_ORDERS = 300

LOOP = (
    Piece("reverse", 0),
    Piece("count", 0),
    Piece("query", 0, ("reverse", "count")),
    Piece("afresh", 1, ("query",), mistake="state"),
    Piece("endings", 1, ("afresh",)),
    Piece("take", 1, ("endings",)),
    Piece("each", 2, ("take",)),
    Piece("skip", 3, ("each",), mistake="target"),
    Piece("win", 3, ("skip",)),
    Piece("lose", 3, ("skip",)),
    Piece("answer", 1, ("win", "lose")),
    Piece("target_only", 1, instead_of="endings", mistake="dead_ends"),
    Piece("wait", 3, instead_of="win", mistake="wait"),
    Piece("no_draws", 1, instead_of="answer", mistake="draw_as_loss"),
    Piece("cycles", 1, instead_of="answer", mistake="cycle"),
)


def refute(problem: Problem, solution: Solution, node: str, claimed: str) -> Remark:
    value, _, via = solution[node]
    if via is None:
        return Remark(why_ended(problem, node, value), [node])
    if claimed == WIN or value == LOSE:
        moves = successors(problem, node)
        sentence = say("cannot_win" if claimed == WIN else "cannot_draw", node=node, nodes=moves)
        return Remark(sentence, [node], problem.leaving[node], {after: solution[after].value for after in moves})
    sentence = say("can_win" if value == WIN else "need_not_lose", node=node, after=via)
    return Remark(sentence, [node], [move(node, via)], {via: solution[via].value})


def _no_move(problem: Problem, node: str, to: str) -> Answer:
    key = "move_other_way" if move(to, node) in problem.edges else "no_move_to"
    return wrong(node, Remark(say(key, node=node, after=to), [node], problem.leaving[node] or problem.leaving[to]))


def tell(problem: Problem, node: str) -> Task:
    """Find who must hear of a node's value. Their arrows turn round."""
    listeners = {edge.tail for edge in problem.entering[node]}

    def stage(found: frozenset[str]) -> Stage:
        turned = [move(before, node) for before in problem.nodes if before in found]
        if found == listeners:
            return Stage(Remark(say("told_all", node=node, nodes=[edge.tail for edge in turned]), [node], turned))

        def answer(before: str) -> Answer:
            if before not in listeners:
                return _no_move(problem, before, node)
            reply = Remark(say("must_hear", node=before, after=node))
            turning = ToldStep("task", reply._replace(edges=[*turned, move(before, node)]), turned=True)
            return Answer(before, found | {before}, [reply], [turning])

        ask = say("ask_tell_more" if found else "ask_tell", node=node)
        others = (other for other in problem.nodes if other not in found)
        return Stage(Remark(ask, [node], turned), list(map(answer, others)), say("hint_tell", node=node))

    return Task(frozenset(), stage)


def hold(problem: Problem) -> Task:
    """From each drawn node in turn, find a move that does not lose."""
    solution = solve(problem)
    drawn = [node for node, (value, _, via) in solution.items() if value == DRAW and via]
    decided = {node: Look(value, say(f"letter_{value}")) for node, (value, *_) in solution.items() if node not in drawn}

    def stage(at: int) -> Stage:
        if at == len(drawn):
            return Stage(Remark(say("held_all")))
        node = drawn[at]

        def answer(after: str) -> Answer:
            if after not in successors(problem, node):
                return wrong(after, Remark(say("no_move_to", node=node, after=after), [node], problem.leaving[node]))
            if solution[after].value != DRAW:
                return wrong(after, Remark(say("hands_over", after=after), [after], [move(node, after)]))
            reply = Remark(say("stays_open", node=node, after=after))
            return Answer(after, at + 1, [reply], [ToldStep("task", reply, kept=[move(node, after)])])

        ask = Remark(say("ask_hold", node=node), [node], problem.leaving[node])
        return Stage(ask, list(map(answer, problem.nodes)), say("hint_hold"))

    return Task(0, stage, [showing(decided, Remark(say("hint_hold")))])


class _Turn(NamedTuple):
    """One decision of the algorithm's."""

    kind: str
    node: str
    told_by: str  # the node that has left the queue


def _in_every_order(problem: Problem) -> Iterator[Problem]:
    """The algorithm takes endings and arrows in the order that they are listed in, and a reader in any."""
    ended = [node for node, verdict in solve(problem).items() if verdict.depth == 0]
    others = [node for node in problem.nodes if node not in ended]
    if factorial(len(ended)) * prod(factorial(len(edges)) for edges in problem.entering.values()) > MOST_ORDERS:
        raise InputError(say("task_too_large"))
    for first, arrows in product(permutations(ended), product(*map(permutations, problem.entering.values()))):
        yield replace(problem, nodes=(*first, *others), edges=tuple(chain(*arrows))).with_pin("start", None)


def _turns(run: Sequence[ToldStep]) -> dict[_Turn, list[ToldStep]]:
    turns: dict[_Turn, list[ToldStep]] = {}
    for step in run:
        node, told_by, *_ = (*step.remark.nodes, "", "")
        if step.kind == "lose":  # it is one decision with the crossing out before it
            crossing, steps = turns.popitem()
            turns[crossing._replace(kind="lose")] = [*steps, step]
        elif step.kind in ("ending", "take", "win", "rule_out", "draws"):
            turns[_Turn(step.kind, node, told_by)] = [step]
    return turns


class _Queue:
    """The reader makes each decision of the run. A state is the turns so far, and the node that has been chosen."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.runs = [_turns(list(narrate(reordered))) for reordered in _in_every_order(problem)]

    def stage(self, state: tuple[tuple[_Turn, ...], str | None]) -> Stage:
        done, chosen = state
        rests = (list(run.items())[len(done) :] for run in self.runs if tuple(run)[: len(done)] == done)
        coming = dict(rest[0] for rest in rests if rest)
        if not coming:
            return Stage(Remark(say("queue_done")))
        right = {turn.node: self._taking(done, turn, steps) for turn, steps in coming.items()}
        turn = next(turn for turn in coming if chosen in (None, turn.node))
        if turn.kind == "draws":
            return self._rest(turn.node, right[turn.node])
        if chosen:
            return self._effect(turn, right[chosen])
        if turn.told_by:
            right = {node: Answer(node, (done, node)) for node in right}
        asked = "hear" if turn.told_by else turn.kind
        answers = [right.get(node) or self._not_now(asked, node, turn.told_by) for node in self.problem.nodes]
        ask = Remark(say(f"ask_{asked}", node=turn.told_by), [turn.told_by])
        return Stage(ask, answers, say(f"hint_{asked}", node=turn.told_by))

    @staticmethod
    def _taking(done: tuple[_Turn, ...], turn: _Turn, steps: list[ToldStep]) -> Answer:
        gives_away = turn.kind == "take" and steps[0].remark.edges
        return Answer(turn.node, ((*done, turn), None), [] if gives_away else [step.remark for step in steps], steps)

    def _not_now(self, asked: str, node: str, told_by: str) -> Answer:
        problem = self.problem
        if asked == "take":
            return wrong(node, Remark(say("not_the_front", node=node), [node]))
        if asked == "ending":
            is_in = solve(problem)[node].depth == 0
            return wrong(
                node, Remark(say("in_queue" if is_in else "goes_on", node=node), [node], problem.leaving[node])
            )
        if move(node, told_by) in problem.edges:
            return wrong(node, Remark(say("has_heard", node=node), [node], [move(node, told_by)]))
        return _no_move(problem, node, told_by)

    def _effect(self, turn: _Turn, right: Answer) -> Stage:
        kind, node, told_by = turn
        edge, names = [move(node, told_by)], {"node": node, "after": told_by}
        not_so = {
            "win": Remark(say("one_is_enough", **names), [node, told_by], edge),
            "rule_out": Remark(say("still_has_move", **names), [node], self.problem.leaving[node]),
            "lose": Remark(say("was_last_move", **names), [node], self.problem.leaving[node]),
        }
        hands_over = Remark(say("hands_over", **names), [told_by], edge)
        answers = [
            right._replace(choice=label)
            if effect == kind
            else wrong(label, hands_over if effect == "win" else not_so[kind])
            for effect, label in ((effect, say(f"effect_{effect}")) for effect in not_so)
        ]
        return Stage(Remark(say("ask_effect", **names), [node], edge), answers, say("hint_effect", **names))

    def _rest(self, node: str, right: Answer) -> Stage:
        solution = solve(self.problem)
        answers = [wrong(say(f"state_{value}"), refute(self.problem, solution, node, value)) for value in (WIN, LOSE)]
        return Stage(Remark(say("ask_rest")), [*answers, right._replace(choice=say("state_draw"))], say("hint_rest"))


def queue(problem: Problem) -> Task:
    opening = [step for step in narrate(problem) if step.phase == "setup"]
    return Task(((), None), _Queue(problem).stage, opening)


COURSE = Course(tasks={"queue": queue, "hold": hold}, node_tasks={"tell": tell}, loop=LOOP, refute=refute)
