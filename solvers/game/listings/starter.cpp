// The token game (Luogu P6560): a starter.
#include <cstdio>
#include <queue>
#include <vector>

// A value is for the player about to move.
const int WIN = 1, LOSE = -1, DRAW = 0;

int main() {
    int n, m, q;
    scanf("%d %d %d", &n, &m, &q);
    // before[v] lists the nodes with a move to v.
    std::vector<std::vector<int>> before(n + 1);
    std::vector<int> moves(n + 1, 0);
    for (int i = 0; i < m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        // 1. Turn the arrow round, and count the move.
    }
    while (q--) {
        int start, target;
        scanf("%d %d", &start, &target);
        std::vector<int> value(n + 1, DRAW);
        // 2. Queue the nodes where the game ends.
        // 3. Empty the queue, passing on the news.
        printf("%d\n", value[start]);
    }
}
