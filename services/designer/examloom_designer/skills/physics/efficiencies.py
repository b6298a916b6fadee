"""Useful and wasted energy, and efficiency."""

from decimal import Decimal

from examloom_designer.kit import Draw, Problem, Quantity, Say, choice, drill, justify, story
from examloom_designer.skills.physics.measures import DISTANCE, MASS
from examloom_designer.skills.physics.quantities import Measure, as_part, asked, one_of

EFFICIENCY = Measure("efficiency", "eta", "%")
USEFUL, SUPPLIED, WASTED = (Measure(name, "E", "J") for name in ("useful", "supplied", "wasted"))
DEVICES = {"lamp": "25 30 35 40", "motor": "60 70 75 80", "solar": "15 18 20 22", "kettle": "80 85 90"}


def _device(draw: Draw) -> tuple[Say, Decimal, int, Decimal]:
    """With its efficiency in percent, the energy supplied and the useful energy."""
    name = draw.choice(list(DEVICES))
    rate, supplied = one_of(draw, DEVICES[name]), draw.choice((200, 400, 500, 600, 800, 2000, 4000))
    return Say(f"things.{name}"), rate, supplied, rate * supplied / 100


def wasted(draw: Draw) -> Problem:
    thing, _, supplied, useful = _device(draw)
    told, rest = (
        Say("converts", thing=thing, supplied=SUPPLIED.of(supplied), useful=USEFUL.of(useful)),
        f"{supplied} J - {useful} J",
    )
    return asked(
        draw,
        WASTED,
        supplied - useful,
        rest,
        [rest],
        told=told,
        added=supplied + useful,
        other_share=useful,
        nothing_used=supplied,
    )


def share(draw: Draw) -> Problem:
    thing, rate, supplied, useful = _device(draw)
    told = Say("converts", thing=thing, supplied=SUPPLIED.of(supplied), useful=USEFUL.of(useful))
    check, steps = (
        f"100 * ({useful} J)/({supplied} J)",
        [f"({useful} J)/({supplied} J) = {rate / 100}", f"{rate / 100}"],
    )
    if not draw.easy:
        told = Say("wastes", thing=thing, supplied=SUPPLIED.of(supplied), lost=WASTED.of(supplied - useful))
        rest = f"{supplied} J - {supplied - useful} J"
        check, steps = f"100 * ({rest})/({supplied} J)", [f"{rest} = {useful} J", *steps]
    wrong = {"other_share": 100 - rate, "no_percent": rate / 100, "place": rate / 10}
    return asked(draw, EFFICIENCY, rate, check, steps, told=told, constants=["100"], **wrong)


def output(draw: Draw) -> Problem:
    thing, rate, supplied, useful = _device(draw)
    percent, first = Quantity(rate, "%"), f"{rate} % = {rate / 100}"
    if draw.hard:
        told = Say("must_give", thing=thing, rate=percent, useful=USEFUL.of(useful))
        steps = [first, f"{rate / 100} * E = {useful} J", f"E = ({useful} J)/{rate / 100}"]
        check = f"({useful} J)/({rate} %)"
        return asked(draw, SUPPLIED, supplied, check, steps, told=told, multiplied=useful * rate / 100)
    told, steps = (
        Say("takes", thing=thing, rate=percent, supplied=SUPPLIED.of(supplied)),
        [first, f"{rate / 100} * {supplied} J"],
    )
    wrong = {"other_share": supplied - useful, "no_percent": useful * 100, "place": useful / 10}
    return asked(draw, USEFUL, useful, f"{rate} % * {supplied} J", steps, told=told, constants=(), **wrong)


def either(draw: Draw) -> Problem:
    return as_part(draw.in_turn((share, output))(draw), Say("calculate"))


def hoist(draw: Draw) -> Problem:
    mass, height, rate = draw.integer(20, 90, step=10), draw.integer(3, 12), draw.choice((40, 50, 60, 75, 80))
    useful = mass * 10 * height
    supplied, rest = divmod(useful * 100, rate)
    draw.require(rest == 0)
    told = Say(
        "hoist",
        mass=MASS.of(mass),
        height=DISTANCE.of(height),
        supplied=SUPPLIED.of(supplied),
        gravity="g = 10 N/kg",
    )
    work, part = f"{mass} kg * 10 N/kg * {height} m", Decimal(rate) / 100
    steps = [f"{work} = {useful} J", f"({useful} J)/({supplied} J) = {part}", f"{part}"]
    check = f"100 * {work} / ({supplied} J)"
    return asked(
        draw,
        EFFICIENCY,
        rate,
        check,
        steps,
        told=told,
        constants=["100"],
        no_gravity=part * 10,
        other_share=100 - rate,
    )


def in_a_chain(draw: Draw) -> Problem:
    """Backwards through two converters, to what both of them waste."""
    battery, motor = draw.choice((80, 90)), draw.choice((60, 70, 75))
    supplied = draw.choice((200, 400, 500, 600, 800))
    stored, useful = supplied * battery // 100, Decimal(supplied * battery * motor) / 10_000
    draw.require(useful == int(useful))
    given, first, second = f"{int(useful)} kJ", Decimal(battery) / 100, Decimal(motor) / 100
    told = Say(
        "chain",
        battery=Quantity(battery, "%"),
        motor=Quantity(motor, "%"),
        useful=Quantity(int(useful), "kJ"),
    )
    steps = [
        f"{motor} % = {second}",
        f"({given})/{second} = {stored} kJ",
        f"{battery} % = {first}",
        f"({stored} kJ)/{first} = {supplied} kJ",
        f"{supplied} kJ - {given}",
    ]
    check, measure = f"({given})/({motor} % * {battery} %) - {given}", Measure("all_wasted", "E", "kJ")
    wrong = {"one_stage": stored - useful, "nothing_used": Decimal(supplied)}
    return asked(draw, measure, supplied - useful, check, steps, told=told, constants=(), **wrong)


FORMS = [
    choice(wasted, levels=["easy"]),
    story(wasted, levels=["easy"]),
    choice(share),
    drill(either, levels=["easy"], parts=(2, 2)),
    story(share, levels=["medium"]),
    story(output, levels=["medium", "hard"]),
    justify(share, levels=["hard"]),
    justify(output, levels=["medium"]),
    story(hoist, levels=["medium", "hard"], grades=(8, 12)),
    story(in_a_chain, levels=["hard"], grades=(9, 12)),
    justify(in_a_chain, levels=["hard"], grades=(9, 12)),
]
