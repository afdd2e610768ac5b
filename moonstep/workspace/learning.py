"""Which chapter one user has open. Their progress is the browser's to keep."""

from moonstep.course import say
from moonstep.course.chapters import chapters
from moonstep.scene import events
from moonstep.workspace.commands import Command
from moonstep.workspace.work import Work
from solvers.core import InputError, brief


class Learning(Work):
    _chosen = ""

    @property
    def chapter(self) -> str:
        names = list(chapters())
        return self._chosen if self._chosen in names else names[0]

    def _obey(self, command: Command) -> None:
        if not isinstance(command, events.Visit):
            raise events.unknown(command)
        if (name := command.query.get("chapter", self.chapter)) not in chapters():
            raise InputError(say("no_such_chapter", name=brief(name)))
        self._chosen = name

    @property
    def address(self) -> dict[str, str]:
        return {"chapter": self.chapter}

    def keep(self) -> str:
        return self.chapter

    def resume(self, kept: str) -> None:
        self._chosen = kept
