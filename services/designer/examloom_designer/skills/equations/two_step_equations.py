"""Equations of the form ax + b = c."""

from dataclasses import replace

from examloom_contracts.checks import Solutions
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Say,
    choice,
    drill,
    find_error,
    gap,
    match,
    substituted,
    task,
    true_false,
)
from examloom_designer.skills.equations.solving import Coefficient, Linear, solve, with_proof


def equation(draw: Draw) -> Problem:
    a: Coefficient = draw.integer(2, 9) if draw.easy else draw.signed(2, 9)
    x = draw.integer(2, 10) if draw.easy else draw.signed(2, 12)
    # A multiple of the factor keeps the usual wrong answers whole, so that they tempt.
    b: Coefficient = draw.choice((1, -1)) * (
        int(a) * draw.integer(1, 4) if draw.chance() else draw.integer(2, 19)
    )
    if draw.hard and draw.pupils.decimals:
        a, b = draw.decimal(0.2, 2.5), draw.decimal(1, 9)
    draw.require(a * x + b > 0 or (draw.pupils.negatives and not draw.easy))
    return solve(Linear(a, b, 0, a * x + b))


def checked(draw: Draw) -> Problem:
    return with_proof(equation(draw))


def missing_coefficient(draw: Draw) -> Problem:
    """The task reversed: the solution is known, a number of the equation is not."""
    k, x, b = draw.signed(2, 9), draw.signed(2, 6), draw.signed(2, 15)
    total = k * x + b
    draw.require(k != x)
    printed = f"k*x + {b} = {total}"
    return Problem(
        prompt=Say("coefficient.ask", equation=printed, solution=f"x = {x}"),
        answer=f"k = {k}",
        check=Solutions(statements=("@equation", "@solution"), unknowns=("k", "x"), report=("k",)),
        steps=[
            Line(substituted(printed, x=x), credit=Say("coefficient.credit")),
            Line(f"{x}*k = {total - b}", f"/ ({x})"),
            f"k = {k}",
            Line(substituted(printed, k=k, x=x), say=Say("proof.step"), scores=False),
        ],
        bloom="Create",
    )


def same_solution(draw: Draw) -> Problem:
    (a, k), x, b, c = draw.sample(range(2, 10), 2), draw.signed(2, 9), draw.signed(2, 15), draw.signed(2, 15)
    draw.require(k != x and b != c and (draw.pupils.negatives or a * x + b > 0))
    first, second = Linear(a, b, 0, a * x + b), f"k*x + {c} = {k * x + c}"
    copied, *solving = first.lines()
    return Problem(
        prompt=Say("coefficient.shared", first=str(first), second=second),
        answer=f"k = {k}",
        check=Solutions(statements=("@first", "@second"), unknowns=("k", "x"), report=("k",)),
        steps=[
            replace(copied, scores=False),
            *solving,
            Line(substituted(second, x=x), credit=Say("coefficient.credit")),
            Line(f"{x}*k = {k * x}", f"/ ({x})"),
            f"k = {k}",
        ],
    )


FORMS = [
    drill(equation, levels=["easy"]),
    gap(equation, levels=["easy"]),
    choice(equation, levels=["easy"]),
    match(equation, levels=["easy"]),
    true_false(equation, levels=["easy"]),
    drill(checked, parts=(1, 2), levels=["medium"]),
    find_error(equation, levels=["hard"]),
    task(missing_coefficient, levels=["hard"]),
    task(same_solution, levels=["hard"], grades=(7, 9)),
]
