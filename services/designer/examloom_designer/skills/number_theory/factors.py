"""The factors of a whole number."""

from collections import Counter


def divisors(number: int) -> list[int]:
    return [n for n in range(1, number + 1) if number % n == 0]


def prime_factors(number: int) -> list[int]:
    if number == 1:
        return []
    least = next(n for n in range(2, number + 1) if number % n == 0)
    return [least, *prime_factors(number // least)]


def is_prime(number: int) -> bool:
    return prime_factors(number) == [number]


def factorised(number: int) -> str:
    """With powers: 2^3 * 5."""
    return " * ".join(f"{prime}^{times}" for prime, times in Counter(prime_factors(number)).items())


def product_of(*factors: int) -> str:
    return " * ".join(map(str, factors))


def division(number: int, divisor: int) -> str:
    """With its remainder, if there is one."""
    whole, rest = divmod(number, divisor)
    return f"{number} : {divisor} = " + (f"remainder({whole}, {rest})" if rest else str(whole))
