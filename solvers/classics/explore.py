"""From a game's rules to its graph."""

from collections.abc import Hashable

from solvers.classics.rules import Rules
from solvers.draft import Draft
from solvers.game.model import MOVE
from solvers.limits import within


def explore[Position: Hashable](rules: Rules[Position], draft: Draft) -> dict[str, Position]:
    """Add every position that play can reach to a draft, and return them by name."""
    names, frontier = {rules.start: rules.name(rules.start)}, [rules.start]
    draft.add_node(names[rules.start])
    draft.marks["start", names[rules.start]] = None
    for position in frontier:
        if rules.grid:
            draft.grid[names[position]] = rules.grid(position)
        if ending := rules.ending(position):
            draft.marks[ending, names[position]] = None
        for _, after in rules.moves(position):
            if after not in names:
                names[after] = rules.name(after)
                frontier.append(after)
            draft.add_edge(names[position], names[after], MOVE)
        within("positions", len(names))
        within("classic_moves", len(draft.edges))
    return {name: position for position, name in names.items()}
