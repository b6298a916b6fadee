"""Telling primes from composite numbers, and splitting a number into primes."""

from dataclasses import replace
from math import prod

from examloom_contracts.checks import Condition, Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    by_case,
    categorize,
    choice,
    drill,
    justify,
    select,
    story,
    task,
)
from examloom_designer.skills.number_theory.factors import (
    division,
    factorised,
    is_prime,
    prime_factors,
    product_of,
)

PRIMES = [n for n in range(2, 100) if is_prime(n)]
LOOK_PRIME = (9, 15, 21, 27, 33, 39, 49, 51, 57, 63, 69, 77, 81, 87, 91, 93)


def _reason(number: int) -> Line:
    if is_prime(number):
        return Line(say=Say("two_factors", number=number))
    least = prime_factors(number)[0]
    return Line(f"{number} = {least} * {number // least}")


def kind(draw: Draw) -> Problem:
    number = draw.choice([n for n in draw.in_turn((PRIMES, LOOK_PRIME)) if (n < 40) == draw.easy])
    return Problem(
        prompt=str(number),
        answer=Say("prime" if is_prime(number) else "composite"),
        check=by_case(prime="is_prime(@prompt)", composite="not is_prime(@prompt)"),
        steps=[_reason(number)],
    )


def claim(draw: Draw) -> Problem:
    number = draw.choice([n for n in draw.choice((PRIMES, LOOK_PRIME)) if n > 48])
    last = min(prime_factors(number)[0], 7)
    return Problem(
        prompt=Say("is_prime", number=number),
        answer=is_prime(number),
        check=Truth(statement="is_prime(@number)"),
        steps=[*(division(number, prime) for prime in PRIMES if prime <= last), _reason(number)],
        mistakes=[Mistake("odd", True)] * (not is_prime(number)),
    )


def which(draw: Draw) -> Problem:
    rights, wrongs = draw.sample(PRIMES[:15], 3), draw.sample(LOOK_PRIME[:9], 2)
    return Problem(
        prompt=Say("which"),
        answer=rights[0],
        also_right=rights[1:],
        check=Condition(statements=("is_prime(@answer)",)),
        steps=[Say("definition")],
        mistakes=[Mistake("one", 1), *(Mistake("odd", n) for n in wrongs)],
    )


def in_range(draw: Draw) -> Problem:
    low = draw.integer(10, 80, step=5)
    odd = [n for n in range(low + 1, low + 15) if n % 2]
    return Problem(
        prompt=Say("in_range", low=low, high=low + 15),
        answer=tuple(n for n in odd if is_prime(n)),
        check=Value(expression="those(n, integers(@low, @high), is_prime(n))"),
        steps=[
            Line(say=Say("evens_out"), credit=Say("none_wrong")),
            *(replace(_reason(n), scores=False) for n in odd if not is_prime(n)),
            Line(say=Say("left_over"), credit=Say("all_found")),
        ],
    )


def split(draw: Draw) -> Problem:
    primes = sorted(
        draw.choice((2, 2, 2, 3, 3, 5, 5, 7, 11)) for _ in range(3 if draw.easy else draw.integer(4, 5))
    )
    number = prod(primes)
    draw.require(number <= (100 if draw.easy else 700))
    lines = [product_of(*primes[:n], prod(primes[n:])) for n in range(1, len(primes))]
    powers = [factorised(number)] * (len(set(primes)) < len(primes) and not draw.easy)
    return Problem(
        instruction=Say("split"),
        prompt=str(number),
        answer=[*lines, *powers][-1],
        also_right=[lines[-1], factorised(number)],
        check=Value(expression="@prompt", form="prime_factors"),
        steps=[f"{number} = {lines[0]}", *(f"= {line}" for line in [*lines[1:], *powers])],
        mistakes=[
            Mistake("factor_lost", product_of(*primes[1:])),
            Mistake("factor_extra", product_of(*sorted([*primes, 2]))),
            Mistake("factor_lost", product_of(*primes[:-1])),
        ],
    )


def two_primes(draw: Draw) -> Problem:
    small, large = draw.choice((3, 5, 7)), draw.choice((7, 11, 13, 17, 19))
    draw.require(small < large and small * large < 100)
    number = small * large
    return Problem(
        prompt=Say("ages", number=number),
        answer=large - small,
        check=Value(expression="max(prime_factors(@number)) - min(prime_factors(@number))"),
        steps=[
            *(Line(division(number, prime), scores=prime == small) for prime in PRIMES if prime <= small),
            f"{large} - {small} = {large - small}",
        ],
        conclusion=Say("apart"),
    )


def as_sum(draw: Draw) -> Problem:
    number = draw.integer(18, 98, step=2)
    tried = [prime for prime in PRIMES[1:] if 2 * prime < number]
    ways = [(prime, number - prime) for prime in tried if is_prime(number - prime)]
    draw.require(ways and ways[0][0] > 3)
    failures = [
        f"{number} - {p} = {number - p} = {product_of(*prime_factors(number - p))}"
        for p in tried
        if p < ways[0][0]
    ]
    both = ("is_prime(min(@answer))", "is_prime(max(@answer))", "min(@answer) < max(@answer)")
    return Problem(
        prompt=Say("as_sum", number=number),
        answer=ways[0],
        also_right=ways[1:],
        check=Condition(statements=(*both, "sum(@answer) = @number", "count(@answer) = 2"), constants=("2",)),
        steps=[
            *failures,
            f"{number} - {ways[0][0]} = {ways[0][1]}",
            Line(f"{ways[0][0]} + {ways[0][1]} = {number}", say=Say("both_prime")),
        ],
    )


SPLITTING = ["EF06MA05", "ENG-KS3-N-3", "BY-GYM-M5-3.1-2"]
FORMS = [
    categorize(kind, into=[Say("prime"), Say("composite")], say="kinds", levels=["easy"]),
    select(which, levels=["easy"]),
    task(in_range, levels=["medium"]),
    justify(claim, levels=["hard"]),
    story(two_primes, levels=["medium"]),
    task(as_sum, levels=["hard"], bloom="Create"),
    drill(split, levels=["easy", "medium"], codes=SPLITTING, grades=(5, 10)),
    choice(split, levels=["easy"], codes=SPLITTING, grades=(5, 10)),
]
