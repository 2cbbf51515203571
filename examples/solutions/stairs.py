# Stair Game (CSES 1099): Nim on the odd steps.


def first_wins(steps: list[int]) -> bool:
    total = 0
    # The first number is the ground, step 0.
    for coins in steps[1::2]:
        total ^= coins
    return total != 0


for _ in range(int(input())):
    input()
    steps = list(map(int, input().split()))
    print("first" if first_wins(steps) else "second")
