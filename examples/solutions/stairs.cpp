// Stair Game (CSES 1099): Nim on the odd steps.
#include <cstdio>

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n, coins, sum = 0;
        scanf("%d", &n);
        // The first number is the ground, step 0.
        for (int step = 0; step < n; step++) {
            scanf("%d", &coins);
            if (step % 2 == 1) sum ^= coins;
        }
        puts(sum != 0 ? "first" : "second");
    }
}
