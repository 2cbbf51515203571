// Georgia and Bob (POJ 1704): Nim on the gaps inside pairs of coins.
#include <algorithm>
#include <cstdio>

// cell[0] stays 0: it is the wall.
int cell[1001];

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n, sum = 0;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) scanf("%d", &cell[i]);
        std::sort(cell + 1, cell + n + 1);
        for (int i = n; i > 0; i -= 2) sum ^= cell[i] - cell[i - 1] - 1;
        puts(sum != 0 ? "Georgia will win" : "Bob will win");
    }
}
