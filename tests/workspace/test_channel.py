import pytest

from moonstep.scene.events import Undo
from moonstep.workspace.channel import Channel
from moonstep.workspace.clinic import Clinic
from moonstep.workspace.games import Games
from moonstep.workspace.practice import Practice
from moonstep.workspace.workspace import Workspace

NOTHING_KEPT = {"work": "", "acknowledged": 0}


def game():
    return Channel(Workspace("game", "en"))


def post(channel, *events, first=1, kept=NOTHING_KEPT):
    numbered = [{"id": number, "event": event} for number, event in enumerate(events, first)]
    channel.receive({"session": channel.session, "kept": kept, "events": numbered})
    return channel


def write(text, field="text"):
    return {"type": "write", "field": field, "text": text}


def add(y):
    return {"type": "add_node", "x": 0, "y": y}


def test_an_event_that_comes_twice_is_obeyed_once():
    channel = post(game(), write("a -> b"), add(300))
    post(channel, add(600), add(900), first=2)
    assert (len(channel.work.problem.nodes), channel.acknowledged) == (4, 3)


def test_after_a_restart_the_first_edit_is_made_on_the_users_own_puzzle():
    old, new = post(game(), write("a -> b")), game()
    new.receive({"session": old.session, "events": [{"id": 2, "event": add(300)}]})
    assert not new.resumed
    post(new, add(300), first=2, kept=old.status()["kept"])
    assert new.work.problem.nodes == ("a", "b", "1")


def test_a_widgets_order_comes_after_what_was_typed():
    channel = post(game())
    channel.order(Undo())
    post(channel, write("a -> b"), write("a -> c"))
    assert channel.work.now.document.input == "a -> b"


@pytest.mark.parametrize("event", [{"type": "dance"}, {"type": "add_node", "x": "left"}, add(float("nan")), None])
def test_an_unknown_event_is_an_error(event):
    assert "does not know" in str(post(game(), event).work.notice)


@pytest.mark.parametrize("work", ["not base64", "AAAA"])
def test_damaged_storage_is_reported(work):
    assert "could not be read" in str(post(game(), kept={"work": work, "acknowledged": 0}).work.notice)


@pytest.mark.parametrize(
    ("make", "event"),
    [
        (Clinic, write("7", "game output")),
        (Games, {"type": "visit", "page": "play", "query": {"game": "nim 2 2"}}),
        (Practice, {"type": "visit", "page": "practice", "query": {"code": "werewolf-2-5", "task": "colour"}}),
    ],
)
def test_every_page_has_its_work_again(make, event):
    old = post(Channel(make("en")), event)
    new = post(Channel(make("zh")), kept=old.status()["kept"])
    assert new.work.state == old.work.state != make("en").state


def test_a_refusal_outlasts_the_next_event_of_the_same_message():
    moved = {"type": "move_node", "node": "b", "x": 5, "y": 5}
    channel = post(game(), write("digraph { a -> b }"), {"type": "delete_node", "node": "a"}, moved)
    assert "cannot be written" in str(channel.work.notice)
