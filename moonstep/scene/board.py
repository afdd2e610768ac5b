"""The scene of a classic game: a board to play on, and every position with its best move."""

from moonstep.scene.recording import Json, Script
from solvers.classics.explore import explore
from solvers.classics.menu import classic
from solvers.draft import Draft
from solvers.registry import PUZZLES


def board_scene(game: str, lang: str) -> Json:
    puzzle, rules, draft = PUZZLES["game"], classic(game), Draft()
    positions, problem = explore(rules, draft).values(), draft.problem()
    script = Script(puzzle, problem, lang)
    pieces = sorted({piece for position in positions for piece in rules.pieces(position).values()})
    codes = {piece: str(number) for number, piece in enumerate(pieces)}
    held = (rules.pieces(position) for position in positions)
    board = {
        "cells": rules.cells,
        "squares": rules.squares,
        "numbered": rules.numbered,
        "lines": rules.lines,
        "pieces": pieces,
        "held": ["".join(codes[on[cell]] if cell in on else "." for cell in range(len(rules.cells))) for on in held],
        "clicks": [[cell for cell, _ in rules.moves(position)] for position in positions],
    }
    return script.vocabulary() | script.positions(puzzle.solve(problem)) | {"board": board}
