"""The usual design: each step is a Streamlit rerun that sends a new pyvis page. Layout and steps are cached."""

import re

import streamlit as st
from pyvis.network import Network

from benchmarks.timing import JUDGES
from moonstep.scene.layout import Positions, arrange
from solvers.core import Problem
from solvers.registry import PUZZLES

COLOURS = {"win": "#009e73", "lose": "#d55e00", "draw": "#f0e442"}
TELL_WHEN_DRAWN = "drawGraph().once('afterDrawing', () => parent.postMessage('drawn', '*'));"


@st.cache_resource
def prepared(size: int, seed: int) -> tuple[Problem, Positions, list[tuple[str, dict[str, str]]]]:
    problem = JUDGES["game"].generate("acyclic", size, seed, 1).problem(0)
    steps = [
        (frame.remark.sentence.render("en"), {node: look.state for node, look in frame.looks.items()})
        for frame in PUZZLES["game"].narrate(problem)
    ]
    return problem, arrange(problem, {}).positions, steps


problem, positions, steps = prepared(int(st.query_params["size"]), int(st.query_params["seed"]))
step = st.session_state["step"] = st.session_state.get("step", 0) + st.button("Next step")
states = {node: state for _, changed in steps[: step + 1] for node, state in changed.items()}
network = Network(height="480px", directed=True, cdn_resources="in_line")
network.options = {"physics": {"enabled": False}, "edges": {"smooth": False}}
for node, place in positions.items():
    network.add_node(node, color=COLOURS.get(states.get(node, ""), "#ddd"), x=place.real, y=place.imag)
for tail, head, _ in problem.edges:
    network.add_edge(tail, head)
offline = re.sub(r'<link\s+href="https:[^>]*>|<script\s+src="https:[^>]*></script>', "", network.generate_html())
st.text(steps[step][0])
st.iframe(f"{offline.replace('drawGraph();', TELL_WHEN_DRAWN)}<!-- {step} -->", height=500)
