"""Hooke's law."""

from examloom_designer.kit import Draw, Problem, Say, choice, justify, story
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import FORCE
from examloom_designer.skills.physics.quantities import Measure, asked, one_of, over, written

STIFFNESS = Measure("stiffness", "D k k", "N/cm")
EXTENSION = Measure("extension", "s x x", "cm", ("mm", "0.1"))
LENGTH = Measure("length", "l L L", "cm")
LAW = Law(
    FORCE,
    STIFFNESS,
    EXTENSION,
    {
        "meter": ("0.2 0.4 0.5 1.5 2", "2 3 4 5 6 8"),
        "trampoline": ("20 25 30 40", "1.5 2 2.5 4 5"),
        "expander": ("3 4 5 6", "10 12 15 20 25"),
    },
    series=("0.2 0.4 0.5 1.5 2 2.5", "1 2"),
)


def new_load(draw: Draw) -> Problem:
    rest, rate = draw.integer(8, 20), one_of(draw, "0.5 1.5 2 2.5 3")
    first, second = draw.sample((2, 4, 6, 8, 10), 2)
    load, other, stiffness = FORCE.of(rate * first), FORCE.of(rate * second), STIFFNESS.of(rate)
    told = Say("loaded", rest=LENGTH.of(rest), long=LENGTH.of(rest + first), load=load, other=other)
    stretch = f"{rest + first} cm - {rest} cm"
    steps = [
        f"{STIFFNESS.letter(draw)} = ({written(load)})/({stretch}) = {written(stiffness)}",
        f"{EXTENSION.letter(draw)} = {over(other, stiffness)} = {second} cm",
        f"{rest} cm + {second} cm",
    ]
    check, whole = (
        f"{rest} cm + ({stretch}) * {over(other, load)}",
        (rest + first) * rate * second / (rate * first),
    )
    return asked(draw, LENGTH, rest + second, check, steps, told=told, whole=whole, only_stretch=second)


FORMS = [
    *LAW.forms(),
    choice(new_load, levels=["medium"]),
    story(new_load, levels=["medium", "hard"]),
    justify(new_load, levels=["hard"]),
]
