"""What carries over when the user changes a puzzle's text: its case, its pins and its nodes' places."""

from contextlib import suppress
from difflib import SequenceMatcher

from moonstep.document.saved import Document
from moonstep.workspace import jobs
from solvers.core import InputError, Problem


def retyped(old: Document, before: jobs.Survey, text: str, chosen_form: str | None) -> Document:
    """`before` is of the last text that could be read. The new one need not be readable."""
    typed = old.changed(input=text, form=None, expected={})
    plain = typed.changed(case=1, pins={})
    try:
        survey = jobs.survey(plain)
    except InputError as error:
        if chosen_form not in error.forms:
            return typed
        return read_as(typed, before, chosen_form)
    return _carried(typed, plain, before, survey)


def read_as(old: Document, before: jobs.Survey, form: str | None) -> Document:
    typed = old.changed(form=form)
    plain = typed.changed(case=1, pins={})
    try:
        return _carried(typed, plain, before, jobs.survey(plain))
    except InputError:
        return typed


def _carried(old: Document, new: Document, before: jobs.Survey, survey: jobs.Survey) -> Document:
    new = new.changed(form=survey.form)
    if 1 < old.case <= len(survey.labels):
        with suppress(InputError):
            survey, new = jobs.survey(new.changed(case=old.case)), new.changed(case=old.case)
    renamed = _renamed(before.problem, survey.problem) if before.problem and survey.problem else {}
    # A start or target that was chosen beside the text stays, unless the text now says otherwise.
    for mark, node in old.pins.items():
        if before.written_pins.get(mark) == survey.written_pins.get(mark):
            with suppress(InputError):
                jobs.survey(pinned := new.changed(pins=new.pins | {mark: renamed.get(node, node)}))
                new = pinned
    return new.changed(positions={renamed.get(node, node): place for node, place in old.positions.items()})


def _renamed(old: Problem, new: Problem) -> dict[str, str]:
    """The names that have gone, each with the new name that stands where it stood among the same neighbours."""
    gone, come = set(old.nodes) - set(new.nodes), set(new.nodes) - set(old.nodes)
    pairs = {
        was: now
        for tag, start, end, new_start, new_end in SequenceMatcher(None, old.nodes, new.nodes).get_opcodes()
        if tag == "replace"
        for was, now in zip(old.nodes[start:end], new.nodes[new_start:new_end], strict=False)
        if was in gone and now in come
    }
    edges = {(pairs.get(tail, tail), pairs.get(head, head), kind) for tail, head, kind in old.edges}
    return pairs if len(gone) < len(old.nodes) or edges == set(new.edges) else {}
