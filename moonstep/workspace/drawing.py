"""From an edit on the picture to the document that has it."""

from typing import NamedTuple

from moonstep.document import amend, edits
from moonstep.document.saved import Document
from moonstep.scene import events
from moonstep.workspace import jobs, say
from solvers.core import Edge, Problem
from solvers.registry import PUZZLES
from solvers.words import Phrase


class Edited(NamedTuple):
    document: Document
    conversion: Phrase | None = None  # what the user must agree to first


def edited(document: Document, problem: Problem | None, edit: events.Edit) -> Edited:
    """Without `problem`, which is too large to draw, only a pin can be moved."""
    notation = PUZZLES[document.puzzle].notation
    if isinstance(edit, events.ToggleMark) and edit.mark in notation.pins and problem:
        edit = events.Pin(edit.mark, None if problem.pin(edit.mark) == edit.node else edit.node)
    if isinstance(edit, events.Pin):
        if edit.mark not in notation.pins:
            raise events.unknown(edit)
        return Edited(jobs.run(amend.pinned, document, edit.mark, edit.node))
    if problem is None:
        return Edited(document)
    positions, renamed = document.positions, {}
    match edit:
        case events.AddNode(x, y):
            wanted = edits.add_node(problem, node := edits.fresh_name(problem))
            positions = positions | {node: (x, y)}
        case events.DeleteNode(node):
            wanted = edits.delete_node(problem, node)
        case events.Rename(node, name):
            wanted, renamed = edits.rename(problem, node, name), {node: name}
            positions = {renamed.get(other, other): place for other, place in positions.items()}
        case events.ToggleMark(node, mark):
            wanted = edits.toggle_mark(notation, problem, node, mark)
        case events.ChangeEdge(old, new):
            wanted = edits.change_edge(notation, problem, old and Edge(*old), new and Edge(*new))
    if wanted == problem:
        return Edited(document)
    if in_place := jobs.run(amend.amended, document, wanted, renamed):
        return Edited(in_place.changed(positions=positions))
    return Edited(document.as_typed(wanted).changed(positions=positions, expected={}), _conversion(document))


def _conversion(document: Document) -> Phrase:
    others = len(jobs.survey(document).labels) - 1
    if document.form == "edges":
        return say("convert_typed")
    return say("convert_many" if others > 0 else "convert", form=say(f"form_{document.form}"), others=others)
