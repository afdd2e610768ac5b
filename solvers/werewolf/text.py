"""Statements as people type them: `Ann: Bob is a werewolf`, `小明说小红是狼人`."""

import re
from collections.abc import Iterable
from functools import partial

from solvers import typed
from solvers.core import Edge, InputError, Place, Problem, brief
from solvers.draft import Draft
from solvers.typed import Line, is_quoted, read_line, require_closed_quotes
from solvers.werewolf import say
from solvers.werewolf.model import ACCUSE, KIND_WORDS, TRUST

HOUSE_RULE = re.compile(
    r"(wolves|werewolves|狼人数量?|狼人|狼数|known|已知)\s*(?:[:=]|(?<=已知))\s*(.*)", re.IGNORECASE
)
LONGEST_LINE = 1000

_SPEECH = re.compile(
    r"(?:\d+[.,)](?=[^\d\s]))?(.+?)"
    r"(?:\s+(?:says|said|claims|thinks)\b\s*(?:that\s|[:,])?|\s*(?:说|认为)\s*[:,]?|\s*(?::|->|→))\s*(.+)",
    re.IGNORECASE,
)
_FILLERS = re.compile(
    r"^I (?:think|believe|say|know)(?: that)? |^我(?:认为|觉得)|,? too$"
    r"| (?:also|really|surely|clearly|certainly|definitely|probably)(?= )"
    r"|(?<=.)(?:肯定|一定|绝对|确实|其实|应该|可能|也许|大概)(?=不?是)",
    re.IGNORECASE,
)
_CLAIMS = (
    re.compile(r"(.+?)(?:\s+(?:is|am)|'[sm])(\s+not|n't)?\s+(?:an?\s+|the\s+)?(\S+)", re.IGNORECASE),
    re.compile(r"(.+?)\s*(不)?是\s*(?:一?[个只名])?(\S+)"),
    re.compile(r"([^\s,:]+)()[\s,:]+([^\s,:]+)"),
)
_VERB = re.compile(r"(.+?)(?:\s+(trusts|accuses)\s+|\s*(信任|相信|指控|怀疑)\s*)([^是]+)", re.IGNORECASE)
_KEYWORDS = r"[说是狼和或]|认为|怀疑|相信|信任|指控|[也就才]$|^已知|^(known|(were)?wolves|is|says|that|我?自己|我)$"

quote = partial(typed.quote, re.compile(_KEYWORDS, re.IGNORECASE))


def read(lines: Iterable[Line]) -> Draft:
    draft = Draft()
    for line in map(Line.unlisted, lines):
        if HOUSE_RULE.fullmatch(line.text):
            raise InputError(say("house_rule"), line.place, elsewhere="house-rules")
        read_statement(draft, line)
    return with_names_settled(draft)


def with_names_settled(draft: Draft) -> Draft:
    """Only the other lines tell whether `小明也` and `王和平` are names, or `Then Ann` is one."""
    speakers, meant = {edge.tail for edge in draft.edges}, {}
    for name, place in draft.nodes.items():
        first, *others = name.split()
        mention = name not in speakers and not name.isascii()
        if not (others or mention) or is_quoted(name, place):
            continue
        if (others and (first in draft.nodes or others[-1] in draft.nodes)) or (
            mention and re.search(".[和或].", name)
        ):
            raise InputError(say("unclear_name", name=brief(name)), place)
        if mention and name[-1] in "也就才" and name[:-1] in draft.nodes:
            meant[name] = name[:-1]
    draft.nodes = {name: place for name, place in draft.nodes.items() if name not in meant}
    draft.edges = {edge._replace(head=meant.get(edge.head, edge.head)): place for edge, place in draft.edges.items()}
    draft.marks = {(mark, meant.get(name, name)): place for (mark, name), place in draft.marks.items()}
    return draft


def read_statement(draft: Draft, line: Line) -> None:
    """Add a statement, or a silent player."""
    require_closed_quotes(line)
    text = " ".join(line.text.rstrip(".!").split())
    if len(text) > LONGEST_LINE:
        raise InputError(say("expected_statement"), line.place)
    if (speech := _SPEECH.fullmatch(text)) and speech[2] != ":":
        speaker = line.name(speech[1])
        subject, kind = read_claim(line, speech[2], speaker)
    elif verb := _VERB.fullmatch(text):
        speaker, subject, kind = line.name(verb[1]), line.name(verb[4]), KIND_WORDS[(verb[2] or verb[3]).lower()]
    elif len(words := line._replace(text=text).words()) == 3 and words[1].lower() != "is":
        speaker, subject, kind = words[0], words[1], role_kind(words[2], line.place)
    elif len(words) == 1 and not re.search("[说是狼]", text):
        draft.add_node(line.name(text.removesuffix(":")), line.place)
        return
    else:
        raise InputError(say("expected_statement"), line.place)
    draft.add_edge(speaker, subject, kind, line.place)


def read_claim(line: Line, text: str, speaker: str | None = None) -> tuple[str, str]:
    """Who "Bob is not a wolf" is about, and its kind."""
    if re.fullmatch("\0[0-9]+\0", text):  # the whole claim is in quotes
        line = read_line(Place(line.place.number, line.name(text)))._replace(place=line.place)
        text = line.text.rstrip(".!")
    text = _FILLERS.sub("", text)
    claim = next(filter(None, (pattern.fullmatch(text) for pattern in _CLAIMS)), None)
    if claim is None or re.search(r",|\s(and|or|is|says)\s|是.|[和或]\0|\0[和或]", claim[1], re.IGNORECASE):
        raise InputError(say("expected_statement"), line.place)
    kind = role_kind(line.name(claim[3]), line.place)
    myself = re.match(r"I am\s|I'm\s|(我|我?自己)\s*[也就才]?不?是", text, re.IGNORECASE)
    subject = speaker if myself and speaker else line.name(claim[1])
    return subject, {TRUST: ACCUSE, ACCUSE: TRUST}[kind] if claim[2] else kind


def role_kind(word: str, place: Place | None = None) -> str:
    if word.lower() not in KIND_WORDS:
        raise InputError(say("unknown_role", word=brief(word)), place)
    return KIND_WORDS[word.lower()]


def admit(draft: Draft) -> None:
    speakers = set()
    for edge, place in draft.edges.items():
        if edge.tail in speakers:
            raise InputError(say("speaks_twice", player=edge.tail), place, elsewhere="house-rules")
        speakers.add(edge.tail)


def write_statement(edge: Edge) -> str:
    return f"{quote(edge.tail)}: {quote(edge.head)} is a {edge.kind}"


def write(problem: Problem) -> str:
    rows = [write_statement(edge) for edge in problem.edges]
    rows += [quote(name, alone=True) for name in problem.nodes if not problem.leaving[name] + problem.entering[name]]
    return "".join(f"{row}\n" for row in rows)
