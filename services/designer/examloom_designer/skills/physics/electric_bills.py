"""Electric power, energy and its cost."""

from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Price,
    Printable,
    Problem,
    Quantity,
    Say,
    choice,
    justify,
    plain,
    story,
    terminates,
)
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import CURRENT, POWER, VOLTAGE
from examloom_designer.skills.physics.quantities import Measure, asked, one_of

ENERGY = Measure("energy", "E", "kWh")
LAW = Law(
    POWER,
    VOLTAGE,
    CURRENT,
    {
        "charger": ("5 9", "0.5 1.5 2 3"),
        "headlamp": ("12 24", "1.5 2 2.5"),
        "drill": ("12 18 36", "5 8 10 15"),
    },
)
APPLIANCES = {"television": "50 80 100 120", "computer": "150 200 250", "conditioner": "800 1000 1200 1500"}
TARIFFS = {"de": "0.3 0.35 0.4", "uk": "0.25 0.3", "us": "0.15 0.2", "br": "0.8 0.9"}


def _use(draw: Draw) -> tuple[Say, Decimal, list[str], str]:
    """The story, the kilowatt-hours, the steps towards them and their check."""
    name, hours, days = draw.choice(list(APPLIANCES)), draw.integer(2, 6), draw.choice((10, 20, 30))
    watts = one_of(draw, APPLIANCES[name])
    values: dict[str, Printable] = {
        "thing": Say(f"things.{name}"),
        "power": POWER.of(watts),
        "hours": Quantity(hours, "h"),
    }
    steps, check = [f"{watts} W = {watts / 1000} kW"], f"{watts} W * {hours} h"
    if draw.easy:
        return (
            Say("runs", **values),
            watts * hours / 1000,
            [*steps, f"E = {watts / 1000} kW * {hours} h"],
            check,
        )
    steps += [f"t = {days} * {hours} h = {days * hours} h", f"E = {watts / 1000} kW * {days * hours} h"]
    return Say("runs_daily", days=days, **values), watts * hours * days / 1000, steps, f"{check} * {days}"


def consumption(draw: Draw) -> Problem:
    told, energy, steps, check = _use(draw)
    wrong = {"unconverted": energy * 1000, "place": energy / 10, "by_hundred": energy * 10}
    return asked(draw, ENERGY, energy, check, steps, told=told, constants=(), **wrong)


def cost(draw: Draw) -> Problem:
    told, energy, steps, check = _use(draw)
    tariff = one_of(draw, TARIFFS.get(draw.pupils.country, TARIFFS["de"]))
    total, money = energy * tariff, draw.pupils.currency
    draw.require(terminates(total, 2))
    return Problem(
        prompt=Say("priced", told=told, tariff=Price(tariff)),
        instruction=Say("how_much"),
        answer=Price(total),
        check=Value(expression=f"{check} / (1 kWh) * @tariff"),
        steps=[
            *steps[:-1],
            f"{steps[-1]} = {energy} kWh",
            f"{plain(energy)} * {tariff:.2f} {money} = {total:.2f} {money}",
        ],
        mistakes=[Mistake("by_hundred", Price(total * 10)), Mistake("no_tariff", Price(energy))],
        conclusion=Say("costs"),
        facts_first=True,
    )


FORMS = [
    *LAW.forms(),
    choice(consumption),
    story(consumption, levels=["easy", "medium"]),
    justify(consumption, levels=["hard"]),
    story(cost, levels=["medium", "hard"]),
    justify(cost, levels=["hard"]),
]
