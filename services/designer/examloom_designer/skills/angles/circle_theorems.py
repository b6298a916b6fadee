"""Central and inscribed angles, cyclic quadrilaterals and tangents."""

from examloom_contracts.figures import Angle, Circle, Plane, Polygon, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import Draw, Line, Problem, Say, choice, drill, figure, justify, task
from examloom_designer.skills.angles.chasing import because, letters, size, sought
from examloom_designer.skills.shapes.sketch import polar, sketch


def _circle(draw: Draw, rim: dict[str, float], *shapes: Shape) -> Plane:
    """`rim` has each point's direction from the centre, counted from straight down."""
    turn = draw.integer(-15, 15) - 90
    points = {"O": 0j} | {name: polar(2, turn + way) for name, way in rim.items()}
    return sketch(points, Circle(centre="O", radius=2, through="".join(rim)), *shapes, size="large")


def _chord(draw: Draw, inscribed: int) -> dict[str, float]:
    return {"A": -inscribed, "B": inscribed, "C": 180 + draw.integer(-15, 15)}


def _rim_angle(draw: Draw) -> int:
    angle = size(draw, 30, 70)
    draw.require(abs(angle - 45) > 2)
    return angle


def centre_and_rim(draw: Draw) -> Problem:
    rim, x = _rim_angle(draw), letters(draw)[0]
    if draw.in_turn((True, False)):
        marks, result = (Angle(of="ACB", degrees=rim), Angle(of="AOB", label=x)), 2 * rim
        step, wrong = (
            f"{x} = 2 * {rim}° = {result}°",
            {"copied": rim, "wrong_way": rim // 2, "cyclic": 180 - rim},
        )
    else:
        marks, result = (Angle(of="AOB", degrees=2 * rim), Angle(of="ACB", label=x)), rim
        step = f"{x} = {2 * rim}° : 2 = {rim}°"
        wrong = {"copied": 2 * rim, "wrong_way": 4 * rim, "cyclic": 180 - 2 * rim}
    picture = _circle(draw, _chord(draw, rim), *marks)
    return sought(draw, picture, result, [Line(step, say=Say("double"))], wrong, Say("centre"))


def same_arc(draw: Draw) -> Problem:
    rim, x, left = _rim_angle(draw), letters(draw)[0], size(draw, 25, 45)
    points: dict[str, float] = {"A": -rim, "B": rim, "C": rim + 2 * left, "D": 250}
    marks = Angle(of="ADB", degrees=rim), Angle(of="CAB", degrees=left), Angle(of="ABC", label=x)
    result = 180 - rim - left
    draw.require(result != 90)
    steps = [
        Line(f"angle(ACB) = {rim}°", say=Say("same_arc")),
        because("triangle", f"{x} = 180° - {rim}° - {left}° = {result}°"),
    ]
    picture = _circle(draw, points, Polygon(of="ABC"), *marks)
    return sought(draw, picture, result, steps, {"neighbour": rim + left, "copied": rim}, Say("centre"))


def cyclic(draw: Draw) -> Problem:
    given, x = size(draw, 58, 122), letters(draw)[0]
    points: dict[str, float] = {"A": draw.integer(-15, 15), "B": 180 - given, "C": 180, "D": 180 + given}
    picture = _circle(
        draw, points, Polygon(of="ABCD"), Angle(of="DAB", degrees=given), Angle(of="BCD", label=x)
    )
    steps = [Line(f"{x} = 180° - {given}° = {180 - given}°", say=Say("opposite"))]
    wrong = {"copied": given, "other_total": 360 - given, "halved": given // 2}
    return sought(draw, picture, 180 - given, steps, wrong, Say("on_circle"))


def from_radii(draw: Draw) -> Problem:
    rim, x = _rim_angle(draw), letters(draw)[0]
    marks = Polygon(of="ABC"), Polygon(of="ABO"), Angle(of="OAB", degrees=90 - rim), Angle(of="ACB", label=x)
    draw.require(rim < 62)
    steps = [
        because("radii", f"angle(OBA) = {90 - rim}°"),
        because("triangle", f"angle(AOB) = 180° - 2 * {90 - rim}° = {2 * rim}°"),
        Line(f"{x} = {2 * rim}° : 2 = {rim}°", say=Say("double")),
    ]
    wrong = {"not_halved": 2 * rim, "copied": 90 - rim}
    return sought(draw, _circle(draw, _chord(draw, rim), *marks), rim, steps, wrong, Say("centre"))


def two_tangents(draw: Draw) -> Problem:
    rim, x = size(draw, 55, 70), letters(draw)[0]
    outer, far = 180 - 2 * rim, 2 / polar(1, rim).real
    points = {"O": 0j, "A": polar(2, rim), "B": polar(2, -rim), "C": polar(2, 175), "P": complex(far)}
    shapes = Circle(centre="O", radius=2, through="ABC"), Segment(of="OA"), Segment(of="OB")
    picture = sketch(points, *shapes, Angle(of="APB", degrees=outer), Angle(of="ACB", label=x), size="large")
    steps = [
        Line("angle(OAP) = angle(OBP) = 90°", say=Say("tangent")),
        Line(f"90° + 90° + {outer}° = {180 + outer}°"),
        because("quadrilateral", f"angle(AOB) = 360° - {180 + outer}° = {2 * rim}°"),
        Line(f"{x} = {2 * rim}° : 2 = {rim}°", say=Say("double")),
    ]
    return sought(draw, picture, rim, steps, {"not_halved": 2 * rim, "copied": outer}, Say("tangents"))


_ANGLES = ["HSG-C.A.2", "EF09MA11"]
FORMS = [
    drill(centre_and_rim, parts=(2, 2), levels=["easy"], codes=_ANGLES),
    choice(centre_and_rim, levels=["easy"], codes=_ANGLES),
    figure(cyclic, levels=["easy"]),
    figure(same_arc, levels=["medium"], bloom="Analyze", codes=_ANGLES),
    task(from_radii, levels=["medium", "hard"], bloom="Analyze", codes=_ANGLES),
    figure(two_tangents, levels=["hard"], codes=_ANGLES),
    justify(from_radii, levels=["hard"], codes=_ANGLES),
    justify(cyclic, levels=["medium"]),
    justify(two_tangents, levels=["hard"], codes=_ANGLES),
]
