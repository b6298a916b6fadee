"""Sine and cosine of any angle, in degrees and radians."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Angle, Axes, Circle, Plane, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Pupils,
    Quantity,
    Say,
    by_case,
    categorize,
    choice,
    decimal,
    drill,
    justify,
    match,
    task,
)
from examloom_designer.skills.functions.graphs import point, wrong
from examloom_designer.skills.trigonometry.ratios import greek, ratio

_SINES = {30: "1/2", 45: "sqrt(2)/2", 60: "sqrt(3)/2"}


def knows_radians(pupils: Pupils) -> bool:
    return pupils.grade >= (11 if pupils.country == "uk" else 10)


def radians(degrees: int) -> str:
    share = Fraction(degrees, 180)
    above = "pi" if share.numerator == 1 else f"{share.numerator}pi"
    return above if share.denominator == 1 else f"{above}/{share.denominator}"


def _written(draw: Draw, degrees: int) -> str:
    return radians(degrees) if knows_radians(draw.pupils) and not draw.easy else f"{degrees}°"


def _beyond(draw: Draw, reference: int) -> int:
    """An angle outside the first quadrant with this reference angle."""
    return draw.choice((180 - reference, 180 + reference, 360 - reference))


def exact_value(draw: Draw) -> Problem:
    name, reference = draw.in_turn(("sin", "cos")), draw.choice(tuple(_SINES))
    angle = _beyond(draw, reference)
    size, other = (_SINES[reference], _SINES[90 - reference])[:: 1 if name == "sin" else -1]
    sign, opposite = ("", "-") if ratio(name, angle) > 0 else ("-", "")
    call = f"{name}({_written(draw, angle)})"
    return Problem(
        instruction=Say("exact"),
        prompt=call,
        answer=sign + size,
        check=Value(expression="@prompt"),
        steps=[f"{call} = {sign}{name}({_written(draw, reference)})", f"= {sign}{size}"],
        mistakes=wrong(
            quadrant_sign=opposite + size, other_function=sign + other, both_wrong=opposite + other
        ),
    )


def to_radians(draw: Draw) -> Problem:
    angle = draw.choice(
        (30, 45, 60, 120, 135, 150, 210, 225, 240, 270, 300, 315)
        if draw.easy
        else (15, 20, 36, 40, 72, 75, 100, 108, 144)
    )
    return Problem(
        instruction=Say("to_radians"),
        prompt=Quantity(angle, "°"),
        answer=radians(angle),
        check=Value(expression="@prompt * pi / 180", constants=("180",)),
        steps=[f"{angle}/180 * pi = {radians(angle)}"],
        mistakes=wrong(half_turn=radians(2 * angle)),
    )


def to_degrees(draw: Draw) -> Problem:
    angle = draw.choice((20, 36, 60, 90, 120, 150, 210, 240, 270, 300, 330))
    return Problem(
        instruction=Say("to_degrees"),
        prompt=radians(angle),
        answer=Quantity(angle, "°"),
        check=Value(expression="@prompt / pi * 180", constants=("180",)),
        steps=[f"{Fraction(angle, 180)} * 180° = {angle}°"],
        mistakes=wrong(half_turn=Quantity(2 * angle, "°")),
    )


def sign_of(draw: Draw) -> Problem:
    name, angle = draw.in_turn(("sin", "cos")), draw.integer(10, 350, step=10, without=(90, 180, 270))
    positive = ratio(name, angle) > 0
    return Problem(
        prompt=f"{name}({angle}°)",
        answer=Say("positive" if positive else "negative"),
        check=by_case(positive="@prompt > 0", negative="@prompt < 0"),
        steps=[f"{name}({angle}°) {'>' if positive else '<'} 0"],
    )


def from_the_circle(draw: Draw) -> Problem:
    across, up = draw.shuffled(draw.choice((("0.6", "0.8"), ("0.6", "0.8"), ("0.28", "0.96"))))
    right, above = draw.choice(((-1, 1), (-1, -1), (1, -1)))
    x, y, letter, name = (
        decimal(Fraction(across) * right),
        decimal(Fraction(up) * above),
        greek(draw.pupils),
        draw.in_turn(("sin", "cos")),
    )
    value, other = (y, x) if name == "sin" else (x, y)
    shapes = (
        Circle(centre=(0, 0), radius=1, through="P"),
        Segment(of="oP"),
        Angle(of="eoP", label=letter, reflex=y < 0),
    )
    drawn = Plane(
        points={"o": (0, 0), "e": (1, 0), "P": (x, y)},
        shapes=shapes,
        axes=Axes(grid=False),
        window=("-1.3", "1.3", "-1.3", "1.3"),
        size="small",
    )
    return Problem(
        prompt=Say("on_circle", spot=point(x, y, "P"), wanted=f"{name}({letter})"),
        answer=value,
        check=Value(expression=f"{'y' if name == 'sin' else 'x'}_of(@spot)"),
        figure=drawn,
        steps=[Say("coordinate", sine=name == "sin")],
        mistakes=wrong(other_function=other, quadrant_sign=-value, both_wrong=-other),
    )


def reduced(draw: Draw) -> Problem:
    name, reference, turns = draw.in_turn(("sin", "cos")), draw.choice(tuple(_SINES)), draw.choice((-1, 1, 2))
    angle = _beyond(draw, reference)
    sign, size = "" if ratio(name, angle) > 0 else "-", _SINES[reference if name == "sin" else 90 - reference]
    call = f"{name}({angle + 360 * turns}°)"
    return Problem(
        instruction=Say("reduce"),
        prompt=call,
        answer=sign + size,
        check=Value(expression="@prompt"),
        steps=[f"{call} = {name}({angle}°)", f"= {sign}{name}({reference}°)", f"= {sign}{size}"],
        mistakes=wrong(quadrant_sign=("" if sign else "-") + size),
    )


def all_angles(draw: Draw) -> Problem:
    name, reference, sign = draw.choice(("sin", "cos")), draw.choice(tuple(_SINES)), draw.choice((1, -1))
    size = _SINES[reference if name == "sin" else 90 - reference]
    around = (reference, 180 - reference, 180 + reference, 360 - reference)
    first, second = (angle for angle in around if ratio(name, angle) * sign > 0)
    minus, doubled = "-" if sign < 0 else "", size.removesuffix("/2")
    solved = f"{name}(x) = {minus}{size}"
    equation = f"2{name}(x) {'+' if sign < 0 else '-'} {doubled} = 0" if draw.hard else solved
    return Problem(
        prompt=Say("all_angles", equation=equation, span="0° <= x < 360°"),
        answer=(f"x_1 = {first}°", f"x_2 = {second}°"),
        check=Solutions(statements=("@equation", "@span")),
        steps=[
            *([f"2{name}(x) = {minus}{doubled}", solved] if draw.hard else []),
            Line(f"{name}({reference}°) = {size}", say=Say("reference")),
            f"x_1 = {first}°",
            f"x_2 = {second}°",
        ],
        mistakes=wrong(one_angle=f"x = {first}°"),
    )


def by_identity(draw: Draw) -> Problem:
    a, b, c = draw.choice(((3, 4, 5), (4, 3, 5), (5, 12, 13), (12, 5, 13), (8, 15, 17)))
    letter, quadrant = greek(draw.pupils), draw.integer(2, 4)
    sine, cosine = Fraction(a if quadrant == 2 else -a, c), Fraction(b if quadrant == 4 else -b, c)
    low, high = 90 * (quadrant - 1), 90 * quadrant
    found = "(sign(cos((@low° + @high°)/2)) * sqrt(1 - right(@given)^2))"
    return Problem(
        prompt=Say(
            "by_identity",
            given=f"sin({letter}) = {sine}",
            low=Quantity(low, "°"),
            high=Quantity(high, "°"),
            letter=letter,
            wanted=f"{'tan' if draw.hard else 'cos'}({letter})",
        ),
        answer=sine / cosine if draw.hard else cosine,
        check=Value(expression=f"right(@given) / {found}" if draw.hard else found, constants=("2",)),
        steps=[
            f"({sine})^2 = {sine**2}",
            f"1 - {sine**2} = {cosine**2}",
            Line(
                f"{'-' if cosine < 0 else ''}sqrt({cosine**2}) = {cosine}",
                say=Say("cosine_there", positive=cosine > 0),
            ),
            *([f"({sine}) : ({cosine}) = {sine / cosine}"] if draw.hard else []),
        ],
        mistakes=wrong(quadrant_sign=-sine / cosine if draw.hard else -cosine),
    )


def symmetry(draw: Draw) -> Problem:
    name, reference = draw.choice(("sin", "cos")), draw.integer(10, 80, step=5)
    angle = (
        draw.choice((-reference, _beyond(draw, reference), _beyond(draw, reference)))
        if knows_radians(draw.pupils)
        else _beyond(draw, reference)
    )
    equal = ratio(name, angle) > 0
    return Problem(
        prompt=Say("equal", one=f"{name}({angle}°)", other=f"{name}({reference}°)"),
        answer=equal,
        check=Truth(statement="@one = @other"),
        steps=[
            Say("mirrored"),
            Say("coordinate_sign", sine=name == "sin", equal=equal),
            f"{name}({angle}°) = {'' if equal else '-'}{name}({reference}°)",
        ],
    )


CIRCLE = ["BY-GYM-M9-7.2-1", "BY-GYM-M10-3-2", "HSF-TF.A.2", "HSF-TF.A.3"]
RADIANS = ["BY-GYM-M10-3-1", "HSF-TF.A.1"]
FORMS = [
    drill(exact_value, levels=["easy", "medium"], codes=CIRCLE),
    choice(from_the_circle, levels=["easy"], codes=["BY-GYM-M9-7.2-1", "HSF-TF.A.2"]),
    categorize(
        sign_of,
        into=[Say("positive"), Say("negative")],
        say="signs",
        codes=["BY-GYM-M9-7.2-1", "HSF-TF.A.2"],
    ),
    drill(to_radians, levels=["easy"], codes=RADIANS, when=knows_radians),
    match(to_degrees, say="match_degrees", codes=RADIANS, when=knows_radians),
    drill(reduced, levels=["medium"], codes=["BY-GYM-M10-3-3", "HSF-TF.A.4"], grades=(10, 12)),
    task(all_angles, levels=["medium", "hard"], codes=CIRCLE),
    task(by_identity, levels=["medium", "hard"], codes=["BY-GYM-M9-7.2-1", "HSF-TF.C.8"]),
    justify(symmetry, codes=["BY-GYM-M9-7.2-1", "BY-GYM-M10-3-3", "HSF-TF.A.4"]),
]
