# The token game (Luogu P6560), in O(q * (n + m)).
# Python is fast enough for the tiers with q <= 10.
# The chain and the full tier need C++.
import sys
from collections import deque

# A value is for the player about to move.
WIN, LOSE, DRAW = 1, -1, 0


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n, m, q = (next(numbers) for _ in range(3))
    # before[v] lists the nodes with a move to v.
    before: list[list[int]] = [[] for _ in range(n + 1)]
    moves = [0] * (n + 1)
    for _ in range(m):
        u, v = next(numbers), next(numbers)
        before[v].append(u)  # @reverse
        moves[u] += 1  # @count
    for _ in range(q):
        start, target = next(numbers), next(numbers)
        # Each query begins afresh.
        value = [DRAW] * (n + 1)
        moves_left = moves.copy()
        queue: deque[int] = deque()
        for v in range(1, n + 1):
            if v == target or moves[v] == 0:
                value[v] = LOSE  # @ending(v)
                queue.append(v)
        while queue:
            if value[start] != DRAW:
                break  # @stop
            v = queue.popleft()  # @take(v)
            for u in before[v]:
                if value[u] != DRAW:
                    continue  # @skip(u, v)
                if value[v] == LOSE:
                    # One move to a loss is enough.
                    value[u] = WIN  # @win(u, v)
                    queue.append(u)
                    continue
                moves_left[u] -= 1  # @rule_out(u, v)
                if moves_left[u] == 0:
                    value[u] = LOSE  # @lose(u, v)
                    queue.append(u)
        # What was never decided is a draw.  @draws
        print(value[start])  # @answer


main()
