// Nim Game I (CSES 1730): the first player wins unless the heaps' xor is 0.
#include <cstdio>

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n, heap, sum = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            scanf("%d", &heap);
            sum ^= heap;
        }
        puts(sum != 0 ? "first" : "second");
    }
}
