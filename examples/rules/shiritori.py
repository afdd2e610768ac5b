"""Shiritori (AtCoder ABC209 E). A word must begin with the last three letters of the word before.

A position is the word that was just said. Whoever opens with a word wins exactly when that position is lost.
"""

WORDS = ["abcd", "bcda", "ada"]

start = "(any word)"


def moves(last: str) -> list[str]:
    return [word for word in WORDS if last == start or word[:3] == last[-3:]]
