"""Input as people type and save it."""

import io
import zipfile

import openpyxl
import pytest

from moonstep.formats.reading import read
from solvers.core import InputError
from tests.support import GAME, HOUSE_RULES, WEREWOLF


def moves(source, name="", form=None):
    return " ".join(sorted(f"{tail}>{head}" for tail, head, _ in read(GAME, source, name, form).problem().edges))


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "a -> b -> c",
        "a→b\r\nb → c  # so far",
        "a－＞b；b－＞c",
        "c <- b <- a",
        "a-》b，b-》c",
        "a->b, b->c",
        "1. a -> b\n2. b -> c",
        "- a b\n- b c",
        "(a, b)\n(b,c)",
        "a: [b]\nb: {c}\nc: []",
        ",a,b,c\na,0.0e+00,1.0e+00,0\nb,-0,0,1\nc,0,0,0",
        "a b\n\n\nb\tc\n",
        "a: b\nb: c\nc:",
        "a,b\nb,c\nstart: a",
        "a,b,1.5\nb,c,2",
        "a，b\nb，c",
        "a|b\nb|c",
        "sep=;\na;b\nb;c",
        "sep=,\r\na,b\r\nb,c",
        "```csv\na,b\nb,c\n```\n",
        '```json\n{"a": ["b"], "b": ["c"]}\n```',
        "from,to,weight\na,b,1\nb,c,2\nTotal,,3",
        "# edges\na,b # first\nb,c",
        "Week 3 homework,\n,\na,b\nb,c",
        ",,\n,a,b\n,b,c",
        "To\tFrom\nb\ta\nc\tb",
        "Source Node, Target Node\na, b\nb, c",
        "A title, with a comma\n\nsource,target\na,b\nsource,target\nb,c\n,,\n",
        "parent,child\na,b\nb,c",
        "起点，终点\na，b\nb，c",
        "  a b c\na 0 1 0\nb 0 0 1\nc 0 0 0",
        "Moves,,,\n,c,b,a\na,,1,\nb,1,,\nc,,,",
        "from/to;a;b;c\na;0;1;0\nb;0;0;1\nc;0;0;0",
        "a,b,c\n0,1,0\n0,0,1\n0,0,0",
        "graph = {\n  'a': ['b'],  # first\n  'b': {'c'},\n  'c': set(),\n}",
        "edges: list[tuple[str, str]] = [('a', 'b', 1.5), ('b', 'c', -2)]",
        "OutEdgeDataView([('a', 'b', {}), ('b', 'c', {'weight': 2})])",
        "Input: n = 3, edges = [['a','b'],['b','c']]\nOutput: true",
        "{a: [b], b: [c]}",
        "1、a->b\n2、b->c。",
        "1.a->b\n② b->c",
        "| from | to |\n|:--|---|\n| a | b |\n| b | c |",
        "a b {}\nb c {'colour': '#fff', 'weight': np.float64(2)}",
        "# Moves\n\n```mermaid\ngraph LR;\n  %% start\n  x([a]) -->|go| y{{b}}; y -. on .-> c\n  x ~~~ c\n```",
        "flowchart TD\nsubgraph one [One]\n  a:::big==>b\nend\nb-- why -->c\nclassDef big fill:#f9f;",
        "Source,Destination,Type\na,b,road\nb,c,rail",
        '{"source": ["a", "b"], "target": ["b", "c"]}',
        '{"graph": {"a": ["b"], "b": ["c"]}}',
        '{"a": {"a": 0, "b": 1, "c": 0}, "b": {"a": 0, "b": 0, "c": 1}, "c": {"a": 0, "b": 0, "c": 0}}',
        '{"edges": [{"from": "b", "to": "a", "arrows": "from"}, {"from": "b", "to": "c", "arrows": {"to": true}}]}',
        "digraph { a -> b; c -> b [dir=both arrowhead=none]; x [style=invis]; a -> x -> c [style=invis] } // end",
        'graph [ edge [source b target a graphics [arrow "first"]] edge [source b target c graphics [arrow "last"]]]',
        '[["a","b"],["b","c",{"weight":2}]]',
        '[{"From":"a","To":"b"},{"From":"b","To":"c"}]',
        '{"a":{"b":{}},"b":{"c":{"weight":1}}}',
        '{"nodes":[{"name":"a"},{"name":"b"},{"name":"c"}],"links":[{"source":0,"target":1},{"source":1,"target":2}]}',
        '{"nodes":[{"id":"a"},{"id":"b"},{"id":"c"}],"adjacency":[[{"id":"b"}],[{"id":"c"}],[]]}',
        '{"elements":{"edges":[{"data":{"source":"a","target":"b"}},{"data":{"source":"b","target":"c"}}]}}',
        '/* x */ strict DiGraph "G" { 1 [label="a"]; 2 [label=<<b>b</b>>]; 1 -> 2; c -> 2 [dir=back] }',
        'Creator "x"\ngraph [ directed 1 node [id 1 label "a"] edge [source 1 target "b"] edge [source b target c]]',
    ],
)
def test_the_same_two_moves(text):
    assert moves(text) == "a>b b>c"
    assert sorted(read(GAME, text).problem().nodes) == ["a", "b", "c"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gb18030"])
def test_encodings(encoding):
    assert moves("起点,终点\r\n北京,上海\r\n".encode(encoding)) == "北京>上海"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("New York -> Boston", "New York>Boston"),
        ("New York,Los Angeles\nBoston,New York", "Boston>New York New York>Los Angeles"),
        ('"a, b" -> "#1"', "a, b>#1"),
        ("#python,#java\n#java,#c", "#java>#c #python>#java"),
        ("http://a,http://b\nhttp://b,http://c", "http://a>http://b http://b>http://c"),
        ("source -> target", "source>target"),
        ("u v\nv w", "u>v v>w"),
        ("start a\na goal\ngoal a", "a>goal goal>a start>a"),
        ("1->2, 1->3, 2->4", "1>2 1>3 2>4"),
        ("1:2,3\n2:3,4", "1>2 1>3 2>3 2>4"),
        ("10:30 11:00", "10:30>11:00"),
        ('x-1 -> x-2\n"x-3"\nx-1', "x-1>x-2"),
        ("2 3\n0 1\n1 0\n1 1", "0>1 1>0 1>1"),
        ("输入 #1\n3 2 1\n1 2\n2 3\n1 3", "1>2 2>3"),
        ("3 2 1 1\n2 2 3 1\n3", "1>2 2>3"),
        ("2 1\n1 3", "1>3 2>1"),
        ("3,2,1\n1,2,\n2,3,\n1,3,", "1>2 2>3"),
        ("３ ２ １ １ ２ ２ ３ １ ３", "1>2 2>3"),
        ("C# -> F#  # both sharp", "C#>F#"),
        ("from,to\nRoom,Room # 1", "Room>Room # 1"),
        ("from,to\n1,2.0\n2,3.0\n3,", "1>2 2>3"),
        ("a -> Zoe\u0301\nZoé -> b", "Zoé>b a>Zoé"),
        ("source,target\n小紅,小華".encode("big5"), "小紅>小華"),
        (
            '<?xml version="1.0" encoding="koi8-r"?>'
            '<graphml><graph><edge source="да" target="нет"/></graph></graphml>'.encode("koi8-r"),
            "да>нет",
        ),
        ('digraph { "%a" -> "%b" }', "%a>%b"),
        ("sep=,\na;1,b;2", "a;1>b;2"),
        ("5\n1 2\n2 3\n2 4\n4 5", "1>2 2>3 2>4 4>5"),
        ("3\n2\n0 1\n1 2", "0>1 1>2"),
        ("**Sample Input 1**\n```\n3 2\n1 2\n2 3\n```\n**Sample Output 1**\n```\n1\n```", "1>2 2>3"),
        ("输入格式\n第一行三个数。\n输入输出样例\n输入 #1复制\n2 1 1\n1 2\n1 2\n输出 #1复制\n1\n说明/提示\n略", "1>2"),
        ("[[1,2],[2],[]]", "0>1 0>2 1>2"),
        ("4\n0 1 0 0\n0 0 1 0\n0 0 0 0\n1 0 0 0", "1>2 2>3 4>1"),
        ('digraph { 1 [label="x"]; 2 [label="x"]; 1 -> 2 }', "1>2"),
    ],
)
def test_what_could_be_misread(text, expected):
    assert moves(text) == expected


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("3 2\n1 2\n2 3", {"counted": "1>2 2>3", "edges": "1>2 2>3 3>2"}),
        ("0 1\n0 0", {"matrix": "1>2", "edges": "0>0 0>1"}),
        ("[[0,1],[0,0]]", {"matrix": "1>2", "json": "0>0 0>1"}),
        ("My graph\na -> b\nb -> a", {"edges": "My>graph a>b b>a"}),
        ("winner,loser\n1,2\n2,3", {"csv": "1>2 2>3 winner>loser", "headed": "1>2 2>3"}),
        ("Von Nach\nUlm Bonn\nBonn Ulm", {"edges": "Bonn>Ulm Ulm>Bonn Von>Nach", "headed": "Bonn>Ulm Ulm>Bonn"}),
        ("0 2 0\n0 0 5\n0 0 0", {"matrix": "1>2 2>3", "edges": "0>0 0>2"}),
        ("1 2 3\n2 3 1\n3", {"adjacency": "1>2 1>3 2>1 2>3", "edges": "1>2 2>3"}),
        ("[[1,2],[0,2],[0,1]]", {"adjacency": "0>1 0>2 1>0 1>2 2>0 2>1", "json": "0>1 0>2 1>2"}),
        ("3\n0 1\n1 2", {"counted": "0>1 1>2", "edges": "0>1 1>2"}),
        ("3 2\n1 2\n2 3\n1 3", {"counted": "1>2 2>3", "edges": "1>2 1>3 2>3 3>2"}),
        ("3 2\n1 2\n2 3\n0 0", {"counted": "1>2 2>3", "edges": "0>0 1>2 2>3 3>2"}),
        ("4 5\n1 2\n3 4", {"edges": "1>2 3>4 4>5"}),
    ],
)
def test_two_readings_are_a_question(text, readings):
    with pytest.raises(InputError) as refusal:
        moves(text)
    assert {form: moves(text, form=form) for form in refusal.value.forms} == readings
    assert all("→" in gives.render("en") for gives in refusal.value.forms.values())


@pytest.mark.parametrize(
    "source",
    [
        "target: 2\nsource,target\n1,2\n2,3",
        "1;2\n2;3\nTarget = 2;",
        "终点：2\n3 4\n1 2\n2 3\n1 2\n2 3",
        ",1,2,3\n1,0,1,0\n2,0,0,1\n3,0,0,0\ntarget: 2",
        "digraph { target=2; 1 -> 2 -> 3 }",
        '{"edges": [[1, 2], [2, 3]], "target": 2}',
        workbook(One=[["target: 2"], ["from", "to"], [1, 2], [2, 3]]),
    ],
    ids=range(7),
)
def test_a_target_beside_any_form(source):
    assert (moves(source), read(GAME, source).problem().marks) == ("1>2 2>3", (("target", "2"),))


@pytest.mark.parametrize(
    "body", ["1\n2\n2 werewolf\n1 werewolf", "2\n2 werewolf\n1 werewolf", "speaker,subject,claim\n1,2,wolf\n2,1,wolf"]
)
def test_house_rules_beside_any_form(body):
    text = f"wolves: exactly 1\n{body}\nknown: 1 is a villager"
    problem = read(HOUSE_RULES, text).problem()
    assert (len(problem.edges), problem.marks, problem.settings) == (
        2,
        (("villager", "1"),),
        (("wolves", "exactly 1"),),
    )
    with pytest.raises(InputError) as refusal:
        read(WEREWOLF, text)
    assert refusal.value.elsewhere == "house-rules"


def test_what_a_file_has_besides_is_named():
    reading = read(HOUSE_RULES, '{"known": {"Ann": "villager"}, "statements": [["Ann", "Bob", "wolf"]]}')
    assert reading.describe().render("en").endswith("key known not used")


def test_a_telling_extension_settles_it():
    assert moves("3,2\n1,2\n2,3", "edges.CSV") == "1>2 2>3 3>2"


def test_the_line_that_says_what_was_read():
    line = read(GAME, "Source,Target,Weight\na,b,1\na,b,2\nb,c,1\na,b,1").describe().render("en")
    assert line == "CSV, 3 nodes, 2 moves; 2 repeats merged; column Weight not used"


def test_workbooks():
    assert moves(workbook(One=[["A title"], [], ["to", "from"], [2.0, "01"], ["NA", 2]])) == "01>2 2>NA"
    assert moves(workbook(About=[["Week 3, with notes"]], Data=[["a", "b"]])) == "a>b"
    assert moves(workbook(Nodes=[["id"], ["a"]], Edges=[["a", "b"]])) == "a>b"
    assert moves(workbook(One=[[None, "a", "b"], ["a", 0, 1], ["b", 0, 0]])) == "a>b"


def test_merged_cells_and_hidden_sheets():
    book = openpyxl.load_workbook(io.BytesIO(workbook(Edges=[["x", "y"]], New=[["Week 3"], ["a", "c"], ["b"]])))
    book["Edges"].sheet_state = "hidden"
    book["New"].merge_cells("A1:B1")
    book["New"].merge_cells("B2:B3")
    book.save(file := io.BytesIO())
    assert moves(file.getvalue()) == "a>c b>c"
    assert "sheet Edges not used" in read(GAME, file.getvalue()).describe().render("en")


def packed(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(size))
    return file.getvalue()


REFUSED = {
    "not a text file": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "not a whole .xlsx": workbook(One=[["a", "b"]])[:-40],
    "several sheets": workbook(One=[["a", "b"]], Two=[["c", "d"]]),
    "past the limit of 33,554,432": packed(40_000_000),
    "nested too deeply": "[" * 500_000,
    "too deeply to be": "graph [ " + "a [ " * 1000,
    "JSON or Python is broken": '{"nodes": [{"id": "a"}',
    "given twice": '{"a": ["b"], "a": ["c"]}',
    "DOT is broken": "digraph { a -> b; c -> ",
    "XML is broken": "<graphml><graph><node id='a'>",
    "entities": '<?xml version="1.0"?><!DOCTYPE x [<!ENTITY a "b">]><graphml/>',
    "Expected GML": "graph [ node [ id 1 ]",
    "not closed on its line": 'from,to\na,"b\nc,d\n',
    "which cells": "a,b,c\nb,c,d",
    "Line 3 .*two cells": "a,b\nb,c\nc;d",
    "more cells": "from,to\nSmith, Ann,Bob",
    "Line 2 .*each side": "a -> b\nb ->",
    "no node named “z”": "a -> b\ntarget: z",
    "may be a name or a move": "1-2\n2-3",
    "bracket without its partner": "(0,0) -> (0,1)",
    "where one move ends": "a -> b, c, b -> d",
    "is for one puzzle": "target: 2\n2 1 2\n1 2\n1 2\n2 1",
    "square of 0 and 1": ",a,b\na,0,#N/A\nb,1,0",
    "“甲到乙” may be a name or a move": "甲到乙\n乙到丙",
    "write “target: c”": "a b\nb c\nGoal: c",
    "write “start: a”": "a -> b\nStart a",
    "Only one node": "a -> b\nstart: a\nstart: b",
    "write “target: b”": "a -> b\ntaget: b",
    "“lose” is not a keyword": "a -> b\nlose: b",
    "“Edges” may be a heading": "Edges:\na -> b",
    "“b#why” has marks": "a -> b#why\nb -> c",
    "“none” may be a node": "a: b\nb: none",
    "one with a label": "a -- yes --> b",
    "“e1: a” has marks": "e1: a -> b",
    "a square of 0 and 1 or": "0 1 0\n0 0 1\n0 0",
    "Turn the matrix round": "to\\from,a,b\na,0,1\nb,0,0",
    "begins with #": "#1 -> #2",
    "count or a name": "3\na -> b\nb -> c",
    "2 samples": "Input\n2 1 1 1 2 1 2\nOutput\n1\nInput\n2 1 1 1 2 2 1\nOutput\n-1",
    "table of nodes": "Id,Label\n1,Gate",
    "which way “Orienté”": "source,target,type\na,b,Orienté",
    "several names": 'from,to\na,"b, c"',
    "“#REF!”": "from,to\na,#REF!",
    "never computed": workbook(One=[["from", "to"], ["a", "b"], ["=B2", "c"]]),
    "-1 may be a weight": ",a,b\na,0,-1\nb,2,0",
    "“0”, which is not in the list": '{"nodes": [{"id": 1}, {"id": 2}], "links": [{"source": 0, "target": 1}]}',
    "more than dicts and lists": "graph = {'a': [__import__('os').getcwd()]}",
    "split a name": "digraph { 1a -> b }",
    "after the end of the first graph": "digraph { a -> b }\ndigraph { c }",
    "subgraph “s”": "flowchart TD\nsubgraph s\na\nend\nb --> s",
    "only a flowchart": "stateDiagram-v2\na --> b",
    "characters in a name": "a" * 201,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    with pytest.raises(InputError, match=cause):
        moves(REFUSED[cause])


@pytest.mark.parametrize(
    "text",
    [
        "Ann: Bob is a werewolf",
        "Ann says that Bob is not a villager.",
        "Ann said: Bob's a WOLF!",
        "Ann accuses Bob",
        "Ann also says Bob is a wolf",
        "speaker,target,role,claim\nAnn,Bob,villager,wolf",
        "1. Ann: I think Bob is definitely a wolf, too",
        "• Ann: Bob is also a wolf",
        "1、Ann说Bob肯定是狼人",
        "Bob\nAnn说Bob也是狼人",
        "Ann Bob wolf",
        "Ann, Bob, werewolf",
        "Ann说，Bob是狼人。",
        "Ann：“Bob不是好人”",
        "Round 1\n\nClaim;Subject;Speaker\nWolf;Bob;Ann",
        "发言者,对象,说法\nAnn,Bob,狼人",
        '[["Ann","Bob","werewolf"]]',
        '{"Ann":["Bob","wolf"]}',
        "digraph { Ann -> Bob [label=werewolf] }",
    ],
)
def test_the_same_accusation(text):
    assert read(WEREWOLF, text).problem().edges == (("Ann", "Bob", "werewolf"),)


@pytest.mark.parametrize(
    "text",
    [
        "Ann: Bob and Cat are wolves",
        "Ann: Bob is a seer",
        "Ann -> Bob",
        "Bob\nAnn: maybe Bob is a wolf",
        "甲说乙和丙是狼人",
        "甲对丙说乙是狼",
        "甲：乙是狼\n丙没有发言",
        "一号：2号是狼\n2号：1号是狼",
        "Hint: Bob is a villager",
        "Ann: Actually Bob is a wolf",
        "speaker,subject\nAnn,Bob",
        "Ann: Bob is a wolf, Cat is a villager",
    ],
)
def test_a_statement_that_is_not_understood_is_refused(text):
    with pytest.raises(InputError):
        read(WEREWOLF, text)


def test_names_that_look_like_more_than_a_name():
    problem = read(WEREWOLF, "王和平说王德才是狼人\n王德才说王和平是好人\n王德说王德才也是狼人").problem()
    assert [edge[:2] for edge in problem.edges] == [("王和平", "王德才"), ("王德才", "王和平"), ("王德", "王德才")]
    assert read(WEREWOLF, WEREWOLF.notation.write(problem)).problem() == problem


@pytest.mark.parametrize("text", ["wolves: 2\nAnn", "Ann: Bob is a wolf\nAnn: Cat is a wolf"])
def test_house_rules_are_offered(text):
    with pytest.raises(InputError) as refusal:
        read(WEREWOLF, text)
    assert refusal.value.elsewhere == "house-rules"


@pytest.mark.parametrize(
    ("line", "bound"),
    [
        ("There are 2 wolves.", "exactly 2"),
        ("there is exactly one werewolf", "exactly 1"),
        ("At most two of them are wolves", "at most 2"),
        ("Number of wolves: 2", "exactly 2"),
        ("有两只狼", "exactly 2"),
        ("场上一共有2个狼人。", "exactly 2"),
        ("最多有两名狼人", "at most 2"),
        ("狼人有一个", "exactly 1"),
    ],
)
def test_plain_ways_to_give_a_count(line, bound):
    problem = read(HOUSE_RULES, f"{line}\nAnn: Bob is a wolf").problem()
    assert (problem.nodes, problem.settings) == (("Ann", "Bob"), (("wolves", bound),))
