"""A known mistake beside the right run, as one scene with two copies of the graph, up to where they part."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import takewhile

from moonstep.clinic import say
from moonstep.clinic.gallery import Exhibit
from moonstep.clinic.trials import clinic_of
from moonstep.scene.layout import PITCH, PROJECTOR, Layout, arrange
from moonstep.scene.recording import Recorder
from moonstep.scene.scenes import told_scene
from moonstep.scene.schema import Scene
from solvers.core import Edge, Problem
from solvers.registry import PUZZLES
from solvers.story import OPEN, Look, Remark, ToldStep


def mistaken(node: str) -> str:
    """A node's name in the mistake's copy. The right run has the names themselves."""
    return f"{node}*"


def _mistaken_edge(edge: Edge) -> Edge:
    return Edge(mistaken(edge.tail), mistaken(edge.head), edge.kind)


def steps(exhibit: Exhibit) -> Iterator[ToldStep]:
    """Each step has one decision of either side."""
    puzzle, (problem, decided) = PUZZLES[exhibit.puzzle], exhibit.first_wrong()
    solution, clinic = puzzle.solve(problem), clinic_of(puzzle)
    deciding = [step for step in puzzle.narrate(problem) if any(look.state != OPEN for look in step.looks.values())]

    def looks(values: Mapping[str, str], copy: bool = False) -> dict[str, Look]:
        settled = {node: value for node, value in values.items() if value != OPEN}
        return {
            mistaken(node) if copy else node: Look(value, puzzle.say(f"letter_{value}"))
            for node, value in settled.items()
        }

    def right_looks(step: ToldStep) -> dict[str, Look]:
        return looks({node: look.state for node, look in step.looks.items()})

    yield ToldStep("together", Remark(say("parting_intro", mistake=puzzle.say(f"mistake_{exhibit.mistake}"))))
    left_over = dict(takewhile(lambda last: last[1] == decided[-1][1], reversed(decided)))
    for decision in decided:
        # A mistake also errs by never deciding what the right run decides next.
        next_right = right_looks(deciding[0]) if deciding else {}
        missed = (name for name in next_right if left_over.get(name) not in (None, solution[name].value))
        node, value = next(((name, left_over[name]) for name in missed), decision)
        done = (
            say("visits", node=node) if value == OPEN else say("decides", node=node, state=puzzle.say(f"state_{value}"))
        )
        if value not in (OPEN, solution[node].value):
            break
        told = deciding.pop(0) if deciding and value != OPEN else None
        sentence = say("both_sides", mistaken=done, right=told.remark.sentence) if told else done
        remark = Remark(sentence, [mistaken(node), *(told.remark.nodes if told else ())])
        yield ToldStep("together", remark, looks=looks({node: value}, copy=True) | (right_looks(told) if told else {}))
    cause = puzzle.say(f"cause_{exhibit.mistake}", node=node)
    remark = Remark(say("they_part", mistaken=done, cause=cause), [mistaken(node)])
    yield ToldStep("apart", remark, looks=looks({node: value}, copy=True))
    for told in deciding[: next((at + 1 for at, step in enumerate(deciding) if node in right_looks(step)), 0)]:
        yield ToldStep(
            "apart",
            told.remark._replace(sentence=say("right_side", right=told.remark.sentence)),
            looks=right_looks(told),
        )
    wrong, right = dict(decided), {name: verdict.value for name, verdict in solution.items()}
    outputs = {"wrong": clinic.output(problem, wrong), "right": clinic.output(problem, right)}
    remark = Remark(say("outputs", **outputs), [mistaken(node), node])
    yield ToldStep("answer", remark, looks=looks(wrong, copy=True) | looks(right))


@lru_cache(maxsize=64)
def scene(exhibit: Exhibit, lang: str, screen: complex = PROJECTOR) -> Scene:
    problem = exhibit.first_wrong()[0]
    both = Problem(
        (*map(mistaken, problem.nodes), *problem.nodes),
        (*map(_mistaken_edge, problem.edges), *problem.edges),
        (*((mark, mistaken(node)) for mark, node in problem.marks), *problem.marks),
    )
    layout = arrange(problem, {})
    size = layout.box()[1]
    beside, below = _doubled(layout, size.real + PITCH), _doubled(layout, (size.imag + PITCH / 2) * 1j)
    chosen, sides = (beside, "sides_beside") if beside.zoom(screen) >= below.zoom(screen) else (below, "sides_below")
    recorder, labels = Recorder(PUZZLES[exhibit.puzzle], both, lang), {mistaken(node): node for node in problem.nodes}
    told = told_scene(recorder, chosen, labels, list(steps(exhibit)))
    return {**told, "givens": [say(sides).render(lang)], "roles": []}


def _doubled(layout: Layout, shift: complex) -> Layout:
    positions = {mistaken(node): at - shift for node, at in layout.positions.items()}
    routes = {_mistaken_edge(edge): tuple(at - shift for at in route) for edge, route in layout.routes.items()}
    return Layout(positions | layout.positions, routes | layout.routes)
