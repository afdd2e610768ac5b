"""What spreadsheets and their libraries do to names."""

import re

from moonstep.formats import say
from solvers.core import InputError, brief
from solvers.draft import Draft
from solvers.typed import NUMBER, is_quoted

UNCOMPUTED = "#UNCOMPUTED!"  # what workbook.py puts for a formula with no value
_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC|ERROR)!|####+)")
_NOTHING = ("n/a", "none", "无", "-", "—")
_DECIMAL = re.compile(r"(-?[0-9]+)[.,]0{1,2}")
_WHOLE = re.compile(r"-?[0-9]+")


def without_decimals(draft: Draft) -> Draft:
    """pandas writes 2 as 2.0 all down a column that has a gap."""
    decimals = {name: found[1] for name in draft.nodes if (found := _DECIMAL.fullmatch(name))}
    decimals = {name: whole for name, whole in decimals.items() if not (draft.nodes[name] and _is_quoted(name, draft))}
    wholes = {name for name in draft.nodes if _WHOLE.fullmatch(name)} if decimals else set()
    fills_a_column = any({edge[end] for edge in draft.edges} <= decimals.keys() for end in (0, 1)) and bool(wholes)
    are_all_numbers = len(decimals) + len(wholes) == len(draft.nodes)
    if (fills_a_column and are_all_numbers) or (
        (fills_a_column or are_all_numbers) and not wholes.isdisjoint(decimals.values())
    ):
        draft.rename(decimals)
        draft.note(say("decimals_dropped"))
    return draft


def _is_quoted(name: str, draft: Draft) -> bool:
    return is_quoted(name, draft.nodes[name])


def refuse_what_is_no_name(draft: Draft) -> None:
    tails = {edge.tail for edge in draft.edges}
    words = [name for name in draft.nodes if not NUMBER.fullmatch(name)]
    for name in words:
        is_nan_among_numbers = name.lower() in ("nan", "<na>") and len(words) == 1 < len(draft.nodes) - 1
        if name == UNCOMPUTED:
            fault = "uncomputed"
        elif _ERROR.fullmatch(name) or is_nan_among_numbers or (name.lower() in _NOTHING and name not in tails):
            fault = "error_cell"
        elif name.count("(") > name.count(")") and " " not in name:
            fault = "split_brackets"
        elif re.search(r"\n.*[,;\t]", name):
            fault = "unclosed_cell"
        elif name not in tails and is_a_list(name, draft):
            fault = "several_names"
        else:
            continue
        raise InputError(say(fault, text=brief(name)), draft.nodes[name])


def is_a_list(name: str, draft: Draft) -> bool:
    """Whether a cell holds several names.

    >>> draft = Draft(dict.fromkeys(["Bob", "Cat"]))
    >>> is_a_list("Bob, Dan", draft), is_a_list("Paris, Texas", draft), is_a_list("Bob Smith", draft)
    (True, False, False)
    """
    listed = [part.strip() for part in re.split("[,;，；、\n]", name) if part.strip()]
    joined = [part for part in re.split(r"\s*[/|&+]\s*|\s+(?:and\s+|or\s+)?", name) if part]
    are_letters = all(len(part) == 1 and part.isalpha() for part in listed)
    if len(listed) > 1 and (are_letters or any(part in draft.nodes for part in listed)):
        return True
    return len(joined) > 1 and all(part in draft.nodes for part in joined)
