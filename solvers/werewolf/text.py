"""Statements as people type them: `Ann: Bob is a werewolf`, `小明说小红是狼人`."""

import re
from collections.abc import Callable, Container, Iterable

from solvers import typed
from solvers.core import Edge, InputError, Place, Problem, brief
from solvers.draft import Draft
from solvers.typed import BARE_NAME, Line, read_line, require_closed_quotes
from solvers.werewolf import names, say
from solvers.werewolf.model import ACCUSE, KIND_WORDS, TRUST

_NUMBER = r"(?:\d+|no|zero|one|two|three|four|five|six|seven|eight|nine|ten)"
_HOW_MANY = rf"(?:(?:exactly|only|just|at most|at least|up to|between|from) )?{_NUMBER}(?: (?:to|and) {_NUMBER})?"
_CHINESE_NUMBER = r"[\d零一两二三四五六七八九十]+"
_HOW_MANY_IN_CHINESE = (
    rf"(?:恰好|正好|至多|最多|至少|最少|不超过)?有?(?:恰好|正好)?{_CHINESE_NUMBER}(?:[到至]{_CHINESE_NUMBER})?"
)
HOUSE_RULE = re.compile(
    r"(?:known\s*[:=]|已知\s*:?)\s*(?P<known>.*)"
    r"|(?:(?:the )?(?:number|count) of )?(?:wolves|werewolves|狼人数量?|狼人|狼数)\s*[:=]\s*(?P<bound>.*)"
    r"|(?!\d+ (?:(?:were)?wolf|is .*)\W*$)"  # those are about player number so-and-so
    rf"(?:there (?:are|is) )?(?P<english>{_HOW_MANY})(?: of (?:them|us|the players))?(?: are| is an?)?"
    r" (?:were)?wol(?:f|ves)(?: in (?:all|total|the game)| at the table| among (?:them|us))?[.!]?"
    rf"|(?:场上|本局|其中|这局)?(?:一?共|总共|只)?(?P<chinese>{_HOW_MANY_IN_CHINESE})[只个名匹头]?狼人?[.!]?"
    rf"|狼人?(?:数量?)?(?:一?共|总共)?[是为]?(?P<after>{_HOW_MANY_IN_CHINESE})[只个名匹头人]?[.!]?",
    re.IGNORECASE,
)
LONGEST_LINE = 1000

_SPEECH = re.compile(
    r"(?:\d+[.,)](?=[^\d\s]))?(.+?)"
    r"(?:\s+(?:also\s+|then\s+)?(?:says|said|claims|thinks)\b\s*(?:that\s|[:,])?|\s*(?:说|认为)\s*[:,]?|\s*(?::|->|→))\s*(.+)",
    re.IGNORECASE,
)
_FILLERS = re.compile(
    r"^I (?:think|believe|say|know)(?: that)? |^我(?:认为|觉得)|,? too$"
    r"| (?:also|really)(?= )|(?<!not)(?<!n't) (?:surely|clearly|certainly|definitely|obviously)(?= )"
    r"|(?<=[^不没未太])(?:肯定|一定|绝对|确实|其实|必定|必然|显然|当然|根本|真的|明显|果然|铁定|压根)(?=不?是)",
    re.IGNORECASE,
)
_CLAIMS = (
    re.compile(r"(.+?)(?:\s+(?:is|am)|'[sm])(\s+not|n't)?\s+(?:an?\s+|the\s+)?(\S+)", re.IGNORECASE),
    re.compile(r"(.+?)\s*(不)?是\s*(?:一?[个只名])?(\S+)"),
    re.compile(r"([^\s,:]+)()[\s,:]+([^\s,:]+)"),
)
_VERB = re.compile(r"(.+?)(?:\s+(trusts|accuses)\s+|\s*(信任|相信|指控|怀疑)\s*)([^是]+)", re.IGNORECASE)
_KEYWORDS = re.compile(
    r"[说是狼]|^已知|肯定|绝对|真的|确实|其实|必|然|根本|^(known|(were)?wolves|is|says|I)$", re.IGNORECASE
)

_MYSELF = ("himself", "herself", "themselves", "themself", "自己")


def quote(name: str, players: Container[str] = (), alone: bool = False) -> str:
    is_doubtful = names.needs_quotes(name, players) or typed.is_a_heading(name)
    return typed.in_quotes(name) if is_doubtful else typed.quote(_KEYWORDS, name, alone)


def read(lines: Iterable[Line]) -> Draft:
    def refuse(draft: Draft, line: Line, rule: re.Match[str]) -> None:
        raise InputError(say("house_rule"), line.place, elsewhere="house-rules")

    return read_with(lines, refuse)


def read_with(lines: Iterable[Line], read_rule: Callable[[Draft, Line, re.Match[str]], None]) -> Draft:
    draft, said = Draft(), [line.unlisted() for line in lines]
    for line in said:
        require_closed_quotes(line)
        heading, _, rest = line.text.partition(":")
        if typed.is_a_heading(heading):
            draft.note(say("heading_skipped", text=heading))
            line = line._replace(text=rest.strip())
        if rule := HOUSE_RULE.fullmatch(line.text):
            read_rule(draft, line, rule)
        elif line.text:
            read_statement(draft, line)
    _refuse_other_headings(draft, said)
    return names.settle(draft, said)


def _refuse_other_headings(draft: Draft, lines: list[Line]) -> None:
    """`Dan:` is a silent player among lines such as `Ann: …`. A word of one's own above them is a title."""
    named = {name for edge in draft.edges for name in edge[:2]} | {name for _, name in draft.marks}
    with_colons = any(re.match(r"[^:说]+:.", line.text) and not HOUSE_RULE.fullmatch(line.text) for line in lines)
    for line in lines[:-1]:
        name = line.text.removesuffix(":")
        is_silent = name in draft.nodes and name not in named
        if is_silent and line.text.endswith(":") and (line is lines[0] or not with_colons):
            raise InputError(say("heading_or_name", name=brief(name)), line.place)


def read_statement(draft: Draft, line: Line) -> None:
    """Add a statement, or a silent player."""
    text = " ".join(line.text.rstrip(".!").split())
    if len(text) > LONGEST_LINE:
        raise InputError(say("expected_statement"), line.place)
    if (speech := _SPEECH.fullmatch(text)) and speech[2] != ":":
        speaker = line.name(speech[1])
        subject, kind = read_claim(line, speech[2], speaker)
    elif verb := _VERB.fullmatch(text):
        speaker, subject, kind = line.name(verb[1]), line.name(verb[4]), KIND_WORDS[(verb[2] or verb[3]).lower()]
        subject = speaker if verb[4].lower() in _MYSELF else subject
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


def write_statement(edge: Edge, players: Container[str] = ()) -> str:
    return f"{quote(edge.tail, players)}: {quote(edge.head, players)} is a {edge.kind}"


def write(problem: Problem) -> str:
    players = set(problem.nodes)
    silent = [name for name in problem.nodes if not problem.leaving[name] + problem.entering[name]]
    rows = [
        *(write_statement(edge, players) for edge in problem.edges),
        *(quote(name, players, True) for name in silent),
    ]
    return "".join(f"{row}\n" for row in rows)


def requote(line: str) -> str:
    """>>> requote("Bob: He is a werewolf"), requote("known: Bob is a villager")
    ('Bob: "He" is a werewolf', 'known: Bob is a villager')
    """
    said = re.fullmatch(rf"({BARE_NAME}): ({BARE_NAME}) is a (villager|werewolf)", line)
    return write_statement(Edge(*said.groups())) if said and not HOUSE_RULE.fullmatch(line) else line
