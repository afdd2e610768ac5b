from collections import Counter
from functools import reduce
from operator import xor

import pytest

from solvers.core import InputError
from solvers.game.verify import faults
from tests.support import GAME, typed, values


def solved(game):
    problem = typed(GAME, f"classic: {game}")
    solution = GAME.solve(problem)
    assert not list(faults(problem, solution))
    return problem, solution


def losses(game):
    return {node for node, value in values(solved(game)[1]).items() if value == "lose"}


def test_tic_tac_toe_has_its_published_counts_and_ends_in_a_tie():
    problem, solution = solved("tic-tac-toe")
    assert Counter(values(solution).values()) == {"win": 2836, "lose": 1574, "draw": 1068}
    assert sum(verdict.via is None for verdict in solution.values()) == 958
    assert "tie" in GAME.summary(problem, solution).render("en")


def test_mu_torere_has_its_published_counts_and_goes_on_for_ever():
    problem, solution = solved("mu-torere")
    assert Counter(values(solution).values()) == {"win": 208, "lose": 128, "draw": 844}
    assert "for ever" in GAME.summary(problem, solution).render("en")


def test_nim_is_lost_when_the_exclusive_or_is_zero():
    for node, value in values(solved("nim 3 5 6")[1]).items():
        assert (value == "lose") == (reduce(xor, map(int, node.split("·"))) == 0)


def test_wythoff_is_lost_on_the_golden_rays():
    golden = (1 + 5**0.5) / 2
    pairs = [(int(k * golden), int(k * golden**2)) for k in range(9)]
    assert losses("wythoff 20 20") == {f"{x},{y}" for pair in pairs for x, y in (pair, pair[::-1])}


def test_take_away():
    assert losses("take-away 12 1 2 3") == {"0", "4", "8", "12"}
    assert losses("take-away 12 1 2 3 misère") == {"1", "5", "9"}
    assert losses("take-away 14 1 3 4") == {"0", "2", "7", "9", "14"}


@pytest.mark.parametrize("game", ["nim 50 50 50", "wythoff 200 200", "nim 201"])
def test_too_many_positions_are_refused_with_the_limit(game):
    with pytest.raises(InputError, match=r"limit of \d"):
        typed(GAME, f"classic: {game}")
