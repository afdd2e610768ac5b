"""Whether what stands where a name should is only a name. Chinese has no spaces, so the other names are the sign."""

import re
from collections.abc import Collection, Container

from solvers.core import InputError, brief
from solvers.draft import Draft
from solvers.typed import Line
from solvers.werewolf import say


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PRONOUNS = _words(
    """he she they him her them you we us it me myself himself herself themselves yourself someone somebody everyone
    everybody anyone anybody nobody noone both neither either all none this that these those who there each
    我 你 您 他 她 它 咱 谁 自己 我们 你们 他们 她们 咱们 大家 有人 某人 别人 对方 本人 俺"""
)
_ENGLISH = _words(
    """not no never nor or and but if unless whether because so then also too still again now only just even maybe
    perhaps probably possibly likely might must should would could cannot can't won't don't doesn't didn't isn't does
    did has had was were is are be seems hardly barely sometimes always often first next later finally however
    think guess suspect doubt believe hope bet know say says said at least most exactly of other another some any
    every my his our your their"""
)
_ADVERB = re.compile(r"\w{3,}(?:al|e|t|s|b|ng|d|k|n|ar|ul)ly")
_CHINESE = re.compile(
    "可能|也许|大概|或|未必|一定|应该|似乎|好像|恐怕|估计|多半|八成|觉得|认为|怀疑|相信|信任|指控|知道|感觉|如果|因为|所以|但是"
    "|然后|接着|最后|突然|曾经|已经|从来|从未|并未|并非|一直|居然|竟然|至少|至多|之一|其中|所有|一个|有人|大家|自己|们"
    "|其实|明显|果然|铁定|压根|查杀|^[甲乙丙戊][^方队组\\d]"
    "|第.+[天夜晚轮]|^[猜听看]..|[着地得].$"
)
_CHINESE_PARTICLES = re.compile("[不没我你您他她它咱谁这那的了很只说]")  # but a name may have one
_ALSO = "也还又并"  # these change nothing, and hardly ever end a name
_EMPHASIS = "就都却则才"  # these too, beside the name without them
_AFTER_A_NAME = "从决未别非再曾刚先真准定必绝确总常仍更倒便会要想敢能该像算全皆俩等乃正"
_BEFORE_A_NAME = "也还又却再并而但可且若连就则除跟和与同怕像猜疑信"
_TITLES = "号|玩家|同学|先生|小姐|老师"


def settle(draft: Draft, lines: list[Line]) -> Draft:
    """Drop the adverbs that touch names, and refuse what may be more than a name."""
    quoted = {name for line in lines for name in line.quoted}
    before_a_colon = {line.text.partition(":")[0].strip() for line in lines if re.match(r"[^:]+:.", line.text)}
    speakers, subjects = {edge.tail for edge in draft.edges}, {edge.head for edge in draft.edges}
    attested = (speakers & subjects) | {line.text for line in lines if len(line.text) < 4}
    unquoted = [name for name in draft.nodes if name not in quoted]
    stems = {name: _without_adverbs(name, draft.nodes, name in attested) for name in unquoted}
    if guessed := [stem for stem in stems.values() if stem not in draft.nodes]:
        draft.note(say("adverb_dropped", names=list(dict.fromkeys(guessed))))
    draft.rename(stems)
    for name, place in draft.nodes.items():
        if name in quoted or (name.lower() in _PRONOUNS and name in before_a_colon):
            continue
        if name.lower() in _PRONOUNS:
            raise InputError(say("pronoun", name=name), place)
        if _is_doubtful(name, draft.nodes, name in attested, name in speakers):
            raise InputError(say("unclear_name", name=brief(name)), place)
    return draft


def needs_quotes(name: str, players: Container[str]) -> bool:
    is_plain = _without_adverbs(name, players, False) == name and name.lower() not in _PRONOUNS
    return not is_plain or _is_doubtful(name, players, False, False)


def _without_adverbs(name: str, players: Container[str], attested: bool) -> str:
    stem, last = name[:-1].rstrip(), name[-1]
    if last in _ALSO and stem and (stem in players or len(stem) > 1 or stem.isascii() or stem in "甲乙丙丁"):
        return _without_adverbs(stem, players, stem in players)
    return stem if last in _EMPHASIS and stem in players and not (attested and last in "才则") else name


def _is_doubtful(name: str, players: Container[str], attested: bool, speaks: bool) -> bool:
    """A name is attested if it both speaks and is spoken of, or stands alone on a line."""
    if re.search(r"[/&+?()\[\]:=<>|*~]", name) or _has_english_words(name.split(), players):
        return True
    if name.isascii():
        return False
    untitled = re.sub(f"(?<=.)(?:{_TITLES})$", "", name)
    if _CHINESE.search(untitled):
        return True
    if re.fullmatch("[一二三四五六七八九]号", name) and f"{'一二三四五六七八九'.index(name[0]) + 1}号" in players:
        return True
    return not attested and (_has_chinese_words(untitled, speaks) or _extends_a_name(name, players))


def _has_english_words(words: Collection[str], players: Container[str]) -> bool:
    """`maybe Bob`, `Ann quietly` and `one of us` have; `Mary Ann`, `the baker` and `Player 1` have not."""
    first, *others = words
    if not others:
        return first in _ENGLISH
    if first in players or others[-1] in players:
        return True
    if any(word.lower() in _ENGLISH | _PRONOUNS or _ADVERB.fullmatch(word.lower()) for word in words):
        return True
    plain = [
        word for word in words if word not in ("the", "van", "von", "de", "der", "da", "la", "le", "bin", "player")
    ]
    return any(word.isascii() and word.islower() for word in plain) and any(word[0].isupper() for word in plain)


def _has_chinese_words(name: str, speaks: bool) -> bool:
    """`小丽不`, `甲和乙`, `小明大声` and `Ann笑着` have."""
    joins_two = re.search(".[和与跟及].", name) and (len(name) > 3 or not speaks)
    is_too_long = re.match(rf"[小老].{{3}}|[A-Za-z0-9]+(?:{_TITLES})*+[^\x00-\u2fff]{{2}}", name)
    return bool(_CHINESE_PARTICLES.search(name) or joins_two or is_too_long or (name[1:] and name[-1] in "就都却听据"))


def _extends_a_name(name: str, players: Container[str]) -> bool:
    """`小明先` beside `小明` does. `小明明` and `王小明` are names too."""
    for cut in range(1, len(name)):
        start, end = name[:cut], name[cut:]
        if start in players and _is_a_word(end, _AFTER_A_NAME):
            return True
        if end in players and _is_a_word(start, _BEFORE_A_NAME):
            return True
    return False


def _is_a_word(part: str, short_ones: str) -> bool:
    return part in short_ones if len(part) == 1 else bool(re.fullmatch(r"[\u3400-\u9fff]{2,}", part))
