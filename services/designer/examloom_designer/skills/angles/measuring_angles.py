"""Measuring, drawing, estimating and naming angles in degrees."""

from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_contracts.figures import Angle, Clock, Plane, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Say,
    by_case,
    categorize,
    choice,
    drill,
    figure,
    justify,
    story,
    task,
)
from examloom_designer.skills.angles.chasing import because, fact, letters, size
from examloom_designer.skills.shapes.sketch import degrees, drawing, polar, says, true_size

_KINDS = {"acute": (5, 89), "right": (90, 90), "obtuse": (91, 179), "reflex": (181, 350)}


def _knows_degrees(pupils: Pupils) -> bool:
    return pupils.grade > 4 or pupils.country in ("us", "uk")


def _knows_reflex(pupils: Pupils) -> bool:
    return pupils.grade > 4 or pupils.country == "uk"


def _angle(draw: Draw, opening: int, arm: float = 4) -> Plane:
    inner = min(opening, 360 - opening)
    start = draw.choice((0, 180 - inner)) if draw.easy else draw.integer(0, 180 - inner)
    points = {"s": 0j, "a": polar(arm, start), "b": polar(arm, start + inner)}
    return true_size(points, Angle(of="asb", label=letters(draw)[0], reflex=opening > 180))


def _measured(draw: Draw, opening: int, steps: list[Say | Line]) -> Problem:
    letter = letters(draw)[0]
    return Problem(
        instruction=Say("measure", wanted=letter),
        answer=degrees(opening),
        check=Value(expression=fact(letter)),
        steps=steps,
        mistakes=[Mistake("other_scale", degrees(180 - opening if opening < 180 else 360 - opening))],
        statement=Say("is_size"),
        figure=_angle(draw, opening),
        tolerance=Decimal(2),
    )


def measure(draw: Draw) -> Problem:
    opening = size(draw, *draw.in_turn(((20, 80), (100, 150))))
    return _measured(draw, opening, [Say("read_off")])


def measure_reflex(draw: Draw) -> Problem:
    inner, x = size(draw, 35, 150), letters(draw)[0]
    steps: list[Say | Line] = [Say("measure_inner", inner=degrees(inner))]
    steps.append(because("full", f"{x} = 360° - {inner}° = {360 - inner}°"))
    return _measured(draw, 360 - inner, steps)


def misread(draw: Draw) -> Problem:
    opening = draw.choice((size(draw, 25, 75), size(draw, 105, 150)))
    return _measured(draw, opening, [Say("kind_first", acute=opening < 90), Say("scales"), Say("read_off")])


def estimate(draw: Draw) -> Problem:
    opening, letter = draw.choice((20, 30, 45, 60, 120, 135, 150)), letters(draw)[0]
    far = [
        each for each in (15, 55, 90, 125, 170) if min(abs(each - opening), abs(each + opening - 180)) > 24
    ]
    return Problem(
        instruction=Say("estimate", wanted=letter),
        answer=degrees(opening),
        check=Value(expression=fact(letter)),
        steps=[Say("kind_first", acute=opening < 90)],
        mistakes=[
            Mistake("other_scale", degrees(180 - opening)),
            *(Mistake("guessed", degrees(n)) for n in far),
        ],
        figure=_angle(draw, opening, 2.5),
    )


def kind(draw: Draw) -> Problem:
    names = list(_KINDS)[: 4 if _knows_reflex(draw.pupils) else 3]
    name = draw.choice(names)
    tests = {
        "acute": "@size < 90",
        "right": "@size = 90",
        "obtuse": "90 < @size < 180",
        "reflex": "@size > 180",
    }
    opening = degrees(draw.integer(*_KINDS[name]))
    return Problem(
        prompt=opening,
        values={"size": opening},
        answer=Say(f"kinds.{name}"),
        check=by_case(constants=("90", "180"), **{f"kinds.{n}": tests[n] for n in names}),
    )


def construct(draw: Draw) -> Problem:
    reflex = draw.medium and _knows_reflex(draw.pupils) and draw.chance()
    inner = size(draw, 25, 155)
    opening, way = degrees(360 - inner if reflex else inner), -1 if reflex else 1
    points = {"S": 0j, "a": 4 + 0j, "b": polar(4, way * inner)}
    arc = Angle(of="aSb", degrees=opening.amount, reflex=reflex)
    key = true_size(
        points,
        Segment(of="Sa"),
        arc,
        added="b",
        window=(-4.5, 4.5, -4.2 if reflex else -1, 1 if reflex else 4.2),
    )
    steps = [Say("draw.rest", inner=degrees(inner))] * reflex + says("draw", 2)
    measured = "measured_angle(@a, @S, @b)"
    statement = f"{'360° - ' * reflex}{measured} = @opening*1°"
    return drawing(Say("draw.ask", opening=opening), key, steps, statement, constants=("360",))


def hands(draw: Draw) -> Problem:
    hour = draw.choice((1, 2, 4, 5, 7, 8, 10, 11))
    gaps = min(hour, 12 - hour)
    return Problem(
        prompt=Say("clock"),
        answer=degrees(30 * gaps),
        check=Value(expression="min(@hour, 12 - @hour)*360/12", constants=("12", "360")),
        steps=[Line("360° : 12 = 30°", say=Say("per_hour")), f"{gaps} * 30° = {30 * gaps}°"],
        figure=Clock(hour=hour, minute=0),
    )


def turned(draw: Draw) -> Problem:
    count = draw.choice((5, 6, 8, 9, 10, 12))
    taken, each = draw.integer(2, count // 2), 360 // count
    told = Say(draw.variant("wheels"), count=count, taken=taken)
    return Problem(
        prompt=told,
        answer=degrees(360 - taken * each),
        check=Value(expression="360/@count*(@count - @taken)", constants=("360",)),
        steps=[
            f"360° : {count} = {each}°",
            f"{count} - {taken} = {count - taken}",
            f"{count - taken} * {each}° = {360 - taken * each}°",
        ],
    )


_KIND_NAMES = [Say(f"kinds.{name}") for name in _KINDS]
_PROTRACTOR = ["4.MD.C.6", "EF06MA27", "BY-GYM-M5-2-4", "ENG-Y5-PS-3", "ENG-KS3-G-3"]
_JUDGING = ["4.G.A.1", "EF06MA25", "BY-GYM-M5-2-4", "ENG-Y5-PS-2"]
_TURNS = ["4.MD.C.5a", "4.MD.C.5b", "EF06MA26", "BY-GYM-M5-2-4", "ENG-Y5-PS-2"]
FORMS = [
    drill(measure, parts=(2, 2), levels=["easy"], type="figure", when=_knows_degrees, codes=_PROTRACTOR),
    choice(estimate, levels=["easy"], when=_knows_degrees, codes=[*_JUDGING, *_PROTRACTOR]),
    categorize(kind, _KIND_NAMES, say="sort", levels=["easy"], when=_knows_reflex, codes=_JUDGING),
    figure(construct, levels=["easy", "medium"], when=_knows_degrees, codes=[*_PROTRACTOR, "ENG-Y6-PS-1"]),
    task(measure_reflex, levels=["medium"], bloom="Analyze", when=_knows_reflex, codes=_PROTRACTOR),
    justify(misread, when=_knows_degrees, codes=_PROTRACTOR),
    task(hands, levels=["medium"], bloom="Analyze", when=_knows_degrees, codes=_TURNS),
    story(turned, levels=["medium", "hard"], when=_knows_degrees, codes=_TURNS),
]
