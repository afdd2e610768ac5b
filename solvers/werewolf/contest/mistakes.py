"""Wrong solvers, as students write them. "state.lists" is one way to make the mistake "state"."""

from collections.abc import Callable, Iterator

from solvers.lazy import nx
from solvers.puzzle import Decisions
from solvers.werewolf.contest.text import Villages
from solvers.werewolf.model import ACCUSE, TRUST, UNDETERMINED, WOLF


def _solve(contest: Villages, *faults: str) -> Iterator[Decisions]:
    """The usual contest program, with some faults in it."""
    wolves: dict[str, int] = {}  # in the order that they are marked
    vouchers: nx.DiGraph[str] = nx.DiGraph()
    sets: nx.utils.UnionFind[str] = nx.utils.UnionFind()
    total = 0
    for index in range(len(contest)):
        problem = contest.problem(index)
        wolves = {wolf: 0 for wolf in wolves if wolf in problem.nodes and "old marks" in faults}
        vouchers = vouchers if "old lists" in faults else nx.DiGraph()
        sets = sets if "old sets" in faults else nx.utils.UnionFind()
        vouchers.update(problem.graph(TRUST).reverse())
        for speaker, subject in problem.graph(TRUST).edges:
            sets.union(speaker, subject)
        for accuser, accused in problem.graph(ACCUSE).edges:
            if sets[accuser] == sets[accused]:
                reach = 0 if "stop" in faults else 1 if "one step" in faults else None
                blamed = accuser if "accuser" in faults else accused
                wolves |= nx.single_source_shortest_path_length(vouchers, blamed, reach)
                wolves |= {accuser: 0} if "both" in faults else {}
        carried = {f"earlier {number}": WOLF for number in range(total if "old count" in faults else 0)}
        total += len(wolves)
        others = {player: UNDETERMINED for player in problem.nodes if player not in wolves}
        yield list((dict.fromkeys(wolves, WOLF) | others | carried).items())


def _with(*faults: str) -> Callable[[Villages], Iterator[Decisions]]:
    return lambda contest: _solve(contest, *faults)


# Everyone in the accuser's set vouches for the accuser, so some of these print the same counts as others.
MISTAKES: dict[str, Callable[[Villages], Iterator[Decisions]]] = {
    "accuser": _with("both"),
    "accuser.alone": _with("accuser", "stop"),
    "accuser.followed": _with("accuser"),
    "vouchers": _with("stop"),
    "vouchers.direct": _with("one step"),
    "whole_set": _with("accuser"),
    "state": _with("old marks"),
    "state.lists": _with("old lists"),
    "state.sets": _with("old sets"),
    "state.count": _with("old count"),
}
EXAMPLES = {
    "accuser": "1  4  2 villager  3 villager  1 werewolf  1 villager",
    "vouchers": "1  5  2 villager  1 werewolf  1 villager  3 villager  4 werewolf",
    "whole_set": "1  5  2 villager  3 villager  1 werewolf  1 villager  2 villager",
    "state": "2  4  2 villager  1 werewolf  1 villager  3 werewolf  4  2 werewolf  3 villager  4 villager  1 werewolf",
}
