"""The six rules of docs/architecture.md, under every command in any order, with reloads and restarts between."""

import json
from typing import get_args

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from moonstep.document import catalogue, link
from moonstep.document.saved import Document, from_toml, in_language
from moonstep.scene import events
from moonstep.workspace import commands
from moonstep.workspace.workspace import Workspace
from solvers.core import InputError
from solvers.registry import PUZZLES, family
from solvers.typed import split_comment

TEXTS = {
    "game": [
        "# mine\nhome -> road, trap  # a fork\n\nroad -> goal\r\nstart: home\n# the end\ntarget: goal",
        "1 -> 2 -> 3 -> 4",
        "a -> b\nc -> \nd -> e",
        "3 3 2\n1 2\n2 1\n2 3\n1 3\n2 3\n",
        "4 2\n1 2\n2 3",
        "from,to,note\nx,y,first\ny,z,second\n",
        "digraph { a -> b -> c }",
        "classic: nim 1 2",
        "",
    ],
    "werewolf": [
        "# day one\nAnn: Bob is a villager  # honest?\nBob: Ann is a werewolf\nCat",
        "小明说小红是狼人\n小红说小明是村民\n",
        "wolves: exactly 1\nAnn: Bob is a wolf\nAnn: Cat is a wolf\nknown: Cat is a villager",
        "2\n2\n2 werewolf\n1 werewolf\n3\n2 villager\n3 villager\n1 werewolf\n",
        "Ann: Bob is a",
        "",
    ],
}
EXAMPLES = {"game": ["chain", "game-sample-2"], "werewolf": ["ring-of-trust", "two-wolves"]}
PLACES = st.integers(-6, 6).map(lambda step: 90.0 * step)
OBEYED = set()


def seen(work):
    """All that a user can see of their work."""
    cue = work.cue()
    scene = json.loads(work.shown.solved.scene)
    places = {node["label"]: (node["x"], node["y"]) for node in scene["nodes"]}
    error = work.shown.error and str(work.shown.error)
    return work.document, work.address, error, places, scene["steps"], cue["serial"], cue["sheet"], cue["lesson"]


def comments(text):
    return [comment.strip() for row in text.splitlines() if (comment := split_comment(row)[1])]


class OneUser(RuleBasedStateMachine):
    def __init__(self, page):
        super().__init__()
        self.page, self.work = page, Workspace(page, "en")
        self.work.do(events.Visit(page, {}))
        self.addresses = [self.work.address]

    def do(self, command):
        """Rule 4, of every command: it changes nothing, or is one step that Undo and Redo go over exactly."""
        work = self.work
        before, steps = seen(work), len(work.history.past)
        OBEYED.add(type(command))
        work.do(command)
        notice, offer, after = work.notice, work.offer, seen(work)
        if notice:
            assert after == before
        elif len(work.history.past) > steps and not isinstance(command, events.Redo):
            assert len(work.history.past) == steps + 1
            work.do(events.Undo())
            assert seen(work) == before
            work.do(events.Redo())
            assert seen(work) == after
        elif not isinstance(command, events.Undo | events.Redo):
            assert after[0] == before[0]
        self.addresses.append(work.address)
        return notice, offer

    def alter(self, command):
        """Rule 3: the same puzzle keeps the user's words, and its nodes keep their places."""
        old = self.work.now.document
        result = self.do(command)
        new = self.work.now.document
        assert (new.title, new.lesson) == (old.title, old.lesson)
        if not isinstance(command, events.Tidy | events.MoveNode | commands.ChooseCase | events.Write):
            assert all(new.positions.get(node, place) == place for node, place in old.positions.items())
        return result

    def on_the_picture(self, command):
        """Rules 1 and 2."""
        work = self.work
        old, had_error, cases = work.now.document.input, work.shown.error, len(work.shown.survey.labels)
        notice, offer = self.alter(command)
        assert not had_error or (notice and work.now.document.input == old)
        assert notice or not offer
        assert comments(work.now.document.input) == comments(old)
        assert len(work.shown.survey.labels) == cases

    def node(self, data):
        return data.draw(st.sampled_from([*self.work.problem.nodes, "gone"]))

    @rule(data=st.data())
    def type(self, data):
        text = data.draw(st.sampled_from(TEXTS[self.page]))
        self.alter(events.Write("text", text))
        assert self.work.now.document.input == text

    @rule(more=st.sampled_from(["\n# a thought", "\nlone", '\n"']))
    def type_more(self, more):
        old = self.work.now.document
        self.alter(events.Write("text", old.input + more))
        new = self.work.now.document
        assert new.input == old.input + more
        assert all(new.positions.get(node, place) == place for node, place in old.positions.items())

    @rule(field=st.sampled_from(["title", "lesson"]), text=st.sampled_from(["Mine", "周一", ""]))
    def describe(self, field, text):
        typed = self.work.now.document.input
        self.do(events.Write(field, text))
        assert in_language(getattr(self.work.document, field), self.work.lang) == text or not text
        assert self.work.now.document.input == typed

    @rule(x=PLACES, y=PLACES)
    def add_node(self, x, y):
        self.on_the_picture(events.AddNode(x, y))

    @rule(data=st.data())
    def delete_node(self, data):
        self.on_the_picture(events.DeleteNode(self.node(data)))

    @rule(data=st.data(), name=st.sampled_from(["Home", "far end", "2", "start", "C#", "", "狼"]))
    def rename(self, data, name):
        self.on_the_picture(events.Rename(self.node(data), name))

    @rule(data=st.data(), mark=st.sampled_from(["start", "target", "wolf"]))
    def mark(self, data, mark):
        self.on_the_picture(events.ToggleMark(self.node(data), mark))

    @rule(data=st.data(), mark=st.sampled_from(["start", "target"]))
    def pin(self, data, mark):
        self.on_the_picture(events.Pin(mark, data.draw(st.sampled_from([None, self.node(data)]))))

    @rule(data=st.data())
    def change_edge(self, data):
        old = data.draw(st.sampled_from([None, *map(tuple, self.work.problem.edges)]))
        new = self.node(data), self.node(data), data.draw(st.sampled_from(self.work.puzzle.notation.kinds))
        self.on_the_picture(events.ChangeEdge(old, data.draw(st.sampled_from([new, None]))))

    @rule(data=st.data(), x=PLACES, y=PLACES)
    def move(self, data, x, y):
        self.on_the_picture(events.MoveNode(self.node(data), x, y))

    @rule(command=st.sampled_from([events.Tidy(), commands.ChooseCase(1), commands.ChooseCase(2)]))
    def rearrange(self, command):
        text = self.work.now.document.input
        self.on_the_picture(command)
        assert self.work.now.document.input == text

    @rule(data=st.data())
    def rename_and_agree_to_a_conversion(self, data):
        self.on_the_picture(events.Rename(self.node(data), "new"))
        offered = self.work.offer
        self.alter(commands.Convert())
        assert not offered or "new" in self.work.problem.nodes

    @rule(data=st.data())
    def leave_the_text_alone(self, data):
        choices = [
            *(commands.ChoosePuzzle(puzzle.name) for puzzle in family(self.page)),
            *map(commands.ReadAs, self.work.shown.error.forms if self.work.shown.error else ["edges"]),
            *map(commands.SetEditing, (True, False)),
            commands.Dismiss(),
            commands.Retry(),
            events.Prove(self.node(data)),
            events.Unknown(None),
            events.TryWorld({self.node(data): "wolf"}),
            events.Walk(None),
            events.Attempt(None),
        ]
        text = self.work.now.document.input
        self.alter(data.draw(st.sampled_from(choices)))
        assert self.work.now.document.input == text

    @rule(command=st.sampled_from([events.Undo(), events.Redo(), commands.Adopt()]))
    def travel(self, command):
        self.do(command)

    @rule(data=st.data())
    def open_another(self, data):
        text, example = (data.draw(st.sampled_from(offer[self.page])) for offer in (TEXTS, EXAMPLES))
        document = Document(puzzle=self.page, input=text, title="Theirs")
        choices = [
            commands.Choose({"example": example}),
            events.NextExample(),
            commands.Open(document),
            commands.OpenFile(text.encode(), "mine.txt"),
            commands.OpenRandom("random", 5, 1),
            events.Visit(self.page, {"p": link.pack(document), "step": "1"}),
        ]
        self.do(data.draw(st.sampled_from(choices)))

    @rule(data=st.data())
    def go_back_and_forward(self, data):
        """Rule 6."""
        before = seen(self.work)
        self.do(events.Visit(self.page, data.draw(st.sampled_from(self.addresses))))
        self.do(events.Visit(self.page, before[1]))
        assert seen(self.work) == before

    @rule()
    def reload_or_restart(self):
        """Rule 6."""
        old, self.work = self.work, Workspace(self.page, self.work.lang)
        self.work.resume(old.keep())
        assert (seen(self.work), self.work.editing) == (seen(old), old.editing)
        for versions in ("past", "future"):
            assert len(getattr(self.work.history, versions)) == len(getattr(old.history, versions))

    @rule()
    def change_language(self):
        """Rule 6."""
        before, lang = seen(self.work), self.work.lang
        self.work.translate("zh" if lang == "en" else "en")
        assert seen(self.work)[:4] == before[:4]

    @invariant()
    def an_error_shows_exactly_while_the_text_has_one(self):
        """Rule 1."""
        try:
            problem = self.work.now.document.problem()
        except InputError:
            problem = None
        assert self.work.cue()["outdated"] == bool(self.work.shown.error) == (problem is None)
        assert problem in (None, self.work.problem)

    @invariant()
    def an_examples_words_are_only_on_that_example(self):
        """Rule 3."""
        work = self.work
        for example in catalogue.shipped().values():
            if work.document.title == example.title and work.now.document.title != example.title:
                assert len(work.problem.edges) == len(example.problem().edges) or work.shown.error

    @invariant()
    def what_is_taken_away_is_what_is_seen(self):
        """Rule 5."""
        work = self.work
        if work.shown.error:
            with pytest.raises(InputError):
                work.to_take_away()
            return
        document = work.to_take_away()
        for opened in (from_toml(document.toml()), link.unpack(link.pack(document))):
            assert (opened.input, opened.title, opened.lesson) == (document.input, document.title, document.lesson)
            assert (opened.problem(), opened.placed()) == (work.problem, work.shown.solved.layout.positions)


def kinds(union):
    union = getattr(union, "__value__", union)
    members = get_args(union)
    return {kind for member in members for kind in kinds(member)} if members else {union}


def test_the_rules_hold_whatever_is_done():
    for page in {puzzle.family for puzzle in PUZZLES.values()}:
        budget = settings(max_examples=settings().max_examples // 2, stateful_step_count=30, phases=[Phase.generate])
        run_state_machine_as_test(lambda page=page: OneUser(page), settings=budget)
    of_the_channel = {events.AtStep, events.Storage}
    assert {kind for kind in kinds(commands.Command) if isinstance(kind, type)} - OBEYED == of_the_channel
