"""Weight and mass on the Earth and elsewhere."""

from dataclasses import replace
from decimal import Decimal

from examloom_designer.kit import Draw, Problem, Say, choice, justify, story
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import MASS, WEIGHT
from examloom_designer.skills.physics.quantities import Measure, asked, one_of, over, times, written

GRAVITY = Measure("gravity", "g", "N/kg")
PLACES = {"earth": "9.8", "moon": "1.6", "mars": "3.7", "venus": "8.9"}
MASSES = "0.2 0.4 0.5 2 3 5 20 30 50"
LAW = Law(
    WEIGHT,
    GRAVITY,
    MASS,
    {place: (gravity, MASSES) for place, gravity in PLACES.items()},
    series=("1.6 3.7 9.8 8.9 1.4 1.8 0.6", "1 2 5"),
    rate_first=False,
)


def elsewhere(draw: Draw) -> Problem:
    place, mass = draw.choice(("moon", "mars", "venus")), one_of(draw, "2 3 5 10 20 30 40 50")
    home, away = Decimal(PLACES["earth"]), Decimal(PLACES[place])
    weight, here, there = WEIGHT.of(mass * home), GRAVITY.of(home), GRAVITY.of(away)
    told = Say("travels", thing=Say(f"things.{place}"), weight=weight, here=here, there=there)
    steps = [
        f"m = {over(weight, here)} = {written(MASS.of(mass))}",
        f"{WEIGHT.letter(draw)} = m*g",
        f"{WEIGHT.letter(draw)} = {times(MASS.of(mass), there)}",
    ]
    check, measure = f"{over(weight, here)} * {written(there)}", replace(WEIGHT, name="new_weight")
    wrong = {"unchanged": mass * home, "no_gravity": mass, "weight_as_mass": mass * home * away}
    return asked(draw, measure, mass * away, check, steps, told=told, constants=(), **wrong)


FORMS = [
    *LAW.forms(),
    choice(elsewhere, levels=["medium"]),
    story(elsewhere, levels=["medium", "hard"]),
    justify(elsewhere, levels=["hard"]),
]
