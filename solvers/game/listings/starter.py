# The token game (Luogu P6560): a starter.
import sys

# A value is for the player about to move.
WIN, LOSE, DRAW = 1, -1, 0


def answers(n: int, arrows: list[tuple[int, int]], queries: list[tuple[int, int]]) -> list[int]:
    # 1. Turn each arrow round, and count the moves.
    found = []
    for start, target in queries:
        value = [DRAW] * (n + 1)
        value[target] = LOSE
        # 2. Queue the nodes where the game ends.
        # 3. Empty the queue, passing on the news.
        found.append(value[start])
    return found


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n, m, q = (next(numbers) for _ in range(3))
    pairs = [(next(numbers), next(numbers)) for _ in range(m + q)]
    for answer in answers(n, pairs[:m], pairs[m:]):
        print(answer)


main()
