"""Reading and plotting points, and polygons in the coordinate plane."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Polygon
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    bracket,
    by_case,
    categorize,
    choice,
    figure,
    justify,
    task,
)
from examloom_designer.skills.shapes.sketch import (
    drawing,
    fits_axes,
    four_quadrants,
    grid_point,
    pair,
    says,
    with_axes,
)

_QUADRANTS = {(True, True): 1, (False, True): 2, (False, False): 3, (True, False): 4}


def _points(draw: Draw, names: str) -> dict[str, complex]:
    points = {name: grid_point(draw) for name in names}
    draw.require(all(abs(a - b) > 2 for m, a in points.items() for n, b in points.items() if m < n))
    return points


def _slips(point: complex) -> list[Mistake]:
    return [
        Mistake("swapped", pair(complex(point.imag, point.real))),
        Mistake("sign", pair(point.conjugate())),
        Mistake("lines", pair(point + 1 + 1j)),
    ]


def _reading(name: str, point: complex) -> Problem:
    return Problem(
        prompt=Say("of_point", name=name),
        answer=pair(point),
        check=Value(expression=f"@{name}"),
        mistakes=_slips(point),
    )


def read(draw: Draw) -> Task:
    points = _points(draw, "ABC")
    return Task(
        stem=Say("read"), figure=with_axes(draw, points), parts=[_reading(*each) for each in points.items()]
    )


def locate(draw: Draw) -> Problem:
    point = grid_point(draw)
    return Problem(
        instruction=Say("which"),
        answer=pair(point),
        check=Value(expression="@P"),
        steps=[Say("across", x=round(point.real)), Say("up", y=round(point.imag))],
        mistakes=_slips(point),
        statement=Say("is_at"),
        figure=with_axes(draw, {"P": point}),
    )


def plot(draw: Draw) -> Problem:
    points = _points(draw, "ABC")
    draw.require(abs(((points["B"] - points["A"]) * (points["C"] - points["A"]).conjugate()).imag) > 8)
    told = {name.lower(): pair(point, name) for name, point in points.items()}
    key = with_axes(draw, points, Polygon(of="ABC"), added="ABC")
    return drawing(Say("plot.ask", **told), key, says("plot", 2), "@A = @a", "@B = @b", "@C = @c")


def _rectangle(draw: Draw, slant: int = 0) -> dict[str, complex]:
    a, wide, high = grid_point(draw), draw.integer(3, 8), draw.integer(2, 6)
    points = {"A": a, "B": a + wide, "C": a + complex(wide + slant, high), "D": a + complex(slant, high)}
    draw.require(wide != high and fits_axes(draw, points.values()))
    return points


def fourth_corner(draw: Draw) -> Task:
    slanted = draw.hard and draw.pupils.grade > 4
    points = _rectangle(draw, draw.choice((-2, 1, 2)) * slanted)
    told = {name.lower(): pair(points[name], name) for name in "ABC"}
    key = with_axes(draw, points, Polygon(of="ABCD"), added="ABCD")
    kind = "parallelogram" if slanted else "rectangle"
    placed = "@A = @a", "@B = @b", "@C = @c", f'is_kind(@ABCD, "{kind}")'
    named = Problem(
        prompt=Say("corner.name"),
        answer=pair(points["D"]),
        check=Value(expression="@a + @c - @b"),
        steps=[
            Say("corner.2"),
            Say("across", x=round(points["D"].real)),
            Say("up", y=round(points["D"].imag)),
        ],
        response="short",
    )
    stem = Say("corner.given", shape=Say(f"shapes.{kind}"), **told)
    return Task(stem=stem, parts=[drawing(Say("corner.ask"), key, says("corner", 3), *placed), named])


def perimeter(draw: Draw) -> Problem:
    points = _rectangle(draw)
    a, c = points["A"], points["C"]
    wide, high = round((c - a).real), round((c - a).imag)
    return Problem(
        statement=Say("has_perimeter"),
        prompt=Say("perimeter", **{name.lower(): pair(point, name) for name, point in points.items()}),
        answer=2 * (wide + high),
        check=Value(expression="perimeter(@a, @b, @c, @d)"),
        steps=[
            Line(f"{round(c.real)} - {bracket(round(a.real))} = {wide}", say=Say("width")),
            Line(f"{round(c.imag)} - {bracket(round(a.imag))} = {high}", say=Say("height")),
            f"{wide} + {high} = {wide + high}",
            f"2 * {wide + high} = {2 * (wide + high)}",
        ],
    )


def quadrant(draw: Draw) -> Problem:
    point = grid_point(draw)
    tests = {f"quadrants.{n}": f"quadrant(@prompt) = {n}" for n in range(1, 5)}
    number = _QUADRANTS[point.real > 0, point.imag > 0]
    return Problem(
        prompt=pair(point),
        answer=Say(f"quadrants.{number}"),
        check=by_case(constants=("2", "3", "4"), **tests),
    )


_POINTS = [
    "5.G.A.1",
    "5.G.A.2",
    "6.NS.C.6c",
    "6.NS.C.8",
    "EF05MA14",
    "EF05MA15",
    "EF06MA16",
    "BY-GYM-M5-2-1",
    "ENG-Y4-PD-1",
    "ENG-Y6-PD-1",
    "ENG-KS3-A-8",
]
_POLYGONS = [
    "5.G.A.2",
    "6.G.A.3",
    "6.NS.C.8",
    "EF05MA15",
    "EF06MA16",
    "BY-GYM-M5-2-1",
    "ENG-Y4-PD-3",
    "ENG-Y6-PD-1",
    "ENG-KS3-A-8",
]
FORMS = [
    figure(read, levels=["easy"], codes=_POINTS),
    choice(locate, levels=["easy"], codes=_POINTS),
    figure(plot, levels=["easy"], codes=[*_POINTS, "6.G.A.3"]),
    categorize(
        quadrant,
        [Say(f"quadrants.{n}") for n in range(1, 5)],
        say="quadrant",
        levels=["easy"],
        when=four_quadrants,
        codes=["6.NS.C.6b", "ENG-Y6-PD-1", "ENG-KS3-A-8"],
    ),
    task(fourth_corner, levels=["medium", "hard"], codes=_POLYGONS),
    task(perimeter, levels=["medium", "hard"], grades=(4, 8), type="calculation", codes=_POLYGONS),
    justify(locate, codes=_POINTS),
    justify(perimeter, levels=["hard"], grades=(4, 8), codes=_POLYGONS),
]
