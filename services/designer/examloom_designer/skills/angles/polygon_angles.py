"""Interior and exterior angles of polygons, and which regular ones tile the plane."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Angle, Polygon, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    choice,
    drill,
    figure,
    justify,
    story,
    task,
)
from examloom_designer.skills.angles.chasing import because, letters, sought, without_reasons
from examloom_designer.skills.shapes.outlines import regular
from examloom_designer.skills.shapes.sketch import claim, degrees, sketch, spots

_EVEN = (5, 6, 8, 9, 10, 12, 15, 18, 20)
"""Numbers of corners whose regular polygon has whole angles."""
_CONSTANTS = ("2", "180", "360")


def _interior(count: int) -> int:
    return 180 - 360 // count


def _sum_step(count: int) -> Line:
    return Line(f"({count} - 2) * 180° = {(count - 2) * 180}°", say=Say("triangles", pieces=count - 2))


def _angle_steps(count: int) -> list[Line]:
    return [_sum_step(count), Line(f"{(count - 2) * 180}° : {count} = {_interior(count)}°")]


def angle_sum(draw: Draw) -> Problem:
    count = draw.integer(5, 14)
    wrong = {"all_triangles": count, "one_more": count - 1, "diagonals": count - 3}
    return Problem(
        instruction=Say("sum"),
        prompt=Say("polygon", count=count),
        answer=degrees((count - 2) * 180),
        check=Value(expression="(@count - 2)*180", constants=_CONSTANTS),
        steps=[_sum_step(count)],
        mistakes=[Mistake(name, degrees(180 * pieces)) for name, pieces in wrong.items()],
    )


def regular_angle(draw: Draw) -> Problem:
    count, x = draw.choice((5, 6, 8, 9, 10)), letters(draw)[0]
    corners, place, inner = regular(count), draw.integer(0, count - 1), _interior(count)
    points = {"a": corners[place - 2], "b": corners[place - 1], "c": corners[place]}
    steps, outer = _angle_steps(count), not draw.easy
    if outer:
        points["a"] = 2 * points["b"] - points["a"]
        steps.append(because("adjacent", f"{x} = 180° - {inner}° = {180 - inner}°"))
    result = 180 - inner if outer else inner
    picture = sketch(points, Polygon(of=spots(corners)), Segment(of="ab"), Angle(of="abc", label=x))
    wrong = {"neighbour": 180 - result, "other_total": 180 // count, "halved": inner // 2}
    return sought(draw, picture, result, steps, wrong, Say("regular"))


def corners_from_angle(draw: Draw) -> Problem:
    count = draw.choice((*_EVEN, 24, 30, 36))
    outer = 360 // count
    return Problem(
        prompt=Say("from_angle", size=degrees(_interior(count))),
        answer=count,
        check=Value(expression="360/(180 - @size)", constants=_CONSTANTS),
        steps=[
            Line(f"180° - {_interior(count)}° = {outer}°", say=Say("exterior")),
            Line(f"{count} * {outer}° = 360°", say=Say("round_once")),
            f"n = 360 : {outer} = {count}",
        ],
    )


def last_angle(draw: Draw) -> Problem:
    count = draw.choice((5, 6))
    known = tuple(degrees(_interior(count) + draw.integer(-22, 22)) for _ in range(count - 1))
    total, whole = sum(int(each.amount) for each in known), (count - 2) * 180
    draw.require(65 <= whole - total <= 165)
    return Problem(
        prompt=Say("last", count=count, known=known),
        answer=degrees(whole - total),
        check=Value(expression="(@count - 2)*180 - sum(@known)", constants=_CONSTANTS),
        steps=[
            _sum_step(count),
            f"{' + '.join(f'{each.amount}°' for each in known)} = {total}°",
            f"{whole}° - {total}° = {whole - total}°",
        ],
    )


def tiles(draw: Draw) -> Problem:
    count = draw.choice((6, 6, 6, 5, 8, 9, 10, 12))
    inner, fits = _interior(count), 360 % _interior(count) == 0
    pieces = 360 // inner
    last = Line(f"{pieces} * {inner}° = {pieces * inner}°", say=Say("meet", fits=fits))
    statement = "is_integer(360/((@count - 2)*180/@count))"
    return claim(
        Say("tiles", count=count), fits, statement, [*_angle_steps(count), last], constants=_CONSTANTS
    )


def mosaic(draw: Draw) -> Problem:
    first, second = draw.choice(((8, 4), (12, 3), (5, 10), (6, 6)))
    inner = _interior(first)
    return Problem(
        prompt=Say("mosaic", count=first),
        answer=degrees(_interior(second)),
        check=Value(expression="360 - 2*(@count - 2)*180/@count", constants=_CONSTANTS),
        steps=[
            *_angle_steps(first),
            f"2 * {inner}° = {2 * inner}°",
            because("full", f"360° - {2 * inner}° = {_interior(second)}°"),
        ],
    )


_SUMS = ["EF07MA27", "BY-GYM-M7-2.2-3", "ENG-Y6-PS-3", "ENG-KS3-G-12"]
FORMS = [
    drill(angle_sum, parts=(2, 3), levels=["easy"], codes=_SUMS),
    choice(angle_sum, levels=["easy"], codes=_SUMS),
    figure(regular_angle),
    choice(without_reasons(regular_angle), levels=["easy"]),
    task(last_angle, levels=["medium"], codes=_SUMS),
    task(corners_from_angle, levels=["medium", "hard"], grades=(6, 12)),
    justify(tiles, grades=(6, 12)),
    story(mosaic, levels=["medium", "hard"]),
]
