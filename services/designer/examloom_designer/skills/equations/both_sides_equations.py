"""Equations with the unknown on both sides."""

from examloom_designer.kit import Draw, Line, Problem, choice, drill, find_error, gap, justify
from examloom_designer.skills.equations.solving import Linear, astray, solve, with_proof


def equation(draw: Draw) -> Problem:
    x = draw.integer(2, 9) if draw.easy else draw.signed(2, 9)
    if draw.easy:
        c, gap_in_x = draw.integer(2, 6), draw.integer(2, 5)
        return solve(Linear(c + gap_in_x, 0, c, gap_in_x * x))
    c, b = draw.signed(1, 6), draw.signed(2, 15)
    a = c + (draw.signed(2, 5) if draw.hard else draw.integer(2, 5))
    d = (a - c) * x + b
    draw.require(a and d and abs(d) < 40)
    return solve(Linear(a, b, c, d))


def like_terms(draw: Draw) -> Problem:
    """One side has to be simplified first."""
    first, second, c = draw.integer(3, 9), draw.signed(2, 6), draw.integer(2, 6)
    b, x = draw.signed(2, 12), draw.signed(2, 8)
    a = first + second
    d = (a - c) * x + b
    draw.require(a > c and d and first - second != c)
    printed = Line(f"{first}*x + {b} + {second}*x = {c}*x + {d}")
    miscollected = astray("collects_wrongly", [printed], Linear(first - second, b, c, d))
    return solve(Linear(a, b, c, d), [printed], [miscollected])


def checked(draw: Draw) -> Problem:
    return with_proof(equation(draw))


FORMS = [
    drill(equation, levels=["easy", "medium"]),
    gap(equation, levels=["easy"]),
    choice(equation, levels=["medium"]),
    drill(checked, parts=(1, 1), levels=["medium"]),
    drill(like_terms, parts=(1, 2), levels=["medium"]),
    find_error(equation, levels=["hard"]),
    justify(like_terms, levels=["hard"]),
]
