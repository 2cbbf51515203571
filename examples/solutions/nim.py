# Nim Game I (CSES 1730): the first player wins unless the heaps' xor is 0.


def first_wins(heaps: list[int]) -> bool:
    total = 0
    for heap in heaps:
        total ^= heap
    return total != 0


for _ in range(int(input())):
    input()
    heaps = list(map(int, input().split()))
    print("first" if first_wins(heaps) else "second")
