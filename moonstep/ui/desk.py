"""One user's work on one puzzle: the document, its picture, and the way back."""

import json
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from moonstep import editing, staging
from moonstep.files.document import Document, from_fields, open_file
from moonstep.picture.script import Script
from moonstep.picture.sketch import as_saved
from moonstep.ui.screen import Screen
from solvers.core import InputError, Problem
from solvers.puzzle import Puzzle
from solvers.words import Phrase

UNDO_STEPS, UNDO_CHARACTERS = 100, 20_000_000
LONGEST_KEPT = 2_000_000  # characters: a tab's storage holds about five million in all


class Version(NamedTuple):
    document: Document
    text: str  # the document's input, or what the user has typed since that could not be read
    origin: tuple[str, str] | None = None  # the part of the address that it came from, until it is changed


class Desk:
    def __init__(self, puzzle: Puzzle, page: str, lang: str) -> None:
        self.puzzle, self.lang, self.screen = puzzle, lang, Screen(page)
        self.now = Version(Document(puzzle=puzzle.name), "")
        self.past: deque[Version] = deque(maxlen=UNDO_STEPS)
        self.future: deque[Version] = deque()
        self.survey: staging.Survey | None = None
        self.picture: staging.Picture | None = None
        self.excerpt: tuple[Phrase, str | None] | None = None
        self.error: InputError | None = None
        self.exported: tuple[object, bytes] | None = None  # what was asked for, and the file
        self.editing = False
        self.asked_for = False  # whether the user came to this page with a puzzle
        self.chosen_form: str | None = None
        self.orders: deque[Callable[[], object]] = deque()  # from widgets, to be done where progress can be shown

    @property
    def document(self) -> Document:
        return self.now.document

    @property
    def problem(self) -> Problem | None:
        return self.survey.problem if self.survey else None

    def order(self, action: Callable[..., object], *args: object) -> None:
        self.orders.append(partial(action, *args))

    def work(self, lang: str) -> None:
        """Do what the widgets and the player have asked for. A fault leaves the last good picture."""
        if lang != self.lang:
            self.lang = lang
            self.orders.appendleft(self._translate)
        for kind, detail in self.screen.events():
            self.order(self._hear, kind, detail)
        while self.orders:
            try:
                self.orders.popleft()()
            except InputError as error:
                self.error = error

    def open(
        self, document: Document, origin: tuple[str, str] | None = None, step: int = 0, why: str | None = None
    ) -> None:
        """Another puzzle. If it cannot be read, its text is there to be mended."""
        try:
            self._take(Version(document, document.input, origin))
        except InputError:
            self._remember()
            self.now, self.editing = Version(self.document, document.input), True
            raise
        self.screen.open(step=step, why=why)

    def type(self, text: str, form: str | None = None) -> None:
        self.now, self.chosen_form = self.now._replace(text=text, origin=None), form or self.chosen_form
        typed = open_file(self.puzzle, text, form=form)
        if typed.input != text.removeprefix("\ufeff") and typed.puzzle == self.puzzle.name:
            return self.open(typed)  # a saved puzzle was pasted
        try:
            new = staging.survey(typed := typed.changed(puzzle=self.puzzle.name)).problem
        except InputError as error:
            if self.chosen_form not in error.forms:
                raise
            new = staging.survey(typed := typed.changed(form=self.chosen_form)).problem
        self.now = self.now._replace(text=self.document.input)
        if self.problem and new and editing.is_small_change(self.problem, new):
            return self.change(self.document.changed(input=text, form=typed.form, case=1, pins={}, expected={}))
        return self.open(typed)

    def change(self, document: Document, remember: bool = True) -> None:
        """The same puzzle, altered: nothing moves, and the new answer is shown with what has changed."""
        before = {node: verdict.value for node, verdict in self.picture.solution.items()} if self.picture else {}
        self._take(Version(document, document.input), remember)
        news = None
        if self.problem and self.picture and not before.keys().isdisjoint(self.problem.nodes):
            news = Script(self.puzzle, self.problem, self.lang).remark(editing.news(before, self.picture.solution))
        self.screen.open(refit=bool(self.picture and before and not news), step=-1, news=news)

    def choose_case(self, case: int) -> None:
        document = self.document.changed(case=case, pins={})
        new = staging.survey(document).problem
        alike = bool(self.problem and new and editing.is_small_change(self.problem, new))
        self._take(Version(document if alike else document.changed(positions={}), document.input))
        self.screen.open(refit=not alike)

    def pin(self, mark: str, node: str | None) -> None:
        """Typed text is written again. Other text stays as it is, since it may hold more than this problem."""
        if self.problem and self.document.form == "edges" and "classic" not in self.document.input:
            self.change(editing.rewritten(self.document, self.problem.with_pin(mark, node)))
        else:
            self.change(self.document.changed(pins=self.document.pins | {mark: node or ""}))

    def walk(self, node: str | None) -> None:
        self.excerpt = staging.excerpt(self.document, node, self.lang)
        self.screen.open()

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def _travel(self, source: deque[Version], destination: deque[Version]) -> None:
        if source:
            version, now = source.pop(), self.now
            destination.append(now)
            if (
                version.document.title == now.document.title
                and version.document.positions.items() & now.document.positions.items()
            ):
                self.change(version.document, remember=False)
                self.now = version
            else:
                self._take(version, remember=False)
                self.screen.open()

    def kept(self) -> str | None:
        """What the browser keeps for a reload."""
        if len(self.now.text) + len(self.document.input) > 2 * LONGEST_KEPT:
            return None
        text = None if self.now.text == self.document.input else self.now.text
        work = {"document": self.document.fields(), "text": text, "origin": self.now.origin, "editing": self.editing}
        return json.dumps(work, ensure_ascii=False)

    def _restore(self, work: str, step: int | None) -> None:
        kept = json.loads(work)
        document, origin = from_fields(kept["document"]), kept["origin"] and tuple(kept["origin"])
        version = Version(document, kept["text"] or document.input, origin)
        if self.asked_for and origin != self.now.origin:
            self.past.extend([] if origin else [version])  # the address wins, and unsaved work is one Undo away
        elif document.puzzle == self.puzzle.name:
            self._take(version, remember=False)
            self.editing = bool(kept["editing"])
            self.screen.open(step=step or 0)
            if kept["text"]:
                self.type(kept["text"])

    def _hear(self, kind: str, detail: Any) -> None:
        problem, positions = self.problem or Problem(), self.document.positions
        match kind:
            case "restore":
                self._restore(**detail)
            case "undo":
                self.undo()
            case "redo":
                self._travel(self.future, self.past)
            case "pin":
                self.pin(*detail)
            case "walk":
                self.walk(detail)
            case "world" if self.puzzle.try_world:
                remark = self.puzzle.try_world(problem, {node: role for node, role in detail if node in problem.nodes})
                script = Script(self.puzzle, problem, self.lang)
                self.screen.reply = {"id": self.screen.acknowledged, "remark": script.remark(remark)}
            case "tidy":
                self._take(Version(self.document.changed(positions={}), self.now.text))
                self.screen.open(step=-1)
            case "move":
                node, x, y = detail
                moved = self.document.changed(positions=positions | {node: (round(x), round(y))})
                self._take(Version(moved, self.now.text))
            case "add":
                node, (x, y) = editing.fresh_name(problem), detail
                self._edit(problem, positions | {node: (round(x), round(y))}, "add", node)
            case "edit":
                renamed = {detail[2]: positions[detail[1]]} if detail[0] == "rename" and detail[1] in positions else {}
                self._edit(problem, positions | renamed, *detail)

    def _edit(self, problem: Problem, positions: object, action: str, *names: str) -> None:
        edited = editing.edit(self.puzzle.notation, problem, action, *names)
        if edited != problem:
            self.change(editing.rewritten(self.document, edited).changed(positions=positions))

    def _translate(self) -> None:
        error = self.error
        self._take(self.now, remember=False)
        self.error, self.screen.cue["news"] = error, None

    def _take(self, version: Version, remember: bool = True) -> None:
        document, survey, picture = version.document, staging.survey(version.document), None
        if survey.problem is not None:
            placed = {node: complex(*place) for node, place in document.positions.items()}
            before = (
                self.picture.layout if self.picture and placed.items() & self.picture.layout.positions.items() else None
            )
            picture = staging.picture(self.puzzle.name, survey.problem, self.lang, placed, before, survey.grid)
        if remember and self.survey:
            self._remember()
        positions = as_saved(picture.layout.positions) if picture else {}
        self.now = version._replace(document=document.changed(form=survey.form, positions=positions))
        self.survey, self.picture, self.excerpt, self.error = survey, picture, None, None

    def _remember(self) -> None:
        self.past.append(self.now)
        self.future.clear()
        while len(self.past) > 1 and sum(len(version.text) for version in self.past) > UNDO_CHARACTERS:
            self.past.popleft()
