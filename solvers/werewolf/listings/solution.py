# Werewolf (HDU 6370), in O(n log n) a case.
# The judge's one tier allows 1 s. At its full size,
# Python takes about that long: use C++.
import sys


# The root of x's set. Each step halves the path.
def find(parent: list[int], x: int) -> int:
    while parent[x] != x:
        parent[x] = parent[parent[x]]  # @climb(x, parent[x])
        x = parent[x]
    return x


def main() -> None:
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        n = int(next(words))
        # Each case begins afresh.
        parent = list(range(n + 1))  # @sets
        wolf = [False] * (n + 1)
        accusations, stack = [], []
        # friends[x] lists those who trust x.
        friends: list[list[int]] = [[] for _ in wolf]
        for i in range(1, n + 1):
            x, role = int(next(words)), next(words)
            if role == "werewolf":
                accusations.append((i, x))
                continue
            friends[x].append(i)  # @reverse
            a, b = find(parent, i), find(parent, x)
            parent[a] = b  # @join(i, x)
        for i, x in accusations:
            if find(parent, i) != find(parent, x):
                continue  # @apart(i, x)
            # x's own chain of trust leads to i.
            wolf[x] = True  # @caught(i, x)
            stack.append(x)
        # A stack: recursion would be too deep.
        while stack:
            x = stack.pop()  # @take(x)
            for i in friends[x]:
                wolf[i] = True  # @vouch(i, x)
                stack.append(i)
        # Nobody is a certain villager.  @rest
        print(0, sum(wolf))  # @answer


main()
