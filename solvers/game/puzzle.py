"""The token game, as the shared code sees it."""

from solvers.game import algorithm, model, players, say, text
from solvers.game.contest import explain, generators, mistakes, trials
from solvers.game.contest import text as contest
from solvers.game.lesson import exercises, narration, play, proofs, tasks
from solvers.puzzle import Clinic, Exercises, Judge, Notation, Puzzle

GAME = Puzzle(
    name="game",
    say=say,
    values=(model.WIN, model.LOSE, model.DRAW),
    notation=Notation(
        kinds=(model.MOVE,),
        marks=("start", *model.ENDINGS),
        pins=("start", "target"),
        settings=(players.SETTING,),
        rule=text.RULE,
        read=text.read,
        write=text.write,
        requote=text.requote,
        admit=text.admit,
    ),
    solve=algorithm.solve,
    narrate=narration.narrate,
    summary=narration.summary,
    subject=narration.subject,
    report=narration.report,
    prove=proofs.prove,
    excerpt=proofs.excerpt,
    play=play.positions,
    reason=proofs.reason,
    legend=players.legend,
    course=tasks.COURSE,
    judge=Judge(
        fits=contest.fits,
        read=contest.read,
        scan=contest.scan,
        number=contest.number,
        answers=contest.answers,
        about=explain.about,
        forbids=contest.forbids,
        shapes=tuple(generators.SHAPES),
        generate=generators.generate,
    ),
    exercises=Exercises(
        candidate=exercises.candidate,
        interesting=exercises.interesting,
        clue=exercises.clue,
        changes=exercises.changes,
        goal=exercises.goal,
    ),
    clinic=Clinic(
        samples=trials.SAMPLES,
        edge_cases=trials.EDGE_CASES,
        tiers=trials.TIERS,
        examples=mistakes.EXAMPLES,
        witness=lambda problem, solution, output: narration.subject(problem, solution),
        smaller=trials.smaller,
        mistakes=mistakes.MISTAKES,
        cures=trials.CURES,
        output=model.judge_output,
    ),
)
