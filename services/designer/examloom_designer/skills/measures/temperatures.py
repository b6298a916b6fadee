"""Reading thermometers, and how much warmer or colder it gets."""

from examloom_contracts.figures import Gauge, Row
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, justify, story
from examloom_designer.skills.measures.amounts import Unit
from examloom_designer.skills.measures.gauges import gauge, marking, reading
from examloom_designer.skills.measures.posing import asked, derived, word_problem

CELSIUS = Unit("°C")


def _thermometer(draw: Draw) -> Gauge:
    end, step = (20, 1) if draw.pupils.grade < 3 else (40, 2)
    return gauge("thermometer", CELSIUS, end, step, draw.integer(3, 19, without=(5, 10, 15)) * step)


def read(draw: Draw) -> Problem:
    return reading(_thermometer(draw))


def mark(draw: Draw) -> Problem:
    return marking(_thermometer(draw))


def warmer(draw: Draw) -> Problem:
    pair = _thermometer(draw), _thermometer(draw)
    a, b = (each.value or 0 for each in pair)
    draw.require(a > b + 2)
    steps: list[str | Say] = [Say("read_both", a=CELSIUS(a), b=CELSIUS(b)), f"{a} - {b} = {a - b}"]
    return asked(
        Say("warmer"),
        CELSIUS(a - b),
        derived("@A_value - @B_value"),
        steps,
        CELSIUS.mistakes(opposite=a + b, last_step=a),
        Row(figures=pair),
    )


def _day(draw: Draw) -> tuple[int, int]:
    low = draw.integer(5, 10) if draw.pupils.grade < 3 else draw.integer(12, 22)
    return low, low + draw.integer(5, 10)


def spread(draw: Draw) -> Problem:
    low, high = _day(draw)
    told, term = Say("spread", low=CELSIUS(low), high=CELSIUS(high)), f"{CELSIUS(high)} - {CELSIUS(low)}"
    mistakes = CELSIUS.mistakes(opposite=low + high, last_step=high)
    return word_problem(
        told, CELSIUS(high - low), derived(term), [f"{term} = {CELSIUS(high - low)}"], mistakes
    )


def morning(draw: Draw) -> Problem:
    (low, high), fall = _day(draw), draw.integer(2, 4)
    rise, evening = high - low, high - fall
    return word_problem(
        Say("morning", rise=CELSIUS(rise), fall=CELSIUS(fall), evening=CELSIUS(evening)),
        CELSIUS(low),
        derived(f"{CELSIUS(evening)} + {CELSIUS(fall)} - {CELSIUS(rise)}"),
        [
            f"{CELSIUS(evening)} + {CELSIUS(fall)} = {CELSIUS(high)}",
            f"{CELSIUS(high)} - {CELSIUS(rise)} = {CELSIUS(low)}",
        ],
        CELSIUS.mistakes(last_step=high, opposite=evening - fall + rise),
    )


FORMS = [
    drill(read, parts=(2, 3), levels=["easy"], type="figure"),
    choice(read, levels=["easy"]),
    figure(mark, levels=["easy"]),
    figure(warmer, levels=["medium"], bloom="Analyze"),
    story(spread, levels=["medium"]),
    choice(spread, levels=["easy"]),
    justify(spread, levels=["medium"]),
    story(morning, levels=["medium", "hard"]),
    justify(morning, levels=["hard"]),
]
