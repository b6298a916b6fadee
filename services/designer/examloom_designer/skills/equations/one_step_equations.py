"""Equations that one inverse operation solves."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Line, Mistake, Problem, choice, drill, gap, justify, match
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


def explained(draw: Draw) -> Problem:
    """The reasoning goes on to the check, as a pupil who doubts a claim would."""
    return replace(checked(draw), bloom="Evaluate")


FORMS = [
    drill(equation, levels=["easy"]),
    gap(equation, levels=["easy"]),
    match(equation, levels=["easy"]),
    choice(equation, levels=["easy"], grades=(5, 6)),
    drill(checked, parts=(2, 3), levels=["medium"], grades=(5, 6)),
    justify(explained, levels=["hard"], grades=(5, 6)),
]
