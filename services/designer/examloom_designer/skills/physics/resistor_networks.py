"""Resistors in series and in parallel."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from examloom_contracts.figures import Circuit, Component, Parallel
from examloom_designer.kit import Draw, Problem, Say, Task, choice, figure, justify, story, task, terminates
from examloom_designer.skills.physics.measures import CURRENT, RESISTANCE, VOLTAGE
from examloom_designer.skills.physics.quantities import asked, one_of, written

TOTAL = replace(RESISTANCE, name="total")
SUPPLY = replace(CURRENT, name="supply")
OHMS = (4, 6, 10, 12, 15, 20, 24, 30, 40, 60)


def _resistors(values: Sequence[int]) -> list[Component]:
    return [Component(kind="resistor", label=f"R_{at}", value=ohms) for at, ohms in enumerate(values, 1)]


def _pair(draw: Draw) -> tuple[int, int, int]:
    """Two resistances, and what they come to in parallel."""
    pairs = [(a, b, a * b // (a + b)) for a in OHMS for b in OHMS if a != b and a * b % (a + b) == 0]
    return draw.choice(pairs)


def in_series(draw: Draw) -> Problem:
    values = draw.sample(OHMS, draw.integer(2, 3))
    total = sum(values)
    wrong = {
        "mean": Decimal(total) / len(values),
        "as_parallel": Decimal(1) / sum(Decimal(1) / each for each in values),
    }
    wrong["product"] = Decimal(values[0] * values[1])
    steps = ["R = " + " + ".join(f"{ohms} Ω" for ohms in values)]
    problem = asked(draw, TOTAL, total, "@resistance", steps, told=Say("look"), constants=(), **wrong)
    return replace(problem, figure=Circuit(series=_resistors(values)))


def in_parallel(draw: Draw) -> Problem:
    a, b, total = _pair(draw)
    steps = [f"1/R = 1/({a} Ω) + 1/({b} Ω)", f"R = ({a} Ω * {b} Ω)/({a} Ω + {b} Ω)"]
    wrong = {"as_series": Decimal(a + b), "mean": Decimal(a + b) / 2, "reciprocal": Decimal(1) / total}
    problem = asked(draw, TOTAL, total, "@resistance", steps, told=Say("look"), constants=(), **wrong)
    return replace(
        problem, figure=Circuit(series=[Parallel(branches=[[each] for each in _resistors((a, b))])])
    )


def divider(draw: Draw) -> Problem:
    (a, b), amps = draw.sample(OHMS, 2), one_of(draw, "0.1 0.2 0.25 0.3 0.5")
    volts = (a + b) * amps
    draw.require(terminates(volts, 0) and volts <= 24)
    steps = [
        f"R = {a} Ω + {b} Ω = {a + b} Ω",
        f"{CURRENT.letter(draw)} = ({written(VOLTAGE.of(volts))})/({a + b} Ω) = {amps} A",
        f"{VOLTAGE.letter(draw)}_2 = {b} Ω * {amps} A",
    ]
    measure, wrong = replace(VOLTAGE, name="across"), {"whole": volts, "half": volts / 2, "other": a * amps}
    problem = asked(
        draw, measure, b * amps, "@current * @resistor2", steps, told=Say("look"), constants=(), **wrong
    )
    return replace(problem, figure=Circuit(voltage=volts, series=_resistors((a, b))))


def branches(draw: Draw) -> Problem:
    (a, b), volts = draw.sample(OHMS, 2), draw.choice((3, 6, 9, 12, 24))
    first, second, letter = Decimal(volts) / a, Decimal(volts) / b, CURRENT.letter(draw)
    draw.require(terminates(first, 2) and terminates(second, 2) and first + second <= 3)
    steps = [
        f"{letter}_1 = ({volts} V)/({a} Ω) = {first} A",
        f"{letter}_2 = ({volts} V)/({b} Ω) = {second} A",
        f"{letter} = {first} A + {second} A",
    ]
    wrong = {"as_series": Decimal(volts) / (a + b), "one_branch": first}
    problem = asked(draw, SUPPLY, first + second, "@current", steps, told=Say("look"), constants=(), **wrong)
    section = Parallel(branches=[[each] for each in _resistors((a, b))])
    return replace(problem, figure=Circuit(voltage=volts, series=[section]))


def mixed(draw: Draw) -> Task:
    (a, b, both), alone, amps = _pair(draw), draw.choice(OHMS[:6]), one_of(draw, "0.2 0.25 0.5 1.5")
    total = alone + both
    volts = total * amps
    draw.require(terminates(volts, 0) and volts <= 24)
    first, *others = _resistors((alone, a, b))
    steps = [f"({a} Ω * {b} Ω)/({a} Ω + {b} Ω) = {both} Ω", f"R = {alone} Ω + {both} Ω"]
    flow = [f"{CURRENT.letter(draw)} = ({written(VOLTAGE.of(volts))})/({total} Ω)"]
    drop = [f"{flow[0]} = {amps} A", f"{amps} A * {alone} Ω = {written(VOLTAGE.of(amps * alone))}"]
    drop.append(f"{written(VOLTAGE.of(volts))} - {written(VOLTAGE.of(amps * alone))}")
    across, rest = replace(VOLTAGE, name="across"), "@voltage - @current * @resistor1"
    parts = [
        asked(draw, TOTAL, total, "@resistance", steps, as_series=alone + a + b),
        asked(draw, across, amps * both, rest, drop, whole=volts)
        if draw.hard
        else asked(draw, SUPPLY, amps, "@current", flow),
    ]
    circuit = Circuit(voltage=volts, series=[first, Parallel(branches=[[each] for each in others])])
    return Task(stem=Say("look"), figure=circuit, parts=parts)


def hidden(draw: Draw) -> Problem:
    """Backwards: from the meter's reading to one resistor of the parallel pair."""
    (a, b, both), alone, amps = _pair(draw), draw.choice(OHMS[:6]), one_of(draw, "0.2 0.25 0.5 1.5")
    volts, drop = (alone + both) * amps, both * amps
    draw.require(terminates(volts, 0) and volts <= 24 and terminates(drop / a, 2))
    first, second, _ = _resistors((alone, a, b))
    pair = Parallel(branches=[[second], [Component(kind="resistor", label="R_3")]])
    circuit = Circuit(voltage=volts, series=[Component(kind="ammeter", value=amps), first, pair])
    u, i = VOLTAGE.letter(draw), CURRENT.letter(draw)
    lost, across = (written(VOLTAGE.of(each)) for each in (alone * amps, drop))
    known, rest = (written(CURRENT.of(each)) for each in (drop / a, drop / b))
    steps = [
        f"{u}_1 = {alone} Ω * {amps} A = {lost}",
        f"{u}_2 = {written(VOLTAGE.of(volts))} - {lost} = {across}",
        f"{i}_2 = ({across})/({a} Ω) = {known}",
        f"{i}_3 = {amps} A - {known} = {rest}",
        f"R_3 = ({across})/({rest})",
    ]
    check = "1/(1/(@voltage/@ammeter - @resistor1) - 1/@resistor2)"
    wrong = {"the_pair": Decimal(both), "the_whole": Decimal(alone + both)}
    problem = asked(
        draw, replace(RESISTANCE, name="third"), b, check, steps, told=Say("metered"), constants=(), **wrong
    )
    return replace(problem, figure=circuit)


FORMS = [
    figure(in_series, levels=["easy"]),
    choice(in_series, levels=["easy"]),
    choice(in_parallel, levels=["easy"]),
    task(in_parallel, levels=["easy"], type="calculation"),
    figure(divider, levels=["medium"]),
    choice(divider, levels=["medium"]),
    justify(divider, levels=["hard"]),
    task(branches, levels=["medium"], type="calculation"),
    justify(branches, levels=["hard"]),
    figure(mixed, levels=["medium", "hard"], grades=(8, 12)),
    story(hidden, levels=["hard"], grades=(9, 12)),
    justify(hidden, levels=["hard"], grades=(9, 12)),
]
