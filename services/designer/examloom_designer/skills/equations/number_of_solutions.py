"""Linear equations with one solution, none, or infinitely many."""

from examloom_contracts.checks import Condition
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    by_case,
    categorize,
    choice,
    drill,
    justify,
    task,
)
from examloom_designer.skills.equations.solving import Linear, undo

KINDS = ("one", "none", "all")
CHECK = by_case(
    one="count(solutions(@prompt)) = 1",
    none="count(solutions(@prompt)) = 0",
    all="solutions(@prompt) = reals",
)


def equation(draw: Draw) -> Problem:
    kind = draw.in_turn(KINDS)
    a, q = draw.integer(2, 6), draw.signed(1, 6)
    b = a * q
    c = draw.integer(1, a - 1) if kind == "one" else a
    d = b if kind == "all" else b + (a - c) * draw.signed(1, 5) if kind == "one" else draw.choice((q, -b))
    draw.require(d)
    linear = Linear(a, b, c, d)
    cancelled = [Line(str(linear), f"{undo(a)}*x"), Line(f"{b} = {d}")]
    first, *between, last = linear.lines() if kind == "one" else cancelled
    # Each kind earns the same, or the points would give the answer away.
    steps = [first, *(Line(line.maths, line.do, scores=False) for line in between), last]
    if not draw.easy:
        steps.insert(0, Line(f"{a}*(x + {q}) = {c}*x + {d}"))
    elif kind == "all":
        steps[0] = Line(f"{a}*x + {b} = {b} + {a}*x", steps[0].do)
    return Problem(
        instruction=Say("how_many"),
        prompt=steps[0].maths,
        statement=Say("has"),
        answer=Say(kind),
        check=CHECK,
        steps=[*steps, Say(f"because.{kind}")],
        mistakes=[Mistake(f"{kind}_as_{other}", Say(other)) for other in KINDS if other != kind],
    )


def identity(draw: Draw) -> Problem:
    """The task reversed: choose a number so that the equation has no solution, or holds for every x."""
    a, p, q = draw.integer(2, 5), draw.integer(2, 4), draw.signed(1, 7)
    b = draw.signed(1, 9)
    every = draw.chance()
    expanded = f"{a * p}*x + {a * q}"
    right, k = (f"{a * p}*x + k", a * q) if every else (f"k*x + {b}", a * p)
    draw.require(b != a * q)
    claim = "solutions(@equation) = reals" if every else "count(solutions(@equation)) = 0"
    return Problem(
        prompt=Say(
            "choose_k",
            equation=f"{a}*({p}*x + {q}) = {right}",
            kind=Say("all" if every else "none"),
            every=every,
        ),
        answer=k,
        check=Condition(statements=(claim,), given=("k = @answer",)),
        steps=[
            Line(f"{a}*({p}*x + {q}) = {expanded}", credit=Say("expanded")),
            Line(say=Say("same_sides" if every else "same_slopes"), credit=Say("condition")),
            f"k = {k}",
        ],
        mistakes=[Mistake("not_expanded", q if every else p)],
        response="text",
    )


FORMS = [
    choice(equation, levels=["easy", "medium"]),
    categorize(equation, into=[Say(kind) for kind in KINDS], say="sort", levels=["easy"]),
    drill(equation, parts=(2, 3), levels=["medium"], type="short_answer"),
    justify(equation, levels=["hard"]),
    task(identity, levels=["hard"], bloom="Evaluate"),
]
