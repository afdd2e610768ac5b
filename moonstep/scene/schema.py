"""All that Python tells the player. The player's own types are generated from this file and events.py.

A node or an edge is its index here, and every sentence is in the scene's language.
"""

from typing import Literal, NotRequired, TypedDict

type Shape = Literal["round", "square", "diamond"]
type ModeName = Literal["watch", "predict", "draw", "colour", "build", "walk", "duel", "dialogue", "match", "tour"]
type Result = Literal["win", "lose", "draw"]


class Colours(TypedDict):
    paper: str
    panel: str
    ink: str
    quiet: str
    rule: str
    edge: str
    accent: str
    alarm: str
    literal: str  # in a listing


class Palette(TypedDict):
    colours: Colours
    tints: list[str]  # for the ground under a set


class Sizes(TypedDict):
    """In the layout's pixels. A `_y` is a baseline or a top, below a node's centre."""

    node: int
    outline: float
    ring: float
    name: int
    name_y: int
    lone_name_y: int
    text_margin: int
    badge: int
    badge_y: int
    tag: int
    tag_height: int
    tag_y: int
    tag_text_y: int
    token: int
    cross: int
    legible: int  # on the screen: text is enlarged to this, as far as its node has room
    edge: float
    kept_edge: float
    lit_edge: float
    set_margin: int
    set_edge: int
    dashes: list[int]
    faint: float  # an opacity
    supposed: float  # and another, of a fill


class Theme(TypedDict):
    light: Palette
    dark: Palette
    ink_on_fills: str
    sizes: Sizes


class State(TypedDict):
    name: str
    letter: str
    fill: str | None  # None takes the palette's own
    shape: Shape
    emblem: str  # a path above the name, or none


class Remark(TypedDict):
    say: str
    nodes: list[int]
    edges: list[int]
    paint: NotRequired[dict[str, str]]  # a hexadecimal mask of nodes for each state, since a world names every node
    rest: NotRequired[str | None]
    supposing: NotRequired[str]


class Step(Remark):
    phase: str
    kind: str | None  # which names its line in the listings
    looks: list[tuple[int, str, str, int]]  # what changed: node, state, badge, set
    kept: list[int]
    panels: list[tuple[list[int], int]]  # the first chips of each panel, and how many it has in all
    cells: NotRequired[list[tuple[int, int, str]]]  # what changed: array, node, content
    crossed: NotRequired[list[int]]
    turned: NotRequired[bool]  # its edges are shown turned round
    pulse: NotRequired[Literal["back", "forth"]]
    wave: NotRequired[Remark]  # a run that goes a whole depth at a time stops here, and says this


class Node(TypedDict):
    id: int
    label: str
    shape: str
    x: float
    y: float
    span: int
    marks: list[str]
    tag: str
    tag_span: float


Edge = TypedDict(
    "Edge",
    {
        "id": int,
        "from": int,
        "to": int,
        "kind": str,
        "dashes": bool,
        "arrows": str,
        "curve": str,
        "arrowhead": str,
        "turned": str,  # the arrowhead at its other end
        "middle": tuple[int, int],
    },
)


class Ground(TypedDict):
    """Once all that it `needs` are decided, this decides the node."""

    needs: list[int]
    remark: Remark
    argued: bool  # the node's proof is then shown too


class Clue(TypedDict):
    value: str
    grounds: list[Ground]
    objection: Remark  # while no ground holds
    left_over: Remark | None  # its verdict, if nothing ever decides it


class Quiz(TypedDict):
    """What "Predict" needs to follow a student in any order."""

    which: str  # the question that a node answers
    order: list[int]  # in which the algorithm decides the nodes
    verdicts: list[str]  # that a student may give
    asks_verdicts: bool  # of decided nodes too, since more than one value can be forced
    clues: list[Clue]


class Marking(TypedDict):
    labels: list[str]  # the states that a student may give a node, in turn
    blank: str  # what no label counts as
    right: list[str]  # for each node


class Position(TypedDict):
    moves: list[int]
    best: int | None
    blunders: list[int]
    value: str
    badge: str
    worth: str  # to whoever moves here
    worth_badge: str
    hint: str | None
    ending: str | None
    winner: Literal["mover", "other"] | None


class Piece(TypedDict):
    name: str
    path: str
    fill: str | None


class Grids(TypedDict):
    """The positions of two pieces, on a grid for each turn."""

    titles: list[str]
    axes: str
    places: list[tuple[int, int, int]]  # for each position: its grid, row and column
    waves: list[str]  # what is said as each depth is decided
    wave_of: list[int]
    reasons: list[str]


class Board(TypedDict):
    cells: list[tuple[float, float]]
    squares: bool
    labels: list[str]  # of the cells, if moves are told by them
    lines: list[tuple[int, int]]
    captions: list[tuple[float, float, str]]
    pieces: list[Piece]
    held: list[str]  # for each position, a digit for the piece on each cell, or a dot
    clicks: list[list[int]]  # for each position, the cell that makes each move
    struck: dict[int, tuple[int, int]]  # for some positions, the ends of the line that has won
    grids: Grids | None


class Vocabulary(TypedDict):
    """What the player needs to know of the puzzle, whatever the problem."""

    lang: str
    words: dict[str, str]
    theme: Theme
    states: dict[str, State]
    legend: list[str]
    roles: list[str]
    kinds: dict[str, str]
    marks: dict[str, str]
    pins: list[str]


class Graph(TypedDict):
    nodes: list[Node]
    edges: list[Edge]
    options: dict[str, object]  # vis-network's
    box: tuple[float, float, float, float]
    dense: bool
    outlines: dict[int, dict[str, str]]  # by a node's span and shape


class Listing(TypedDict):
    name: str
    title: str
    lines: list[list[tuple[str, str]]]  # pieces of text, each with its kind
    line_of: dict[str, int]  # for each kind of step


class Run(TypedDict):
    steps: list[Step]
    chips: list[tuple[str, str]]
    listings: list[Listing]
    arrays: list[str]
    forest: int | None  # the array whose cells are each node's parent
    panels: list[str]
    phases: dict[str, str]


class Arguments(TypedDict):
    proofs: list[list[Remark]]
    put_off: list[int]  # nodes whose proofs are brief, until the server is asked
    afterword: list[Remark]
    givens: list[str]
    quiz: Quiz | None
    marking: Marking | None


class Scene(Vocabulary, Graph, Run, Arguments):
    """One problem, ready to be played. What it does not have is empty."""

    names: list[str]
    start: int
    positions: list[Position]
    board: Board | None


class Lesson(TypedDict):
    heading: str
    text: str
    opens_at_end: bool


class World(TypedDict):
    roles: dict[str, str]
    remark: Remark


class WorldTable(TypedDict):
    """A world for each way to give out roles, counted with a digit a player: 0 for no role, and then `roles`."""

    remarks: list[Remark]
    paints: list[dict[str, str]]
    entries: list[tuple[int, int]]  # a remark, and its paint


class Choice(TypedDict):
    label: str
    edge: tuple[str, str, str]
    instead_of: tuple[str, str, str]


class Answer(TypedDict):
    choice: int | str  # a node, or the words on a button
    then: int | None  # the next stage; None if it is wrong
    reply: int | None
    steps: list[int]  # of the scene's, which are then no run but a store


class Stage(TypedDict):
    ask: int
    answers: list[Answer]  # none at the end
    hint: str
    best: int | None


class Dialogue(TypedDict):
    """A task of the course, from its first stage. What is asked and replied is a place in `remarks`."""

    opening: list[int]  # steps
    stages: list[Stage]
    remarks: list[Remark]


class Wager(TypedDict):
    """A side or a bet that a reader can take, and then has to make good."""

    ask: str
    label: str
    engine: int  # its side: 0 moves first
    wanted: Result | None  # None takes any
    is_sound: bool
    met: str
    missed: str


class Onward(TypedDict):
    label: str
    address: str


class Cue(TypedDict, total=False):
    """How to open a scene. The player keeps a user's place for each `serial`, and their camera for each `sheet`."""

    serial: str
    sheet: str
    mode: ModeName
    step: int  # -1 is the last
    why: str | None  # a node whose proof is open, or "" for the afterword
    news: Remark | None
    lesson: Lesson | None
    judged: str | None  # the judge's form of the answer, for contest text
    task: str | None
    choices: list[Choice]  # of the edge that the one just drawn is to replace
    proof: tuple[str, list[Remark]] | None  # of a node that was put off
    world: World | None
    worlds: WorldTable | None  # where there is no server to ask
    dialogue: Dialogue
    wagers: list[Wager]
    onward: list[Onward]  # offered at the last step
    outdated: bool  # the text has an error, so this is an older picture
    can_edit: bool
    can_undo: bool
    can_redo: bool
