"""One user's work on one puzzle: what they ask for, and the picture that comes of it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from math import inf
from time import monotonic
from typing import Any

from moonstep import editing
from moonstep.document.saved import Document, open_file
from moonstep.export.sketch import as_saved
from moonstep.formats.saved import is_saved
from moonstep.scene.recording import Script
from moonstep.ui import frame
from moonstep.ui.history import History, Version, unpacked
from moonstep.ui.screen import Screen
from moonstep.workspace import jobs
from solvers.classics.menu import has_classic
from solvers.core import InputError, Problem
from solvers.puzzle import Puzzle
from solvers.words import Phrase

ECHO_SECONDS = 2  # for so long after the address changes, the browser may still be sending the old one


class Desk:
    def __init__(self, puzzle: Puzzle, page: str, lang: str) -> None:
        self.puzzle, self.lang, self.screen = puzzle, lang, Screen(page)
        self.history = History(Version(Document(puzzle=puzzle.name), ""))
        self.survey: jobs.Survey | None = None
        self.picture: jobs.Picture | None = None
        self.excerpt: tuple[Phrase, str | None] | None = None
        self.error: InputError | None = None
        self.exported: tuple[object, bytes] | None = None  # what was asked for, and the file
        self.editing = False
        self.asked_for = False  # whether the user came to this page with a puzzle
        self._readdressed = -inf  # when an order last changed the address
        self._heard = False  # whether the player asked for this run
        self.chosen_form: str | None = None
        self.orders: deque[Callable[[], object]] = deque()  # from widgets, to be done where progress can be shown

    @property
    def now(self) -> Version:
        return self.history.now

    @property
    def document(self) -> Document:
        return self.now.document

    @property
    def problem(self) -> Problem | None:
        return self.survey.problem if self.survey else None

    @property
    def address_may_be_old(self) -> bool:
        """Every run brings the browser's address. Opening an old one would undo the user's work."""
        return self._heard or monotonic() < self._readdressed + ECHO_SECONDS

    def order(self, action: Callable[..., object], *args: object) -> None:
        self.orders.append(partial(action, *args))

    def work(self, lang: str) -> None:
        """Do what the widgets and the player have asked for. A fault leaves the last good picture."""
        if lang != self.lang:
            self.lang = lang
            self.orders.appendleft(self._translate)
        self._heard = False
        for kind, detail in self.screen.events():
            self.order(self._hear, kind, detail)
            self._heard = True
        while self.orders:
            origin = self.now.origin
            try:
                self.orders.popleft()()
            except InputError as error:
                self.error = error
            if self.now.origin != origin:  # noted here, since any call to Streamlit can end the run
                self._readdressed = monotonic()

    def open(
        self, document: Document, origin: tuple[str, str] | None = None, step: int = 0, why: str | None = None
    ) -> None:
        """Another puzzle. If it cannot be read, its text is there to be mended."""
        if document.puzzle != self.puzzle.name:
            frame.hand_over(document)
        try:
            self._take(Version(document, document.input, origin))
        except InputError:
            self.history.remember()
            self.history.amend(text=document.input, origin=None, unread=document)
            self.editing = True
            raise
        self.screen.open(step=step, why=why)

    def fall_back(self, document: Document, origin: tuple[str, str]) -> None:
        """A first picture. Any text that could not be read stays in the box."""
        text, unread = self.now.text, self.now.unread
        self.open(document, origin)
        self.history.past.clear()
        if unread:
            self.history.amend(text=text, origin=None, unread=unread)

    def type(self, text: str, form: str | None = None) -> None:
        self.chosen_form = form or self.chosen_form
        try:
            self._read_typed(text, form)
        except InputError:
            self.history.amend(text=text, origin=None)
            raise

    def _read_typed(self, text: str, form: str | None) -> None:
        unread, typed = self.now.unread, open_file(self.puzzle, text, form=form)
        if form is None and is_saved(text):
            return self.open(typed)
        try:
            survey = jobs.survey(typed)
        except InputError as error:
            if self.chosen_form not in error.forms:
                raise
            survey = jobs.survey(typed := typed.changed(form=self.chosen_form))
        self.history.amend(text=self.document.input, unread=None)
        if unread:
            return self.open(typed.changed(title=unread.title, lesson=unread.lesson, positions=unread.positions))
        if 1 < self.document.case <= len(survey.labels):
            survey = jobs.survey(typed := typed.changed(case=self.document.case))
        if not (self.problem and (new := survey.problem) and editing.is_small_change(self.problem, new)):
            return self.open(typed.changed(case=1))
        # A start or target that was chosen on the page stays, unless the text now says otherwise.
        old = jobs.survey(self.document.changed(pins={})).problem if self.document.pins else None
        pins = {
            mark: node
            for mark, node in self.document.pins.items()
            if old and old.pin(mark) == new.pin(mark) and node in (*new.nodes, "")
        }
        return self.change(self.document.changed(input=text, form=typed.form, case=typed.case, pins=pins, expected={}))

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
        new = jobs.survey(document).problem
        alike = bool(self.problem and new and editing.is_small_change(self.problem, new))
        self._take(Version(document if alike else document.changed(positions={}), document.input))
        self.screen.open(refit=not alike)

    def pin(self, mark: str, node: str | None) -> None:
        """Typed text is written again. Other text stays as it is, since it may hold more than this problem."""
        if self.problem and self.document.form == "edges" and not has_classic(self.document.input):
            self.change(editing.rewritten(self.document, self.problem.with_pin(mark, node)))
        else:
            self.change(self.document.changed(pins=self.document.pins | {mark: node or ""}))

    def walk(self, node: str | None) -> None:
        self.excerpt = jobs.excerpt(self.document, node, self.lang)
        self.screen.open()

    def undo(self) -> None:
        self._travel(back=True)

    def _travel(self, back: bool) -> None:
        if not (version := self.history.travel(back)):
            return
        then, now = version.document, self.document
        if then.title == now.title and then.positions.items() & now.positions.items():
            self.change(then, remember=False)
            self.history.now = version
        else:
            self._take(version, remember=False)
            self.screen.open()

    def _restore(self, work: str, step: int | None, typed: str | None) -> None:
        version, editing = unpacked(work)
        if self.asked_for and version.origin != self.now.origin:
            # The address wins, and unsaved work is one Undo away.
            self.history.past.extend([] if version.origin else [version])
        elif version.document.puzzle == self.puzzle.name:
            self._take(version, remember=False)
            self.editing = editing
            self.screen.open(step=step or 0)
            if (text := typed or version.text) != version.document.input:
                self.type(text)

    def _hear(self, kind: str, detail: Any) -> None:
        problem, positions = self.problem or Problem(), self.document.positions
        match kind:
            case "restore":
                self._restore(**detail)
            case "undo":
                self.undo()
            case "redo":
                self._travel(back=False)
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
        document, survey, picture = version.document, jobs.survey(version.document), None
        if survey.problem is not None:
            placed = document.placed()
            before = (
                self.picture.layout if self.picture and placed.items() & self.picture.layout.positions.items() else None
            )
            picture = jobs.picture(self.puzzle.name, survey.problem, self.lang, placed, before, survey.grid)
        if remember and self.survey:
            self.history.remember()
        positions = as_saved(picture.layout.positions) if picture else {}
        self.history.now = version._replace(document=document.changed(form=survey.form, positions=positions))
        self.survey, self.picture, self.excerpt, self.error = survey, picture, None, None
