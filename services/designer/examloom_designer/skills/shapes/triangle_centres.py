"""Special lines of a triangle, its circumcircle and its incircle."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Angle, Circle, Polygon, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    by_case,
    choice,
    figure,
    justify,
    story,
    task,
)
from examloom_designer.skills.shapes.sketch import (
    apex,
    around,
    claim,
    degrees,
    drawing,
    marked,
    others,
    polar,
    says,
    sketch,
    spots,
    true_size,
)

_LINES = {
    "altitude": "near(measured_gap(@C, (@A, @B)), measured_length(@C, @D))",
    "median": "near(@D, midpoint(@A, @B))",
    "bisector": "near(measured_gap(@D, (@C, @A)), measured_gap(@D, (@C, @B)))",
}


def special_line(draw: Draw) -> Problem:
    kind, left, right = draw.choice(tuple(_LINES)), draw.integer(66, 76, step=2), draw.integer(30, 38, step=2)
    top, half = apex(6, left, right), (180 - left - right) // 2
    feet = {"altitude": top.real, "median": 3, "bisector": 6 * abs(top) / (abs(top) + abs(top - 6))}
    marks: dict[str, list[Shape]] = {
        "altitude": [marked("BDC", 90)],
        "median": [Segment(of="AD", ticks=1), Segment(of="DB", ticks=1)],
        "bisector": [marked("ACD", half), marked("DCB", half)],
    }
    points = {"A": 0j, "B": 6 + 0j, "C": top, "D": complex(feet[kind])}
    return Problem(
        instruction=Say("which_line"),
        answer=Say(f"lines.{kind}"),
        check=by_case(constants=(), **{f"lines.{name}": test for name, test in _LINES.items()}),
        steps=[Say(f"defined.{kind}")],
        mistakes=others("lines", [name for name in _LINES if name != kind], "other_name"),
        figure=sketch(points, Polygon(of="ABC"), Segment(of="CD"), *marks[kind], size="large"),
    )


def _circumscribed(draw: Draw, ask: Say, steps: list[Say]) -> Problem:
    radius = draw.choice((3, 3.2, 3.4))
    a, b, c = (polar(radius, way + draw.integer(-15, 15)) for way in (215, 325, 105))
    bisectors = [Segment(of=spots((0, end + c)), style="line", dashed=True, added=True) for end in (a, b)]
    shapes = Polygon(of="ABC"), *bisectors, Circle(centre="M", radius=radius, through="ABC")
    key = true_size({"A": a, "B": b, "C": c, "M": 0j}, *shapes, added="M", window=(-5, 4, -3.7, 4.2))
    return drawing(
        ask, key, steps, *(f"near(measured_length(@M, @A), measured_length(@M, @{p}))" for p in "BC")
    )


def circumcircle(draw: Draw) -> Problem:
    return _circumscribed(draw, Say("outer.ask"), says("outer", 3))


def meeting_point(draw: Draw) -> Problem:
    return _circumscribed(draw, Say("site"), [Say("equally_far"), *says("outer", 3)])


def incircle(draw: Draw) -> Problem:
    left, right = draw.integer(50, 70), draw.integer(36, 48)
    centre = apex(8, left / 2, right / 2)
    points = {"A": 0j, "B": 8 + 0j, "C": apex(8, left, right), "I": centre}
    bisectors = [Segment(of=corner + "I", style="ray", dashed=True) for corner in "AB"]
    key = true_size(
        points,
        Polygon(of="ABC"),
        *bisectors,
        Circle(centre="I", radius=centre.imag),
        added="I",
        window=(-1, 9, -1, 7),
    )
    touches = (f"near(measured_gap(@I, (@{p}, @{q})), @radius/(1 cm))" for p, q in ("AB", "BC", "CA"))
    return drawing(Say("inner.ask"), key, says("inner", 3), *touches)


def centre_inside(draw: Draw) -> Problem:
    first, second = draw.sample(range(25, 75, 5), 2)
    third = 180 - first - second
    steps = [
        Say("third", sum=f"180° - {first}° - {second}° = {third}°"),
        Say("only_acute"),
        Say("so", holds=third < 90),
    ]
    text = Say("inside", first=degrees(first), second=degrees(second))
    return claim(
        text, third < 90, "max(@first, @second, 180 - @first - @second) < 90", steps, constants=("180", "90")
    )


def across(draw: Draw) -> Problem:
    radius, unit = draw.integer(3, 19), draw.pupils.unit("cm")
    return Problem(
        prompt=Say("across", gap=Quantity(radius, unit)),
        answer=Quantity(2 * radius, unit),
        check=Value(expression="2*@gap", constants=("2",)),
        steps=[Line(f"2 * {radius} = {2 * radius}", say=Say("is_radius"))],
        mistakes=[Mistake("radius_only", Quantity(radius, unit))],
    )


def at_the_incentre(draw: Draw) -> Problem:
    left, right = draw.sample(range(40, 66, 2), 2)
    halves, centre = (left + right) // 2, apex(8, left / 2, right / 2)
    points = {"A": 0j, "B": 8 + 0j, "C": apex(8, left, right), "I": centre}
    shapes = Polygon(of="ABC"), Circle(centre="I", radius=centre.imag), Angle(of="AIB", label="x")
    return Problem(
        prompt=Say("incentre", left=degrees(left), right=degrees(right)),
        answer=degrees(180 - halves),
        check=Value(expression="180 - @left/2 - @right/2", constants=("180", "2")),
        steps=[
            Line(f"{left}° : 2 = {left // 2}°", say=Say("on_bisectors")),
            f"{right}° : 2 = {right // 2}°",
            Line(f"180° - {left // 2}° - {right // 2}° = {180 - halves}°", say=Say("small_triangle")),
        ],
        mistakes=[Mistake("not_halved", degrees(180 - left - right))],
        figure=sketch(points, *shapes, unit_mm=8),
    )


def centroid(draw: Draw) -> Problem:
    base = draw.integer(7, 9)
    a, b, c = 0j, complex(base), apex(base, draw.integer(55, 75), draw.integer(30, 42))
    medians = [
        Segment(of=spots(ends), dashed=True, added=True) for ends in ((a, (b + c) / 2), (b, (a + c) / 2))
    ]
    points = {"A": a, "B": b, "C": c, "S": (a + b + c) / 3}
    key = true_size(points, Polygon(of="ABC"), *medians, added="S", window=around((a, b, c), 1.5))
    return drawing(
        Say("centroid.ask"), key, says("centroid", 3), "near(3*@S, @A + @B + @C)", constants=("3",)
    )


FORMS = [
    choice(special_line, levels=["easy"], codes=["BY-GYM-M7-5-8"]),
    figure(circumcircle, levels=["medium"], codes=["HSG-C.A.3"]),
    figure(incircle, levels=["medium"], codes=["HSG-C.A.3"]),
    story(meeting_point, levels=["hard"], codes=["HSG-C.A.3"]),
    justify(centre_inside, codes=["HSG-C.A.3"]),
    task(across, levels=["easy"], codes=["HSG-C.A.3"]),
    figure(at_the_incentre, levels=["medium"], bloom="Analyze", codes=["HSG-C.A.3"]),
    figure(centroid, levels=["medium"], codes=[]),
]
