"""Ways in which ordinary editing could lose work."""

import pytest

from moonstep.document import catalogue, link
from moonstep.document.saved import Document, from_toml, in_language
from moonstep.scene.events import AddNode, ChangeEdge, DeleteNode, MoveNode, Pin, Redo, Rename, Undo, Visit, Write
from moonstep.workspace.commands import Adopt, Choose, ChoosePuzzle, Convert, Open, OpenFile, OpenRandom
from moonstep.workspace.work import LONGEST_KEPT
from moonstep.workspace.workspace import Workspace
from solvers.core import InputError
from solvers.registry import PUZZLES
from tests.support import GAME, shared

BAD = "a -> b\nc -> \nd -> e"


def after(*commands, page="game"):
    work = Workspace(page, "en")
    for command in (Visit(page, {}), *commands):
        work.do(Write("text", command) if isinstance(command, str) else command)
    return work


@pytest.mark.parametrize("command", [AddNode(0, 300), Pin("start", "2"), MoveNode("1", 5, 5), DeleteNode("1")])
def test_text_with_an_error_outlasts_the_picture_and_the_lists(command):
    work = after(BAD, command)
    assert work.now.document.input == BAD
    assert "Line 2" in str(work.shown.error) and "out of date" in str(work.notice)


def test_undo_to_text_with_an_error_shows_the_error():
    work = after(BAD, "a -> b", Undo())
    assert (work.now.document.input, work.cue()["outdated"]) == (BAD, True)
    with pytest.raises(InputError, match="error"):
        work.to_take_away()


def test_a_rename_throughout_keeps_the_title_the_lesson_and_the_layout():
    work = after(Choose({"example": "dead-end"}))
    before = work.document
    work.do(Write("text", before.input.replace("home", "Home")))
    assert (work.document.title, work.document.lesson) == (before.title, before.lesson)
    assert work.document.positions["Home"] == before.positions["home"]


def test_many_new_edges_keep_the_users_words_and_the_layout():
    work = after("a -> b", Write("title", "Mine"), Write("lesson", "Think"), MoveNode("a", 7, 9))
    work.do(Write("text", "a -> b -> c -> d -> e -> f"))
    assert (work.document.title, work.document.lesson, work.document.positions["a"]) == ("Mine", "Think", (7, 9))


def test_an_examples_words_are_not_passed_off_as_the_users_until_they_say_so():
    work = after("1 -> 2 -> 3 -> 4")
    assert (work.document.title, work.document.lesson) == ("", "")
    assert work.cue()["lesson"]["heading"].startswith("Lesson of the example")
    work.do(Adopt())
    assert work.document.lesson == catalogue.example("cycle-no-draw").lesson


@pytest.mark.parametrize(
    ("before", "edit", "expected"),
    [
        ("# 1\na -> b  # 2\n# 3\nstart: a  # 4\n", Pin("start", "b"), "# 1\na -> b  # 2\n# 3\nstart: b  # 4\n"),
        ("a -> b\r\n# end\r\n", Pin("target", "b"), "a -> b\r\n# end\r\ntarget: b\r\n"),
        ("a->b # a\nb  c\nstart: a", Rename("a", "x"), "x->b # a\nb  c\nstart: x"),
        ("1 2 1\n2 3 1\n", Rename("1", "7"), "7 2 1\n2 3 1\n"),
        ("from,to,why\nx,y,go\ny,z,avoid x\n", Rename("x", "w"), "from,to,why\nw,y,go\ny,z,avoid x\n"),
        ("a -> b -> c\nx  y\ntarget: b\n", DeleteNode("b"), "a\nc\nx  y\n"),
        ("a -> b\nb  c\n", ChangeEdge(("a", "b", "move"), ("b", "a", "move")), "a\nb -> a\nb  c\n"),
        ("a -> b\n", ChangeEdge(None, ("a", "gone", "move")), "a -> b\n"),
        ("a -> b\n", AddNode(0, 300), 'a -> b\n"1"\n'),
        ("3 2 2\n1 2\n2 3\n1 3\n2 3\n", Pin("start", "2"), "3 2 2\n1 2\n2 3\n2 3\n2 3\n"),
        ("3 2 2\n1 2\n2 3\n1 3\n2 3\n", AddNode(0, 300), "4 2 2\n1 2\n2 3\n1 3\n2 3\n"),
        ("from,to,why\nx,y,a\n", ChangeEdge(None, ("y", "x", "move")), "from,to,why\nx,y,a\ny,x,\n"),
    ],
)
def test_an_edit_changes_only_the_lines_concerned(before, edit, expected):
    assert after(before, edit).now.document.input == expected


def test_a_statement_replaces_the_speakers_last_only_under_the_plain_rules():
    draw = ChangeEdge(None, ("a", "a", "villager"))
    assert after("a: b is a wolf\n", draw, page="werewolf").now.document.input == "a: a is a villager\nb\n"
    work = after("a: b is a wolf\n", ChoosePuzzle("house-rules"), draw, page="werewolf")
    assert work.now.document.input == "a: b is a wolf\na: a is a villager\n"


def test_a_lone_node_does_not_become_the_start():
    work = after("b -> c", AddNode(0, 300))
    assert GAME.subject(work.problem, work.shown.solved.solution) == "b"


def test_a_rename_does_not_merge_two_nodes():
    assert "already" in str(after("a -> b", Rename("a", "b")).notice)


def test_a_conversion_is_offered_first():
    text = "3 2 2\n1 2\n2 3\n1 3\n2 3\n"
    work = after(text, Rename("1", "home"))
    assert work.now.document.input == text and "drops 1 other" in str(work.notice)
    work.do(Convert())
    assert work.now.document.input == "home -> 2\n2 -> 3\nstart: home\ntarget: 3\n"


@pytest.mark.parametrize("line", ["classic: nim 1 2", "Classic = nim 1 2", " CLASSIC： nim 1 2 # small"])
def test_a_classic_is_the_same_however_it_is_asked_for(line):
    work = after(line, AddNode(0, 900))
    assert len(work.problem.nodes) == len(after("classic: nim 1 2").problem.nodes) + 1


def test_undo_takes_back_one_thing():
    work = after("a -> b", AddNode(0, 300), Write("lesson", "Think"), Undo())
    assert (len(work.problem.nodes), work.document.lesson) == (3, "")
    work.do(Redo())
    assert work.document.lesson == "Think"


def test_a_double_click_adds_one_node_and_redo_keeps_the_camera():
    work = after(Open(Document(puzzle="game")))
    sheet = work.cue()["sheet"]
    for command in (AddNode(40, 40), AddNode(41, 40), Undo(), Redo()):
        work.do(command)
    assert (work.document.positions, work.cue()["sheet"]) == ({"1": (40, 40)}, sheet)


def test_a_links_step_is_taken_in_a_tab_that_has_that_puzzle():
    query = {"p": link.pack(Document(puzzle="game", input="a -> b"))}
    work = after(Visit("game", query))
    serial = work.cue()["serial"]
    work.do(Visit("game", query | {"step": "2"}))
    assert work.cue()["step"] == 2 and work.cue()["serial"] != serial


def test_above_a_thousand_nodes_a_start_can_be_chosen():
    work = after("".join(f"n{node} -> n{node + 1}\n" for node in range(1200)), Pin("start", "n7"))
    assert work.problem is None and work.now.document.input.endswith("start: n7\n")
    assert "n7" in work.explanation().answer.render("en")


def test_work_that_is_too_large_to_keep_says_so_before_and_after():
    work = after("a -> b", "a -> c\n#" + "x" * LONGEST_KEPT)
    again = Workspace("game", "en")
    again.resume(work.keep())
    assert not work.is_kept_whole
    assert again.now.document.input == "a -> b" and "too large" in str(again.notice)


def test_all_that_was_stored_in_format_1_opens_whole():
    for case in shared("stored_format_1.json"):
        stored, (path, query) = from_toml(case["file"]), case["link"].lstrip("/").split("?")
        visit = Visit(path, dict(part.split("=") for part in query.split("&")))
        for command in (OpenFile(case["file"].encode(), "saved.toml"), visit):
            work = after(command, page=PUZZLES[case["puzzle"]].family)
            assert not work.notice and not work.shown.error
            assert {node: verdict.value for node, verdict in work.shown.solved.solution.items()} == {
                node["id"]: node["value"] for node in case["graph"]["nodes"]
            }
            assert {edge[:2] for edge in work.problem.edges} == {
                (edge["source"], edge["target"]) for edge in case["graph"]["edges"]
            }
            assert in_language(work.document.title, "en") == in_language(stored.title, "en")
            assert (work.document.lesson, work.document.positions) == (stored.lesson, stored.positions)


def test_a_typed_puzzle_outlasts_many_random_ones_and_a_long_history():
    work = after("a -> b", *(OpenRandom("random", 3, seed) for seed in range(25)))
    for command in (*(MoveNode("1", x, 500) for x in range(101)), Choose({"draft": "1"}), Undo(), MoveNode("1", 0, 0)):
        work.do(command)
    work.do(Choose({"draft": "1"}))
    assert work.now.document.input == "a -> b"


def test_back_and_forward_keep_what_can_be_redone():
    visits = Visit("game", {"example": "cycle-no-draw"}), Visit("game", {"draft": "1"})
    assert after("a -> b", "a -> c", Undo(), *visits, Redo()).now.document.input == "a -> c"


def test_adopted_words_are_still_the_users_after_saving():
    saved = after("a -> b", Adopt()).to_take_away()
    assert after(OpenFile(saved.toml().encode(), "a.toml"), AddNode(0, 500)).document.lesson == saved.lesson != ""


def test_undoing_through_another_puzzle_leaves_that_one_whole():
    other = Choose({"example": "chain"}), "x -> y", "x -> z"
    work = after("a -> b", *other, Choose({"draft": "1"}), *[Undo()] * 4, AddNode(0, 300), Choose({"draft": "2"}))
    assert work.now.document.input == "x -> z"
