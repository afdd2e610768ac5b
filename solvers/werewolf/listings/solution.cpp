// Werewolf (HDU 6370), in O(n log n) a case.
#include <cstdio>
#include <vector>

std::vector<int> parent;

// The root of x's set. Each step halves the path.
int find(int x) {
    while (parent[x] != x) {
        parent[x] = parent[parent[x]];  // @climb(x, parent[x])
        x = parent[x];
    }
    return x;
}

int main() {
    int cases, n;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d", &n);
        // Each case begins afresh.
        parent.resize(n + 1);
        for (int i = 1; i <= n; i++) parent[i] = i;  // @sets
        std::vector<int> accuses(n + 1, 0), stack;
        std::vector<bool> wolf(n + 1, false);
        // friends[x] lists those who trust x.
        std::vector<std::vector<int>> friends(n + 1);
        for (int i = 1; i <= n; i++) {
            int x;
            char role[16];
            scanf("%d %15s", &x, role);
            if (role[0] == 'w') {
                accuses[i] = x;
                continue;
            }
            friends[x].push_back(i);  // @reverse
            int a = find(i), b = find(x);
            parent[a] = b;  // @join(i, x)
        }
        for (int i = 1; i <= n; i++) {
            int x = accuses[i];
            if (x == 0) continue;
            int a = find(i), b = find(x);
            if (a != b) {
                continue;  // @apart(i, x)
            }
            // x's own chain of trust leads to i.
            wolf[x] = true;  // @caught(i, x)
            stack.push_back(x);
        }
        // A stack: recursion would be too deep.
        while (!stack.empty()) {
            int x = stack.back();  // @take(x)
            stack.pop_back();
            for (int i : friends[x]) {
                wolf[i] = true;  // @vouch(i, x)
                stack.push_back(i);
            }
        }
        int wolves = 0;
        for (bool is_wolf : wolf) wolves += is_wolf;
        // Nobody is a certain villager.  @rest
        printf("0 %d\n", wolves);  // @answer
    }
}
