"""Equations in which brackets are expanded first."""

from examloom_designer.kit import Draw, Line, Problem, choice, drill, find_error, justify
from examloom_designer.skills.equations.solving import Linear, astray, solve, with_proof


def one_bracket(draw: Draw) -> Problem:
    """p(x + q) = r"""
    p = draw.integer(2, 6) if draw.easy else draw.signed(2, 9)
    q = draw.choice((1, -1)) * draw.integer(1, 9)
    x = draw.integer(2, 12) if draw.easy else draw.signed(2, 12)
    total = p * (x + q)
    draw.require(total > 0 or (total < 0 and draw.pupils.negatives and not draw.easy))
    printed = f"{p}*(x + {q}) = {total}"
    forgot = astray("first_term_only", [Line(printed)], Linear(p, q, 0, total))
    if draw.easy:
        return solve(Linear(1, q, 0, x + q), [Line(printed, f"/ {p}")], [forgot])
    return solve(Linear(p, p * q, 0, total), [Line(printed)], [forgot])


def minus_bracket(draw: Draw) -> Problem:
    """ax - p(x + q) = r, and at the hard level a bracket on the right as well."""
    p, q, x = draw.integer(2, 5), draw.signed(1, 7), draw.signed(2, 9)
    a, c = p + draw.integer(2, 7), draw.integer(2, 4) if draw.hard else 0
    d = (a - p - c) * x - p * q
    draw.require(a - p != c and d and (not c or d % c == 0))
    right = f"{c}*(x + {d // c})" if c else str(d)
    printed = Line(f"{a}*x - {p}*(x + {q}) = {right}")

    def expanded(constant: int) -> list[Line]:
        return [printed, Line(f"{a}*x - {p}*x + {constant} = {c}*x + {d}")]

    mistakes = [
        astray(name, expanded(constant), Linear(a - p, constant, c, d))
        for name, constant in (("minus_bracket", p * q), ("first_term_only", -q))
    ]
    return solve(Linear(a - p, -p * q, c, d), expanded(-p * q), mistakes)


def checked(draw: Draw) -> Problem:
    return with_proof(one_bracket(draw))


# The seventh-grade standard stops at one bracket.
LIKE_TERMS = ["8.EE.C.7b", "HSA-REI.B.3", "BY-GYM-M7-3-2", "EF07MA18", "ENG-KS3-A-7"]
FORMS = [
    drill(one_bracket, levels=["easy", "medium"]),
    choice(one_bracket, levels=["easy", "medium"]),
    drill(checked, parts=(1, 1), levels=["medium"]),
    find_error(one_bracket, levels=["hard"]),
    justify(one_bracket, levels=["hard"]),
    drill(minus_bracket, parts=(1, 2), levels=["medium"], codes=LIKE_TERMS, grades=(7, 12)),
    find_error(minus_bracket, levels=["hard"], codes=LIKE_TERMS, grades=(7, 12)),
]
