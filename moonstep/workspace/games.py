"""One user's choice on the Games page. The game in progress is the player's to keep."""

from pydantic import BaseModel

from moonstep.document import catalogue
from moonstep.document.saved import Document
from moonstep.scene import events, schema
from moonstep.workspace import commands, jobs
from moonstep.workspace.work import Work, token
from solvers.classics import say
from solvers.classics.menu import named_in
from solvers.typed import plain
from solvers.words import LANGUAGES


class _Kept(BaseModel):
    game: str = "nim"  # as after `classic:`
    asked: str = "nim"  # the same, or what was asked for since and refused
    round: str = ""  # a new one starts every game afresh


class Games(Work):
    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        self.state = _Kept()

    def _obey(self, command: commands.Command) -> None:
        match command:
            case events.Visit(_, {"example": name}):
                self._play(named_in(catalogue.example(name).input) or self.state.game)
                self.state.round = token()
            case events.Visit(_, query) | commands.Choose(query):
                self._play(query.get("game") or self.state.game)
            case _:
                raise events.unknown(command)

    def _play(self, game: str) -> None:
        self.state.asked = " ".join(plain(game).split())
        jobs.board(self.state.asked, self.lang)
        self.state.game = self.state.asked

    def board(self) -> jobs.Board:
        return jobs.board(self.state.game, self.lang)

    def cue(self) -> schema.Cue:
        return {"serial": f"{self.state.game} {self.state.round}", "mode": "duel"}

    def document(self) -> Document:
        title = say(f"title_{self.board().name}")
        titles = {lang: title.render(lang) for lang in LANGUAGES}
        return Document(puzzle="game", input=f"classic: {self.state.game}\n", title=titles)

    @property
    def address(self) -> dict[str, str]:
        return {"game": self.state.game}

    def keep(self) -> str:
        return self.state.model_dump_json()

    def resume(self, kept: str) -> None:
        state = _Kept.model_validate_json(kept)
        jobs.board(state.game, self.lang)
        self.state = state.model_copy(update={"asked": state.game})
