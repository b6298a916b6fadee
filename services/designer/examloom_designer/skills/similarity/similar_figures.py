"""Deciding whether figures are similar, and what the scale factor does to lengths, areas and volumes."""

from fractions import Fraction
from math import acos, degrees

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Polygon
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    decimal,
    figure,
    find_error,
    justify,
    story,
    task,
    true_false,
)
from examloom_designer.skills.functions.graphs import wrong
from examloom_designer.skills.shapes.sketch import polar, sketch
from examloom_designer.skills.similarity.triangles import scaled, side

_SIDES = ((4, 6, 8), (6, 8, 10), (8, 10, 12), (4, 5, 6), (5, 6, 7), (6, 7, 9), (6, 10, 12), (5, 7, 8))


def _factor(draw: Draw) -> Fraction:
    return Fraction(draw.choice(("2", "3") if draw.easy else ("3/2", "5/2", "3/2", "2")))


def missing_side(draw: Draw) -> Problem:
    (a, b, c), factor, unit = draw.choice(_SIDES), _factor(draw), draw.pupils.unit("cm")
    top = polar(b, degrees(acos((b * b + c * c - a * a) / (2 * b * c))))
    small, start = {"A": 0j, "B": complex(c), "C": top}, c * (1.2 + float(factor) / 5)
    mirrored = not draw.easy and draw.chance()
    large = {
        name: start + float(factor) * (c - spot.conjugate() if mirrored else spot)
        for name, spot in zip("DEF", small.values(), strict=True)
    }
    base, wanted = scaled(c, factor), scaled(b, factor)
    shapes = (
        Polygon(of="ABC"),
        Polygon(of="DEF"),
        side("AB", c),
        side("AC", b),
        side("DE", base),
        side("DF", "x"),
    )
    setting, additive = f"x/{b} = {base}/{c}", b + base - c
    return Problem(
        instruction=Say("similar_triangles"),
        answer=Quantity(wanted, unit),
        check=Value(expression="@AC * @DE / @AB"),
        figure=sketch(small | large, *shapes, unit=unit, size="large"),
        steps=[setting, f"x = {wanted}"]
        if draw.easy
        else [setting, f"x = {b} * {decimal(factor)}", f"x = {wanted}"],
        mistakes=[
            Mistake(
                "additive", Quantity(additive, unit), [setting, f"x = {b} + {base} - {c}", f"x = {additive}"]
            ),
            *wrong(factor_only=Quantity(decimal(factor), unit), cross_product=Quantity(b * base, unit)),
        ],
    )


def by_sides(draw: Draw) -> Problem:
    small, factor, unit = draw.choice(_SIDES), _factor(draw), draw.pupils.unit("cm")
    similar, extra = draw.chance(), int(small[0] * (factor - 1))
    large = [scaled(size, factor) if similar else decimal(size + extra) for size in small]
    values = {
        f"{group}{n}": Quantity(size, unit)
        for group, sizes in (("s", list(map(decimal, small))), ("l", large))
        for n, size in enumerate(sizes)
    }
    ratios = [Fraction(big) / size for big, size in zip(large, small, strict=True)]
    return Problem(
        prompt=Say("by_sides", **values),
        answer=similar,
        check=Truth(statement="@l0/@s0 = @l1/@s1 = @l2/@s2"),
        steps=[
            *(f"{big} : {size} = {ratio}" for big, size, ratio in zip(large, small, ratios, strict=True)),
            Say("ratios", equal=similar),
        ],
    )


def by_angles(draw: Draw) -> Problem:
    first, second = draw.sample(range(25, 85, 5), 2)
    third = 180 - first - second
    other = third + draw.choice((0, 0, 10, -10))
    draw.require(len({first, second, other}) == 3)
    sizes = {
        name: Quantity(size, "°") for name, size in zip("abcd", (first, second, first, other), strict=True)
    }
    return Problem(
        prompt=Say("by_angles", **sizes),
        answer=other == third,
        check=Truth(
            statement="sorted(@a, @b, 180 - @a - @b) = sorted(@c, @d, 180 - @c - @d)", constants=("180",)
        ),
        steps=[
            f"180° - {first}° - {second}° = {third}°",
            *([] if draw.easy else [f"180° - {first}° - {other}° = {180 - first - other}°"]),
            Say("angles", equal=other == third),
        ],
    )


def scale_factor(draw: Draw) -> Problem:
    factor, unit, (short, long) = (
        _factor(draw),
        draw.pupils.unit("cm"),
        draw.choice(((4, 6), (6, 8), (8, 12), (10, 14))),
    )
    return Problem(
        prompt=Say(
            "photo",
            short=Quantity(short, unit),
            long=Quantity(long, unit),
            new=Quantity(scaled(short, factor), unit),
        ),
        answer=Quantity(scaled(long, factor), unit),
        check=Value(expression=f"@long {unit} * (@new {unit})/(@short {unit})"),
        steps=[
            f"k = {scaled(short, factor)} : {short} = {decimal(factor)}",
            f"{long} * {decimal(factor)} = {scaled(long, factor)}",
        ],
        mistakes=wrong(
            additive=Quantity(long + scaled(short, factor) - short, unit),
            unchanged=Quantity(long, unit),
            cross_product=Quantity(long * scaled(short, factor), unit),
        ),
    )


def shadow(draw: Draw) -> Problem:
    unit, factor = draw.pupils.unit("m"), draw.integer(3, 8)
    stick, cast = draw.choice(
        ((6, 4), (5, 3), (6, 8), (4, 5)) if draw.pupils.customary else ((2, 3), (3, 2), (2, 5), (3, 4))
    )
    sizes = {"stick": stick, "cast": cast, "long": cast * factor}
    told = Say(draw.variant("tall"), **{name: Quantity(size, unit) for name, size in sizes.items()})
    return Problem(
        prompt=Say("shadow", thing=told / "thing", **told.values),
        answer=Quantity(stick * factor, unit),
        check=Value(expression=f"@stick {unit} * (@long {unit})/(@cast {unit})"),
        steps=[Line(f"x/{cast * factor} = {stick}/{cast}", say=Say("sun")), f"x = {stick * factor}"],
        conclusion=told / "answer",
        mistakes=wrong(additive=Quantity(stick + cast * factor - cast, unit)),
    )


def area_or_volume(draw: Draw) -> Problem:
    power, factor, unit = draw.in_turn((2, 3)), draw.integer(2, 4), draw.pupils.unit("cm")
    size, measure = draw.integer(2, 6) * 5, f"{unit}^{power}"
    return Problem(
        prompt=Say("area" if power == 2 else "volume", size=Quantity(size, measure), factor=factor),
        answer=Quantity(size * factor**power, measure),
        check=Value(expression=f"@size {measure} * @factor^{power}"),
        steps=[f"{size} * {factor}^{power} = {size * factor**power}"],
        mistakes=wrong(
            linear=Quantity(size * factor, measure),
            other_power=Quantity(size * factor ** (5 - power), measure),
            times_power=Quantity(size * factor * power, measure),
        ),
    )


def back_from_areas(draw: Draw) -> Problem:
    (low, high), unit = draw.choice(((2, 3), (2, 5), (4, 5), (1, 3), (1, 4))), draw.pupils.unit("cm")
    times, length = draw.integer(2, 5), low * draw.integer(2, 4)
    small, large, factor = times * low**2, times * high**2, Fraction(high, low)
    return Problem(
        prompt=Say(
            "back",
            small=Quantity(small, f"{unit}^2"),
            large=Quantity(large, f"{unit}^2"),
            length=Quantity(length, unit),
        ),
        answer=Quantity(scaled(length, factor), unit),
        check=Value(expression=f"@length {unit} * sqrt(@large/@small)"),
        steps=[
            f"k^2 = {large}/{small}",
            f"k^2 = {factor**2}",
            f"k = {factor}",
            f"{length} * {factor} = {length * factor}",
        ],
        mistakes=wrong(linear=Quantity(scaled(length, factor**2), unit)),
    )


LENGTHS = ["BY-GYM-M9-4-1", "8.G.A.4", "HSG-SRT.B.5", "EF09MA12", "EM13MAT308"]
DECIDING = ["BY-GYM-M9-4-1", "ENG-KS3-G-13", "EF09MA12", "EM13MAT308"]
FORMS = [
    figure(missing_side, levels=["easy", "medium"], codes=LENGTHS),
    find_error(missing_side, levels=["hard"], codes=LENGTHS),
    choice(scale_factor, codes=LENGTHS),
    story(shadow, levels=["medium"], codes=LENGTHS),
    justify(by_sides, codes=[*DECIDING, "HSG-SRT.A.2", "8.G.A.4"]),
    true_false(by_angles, levels=["easy"], codes=[*DECIDING, "HSG-SRT.A.3", "8.G.A.5"]),
    justify(by_angles, levels=["medium"], codes=[*DECIDING, "HSG-SRT.A.3", "8.G.A.5"]),
    choice(area_or_volume, codes=["BY-GYM-M9-4-3"], grades=(9, 12)),
    task(back_from_areas, levels=["medium", "hard"], codes=["BY-GYM-M9-4-3", "HSG-SRT.B.5"], grades=(9, 12)),
]
