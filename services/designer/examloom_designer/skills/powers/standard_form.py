"""Very large and very small numbers, written with powers of ten."""

from decimal import Decimal
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Number,
    Problem,
    Quantity,
    Say,
    Verbatim,
    bracket,
    choice,
    decimal,
    drill,
    find_error,
    justify,
    order,
    plain,
    story,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.tagging import tagged

TRAVELS = {
    "mars": (Decimal("2.28"), 8),
    "earth": (Decimal("1.5"), 8),
    "jupiter": (Decimal("7.8"), 8),
    "saturn": (Decimal("1.44"), 9),
    "neptune": (Decimal("4.5"), 9),
}
"""Mean distances from the Sun in km, rounded so that the division comes out."""


def _sci(size: Number, exponent: int) -> str:
    return f"{plain(size)} * 10^({exponent})"


def _full(size: Number, exponent: int) -> Decimal:
    return decimal(Fraction(size) * Fraction(10) ** exponent)


def _has_small(draw: Draw) -> bool:
    return draw.pupils.grade > 5 and draw.pupils.met.negatives


def _drawn(draw: Draw) -> tuple[Number, int]:
    if draw.pupils.grade < 6:
        return draw.integer(2, 9), draw.integer(3, 9)
    exponents = (draw.integer(4, 8), -draw.integer(2, 5))[: 1 + _has_small(draw)]
    return draw.decimal(1.1, 9.9, draw.integer(1, 2)), draw.in_turn(exponents)


def _normal(size: Number, exponent: int) -> str:
    shift = decimal(size).adjusted()
    return _sci(_full(size, -shift), exponent + shift)


def shortened(draw: Draw) -> Problem:
    size, n = _drawn(draw)
    wrong: dict[str, Stage] = {
        "place_more": _sci(size, n + 1),
        "place_less": _sci(size, n - 1),
        "place_two": _sci(size, n + draw.choice((2, -2))),
    }
    if _has_small(draw):
        wrong["direction"] = _sci(size, -n)
    wrong = {name: each for name, each in wrong.items() if not str(each).endswith(("(1)", "(0)"))}
    return rewritten(
        "with_power" if draw.pupils.grade < 6 else "scientific",
        _full(size, n),
        _sci(size, n),
        form="scientific",
        wrong=wrong,
    )


def written_out(draw: Draw) -> Problem:
    size, n = _drawn(draw)
    wrong: dict[str, Stage] = {
        "place_more": _full(size, n + 1),
        "place_less": _full(size, n - 1),
        "place_two": _full(size, n + draw.choice((2, -2))),
    }
    return rewritten("written_out", _sci(size, n), _full(size, n), form="decimal", wrong=wrong)


def ranked(draw: Draw) -> Problem:
    size, n = draw.integer(2, 9) if draw.pupils.grade < 6 else draw.decimal(1.1, 9.9), draw.integer(3, 5)
    n *= -1 if _has_small(draw) and draw.chance() else 1
    return Problem(
        prompt=Verbatim(_sci(size, n)),
        answer=_full(size, n),
        check=Value(expression="@prompt"),
        steps=[f"{_sci(size, n)} = {plain(_full(size, n))}"],
    )


def product(draw: Draw) -> Problem:
    a, b, m, n = (
        draw.choice((Decimal("1.5"), Decimal("2.5"), Decimal(4), Decimal(6), Decimal(7))),
        draw.choice((4, 5, 8)),
        draw.integer(4, 9),
        draw.signed(2, 7),
    )
    draw.require(a * b > 10 and min(abs(m + n), abs(m + n + 1), abs(m + n - 1)) > 1)
    if draw.in_turn((True, False)):
        start, split = f"({_sci(a, m)}) * ({_sci(b, n)})", f"({a} * {b}) * 10^({m} + {bracket(n)})"
        chain = (split, _sci(a * b, m + n))
        wrong = {
            "exponents_multiplied": (split, _sci(a * b, m * n), _normal(a * b, m * n)),
            "shift": (*chain, _normal(a * b, m + n - 2)),
        }
        return rewritten(
            "calculate_scientific", start, *chain, _normal(a * b, m + n), form="scientific", wrong=wrong
        )
    top = _full(a * b, -1)
    draw.require(abs(m - n) > 2)
    chain = (f"{plain(top)}/{b} * 10^({m} - {bracket(n)})", _sci(a / 10, m - n))
    wrong = {
        "shift": (*chain, _sci(a, m - n + 1)),
        "exponents_added": (chain[0], _sci(a / 10, m + n), _sci(a, m + n - 1)),
    }
    return rewritten(
        "calculate_scientific",
        f"({_sci(top, m)})/({_sci(b, n)})",
        *chain,
        _sci(a, m - n - 1),
        form="scientific",
        wrong=wrong,
    )


def total(draw: Draw) -> Problem:
    a, b, n = draw.decimal(1.1, 7.9), draw.integer(2, 9), draw.integer(4, 9)
    small = Decimal(b) / 10
    aligned = f"{_sci(a, n)} + {_sci(small, n)}"
    return rewritten(
        "calculate_scientific",
        f"{_sci(a, n)} + {_sci(b, n - 1)}",
        aligned,
        f"({a} + {small}) * 10^{n}",
        _sci(a + small, n),
        form="scientific",
        wrong={"not_aligned": _normal(a + b, n)},
    )


def times_as_many(draw: Draw) -> Problem:
    b, k, n, more = draw.integer(2, 4), draw.integer(2, 4), draw.integer(3, 6), draw.integer(1, 3)
    draw.require(b * k < 10)
    told = Say(draw.variant("counts"), large=_sci(b * k, n + more), small=_sci(b, n))
    return Problem(
        prompt=told,
        answer=k * 10**more,
        check=Value(expression="@large / @small"),
        steps=[
            f"{b * k} : {b} = {k}",
            f"10^{n + more} : 10^{n} = {10**more}",
            f"{k}*{10**more} = {k * 10**more}",
        ],
        conclusion=Say("as_many"),
    )


def light(draw: Draw) -> Problem:
    planet = draw.choice(list(TRAVELS))
    size, n = TRAVELS[planet]
    seconds = int(_full(size / 3, n - 5))
    return Problem(
        prompt=Say("light", planet=Say(f"planets.{planet}"), distance=_sci(size, n), speed=_sci(3, 5)),
        answer=Quantity(seconds, "s"),
        check=Value(expression="@distance / @speed"),
        steps=[f"({_sci(size, n)})/({_sci(3, 5)})", f"= {_sci(size / 3, n - 5)}", f"= {seconds}"],
        conclusion=Say("takes"),
    )


FORMS = tagged(
    __name__,
    [
        drill(shortened, levels=["easy"]),
        drill(written_out, levels=["easy"]),
        choice(shortened, levels=["easy"]),
        order(ranked, levels=["easy"]),
        justify(written_out, levels=["medium"]),
        story(times_as_many, levels=["medium", "hard"]),
        drill(product, levels=["medium"], grades=(8, 12)),
        drill(total, parts=(1, 2), levels=["medium"], grades=(8, 12)),
        story(light, levels=["medium"], grades=(8, 12)),
        find_error(product, levels=["hard"], grades=(8, 12)),
    ],
    {
        "shortened written_out ranked times_as_many": "8.EE.A.3 BY-GYM-M5-3.1-6 BY-GYM-M6-1.4-2 ENG-KS3-N-8",
        "product total light": "8.EE.A.4",
        "light": "EF09MA18",
    },
)
