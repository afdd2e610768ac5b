"""One user's work on a puzzle's page. docs/architecture.md has its rules, and tests/workspace/ holds it to them."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pydantic import BaseModel

from moonstep.course.articles import onward
from moonstep.document import catalogue
from moonstep.document.saved import FARTHEST, Document, from_toml, in_language
from moonstep.formats.saved import is_saved
from moonstep.scene import events, schema
from moonstep.scene.layout import Layout, node_at, rounded
from moonstep.scene.recording import Recorder
from moonstep.scene.scenes import judged, lesson
from moonstep.worker import Unfinished
from moonstep.workspace import commands, drawing, jobs, say, typing_in
from moonstep.workspace.addresses import InApp
from moonstep.workspace.borrowed import Borrowed, signatures
from moonstep.workspace.history import History, Version
from moonstep.workspace.work import Work, token
from solvers.core import InputError, Problem
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES
from solvers.story import Remark

WORDS = ("title", "lesson")
ROUTES_HELD = 2_000  # a larger graph has only arcs, which come out the same again


class Shown(NamedTuple):
    """What comes of a version."""

    survey: jobs.Survey
    solved: jobs.Solved | None  # unless it is too large to draw
    error: InputError | None = None  # in the text; the rest is then of the last text that had none


class _Kept(BaseModel):
    history: History | None
    whole: bool
    editing: bool
    focus: str | None
    world: dict[str, str]


class Workspace(Work):
    def __init__(self, family: str, lang: str) -> None:
        super().__init__(lang)
        self.family, self.editing = family, False
        self.offer: Version | None = None  # an edit, if the user will have the text converted for it
        self._news: Remark | None = None
        self._world: dict[str, str] = {}
        self._supposed: Remark | None = None
        self._proof: tuple[str, list[Remark]] | None = None  # one that was put off, and has been asked for
        self._focus: str | None = None  # the node that an excerpt explains
        self._excerpt: jobs.Excerpt | InputError | None = None
        self._visited = False
        name = catalogue.opening(family)
        first = Version(document=catalogue.shipped()[name], origin={"example": name})
        self.shown = _opening(name, lang)
        self.history = History(now=self._lent(_placed(first, self.shown), self.shown))

    # What the page shows

    @property
    def now(self) -> Version:
        return self.history.now

    @property
    def puzzle(self) -> Puzzle:
        return PUZZLES[self.now.document.puzzle]

    @property
    def problem(self) -> Problem | None:
        return self.shown.survey.problem

    @property
    def address(self) -> dict[str, str]:
        return self.now.address

    @property
    def document(self) -> Document:
        """The puzzle as it is on the screen."""
        borrowed = self.now.borrowed
        return (
            self.now.document.changed(**borrowed.words) if borrowed and self.now.is_its_example else self.now.document
        )

    def to_take_away(self) -> Document:
        self._require_readable("mend_to_share")
        return self.document

    def to_share(self) -> Document:
        return jobs.shareable(self.to_take_away())

    def explanation(self) -> jobs.Excerpt | InputError:
        """For a problem that is too large to draw. It is made when asked for, so that the answers can come first."""
        try:
            self._excerpt = self._excerpt or jobs.excerpt(self.now.drawn, self._focus, self.lang)
        except InputError as error:
            self._excerpt = error
        return self._excerpt

    def cue(self) -> schema.Cue:
        now, puzzle = self.now, PUZZLES[self.now.drawn.puzzle]
        recorder = Recorder(puzzle, self.problem or Problem(), self.lang)
        answers = self.shown.survey.answers
        cue = schema.Cue(
            serial=now.serial,
            sheet=now.sheet,
            step=now.step,
            mode="draw" if self.editing else "watch",
            news=self._news and recorder.remark(self._news),
            lesson=self._lesson(),
            judged=judged(answers[now.drawn.case - 1], self.lang) if answers and not now.drawn.pins else None,
            onward=onward(puzzle.name, self.address.get("example"), self.lang, InApp(self.lang)),
            proof=self._proof and (self._proof[0], recorder.remarks(self._proof[1])),
            outdated=bool(self.shown.error),
            can_edit=True,
            can_undo=bool(self.history.past),
            can_redo=bool(self.history.future),
        )
        if not self.problem:
            walked = f"{now.serial} {self._focus}"
            return cue | {"mode": "walk", "serial": walked, "sheet": walked}
        if self._world and puzzle.worlds:
            self._supposed = self._supposed or jobs.supposed(puzzle.name, self.problem, self._world)
            cue["world"] = {"roles": self._world, "remark": recorder.remark(self._supposed)}
        return cue

    def _lesson(self) -> schema.Lesson | None:
        own, borrowed = in_language(self.document.lesson, self.lang), self.now.borrowed
        if own or not borrowed:
            return lesson(own, self.lang)
        text, example = (
            in_language(words, self.lang) for words in (borrowed.words.get("lesson", ""), borrowed.example)
        )
        return lesson(text, self.lang, of_example=example)

    # Commands

    def do(self, command: commands.Command) -> None:
        """A command changes nothing until its jobs are done, so it can be cut short and done again."""
        offered = self.offer
        super().do(command)
        if self.offer is offered:
            self.offer = None

    def _obey(self, command: commands.Command) -> None:
        match command:
            case events.Visit(page, query):
                self._visit(page, query)
            case commands.Choose(query):
                self._go_to(query, step=0)
            case events.NextExample():
                self._go_to({"example": catalogue.following(self.family, self.address.get("example"))}, step=0)
            case commands.Open(document):
                self._open(document)
            case commands.OpenFile(data, name):
                self._open(jobs.opened(self.puzzle.name, data, name))
            case commands.OpenRandom(shape, size, seed):
                self._open(jobs.random(self.puzzle.name, shape, size, seed), is_random=True)
            case events.Write("text", text):
                self._type(text)
            case events.Write(field, text) if field in WORDS:
                self._describe(field, text)
            case commands.Adopt():
                if borrowed := self.now.borrowed:
                    self._commit(self._edited(self.now.document.changed(**borrowed.words)).changed(borrowed=None))
            case commands.ReadAs(form):
                document = typing_in.read_as(self.now.document, self.shown.survey, form)
                self._take(self._edited(document).changed(chosen_form=form))
            case commands.ChoosePuzzle(name) if name in PUZZLES and PUZZLES[name].family == self.family:
                self._take(self._edited(self.now.document.changed(puzzle=name, expected={})))
            case commands.ChooseCase(case):
                self._choose_case(case)
            case events.MoveNode(node, x, y):
                self._require_readable()
                if node in (positions := self.now.document.positions):
                    self._change(self.now.document.changed(positions=positions | {node: _on_sheet(x, y)}))
            case events.Tidy():
                self._require_readable()
                self._change(self.now.document.changed(positions={}))
            case events.AddNode(x, y):
                self._require_readable()
                if node_at(complex(*(place := _on_sheet(x, y))), self.now.document.placed()) is None:
                    self._edit(events.AddNode(*place))
            case events.DeleteNode() | events.Rename() | events.ToggleMark() | events.ChangeEdge() | events.Pin():
                self._require_readable()
                self._edit(command)
            case commands.Convert():
                if self.offer:
                    self._take(self.offer, readable_only=True)
            case commands.Retry():
                before = self.now
                self.history.now, shown = self._settled(before.changed(serial=token()))
                self._show(shown, before)
            case events.Undo() | events.Redo():
                self._travel(back=isinstance(command, events.Undo))
            case events.Walk(node):
                if not self.problem:  # or the click was on a picture that has been replaced
                    self._excerpt, self._focus = jobs.excerpt(self.now.drawn, node, self.lang), node
            case events.Prove(node):
                if self.problem and node in self.problem.nodes:
                    self._proof = node, jobs.proved(self.now.drawn.puzzle, self.problem, node)
            case events.TryWorld(roles):
                self._world, self._supposed = roles, None
            case commands.SetEditing(editing):
                self.editing = editing
            case _:
                raise events.unknown(command)

    def _require_readable(self, otherwise: str = "mend_first") -> None:
        if self.shown.error:
            raise InputError(say(otherwise))

    def _visit(self, page: str, query: Mapping[str, str]) -> None:
        """A page's bare address leads to the work in hand, if that is of the page's puzzle."""
        address = next(({part: query[part]} for part in ("p", "example", "draft") if part in query), None)
        if not address and page in PUZZLES and page not in (self.family, self.puzzle.name):
            address = {"example": catalogue.opening(page)}
        step = query.get("step", "")
        self._go_to(address or self.address, int(step) if step.isascii() and step.isdigit() and len(step) < 9 else None)
        if not self._visited:  # the opening example was never seen
            self.history.past.clear()
        self._visited = True

    def _go_to(self, address: dict[str, str], step: int | None) -> None:
        """With a step, the player starts afresh there. Without, it is as the user left it."""
        known = self.history.find(address)
        if "draft" in address and not known:
            raise InputError(say("no_such_draft"))
        if not known or ("example" in address and step is not None and known is not self.now):
            opened = jobs.unpacked(address["p"]) if "p" in address else catalogue.example(address["example"])
            self._open(opened, address, step or 0)
            return
        if known is not self.now:
            before, (version, shown) = self.now, self._settled(known)
            self.history.return_to(version)
            self._show(shown, before)
        if step is not None:
            self.history.now = self.now.changed(serial=token(), step=step)
            self._news = None

    def _open(
        self, document: Document, origin: dict[str, str] | None = None, step: int = 0, is_random: bool = False
    ) -> None:
        """Another puzzle. If it cannot be read, its text is there to be mended."""
        if PUZZLES[document.puzzle].family != self.family:
            self.leaving = document
            return
        version, shown = self._settled(Version(document=document, origin=origin, step=step, is_random=is_random))
        if isinstance(shown.error, Unfinished):
            raise shown.error
        is_example = "example" in (origin or ()) or catalogue.is_shipped(document)
        if is_example and not shown.error:
            version = self._lent(version, shown)
        self._commit(version.changed(chosen_form=jobs.answered_form(document)), shown)
        self.editing |= bool(shown.error) or not document.input.strip()

    @staticmethod
    def _lent(version: Version, shown: Shown) -> Version:
        document = version.document
        words = {field: getattr(document, field) for field in WORDS}
        borrowed = Borrowed(example=document.title, words=words, signatures=_signatures(document, shown))
        return version.changed(document=document.changed(title="", lesson=""), borrowed=borrowed, is_its_example=True)

    def _type(self, text: str) -> None:
        if text == self.now.document.input:
            return
        if is_saved(text):
            with suppress(InputError):  # it then stays in the box, where reading it gives the same message
                self._open(jobs.run(from_toml, text))
                return
        self._take(self._edited(typing_in.retyped(self.now.document, self.shown.survey, text, self.now.chosen_form)))

    def _describe(self, field: str, text: str) -> None:
        if text == in_language(getattr(self.document, field), self.lang):
            return
        own, borrowed = getattr(self.now.document, field), self.now.borrowed
        if borrowed:
            borrowed = borrowed.model_copy(update={"words": {k: v for k, v in borrowed.words.items() if k != field}})
        described = self.now.document.changed(**{field: text if isinstance(own, str) else own | {self.lang: text}})
        self._commit(self._edited(described).changed(borrowed=borrowed))

    def _choose_case(self, case: int) -> None:
        self._require_readable()
        document = self.now.document.changed(case=case, pins={})
        old, new = self.problem, jobs.survey(document).problem
        if case != self.now.document.case:
            same_graph = old and new and old.edges == new.edges
            self._change(document if same_graph else document.changed(positions={}))
            self.history.now = self.now.changed(serial=token(), step=0)
            self._news = None

    def _edit(self, edit: events.Edit) -> None:
        edited = drawing.edited(self.now.document, self.problem, edit)
        if edited.conversion:
            self.offer = self._edited(edited.document)
            raise InputError(edited.conversion)
        self._change(edited.document)

    def _travel(self, back: bool) -> None:
        if versions := self.history.past if back else self.history.future:
            before, (version, shown) = self.now, self._settled(versions[-1])
            (self.history.undo if back else self.history.redo)()
            self.history.now = version
            self._show(shown, before)

    # From a version to what is shown

    def _edited(self, document: Document) -> Version:
        return self.now.changed(document=document, origin=None, is_random=False)

    def _change(self, document: Document) -> None:
        self._take(self._edited(document), readable_only=True)

    def _take(self, version: Version, readable_only: bool = False) -> None:
        """The same puzzle, altered. If nodes have kept their places, the new answer is shown at once."""
        if version.document == self.now.document:
            return
        placed = version.document.positions
        version, shown = self._settled(version)
        if shown.error and readable_only:
            raise shown.error
        if version.document == self.now.document:
            return
        stayed = not placed.keys().isdisjoint(version.drawn.positions)
        if not (stayed or shown.error or version.drawn.input == ""):
            version = version.changed(sheet=token())
        as_before = (version.drawn.puzzle, shown.survey.problem) == (self.now.drawn.puzzle, self.problem)
        if not (shown.error or (as_before and shown.solved)):
            version = version.changed(serial=token(), step=-1 if stayed else 0)
        self.editing |= bool(shown.error)
        self._commit(version, shown)

    def _commit(self, version: Version, shown: Shown | None = None) -> None:
        before = self.now
        self.history.commit(version)
        self._show(shown or self.shown, before)

    def _show(self, shown: Shown, before: Version) -> None:
        if self.now.serial != before.serial:
            old, new, same_sheet = self.shown.solved, shown.solved, self.now.sheet == before.sheet
            self._news = _news(old, new) if old and new and same_sheet and self.now.step else None
            self._excerpt = self._focus = self._supposed = self._proof = None
            self._world = {}
        self.shown = shown

    def _settled(self, version: Version) -> tuple[Version, Shown]:
        """With a place for every node or, if its text has an error, with the last picture."""
        hint = version.layout or (self.shown.solved.layout if self.shown.solved else None)
        try:
            shown = self._draw(version.document, hint)
        except InputError as error:
            if version.readable is None:
                now = self.now
                version = version.changed(readable=now.drawn, serial=now.serial, sheet=now.sheet, step=now.step)
            is_up = version.drawn == self.now.drawn
            try:
                last = self.shown if is_up else self._draw(version.drawn, hint)
            except Unfinished:  # an old picture is not worth losing the text for
                version = version.changed(readable=Document(puzzle=version.drawn.puzzle), serial=token())
                with jobs.in_this_process():
                    last = self._draw(version.drawn, None)
            return version, last._replace(error=error)
        return _placed(version, shown), shown

    def _draw(self, document: Document, hint: Layout | None, lang: str | None = None) -> Shown:
        survey, placed = jobs.survey(document), document.placed()
        if survey.problem is None:
            return Shown(survey, None)
        before = hint if hint and placed.items() & hint.positions.items() else None
        return Shown(
            survey, jobs.solved(document.puzzle, survey.problem, lang or self.lang, placed, before, survey.grid)
        )

    # Other languages, and other sessions

    def translate(self, lang: str) -> None:
        hint = self.shown.solved.layout if self.shown.solved else None
        try:
            self.shown, self._excerpt = self._draw(self.now.drawn, hint, lang)._replace(error=self.shown.error), None
        except InputError as unfinished:
            self.notice = unfinished
        super().translate(lang)

    @property
    def is_kept_whole(self) -> bool:
        return self.now.can_be_kept

    def keep(self) -> str:
        history, whole = self.history.to_keep(), self.is_kept_whole
        focus = self._focus if whole else None
        return _Kept(
            history=history, whole=whole, editing=self.editing, focus=focus, world=self._world
        ).model_dump_json()

    def resume(self, kept: str) -> None:
        state = _Kept.model_validate_json(kept)
        if state.history:
            version, self.shown = self._settled(state.history.now)
            self.history = state.history
            self.history.now = version
        self.editing, self._focus, self._world, self._visited = state.editing, state.focus, state.world, True
        self.notice = None if state.whole else InputError(say("was_too_large"))


@cache
def _opening(name: str, lang: str) -> Shown:
    """Every tab begins with one of these, so it is made once, and here."""
    document = catalogue.shipped()[name]
    with jobs.in_this_process():
        survey = jobs.survey(document)
        return Shown(survey, jobs.solved(document.puzzle, document.problem(), lang, document.placed()))


def _placed(version: Version, shown: Shown) -> Version:
    document, layout = version.document.changed(form=shown.survey.form), shown.solved and shown.solved.layout
    if layout:
        document = document.changed(positions={node: (at.real, at.imag) for node, at in layout.positions.items()})
    held = layout if layout and len(layout.routes) <= ROUTES_HELD else None
    lent = version.borrowed and not version.borrowed.signatures.isdisjoint(_signatures(document, shown))
    return version.changed(document=document, readable=None, layout=held, is_its_example=bool(lent))


def _signatures(document: Document, shown: Shown) -> frozenset[str]:
    return signatures(document, shown.survey.problem, shown.solved.solution if shown.solved else None)


def _on_sheet(x: float, y: float) -> tuple[float, float]:
    """Well inside what a saved puzzle allows, since nodes are placed round this one."""
    place = rounded(complex(*(min(max(along, -FARTHEST / 2), FARTHEST / 2) for along in (x, y))))
    return place.real, place.imag


def _news(old: jobs.Solved, new: jobs.Solved) -> Remark | None:
    shared = [node for node in new.solution if node in old.solution]
    changed = [node for node in shared if old.solution[node].value != new.solution[node].value]
    sentence = say("changed" if changed else "unchanged", count=len(changed), nodes=changed)
    return Remark(sentence, changed) if shared else None
