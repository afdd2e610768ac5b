"""What other programs call."""

from collections.abc import Container, Hashable, Iterable, Mapping
from typing import Any

from moonstep.formats import say
from moonstep.formats.reading import read
from solvers.core import InputError, Problem, Solution, Verdict, brief
from solvers.draft import Draft
from solvers.game import explore as exploring
from solvers.game.algorithm import Graph, graph_of, solve_graph
from solvers.game.explore import Game, Rules
from solvers.game.model import LOSE, MOVE
from solvers.lazy import nx
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES, puzzle_named
from solvers.werewolf.model import CLAIMED
from solvers.werewolf.text import role_kind

type Statements = str | Iterable[tuple[object, object, str]] | Mapping[Any, tuple[object, str]]
type Moves[Node: Hashable] = nx.Graph[Node] | Mapping[Node, Iterable[Node]] | Iterable[tuple[Node, Node]]


def explore(start: Any, moves: Any, outcome: Any = None, turn: Any = None, name: Any = str) -> Game:
    """A game's graph, from its rules. It maps each position's name to those that it moves to.

    `moves(position)` gives the positions that the mover can reach, and having none is a loss. `outcome(position)` is
    "win", "lose" or "draw" for the player to move, or None while play goes on. `turn(position)` is that player's name.

    >>> game = explore(4, lambda stones: [stones - take for take in (1, 2) if take <= stones])
    >>> game["4"], solve_game(game)["3"].value
    (['3', '2'], 'lose')
    """
    return exploring.explore(Rules(start, moves, outcome, turn, name))


def solve_game[Node: Hashable](graph: Moves[Node], target: Node | None = None) -> dict[Node, Verdict[Node]]:
    """The value of every node for the player about to move: of a networkx graph, a dict of moves or a list of edges.

    >>> solve_game([(1, 2), (2, 1), (2, 3)], target=3)[1]
    Verdict(value='lose', depth=2, via=2)
    >>> solve_game({"a": ["b"]})["a"].value
    'win'
    """
    if isinstance(graph, Game):
        _require_node(target, graph)
        return graph.solve(target)  # type: ignore[arg-type, return-value]  # its nodes are names
    moves = _as_graph(graph)
    _require_node(target, moves.moves)
    return solve_graph(moves, {} if target is None else {target: LOSE})


def _require_node(target: object, nodes: Container[Any]) -> None:
    if target is not None and target not in nodes:
        raise InputError(say("no_such_node", name=brief(str(target))))


def _as_graph(given: Any) -> Graph[Any]:
    if isinstance(given, nx.Graph):
        directed = given.to_directed(as_view=True)
        return Graph(directed.succ, directed.pred)
    moves: dict[Any, dict[Any, None]] = {}
    try:
        if isinstance(given, Mapping):
            moves = {node: {} for node in given}
            given = [(tail, head) for tail, heads in given.items() for head in _listed(heads)]
        for tail, head in (_listed(edge)[:2] if len(edge) == 3 else _listed(edge) for edge in _listed(given)):
            moves.setdefault(tail, {})[head] = None
            moves.setdefault(head, {})
    except TypeError, ValueError:
        raise InputError(say("expected_graph")) from None
    return graph_of(moves)


def _listed(items: Any) -> list[Any]:
    if isinstance(items, str | bytes):
        raise TypeError  # its letters are no nodes
    return list(items)


def as_problem(given: Moves[Any]) -> Problem:
    """With each node's name as text."""
    if isinstance(given, Game):
        return given.add_to(Draft()).problem()
    moves, draft = _as_graph(given).moves, Draft()
    for node in moves:
        if str(node) in draft.nodes:
            raise InputError(say("same_name", name=brief(str(node))))
        draft.add_node(str(node))
    for tail, heads in moves.items():
        for head in heads:
            draft.add_edge(str(tail), str(head), MOVE)
    return draft.problem()


def solve_werewolf(statements: Statements) -> Solution:
    """Each player's verdict, from (speaker, subject, claim) triples, {speaker: (subject, claim)} or text.

    >>> verdicts = solve_werewolf([("Ann", "Bob", "villager"), ("Bob", "Ann", "werewolf")])
    >>> {player: verdict.value for player, verdict in verdicts.items()}
    {'Ann': 'wolf', 'Bob': 'undetermined'}
    """
    return _solved(PUZZLES["werewolf"], said(PUZZLES["werewolf"], statements))


def solve_house_rules(
    statements: Statements, wolves: int | str | None = None, known: Mapping[Any, str] = {}, players: Iterable[Any] = ()
) -> Solution:
    """As `solve_werewolf`, with any number of statements each, a count such as 2 or "at most 2", known roles, and
    players who are silent. Where no world fits, every value is "impossible".

    >>> solve_house_rules([("Ann", "Bob", "werewolf")], wolves=1, players=["Cat"])["Cat"].value
    'villager'
    """
    draft = said(PUZZLES["house-rules"], statements)
    for player in (*players, *known):
        draft.add_node(str(player))
    draft.marks |= dict.fromkeys((CLAIMED[role_kind(role)], str(player)) for player, role in known.items())
    draft.settings |= {} if wolves is None else {"wolves": str(wolves)}
    return _solved(PUZZLES["house-rules"], draft)


def said(puzzle: Puzzle, statements: Statements) -> Draft:
    if isinstance(statements, str):
        reading = read(puzzle, statements)
        if len(reading) > 1:
            raise InputError(say("many_cases", count=len(reading)))
        problem = reading.problem()
        return Draft(
            dict.fromkeys(problem.nodes),
            dict.fromkeys(problem.edges),
            dict.fromkeys(problem.marks),
            dict(problem.settings),
        )
    triples = ((who, *what) for who, what in statements.items()) if isinstance(statements, Mapping) else statements
    draft = Draft()
    for speaker, subject, claim in triples:
        draft.add_edge(str(speaker), str(subject), role_kind(str(claim)))
    return draft


def _solved(puzzle: Puzzle, draft: Draft) -> Solution:
    puzzle.notation.admit(draft)
    return puzzle.solve(draft.problem())


def records[Node](verdicts: Mapping[Node, Verdict[Node]]) -> list[dict[str, Any]]:
    """A row for each node, as `pandas.DataFrame` takes them. A node stays what it was, even a tuple.

    >>> records(solve_game([("01", "1")]))[0]
    {'node': '01', 'value': 'win', 'depth': 1, 'via': '1'}
    """
    return [{"node": node, **verdict._asdict()} for node, verdict in verdicts.items()]


def answer(puzzle: str, data: bytes) -> str:
    r"""The judge's output for contest text.

    >>> answer("game", b"3 3 2  1 2  2 1  2 3  1 3  2 3")
    '-1\n1\n'
    """
    chosen = puzzle_named(puzzle)
    judge, reading = chosen.needs(chosen.judge), read(chosen, data, form="contest")
    contest = judge.number(reading.single) if reading.contest is None else reading.contest
    return "".join(f"{line}\n" for line in judge.answers(contest))
