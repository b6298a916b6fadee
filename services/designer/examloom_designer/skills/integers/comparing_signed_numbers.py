"""The order of positive and negative numbers."""

from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Number,
    Problem,
    Say,
    decimal,
    drill,
    justify,
    order,
    plain,
    story,
    task,
    true_false,
)
from examloom_designer.skills.fractions.comparing import Pair, ranked, sign_between
from examloom_designer.skills.fractions.working import for_classes
from examloom_designer.skills.integers.signs import knows_negatives, rational


def _broken(draw: Draw) -> Number:
    return draw.decimal(0.2, 1.9) if draw.chance() else draw.fraction((2, 4, 5), below=2)


def _size(draw: Draw) -> Number:
    return draw.integer(1, 19) if draw.easy or not rational(draw) else _broken(draw)


def _compared(draw: Draw, first: Number, second: Number) -> Pair:
    draw.require(abs(Fraction(first)) != abs(Fraction(second)))
    less, more = (first, second) if Fraction(first) < Fraction(second) else (second, first)
    reasons: list[str | Say] = [f"{n} = {decimal(n)}" for n in (first, second) if isinstance(n, Fraction)]
    if first < 0 > second and not draw.easy:
        reasons.append(Say("from_zero", a=first, x=decimal(-first), b=second, y=decimal(-second)))
        reasons.append(f"{decimal(-first)} {sign_between(-first, -second)} {decimal(-second)}")
    reasons.append(Say("left_of", less=less, more=more))
    return Pair(plain(first), sign_between(first, second), plain(second), reasons, "by_size")


def _pair(draw: Draw) -> Pair:
    first, second = -_size(draw), _size(draw) * (draw.in_turn((-1, -1, 1)) if draw.easy else -1)
    return _compared(draw, *draw.shuffled((first, second)))


def signs(draw: Draw) -> Problem:
    return _pair(draw).boxed()


def claim(draw: Draw) -> Problem:
    return _pair(draw).claimed(draw)


def entry(draw: Draw) -> Problem:
    size = _broken(draw) if rational(draw) and draw.part > 1 else draw.integer(1, 3 if rational(draw) else 19)
    number = size * draw.in_turn((-1, -1, 1))
    return ranked(plain(number), [f"{number} = {decimal(number)}"] if isinstance(number, Fraction) else ())


def warmer(draw: Draw) -> Problem:
    first, second = (-(draw.decimal(1, 12) if rational(draw) else draw.integer(1, 12)) for _ in range(2))
    return _compared(draw, first, second).contest(draw, "warmer", draw.pupils.unit("°C"))


def between(draw: Draw) -> Problem:
    low, high = -draw.integer(3, 5), draw.integer(-1, 2)
    # In Brazil this belongs to the unit on integers, which comes before negative decimals.
    edge = low - draw.decimal(0.2, 0.8) if rational(draw) and draw.pupils.country != "br" else low - 1
    return Problem(
        prompt=Say("between", low=edge, high=high + 1),
        answer=tuple(range(low, high + 1)),
        check=Value(expression="integers(floor(@low) + 1, @high - 1)"),
        steps=[Line(f"{edge} < {low}", say=Say("least")), Line(f"{high} < {high + 1}", say=Say("greatest"))],
        mistakes=[Mistake("zero_left_out", tuple(n for n in range(low, high + 1) if n))],
        bloom="Analyze",
    )


def halfway(draw: Draw) -> Problem:
    low, high = -draw.integer(7, 19), draw.integer(1, 6)
    draw.require((low + high) % 2 == 0)
    half = (high - low) // 2
    return Problem(
        prompt=Say("halfway", low=low, high=high),
        answer=low + half,
        check=Value(expression=f"(@low + {high}) : 2", constants=("2",)),
        steps=[
            Line(f"{-low} + {high} = {2 * half}", say=Say("apart")),
            f"{2 * half} : 2 = {half}",
            f"{high} - {half} = {low + half}",
        ],
        mistakes=[Mistake("sign", -low - half), Mistake("signs_ignored", half)],
    )


ORDER = [
    "6.NS.C.7a",
    "EF07MA03",
    "EF07MA10",
    "ENG-Y5-NPV-3",
    "ENG-KS3-N-2",
    "BY-GYM-M5-1.1-6",
]
FORMS = for_classes(
    knows_negatives,
    [
        drill(signs, parts=(3, 4), levels=["easy", "medium"], codes=ORDER),
        true_false(claim, levels=["easy"], codes=ORDER),
        order(entry, levels=["easy"], codes=ORDER),
        task(between, levels=["medium"], codes=ORDER),
        story(warmer, levels=["medium"], codes=["6.NS.C.7b", *ORDER[1:]]),
        justify(claim, levels=["hard"], codes=[*ORDER, "BY-GYM-M5-1.1-7"]),
        task(halfway, levels=["hard"], codes=ORDER),
    ],
)
