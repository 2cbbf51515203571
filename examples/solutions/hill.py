# Climbing the Hill (HDU 4315): Nim on the gaps inside pairs of people.
import sys


def alice_wins(people: list[int], k: int) -> bool:
    # A top person with no partner may go to the hilltop,
    # unless that clears the king's way.
    cell = [0 if k == 2 else -1] + people
    total = 0
    for i in range(len(people), 0, -2):
        total ^= cell[i] - cell[i - 1] - 1
    return k == 1 or total != 0


numbers = map(int, sys.stdin.read().split())
for n in numbers:
    k = next(numbers)
    people = [next(numbers) for _ in range(n)]
    print("Alice" if alice_wins(people, k) else "Bob")
