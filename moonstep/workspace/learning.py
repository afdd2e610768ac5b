"""Which chapter one user has open. Their progress is the browser's to keep."""

from contextlib import nullcontext
from functools import lru_cache

from moonstep.course import say
from moonstep.course.articles import chapter_article, home_article
from moonstep.course.chapters import chapters, last_changes
from moonstep.course.schema import Article
from moonstep.document import catalogue
from moonstep.scene import events
from moonstep.workspace import jobs
from moonstep.workspace.addresses import InApp
from moonstep.workspace.commands import Command
from moonstep.workspace.work import Work
from solvers.core import InputError, brief


def article(chapter: str | None, lang: str) -> Article:
    """Without a chapter, the home page."""
    return _article(chapter, lang, last_changes())


@lru_cache(maxsize=64)
def _article(chapter: str | None, lang: str, changes: object) -> Article:
    # Moonstep's own are quick to make. A teacher's files may be of any size.
    with nullcontext() if catalogue.own_folder() else jobs.in_this_process():
        if chapter is None:
            return jobs.run(home_article, lang, InApp(lang))
        return jobs.run(chapter_article, chapter, lang, InApp(lang))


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
