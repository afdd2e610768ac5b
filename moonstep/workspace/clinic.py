"""What one user has pasted into the Clinic, and what is found in it."""

import hashlib

from pydantic import BaseModel

from moonstep.clinic import gallery, say
from moonstep.clinic.compare import compare, output_lines
from moonstep.clinic.trials import clinic_of
from moonstep.document.saved import Document
from moonstep.scene import events, schema
from moonstep.worker import Unfinished
from moonstep.workspace import commands, jobs
from moonstep.workspace.work import LONGEST_KEPT, Work
from moonstep.workspace.workspace import Workspace
from solvers.core import InputError
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES
from solvers.words import Phrase

PATIENTS = [name for name, puzzle in PUZZLES.items() if puzzle.clinic]
LONGEST_DIAGNOSED = 300  # characters of input


class _Kept(BaseModel):
    puzzle: str = PATIENTS[0]
    mistake: str | None = None  # that is being stepped through, in place of the user's output
    pasted: dict[str, str] = {}  # by the name of its box


class Clinic(Work):
    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        self.state = _Kept()
        self.finding: Phrase | InputError
        self.workspace: Workspace | None = None  # with the first wrong answer in it
        self._why: str | None = None
        self._examined: dict[str, str] | None = None
        with jobs.in_this_process():  # the sample
            self._examine()

    @property
    def puzzle(self) -> Puzzle:
        return PUZZLES[self.state.puzzle]

    def boxes(self) -> dict[str, str]:
        """The input and the output, by the names of their boxes. They begin as a known mistake's."""
        return {name: self.state.pasted.get(name, text) for name, text in self._samples().items()}

    def _samples(self) -> dict[str, str]:
        sample = next(iter(gallery.exhibits(self.state.puzzle).values()))
        return {f"{self.state.puzzle} input": sample.contest.text(), f"{self.state.puzzle} output": sample.output}

    def is_sample(self, box: str) -> bool:
        return self.boxes()[box] == self._samples()[box]

    @property
    def exhibit(self) -> gallery.Exhibit | None:
        return gallery.exhibits(self.state.puzzle).get(self.state.mistake or "")

    @property
    def address(self) -> dict[str, str]:
        return {"puzzle": self.state.puzzle} | ({"mistake": self.exhibit.mistake} if self.exhibit else {})

    def _obey(self, command: commands.Command) -> None:
        match command:
            case events.Visit(_, query) | commands.Choose(query):
                self.state.mistake = query.get("mistake")
                self.state.puzzle = query["puzzle"] if query.get("puzzle") in PATIENTS else self.state.puzzle
                self._examine()
            case events.Write(field, text):
                self.state.pasted[field] = text
                self._examine()
            case commands.Retry() if not self.workspace:
                self._examine()
            case events.Walk() | events.TryWorld() | commands.ChooseCase() | commands.Retry():
                if self.workspace:
                    self.workspace.do(command)
                    self.notice = self.workspace.notice
            case _:
                raise events.unknown(command)

    def _examine(self) -> None:
        if self.boxes() == self._examined:
            return
        self.workspace = self._examined = None
        try:
            self.finding = self._compared(*self.boxes().values())
        except InputError as error:
            self.finding, self.workspace = error, None
        self._examined = None if isinstance(self.finding, Unfinished) else self.boxes()

    def _compared(self, source: str, output: str) -> Phrase:
        puzzle = self.puzzle
        document = Document(puzzle=puzzle.name, input=source, form="contest")
        survey = jobs.survey(document)
        difference = jobs.run(compare, survey.answers, output)
        self.workspace = Workspace(puzzle.family, self.lang)
        self.workspace.do(commands.Open(document.changed(case=difference.case + 1 if difference else 1)))
        if stopped := self.workspace.notice:
            raise stopped
        problem, solved = self.workspace.problem, self.workspace.shown.solved
        self._why = puzzle.subject(problem, solved.solution) if problem and solved else None
        if problem and solved and difference and difference.kind == "wrong":
            self._why = clinic_of(puzzle).witness(problem, solved.solution, difference.found) or ""
        if not difference:
            return say("all_right", count=len(survey.answers))
        finding = difference.describe(survey.labels)
        if problem and difference.kind == "wrong" and len(source) <= LONGEST_DIAGNOSED:
            alike = jobs.mistakes_that_print(document, output_lines(output))
            if alike:
                return say("as_below", finding=finding, names=[puzzle.say(f"mistake_{mistake}") for mistake in alike])
        return finding

    def cue(self) -> schema.Cue:
        """The workspace's own is new each time that it is made, which would lose the user's place at a reload."""
        if not self.workspace or not self.workspace.problem:
            return self.workspace.cue() if self.workspace else {}
        pasted = hashlib.sha256(repr(self.boxes()).encode()).hexdigest()[:12]
        return self.workspace.cue() | {
            "serial": pasted,
            "sheet": pasted,
            "step": -1,
            "why": self._why,
            "onward": [],
            "can_edit": False,
        }

    def translate(self, lang: str) -> None:
        if self.workspace:
            self.workspace.translate(lang)
        super().translate(lang)

    @property
    def is_kept_whole(self) -> bool:
        return all(len(text) <= LONGEST_KEPT for text in self.state.pasted.values())

    def keep(self) -> str:
        fitting = {name: text for name, text in self.state.pasted.items() if len(text) <= LONGEST_KEPT}
        return self.state.model_copy(update={"pasted": fitting}).model_dump_json()

    def resume(self, kept: str) -> None:
        if (state := _Kept.model_validate_json(kept)).puzzle in PATIENTS:
            self.state = state
            self._examine()
