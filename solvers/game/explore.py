"""From a game's rules to its graph. The rules may be a user's own, so all that they give is checked."""

import traceback
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

from solvers.core import InputError, Solution, Verdict, brief
from solvers.draft import Draft
from solvers.game import say
from solvers.game.algorithm import graph_of, solve_graph
from solvers.game.model import DRAW, LOSE, MOVE, WIN
from solvers.game.players import SETTING, as_setting
from solvers.limits import LIMITS

_MARKS = {WIN: "won", LOSE: "lost", DRAW: "tie"}


class Rules[Position: Hashable](NamedTuple):
    """Having no move is a loss."""

    start: Position
    moves: Callable[[Position], Iterable[Position]]
    outcome: Callable[[Position], str | None] | None = None  # for the player to move, or None while play goes on
    turn: Callable[[Position], object] | None = None  # that player's name
    name: Callable[[Position], object] = str


class Game(Mapping[str, list[str]]):
    """For each position's name, those that it moves to. Inside, positions are numbers, for speed."""

    def __init__(self) -> None:
        self.found: list[Any] = []  # the positions; the start is the first
        self.names: list[str] = []
        self.moves: dict[int, list[int]] = {}  # a move may come twice, which changes no verdict
        self.endings: dict[int, str] = {}
        self.players: list[str] = []  # the one who moves first, and the other

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.names, count(), strict=False))

    @cached_property
    def positions(self) -> dict[str, Any]:
        return dict(zip(self.names, self.found, strict=True))

    def __getitem__(self, name: str) -> list[str]:
        return [self.names[after] for after in dict.fromkeys(self.moves[self.numbers[name]])]

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def __repr__(self) -> str:
        return f"<Game of {len(self):,} positions>"

    def solve(self, target: str | None = None) -> Solution:
        endings, names = self.endings | ({} if target is None else {self.numbers[target]: LOSE}), self.names
        verdicts = solve_graph(graph_of(self.moves), endings).values()
        return {
            name: Verdict(value, depth, None if via is None else names[via])
            for name, (value, depth, via) in zip(names, verdicts, strict=True)
        }

    def add_to(self, draft: Draft) -> Draft:
        for name in self:
            draft.add_node(name)
        for name, moves in self.items():
            for after in moves:
                draft.add_edge(name, after, MOVE)
        draft.marks["start", self.names[0]] = None
        draft.marks |= dict.fromkeys((_MARKS[value], self.names[at]) for at, value in self.endings.items())
        draft.settings |= {SETTING: as_setting(self.players)} if len(self.players) == 2 else {}
        return draft


def explore[Position: Hashable](
    rules: Rules[Position], most_positions: int = LIMITS["nodes"], most_moves: int = LIMITS["edges"]
) -> Game:
    """Every position that play can reach."""
    game, position, room = Game(), rules.start, most_moves
    found, longest = game.found, LIMITS["name"]
    found.append(position)
    try:
        _require_hashable(found)
        numbers = {position: 0}
        for number, position in enumerate(found):
            game.names.append(name := unicodedata.normalize("NFC", str(rules.name(position))))
            if len(found) > most_positions or len(name) > longest:
                key = "rules_long_name" if len(name) > longest else "rules_endless"
                raise InputError(say(key, limit=most_positions, longest=longest, position=_shown(position)))
            game.moves[number] = reached = []
            if rules.outcome and (value := rules.outcome(position)) is not None:
                game.endings[number] = _checked(value, position)
                continue
            if not isinstance(afters := rules.moves(position), list):
                afters = list(islice(_iterable(afters, position), room + 1))
            if (room := room - len(afters)) < 0:
                raise InputError(say("rules_many_moves", limit=most_moves, position=_shown(position)))
            try:
                for after in afters:
                    if (at := numbers.get(after)) is None:
                        at = numbers[after] = len(found)
                        found.append(after)
                    reached.append(at)
            except TypeError:
                _require_hashable(afters)
                raise
        _require_distinct_names(game)
        if rules.turn:
            game.players = _players(game, rules.turn)
    except InputError:
        raise
    except Exception as error:
        raise InputError(say("rules_at", fault=users_error(error).phrase, position=_shown(position))) from error
    return game


def users_error(error: BaseException) -> InputError:
    """With the line of the user's own code where it arose."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not _is_ours_or_pythons(frame.filename)]
    told = f"{type(error).__name__}: {brief(error.msg if isinstance(error, SyntaxError) else str(error))}"
    if isinstance(error, SyntaxError):
        file, line, code = error.filename or "", error.lineno, error.text
    elif frames:
        file, line, code = frames[-1].filename, frames[-1].lineno, frames[-1].line
    else:
        return InputError(say("rules_failed", error=told))
    return InputError(say("rules_failed_in", file=Path(file).name, line=str(line), code=brief(code or ""), error=told))


def _is_ours_or_pythons(file: str) -> bool:
    folders = (
        Path(__file__).parents[1],
        Path(__file__).parents[2] / "moonstep" / "commands",
        Path(traceback.__file__).parent,
    )
    return file.startswith("<frozen") or "site-packages" in file or any(map(Path(file).is_relative_to, folders))


def _shown(position: object) -> str:
    return brief(repr(position))


def _checked(value: object, position: object) -> str:
    if value not in (WIN, LOSE, DRAW):
        raise InputError(say("rules_outcome", value=_shown(value), position=_shown(position)))
    return str(value)


def _iterable[Position](moves: Iterable[Position], position: object) -> Iterable[Position]:
    if moves is None or isinstance(moves, str | int):
        raise InputError(say("rules_no_list", value=_shown(moves), position=_shown(position)))
    return moves


def _require_distinct_names(game: Game) -> None:
    if len(set(game.names)) < len(game):
        first, name = next((at, name) for at, name in enumerate(game) if game.numbers[name] != at)
        one, other = game.found[first], game.positions[name]
        raise InputError(say("rules_same_name", name=brief(name), one=_shown(one), other=_shown(other)))


def _require_hashable(positions: Iterable[object]) -> None:
    for position in positions:
        try:
            hash(position)
        except TypeError:
            raise InputError(say("rules_unhashable", position=_shown(position))) from None


def _players(game: Game, turn: Callable[[Any], object]) -> list[str]:
    movers = {name: str(turn(position)) for name, position in game.positions.items()}
    for name, moves in game.items():
        for after in moves:
            if movers[after] == movers[name]:
                raise InputError(say("rules_same_turn", player=brief(movers[name]), node=name, after=after))
    players = list(dict.fromkeys(movers.values()))
    if len(players) > 2:
        raise InputError(say("rules_many_players", players=list(map(brief, players))))
    return players
