"""Deciding by substitution whether a number solves an equation."""

from dataclasses import replace

from examloom_contracts.checks import Condition, Solutions, Truth
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Verbatim,
    bracket,
    choice,
    justify,
    select,
    substituted,
    task,
    true_false,
)
from examloom_designer.skills.equations.solving import Linear


def _solved_by(x: int, draw: Draw, miss: int = 0) -> Linear:
    """With `miss`, the two sides differ by that much at x."""
    a, b = draw.integer(2, 6), draw.choice((1, -1)) * draw.integer(1, 9)
    c = draw.integer(1, 7, without=[a]) if draw.hard and draw.pupils.grade > 6 else 0
    d = (a - c) * x + b + miss
    draw.require(a * x + b > 0 < d or (d and draw.pupils.negatives))
    return Linear(a, b, c, d)


def _number(draw: Draw) -> int:
    return draw.integer(2, 9) if draw.easy else draw.signed(2, 9)


def _tried(linear: Linear, x: int) -> list[Line]:
    """Each side that holds x is worked out by itself."""
    left, right = (substituted(side, x=x).maths for side in str(linear).split(" = "))
    lines = [Line(Verbatim(f"{left} = {linear.a * x + linear.b}"), say=Say("left"))]
    if linear.c:
        lines.append(Line(Verbatim(f"{right} = {linear.c * x + linear.d}"), say=Say("right")))
    return lines


def proposed(draw: Draw) -> Problem:
    x, holds = _number(draw), draw.chance()
    linear = _solved_by(x, draw, 0 if holds else draw.choice((-4, -2, -1, 1, 2, 4)))
    return Problem(
        prompt=Say("solves", solution=f"x = {x}", equation=str(linear)),
        answer=holds,
        check=Truth(statement="@equation", given=("@solution",)),
        steps=[*_tried(linear, x), Say("equal" if holds else "unequal")],
    )


def equations(draw: Draw) -> Problem:
    x = _number(draw)
    rights = [draw.attempt(lambda draw: _solved_by(x, draw)) for _ in range(3)]
    first, second, third = (draw.attempt(lambda draw: _solved_by(x, draw)) for _ in range(3))
    wrongs = {
        "adds_factor": replace(first, d=first.a + x + first.b - first.c * x),
        "sign_misread": replace(second, b=-second.b),
        "adds_first": replace(third, d=third.a * (x + third.b) - third.c * x),
    }
    return Problem(
        prompt=Say("which_ones", solution=f"x = {x}"),
        answer=str(rights[0]),
        also_right=[str(linear) for linear in rights[1:]],
        check=Condition(statements=("satisfies(@answer, @solution)",)),
        steps=[Say("try_each")],
        mistakes=[
            Mistake(name, str(wrong)) for name, wrong in wrongs.items() if wrong.solution != x and wrong.d > 0
        ],
    )


def one_equation(draw: Draw) -> Problem:
    problem = equations(draw)
    assert isinstance(problem.prompt, Say)
    return replace(problem, prompt=Say("which_one", **problem.prompt.values), also_right=())


def missing_number(draw: Draw) -> Problem:
    """The task reversed: the equation is completed to fit its solution."""
    x, a = _number(draw), draw.integer(3, 9)
    b = draw.integer(2, 9)
    example = Linear(a, b, 0, a * x + b)
    return Problem(
        prompt=Say("complete", equation=f"{a}*x + ? = {example.d}", solution=f"x = {x}"),
        answer=b,
        check=Solutions(statements=("@equation",), unknowns=("?",), given=("@solution",)),
        steps=[f"{a} * {bracket(x)} = {a * x}", f"{example.d} - {bracket(a * x)} = {b}"],
        mistakes=[Mistake("adds_factor", int(example.d) - a - x)],
        bloom="Analyze",
    )


def among(draw: Draw) -> Problem:
    """Trying each of a few numbers, before any method of solving is needed."""
    x, a, c = draw.integer(3, 9), draw.integer(4, 7), draw.integer(2, 3)
    b = draw.integer(1, (a - c) * x - 1)
    linear = Linear(a, -b, c, (a - c) * x - b)
    tried = sorted([x, *draw.sample([n for n in range(x - 2, x + 4) if n != x and a * n > b], 2)])
    return Problem(
        prompt=Say("among", equation=str(linear), a=tried[0], b=tried[1], c=tried[2]),
        answer=f"x = {x}",
        check=Solutions(statements=("@equation",)),
        steps=[
            *(
                Line(
                    Verbatim(
                        f"{a}*{n} - {b} {'=' if n == x else '<' if n < x else '>'} {c}*{n} + {linear.d}"
                    ),
                    say=Say("sides", n=n, left=a * n - b, right=c * n + linear.d),
                )
                for n in tried
            ),
            f"x = {x}",
        ],
    )


FORMS = [
    true_false(proposed, levels=["easy"]),
    choice(one_equation, levels=["easy"]),
    select(equations, levels=["easy", "medium"]),
    task(missing_number, levels=["medium"]),
    task(among, levels=["hard"], bloom="Evaluate"),
    justify(proposed, levels=["medium", "hard"]),
]
