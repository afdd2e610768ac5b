"""All that the browser tells Python. Nodes go by name, since a scene may be replaced while an event is on its way."""

from dataclasses import dataclass
from typing import Annotated, Literal, dataclass_transform

from pydantic import Field, TypeAdapter, ValidationError

from moonstep.scene import say
from solvers.core import InputError, brief

type Finite = Annotated[float, Field(allow_inf_nan=False)]
type Ends = tuple[str, str, str]  # an edge's tail, head and kind


@dataclass_transform(frozen_default=True)
def command[Kind](kind: type[Kind]) -> type[Kind]:
    return dataclass(frozen=True)(kind)


@command
class AddNode:
    x: Finite
    y: Finite
    type: Literal["add_node"] = "add_node"


@command
class DeleteNode:
    node: str
    type: Literal["delete_node"] = "delete_node"


@command
class Rename:
    node: str
    name: str
    type: Literal["rename"] = "rename"


@command
class ToggleMark:
    node: str
    mark: str
    type: Literal["toggle_mark"] = "toggle_mark"


@command
class ChangeEdge:
    """Take one edge away, draw one, or both."""

    old: Ends | None
    new: Ends | None
    type: Literal["change_edge"] = "change_edge"


@command
class Pin:
    mark: str
    node: str | None
    type: Literal["pin"] = "pin"


@command
class MoveNode:
    node: str
    x: Finite
    y: Finite
    type: Literal["move_node"] = "move_node"


@command
class Tidy:
    type: Literal["tidy"] = "tidy"


@command
class Undo:
    type: Literal["undo"] = "undo"


@command
class Redo:
    type: Literal["redo"] = "redo"


@command
class NextExample:
    type: Literal["next_example"] = "next_example"


@command
class Walk:
    """Explain another node of a problem that is too large to draw."""

    node: str | None
    type: Literal["walk"] = "walk"


@command
class Prove:
    """Find a proof that was put off."""

    node: str
    type: Literal["prove"] = "prove"


@command
class TryWorld:
    roles: dict[str, str]
    type: Literal["try_world"] = "try_world"


@command
class Attempt:
    """An answer to "Build it". None starts again."""

    edge: Ends | None
    instead_of: Ends | None = None
    type: Literal["attempt"] = "attempt"


@command
class Write:
    """What is now in one of the page's text boxes."""

    field: str
    text: str
    type: Literal["write"] = "write"


@command
class Visit:
    """The user has come to an address: by a link, by Back or by Forward."""

    page: str
    query: dict[str, str]
    type: Literal["visit"] = "visit"


@command
class AtStep:
    step: int
    type: Literal["at_step"] = "at_step"


@command
class Storage:
    """Whether the browser has been able to keep the work."""

    works: bool
    type: Literal["storage"] = "storage"


type Edit = AddNode | DeleteNode | Rename | ToggleMark | ChangeEdge | Pin
type Event = Annotated[
    AddNode
    | DeleteNode
    | Rename
    | ToggleMark
    | ChangeEdge
    | Pin
    | MoveNode
    | Tidy
    | Undo
    | Redo
    | NextExample
    | Walk
    | Prove
    | TryWorld
    | Attempt
    | Write
    | Visit
    | AtStep
    | Storage,
    Field(discriminator="type"),
]

_EVENT = TypeAdapter[Event](Event)


@command
class Unknown:
    """What a page of another version has sent. No work obeys it."""

    sent: object


def parse(sent: object) -> Event | Unknown:
    try:
        return _EVENT.validate_python(sent)
    except ValidationError:
        return Unknown(sent)


def unknown(event: object) -> InputError:
    return InputError(say("unknown_event", event=brief(repr(event))))
