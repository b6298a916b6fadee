"""Angles of isosceles triangles."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Angle, Plane, Polygon, Segment
from examloom_designer.kit import Draw, Line, Problem, Say, choice, drill, figure, justify, story, task
from examloom_designer.skills.angles.chasing import because, letters, size, sought, without_reasons
from examloom_designer.skills.shapes.sketch import apex, degrees, polar, sketch

_LEGS = Segment(of="AC", ticks=1), Segment(of="BC", ticks=1)


def _base_angle(draw: Draw) -> int:
    base = size(draw, 32, 72)
    draw.require(base not in (44, 45, 46, 60))
    return base


def _isosceles(draw: Draw, base: int, *marks: Angle) -> Plane:
    turn = polar(1, 0 if draw.easy else draw.choice((0, 25, 180 - base)))
    points = {"A": 0j, "B": 4 * turn, "C": apex(4, base, base) * turn}
    return sketch(points, Polygon(of="ABC"), *_LEGS, *marks)


def tip(draw: Draw) -> Problem:
    base, x = _base_angle(draw), letters(draw)[0]
    picture = _isosceles(draw, base, Angle(of="CAB", degrees=base), Angle(of="ACB", label=x))
    steps = [
        because("base", f"angle(CBA) = {base}°"),
        because("triangle", f"{x} = 180° - 2 * {base}° = {180 - 2 * base}°"),
    ]
    wrong = {"copied": base, "one_left_out": 180 - base, "neighbour": 2 * base, "halved": 90 - base}
    return sought(draw, picture, 180 - 2 * base, steps, wrong, Say("marked"))


def foot(draw: Draw) -> Problem:
    base, x = _base_angle(draw), letters(draw)[0]
    top = 180 - 2 * base
    picture = _isosceles(draw, base, Angle(of="ACB", degrees=top), Angle(of="ABC", label=x))
    steps = [
        because("triangle", f"180° - {top}° = {2 * base}°"),
        because("base", f"{x} = {2 * base}° : 2 = {base}°"),
    ]
    wrong = {"copied": top, "not_halved": 2 * base, "halved": top // 2}
    return sought(draw, picture, base, steps, wrong, Say("marked"))


def chained(draw: Draw) -> Problem:
    x, small = letters(draw)[0], size(draw, 24, 36)
    top, result = polar(3, 2 * small), 180 - 4 * small
    points = {"A": -3 + 0j, "D": 0j, "B": complex(2 * top.real), "C": top}
    sides = [Segment(of=ends, ticks=1) for ends in ("AD", "DC", "CB")]
    marks = Angle(of="CAD", degrees=small), Angle(of="DCB", label=x)
    steps = [
        because("base", f"angle(ADC) = 180° - 2 * {small}° = {180 - 2 * small}°"),
        because("adjacent", f"angle(BDC) = 180° - {180 - 2 * small}° = {2 * small}°"),
        because("base", f"{x} = 180° - 2 * {2 * small}° = {result}°"),
    ]
    picture = sketch(points, Polygon(of="ABC"), *sides, *marks)
    return sought(draw, picture, result, steps, {"copied": small, "neighbour": 4 * small}, Say("marked"))


def two_cases(draw: Draw) -> Problem:
    known = draw.integer(20, 86, step=2, without=[60])
    return Problem(
        prompt=Say("two_cases", known=degrees(known)),
        answer=(degrees(180 - 2 * known), degrees(90 - known // 2)),
        check=Value(expression="180 - 2*@known, (180 - @known)/2", unit="°", constants=("180", "2")),
        steps=[
            Line(f"180° - 2 * {known}° = {180 - 2 * known}°", say=Say("at_base")),
            Line(f"180° - {known}° = {180 - known}°", say=Say("at_tip")),
            f"{180 - known}° : 2 = {90 - known // 2}°",
        ],
    )


def roof(draw: Draw) -> Problem:
    key = draw.variant("stories")
    base = draw.integer(*((68, 78) if key.endswith("ladder") else (32, 58)))
    told = Say(key, top=degrees(180 - 2 * base))
    return Problem(
        prompt=told / "text",
        answer=degrees(base),
        check=Value(expression="(180 - @top)/2", constants=("180", "2")),
        steps=[
            because("triangle", f"180° - {180 - 2 * base}° = {2 * base}°"),
            because("base", f"{2 * base}° : 2 = {base}°"),
        ],
        conclusion=told / "answer",
    )


FORMS = [
    figure(tip, levels=["easy"]),
    choice(without_reasons(foot), levels=["easy"]),
    drill(foot, parts=(2, 2), levels=["medium"], bloom="Analyze"),
    story(roof, levels=["medium"]),
    figure(chained, levels=["medium", "hard"], grades=(7, 10)),
    justify(tip),
    task(two_cases, levels=["hard"]),
]
