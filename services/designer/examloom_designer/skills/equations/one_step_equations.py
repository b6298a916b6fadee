"""Equations that one inverse operation solves."""

from fractions import Fraction

from examloom_contracts.checks import Solutions
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    choice,
    drill,
    gap,
    justify,
    match,
    substituted,
    task,
)
from examloom_designer.skills.equations.solving import Coefficient, Linear, solve, with_proof


def equation(draw: Draw) -> Problem:
    x: Coefficient = draw.integer(2, 12) if draw.easy else draw.signed(6, 25)
    match draw.in_turn(("add", "multiply", "subtract", "divide")):
        case "multiply":
            factor = draw.integer(2, 9) if draw.easy else draw.signed(3, 12)
            if draw.hard and draw.pupils.decimals:
                x = draw.decimal(1, 9)
            return solve(Linear(factor, 0, 0, factor * x))
        case "divide":
            return _quotient(draw.integer(2, 9), int(x))
        case "add":
            addend = draw.decimal(1, 20) if draw.hard and draw.pupils.decimals else draw.integer(4, 39)
            return solve(Linear(1, addend, 0, x + addend))
    taken = draw.decimal(1, 20) if draw.hard and draw.pupils.decimals else draw.integer(4, 39)
    return solve(Linear(1, -taken, 0, x))


def _quotient(divisor: int, quotient: int) -> Problem:
    printed = Line(f"x/{divisor} = {quotient}", f"* {divisor}")
    mistakes = [
        Mistake("divides", f"x = {Fraction(quotient, divisor)}"),
        Mistake("adds_divisor", f"x = {quotient + divisor}"),
        Mistake("divisor_dropped", f"x = {quotient}"),
    ]
    return solve(Linear(1, 0, 0, divisor * quotient), [printed], mistakes)


def checked(draw: Draw) -> Problem:
    return with_proof(equation(draw))


def same_solution(draw: Draw) -> Problem:
    """Two equations in a chain: the first gives x, and with it the second gives k."""
    x, k = draw.sample(range(3, 13), 2)
    addend = draw.choice((1, -1)) * draw.integer(2, x - 1) + draw.choice((0, 20))
    first, second = Linear(1, addend, 0, x + addend), f"k*x = {k * x}"
    return Problem(
        prompt=Say("same_solution", first=str(first), second=second),
        answer=f"k = {k}",
        check=Solutions(statements=("@first", "@second"), unknowns=("k", "x"), report=("k",)),
        steps=[
            *first.lines(),
            Line(substituted(second, x=x), f"/ {x}"),
            f"k = {k}",
            Line(f"{k}*{x} = {k * x}", say=Say("proof.step"), scores=False),
        ],
        mistakes=[Mistake("subtracts_factor", f"k = {k * x - x}")],
        bloom="Create",
    )


FORMS = [
    drill(equation, levels=["easy"]),
    gap(equation, levels=["easy"]),
    match(equation, levels=["easy"]),
    choice(equation, levels=["easy"], grades=(5, 6)),
    drill(checked, parts=(2, 3), levels=["easy"], grades=(5, 6)),
    justify(checked, levels=["medium"]),
    task(same_solution, levels=["hard"]),
]
