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
        ("3,2,1\n1,2,\n2,3,\n1,3,", "1>2 2>3"),
        ("３ ２ １ １ ２ ２ ３ １ ３", "1>2 2>3"),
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
        ("winner,loser\n1,2\n2,3", {"csv": "1>2 2>3 winner>loser"}),
    ],
)
def test_two_readings_are_a_question(text, readings):
    with pytest.raises(InputError) as refusal:
        moves(text)
    assert {form: moves(text, form=form) for form in refusal.value.forms} == readings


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
    "JSON is broken": '{"nodes": [{"id": "a"}',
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
