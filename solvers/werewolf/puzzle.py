"""The Werewolf puzzle, as the shared code sees it."""

from solvers.puzzle import Clinic, Exercises, Judge, Notation, Puzzle, Worlds
from solvers.werewolf import algorithm, model, say, text
from solvers.werewolf.contest import generators, mistakes, trials
from solvers.werewolf.contest import text as contest
from solvers.werewolf.lesson import exercises, narration, proofs, tasks, worlds

WEREWOLF = Puzzle(
    name="werewolf",
    say=say,
    values=(model.WOLF, model.UNDETERMINED),
    notation=Notation(
        kinds=(model.TRUST, model.ACCUSE),
        one_edge_each=True,
        kind_words=model.KIND_WORDS,
        rule=text.HOUSE_RULE,
        read=text.read,
        write=text.write,
        requote=text.requote,
        admit=text.admit,
    ),
    forest="parent",
    solve=algorithm.solve,
    narrate=narration.narrate,
    summary=narration.summary,
    subject=narration.subject,
    report=narration.report,
    prove=proofs.prove,
    excerpt=proofs.excerpt,
    worlds=Worlds(
        roles=(model.VILLAGER, model.WOLF), suppose=worlds.try_world, fits=worlds.fits, afterword=proofs.afterword
    ),
    course=tasks.COURSE,
    judge=Judge(
        fits=contest.fits,
        read=contest.read,
        scan=contest.scan,
        number=contest.number,
        answers=contest.answers,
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
        witness=proofs.witness,
        smaller=trials.smaller,
        mistakes=mistakes.MISTAKES,
        cures=trials.CURES,
        output=model.judge_output,
    ),
)
