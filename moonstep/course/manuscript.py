"""A chapter's file, taken apart into its title, its prose and its directives."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from moonstep.course import say
from moonstep.course.directive import Directive, directive
from moonstep.course.mentions import MENTION
from solvers.core import InputError, Place

# CommonMark leaves bold text that ends in Chinese punctuation as asterisks.
_CHINESE_BOLD = re.compile(r"\*\*([^*\[\]`\n]*[\u3001-\u303f\uff01-\uff5e”])\*\*")


class Manuscript(NamedTuple):
    title: str
    blocks: list[list[Token] | Directive]

    def examples(self) -> set[str]:
        """Those that it shows, or links to."""
        directives = (block for block in self.blocks if isinstance(block, Directive))
        shown = {directive.options["example"] for directive in directives if "example" in directive.options}
        prose = (block for block in self.blocks if isinstance(block, list))
        addresses = (str(token.attrs.get("href")) for block in prose for token, _ in inline_tokens(block))
        return shown | {address.removeprefix("example:") for address in addresses if address.startswith("example:")}


def _mention(state: StateInline, silent: bool) -> bool:
    if found := MENTION.match(state.src, state.pos):
        if not silent:
            state.push("mention", "", 0).content = found[1]
        state.pos = found.end()
    return bool(found)


def _chinese_bold(state: StateInline, silent: bool) -> bool:
    if found := _CHINESE_BOLD.match(state.src, state.pos):
        if not silent:
            state.push("strong_open", "strong", 1)
            state.push("text", "", 0).content = found[1]
            state.push("strong_close", "strong", -1)
        state.pos = found.end()
    return bool(found)


# Raw HTML stays text, and a picture would be an outside request.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
MARKDOWN.inline.ruler.before("link", "mention", _mention)
MARKDOWN.inline.ruler.before("emphasis", "chinese_bold", _chinese_bold)


def manuscript(text: str) -> Manuscript:
    tokens = MARKDOWN.parse(f"{text}\n")
    if not tokens or tokens[0].tag != "h1":
        raise InputError(say("no_title"), Place(1, text.strip().partition("\n")[0]))
    blocks: list[list[Token] | Directive] = [[]]
    for token in tokens[3:]:
        if token.type == "fence" and token.info.startswith("{") and token.map:
            first, end = token.map
            if token.level or "```" in token.content or token.content.count("\n") != end - first - 2:
                raise InputError(say("open_fence"), Place(first + 1, f"```{token.info}"))
            blocks += [directive(token.info, token.content, first + 1), []]
        elif isinstance(prose := blocks[-1], list):
            prose.append(token)
    return Manuscript(tokens[1].content, [block for block in blocks if block])


def inline_tokens(prose: list[Token]) -> Iterator[tuple[Token, Place]]:
    """Each with its line."""
    for token in prose:
        rows, row = token.content.split("\n"), 0
        for child in token.children or ():
            row += child.type in ("softbreak", "hardbreak")
            yield child, Place((token.map or [0])[0] + 1 + row, rows[row])
