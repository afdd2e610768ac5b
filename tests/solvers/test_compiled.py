"""The compiled path gives the plain path's answers, and its refusals."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import moonstep
from solvers.core import InputError
from solvers.game.contest import batch as game_batch
from solvers.game.contest import text as game
from solvers.werewolf.contest import batch as werewolf_batch
from solvers.werewolf.contest import text as werewolf
from tests.support import GAME, WEREWOLF


def outcome(puzzle, data, compiled):
    threshold = 0 if compiled else 10**18
    with (
        patch.multiple(game, WORTH_COMPILING_WORK=threshold, WORTH_COMPILING_BYTES=threshold),
        patch.object(werewolf, "WORTH_COMPILING_PLAYERS", threshold),
    ):
        try:
            return moonstep.answer(puzzle.name, data)
        except InputError as error:
            return f"refused: {error}"


@pytest.mark.parametrize("shape", GAME.judge.shapes)
@pytest.mark.parametrize(("size", "count"), [(2, 3), (9, 70), (130, 140), (1100, 66), (17_000, 2)])
def test_game_shapes(shape, size, count):
    contest = GAME.judge.generate(shape, size, size, count)
    assert list(map(str, game_batch.values(contest.n, contest.moves, contest.queries))) == game.plain_answers(contest)


@pytest.mark.parametrize("shape", WEREWOLF.judge.shapes)
@pytest.mark.parametrize("size", [2, 7, 2000])
def test_werewolf_shapes(shape, size):
    contest = WEREWOLF.judge.generate(shape, size, size, 5)
    assert [f"0 {wolves}" for wolves in werewolf_batch.forced(contest.villages)] == werewolf.plain_answers(contest)


@given(
    st.integers(1, 7).flatmap(
        lambda n: st.tuples(st.just(n), *[st.lists(st.tuples(*[st.integers(1, n)] * 2), max_size=30)] * 2)
    )
)
def test_games_with_loops_repeats_and_a_start_on_the_target(parts):
    data = game.from_pairs(*parts).text().encode()
    assert outcome(GAME, data, compiled=True) == outcome(GAME, data, compiled=False)


_DAMAGE = st.sampled_from(
    [
        b"",
        b" ",
        b"\r\n",
        b"\t",
        b"0",
        b"-",
        b"+",
        b"9",
        b"x",
        b",",
        b"#",
        b"\0",
        b"\x0c",
        b"\xff",
        b"1.0",
        b"WOLF",
        b"0" * 9,
    ]
)


@given(
    st.sampled_from([GAME, WEREWOLF]),
    st.integers(0, 99),
    st.lists(st.tuples(st.integers(0, 150), st.integers(0, 3), _DAMAGE), max_size=3),
)
@example(GAME, 0, [(1, 0, b"\r\n")])
def test_damaged_text_is_accepted_or_refused_alike(puzzle, seed, damage):
    data = puzzle.judge.generate("random", 6, seed, 2).text().encode()
    for at, length, patched in damage:
        data = data[:at] + patched + data[at + length :]
    assert outcome(puzzle, data, compiled=True) == outcome(puzzle, data, compiled=False)


def test_several_users_at_once():
    inputs = [
        (p.name, p.judge.generate("random", 40_000, seed, 3).text().encode())
        for p in (GAME, WEREWOLF)
        for seed in range(3)
    ]
    assert all(GAME.judge.scan(data) or WEREWOLF.judge.scan(data) for _, data in inputs)
    alone = [moonstep.answer(*job) for job in inputs]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda job: moonstep.answer(*job), inputs * 5)) == alone * 5


@pytest.mark.parametrize(
    ("puzzle", "data"),
    [
        ("game", b"2000000000 1 1\n1 2\n1 2"),
        ("game", b"2000000 9000000 90000\n"),
        ("werewolf", b"1\n999999999\n1 villager"),
    ],
)
def test_a_header_past_the_limits_is_refused(puzzle, data):
    with pytest.raises(InputError, match="limit"):
        moonstep.answer(puzzle, data)
