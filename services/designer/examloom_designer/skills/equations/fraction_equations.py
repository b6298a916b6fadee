"""Linear equations with numbers as denominators."""

from fractions import Fraction
from math import lcm

from examloom_designer.kit import Draw, Line, Mistake, Problem, choice, drill, find_error, gap, justify
from examloom_designer.skills.equations.solving import Linear, astray, solve, undo


def one_fraction(draw: Draw) -> Problem:
    n, b = draw.integer(2, 6), draw.choice((1, -1)) * draw.integer(1, 9)
    value = draw.integer(2, 9) if draw.easy else draw.signed(2, 9)
    draw.require(value + b > 0 or (draw.pupils.negatives and not draw.easy))
    if draw.easy:
        lines = [Line(f"x/{n} + {b} = {value + b}", undo(b)), Line(f"x/{n} = {value}", f"* {n}")]
        mistakes = [
            Mistake("number_sign", f"x = {n * (value + 2 * b)}"),
            Mistake("one_term_left", f"x = {n * (value + b) - b}"),
            Mistake("divides", f"x = {Fraction(value, n)}"),
            Mistake("denominator_dropped", f"x = {value}"),
        ]
        return solve(Linear(1, 0, 0, n * value), lines, mistakes)
    a, x = draw.integer(2, 5, without=[n]), draw.signed(2, 9)
    b = n * value - a * x
    draw.require(0 < abs(b) < 20 and b % a)
    printed = Line(f"({a}*x + {b})/{n} = {value}", f"* {n}")
    dropped = astray("denominator_dropped", [printed], Linear(a, b, 0, value))
    return solve(Linear(a, b, 0, n * value), [printed], [dropped])


def two_fractions(draw: Draw) -> Problem:
    """x/m + b = x/n, or x/m + x/n = c: multiplying by the common denominator clears both."""
    m, n = sorted(draw.sample((2, 3, 4, 5, 6), 2))
    common = lcm(m, n)
    first, second, x = common // m, common // n, common * draw.signed(1, 3)
    if draw.in_turn((True, False)):
        total = x // m + x // n
        printed = Line(f"x/{m} + x/{n} = {total}", f"* {common}")
        cleared = Line(f"{first}*x + {second}*x = {common * total}")
        mistakes = [
            astray("one_term_left", [printed], Linear(first + second, 0, 0, total)),
            Mistake("adds_denominators", f"x = {Fraction(total * (m + n), 2)}"),
        ]
        return solve(Linear(first + second, 0, 0, common * total), [printed, cleared], mistakes)
    b = draw.signed(1, 6)
    d = x // m + b - x // n
    draw.require(d)
    printed = Line(f"x/{m} + {b} = x/{n} + {d}", f"* {common}")
    left_out = astray("one_term_left", [printed], Linear(first, b, second, common * d))
    return solve(Linear(first, common * b, second, common * d), [printed], [left_out])


FORMS = [
    drill(one_fraction, levels=["easy", "medium"]),
    gap(one_fraction, levels=["easy"]),
    choice(one_fraction, levels=["easy", "medium"]),
    drill(two_fractions, parts=(1, 2), levels=["medium"], grades=(7, 12)),
    find_error(two_fractions, levels=["hard"], grades=(7, 12)),
    justify(one_fraction, levels=["hard"]),
]
