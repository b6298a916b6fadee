"""Angles where a line crosses two parallels."""

from collections.abc import Mapping

from examloom_contracts.figures import Angle, Plane, Polygon, Segment
from examloom_designer.kit import Draw, Line, Problem, Say, choice, drill, figure, justify, task
from examloom_designer.skills.angles.chasing import because, by_equation, letters, size, sought, term
from examloom_designer.skills.shapes.sketch import apex, cases, claim, others, polar, sketch

Place = tuple[int, int]
"""The lower (0) or upper (1) crossing, and the angle there, counted anticlockwise from the upper right."""
_ARMS = (("a", "b", "c", "d"), ("e", "f", "g", "h"))
_TURN = {"corresponding": 0, "alternate": 2}


def _names(draw: Draw) -> str:
    return {"de": "gh", "en": "mn", "pt": "rs"}[draw.pupils.locale[:2]]


def _size_at(place: Place, slant: int) -> int:
    return 180 - slant if place[1] % 2 else slant


def _crossings(draw: Draw, slant: int, marks: Mapping[Place, str], tilt: int | None = None) -> Plane:
    """An empty label prints the size. With a `tilt` of the upper line, nothing is marked as parallel."""
    top = polar(2, slant) * 2 / polar(2, slant).imag
    points = {"p": 0j, "q": top}
    for arms, centre, lean in ((_ARMS[0], 0j, 0), (_ARMS[1], top, tilt or 0)):
        ways = (lean, slant, 180 + lean, 180 + slant)
        points |= {arm: centre + polar(1.9 if n % 2 == 0 else 1.2, ways[n]) for n, arm in enumerate(arms)}
    lines = [
        Segment(of=ends, style="line", label=name, parallel=int(tilt is None))
        for ends, name in zip(("ge", "ca"), _names(draw), strict=True)
    ]
    angles = [
        Angle(
            of=_ARMS[row][n] + "pq"[row] + _ARMS[row][(n + 1) % 4],
            label=label,
            degrees=None if label else _size_at((row, n), slant - row * (tilt or 0)),
        )
        for (row, n), label in marks.items()
    ]
    return sketch(points, *lines, Segment(of="df"), *angles)


def _start(draw: Draw) -> tuple[int, Place]:
    slant = size(draw, 48, 132)
    return slant, (draw.integer(0, 1), draw.integer(0, 3))


def _partner(place: Place, kind: str) -> Place:
    return 1 - place[0], (place[1] + _TURN[kind]) % 4


def _given(draw: Draw) -> Say:
    upper, lower = tuple(_names(draw))
    return Say("parallel", upper=upper, lower=lower)


def equal_angle(draw: Draw) -> Problem:
    (slant, known), x, kind = _start(draw), letters(draw)[0], draw.in_turn(tuple(_TURN))
    result = _size_at(known, slant)
    picture = _crossings(draw, slant, {known: "", _partner(known, kind): x})
    wrong = {"neighbour": 180 - result, "other_total": abs(90 - result), "full_turn": 360 - result}
    return sought(draw, picture, result, [because(kind, f"{x} = {result}°")], wrong, _given(draw))


def other_angle(draw: Draw) -> Problem:
    (slant, known), (x, y, _), kind = _start(draw), letters(draw), draw.choice(tuple(_TURN))
    given, (row, n) = _size_at(known, slant), _partner(known, kind)
    picture = _crossings(draw, slant, {known: "", (row, n): y, (row, (n + draw.choice((1, 3))) % 4): x})
    steps = [because(kind, f"{y} = {given}°"), because("adjacent", f"{x} = 180° - {given}° = {180 - given}°")]
    wrong = {"copied": given, "other_total": abs(90 - given), "full_turn": 360 - given}
    return sought(draw, picture, 180 - given, steps, wrong, _given(draw))


def pair_name(draw: Draw) -> Problem:
    (slant, first), (x, y, _) = _start(draw), letters(draw)
    partners = {kind: _partner(first, kind) for kind in _TURN}
    partners |= {"vertical": (first[0], (first[1] + 2) % 4), "adjacent": (first[0], (first[1] + 1) % 4)}
    kind = draw.choice(tuple(partners))
    picture = _crossings(draw, slant, {first: x, partners[kind]: y})
    return Problem(
        prompt=_given(draw),
        instruction=Say("which_pair", first=x, second=y),
        answer=Say(f"pairs.{kind}"),
        check=cases("pairs", 'angle_pair(@arms1, @arms2) = "#"', partners),
        steps=[Say(f"explained.{kind}")],
        mistakes=others("pairs", [name for name in partners if name != kind], "other_pair"),
        figure=picture,
    )


def zigzag(draw: Draw) -> Problem:
    (x, y, z), low, high = letters(draw), size(draw, 28, 60), size(draw, 28, 60)
    draw.require(low != high and low + high != 90)
    a, b = polar(2, 180 + low), polar(2, 180 - high)
    points = {"S": 0j, "A": a, "B": b, "c": complex(2, a.imag), "d": complex(2, b.imag)}
    lines = [
        Segment(of=ends, style="line", label=name, parallel=1)
        for ends, name in zip(("Bd", "Ac"), _names(draw), strict=True)
    ]
    marks = Angle(of="SAc", degrees=low), Angle(of="SBd", degrees=high), Angle(of="ASB", label=x)
    steps = [
        Line(say=Say("third_parallel", lower=y, upper=z)),
        because("alternate", f"{y} = {low}°"),
        because("alternate", f"{z} = {high}°"),
        because("parts", f"{x} = {low}° + {high}° = {low + high}°"),
    ]
    wrong = {"neighbour": 180 - low - high, "copied": low}
    return sought(draw, sketch(points, *lines, *marks), low + high, steps, wrong, _given(draw))


def triangle_between(draw: Draw) -> Problem:
    (x, y, z), left, right = letters(draw), size(draw, 40, 75), size(draw, 35, 70)
    top, result = apex(4, left, right), 180 - left - right
    draw.require(result != 90 and left != right)
    points = {"A": 0j, "B": 4 + 0j, "C": top, "d": top - 2.5, "e": top + 2.5, "f": 6 + 0j}
    lines = [
        Segment(of=ends, style="line", label=name, parallel=1)
        for ends, name in zip(("de", "Af"), _names(draw), strict=True)
    ]
    marks = Angle(of="dCA", degrees=left), Angle(of="CBf", degrees=180 - right), Angle(of="ACB", label=x)
    steps = [
        because("adjacent", f"{y} = 180° - {180 - right}° = {right}°"),
        because("alternate", f"{z} = {right}°"),
        Line(f"{left}° + {right}° = {left + right}°"),
        because("straight", f"{x} = 180° - {left + right}° = {result}°"),
    ]
    further = Angle(of="ABC", label=y), Angle(of="BCe", label=z)
    picture = sketch(points, *lines, Polygon(of="ABC"), *marks, *further, size="large")
    return sought(draw, picture, result, steps, {"neighbour": left + right, "copied": left}, _given(draw))


def parallel_or_not(draw: Draw) -> Problem:
    (slant, known), tilt = _start(draw), draw.choice((0, 0, 2, -2, 3))
    other = 1 - known[0], (known[1] + 1) % 4
    given, second = (_size_at(place, slant - place[0] * tilt) for place in (known, other))
    steps = [
        because("adjacent", f"180° - {second}° = {180 - second}°"),
        Line(f"{180 - second}° {'!=' if tilt else '='} {given}°", say=Say("compare")),
        Line(say=Say("converse", holds=not tilt)),
    ]
    picture = _crossings(draw, slant, {known: "", other: ""}, tilt)
    return claim(_given(draw), not tilt, "@angle1 + @angle2 = 180°", steps, picture, ("180",))


def equation(draw: Draw) -> Problem:
    (slant, known), kind = _start(draw), draw.choice(tuple(_TURN))
    angle, p, x = _size_at(known, slant), draw.integer(4, 6), draw.integer(12, 28)
    q = draw.integer(2, p - 2)
    draw.require(0 < abs(angle - p * x) <= 40 and angle != q * x)
    first, second = term(p, x, angle), term(q, x, angle)
    steps = [
        because(kind, f"{first} = {second}"),
        Line(f"{term(p - q, x, angle - q * x)} = {angle - q * x}°"),
    ]
    picture = _crossings(draw, slant, {known: first, _partner(known, kind): second})
    return by_equation(picture, "@angle1 = @angle2", [*steps, f"{p - q}x = {(p - q) * x}°"], x, _given(draw))


_EVERY_FORM = ["8.G.A.5", "EF07MA23", "ENG-KS3-G-11"]
FORMS = [
    choice(pair_name, levels=["easy"], codes=[*_EVERY_FORM, "BY-GYM-M7-2.2-1"]),
    choice(equal_angle, levels=["easy"]),
    drill(equal_angle, parts=(2, 2), levels=["easy"], type="figure"),
    drill(other_angle, parts=(2, 2), levels=["medium"], bloom="Analyze"),
    task(
        zigzag, levels=["medium", "hard"], codes=[*_EVERY_FORM, "HSG-CO.C.9", "EF09MA10", "BY-GYM-M7-2.2-4"]
    ),
    figure(
        triangle_between,
        levels=["medium", "hard"],
        codes=[*_EVERY_FORM, "HSG-CO.C.9", "EF09MA10", "BY-GYM-M7-2.2-4"],
    ),
    justify(parallel_or_not),
    figure(equation, levels=["medium", "hard"], grades=(7, 10), codes=[*_EVERY_FORM, "BY-GYM-M7-2.2-4"]),
    justify(
        triangle_between, levels=["hard"], codes=[*_EVERY_FORM, "HSG-CO.C.9", "EF09MA10", "BY-GYM-M7-2.2-4"]
    ),
]
