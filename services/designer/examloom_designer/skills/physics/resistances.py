"""Ohm's law."""

from dataclasses import replace
from decimal import Decimal

from examloom_contracts.figures import Circuit, Component
from examloom_designer.kit import Draw, Problem, Say, choice, figure, justify, story
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import CURRENT, RESISTANCE, VOLTAGE
from examloom_designer.skills.physics.quantities import asked, one_of, over, written

LAW = Law(
    VOLTAGE,
    RESISTANCE,
    CURRENT,
    {
        "wire": ("4 6 8 12", "0.25 0.5 1.5 2"),
        "lamp": ("15 20 30 40", "0.1 0.2 0.3"),
        "part": ("150 200 300 500", "0.01 0.02 0.03 0.04"),
    },
    series=("5 10 15 20 25 30 40", "0.1"),
)


def metered(draw: Draw) -> Problem:
    ohms, amps = draw.choice((10, 15, 20, 30, 40)), one_of(draw, "0.1 0.15 0.2 0.3 0.4 0.6")
    parts = [Component(kind="ammeter", value=amps), Component(kind="resistor", label="R")]
    steps = [
        f"R = {VOLTAGE.letter(draw)}/{CURRENT.letter(draw)}",
        f"R = {over(VOLTAGE.of(ohms * amps), CURRENT.of(amps))}",
    ]
    wrong = {"multiplied": ohms * amps**2, "inverted": amps / (ohms * amps), "place": Decimal(ohms * 10)}
    problem = asked(
        draw, RESISTANCE, ohms, "@voltage / @ammeter", steps, told=Say("metered"), constants=(), **wrong
    )
    return replace(problem, figure=Circuit(voltage=ohms * amps, series=parts))


def turned_up(draw: Draw) -> Problem:
    ohms = draw.choice((10, 15, 20, 30, 40))
    low, high = sorted(draw.sample(range(1, 9), 2))
    before, after = (Decimal(ohms * each) / 10 for each in (low, high))
    first, second, flow = VOLTAGE.of(before), VOLTAGE.of(after), CURRENT.of(before / ohms)
    letter, told = CURRENT.letter(draw), Say("turned_up", first=first, second=second, flow=flow)
    steps = [
        f"R = {over(first, flow)} = {ohms} Ω",
        f"{letter} = {VOLTAGE.letter(draw)}/R",
        f"{letter} = {over(second, RESISTANCE.of(ohms))}",
    ]
    check, measure = f"{written(flow)} * {over(second, first)}", replace(CURRENT, name="new_current")
    return asked(
        draw,
        measure,
        after / ohms,
        check,
        steps,
        told=told,
        falls=before**2 / after / ohms,
        inverted=ohms / after,
    )


FORMS = [
    *LAW.forms(),
    figure(metered, levels=["easy"]),
    choice(metered, levels=["easy"]),
    story(turned_up, levels=["medium", "hard"]),
    justify(turned_up, levels=["hard"]),
]
