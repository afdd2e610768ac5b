// The token game (Luogu P6560), in O(q * (n + m)).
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
        before[v].push_back(u);  // @reverse
        moves[u]++;  // @count
    }
    while (q--) {
        int start, target;
        scanf("%d %d", &start, &target);
        // Each query begins afresh.
        std::vector<int> value(n + 1, DRAW);
        std::vector<int> moves_left = moves;
        std::queue<int> queue;
        for (int v = 1; v <= n; v++) {
            if (v == target || moves[v] == 0) {
                value[v] = LOSE;  // @ending(v)
                queue.push(v);
            }
        }
        while (!queue.empty()) {
            if (value[start] != DRAW)
                break;  // @stop
            int v = queue.front();  // @take(v)
            queue.pop();
            for (int u : before[v]) {
                if (value[u] != DRAW) {
                    continue;  // @skip(u, v)
                }
                if (value[v] == LOSE) {
                    // One move to a loss is enough.
                    value[u] = WIN;  // @win(u, v)
                    queue.push(u);
                    continue;
                }
                moves_left[u]--;  // @rule_out(u, v)
                if (moves_left[u] == 0) {
                    value[u] = LOSE;  // @lose(u, v)
                    queue.push(u);
                }
            }
        }
        // What was never decided is a draw.  @draws
        printf("%d\n", value[start]);  // @answer
    }
}
