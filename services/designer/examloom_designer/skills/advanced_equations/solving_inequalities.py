"""Linear inequalities, whose sign turns on dividing by a negative number."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Drawing, Solutions, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Price,
    Problem,
    Say,
    Task,
    choice,
    decimal,
    drill,
    figure,
    find_error,
    justify,
    plain,
    story,
)
from examloom_designer.skills.advanced_equations.rays import REVERSED, SIGNS, misread, ray, ray_in_words
from examloom_designer.skills.equations.solving import Linear
from examloom_designer.skills.expressions.sums import either_sign, poly


def _lines(linear: Linear, sign: str, turns: bool = True) -> list[Line]:
    last = REVERSED[sign] if linear.a < linear.c and turns else sign
    stages = [Line(str(stage).replace("=", sign), do) for stage, do in linear.stages()]
    return [*stages, Line(f"x {last} {plain(linear.solution)}")]


def _solved(linear: Linear, sign: str, before: Sequence[Line] = ()) -> Problem:
    steps = [*before, *_lines(linear, sign)]
    unturned = [*before, *_lines(linear, sign, turns=False)]
    wrong = Linear(linear.a - linear.c, 0, 0, linear.d + linear.b)
    moved = [*steps[: len(before) + 1 + bool(linear.c)], *_lines(wrong, sign)]
    mistakes = [Mistake("not_turned", unturned[-1].maths, unturned)]
    if linear.b and isinstance(wrong.solution, int):
        mistakes.append(Mistake("number_sign", moved[-1].maths, moved))
    _, last, bound = str(steps[-1].maths).split()
    return Problem(
        instruction=Say("solve"),
        prompt=steps[0].maths,
        statement=Say("solved_by"),
        answer=steps[-1].maths,
        check=Solutions(statements=("@prompt",)),
        steps=steps,
        mistakes=[*mistakes, *misread(last, int(bound))],
    )


def one_step(draw: Draw) -> Problem:
    x, n = draw.signed(2, 9), draw.integer(2, 9)
    a, b = draw.in_turn(((1, n), (n, 0), (1, -n), (-n, 0)))
    return _solved(Linear(a, b, 0, a * x + b), draw.choice(SIGNS))


def two_steps(draw: Draw) -> Problem:
    a, b, x = draw.integer(2, 7) * draw.in_turn((1, -1)), either_sign(draw, 1, 15), draw.signed(1, 8)
    return _solved(Linear(a, b, 0, a * x + b), draw.choice(SIGNS))


def both_sides(draw: Draw) -> Problem:
    (a, c), q, x, sign = (
        draw.sample(range(2, 8), 2),
        either_sign(draw, 1, 5),
        draw.signed(1, 8),
        draw.choice(SIGNS),
    )
    linear = Linear(a, a * q, c, (a - c) * x + a * q)
    before = [Line(f"{a}*(x + {q}) {sign} {poly(c, linear.d)}")] if draw.in_turn((True, False)) else []
    return _solved(linear, sign, before)


def as_interval(draw: Draw) -> Problem:
    problem = both_sides(draw)
    _, sign, bound = str(problem.answer).split()
    interval = {
        "<": f"]-infinity, {bound}[",
        "<=": f"]-infinity, {bound}]",
        ">": f"]{bound}, infinity[",
        ">=": f"[{bound}, infinity[",
    }[sign]
    stated = f"{'L' if draw.pupils.locale == 'de-DE' else 'S'} = {interval}"
    wrong = [mistake for mistake in problem.mistakes if mistake.answer != problem.answer]
    return replace(
        problem,
        instruction=Say("as_interval"),
        answer=interval,
        steps=[*problem.steps, stated],
        mistakes=wrong,
    )


def graphed(draw: Draw) -> Task:
    problem = two_steps(draw)
    _, sign, bound = str(problem.answer).split()
    key = ray(draw, sign, int(bound), added=True)
    solving_it = replace(
        problem,
        instruction=None,
        prompt=Say("solve_it"),
        values={"prompt": problem.prompt or ""},
        check=Solutions(statements=("@claim",)),
    )
    drawing = Problem(
        prompt=Say("show_solutions"),
        figure=key.blank(),
        answer_figure=key,
        answer=Say("see_line"),
        check=Drawing(statements=("equivalent(@inequality, @claim)",)),
        steps=[ray_in_words(sign, int(bound))],
    )
    return Task(stem=Say("given", claim=problem.prompt or ""), parts=[solving_it, drawing], bloom="Analyze")


def budget(draw: Draw) -> Problem:
    key, rate, fixed, x = (
        draw.variant("budgets"),
        draw.choice((4, 5, 8)),
        draw.integer(6, 25),
        draw.integer(4, 12),
    )
    total = rate * x + fixed + (draw.integer(1, rate - 1) if draw.hard else 0)
    at_most = not key.endswith("saving")
    sign, bound = "<=" if at_most else ">=", decimal(Fraction(total - fixed, rate))
    told = Say(key, who=draw.person(), rate=Price(rate), fixed=Price(fixed), total=Price(total))
    return Problem(
        prompt=Say("with_inequality", text=told / "text", **told.values),
        answer=x + (draw.hard and not at_most),
        check=Value(expression=f"{'floor' if at_most else 'ceil'}(solution(@rate*x + @fixed = @total))"),
        steps=[
            Line(f"{rate}*x + {fixed} {sign} {total}", f"- {fixed}", credit=Say("modelled")),
            Line(f"{rate}*x {sign} {total - fixed}", f"/ {rate}"),
            f"x {sign} {plain(bound)}",
        ],
        conclusion=told / "answer",
    )


def tariffs(draw: Draw) -> Problem:
    low, saved, visits = draw.integer(2, 6), draw.choice((2, 4, 5)), draw.integer(5, 12)
    high, fee = low + saved, saved * visits + draw.integer(1, saved - 1)
    told = Say("tariffs", high=Price(high), low=Price(low), fee=Price(fee))
    return Problem(
        prompt=Say("with_inequality", text=told / "text", **told.values),
        answer=visits + 1,
        check=Value(expression="min(those(n, integers(1, @fee), @low*n + @fee < @high*n))"),
        steps=[
            Line(f"{low}*x + {fee} < {high}*x", f"- {low}*x", credit=Say("modelled")),
            Line(f"{fee} < {saved}*x", f"/ {saved}"),
            f"x > {plain(decimal(Fraction(fee, saved)))}",
        ],
        conclusion=told / "answer",
    )


TWO_STEPS = ["7.EE.B.4b", "HSA-REI.B.3", "BY-GYM-M8-2-4"]
FORMS = [
    drill(one_step, levels=["easy"], codes=TWO_STEPS),
    choice(one_step, levels=["easy"], codes=TWO_STEPS),
    drill(two_steps, levels=["easy"], codes=TWO_STEPS),
    figure(graphed, levels=["medium"], codes=TWO_STEPS),
    drill(both_sides, parts=(1, 2), levels=["medium"], codes=TWO_STEPS[1:]),
    drill(
        as_interval,
        parts=(1, 2),
        levels=["medium"],
        codes=TWO_STEPS[1:],
        when=lambda pupils: pupils.country != "uk" and pupils.grade > 7,
    ),
    story(
        budget, levels=["medium", "hard"], codes=["7.EE.B.4b", "HSA-CED.A.1", "HSA-CED.A.3", "BY-GYM-M8-2-4"]
    ),
    find_error(two_steps, levels=["hard"], codes=TWO_STEPS),
    justify(both_sides, levels=["hard"], codes=TWO_STEPS[1:]),
    story(tariffs, levels=["hard"], grades=(8, 12), codes=["HSA-CED.A.1", "HSA-CED.A.3", *TWO_STEPS[1:]]),
]
