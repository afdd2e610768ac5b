"""The chapters and their tasks, with no browser. tests/browser/test_learning.py does them on the page."""

import os
import re
import subprocess
import sys
from html import unescape
from itertools import product
from random import Random

import pytest

from moonstep.course import articles, chapters
from moonstep.course.body import body
from moonstep.course.tasks import DONE, Tasks
from moonstep.document import catalogue
from moonstep.workspace import learning
from moonstep.workspace.addresses import InApp
from solvers.core import InputError
from solvers.listings import starters
from solvers.registry import PUZZLES
from solvers.typed import lines
from solvers.words import LANGUAGES

CHAPTERS = chapters.chapters()
GAME, WEREWOLF, HOUSE_RULES = PUZZLES.values()


def compiled(text, part="game"):
    return body(text, part, "en", InApp("en"))


def prose(section):
    return unescape(re.sub(r"<(figure|details|pre|table|ul)\b.*?</\1>|<.*?>", "", str(section), flags=re.DOTALL))


def test_the_course_has_its_thirteen_chapters():
    assert [chapter.part for chapter in CHAPTERS.values()] == ["game"] * 7 + ["werewolf"] * 6


@pytest.mark.parametrize("chapter", [chapters.home(), *CHAPTERS.values()], ids=lambda chapter: chapter.name)
def test_both_languages_have_the_same_figures_and_little_to_read_between_them(chapter):
    english, chinese = (articles.body_of(chapter, lang, InApp(lang)) for lang in LANGUAGES)
    assert set(chapter.files) == set(LANGUAGES)
    assert [figure["id"] for figure in english.figures] == [figure["id"] for figure in chinese.figures] != []
    assert max(len(prose(section).split()) for section in english.sections[:-1]) <= 135
    assert not re.search(r"\*|\[\[", "".join(map(prose, [*english.sections, *chinese.sections])))


def test_the_graph_that_shows_draws_left_over_has_some():
    assert "draw" in articles.body_of(CHAPTERS["going-round"], "en", InApp("en")).figures[-1]["scene"]["legend"]


def test_every_example_has_a_chapter():
    assert chapters.by_example().keys() >= catalogue.shipped().keys()


def stages(task):
    found, waiting = {}, [task.first]
    while waiting:
        if (state := waiting.pop()) not in found:
            found[state] = task.stage(state)
            waiting += [answer.then for answer in found[state].answers if answer.then is not None]
    return found


def small(puzzle, seed, size=5):
    shape = "random" if puzzle is GAME else "trusting"
    return puzzle.judge.generate(shape, size, seed, 1).problem(0)


@pytest.mark.parametrize("seed", range(40))
def test_colouring_accepts_just_what_the_two_rules_allow(seed):
    problem = small(GAME, seed, 6)
    values = {node: verdict.value for node, verdict in GAME.solve(problem).items()}
    for (known, chosen), stage in stages(Tasks(GAME, problem).colour([])).items():
        accepted = [answer.choice for answer in stage.answers if answer.then is not None]
        assert all(answer.reply for answer in stage.answers if answer.then is None)
        if chosen:
            assert [label.render("en") for label in accepted] == [values[chosen]]
            continue
        allowed = set()
        for node in set(problem.nodes) - known:
            afters = [values[edge.head] if edge.head in known else None for edge in problem.leaving[node]]
            if node == problem.pin("target") or "lose" in afters or set(afters) <= {"win"}:
                allowed.add(node)
        assert {choice for choice in accepted if isinstance(choice, str)} == allowed
        assert len(accepted) == (len(allowed) or len(known) < len(values))


@pytest.mark.parametrize("seed", range(40))
def test_whatever_order_the_queue_is_worked_in_it_ends_with_the_right_values(seed):
    problem = small(GAME, seed)
    problem = type(problem)(problem.nodes, problem.edges[:7], problem.marks)
    task, rng, looks = GAME.course.tasks["queue"](problem), Random(seed), {}
    stage = task.stage(task.first)
    ended = {node for node in problem.nodes if node == problem.pin("target") or not problem.leaving[node]}
    assert {answer.choice for answer in stage.answers if answer.then} == ended
    while stage.answers:
        assert all(answer.reply[0].sentence.render("zh") for answer in stage.answers if answer.then is None)
        answer = rng.choice([answer for answer in stage.answers if answer.then])
        looks |= {node: look.state for step in answer.steps for node, look in step.looks.items()}
        stage = task.stage(answer.then)
    assert looks == {node: verdict.value for node, verdict in GAME.solve(problem).items()}


@pytest.mark.parametrize(
    ("puzzle", "seed"), list(product((WEREWOLF, HOUSE_RULES), range(12))), ids=lambda it: getattr(it, "name", it)
)
def test_every_consistent_world_is_accepted_and_no_other(puzzle, seed):
    problem = small(WEREWOLF, seed, 4) if puzzle is WEREWOLF else puzzle.exercises.candidate(1, seed)
    player, fitting = problem.nodes[seed % 4], []
    found = stages(Tasks(puzzle, problem).world({player: "villager"}, "wolf"))
    for state in product(("villager", "wolf"), repeat=len(problem.nodes)):
        roles = dict(zip(problem.nodes, state, strict=True))
        true = all(
            roles[by] == "wolf" or (roles[of] == "wolf") == (kind == "werewolf") for by, of, kind in problem.edges
        )
        fitting.append(true and roles[player] == "villager" and (puzzle is WEREWOLF or state.count("wolf") == 2))
        assert (found[state].answers[-2].then == DONE) == fitting[-1]
    assert (found[state].answers[-1].then == DONE) == (not any(fitting))


@pytest.mark.parametrize("seed", range(30))
def test_werewolfs_own_tasks_can_be_done_on_any_table(seed):
    problem = small(WEREWOLF, seed, 7)
    tasks = [WEREWOLF.course.node_tasks["follow"](problem, problem.nodes[0]), WEREWOLF.course.tasks["parents"](problem)]
    for task in tasks:
        counts = [sum(answer.then is not None for answer in stage.answers) for stage in stages(task).values()]
        assert counts == [1] * (len(counts) - 1) + [0]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("Hello", 1, "title"),
        ("# T\n\n```{colur}\nA -> B\n```", 3, "no directive “colur”"),
        ("# T\n\n```{colour}\nA -> B\nC ->\n```", 5, "Expected a name"),
        ("# T\n\n```{colour} givn=A\nA -> B\n```", 3, "no option “givn”"),
        ("# T\n\n```{bet} node=Z\nA -> B\n```", 3, "cannot be “Z”"),
        ("# T\n\n```{bet} node\nA -> B\n```", 3, "options such as"),
        ("# T\n\n```{bet} node=A among=lose,draw\nA -> B\n```", 3, "no right answer"),
        ("# T\n\n```{bet}\n```", 3, "needs a graph"),
        ("# T\n\n```{bet} example=chian\n```", 3, "chian"),
        ("# T\n\n```{colour}\nA -> B\n\nMore prose.", 3, "three backticks"),
        ("# T\n\n```{colour}\nA -> B\n? Why\n```", 5, "takes no line"),
        ("# T\n\n```{ask}\n? Why\n+ So\n```", 5, "put |"),
        ("# T\n\n```{ask}\nA -> B\n? Why\n+ So | [[B -> A]]\n```", 6, "not in the figure"),
        ("# T\n\nOne.\nTwo [[Z]].\n\n```{colour}\nA -> B\n```", 4, "“Z” is not in the figure"),
        ("# T\n\nOne.\n[Two](chapter:nowhere)", 4, "leads nowhere"),
        ("# T\n\n```{play} goal=win\nA -> A\nstart: A\n```", 3, "no right answer"),
        ("# T\n\n```{world} puzzle=werewolf example=village\n```", 3, "too large"),
        ("# T\n\n```{watch}\na -> b\n```\n\n```{watch} puzzle=werewolf\n```", 7, "needs a graph"),
        ("# T\n\n```{program} puzzle=house-rules\n```", 3, "does not offer"),
    ],
)
def test_a_mistake_in_a_chapter_names_its_line(text, line, words):
    with pytest.raises(InputError, match=words) as raised:
        compiled(text)
    assert raised.value.place.number == line


def test_an_authors_text_stays_text():
    text = '# <b>T</b>\n\n<script>x</script> [[<i>]] **必胜点。**然后\n\n```{colour}\n"<i>" -> B\n```'
    markup = str(compiled(text).sections[0])
    assert "<script>" not in markup and "<i>" not in markup and "<strong>必胜点。</strong>" in markup


def test_a_figure_follows_its_example_and_chapters_of_one_name_are_both_there(tmp_path, monkeypatch):
    monkeypatch.setenv(catalogue.OWN_FOLDER, str(tmp_path))
    for name in ("1-lesson.md", "2-lesson.md"):
        (tmp_path / name).write_text("# T\n\n```{colour} example=mine\n```")
    for when, node in enumerate("xy"):
        (tmp_path / "mine.toml").write_text(f'format = 1\npuzzle = "game"\ninput = "a -> {node}"')
        os.utime(tmp_path / "mine.toml", (when, when))
        assert learning.article("2-lesson", "en")["figures"][0]["scene"]["names"] == ["a", node]


def test_a_teachers_chapter_joins_the_contents_and_a_broken_one_says_why(tmp_path, monkeypatch):
    monkeypatch.setenv(catalogue.OWN_FOLDER, str(tmp_path))
    (tmp_path / "2-mine.zh.md").write_text("# 我的\r\n\r\n```{colour} example=chain\r\n```\r\n", "utf-16")
    (tmp_path / "10-bad.md").write_text("# Bad\n\n[[A]]")
    (tmp_path / "README.md").write_text("Notes")
    assert list(chapters.chapters())[13:] == ["mine", "bad"]
    assert len(articles.chapter_article("mine", "en", InApp("en"))["figures"]) == 1
    assert "10-bad.md: Line 3" in articles.chapter_article("bad", "en", InApp("en"))["markup"]


@pytest.mark.parametrize(
    ("puzzle", "language"), list(product((GAME, WEREWOLF), ("cpp", "python"))), ids=lambda it: getattr(it, "name", it)
)
def test_a_starter_reads_and_prints_in_the_judges_form(puzzle, language, tmp_path):
    source = tmp_path / f"starter.{'cpp' if language == 'cpp' else 'py'}"
    source.write_text(starters(puzzle, "zh")[language].text(), "utf-8")
    assert not re.search(r"(//|# ).*[a-z]{3} [a-z]{3}", source.read_text("utf-8"))
    if language == "cpp":
        subprocess.run(["g++", source, "-o", tmp_path / "starter"], check=True)
    contest = puzzle.judge.read(lines(puzzle.clinic.edge_cases[-1]))
    program = [tmp_path / "starter"] if language == "cpp" else [sys.executable, source]
    printed = subprocess.run(program, input=contest.text(), capture_output=True, text=True, check=True).stdout
    assert printed.splitlines() == ["0" if puzzle is GAME else "0 0"] * len(contest)


@pytest.mark.parametrize(
    ("puzzle", "title"), [("game", "Can you win?"), ("werewolf", "Who is lying?"), ("house-rules", "Who is lying?")]
)
def test_a_puzzle_that_is_no_example_leads_to_the_first_chapter_on_its_own_kind(puzzle, title):
    assert articles.onward(puzzle, None, "en", InApp("en"))[0]["label"] == f"Learn: {title}"
