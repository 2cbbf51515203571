# Georgia and Bob (POJ 1704): Nim on the gaps inside pairs of coins.


def first_wins(coins: list[int]) -> bool:
    # Cell 0 is the wall.
    cell = [0] + sorted(coins)
    total = 0
    for i in range(len(coins), 0, -2):
        total ^= cell[i] - cell[i - 1] - 1
    return total != 0


for _ in range(int(input())):
    input()
    coins = list(map(int, input().split()))
    print("Georgia" if first_wins(coins) else "Bob", "will win")
