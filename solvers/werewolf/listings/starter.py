# Werewolf (HDU 6370): a starter.
import sys


# said[i] is (x, "villager") or (x, "werewolf").
def wolves(n: int, said: dict[int, tuple[int, str]]) -> int:
    # 1. Join the sets along trust.
    # 2. Catch whoever is accused inside a set.
    # 3. Follow their friends, and count them all.
    return 0


def main() -> None:
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        n = int(next(words))
        said = {i: (int(next(words)), next(words)) for i in range(1, n + 1)}
        print(0, wolves(n, said))


main()
