"""The part of a circle that an angle cuts out."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Number, Problem, Say, Steps, drill
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, word_problem
from examloom_designer.skills.mensuration import sketches
from examloom_designer.skills.mensuration.calculating import Pi, applications, practice


def _sizes(draw: Draw) -> tuple[int, int, Fraction]:
    degrees = draw.choice((45, 60, 72, 90, 120, 135, 150, 240, 270))
    return draw.integer(3, 15), degrees, Fraction(degrees, 360)


def arc(draw: Draw) -> Problem:
    pi, u, (r, degrees, part) = Pi.of(draw, may_stay=True), everyday(draw, "cm"), _sizes(draw)
    mistakes: dict[str, Number] = {
        "whole_circle": 2 * r,
        "area_for_perimeter": part * r * r,
        "halved": part * r,
        "other_part": (1 - part) * 2 * r,
    }
    given, term = Say("sector", r=u(r), angle=Unit("°")(degrees)), f"{degrees}/360 * 2 * {pi} * {u(r)}"
    return pi.calculated(
        draw, "arc.sector", given, term, part * 2 * r, u, mistakes, sketches.sector(u, r, degrees), [2, 360]
    )


def _area(draw: Draw, pi: Pi, u: Unit, given: Say) -> Problem:
    r, degrees, part = _sizes(draw)
    mistakes: dict[str, Number] = {
        "whole_circle": r * r,
        "perimeter_for_area": part * 2 * r,
        "not_squared": part * r,
        "other_part": (1 - part) * r * r,
    }
    given, term = (
        Say(given.key, **given.values, r=u(r), angle=Unit("°")(degrees)),
        f"{degrees}/360 * {pi} * ({u(r)})^2",
    )
    return pi.calculated(
        draw, "area.sector", given, term, part * r * r, u**2, mistakes, sketches.sector(u, r, degrees), [360]
    )


def sector(draw: Draw) -> Problem:
    return _area(draw, Pi.of(draw, may_stay=True), everyday(draw, "cm"), Say("sector"))


def sprinkler(draw: Draw) -> Problem:
    return _area(draw, Pi.of(draw), everyday(draw, "m"), Say("sprinkler", who=draw.person()))


def angle(draw: Draw) -> Problem:
    u, (r, degrees, part) = everyday(draw, "cm"), _sizes(draw)
    length = part * 2 * r
    draw.require(length.denominator == 1 and length > 1)
    steps = [f"({length} pi)/({2 * r} pi) = {part}", f"{part} * 360° = {degrees}°"]
    given, check = (
        Say("known", r=u(r), arc=f"{length} pi {u.symbol}"),
        derived(f"@arc : (2 * pi * {u(r)}) * 360°", 2, 360),
    )
    return replace(asked(given, Unit("°")(degrees), check, steps), instruction=Say("find.angle"))


def edging(draw: Draw) -> Problem:
    pi, u, (r, degrees, part) = Pi.of(draw), everyday(draw, "m"), _sizes(draw)
    draw.require(pi.suits(part * 2 * r))
    term, curve, result = (
        f"{degrees}/360 * 2 * {pi} * {u(r)}",
        pi.times(part * 2 * r, u),
        pi.times(part * 2 * r, u, 2 * r),
    )
    steps: Steps = [pi.line(term, curve), f"2 * {u(r)} = {u(2 * r)}", f"{curve} + {u(2 * r)} = {result}"]
    told, check = Say("edging", r=u(r), angle=Unit("°")(degrees)), derived(f"{term} + 2 * {u(r)}", 2, 360)
    return pi.explained(word_problem(told, result, check, steps, pi.mistakes(u, sides_left_out=part * 2 * r)))


FORMS = [
    *practice(arc),
    *practice(sector),
    drill(angle, levels=["medium"], bloom="Analyze"),
    *applications(sprinkler, edging),
]
