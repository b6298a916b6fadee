"""Sides and angles of right triangles by trigonometry, in figures and in surveying."""

from examloom_contracts.figures import Angle, Polygon
from examloom_designer.kit import (
    Draw,
    Fixed,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    figure,
    find_error,
    rounded,
    story,
)
from examloom_designer.skills.functions.graphs import wrong
from examloom_designer.skills.shapes.sketch import sketch
from examloom_designer.skills.similarity.triangles import Label, right_triangle, side
from examloom_designer.skills.trigonometry.ratios import (
    NAMES,
    Lookup,
    acute,
    for_a_side,
    for_an_angle,
    greek,
    ratio,
)

_ENDS = {"sin": ("rq", "pq"), "cos": ("rp", "pq"), "tan": ("rq", "rp")}
"""The sides above and below the fraction bar, for the angle at p."""
_SWAPPED = {"sin": "cos", "cos": "sin", "tan": "sin"}


def _labels(at: dict[str, Label]) -> tuple[Label, Label, Label]:
    return at.get("rp"), at.get("rq"), at.get("pq")


def missing_side(draw: Draw) -> Problem:
    name, angle, known, unit = draw.in_turn(NAMES), acute(draw), draw.integer(4, 12), draw.pupils.unit("cm")
    (above, below), lookup, power = _ENDS[name], for_a_side(draw, angle), 1 if draw.easy else -1
    given, wanted = (below, above) if draw.easy else (above, below)
    length = lookup.result(draw, lambda value: known * value(name, angle) ** power, unit)
    shares = {"rp": ratio("cos", angle), "rq": ratio("sin", angle), "pq": 1}
    across, up = (known * shares[ends] / shares[given] for ends in ("rp", "rq"))
    call = f"{name}({angle}°)"
    setting = f"{call} = x/{known}" if draw.easy else f"{call} = {known}/x"
    solved, slipped = (f"{known} * {call}", f"{known}/{call}")[::power]
    other_way = rounded(known / ratio(name, angle) ** power, 1)
    return Problem(
        instruction=lookup.instruction("x_rounded"),
        answer=length,
        check=lookup.check(f"@{given} {'*' if draw.easy else '/'} {name}(@anglerpq)"),
        figure=right_triangle(
            draw,
            across,
            up,
            _labels({given: known, wanted: "x"}),
            Angle(of="rpq", degrees=angle),
            unit=unit,
        ),
        steps=[setting, f"x = {solved} ~ {length.amount:.1f}"]
        if draw.easy
        else [setting, f"x = {solved}", f"x ~ {length.amount:.1f}"],
        mistakes=[
            Mistake(
                "wrong_operation",
                Fixed(other_way, 1, unit),
                [setting, f"x = {slipped}", f"x ~ {other_way:.1f}"],
            ),
            *(
                Mistake("other_ratio", Fixed(rounded(known * ratio(other, angle) ** power, 1), 1, unit))
                for other in NAMES
                if other != name
            ),
        ],
    )


def missing_angle(draw: Draw) -> Problem:
    name, unit, letter = draw.in_turn(NAMES), draw.pupils.unit("cm"), greek(draw.pupils)
    top, bottom = draw.integer(3, 14), draw.choice((4, 5, 8, 10, 12, 15, 20))
    draw.require(top < bottom or name == "tan")
    (lookup, angle), (above, below) = for_an_angle(draw, name, top / bottom), _ENDS[name]
    third = abs(bottom**2 - top**2) ** 0.5
    across, up = {"sin": (third, top), "cos": (top, third), "tan": (bottom, top)}[name]
    return Problem(
        instruction=lookup.instruction("marked_angle"),
        answer=Fixed(angle, 0, "°"),
        check=lookup.check(f"arc{name}(@{above} / @{below})"),
        figure=right_triangle(
            draw, across, up, _labels({above: top, below: bottom}), Angle(of="rpq", label=letter), unit=unit
        ),
        steps=[f"{name}({letter}) = {top}/{bottom}", f"{letter} ~ {angle}°"],
        mistakes=wrong(legs_swapped=Fixed(90 - angle, 0, "°")),
    )


def measuring(draw: Draw) -> Problem:
    key, unit = draw.choice(("tree", "kite", "ladder")), draw.pupils.unit("m")
    name, angles, sizes = {
        "tree": ("tan", (28, 52), (10, 25)),
        "kite": ("sin", (35, 65), (15, 30)),
        "ladder": ("cos", (66, 76), (4, 8)),
    }[key]
    angle, known = (
        draw.integer(*angles, without=(30, 45, 60)),
        draw.integer(*sizes) * (2 if draw.pupils.customary else 1),
    )
    lookup = for_a_side(draw, angle)
    length = lookup.result(draw, lambda value: known * value(name, angle), unit)
    told = Say(key, known=Quantity(known, unit), angle=Quantity(angle, "°"))
    return Problem(
        prompt=told / "text",
        instruction=lookup.instruction("round_length"),
        answer=length,
        check=lookup.check(f"@known {unit} * {name}(@angle°)"),
        steps=[f"{name}({angle}°) = x/{known}", f"x = {known} * {name}({angle}°) ~ {length.amount:.1f}"],
        conclusion=told / "answer",
        mistakes=wrong(other_ratio=Fixed(rounded(known * ratio(_SWAPPED[name], angle), 1), 1, unit)),
    )


def sun(draw: Draw) -> Problem:
    tall, long, unit, letter = (
        draw.integer(6, 18),
        draw.choice((8, 10, 12, 15, 20)),
        draw.pupils.unit("m"),
        greek(draw.pupils),
    )
    lookup, angle = for_an_angle(draw, "tan", tall / long)
    return Problem(
        prompt=Say("sun.text", tall=Quantity(tall, unit), long=Quantity(long, unit)),
        instruction=lookup.instruction("round_whole"),
        answer=Fixed(angle, 0, "°"),
        check=lookup.check(f"arctan((@tall {unit})/(@long {unit}))"),
        steps=[f"tan({letter}) = {tall}/{long}", f"{letter} ~ {angle}°"],
        conclusion=Say("sun.answer"),
        mistakes=wrong(legs_swapped=Fixed(90 - angle, 0, "°")),
    )


def two_sightings(draw: Draw) -> Problem:
    low, away, unit = draw.integer(25, 40), draw.integer(2, 6) * 10, draw.pupils.unit("m")
    high = low + draw.integer(8, 14)
    lookup = Lookup.of(draw, ("tan", low), ("tan", high))
    roof, top = (rounded(away * ratio("tan", angle), 1) for angle in (low, high))
    mast = lookup.result(draw, lambda value: away * (value("tan", high) - value("tan", low)), unit)
    draw.require(top - roof == mast.amount)
    return Problem(
        prompt=Say("mast.text", away=Quantity(away, unit), low=Quantity(low, "°"), high=Quantity(high, "°")),
        instruction=lookup.instruction("round_length"),
        answer=mast,
        check=lookup.check(f"@away {unit} * (tan(@high°) - tan(@low°))"),
        steps=[
            Line(f"{away} * tan({low}°) ~ {roof:.1f}", say=Say("mast.roof")),
            Line(f"{away} * tan({high}°) ~ {top:.1f}", say=Say("mast.top")),
            f"{top:.1f} - {roof:.1f} = {mast.amount:.1f}",
        ],
        conclusion=Say("mast.answer"),
        mistakes=wrong(angles_subtracted=Fixed(rounded(away * ratio("tan", high - low), 1), 1, unit)),
    )


def gable(draw: Draw) -> Problem:
    angle, half, unit = draw.integer(31, 55, without=(45,)), draw.integer(3, 6), draw.pupils.unit("m")
    lookup = for_a_side(draw, angle)
    area = lookup.result(draw, lambda value: half * half * value("tan", angle), f"{unit}^2", 0)
    points = {"p": complex(-half), "q": complex(half), "r": complex(0, half * ratio("tan", angle))}
    marks = Angle(of="qpr", degrees=angle), Angle(of="rqp", degrees=angle), side("pq", 2 * half)
    return Problem(
        prompt=Say("gable"),
        instruction=lookup.instruction("round_whole"),
        answer=area,
        check=lookup.check("(@pq/2)^2 * tan(@angleqpr)", ("2",)),
        figure=sketch(points, Polygon(of="pqr"), *marks, unit=unit, size="small"),
        steps=[
            f"{2 * half} : 2 = {half}",
            f"tan({angle}°) = h/{half}",
            f"h ~ {rounded(half * ratio('tan', angle), 2):.2f}",
            f"A = 1/2 * {2 * half} * h ~ {area.amount}",
        ],
    )


SOLVING = ["BY-GYM-M9-7.1-2", "HSG-SRT.C.8", "ENG-KS3-G-14", "EM13MAT308"]
APPLYING = ["BY-GYM-M9-7.1-4", *SOLVING[1:]]
FORMS = [
    figure(missing_side, levels=["easy", "medium"], type="calculation", codes=SOLVING),
    choice(missing_side, levels=["medium"], codes=SOLVING),
    find_error(missing_side, codes=SOLVING),
    figure(missing_angle, levels=["easy", "medium"], codes=SOLVING),
    story(measuring, levels=["medium"], codes=APPLYING),
    story(sun, levels=["medium"], codes=APPLYING),
    story(two_sightings, levels=["hard"], codes=APPLYING),
    figure(gable, levels=["hard"], codes=APPLYING),
]
