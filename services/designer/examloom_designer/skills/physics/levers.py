"""Moments and the law of the lever."""

from dataclasses import replace
from decimal import Decimal

from examloom_contracts.figures import Plane, Polygon, Segment
from examloom_designer.kit import Draw, Problem, Say, choice, figure, justify, story, terminates
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import FORCE
from examloom_designer.skills.physics.quantities import Measure, asked, over, times, written

MOMENT = Measure("moment", "M", "N*m")
ARM = Measure("arm", "a d d", "m", ("cm", "0.01"))
LAW = Law(
    MOMENT,
    FORCE,
    ARM,
    {
        "spanner": ("40 50 60 80 120", "0.15 0.2 0.25 0.3"),
        "door": ("10 15 20 30", "0.6 0.7 0.8"),
        "crowbar": ("100 150 200 250", "0.4 0.6 0.8 1.2"),
    },
)


def _balance(draw: Draw, load: int, near: int, far: int, told: Say, check: str) -> Problem:
    effort = Decimal(load * near) / far
    draw.require(terminates(effort, 1) and near != far)
    moment = f"{load} N * {near} cm"
    steps = [f"F * {far} cm = {moment}", f"F = ({moment})/({far} cm)"]
    wrong = {"swapped": Decimal(load * far) / near, "equal": Decimal(load)}
    wrong["whole_bar"] = Decimal(load * near) / (near + far)
    return asked(draw, replace(FORCE, name="effort"), effort, check, steps, told=told, constants=(), **wrong)


def beam(draw: Draw) -> Problem:
    load, (near, far) = draw.integer(2, 12), draw.sample((20, 30, 40, 50, 60), 2)
    shapes = [
        Segment(of=[(-near, 0), (0, 0)], length=near),
        Segment(of=[(0, 0), (far, 0)], length=far),
        Segment(of=[(-near, 0), (-near, -18)], style="arrow", label="F_1"),
        Segment(of=[(far, 0), (far, -18)], style="arrow", label="F"),
        Polygon(of=[(0, 0), (-4, -7), (4, -7)], fill="shaded"),
    ]
    hanging = " and ".join(
        f"distinct(each(p, @stroke{arrow}, x_of(p))) = sum(each(p, @stroke{arm}, x_of(p)))"
        for arm, arrow in ((1, 3), (2, 4))
    )
    told = Say("beam", load=f"F_1 = {load} N")
    problem = _balance(draw, load, near, far, told, f"provided({hanging}, {load} N * @segment1 / @segment2)")
    return replace(problem, figure=Plane(unit="cm", shapes=shapes, size="medium"))


def crowbar(draw: Draw) -> Problem:
    load, near, far = draw.integer(4, 12) * 100, draw.choice((10, 15, 20, 30)), draw.integer(60, 150, step=10)
    length = replace(ARM, unit="cm")
    values = {"load": FORCE.of(load), "near": length.of(near)}
    if not draw.hard:
        told = Say("lifts", far=length.of(far), **values)
        return _balance(draw, load, near, far, told, f"{load} N * {near} cm / ({far} cm)")
    told, rest = Say("lifts_with_bar", bar=length.of(near + far), **values), f"{near + far} cm - {near} cm"
    problem = _balance(draw, load, near, far, told, f"{load} N * {near} cm / ({rest})")
    return replace(problem, steps=[f"{rest} = {far} cm", *problem.steps])


def seesaw(draw: Draw) -> Problem:
    light, heavy = sorted(draw.sample((200, 240, 250, 300, 320, 400, 450, 500), 2))
    far = draw.decimal(1, 2, 1)
    near = light * far / heavy
    draw.require(terminates(near, 2))
    first, second, seat = FORCE.of(light), FORCE.of(heavy), ARM.of(far)
    moment, letter = MOMENT.of(light * far), ARM.letter(draw)
    steps = [
        f"M = {times(first, seat)} = {written(moment)}",
        f"{letter} = M/F",
        f"{letter} = {over(moment, second)}",
    ]
    told, check = Say("seesaw", first=first, second=second, seat=seat), f"{times(first, seat)} / ({heavy} N)"
    return asked(
        draw, replace(ARM, name="seat"), near, check, steps, told=told, swapped=heavy * far / light, equal=far
    )


FORMS = [
    *(replace(form, codes=()) for form in LAW.forms()),
    choice(LAW.in_one_step, levels=["easy"], grades=(6, 7), codes=()),
    figure(beam, levels=["easy", "medium"]),
    choice(beam, levels=["easy"]),
    story(crowbar, levels=["medium", "hard"]),
    story(seesaw, levels=["medium"]),
    justify(seesaw, levels=["hard"]),
]
