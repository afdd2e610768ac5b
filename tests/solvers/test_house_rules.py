import json

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonstep.document.saved import Document
from moonstep.practice.exercise import Exercise
from moonstep.scene.events import Prove
from moonstep.workspace.commands import Open
from moonstep.workspace.workspace import Workspace
from solvers.core import Edge, InputError, Problem
from solvers.house_rules import search
from solvers.house_rules.algorithm import steps
from solvers.house_rules.argue import Argument
from solvers.house_rules.lesson import narration
from solvers.house_rules.model import Bound, Known
from tests.support import (
    HOUSE_RULES,
    WEREWOLF,
    is_consistent,
    roles_by_trying_all,
    tables,
    typed,
    values,
    villages,
    worlds,
)


def ring(size):
    return "".join(f"p{at}: p{(at + 1) % size} is a werewolf\n" for at in range(size))


@given(tables())
def test_against_brute_force(table):
    problem, bound = table
    consistent = worlds(problem.nodes, problem.edges, problem.marks, bound)
    solution, looks = HOUSE_RULES.solve(problem), {}
    assert values(solution) == roles_by_trying_all(problem.nodes, consistent)
    for frame in HOUSE_RULES.narrate(problem):
        looks |= frame.looks
    assert {player: look.state for player, look in looks.items()} == values(solution)
    if consistent:
        assert HOUSE_RULES.worlds.afterword(problem, solution)[0].sentence.args["count"] == len(consistent)


@given(villages())
def test_it_agrees_with_the_werewolf_solver(problem):
    assert values(HOUSE_RULES.solve(problem)) == values(WEREWOLF.solve(problem))


@given(tables())
def test_no_line_of_a_clash_can_be_dropped(table):
    problem, bound = table

    def has_world(lines):
        statements, known = ([line for line in lines if isinstance(line, kind)] for kind in (Edge, Known))
        return bool(
            worlds(problem.nodes, statements, known, bound if any(isinstance(x, Bound) for x in lines) else (0, 99))
        )

    if not worlds(problem.nodes, problem.edges, problem.marks, bound):
        clash = search.Search(problem).clash({}).premises
        assert not has_world(clash)
        assert all(has_world([other for other in clash if other is not line]) for line in clash)


@given(tables())
def test_an_undetermined_player_gets_a_world_for_each_role(table):
    problem, bound = table
    solution = HOUSE_RULES.solve(problem)
    for player in (player for player, value in values(solution).items() if value == "undetermined"):
        shown = [
            {p for p, role in remark.paint.items() if role == "wolf"}
            for remark in HOUSE_RULES.prove(problem, solution, player)
        ]
        assert [player in wolves for wolves in shown] == [False, True]
        assert all(is_consistent(wolves, problem.edges, problem.marks, bound) for wolves in shown)


@given(tables())
def test_each_argument_follows_the_rules(table):
    problem, bound = table

    def check(argument, known):
        roles = known | {argument.player: argument.role}
        for player, role, said, _ in argument.deductions:
            wolves, villagers = (list(roles.values()).count(which) for which in ("wolf", "villager"))
            if said is None:
                assert wolves >= bound[1] if role == "villager" else len(problem.nodes) - villagers <= bound[0]
            elif player == said.head and roles.get(said.tail) == "villager":
                assert (role == "wolf") == (said.kind == "werewolf")
            else:
                assert (player, role) == (said.tail, "wolf") and (roles[said.head] == "wolf") != (
                    said.kind == "werewolf"
                )
            roles[player] = role
        match argument.contradiction:
            case None:
                assert {(case.player, case.role) for case in argument.cases} == {
                    (argument.cases[0].player, role) for role in ("wolf", "villager")
                }
                for case in argument.cases:
                    check(case, roles)
            case "lie", _, [said]:
                assert roles[said.tail] == "villager" and (roles[said.head] == "wolf") != (said.kind == "werewolf")
            case "too_few", players, _:
                assert {roles[player] for player in players} <= {"villager"} and len(problem.nodes) - len(
                    players
                ) < bound[0]
            case _, players, pairs:
                groups = [*({player} for player in players), *(set(said[:2]) for said in pairs)]
                assert all(roles[player] == "wolf" for player in players) and all(
                    said.kind == "werewolf" for said in pairs
                )
                assert sum(map(len, groups)) == len(set().union(*groups)) and len(groups) > bound[1]

    if worlds(problem.nodes, problem.edges, problem.marks, bound):
        roles, before = {}, {}
        for reason in steps(problem, roles):
            if isinstance(reason, Argument):
                check(reason, before)
            before[reason.player] = roles[reason.player]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"wolves: at most 3\n{ring(5)}Eve", "two cases"),
        ("wolves: at most 12\nEve\n" + "".join(ring(5).replace("p", name) for name in "abcd"), "Checked by search"),
    ],
)
def test_rings_of_five_need_cases_and_many_of_them_a_search(text, words):
    problem = typed(HOUSE_RULES, text)
    solution = HOUSE_RULES.solve(problem)
    assert solution["Eve"].value == "villager"
    assert any(words in remark.sentence.render("en") for remark in HOUSE_RULES.prove(problem, solution, "Eve"))


@pytest.mark.parametrize("seed", range(4))
def test_a_crowded_table_of_40_is_explained_at_once(seed):
    graph = nx.relabel_nodes(nx.gnm_random_graph(40, 240, seed), str)
    most_villagers = nx.max_weight_clique(nx.complement(graph), None)[1]
    accusations = tuple(Edge(*pair, "werewolf") for pair in graph.edges)
    problem = Problem(tuple(graph), accusations, (), (("wolves", f"at most {40 - most_villagers}"),))
    assert any("Checked by search" in frame.remark.sentence.render("en") for frame in HOUSE_RULES.narrate(problem))
    assert not HOUSE_RULES.long_proofs.put_off(problem)


def test_a_proof_that_the_search_has_no_time_for_is_put_off_and_the_verdict_stands(monkeypatch):
    monkeypatch.setattr(narration, "AT_ONCE", 0)
    text = "wolves: at most 12\nZoe\n" + "".join(ring(5).replace("p", name) for name in "abcd")
    work = Workspace("werewolf", "en")
    work.do(Open(Document(puzzle="house-rules", input=text)))
    scene = json.loads(work.shown.solved.scene)
    assert work.shown.solved.solution["Zoe"].value == "villager" and scene["put_off"] == [0]
    assert len(scene["proofs"][0]) == 1
    work.do(Prove("Zoe"))
    assert "none of them can be dropped" in work.cue()["proof"][1][0]["say"] and len(work.cue()["proof"][1]) == 22


def test_past_the_budget_it_refuses(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 3)
    with pytest.raises(InputError, match="budget"):
        HOUSE_RULES.solve(
            typed(HOUSE_RULES, "wolves: at most 23\n" + "".join(ring(5).replace("p", name) for name in "abcdefgh"))
        )


@pytest.mark.parametrize(
    ("line", "bound"),
    [
        ("wolves: exactly 2", "exactly 2"),
        ("WOLVES: 2", "exactly 2"),
        ("Wolves = at most two", "at most 2"),
        ("wolves: at least 1", "at least 1"),
        ("wolves: 1 to 3", "1 to 3"),
        ("狼人：恰好２只", "exactly 2"),
        ("狼人数：最多两个", "at most 2"),
        ("狼人: 1到3", "1 to 3"),
    ],
)
def test_bounds(line, bound):
    assert typed(HOUSE_RULES, f"{line}\nAnn").settings == (("wolves", bound),)


@pytest.mark.parametrize(
    "text",
    ["wolves: 3 to 1", "wolves: some", "wolves: 1\nwolves: 2", "known: Ann", "\n".join(f"p{n}" for n in range(201))],
)
def test_refusals(text):
    with pytest.raises(InputError):
        typed(HOUSE_RULES, text)


def assert_stands_alone(problem, bound, proof, player, role):
    """Read a proof as a student would, knowing only the puzzle and the lines so far."""
    scopes = [{}]  # the roles that are proved, and then those under each open supposition

    def count(role):
        return list(scopes[-1].values()).count(role)

    def is_false(said):
        return scopes[-1][said.head] != {"werewolf": "wolf", "villager": "villager"}[said.kind]

    splitting = []
    for remark in proof:
        key, args, roles = remark.sentence.key, remark.sentence.args, scopes[-1]
        about, said = args.get("player"), next(iter(remark.edges), None)
        named = args["role"].key.removeprefix("a_") if "role" in args else key.rpartition("_")[2]
        if key in ("suppose", "first_case", "second_case"):
            while key == "second_case" and splitting.pop() != about:
                scopes.pop()
            if key == "second_case":
                scopes.pop()
            splitting.append(about)
            scopes.append(scopes[-1] | {about: named})
        elif key == "refuted":
            scopes, splitting = [scopes[0] | {about: named}], []
        elif key == "lie":
            assert roles[said.tail] == "villager" and is_false(said)
        elif key == "too_few":
            assert len(problem.nodes) - count("villager") < bound[0]
        elif key.startswith("too_many"):
            assert count("wolf") + len(remark.edges) > bound[1]
        elif key == "searched":
            roles[about] = named
        elif not key.startswith(("says", "line", "bound")):  # the premises under a search
            if key == "known":
                assert (named, about) in problem.marks
            elif key in ("believed", "lied"):
                assert roles[said.tail] == "villager" if key == "believed" else is_false(said)
            else:
                assert (
                    count("wolf") >= bound[1]
                    if named == "villager"
                    else len(problem.nodes) - count("villager") <= bound[0]
                )
            roles[about] = named
    assert scopes[0][player] == role


@given(tables())
def test_a_proof_gives_all_that_it_rests_on(table):
    problem, bound = table
    for player, role in values(solution := HOUSE_RULES.solve(problem)).items():
        if role in ("wolf", "villager"):
            assert_stands_alone(problem, bound, HOUSE_RULES.prove(problem, solution, player), player, role)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_so_does_every_proof_of_an_exercise(level):
    for seed in range(40):
        problem = Exercise("house-rules", level, seed).problem()
        solution, wolves = HOUSE_RULES.solve(problem), int(problem.settings[0][1].split()[-1])
        for player in (player for player in problem.nodes if solution[player].value != "undetermined"):
            proof = HOUSE_RULES.prove(problem, solution, player)
            assert_stands_alone(problem, (wolves, wolves), proof, player, solution[player].value)


@given(tables(), st.data())
def test_trying_a_world_shows_all_that_follows_or_that_none_fits(table, data):
    problem, bound = table
    chosen = data.draw(
        st.dictionaries(st.sampled_from(problem.nodes), st.sampled_from(["wolf", "villager"]), max_size=2)
    )
    fitting = worlds(problem.nodes, problem.edges, [*problem.marks, *((r, p) for p, r in chosen.items())], bound)
    remark = HOUSE_RULES.worlds.suppose(problem, chosen)
    assert (remark.sentence.key in ("world_whole", "world_follows", "world_open")) == bool(fitting)
    if fitting:
        roles = roles_by_trying_all(problem.nodes, fitting)
        assert remark.paint == {player: role for player, role in roles.items() if role != "undetermined"}
