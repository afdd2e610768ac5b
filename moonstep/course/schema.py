"""What the browser is given for a page of the course. player/course/ is the other end."""

from typing import TypedDict

from moonstep.scene.schema import Cue, Graph, Scene


class Line(TypedDict):
    text: str
    indent: int
    after: list[int]  # the right lines that must come before it
    stands_for: int  # a right line: itself, unless it is wrong
    mistake: str | None  # that is made by using a wrong line, or by leaving out a right one


class Trial(TypedDict):
    say: str
    scene: Scene


class Loop(TypedDict):
    lines: list[Line]  # shuffled
    solution: list[int]
    trials: dict[str, Trial]  # each mistake, beside the right run


class Figure(TypedDict):
    id: str  # the same in every language, and another once the task is changed
    scene: Scene
    cue: Cue
    upright: Graph | None  # in place of the scene's own, on a phone
    loop: Loop | None  # that has to be built before the scene is played


class Article(TypedDict):
    name: str
    markup: str  # all text in it has been escaped
    figures: list[Figure]
    words: dict[str, str]
