"""Wrong solvers, as students write them. "state.lists" is one way to make the mistake "state"."""

from collections.abc import Callable, Iterator

from solvers.lazy import nx
from solvers.werewolf.contest.text import Villages
from solvers.werewolf.model import ACCUSE, TRUST, UNDETERMINED, WOLF

type Values = dict[str, str]


def _solve(contest: Villages, *faults: str) -> Iterator[Values]:
    """The usual contest program, with some faults in it."""
    wolves: set[str] = set()
    vouchers: nx.DiGraph[str] = nx.DiGraph()
    sets: nx.utils.UnionFind[str] = nx.utils.UnionFind()
    total = 0
    for index in range(len(contest)):
        problem = contest.problem(index)
        wolves = wolves & set(problem.nodes) if "old marks" in faults else set()
        vouchers = vouchers if "old lists" in faults else nx.DiGraph()
        sets = sets if "old sets" in faults else nx.utils.UnionFind()
        vouchers.update(problem.graph(TRUST).reverse())
        for speaker, subject in problem.graph(TRUST).edges:
            sets.union(speaker, subject)
        for accuser, accused in problem.graph(ACCUSE).edges:
            if sets[accuser] == sets[accused]:
                reach = 0 if "stop" in faults else 1 if "one step" in faults else None
                blamed = accuser if "accuser" in faults else accused
                wolves |= set(nx.single_source_shortest_path_length(vouchers, blamed, reach))
                wolves |= {accuser} if "both" in faults else set()
        carried = {f"earlier {number}": WOLF for number in range(total if "old count" in faults else 0)}
        total += len(wolves)
        yield dict.fromkeys(problem.nodes, UNDETERMINED) | dict.fromkeys(wolves, WOLF) | carried


def _with(*faults: str) -> Callable[[Villages], Iterator[Values]]:
    return lambda contest: _solve(contest, *faults)


# Everyone in the accuser's set vouches for the accuser, so some of these print the same counts as others.
MISTAKES: dict[str, Callable[[Villages], Iterator[Values]]] = {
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
