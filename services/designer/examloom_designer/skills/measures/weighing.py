"""First calculations with masses, and a balance."""

from dataclasses import replace

from examloom_designer.kit import Draw, Problem, Say, drill, true_false
from examloom_designer.skills.measures.amounts import Unit
from examloom_designer.skills.measures.first_measures import FirstMeasures
from examloom_designer.skills.measures.posing import asked, derived
from examloom_designer.skills.tagging import tagged


def balance(draw: Draw) -> Problem:
    young = draw.pupils.grade < 2 or draw.pupils.largest < 1000
    u = Unit("kg" if young else "g")
    pieces = sorted(
        draw.sample((1, 1, 2, 2, 5, 10) if young else (5, 10, 20, 50, 100, 200, 500), 3), reverse=True
    )
    a, b, c = map(u, pieces)
    term = f"{a} + {b} + {c}"
    mistakes = u.mistakes(last_step=sum(pieces[:2]))
    problem = asked(
        Say("weights", a=a, b=b, c=c), u(sum(pieces)), derived(term), [f"{term} = {u(sum(pieces))}"], mistakes
    )
    return replace(problem, instruction=Say("balance"), statement=Say("balanced"))


FORMS = tagged(
    __name__,
    [
        *FirstMeasures(Unit("kg")).forms(),
        drill(balance, levels=["easy"]),
        true_false(balance, levels=["easy"]),
    ],
    {
        "balance": "BY-GS-M34-3.1-1",
        "estimate": "BY-GS-M34-3.2-1",
        "total three difference fair estimate both": "BY-GS-M34-3.3-2",
        "ranked difference both": "ENG-Y2-ME-2 EF01MA15",
        "ranked difference estimate both fair balance": "EF02MA17 EF03MA20",
        "balance estimate": "EF04MA20",
    },
)
