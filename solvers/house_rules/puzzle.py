"""House rules, as the shared code sees them. Contest text and random villages are Werewolf's."""

from dataclasses import replace

from solvers.house_rules import algorithm, say, text
from solvers.house_rules.lesson import exercises, narration
from solvers.house_rules.model import IMPOSSIBLE
from solvers.limits import within
from solvers.puzzle import LongProofs, Puzzle, Worlds
from solvers.werewolf.contest.generators import generate
from solvers.werewolf.contest.text import Villages
from solvers.werewolf.model import UNDETERMINED, VILLAGER, WOLF, judge_output
from solvers.werewolf.puzzle import WEREWOLF


def _answers(contest: Villages) -> list[str]:
    solutions = ((problem := contest.problem(index), algorithm.solve(problem)) for index in range(len(contest)))
    return [
        judge_output(problem, {name: found.value for name, found in solution.items()})
        for problem, solution in solutions
    ]


def _generate(shape: str, size: int, seed: int, count: int | None) -> Villages:
    within("table_players", size)
    return generate(shape, size, seed, count)


HOUSE_RULES = Puzzle(
    name="house-rules",
    say=say,
    extends=WEREWOLF.name,
    values=(WOLF, VILLAGER, UNDETERMINED),
    notation=replace(
        WEREWOLF.notation,
        marks=(VILLAGER, WOLF),
        settings=("wolves",),
        one_edge_each=False,
        read=text.read,
        write=text.write,
        admit=text.admit,
    ),
    solve=algorithm.solve,
    narrate=narration.narrate,
    summary=narration.summary,
    subject=narration.subject,
    report=narration.report,
    prove=narration.prove,
    long_proofs=LongProofs(put_off=narration.put_off, prove=narration.prove_in_full),
    givens=narration.givens,
    worlds=Worlds(
        roles=(VILLAGER, WOLF),
        suppose=narration.try_world,
        fits=narration.fits,
        afterword=narration.afterword,
        impossible=IMPOSSIBLE,
    ),
    judge=replace(WEREWOLF.needs(WEREWOLF.judge), answers=_answers, generate=_generate),
    exercises=replace(
        WEREWOLF.needs(WEREWOLF.exercises),
        candidate=exercises.candidate,
        interesting=exercises.interesting,
        clue=exercises.clue,
    ),
)
