"""Making another letter the subject of a formula."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from examloom_contracts.checks import Solutions
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, Task, choice, drill, justify, story, task
from examloom_designer.skills.equations.solving import undo
from examloom_designer.skills.expressions.sums import either_sign

PRODUCTS = (("A", "a", "b"), ("F", "m", "a"), ("s", "v", "t"), ("W", "P", "t"), ("p", "k", "n"))
"""The first letter is the product of the other two."""


def _subject(letter: str, lines: Sequence[Line], right: str, wrong: Mapping[str, str]) -> Problem:
    return Problem(
        prompt=Say("subject", formula=lines[0].maths, letter=letter),
        values={"prompt": lines[0].maths},
        statement=Say("gives"),
        answer=f"{letter} = {right}",
        check=Solutions(statements=("@formula",), unknowns=(letter,)),
        steps=[*lines, f"{letter} = {right}"],
        mistakes=[Mistake(name, f"{letter} = {each}") for name, each in wrong.items()],
    )


def one_step(draw: Draw) -> Problem:
    whole, *factors = draw.in_turn(PRODUCTS)
    letter, other = draw.shuffled(factors)
    wrong = {
        "inverted": f"{other}/{whole}",
        "same_operation": f"{whole}*{other}",
        "subtracted": f"{whole} - {other}",
    }
    return _subject(
        letter, [Line(f"{whole} = {factors[0]}*{factors[1]}", f"/ {other}")], f"{whole}/{other}", wrong
    )


def two_steps(draw: Draw) -> Problem:
    a, b, (x, y) = (
        draw.integer(2, 9),
        either_sign(draw, 2, 12),
        draw.choice((("x", "y"), ("n", "p"), ("a", "b"))),
    )
    wrong = {
        "number_sign": f"({y} + {b})/{a}",
        "divides_partly": f"{y}/{a} + {-b}",
        "same_operation": f"{a}*({y} + {-b})",
    }
    return _subject(
        x,
        [Line(f"{y} = {a}*{x} + {b}", undo(b)), Line(f"{y} + {-b} = {a}*{x}", f"/ {a}")],
        f"({y} + {-b})/{a}",
        wrong,
    )


def three_steps(draw: Draw) -> Problem:
    a, b, c = draw.sample(range(2, 8), 3)
    top, shape = f"{b}*y - {c}", draw.in_turn(("fraction", "trapezium", "twice"))
    if shape == "fraction":
        lines = [
            Line(f"y = ({a}*x + {c})/{b}", f"* {b}"),
            Line(f"{b}*y = {a}*x + {c}", f"- {c}"),
            Line(f"{top} = {a}*x", f"/ {a}"),
        ]
        return _subject(
            "x",
            lines,
            f"({top})/{a}",
            {"number_sign": f"({b}*y + {c})/{a}", "divides_partly": f"({b}*y)/{a} - {c}"},
        )
    if shape == "trapezium":
        x, other = draw.shuffled("ac")
        lines = [
            Line("A = ((a + c)*h)/2", "* 2"),
            Line("2*A = (a + c)*h", "/ h"),
            Line("(2*A)/h = a + c", f"- {other}"),
        ]
        return _subject(
            x,
            lines,
            f"(2*A)/h - {other}",
            {"number_sign": f"(2*A)/h + {other}", "same_operation": f"A/(2*h) - {other}"},
        )
    lines = [
        Line(f"{a}*x + {c} = k*x + y", "- k*x"),
        Line(f"{a}*x - k*x + {c} = y", f"- {c}"),
        Line(f"{a}*x - k*x = y - {c}"),
        Line(f"x*({a} - k) = y - {c}", f"/ ({a} - k)"),
    ]
    return _subject(
        "x",
        lines,
        f"(y - {c})/({a} - k)",
        {"number_sign": f"(y - {c})/({a} + k)", "inverted": f"({a} - k)/(y - {c})"},
    )


def applied(draw: Draw) -> Task:
    rate, fee, n = draw.integer(3, 9), draw.integer(11, 30), draw.integer(4, 15)
    formula, total = f"C = {rate}*n + {fee}", rate * n + fee
    turned = _subject(
        "n",
        [Line(formula, f"- {fee}"), Line(f"C - {fee} = {rate}*n", f"/ {rate}")],
        f"(C - {fee})/{rate}",
        {"number_sign": f"(C + {fee})/{rate}"},
    )
    told = Say(draw.variant("costs"), formula=formula)
    using = Problem(
        prompt=Say(f"{told.key}.ask", at=f"C = {total}"),
        answer=n,
        check=Solutions(statements=("@formula",), unknowns=("n",), given=("@at",)),
        steps=[f"n = ({total} - {fee})/{rate}", f"n = {n}"],
    )
    return Task(stem=told / "text", parts=[replace(turned, prompt=Say("for_n")), using])


FORMS = [
    drill(one_step, parts=(2, 3), levels=["easy"]),
    choice(one_step, levels=["easy"]),
    choice(two_steps, levels=["easy"]),
    drill(two_steps, levels=["easy"]),
    drill(three_steps, parts=(1, 2), levels=["medium"]),
    story(applied, levels=["medium"]),
    justify(two_steps, levels=["medium"]),
    justify(three_steps, levels=["hard"]),
    task(three_steps, levels=["hard"]),
]
