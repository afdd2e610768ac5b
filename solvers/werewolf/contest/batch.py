"""The compiled path: the three phases of algorithm.py on arrays, one village to a thread."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solvers.compiled import Ints, Words, each, inlined, kernel, load, read_number, windows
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
    return list(np.split(said[: ends[-1]], ends[:-1])) if is_clean else Stop(*rest)


@kernel
def _read_villages(
    text: Words, at: int, end: int, largest: int, said: Ints, ends: Ints
) -> tuple[bool, int, int, int, int, int]:
    filled = header_at = n = 0
    for case in range(len(ends)):
        begin = _past_space(text, at, end)
        n_read, length = read_number(load(text, begin))
        if not (length and _ends_a_word(text, begin + length, end) and 1 <= n_read <= min(largest, len(said) - filled)):
            return False, at, case, header_at, n, 0
        header_at, n, at = begin, n_read, begin + length
        for left in range(n, 0, -1):
            begin = _past_space(text, at + 1, end)
            word = load(text, begin)
            subject, length = read_number(word)
            role_at = _past_space(text, begin + length + 1, end)
            role = load(text, role_at) | _LOWER_CASE
            is_sound = _is_space(word >> np.uint64(8 * length)) & _ends_a_word(text, role_at + 8, end)
            if not (is_sound & (length > 0) & (1 <= subject <= n) & ((role == _VILLAGER) | (role == _WEREWOLF))):
                return False, at, case + 1, header_at, n, left
            said[np.uint64(filled)] = subject if role == _VILLAGER else -subject
            filled, at = filled + 1, role_at + 8
        ends[case] = filled
    return _past_space(text, at, end) >= end, at, len(ends), header_at, n, 0


@inlined
def _ends_a_word(text: Words, at: int, end: int) -> bool:
    return _is_space(load(text, at)) | (at >= end)


@inlined
def _past_space(text: Words, at: int, end: int) -> int:
    while at < end and _is_space(load(text, at)):
        at += 1
    return at


@inlined
def _is_space(word: np.uint64) -> bool:
    """Of its first byte."""
    letter = word & np.uint64(0xFF)
    return bool((letter == 32) | (letter == 10) | (letter == 13) | (letter == 9))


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
