# The Stone Game (HDU 4387).
import sys


def answer(n: int, k: int) -> str:
    if k == 1 and n % 2 == 1:
        return "Bob"
    # With one empty cell every first move wins;
    # with more, only the rearmost stone's.
    return f"Alice {k if n == 2 * k + 1 else 1}"


numbers = map(int, sys.stdin.read().split())
for case, n in enumerate(numbers, 1):
    print(f"Case {case}: {answer(n, next(numbers))}")
