"""What other programs call."""

from collections.abc import Hashable, Iterable, Mapping
from html import escape
from typing import NamedTuple

from moonstep.formats import say
from moonstep.formats.reading import read
from solvers.core import InputError, Solution, Verdict, brief
from solvers.draft import Draft
from solvers.game.algorithm import solve_graph
from solvers.game.model import LOSE, MOVE
from solvers.lazy import nx
from solvers.registry import PUZZLES, puzzle_named
from solvers.werewolf.text import role_kind

type Statements = str | Iterable[tuple[object, object, str]] | Mapping[object, tuple[object, str]]


def solve_game[Node: Hashable](graph: nx.Graph[Node], target: Node | None = None) -> dict[Node, Verdict[Node]]:
    """The value of every node for the player about to move. An undirected edge is a move each way.

    >>> import networkx as nx
    >>> solve_game(nx.DiGraph([(1, 2), (2, 1), (2, 3)]), target=3)[1]
    Verdict(value='lose', depth=2, via=2)
    """
    if target is not None and target not in graph:
        raise InputError(say("no_such_node", name=brief(str(target))))
    return solve_graph(graph.to_directed(as_view=True), {} if target is None else {target: LOSE})


def solve_werewolf(statements: Statements) -> Solution:
    """Each player's verdict, from (speaker, subject, claim) triples, {speaker: (subject, claim)} or text.

    >>> verdicts = solve_werewolf([("Ann", "Bob", "villager"), ("Bob", "Ann", "werewolf")])
    >>> {player: verdict.value for player, verdict in verdicts.items()}
    {'Ann': 'wolf', 'Bob': 'undetermined'}
    """
    puzzle = PUZZLES["werewolf"]
    if isinstance(statements, str):
        reading = read(puzzle, statements)
        if len(reading) > 1:
            raise InputError(say("many_cases", count=len(reading)))
        return puzzle.solve(reading.problem())
    triples = ((who, *said) for who, said in statements.items()) if isinstance(statements, Mapping) else statements
    draft = Draft()
    for speaker, subject, claim in triples:
        draft.add_edge(str(speaker), str(subject), role_kind(str(claim)))
    puzzle.notation.admit(draft)
    return puzzle.solve(draft.problem())


def answer(puzzle: str, data: bytes) -> str:
    r"""The judge's output for contest text.

    >>> answer("game", b"3 3 2  1 2  2 1  2 3  1 3  2 3")
    '-1\n1\n'
    """
    chosen = puzzle_named(puzzle)
    judge, reading = chosen.needs(chosen.judge), read(chosen, data, form="contest")
    contest = judge.number(reading.single) if reading.contest is None else reading.contest
    return "".join(f"{line}\n" for line in judge.answers(contest))


class Shown(NamedTuple):
    """A whole page with the player in it. A notebook displays it in a frame."""

    html: str
    height: int

    def _repr_html_(self) -> str:
        style = f"width:100%;height:{self.height:d}px;border:0"
        return f'<iframe title="Moonstep" allow="fullscreen" style="{style}" srcdoc="{escape(self.html)}"></iframe>'

    def __repr__(self) -> str:
        return "<Moonstep player>"


def show[Node: Hashable](
    puzzle: str | nx.Graph[Node] = "game",
    source: str | bytes | nx.Graph[Node] | None = None,
    *,
    example: str | None = None,
    start: Node | None = None,
    target: Node | None = None,
    lang: str = "en",
    height: int = 560,
) -> Shown:
    """The player, for a notebook: of a networkx graph, of a puzzle's text in any form, or of an example.

    >>> show("werewolf", "Ann: Ann is a werewolf")
    <Moonstep player>
    """
    from moonstep.document import catalogue
    from moonstep.document.saved import Document, open_file
    from moonstep.export.files import export

    if not isinstance(puzzle, str):
        puzzle, source = "game", puzzle
    if example is not None:
        document = catalogue.example(example)
    elif isinstance(source, nx.Graph):
        document = Document(puzzle=puzzle, input=_typed(source), form="edges")
    else:
        document = open_file(puzzle_named(puzzle), source or b"")
    pins = {mark: str(node) for mark, node in {"start": start, "target": target}.items() if node is not None}
    return Shown(export(document.changed(pins=document.pins | pins), ".html", lang=lang).decode(), height)


def _typed[Node: Hashable](graph: nx.Graph[Node]) -> str:
    draft = Draft()
    for node in graph:
        if str(node) in draft.nodes:
            raise InputError(say("same_name", name=brief(str(node))))
        draft.add_node(str(node))
    for tail, head in graph.edges():
        draft.add_edge(str(tail), str(head), MOVE, both_ways=not graph.is_directed())
    return PUZZLES["game"].notation.write(draft.problem())
