"""The solver against brute force: a number is among its solutions exactly if it makes the statement true."""

import random
from fractions import Fraction

from examloom_notation.parsing import parse
from examloom_validator.proof.algebra.limits import renew_allowance
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.solving import satisfied, solve
from examloom_validator.proof.values import as_items, contains, describe

SIDES = [
    ("{}*x + {}", "{}*x + {}"),
    ("{}*x^2 + {}*x", "{}"),
    ("(x + {})*(x + {})*(x + {})", "0"),
    ("x^3 + {}*x", "{}"),
    ("{}/(x + {})", "{}"),
    ("(x + {})/(x + {})", "x + {}"),
    ("sqrt(2x + {})", "{}*x + {}"),
    ("sqrt(x^2 + {})", "{}"),
    ("abs(x + {})", "{}*x + {}"),
    ("abs(x + {}) + abs(x + {})", "{}"),
    ("2^(x + {})", "4^({}*x)"),
    ("log(x + {}, 2)", "{}"),
    ("x^(1/3)", "{}"),
]
GRID = [Term.of(Fraction(n, 2)) for n in range(-12, 13)]


def test_solution_sets_agree_with_trying_numbers():
    draw = random.Random(4)
    for left, right in SIDES * 12:
        shape = f"{left} {draw.choice(['=', '=', '<', '>='])} {right}"
        text = shape.format(*(f"({draw.randint(-3, 3)})" for _ in range(4)))
        renew_allowance()
        solved = solve([parse(text)], ["x"], Scope())
        for x in GRID:
            assert contains(solved, x) == satisfied([parse(text)], Scope({"x": x})), (text, str(x))


def test_a_system_built_around_a_point_has_that_solution():
    draw = random.Random(5)
    for _ in range(40):
        point = [draw.randint(-9, 9) for _ in "xyz"]
        # A dominant diagonal makes the solution unique.
        rows = [[draw.randint(-3, 3) + 10 * (row == column) for column in range(3)] for row in range(3)]
        sums = [sum(a * value for a, value in zip(row, point, strict=True)) for row in rows]
        system = [
            parse("({})*x + ({})*y + ({})*z = {}".format(*r, s)) for r, s in zip(rows, sums, strict=True)
        ]
        renew_allowance()
        assert list(map(describe, as_items(solve(system, "xyz", Scope())))) == [str(tuple(point))]
