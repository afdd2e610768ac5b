"""The directives that set no task: a problem's sample, its tiers, and its programs."""

from base64 import b64encode

from markupsafe import Markup

from moonstep.course.directive import Directive
from moonstep.course.templates import render
from moonstep.scene import code
from solvers.listings import PROGRAMS, listings, starters
from solvers.puzzle import Puzzle
from solvers.typed import lines

KINDS = ("sample", "tiers", "program")


def insert(directive: Directive, puzzle: Puzzle, lang: str) -> Markup:
    clinic, judge = puzzle.needs(puzzle.clinic), puzzle.needs(puzzle.judge)
    if directive.kind == "sample":
        contest = judge.read(lines(directive.graph or clinic.samples[0]))
        return render("sample", lang, given=contest.text(), printed="\n".join(judge.answers(contest)))
    if directive.kind == "tiers":
        return render("tiers", lang, tiers=[puzzle.say(f"tier_{tier.name}") for tier in clinic.tiers])
    whole, begun = listings(puzzle, lang), starters(puzzle, lang)
    programs = [
        listing
        | {"file": PROGRAMS[name], "whole": _address(whole[name].text()), "starter": _address(begun[name].text())}
        for listing in code.coloured(puzzle, lang)
        if (name := listing["name"]) in PROGRAMS
    ]
    return render("program", lang, programs=programs)


def _address(text: str) -> str:
    return f"data:text/plain;charset=utf-8;base64,{b64encode(text.encode()).decode()}"
