"""The angle sums of triangles and quadrilaterals."""

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Angle, Polygon, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Say,
    choice,
    drill,
    figure,
    justify,
    story,
    task,
    true_false,
)
from examloom_designer.skills.angles.chasing import because, by_equation, letters, size, sought, term
from examloom_designer.skills.shapes.sketch import apex, claim, degrees, marked, polar, sketch

_CORNERS = ("CAB", "ABC", "BCA")


def _angles(draw: Draw) -> tuple[int, int, int]:
    left, right = size(draw, 35, 80), 90 if draw.chance(0.15) else size(draw, 30, 105)
    third = 180 - left - right
    draw.require(35 <= third <= 110 and len({left, right, third}) == 3 and not 84 < third < 96)
    return left, right, third


def _triangle(left: float, right: float) -> dict[str, complex]:
    return {"A": 0j, "B": 4 + 0j, "C": apex(4, left, right)}


def third_angle(draw: Draw) -> Problem:
    sizes, x, place = _angles(draw), letters(draw)[0], draw.in_turn((2, 0))
    first, second = (each for n, each in enumerate(sizes) if n != place)
    marks = [Angle(of=of, label=x) if n == place else marked(of, sizes[n]) for n, of in enumerate(_CORNERS)]
    step = because("triangle", f"{x} = 180° - {first}° - {second}° = {sizes[place]}°")
    wrong = {"other_total": 360 - first - second, "neighbour": first + second, "one_left_out": 180 - first}
    picture = sketch(_triangle(*sizes[:2]), Polygon(of="ABC"), *marks)
    return sought(draw, picture, sizes[place], [step], wrong | {"copied": min(first, second)})


def fourth_angle(draw: Draw) -> Problem:
    x, (a, b, c) = letters(draw)[0], (size(draw, 60, 110), size(draw, 55, 100), size(draw, 70, 130))
    d, known = 360 - a - b - c, a + b + c
    corner = 5 + polar(3.2, 180 - b)
    way, side = polar(1, 360 - b - c), polar(1, a)
    last = side * (corner / way).imag / (side / way).imag
    draw.require(60 <= d <= 135 and d != 90 and 2.5 < abs(last) < 5 and abs(last - corner) > 2.5)
    marks = marked("DAB", a), marked("ABC", b), marked("BCD", c), Angle(of="CDA", label=x)
    picture = sketch({"A": 0j, "B": 5 + 0j, "C": corner, "D": last}, Polygon(of="ABCD"), *marks)
    steps = [
        Line(f"{a}° + {b}° + {c}° = {known}°"),
        because("quadrilateral", f"{x} = 360° - {known}° = {d}°"),
    ]
    return sought(draw, picture, d, steps, {"neighbour": 180 - d, "one_left_out": d + b, "copied": b})


def outside(draw: Draw) -> Problem:
    (left, right, top), (x, y, z) = _angles(draw), letters(draw)
    draw.require(right < 84)
    points = _triangle(left, right) | {"d": -1.6 + 0j, "e": 5.6 + 0j}
    marks = [Angle(of="CAd", degrees=180 - left), marked("ACB", top), Angle(of="CBe", label=x)]
    marks += [Angle(of="CAB", label=y), Angle(of="ABC", label=z)]
    steps = [
        because("adjacent", f"{y} = 180° - {180 - left}° = {left}°"),
        because("triangle", f"{z} = 180° - {left}° - {top}° = {right}°"),
        because("adjacent", f"{x} = 180° - {right}° = {180 - right}°"),
    ]
    picture = sketch(points, Polygon(of="ABC"), Segment(of="de", through="AB"), *marks, size="large")
    return sought(draw, picture, 180 - right, steps, {"neighbour": right, "copied": 180 - left})


def bisected(draw: Draw) -> Problem:
    (left, right, top), x = _angles(draw), letters(draw)[0]
    half = top // 2
    result = 180 - left - half
    draw.require(top % 2 == 0 and top >= 56 and result != 90)
    points = _triangle(left, right)
    points["D"] = complex(abs(apex(abs(points["C"]), half, left) - abs(points["C"])))
    marks = marked("CAB", left), marked("ABC", right), Angle(of="ADC", label=x)
    steps = [
        because("triangle", f"angle(ACB) = 180° - {left}° - {right}° = {top}°"),
        Line(f"angle(ACD) = {top}° : 2 = {half}°", say=Say("halves")),
        because("triangle", f"{x} = 180° - {left}° - {half}° = {result}°"),
    ]
    picture = sketch(points, Polygon(of="ABC"), Segment(of="CD"), *marks)
    return sought(
        draw, picture, result, steps, {"neighbour": 180 - result, "not_halved": right}, Say("bisects")
    )


def possible(draw: Draw) -> Problem:
    a, b, c = _angles(draw)
    c += draw.choice((0, 0, 0, 10, -10, 20))
    text = Say("exists", a=degrees(a), b=degrees(b), c=degrees(c))
    step = because("triangle", f"{a}° + {b}° + {c}° = {a + b + c}°")
    return claim(text, a + b + c == 180, "@a + @b + @c = 180", [step], constants=("180",))


def equation(draw: Draw) -> Problem:
    (left, right, top), factor = _angles(draw), draw.choice((2, 3))
    draw.require(right < 84 and top > 55 and 0 < abs(right - factor * left) <= 40)
    label, total = term(factor, left, right), (factor + 1) * left
    marks = Angle(of="CAB", label="x"), Angle(of="ABC", label=label), marked("BCA", top)
    steps = [
        because("triangle", f"x + {label} + {top}° = 180°"),
        Line(f"{term(factor + 1, left, 180)} = 180°"),
    ]
    draw.require(total != 180)
    picture = sketch(_triangle(left, right), Polygon(of="ABC"), *marks, size="large")
    return by_equation(
        picture, "@angle1 + @angle2 + @angle3 = 180°", [*steps, f"{factor + 1}x = {total}°"], left
    )


def riddle(draw: Draw) -> Problem:
    factor, x = draw.integer(2, 5), draw.integer(14, 45)
    rest = (factor + 1) * x
    draw.require(60 <= rest <= 160)
    return Problem(
        prompt=Say("riddle", known=degrees(180 - rest), factor=factor),
        answer=(degrees(x), degrees(factor * x)),
        check=Value(
            expression="(180 - @known)/(@factor + 1), @factor*(180 - @known)/(@factor + 1)",
            unit="°",
            constants=("180",),
        ),
        steps=[
            because("triangle", f"180° - {180 - rest}° = {rest}°"),
            Line(f"{rest}° : {factor + 1} = {x}°", say=Say("shares", count=factor + 1)),
            f"{factor} * {x}° = {factor * x}°",
        ],
    )


def why_180(draw: Draw) -> Problem:
    left, right, _ = _angles(draw)
    points = _triangle(left, right)
    points |= {"d": points["C"] - 2.2, "e": points["C"] + 2.2}
    labels = {"CAB": "α", "ABC": "β", "BCA": "γ", "dCA": "δ", "BCe": "ε"}
    marks = [Angle(of=of, label=label) for of, label in labels.items()]
    lines = Segment(of="de", label="g", style="line"), Polygon(of="ABC")
    steps = [Say("proof.alternate"), Say("proof.straight"), Say("proof.together")]
    return Problem(
        prompt=Say("proof.given"),
        instruction=Say("proof.ask"),
        answer=Say("proof.answer"),
        check=Truth(
            statement="@delta = @alpha and @varepsilon = @beta and @delta + @gamma + @varepsilon = 180°",
            constants=("180",),
        ),
        steps=steps,
        figure=sketch(points, *lines, *marks),
        response="text",
    )


_WORKING_OUT = ["8.G.A.5", "EF07MA24", "BY-GYM-M7-2.2-4", "ENG-Y6-PS-3", "ENG-KS3-G-12"]
FORMS = [
    drill(third_angle, parts=(2, 3), levels=["easy"], codes=_WORKING_OUT),
    choice(third_angle, levels=["easy"], codes=_WORKING_OUT),
    true_false(possible, levels=["easy"], codes=_WORKING_OUT),
    figure(fourth_angle, levels=["medium"], bloom="Analyze", codes=_WORKING_OUT),
    task(outside, levels=["medium", "hard"], codes=_WORKING_OUT),
    justify(outside, codes=_WORKING_OUT),
    figure(bisected, levels=["medium", "hard"], grades=(7, 10), codes=_WORKING_OUT),
    figure(equation, levels=["medium", "hard"], grades=(7, 10), codes=_WORKING_OUT),
    story(riddle, levels=["medium", "hard"], codes=_WORKING_OUT),
    task(
        why_180,
        levels=["hard"],
        grades=(7, 10),
        type="justify",
        codes=["8.G.A.5", "HSG-CO.C.10", "EF07MA24", "BY-GYM-M7-2.2-2", "ENG-KS3-G-12"],
    ),
]
