// The usual contest program. Each -D flag puts one of the known mistakes into it.
#include <cstdio>
#include <queue>
#include <set>
#include <vector>
using namespace std;

int main() {
    int n, m, q;
    if (scanf("%d %d %d", &n, &m, &q) != 3) return 1;
    vector<vector<int>> into(n + 1);
    vector<int> degree(n + 1), value(n + 1);
    set<pair<int, int>> seen;
    for (int u, v; m-- && scanf("%d %d", &u, &v) == 2;) {
#ifdef loops
        if (u == v) continue;
#endif
        degree[u]++;
#ifdef repeats
        if (!seen.insert({u, v}).second) continue;
#endif
        into[v].push_back(u);
    }
    for (int start, goal; q-- && scanf("%d %d", &start, &goal) == 2;) {
        vector<int> left = degree;
        queue<int> decided;
#ifndef state
        value.assign(n + 1, 0);
#endif
        for (int v = 1; v <= n; v++) {
#ifdef dead_ends
            if (v != goal) continue;
#endif
            if (v == goal || !degree[v]) value[v] = -1, decided.push(v);
        }
        for (; !decided.empty(); decided.pop()) {
            int v = decided.front();
            for (int u : into[v]) {
#if defined(wait)
                if (u == goal) continue;
                if (value[v] < 0) value[u] = 1;
                if (--left[u] == 0) value[u] = value[u] ? 1 : -1, decided.push(u);
#elif defined(target)
                if (left[u] <= 0) continue;
                if (value[v] < 0) value[u] = 1, left[u] = 0, decided.push(u);
                else if (--left[u] == 0) value[u] = -1, decided.push(u);
#else
                if (value[u]) continue;
                if (value[v] < 0) value[u] = 1, decided.push(u);
                else if (--left[u] == 0) value[u] = -1, decided.push(u);
#endif
            }
        }
#ifdef draw_as_loss
        printf("%d\n", value[start] > 0 ? 1 : -1);
#else
        printf("%d\n", value[start]);
#endif
    }
}
