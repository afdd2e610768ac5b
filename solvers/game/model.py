"""The game's words.

node     a place for the token
move     an edge. Two players take turns to move the token along one
value    win, lose or draw, for the player about to move
ending   a node where play stops whatever edges leave it: the target, or one marked `won`, `lost` or `tie`
depth    the number of moves left when the winner hurries and the loser stalls
via      a best move
"""

from collections.abc import Mapping

from solvers.core import Edge, Problem, Verdict

WIN, LOSE, DRAW = "win", "lose", "draw"
MOVE = "move"
OPPOSITE = {WIN: LOSE, LOSE: WIN, DRAW: DRAW}
ENDINGS = {"won": WIN, "tie": DRAW, "lost": LOSE, "target": LOSE}
JUDGE_FORM = {WIN: "1", LOSE: "-1", DRAW: "0"}


def endings(problem: Problem) -> dict[str, str]:
    return {node: value for ending, value in ENDINGS.items() for mark, node in problem.marks if mark == ending}


def move(tail: str, head: str) -> Edge:
    return Edge(tail, head, MOVE)


def successors(problem: Problem, node: str) -> list[str]:
    return [edge.head for edge in problem.leaving[node]]


def best_play[Node](solution: Mapping[Node, Verdict[Node]], node: Node) -> list[Node]:
    """Best play from a node, up to the end of the game or the first node that it meets twice."""
    visited = {node: None}
    while (via := solution[node].via) is not None:
        if via in visited:
            return [*visited, via]
        visited[node := via] = None
    return list(visited)


def judge_output(problem: Problem, values: Mapping[str, str]) -> str:
    return JUDGE_FORM[values[problem.pin("start") or problem.nodes[0]]]
