"""Sides, angles and areas of triangles that have no right angle."""

from fractions import Fraction

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Angle, Plane, Polygon
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import (
    Draw,
    Fixed,
    Mistake,
    Problem,
    Quantity,
    Say,
    Verbatim,
    choice,
    figure,
    find_error,
    justify,
    rounded,
    story,
    task,
)
from examloom_designer.skills.functions.graphs import wrong
from examloom_designer.skills.shapes.sketch import apex, polar, sketch
from examloom_designer.skills.similarity.triangles import root_of, rooted, side
from examloom_designer.skills.trigonometry.ratios import Lookup, acute, angle_with, greek, ratio

_WHOLE = (
    (3, 8, 60, 7),
    (5, 8, 60, 7),
    (7, 15, 60, 13),
    (8, 15, 60, 13),
    (10, 16, 60, 14),
    (3, 5, 120, 7),
    (7, 8, 120, 13),
    (6, 10, 120, 14),
)
"""Two sides, the angle between them and the third side."""


def _triangle(base: float, top: complex, *shapes: Shape, unit: str = "") -> Plane:
    return sketch({"A": 0j, "B": complex(base), "C": top}, Polygon(of="ABC"), *shapes, unit=unit)


def _two_angles(draw: Draw) -> tuple[int, int]:
    first, second = draw.integer(35, 80), draw.integer(35, 80)
    draw.require(abs(first - second) > 8 and abs(first + second - 90) > 4 and first + second < 140)
    return first, second


def sine_rule(draw: Draw) -> Problem:
    (alpha, beta), known, unit = _two_angles(draw), draw.integer(4, 12), draw.pupils.unit("cm")
    lookup = Lookup.of(draw, ("sin", alpha), ("sin", beta))
    length = lookup.result(draw, lambda value: known * value("sin", beta) / value("sin", alpha), unit)
    base = known * ratio("sin", alpha + beta) / ratio("sin", alpha)
    marks = Angle(of="BAC", degrees=alpha), Angle(of="CBA", degrees=beta), side("BC", known), side("AC", "x")
    setting, swapped = (
        f"x/sin({beta}°) = {known}/sin({alpha}°)",
        rounded(known * ratio("sin", alpha) / ratio("sin", beta), 1),
    )
    solved, ending = f"x = {known} * sin({beta}°)/sin({alpha}°)", f"~ {length.amount:.1f}"
    return Problem(
        instruction=lookup.instruction("x_rounded"),
        answer=length,
        check=lookup.check("@BC * sin(@angleCBA) / sin(@angleBAC)"),
        figure=_triangle(base, apex(base, alpha, beta), *marks, unit=unit),
        steps=[setting, f"{solved} {ending}"] if draw.easy else [setting, solved, f"x {ending}"],
        mistakes=[
            Mistake(
                "upside_down",
                Fixed(swapped, 1, unit),
                [setting, f"x = {known} * sin({alpha}°)/sin({beta}°)", f"x ~ {swapped:.1f}"],
            ),
            Mistake("without_sines", Fixed(rounded(Fraction(known * beta, alpha), 1), 1, unit)),
        ],
    )


def cosine_rule(draw: Draw) -> Problem:
    (b, c, angle, third), unit = draw.choice(_WHOLE), draw.pupils.unit("cm")
    cosine, squares = Fraction(1 if angle == 60 else -1, 2), b * b + c * c
    setting, product = f"x^2 = {b}^2 + {c}^2 - 2 * {b} * {c} * cos({angle}°)", int(2 * b * c * cosine)
    summed, flipped = f"x^2 = {squares} + {-product}", squares + product
    return Problem(
        instruction=Say("find_x"),
        answer=Quantity(third, unit),
        check=Value(expression="sqrt(@AB^2 + @AC^2 - 2 * @AB * @AC * cos(@angleBAC))", constants=("2",)),
        figure=_triangle(
            c,
            polar(b, angle),
            Angle(of="BAC", degrees=angle),
            side("AB", c),
            side("AC", b),
            side("BC", "x"),
            unit=unit,
        ),
        steps=[setting, summed, rooted("x", third**2)],
        mistakes=[
            Mistake(
                "cosine_sign",
                root_of(flipped, unit),
                [setting, f"x^2 = {squares} + {product}", rooted("x", flipped)],
            ),
            Mistake("no_root", Quantity(third**2, unit), [setting, summed, f"x = {third**2}"]),
        ],
    )


def angle_from_sides(draw: Draw) -> Problem:
    (b, c, angle, a), letter = draw.choice(_WHOLE), greek(draw.pupils)
    return Problem(
        instruction=Say("find_angle", letter=letter),
        answer=Quantity(angle, "°"),
        check=Value(
            expression="arccos((@AB^2 + @AC^2 - @BC^2)/(2 * @AB * @AC))", constants=("2",), decimals=0
        ),
        figure=_triangle(
            c,
            polar(b, angle),
            Angle(of="BAC", label=letter),
            side("AB", c),
            side("AC", b),
            side("BC", a),
            unit=draw.pupils.unit("cm"),
        ),
        steps=[
            Verbatim(
                f"({b}^2 + {c}^2 - {a}^2)/(2 * {b} * {c}) = {Fraction(b * b + c * c - a * a, 2 * b * c)}"
            ),
            f"cos({angle}°) = {Fraction(b * b + c * c - a * a, 2 * b * c)}",
            f"{letter} = {angle}°",
        ],
        mistakes=wrong(cosine_sign=Quantity(180 - angle, "°")),
    )


def area(draw: Draw) -> Problem:
    b, c, angle, unit = draw.integer(4, 9), draw.choice((6, 8, 10)), acute(draw), draw.pupils.unit("cm")
    lookup = Lookup.of(draw, ("sin", angle), ("cos", angle))
    size = lookup.result(draw, lambda value: b * c / 2 * value("sin", angle), f"{unit}^2")
    slips = {
        "other_ratio": b * c / 2 * ratio("cos", angle),
        "not_halved": b * c * ratio("sin", angle),
        "side_as_height": b * c / 2,
    }
    return Problem(
        instruction=lookup.instruction("area"),
        answer=size,
        check=lookup.check("@AB * @AC * sin(@angleBAC) / 2", ("2",)),
        figure=_triangle(
            c, polar(b, angle), Angle(of="BAC", degrees=angle), side("AB", c), side("AC", b), unit=unit
        ),
        steps=[f"h = {b} * sin({angle}°)", f"1/2 * {c} * h ~ {size.amount:.1f}"],
        mistakes=[Mistake(name, Fixed(rounded(value, 1), 1, size.unit)) for name, value in slips.items()],
    )


def setting_up(draw: Draw) -> Problem:
    b, c, angle = *draw.sample(range(4, 12), 2), acute(draw)
    term = f"{b}^2 + {c}^2 {{}} {b} * {c} * {{}}({angle}°)"
    return Problem(
        instruction=Say("which_term"),
        answer=term.format("- 2 *", "cos"),
        check=Value(
            expression="@AB^2 + @AC^2 - 2 * @AB * @AC * cos(@angleBAC)",
            constants=("2",),
            unused=("2",),
            form="term",
        ),
        figure=_triangle(
            c, polar(b, angle), Angle(of="BAC", degrees=angle), side("AB", c), side("AC", b), side("BC", "x")
        ),
        steps=[Say("cosine_rule")],
        mistakes=wrong(
            cosine_sign=term.format("+ 2 *", "cos"),
            other_ratio=term.format("- 2 *", "sin"),
            factor_lost=term.format("-", "cos"),
        ),
    )


def surveying(draw: Draw) -> Problem:
    (alpha, beta), base, unit = _two_angles(draw), draw.integer(3, 9) * 10, draw.pupils.unit("m")
    gamma = 180 - alpha - beta
    draw.require(gamma < 90 and gamma not in (alpha, beta))
    lookup = Lookup.of(draw, *(("sin", angle) for angle in sorted((alpha, beta, gamma))))
    length = lookup.result(draw, lambda value: base * value("sin", beta) / value("sin", gamma), unit, 0)
    marks = Angle(of="BAC", degrees=alpha), Angle(of="CBA", degrees=beta), side("AB", base)
    return Problem(
        prompt=Say("buoy.text"),
        instruction=lookup.instruction("round_whole"),
        answer=length,
        check=lookup.check("@AB * sin(@angleCBA) / sin(@angleBAC + @angleCBA)"),
        figure=_triangle(base, apex(base, alpha, beta), *marks, unit=unit),
        steps=[
            f"180° - {alpha}° - {beta}° = {gamma}°",
            f"AC/sin({beta}°) = {base}/sin({gamma}°)",
            f"AC ~ {length.amount}",
        ],
        conclusion=Say("buoy.answer"),
    )


def obtuse(draw: Draw) -> Problem:
    a, b = sorted(draw.sample(range(4, 11), 2))
    c, unit = draw.integer(b + 1, a + b - 1), draw.pupils.unit("cm")
    cosine = Fraction(a * a + b * b - c * c, 2 * a * b)
    draw.require(cosine and abs(angle_with("cos", float(cosine)) - 90) < 20)
    return Problem(
        prompt=Say("obtuse", a=Quantity(a, unit), b=Quantity(b, unit), c=Quantity(c, unit)),
        answer=cosine < 0,
        check=Truth(statement="@a^2 + @b^2 < @c^2"),
        steps=[
            Say("largest"),
            Verbatim(f"({a}^2 + {b}^2 - {c}^2)/(2 * {a} * {b}) = {cosine}"),
            f"{cosine} {'<' if cosine < 0 else '>'} 0",
            Say("sign_tells", negative=cosine < 0),
        ],
    )


RULES = ["BY-GYM-M9-7.2-2", "HSG-SRT.D.10", "HSG-SRT.D.11", "EM13MAT308"]
FORMS = [
    figure(sine_rule, levels=["easy", "medium"], codes=RULES),
    task(cosine_rule, levels=["medium"], type="calculation", codes=RULES),
    choice(setting_up, levels=["easy"], codes=RULES),
    figure(angle_from_sides, levels=["medium"], codes=RULES),
    find_error(cosine_rule, codes=RULES),
    figure(area, levels=["easy"], codes=["HSG-SRT.D.9", "EM13MAT307"]),
    story(surveying, levels=["medium", "hard"], codes=RULES),
    justify(obtuse, levels=["hard"], codes=RULES),
]
