"""Whatever is brought gives the graph that was meant, a question or a refusal."""

import json

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moonstep.formats.reading import read
from solvers.core import InputError
from tests.support import GAME, HOUSE_RULES

NAMES = [
    [str(number) for number in range(1, 9)],
    [str(number) for number in range(8)],
    list("abcdefgh"),
    ["Gate", "Yard", "Keep", "Moat", "Hall", "Tower", "Well", "Barn"],
    ["北京", "上海", "广州", "深圳", "成都", "西安", "武汉", "南京"],
]


def rows(pattern, graph):
    return "".join(pattern.format(*edge) + "\n" for edge in graph.edges)


def matrix(graph, separator, weight):
    cells = ([weight if graph.has_edge(tail, head) else "0" for head in graph] for tail in graph)
    return [separator.join(row) for row in cells]


def named_matrix(graph, weight):
    body = (f"{node},{row}" for node, row in zip(graph, matrix(graph, ",", weight), strict=True))
    return "\n".join(["," + ",".join(graph), *body])


def counts(graph, between=" "):
    return f"{len(graph)}{between}{len(graph.edges)}\n"


def literal(graph):
    return nx.relabel_nodes(graph, lambda node: int(node) if node.isdigit() else node)


def labels(graph):
    return "".join(f"{at} {node}\n" for at, node in enumerate(graph, 101))


def ids(pattern, graph):
    return rows(pattern, nx.convert_node_labels_to_integers(graph, 101))


# These are never refused, and never asked about.
READ = {
    "arrows": lambda g: rows("{} -> {}", g),
    "colons": lambda g: "".join(f"{node}: {', '.join(g[node])}\n" for node in g),
    "header": lambda g: "Source;Target;Weight\n" + rows("{};{};2", g),
    "title": lambda g: "Week 3,\n,\nto,from\n" + rows("{1},{0}", g),
    "named matrix": lambda g: named_matrix(g, "1"),
    "weighted named matrix": lambda g: named_matrix(g, "2.5"),
    "node-link": lambda g: json.dumps(nx.node_link_data(literal(g))),
    "dict": lambda g: f"graph = {nx.to_dict_of_lists(literal(g))}",
    "tuples": lambda g: str(list(literal(g).edges)),
    "edge list": lambda g: "\n".join(nx.generate_edgelist(g)),
    "gml": lambda g: "\n".join(nx.generate_gml(g)),
    "graphml": lambda g: "\n".join(nx.generate_graphml(g)),
    "dot": lambda g: "digraph {\n" + rows("{1} -> {0} [dir=back]", g) + "}",
    "mermaid": lambda g: "flowchart LR\n" + rows("  n{0}[{0}] --> n{1}({1})", g),
}
MAY_BE_ASKED = {
    "pairs": lambda g: rows("{} {}", g),
    "commas": lambda g: rows("{},{}", g),
    "unknown header": lambda g: "Départ,Arrivée\n" + rows("{},{}", g),
    "heading": lambda g: "Edges:\n" + rows("{} {}", g),
    "n": lambda g: f"{len(g)}\n" + rows("{} {}", g),
    "n and arrows": lambda g: f"{len(g)}\n" + rows("{} -> {}", g),
    "n m": lambda g: counts(g) + rows("{} {}", g),
    "n, m": lambda g: counts(g, "\n") + rows("{} {}", g),
    "n m and weights": lambda g: counts(g) + rows("{} {} 7", g),
    "sample": lambda g: "Sample Input\n" + counts(g) + rows("{} {}", g) + "Sample Output\n1\n",
    "lists": lambda g: json.dumps(list(literal(g).edges)),
}
FOREIGN = {
    "Pajek": lambda g: "\n".join(nx.generate_pajek(g)),
    "TGF": lambda g: labels(g) + "#\n" + ids("{} {}", g),
    "GEXF": lambda g: "\n".join(nx.generate_gexf(g)),
    "DIMACS": lambda g: "c a graph\np edge " + counts(g) + ids("e {} {}", g),
    "Matrix Market": lambda g: "%%MatrixMarket matrix coordinate pattern general\n" + ids("{} {}", g),
}
NOISE = [
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", "\r"),
    lambda text: f"\n\n{text}\n\n",
    lambda text: text.replace("\n", " \n"),
    lambda text: f"```\n{text}\n```\n",
]


@st.composite
def graphs(draw):
    names = draw(st.sampled_from(NAMES))[: draw(st.integers(3, 8))]
    graph = nx.DiGraph()
    graph.add_nodes_from(names)
    for at, name in enumerate(names[1:], 1):  # no node is left out, since a list of edges could not name it
        graph.add_edge(*draw(st.permutations([name, names[draw(st.integers(0, at - 1))]])))
    graph.add_edges_from(draw(st.lists(st.permutations(names).map(lambda order: order[:2]), max_size=8)))
    return graph


@st.composite
def noises(draw):
    chosen, encoding = draw(st.sets(st.integers(0, len(NOISE) - 1))), draw(st.sampled_from(["utf-8-sig", "utf-16"]))

    def noisy(text):
        for at in sorted(chosen, reverse=True):
            text = NOISE[at](text)
        return text.encode(encoding)

    return noisy


def as_read(data, form=None):
    problem = read(GAME, data, form=form).problem()
    return set(problem.nodes), {edge[:2] for edge in problem.edges}


@pytest.mark.parametrize("form", READ | MAY_BE_ASKED)
@settings(max_examples=settings().max_examples // 2)
@given(graphs(), noises())
def test_a_graph_in_every_form(form, graph, noisy):
    try:
        assert as_read(noisy((READ | MAY_BE_ASKED)[form](graph))) == (set(graph), set(graph.edges))
    except InputError:
        assert form in MAY_BE_ASKED


@given(graphs(), noises(), st.sampled_from(["1", "4"]), st.sampled_from(["matrix", "rows", "lists"]))
def test_where_positions_are_the_names_the_right_reading_is_on_offer(graph, noisy, weight, form):
    graph = nx.relabel_nodes(nx.convert_node_labels_to_integers(graph, int(form != "lists")), str)
    text = {
        "matrix": "\n".join(matrix(graph, " ", weight)),
        "rows": "\n".join(" ".join([node, *graph[node]]) for node in graph),
        "lists": json.dumps([list(map(int, graph[node])) for node in graph]),
    }[form]
    widths = [len(row.split()) for row in text.splitlines()]
    if form == "rows" and (set(widths) == {3} or widths[0] == 3):
        return  # these are weighted edges, or the opening of contest text
    try:
        found = [as_read(noisy(text))]
    except InputError as question:
        found = [as_read(noisy(text), form) for form in question.forms]
    assert (set(graph), set(graph.edges)) in found


@pytest.mark.parametrize("name", FOREIGN)
@settings(max_examples=20)
@given(graphs(), noises())
def test_other_formats_are_refused_by_name(name, graph, noisy):
    with pytest.raises(InputError, match=name):
        as_read(noisy(FOREIGN[name](graph)))


PLAYERS = {"en": ["Ann", "Bob", "Mary Jo", "Emily"], "zh": ["小明", "小红", "小明明", "王芳", "3号"]}
PLAIN = {
    "en": [
        "{a}: {b} is a wolf",
        "{a} says {b} is also a werewolf",
        "{a} accuses {b}",
        "{a}: I think {b} isn't a villager",
    ],
    "zh": ["{a}说{b}是狼人", "{a}：{b}也是狼", "{a}还说{b}肯定不是好人", "{a}指控{b}", "第一天：{a}又说{b}是狼人"],
}
# A word goes in each slot in turn. One of the first kind changes nothing, and one of the second unsays the statement.
SLOTS = {
    "en": [
        "{w} {a} says {b} is a wolf",
        "{a} {w} says {b} is a wolf",
        "{a}: {w} {b} is a wolf",
        "{a}: {b} {w} is a wolf",
    ],
    "zh": ["{w}{a}说{b}是狼人", "{a}{w}说{b}是狼人", "{a}说{w}{b}是狼人", "{a}：{b}{w}是狼人", "{a}{w}指控{b}"],
}
HARMLESS = {
    "en": ["then", "Then", "also", "loudly", "Finally", "Suddenly", "today"],
    "zh": ["也", "还", "又", "就", "却", "接着", "大声", "笑着", "然后", "今天"],
}
UNSAYING = {
    "en": ["maybe", "Perhaps", "never", "probably", "If", "hardly", "Cat or", "not"],
    "zh": ["可能", "也许", "不一定", "未必", "好像", "没", "如果", "小刚或", "小刚和", "从不"],
}
PRONOUNS = {
    "en": ["he", "She", "you", "someone", "one of us", "at least one of us"],
    "zh": ["他", "你", "有人", "我们之一"],
}


@settings(max_examples=10 * settings().max_examples)
@given(st.sampled_from(["en", "zh"]), st.data())
def test_a_sentence_is_understood_whole_or_refused(lang, data):
    def pick(options):
        return data.draw(st.sampled_from(options))

    a, b, *_ = data.draw(st.permutations(PLAYERS[lang]))
    kind = pick(["plain", "harmless", "unsaying", "pronoun"])
    if kind in ("plain", "pronoun"):
        sentence = pick(PLAIN[lang]).format(a=a, b=b if kind == "plain" else pick(PRONOUNS[lang]))
    else:
        sentence = pick(SLOTS[lang]).format(a=a, b=b, w=pick((HARMLESS if kind == "harmless" else UNSAYING)[lang]))
    try:
        problem = read(HOUSE_RULES, f"{sentence}\n{b}: {a} is a villager").problem()
    except InputError:
        assert kind != "plain"
    else:
        assert kind in ("plain", "harmless")
        assert (set(problem.nodes), problem.edges) == ({a, b}, ((a, b, "werewolf"), (b, a, "villager")))
