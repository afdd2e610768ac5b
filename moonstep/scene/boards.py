"""A classic game on its board, with every position and its best move."""

from collections import defaultdict
from typing import Any

from moonstep.scene import schema, theme
from moonstep.scene.layout import Layout
from moonstep.scene.recording import Recorder
from moonstep.scene.scenes import told_scene
from solvers.classics import say
from solvers.classics.menu import classic
from solvers.core import Solution
from solvers.draft import Draft
from solvers.registry import PUZZLES


def board_scene(text: str, lang: str) -> schema.Scene:
    puzzle, chosen = PUZZLES["game"], classic(text)
    game, board = chosen.explore(), chosen.board()
    problem, positions = game.add_to(Draft()).problem(), list(game.positions.values())
    recorder, solution = Recorder(puzzle, problem, lang), puzzle.solve(problem)
    playable = recorder.positions(solution)
    for name, recorded in zip(game, playable, strict=True):
        if recorded["ending"]:
            recorded["ending"] = chosen.ending(game.endings.get(game.numbers[name]), recorded["value"]).render(lang)
    held = [board.pieces(position) for position in positions]
    pieces = sorted({piece for on in held for piece in on.values()})
    codes = {piece: str(number) for number, piece in enumerate(pieces)}
    drawn: schema.Board = {
        "cells": list(board.cells),
        "squares": board.squares,
        "labels": list(board.labels),
        "lines": list(board.lines),
        "captions": list(board.captions),
        "struck": {at: line for at, position in enumerate(positions) if (line := board.winning_line(position))},
        "pieces": [
            {"name": piece, "path": theme.PIECES.get(piece, theme.DISC), "fill": theme.PIECE_FILLS.get(piece)}
            for piece in pieces
        ],
        "held": ["".join(codes[on[cell]] if cell in on else "." for cell in range(len(board.cells))) for on in held],
        "clicks": [[board.click(game.positions[name], game.positions[after]) for after in game[name]] for name in game],
        "grids": board.pair and _grids(recorder, solution, list(map(board.pair, positions))),
    }
    scene = told_scene(recorder, Layout({}, {}), {}, [])
    if game.players:
        for key, player in zip(("side_first", "side_second"), game.players, strict=True):
            scene["words"][key] = say(f"be_{player}").render(lang)
    return {**scene, "positions": playable, "board": drawn}


def _grids(recorder: Recorder, solution: Solution, places: list[tuple[int, int, int]]) -> schema.Grids:
    puzzle, problem = recorder.puzzle, recorder.problem

    def words(key: str, **args: Any) -> str:
        return say(key, **args).render(recorder.lang)

    reasons = {node: puzzle.needs(puzzle.reason)(problem, solution, node) for node in problem.nodes}
    by_depth = defaultdict[int | None, list[str]](list)
    for node, verdict in solution.items():
        by_depth[verdict.depth].append(node)
    draws = len(by_depth.pop(None, []))
    waves = [
        words("grid_wave" if depth else "grid_endings", depth=depth, count=len(nodes), example=reasons[nodes[0]])
        for depth, nodes in sorted(by_depth.items())
    ]
    return {
        "titles": [words("grid_mouse"), words("grid_cat")],
        "axes": words("grid_axes"),
        "places": places,
        "waves": [words("grid_intro"), *waves, words("grid_draws", count=draws)],
        "wave_of": [len(waves) + 1 if verdict.depth is None else verdict.depth + 1 for verdict in solution.values()],
        "reasons": [reason.render(recorder.lang) for reason in reasons.values()],
    }
