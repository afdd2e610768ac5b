"""The scenes of a graph: a whole run, and an excerpt of a large problem."""

import json
from collections.abc import Mapping

from moonstep.scene import network, say, schema
from moonstep.scene.layout import Layout, fresh
from moonstep.scene.recording import Recorder
from moonstep.scene.schema import Scene
from solvers.core import Edge, Problem, Solution
from solvers.puzzle import Puzzle
from solvers.story import Remark, ToldStep

LONGEST_PROOF = 40  # remarks beside an excerpt
_NO_ARGUMENTS: schema.Arguments = {
    "proofs": [],
    "put_off": [],
    "afterword": [],
    "givens": [],
    "quiz": None,
    "marking": None,
}


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def lesson(text: str, lang: str, of_example: str = "") -> schema.Lesson | None:
    """The lesson of an example that has been changed since goes under the example's name, and stays folded."""
    heading = say("example_lesson", title=of_example) if of_example else say("lesson")
    return {"heading": heading.render(lang), "text": text, "opens_at_end": not of_example} if text else None


def judged(output: str, lang: str) -> str:
    return say("judged", output=output).render(lang)


def _scene(recorder: Recorder, graph: schema.Graph, told: list[ToldStep]) -> Scene:
    return {
        **recorder.vocabulary(),
        **graph,
        **recorder.run(told),
        **_NO_ARGUMENTS,
        "names": list(recorder.problem.nodes),
        "start": recorder.node.get(recorder.problem.pin("start") or "", 0),
        "positions": [],
        "board": None,
    }


def run_scene(puzzle: Puzzle, problem: Problem, solution: Solution, layout: Layout, lang: str) -> Scene:
    recorder, told = Recorder(puzzle, problem, lang), list(puzzle.narrate(problem))
    return {
        **_scene(recorder, network.graph(recorder, layout), told),
        **recorder.arguments(solution, told),
        "legend": recorder.legend(solution),
        "positions": recorder.positions(solution),
    }


def excerpt_scene(puzzle: Puzzle, problem: Problem, solution: Solution, node: str, lang: str) -> Scene:
    """One step: the part of a large problem that explains a node."""
    part, folds, caption, looks = puzzle.needs(puzzle.excerpt)(problem, solution, node)
    labels = {folded: label.render(lang) for folded, label in folds.items()}
    # A fold is laid out as wide as its label, which is made distinct from every name.
    wide = {name: f"{labels[name]}{' ' * at}\n" if name in labels else name for at, name in enumerate(part.nodes)}
    edges = {edge: Edge(wide[edge.tail], wide[edge.head], edge.kind) for edge in part.edges}
    places, routes = fresh(tuple(wide.values()), tuple(edges.values()))
    layout = Layout({name: places[wide[name]] for name in wide}, {edge: routes[edges[edge]] for edge in edges})
    best = [edge for edge in part.edges if solution[edge.tail].via == edge.head]
    recorder, step = Recorder(puzzle, part, lang), ToldStep("answer", Remark(caption, [node], best), looks=looks)
    proof = recorder.remarks(puzzle.prove(problem, solution, node)[:LONGEST_PROOF])
    return {**told_scene(recorder, layout, labels, [step]), "afterword": proof}


def told_scene(recorder: Recorder, layout: Layout, labels: Mapping[str, str], told: list[ToldStep]) -> Scene:
    """Steps that are no algorithm's own run, and so have no proofs."""
    return _scene(recorder, network.graph(recorder, layout, labels), told)
