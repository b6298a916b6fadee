"""Reading a measuring jug, and first calculations with litres."""

from examloom_contracts.figures import Gauge
from examloom_designer.kit import Draw, Problem, choice, drill, figure
from examloom_designer.skills.measures.amounts import Unit
from examloom_designer.skills.measures.first_measures import FirstMeasures
from examloom_designer.skills.measures.gauges import gauge, marking, reading
from examloom_designer.skills.tagging import tagged


def _jug(draw: Draw) -> Gauge:
    if draw.pupils.grade < 2 or draw.pupils.largest < 1000:
        return gauge("jug", Unit("l"), 10, 1, draw.integer(1, 9))
    step = draw.choice((10, 50, 100))
    return gauge("jug", Unit("ml"), 10 * step, step, draw.integer(3, 9, step=2) * step)


def read(draw: Draw) -> Problem:
    return reading(_jug(draw))


def mark(draw: Draw) -> Problem:
    return marking(_jug(draw))


FORMS = tagged(
    __name__,
    [
        *FirstMeasures(Unit("l")).forms(),
        drill(read, parts=(2, 3), levels=["easy"], type="figure"),
        choice(read, levels=["easy"]),
        figure(mark, levels=["easy"]),
    ],
    {
        "read mark": "BY-GS-M34-3.1-1 ENG-Y1-ME-2 ENG-Y2-ME-1",
        "estimate": "BY-GS-M34-3.2-1",
        "total three difference fair estimate both": "BY-GS-M34-3.3-2",
        "ranked difference both": "ENG-Y2-ME-2 EF01MA15",
        "ranked difference estimate both read mark fair": "EF02MA17 EF03MA20",
        "read mark estimate": "EF04MA20",
    },
)
