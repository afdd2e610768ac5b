"""The most that Moonstep takes. docs/input.md lists these."""

from solvers import say
from solvers.core import InputError, Place

LIMITS = {
    "contest_bytes": 256 * 2**20,
    "contest_nodes": 2_000_000,
    "contest_edges": 10_000_000,
    "queries": 100_000,
    "work": 10_000_000_000,  # queries × (nodes + edges)
    "players": 20_000_000,  # in all the cases of one contest text
    "bytes": 32 * 2**20,
    "python_bytes": 4 * 2**20,
    "cells": 5_000_000,
    "nodes": 300_000,
    "edges": 1_500_000,
    "name": 200,
    "drawn_nodes": 1_000,
    "drawn_edges": 20_000,
    "positions": 20_000,
    "classic_moves": 250_000,
    "table_players": 200,
    "statements": 2_000,
}


def can_draw(nodes: int, edges: int) -> bool:
    return nodes <= LIMITS["drawn_nodes"] and edges <= LIMITS["drawn_edges"]


def within(limit: str, count: int, place: Place | None = None) -> None:
    if count > LIMITS[limit]:
        raise InputError(say("past_limit", limit=LIMITS[limit], what=say(f"limit_{limit}")), place)
