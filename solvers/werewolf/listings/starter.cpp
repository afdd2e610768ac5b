// Werewolf (HDU 6370): a starter.
#include <cstdio>
#include <vector>

int main() {
    int cases, n;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d", &n);
        // Player i speaks of subject[i].
        std::vector<int> subject(n + 1);
        std::vector<bool> accuses(n + 1);
        for (int i = 1; i <= n; i++) {
            char role[16];
            scanf("%d %15s", &subject[i], role);
            accuses[i] = role[0] == 'w';
        }
        int wolves = 0;
        // 1. Join the sets along trust.
        // 2. Catch whoever is accused inside a set.
        // 3. Follow their friends, and count them all.
        printf("0 %d\n", wolves);
    }
}
