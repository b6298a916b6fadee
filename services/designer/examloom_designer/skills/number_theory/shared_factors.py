"""The greatest common factor and the least common multiple."""

from dataclasses import replace
from math import gcd, lcm

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    drill,
    justify,
    story,
    true_false,
)
from examloom_designer.skills.fractions.working import row
from examloom_designer.skills.number_theory.factors import divisors, factorised


def _pair(draw: Draw) -> tuple[int, int]:
    shared = draw.choice((2, 3, 4, 5, 6) if draw.easy else (4, 6, 8, 9, 12, 14))
    first, second = sorted(draw.sample((2, 3, 4, 5) if draw.easy else (2, 3, 4, 5, 7), 2))
    draw.require(gcd(first, second) == 1)
    return first * shared, second * shared


def _small_pair(draw: Draw) -> tuple[int, int]:
    pairs = [
        (4, 6),
        (6, 8),
        (6, 9),
        (4, 10),
        (6, 10),
        (8, 10),
        (8, 12),
        (9, 12),
        (10, 12),
        (3, 4),
        (4, 5),
        (5, 6),
        (3, 8),
    ]
    early = draw.easy or draw.pupils.grade < 6 or draw.pupils.country == "us"
    return draw.choice(
        pairs
        if early
        else [(12, 15), (12, 18), (15, 20), (10, 25), (12, 20), (18, 24), (20, 30), (16, 24), (14, 21)]
    )


def _by_primes(draw: Draw) -> bool:
    return not draw.easy and draw.pupils.grade > 5


def _working(draw: Draw, name: str, a: int, b: int) -> list[Line]:
    result = gcd(a, b) if name == "gcd" else lcm(a, b)
    if _by_primes(draw):
        ending = [factorised(result)] * (len(divisors(result)) > 2)
        return [
            *(Line(f"{n} = {factorised(n)}") for n in (a, b) if len(divisors(n)) > 2),
            Line(row(f"{name}({a}, {b})", *ending, str(result))),
        ]
    lists = {n: tuple(divisors(n) if name == "gcd" else range(n, result + 1, n)) for n in (a, b)}
    steps = [
        Line(
            say=Say(f"lists.{name}", number=n, members=members),
            credit=None if draw.easy else Say("listed", number=n),
        )
        for n, members in lists.items()
    ]
    return [*steps, Line(f"{name}({a}, {b}) = {result}")]


def _problem(draw: Draw, name: str, a: int, b: int) -> Problem:
    right, other = (gcd(a, b), lcm(a, b)) if name == "gcd" else (lcm(a, b), gcd(a, b))
    wrong = {"confused": other, "one_number": a if name == "gcd" else b}
    wrong |= (
        {"not_greatest": divisors(right)[-2]}
        if name == "gcd"
        else {"not_least": a * b if other > 1 else 2 * right}
    )
    return Problem(
        instruction=Say(f"find.{name}"),
        prompt=Say("pair", a=a, b=b),
        answer=right,
        check=Value(expression=f"{name}(@a, @b)"),
        steps=_working(draw, name, a, b),
        mistakes=[Mistake(key, number) for key, number in wrong.items()],
        statement=Say(f"is.{name}"),
    )


def greatest(draw: Draw) -> Problem:
    return _problem(draw, "gcd", *_pair(draw))


def least(draw: Draw) -> Problem:
    return _problem(draw, "lcm", *_small_pair(draw))


def either(draw: Draw) -> Problem:
    return draw.in_turn((greatest, least))(draw)


def bundles(draw: Draw) -> Problem:
    a, b = _pair(draw)
    shared, told = gcd(a, b), Say(draw.variant("bundles"), who=draw.person(), a=a, b=b, contents=draw.hard)
    more = [f"({a} + {b}) : {shared} = {(a + b) // shared}"] * draw.hard
    return Problem(
        prompt=told / "text",
        answer=(a + b) // shared if draw.hard else shared,
        check=Value(expression="(@a + @b) : " * draw.hard + "gcd(@a, @b)"),
        steps=[*_working(draw, "gcd", a, b), *more],
        conclusion=told / "answer",
    )


def meeting(draw: Draw) -> Problem:
    a, b = _small_pair(draw)
    told = Say(draw.variant("meetings"), who=draw.person(), other=draw.person(), a=a, b=b)
    return replace(
        _problem(draw, "lcm", a, b), instruction=None, prompt=told / "text", conclusion=told / "answer"
    )


def tiles(draw: Draw) -> Problem:
    a, b = _pair(draw)
    side, unit = gcd(a, b), draw.pupils.unit("cm")
    along, across = a // side, b // side
    return Problem(
        prompt=Say("tiles", who=draw.person(), a=Quantity(a, unit), b=Quantity(b, unit)),
        answer=along * across,
        check=Value(expression=f"{a} * {b} : gcd({a}, {b})^2"),
        steps=[
            *_working(draw, "gcd", a, b),
            f"{a} : {side} = {along}",
            f"{b} : {side} = {across}",
            f"{along} * {across} = {along * across}",
        ],
        conclusion=Say("squares"),
        mistakes=[Mistake("side_only", side)],
    )


FORMS = [
    drill(greatest, parts=(2, 3), levels=["easy", "medium"]),
    drill(least, parts=(2, 3), levels=["easy", "medium"], grades=(5, 10)),
    true_false(either, levels=["easy"], grades=(5, 10)),
    choice(greatest, levels=["easy"]),
    justify(greatest, levels=["hard"]),
    story(bundles, levels=["medium", "hard"]),
    story(tiles, levels=["hard"], grades=(5, 10)),
    story(meeting, levels=["medium"], grades=(5, 10)),
]
