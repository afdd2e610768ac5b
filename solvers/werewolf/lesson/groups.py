"""The sets as they are tinted. A set keeps its tint as it grows, whichever member union-find has for its root."""

from itertools import count


class Groups:
    def __init__(self) -> None:
        self.number: dict[str, int] = {}
        self._members: dict[int, list[str]] = {}
        self._fresh = count(1)

    def join(self, one: str, other: str) -> list[str]:
        """Join two players' sets, and return the players whose number changed."""
        large, small = sorted((self._set_of(other), self._set_of(one)), key=len, reverse=True)
        if large[0] == small[0]:
            return []
        number = self.number.get(large[0]) or next(self._fresh)
        moved = small if large[0] in self.number else small + large
        self.number.update(dict.fromkeys(moved, number))
        large += small
        self._members[number] = large
        return moved

    def _set_of(self, player: str) -> list[str]:
        return self._members[self.number[player]] if player in self.number else [player]
