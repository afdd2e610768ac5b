"""The compiled path: the three phases of algorithm.py on arrays, one village to a thread."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solvers.compiled import Ints, Words, each, kernel, load, read_number, windows
from solvers.limits import LIMITS
from solvers.puzzle import Integers

_VILLAGER, _WEREWOLF = (np.uint64(int.from_bytes(word, "little")) for word in (b"villager", b"werewolf"))
_LOWER_CASE = np.uint64(0x2020202020202020)


class Stop(NamedTuple):
    """Where the well-formed part of a text ends."""

    at: int
    cases: int  # that have been begun
    header_at: int  # of the last of those
    n: int
    left: int  # of its statements


def tokenize(data: bytes, begin: int, cases: int) -> list[Integers] | Stop:
    """Exactly `cases` well-formed villages within the limits, if that is what there is."""
    said, ends = (
        np.empty(min(len(data) // 10 + LIMITS["contest_nodes"], LIMITS["players"]), np.int32),
        np.empty(cases, np.int32),
    )
    is_clean, *rest = _read_villages(windows(data), begin, len(data), LIMITS["contest_nodes"], said, ends)
    stop = Stop(*rest)
    return list(np.split(said[: ends[-1]], ends[:-1])) if is_clean and stop.cases == cases and not stop.left else stop


@kernel
def _read_villages(
    text: Words, at: int, end: int, largest: int, said: Ints, ends: Ints
) -> tuple[bool, int, int, int, int, int]:
    filled = case = n = left = subject = header_at = 0
    sound = at  # the end of the last whole header or statement
    while at < end:
        word = load(text, at)
        number, length = read_number(word)
        role = word | _LOWER_CASE
        is_role = not length and subject and (role == _VILLAGER or role == _WEREWOLF)  # noqa: SIM109
        length = 8 if is_role else length
        after = load(text, at + length) & np.uint64(0xFF)
        if after != 32 and after != 10 and after != 13 and after != 9 and at + length < end:
            break
        if is_role:
            said[filled] = subject if role == _VILLAGER else -subject
            filled, left, subject, sound = filled + 1, left - 1, 0, at + length
        elif length:
            if subject or number < 1 or number > (n if left else largest):
                break
            if left:
                subject = number
            elif case == len(ends) or filled + number > len(said):
                break
            else:
                n = left = number
                ends[case], case, header_at, sound = filled + n, case + 1, at, at + length
        at += length + 1
    return at >= end, sound, case, header_at, n, left


def forced(villages: Sequence[Integers]) -> list[int]:
    """The number of forced wolves in each village."""
    arrays = [np.asarray(village) for village in villages]
    return each(_forced, arrays) if len(arrays) < 100 else [_forced(village) for village in arrays]


@kernel
def _forced(said: Ints) -> int:
    n = len(said)
    parent = np.arange(n + 1).astype(np.uint32)
    friend, sibling, stack = np.zeros(n + 1, np.uint32), np.empty(n + 1, np.uint32), np.empty(n + 1, np.uint32)
    top = wolves = 0
    for accusing in range(2):
        for speaker in range(1, n + 1):
            if (said[speaker - 1] < 0) != accusing:
                continue
            root = subject = np.uint32(abs(said[speaker - 1]))
            while parent[root] != root:
                parent[root] = parent[parent[root]]
                root = parent[root]
            if not accusing:  # a speaker is the root of their own set until they speak
                parent[speaker], sibling[speaker], friend[subject] = root, friend[subject], speaker
            elif root == speaker:
                stack[top], top = subject, top + 1
    while top:
        top, wolves = top - 1, wolves + 1
        voucher = friend[stack[top]]
        while voucher:
            stack[top], top, voucher = voucher, top + 1, sibling[voucher]
    return wolves
