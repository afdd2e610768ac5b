"""Werewolf's own tasks in the course: following a supposition, and being the parent array."""

from solvers.core import Problem
from solvers.story import Look, Remark, ToldStep
from solvers.tasks import Answer, Course, Piece, Stage, Task, showing, wrong
from solvers.werewolf import say
from solvers.werewolf.algorithm import solve
from solvers.werewolf.lesson.narration import badge, narrate
from solvers.werewolf.lesson.proofs import prove, supposing
from solvers.werewolf.lesson.worlds import statement
from solvers.werewolf.model import TRUST, VILLAGER, WOLF, chain

LOOP = (
    Piece("case", 0),
    Piece("afresh", 1, ("case",), mistake="state"),
    Piece("join", 1, ("afresh",)),
    Piece("friends", 1, ("afresh",)),
    Piece("accusations", 1, ("join",)),
    Piece("catch", 2, ("accusations",)),
    Piece("take", 1, ("catch", "friends"), mistake="vouchers"),
    Piece("vouch", 2, ("take",), mistake="vouchers"),
    Piece("answer", 1, ("vouch",)),
    Piece("both", 2, instead_of="catch", mistake="accuser"),
    Piece("whole_set", 2, instead_of="catch", mistake="whole_set"),
)


def follow(problem: Problem, player: str) -> Task:
    """Suppose a villager, follow their trust to its end, and say whether it all fits."""
    solution, statements = solve(problem), chain(problem, player)
    villagers = list(dict.fromkeys([player, *(said.head for said in statements if said.kind == TRUST)]))
    is_wolf, proof = solution[player].value == WOLF, prove(problem, solution, player)

    def supposed(remark: Remark, count: int) -> Remark:
        paint = dict.fromkeys(villagers[:count], VILLAGER)
        return remark._replace(paint=paint, supposing=supposing({player: VILLAGER}))

    def next_link(count: int) -> Stage:
        said = statements[count - 1]
        trusted = Remark(say("proof_trust", speaker=said.tail, subject=said.head))
        not_so = supposed(Remark(say("only_said", statement=statement(said)), [said.tail], [said]), count)
        answers = [Answer(it, count + 1, [trusted]) if it == said.head else wrong(it, not_so) for it in problem.nodes]
        ask = Remark(say("ask_follow", player=said.tail), [said.tail], statements[: count - 1])
        return Stage(supposed(ask, count), answers, say("hint_follow", player=said.tail))

    def chains_end() -> Stage:
        last = statements[-1:]
        sentence = say("ask_fits", statements=[statement(said) for said in last])
        ask = supposed(Remark(sentence, villagers[-1:], last), len(villagers))
        outcome = proof[-1] if is_wolf else proof[0]
        marked = [showing({player: Look(WOLF, badge(solution[player]))}, outcome)] if is_wolf else []
        answers = [
            Answer(label, 0, steps=marked) if says_so == is_wolf else wrong(label, outcome)
            for label, says_so in ((say("it_fits"), False), (say("it_clashes"), True))
        ]
        return Stage(ask, answers, say("hint_fits"))

    def stage(count: int) -> Stage:
        """`count` villagers have been found; 0 is the end."""
        if count:
            return next_link(count) if count < len(villagers) else chains_end()
        return Stage(Remark(proof[-1].sentence, [player], statements) if is_wolf else proof[0])

    return Task(1, stage)


class _Parents:
    """The reader does union-find's part of the run. A state is the number of the step that is asked about."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.run = [step._replace(panels=()) for step in narrate(problem) if step.phase in ("sets", "accusations")]

    def next_question(self, after: int) -> int:
        return next((at for at in range(after + 1, len(self.run)) if _is_asked(self.run[at])), len(self.run))

    def stage(self, at: int) -> Stage:
        if at == len(self.run):
            return Stage(Remark(say("parents_done")))
        step, then = self.run[at], self.next_question(at)
        right = Answer("", then, [step.remark], self.run[at:then])
        said = next(later for later in self.run[at:] if later.kind != "climb").remark.edges[-1]
        parent = {
            player: str(cell) for done in self.run[:at] for array, player, cell in done.cells if array == "parent"
        }
        if step.kind in ("apart", "caught"):
            answers = [
                right._replace(choice=say(f"roots_{kind}"))
                if kind == step.kind
                else wrong(say(f"roots_{kind}"), _roots(parent, said.tail, said.head))
                for kind in ("caught", "apart")
            ]
            return Stage(
                Remark(say("ask_roots", statement=statement(said)), said[:2], [said]), answers, say("hint_root")
            )
        player, _, wanted = step.remark.nodes
        walker = player if step.kind == "climb" else said.head
        path = _path(parent, walker)
        not_so = Remark(say(f"not_{step.kind}", player=walker, path=" → ".join(path)), path)
        answers = [right._replace(choice=it) if it == wanted else wrong(it, not_so) for it in self.problem.nodes]
        ask = say(f"ask_{step.kind}", statement=statement(said), player=player, subject=said.head)
        return Stage(Remark(ask, [walker], [said]), answers, say("hint_root" if step.kind == "join" else "hint_climb"))


def _is_asked(step: ToldStep) -> bool:
    """A climb is, if it changes a parent."""
    return len(set(step.remark.nodes)) == 3 if step.kind == "climb" else step.kind in ("join", "apart", "caught")


def _path(parent: dict[str, str], player: str) -> list[str]:
    path = [player]
    while parent[path[-1]] != path[-1]:
        path.append(parent[path[-1]])
    return path


def _roots(parent: dict[str, str], one: str, other: str) -> Remark:
    roots = [_path(parent, player)[-1] for player in (one, other)]
    return Remark(say("roots_are", one=one, other=other, roots=roots), roots)


def parents(problem: Problem) -> Task:
    dialogue = _Parents(problem)
    first = dialogue.next_question(0)
    return Task(first, dialogue.stage, dialogue.run[:first])


COURSE = Course(tasks={"parents": parents}, node_tasks={"follow": follow}, loop=LOOP)
