"""Radius, diameter, chord and tangent, and circles as the points at one distance."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Circle, Polygon, Segment
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Quantity,
    Say,
    by_case,
    choice,
    drill,
    figure,
    justify,
    task,
)
from examloom_designer.skills.shapes.sketch import drawing, others, polar, says, sketch, spots, true_size

_GAP = "measured_gap(@M, @stroke)"
_TESTS = {
    "radius": "@a = @M",
    "diameter": "near(midpoint(@a, @b), @M)",
    "chord": f"0 < {_GAP} < @radius",
    "tangent": f"near({_GAP}, @radius)",
}


def name(draw: Draw) -> Problem:
    known = list(_TESTS)[: 4 if draw.pupils.grade > 5 or draw.pupils.country == "de" else 3]
    kind, way = draw.choice(known), polar(1, draw.integer(0, 350, step=10))
    ends = {"radius": (0, 1), "diameter": (-1, 1), "chord": (polar(1, 110), 1), "tangent": (1 - 1j, 1 + 1j)}[
        kind
    ]
    points = {"M": 0j, "a": way * ends[0], "b": way * ends[1]}
    return Problem(
        instruction=Say("which"),
        answer=Say(f"names.{kind}"),
        check=by_case(constants=(), **{f"names.{each}": _TESTS[each] for each in known}),
        steps=[Say(f"defined.{kind}")],
        mistakes=others("names", [each for each in known if each != kind], "other_name"),
        figure=sketch(points, Circle(centre="M", radius=1), Segment(of="ab")),
    )


def convert(draw: Draw) -> Problem:
    radius, unit, doubled = draw.integer(3, 48), draw.pupils.unit("cm"), draw.in_turn((True, False))
    given, result = (radius, 2 * radius) if doubled else (2 * radius, radius)
    return Problem(
        prompt=Say("to_diameter" if doubled else "to_radius", given=Quantity(given, unit)),
        answer=Quantity(result, unit),
        check=Value(expression="2*@given" if doubled else "@given/2", constants=("2",)),
        steps=[f"2 * {given} = {result}" if doubled else f"{given} : 2 = {result}"],
    )


def in_a_row(draw: Draw) -> Problem:
    count, radius, unit = draw.integer(2, 4), draw.integer(2, 9), draw.pupils.unit("cm")
    long, high = 2 * count * radius, 2 * radius
    circles = [Circle(centre=(radius * (2 * n + 1), radius), radius=radius) for n in range(count)]
    box = Polygon(of=spots((0, long, complex(long, high), high * 1j)))
    return Problem(
        prompt=Say("row"),
        instruction=Say("row_radius"),
        answer=Quantity(radius, unit),
        check=Value(expression="@radius"),
        steps=[
            Say("fits", count=count),
            Say("diameter", sum=f"{long} : {count} = {high}"),
            Say("radius", sum=f"{high} : 2 = {radius}"),
        ],
        mistakes=[Mistake("diameter", Quantity(high, unit))],
        statement=Say("row_claim"),
        figure=sketch({}, box, *circles, Segment(of=spots((0, long)), length=long), unit=unit),
    )


def draw_circle(draw: Draw) -> Problem:
    across = draw.integer(4, 6)
    key = true_size({"M": 0j}, Circle(centre="M", radius=across / 2, added=True), window=(-4, 4, -3.2, 3.2))
    ask = Say("draw.ask", across=Quantity(across, "cm"))
    return drawing(ask, key, says("draw", 2), "2*@radius = @across*1 cm", "@centre = @M", constants=("2",))


def region(draw: Draw) -> Problem:
    first, second = draw.sample((2, 3, 4), 2)
    apart = draw.integer(3, first + second - 1)
    x = (apart**2 + first**2 - second**2) / (2 * apart)
    crossing = complex(x, (first**2 - x**2) ** 0.5)
    points = {"A": 0j, "B": complex(apart), "P": crossing, "Q": crossing.conjugate()}
    circles = [
        Circle(centre=c, radius=r, through="PQ", added=True, dashed=True)
        for c, r in (("A", first), ("B", second))
    ]
    key = true_size(points, *circles, added="PQ", window=(-first - 0.3, apart + second + 0.3, -4.2, 4.2))
    draw.require(first + apart + second < 13)
    ask = Say("points.ask", first=Quantity(first, "cm"), second=Quantity(second, "cm"))
    fits = (
        f"near(measured_length(@{p}, @{c}), @{r})" for p in "PQ" for c, r in (("A", "first"), ("B", "second"))
    )
    return drawing(ask, key, says("points", 3), *fits)


def touching(draw: Draw) -> Problem:
    (small, large), unit = sorted(draw.sample(range(4, 10), 2)), draw.pupils.unit("cm")
    points = {"A": complex(-large), "B": complex(small)}
    circles = Circle(centre="A", radius=large), Circle(centre="B", radius=small)
    return Problem(
        prompt=Say("touching", wide=Quantity(2 * large, unit), narrow=Quantity(2 * small, unit)),
        answer=Quantity(small + large, unit),
        check=Value(
            expression="provided(distance(@A, @B) = @wide/2 + @narrow/2, @wide/2 + @narrow/2)",
            constants=("2",),
        ),
        steps=[f"{2 * large} : 2 + {2 * small} : 2 = {large} + {small} = {large + small}"],
        mistakes=[Mistake("both_diameters", Quantity(2 * (small + large), unit))],
        figure=sketch(points, *circles, Segment(of="AB", dashed=True)),
    )


def touch_it(draw: Draw) -> Problem:
    given, wanted = (size / 2 for size in draw.sample(range(3, 7), 2))
    circles = Circle(centre="A", radius=given), Circle(centre="B", radius=wanted, added=True)
    window = (-given - 0.3, given + 2 * wanted + 0.3, -3.2, 3.2)
    key = true_size(
        {"A": 0j, "B": complex(given + wanted)}, *circles, Segment(of="AB", dashed=True), window=window
    )
    fits = "near((@radius1 + @radius2)/(1 cm), measured_length(@A, @B))", "@centre2 = @B"
    return drawing(Say("touch.ask"), key, says("touch", 2), *fits)


_WORDS = ["HSG-CO.A.1", "EF07MA22", "BY-GYM-M5-2-2", "ENG-Y6-PS-4", "ENG-KS3-G-7"]
_COMPASS = ["EF07MA22", "BY-GS-M34-2.2-5", "BY-GYM-M5-2-1"]
FORMS = [
    choice(name, levels=["easy"], grades=(5, 9), codes=_WORDS),
    drill(convert, parts=(2, 3), levels=["easy"], codes=[*_WORDS[1:], *_COMPASS]),
    figure(draw_circle, levels=["easy"], codes=_COMPASS),
    task(in_a_row, levels=["medium", "hard"], codes=[*_WORDS[1:], *_COMPASS]),
    justify(in_a_row, levels=["hard"], codes=[*_WORDS[1:], *_COMPASS]),
    figure(region, levels=["medium", "hard"], grades=(5, 9), codes=["EF07MA22", "BY-GYM-M5-2-3"]),
    task(touching, levels=["medium"], bloom="Analyze", grades=(5, 9), codes=_WORDS[1:]),
    task(touch_it, levels=["medium"], bloom="Analyze", codes=_COMPASS),
]
