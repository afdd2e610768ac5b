from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from solvers.core import Edge, Problem, Verdict
from solvers.werewolf.verify import faults
from tests.support import WEREWOLF, is_consistent, roles_by_trying_all, typed, values, villages, worlds


def assert_right(problem):
    solution = WEREWOLF.solve(problem)
    assert values(solution) == roles_by_trying_all(problem.nodes, worlds(problem.nodes, problem.edges))
    assert not list(faults(problem, solution))


def test_every_village_of_up_to_four_players():
    for size in range(1, 5):
        players = tuple("abcd"[:size])
        for said in product([None, *product(players, ("villager", "werewolf"))], repeat=size):
            assert_right(
                Problem(players, tuple(Edge(who, *what) for who, what in zip(players, said, strict=True) if what))
            )


@given(villages())
def test_larger_villages(problem):
    assert_right(problem)


def test_a_chain_of_100_000():
    players = tuple(map(str, range(100_000)))
    edges = (*(Edge(*pair, "villager") for pair in pairwise(players)), Edge("99999", "60000", "werewolf"))
    assert list(values(WEREWOLF.solve(Problem(players, edges))).values()).count("wolf") == 60_001


def test_the_verifier_refuses_a_ring_of_trust_that_passes_as_wolves():
    ring = typed(WEREWOLF, "a: b is a villager\nb: a is a villager")
    assert list(faults(ring, {"a": Verdict("wolf", 1, "b"), "b": Verdict("wolf", 2, "a")})) == ["a"]


@given(villages())
def test_the_sets_that_are_drawn_are_those_that_trust_joins(problem):
    looks = {}
    for frame in WEREWOLF.narrate(problem):
        looks |= frame.looks
    assert {player: look.state for player, look in looks.items()} == values(WEREWOLF.solve(problem))
    for speaker, subject, kind in problem.edges:
        if kind == "villager" and speaker != subject:
            assert looks[speaker].group == looks[subject].group > 0


@given(villages())
def test_each_proof_follows_the_rules(problem):
    solution = WEREWOLF.solve(problem)
    for player in problem.nodes:
        proof = WEREWOLF.prove(problem, solution, player)
        if solution[player].value != "wolf":
            wolves = set(problem.nodes) - set(proof[0].paint)
            assert player not in wolves and is_consistent(wolves, problem.edges)
            continue
        villagers = {player}
        for remark in proof[1:-1]:
            for speaker, subject, kind in remark.edges:
                assert (
                    speaker in villagers and Edge(speaker, subject, "villager") in problem.edges and kind == "villager"
                )
            villagers |= set(remark.nodes)
        (lie,) = proof[-1].edges
        assert lie in problem.edges and lie.kind == "werewolf" and {lie.tail, lie.head} <= set(proof[-1].paint)


@given(villages(), st.data())
def test_trying_a_world_marks_a_lie_exactly_when_no_world_fits(problem, data):
    chosen = data.draw(st.dictionaries(st.sampled_from(problem.nodes), st.sampled_from(["wolf", "villager"])))
    fitting = worlds(problem.nodes, problem.edges, [(role, player) for player, role in chosen.items()])
    remark = WEREWOLF.worlds.suppose(problem, chosen)
    assert bool(remark.edges) == (not fitting)
    assert all((player in wolves) == (role == "wolf") for wolves in fitting for player, role in remark.paint.items())
    if fitting:
        blank = {
            player for player, role in roles_by_trying_all(problem.nodes, fitting).items() if role == "undetermined"
        }
        assert blank == set(problem.nodes) - remark.paint.keys()


def test_a_folded_proof_supposes_villagers_on_every_line():
    problem = typed(WEREWOLF, "".join(f"p{at} trusts p{at + 1}\n" for at in range(9)) + "p9 accuses p0")
    proof = WEREWOLF.prove(problem, WEREWOLF.solve(problem), "p0")
    assert [len(line.paint) for line in proof] == [1, 2, 3, 4, 5, 9, 10, 10]


@given(villages())
def test_an_excerpt_holds_only_real_statements_outside_its_folds(problem):
    part, folds, *_ = WEREWOLF.excerpt(problem, WEREWOLF.solve(problem), problem.nodes[0])
    assert all(edge in problem.edges or edge.tail in folds for edge in part.edges)
    assert {end for edge in part.edges for end in edge[:2]} <= set(part.nodes)
