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
    (low, high), more = _day(draw), draw.pupils.grade > 2
    falls = draw.sample((2, 3, 4), 1 + more)
    now = warmer_then = high - sum(falls)
    steps = []
    for fall in reversed(falls):
        steps.append(f"{CELSIUS(warmer_then)} + {CELSIUS(fall)} = {CELSIUS(warmer_then + fall)}")
        warmer_then += fall
    rise = CELSIUS(high - low)
    return word_problem(
        Say(
            "morning",
            rise=rise,
            fall=CELSIUS(falls[0]),
            again=CELSIUS(falls[-1]),
            more=more,
            evening=CELSIUS(now),
        ),
        CELSIUS(low),
        derived(f"{' + '.join(str(CELSIUS(size)) for size in (now, *falls))} - {rise}"),
        [*steps, f"{CELSIUS(high)} - {rise} = {CELSIUS(low)}"],
        CELSIUS.mistakes(last_step=high, opposite=now - sum(falls) + high - low),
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
