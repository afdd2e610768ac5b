"""A memoised search that takes a node on its own path for a draw."""

import sys


def search(node, value):
    if node not in value:
        value[node] = 0
        value[node] = max([-search(after, value) for after in moves[node]], default=-1)
    return value[node]


n, m, q, *numbers = map(int, sys.stdin.read().split())
pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
moves = {node: [head for tail, head in pairs[:m] if tail == node] for node in range(1, n + 1)}
for start, target in pairs[m:]:
    print(search(start, {target: -1}))
