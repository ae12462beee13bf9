"""Print the answers of Primel: the primes of five digits.

python examples/primel.py > primel.txt
treegen build --answers primel.txt --symbols 0123456789 --strategy beam -o primel.json
"""

from math import isqrt


def is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))


if __name__ == "__main__":
    print(*filter(is_prime, range(10_000, 100_000)), sep="\n")
