from itertools import compress, pairwise, product

from hypothesis import given

from solvers.core import Edge, Problem, Verdict
from solvers.game.verify import faults
from tests.support import GAME, games, played_out, shared, typed


def assert_right(problem):
    solution = GAME.solve(problem)
    assert {node: verdict[:2] for node, verdict in solution.items()} == played_out(problem)
    assert not list(faults(problem, solution))


def test_every_game_of_up_to_three_nodes():
    for nodes in (("1",), ("1", "2"), ("1", "2", "3")):
        edges = [Edge(tail, head, "move") for tail, head in product(nodes, nodes)]
        for chosen, target in product(product((0, 1), repeat=len(edges)), (None, *nodes)):
            assert_right(Problem(nodes, tuple(compress(edges, chosen))).with_pin("target", target))


@given(games())
def test_larger_games(problem):
    assert_right(problem)


def test_published_games():
    for game in shared("published_games.json"):
        nodes = tuple(str(node) for node in range(1, game["n"] + 1))
        edges = tuple({Edge(str(tail), str(head), "move") for tail, head in game["edges"]})
        solution = GAME.solve(Problem(nodes, edges).with_pin("target", game.get("target") and str(game["target"])))
        assert {node: solution[node].value for node in game["expect"]} == game["expect"]
        assert {node: solution[node].depth for node in game.get("depth", {})} == game.get("depth", {})


def test_a_chain_of_100_000():
    nodes = tuple(map(str, range(100_000)))
    problem = Problem(nodes, tuple(Edge(*pair, "move") for pair in pairwise(nodes)))
    solution = GAME.solve(problem)
    assert solution["0"] == Verdict("win", 99_999, "1")
    assert not list(faults(problem, solution))


def test_the_verifier_refuses_a_two_cycle_that_passes_as_a_win_and_a_loss():
    assert list(faults(typed(GAME, "a -> b -> a"), {"a": Verdict("win", 1, "b"), "b": Verdict("lose", 2, "a")})) == [
        "a"
    ]


@given(games())
def test_the_run_ends_on_the_solution_and_every_count_can_be_seen(problem):
    looks, crossed, cells = {}, set(), {}
    for step in GAME.narrate(problem):
        looks |= step.looks
        crossed.update(step.crossed)
        cells |= {(array, node): content for array, node, content in step.cells}
        for node in (node for node, look in looks.items() if look.state == "open"):
            left = len(set(problem.leaving[node]) - crossed)
            assert (looks[node].badge.args["count"], cells["moves_left", node]) == (left, str(left))
    assert {node: look.state for node, look in looks.items()} == {
        node: value for node, (value, _) in played_out(problem).items()
    }


@given(games())
def test_the_waves_are_the_depths_and_an_early_stop_saves_what_it_says(problem):
    told, truth = list(GAME.narrate(problem)), played_out(problem)
    waves = [set(step.wave.nodes) for step in told if step.wave and step.wave.sentence.key.startswith("wave")]
    assert waves == [{node for node in truth if truth[node][1] == depth} for depth in range(len(waves))]
    assert sum(map(len, waves)) == sum(depth is not None for _, depth in truth.values())
    kinds = [step.kind for step in told]
    if "stop" in kinds:
        assert told[kinds.index("stop")].remark.sentence.args["saved"] == kinds[kinds.index("stop") :].count("take")


def test_a_target_with_a_move_is_seen_to_be_skipped_and_wythoff_is_a_dozen_waves():
    assert "skip" in [step.kind for step in GAME.narrate(typed(GAME, "a -> t -> z\ntarget: t"))]
    assert 10 <= sum(bool(step.wave) for step in GAME.narrate(typed(GAME, "classic: wythoff"))) <= 16


@given(games())
def test_each_proof_follows_the_rules(problem):
    solution, truth = GAME.solve(problem), played_out(problem)
    for node, (value, depth) in truth.items():
        proof, moves = GAME.prove(problem, solution, node), set(problem.leaving[node])
        assert {edge for remark in proof for edge in remark.edges} <= set(problem.edges)
        if depth == 0:
            assert not moves or node == problem.pin("target")
            continue
        *reasons, line = proof
        if value == "win":
            assert truth[reasons[0].edges[0].head] == ("lose", depth - 1)
        else:
            assert {remark.edges[0] for remark in reasons if remark.edges} == moves
            for move, *reply in (remark.edges for remark in reasons if remark.edges):
                assert [truth[edge.head][0] for edge in (move, *reply)] in (["win", "lose"], ["draw"])
        assert line.edges[0].tail == node
        assert all(one.head == other.tail for one, other in pairwise(line.edges))
        if value == "draw":
            assert {truth[edge.head][0] for edge in line.edges} == {"draw"}
            assert line.edges[-1].head in [edge.tail for edge in line.edges]
        else:
            assert len(line.edges) == depth


@given(games())
def test_the_engine_hurries_when_it_wins_and_stalls_when_it_loses(problem):
    truth = played_out(problem)
    for node, position in GAME.play(problem, GAME.solve(problem)).items():
        value, depth = truth[node]
        if depth == 0:
            assert position.ending and not position.moves
        else:
            assert truth[position.best] == (
                ("draw", None) if value == "draw" else ("lose" if value == "win" else "win", depth - 1)
            )


def test_an_excerpt_folds_a_long_line_of_play():
    problem = typed(GAME, "\n".join(f"n{node} -> n{node + 1}" for node in range(5000)))
    part, folds, caption, _ = GAME.excerpt(problem, GAME.solve(problem), "n0")
    assert part.nodes == ("n0", "n1", "n2", "n3", "n4", "n4999", "n5000")
    assert folds["n4"].render("en") == "… 4,995 more moves"
    assert "4,995 nodes" in caption.render("en")
