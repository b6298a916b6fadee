"""Putting numbers into terms and formulas."""

from collections.abc import Mapping, Sequence

from examloom_contracts.checks import Value
from examloom_contracts.figures import Table
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Price,
    Problem,
    Say,
    Verbatim,
    bracket,
    choice,
    drill,
    figure,
    justify,
    story,
    substituted,
)
from examloom_designer.skills.expressions.sums import either_sign, poly


def _valued(
    formula: str, lines: Sequence[str], result: int, wrong: Mapping[str, tuple[str, int]], **at: int
) -> Problem:
    first = substituted(formula, **at)
    return Problem(
        instruction=Say("evaluate"),
        prompt=Say("at", whole=formula, at=", ".join(f"{name} = {value}" for name, value in at.items())),
        statement=Say("has_value"),
        answer=result,
        check=Value(expression="@whole", given=("@at",)),
        steps=[first, *(Verbatim(f"= {line}") for line in (*lines, result))],
        mistakes=[
            Mistake(name, value, [first, Verbatim(f"= {line}"), f"= {value}"] if line else ())
            for name, (line, value) in wrong.items()
        ],
    )


def linear(draw: Draw) -> Problem:
    a, x, b = draw.integer(2, 9), draw.integer(2, 9), either_sign(draw, 1, 12)
    draw.require(a * x + b > 0)
    wrong = {"digits_joined": ("", 10 * a + x + b), "adds": ("", a + x + b), "order": ("", a * (x + b))}
    return _valued(str(poly(a, b)), [], a * x + b, wrong, x=x)


def two_letters(draw: Draw) -> Problem:
    p, q, r, a, b = (
        draw.integer(3, 7),
        draw.integer(2, 4),
        draw.integer(1, 4),
        draw.integer(4, 9),
        draw.integer(2, 6),
    )
    if draw.pupils.grade > 6:
        a, b = draw.signed(2, 6), -b
    result = p * a - q * (b + r)
    draw.require(result > 0 or draw.pupils.grade > 6)
    draw.require(b + r)
    lines = [f"{p} * {bracket(a)} - {q} * {bracket(b + r)}", f"{p * a} - {bracket(q * (b + r))}"]
    wrong = {
        "bracket_ignored": (f"{p * a} - {bracket(q * b)} + {r}", p * a - q * b + r),
        "order": (f"{bracket(p * a - q)} * {bracket(b + r)}", (p * a - q) * (b + r)),
    }
    return _valued(f"{p}*a - {q}*(b + {r})", lines, result, wrong, a=a, b=b)


def squared(draw: Draw) -> Problem:
    a, b = draw.integer(2, 4), draw.integer(2, 7)
    x = draw.integer(3, 6) * (-1 if draw.pupils.grade > 6 else 1)
    rest = f"+ {bracket(b * x)}"
    wrong = {
        "square_doubles": (f"{a} * {bracket(2 * x)} {rest}", 2 * a * x + b * x),
        "squares_product": (f"{(a * x) ** 2} {rest}", (a * x) ** 2 + b * x),
    }
    if x < 0:
        wrong["negative_square"] = (f"{a} * ({-x * x}) {rest}", -a * x * x + b * x)
    return _valued(
        str(poly(a, b, 0)),
        [f"{a} * {x * x} + {b} * {bracket(x)}", f"{a * x * x} {rest}"],
        a * x * x + b * x,
        wrong,
        x=x,
    )


def table(draw: Draw) -> Problem:
    a, b = draw.integer(2, 6), draw.integer(1, 9)
    inputs = sorted(draw.sample(range(-3, 7) if draw.pupils.grade > 6 else range(1, 10), 4))
    whole = str(poly(a, b))
    outputs = tuple(a * x + b for x in inputs)
    return Problem(
        prompt=Say("table", whole=whole),
        figure=Table(header=["$x$", *map(draw.text, inputs)], rows=[[draw.text(whole), *["___"] * 4]]),
        answer=outputs,
        check=Value(expression="each(n, @row0, value_at(@whole, n))"),
        steps=[
            Line(Verbatim(f"{a} * {bracket(x)} + {b} = {y}")) for x, y in zip(inputs, outputs, strict=True)
        ],
        response="gap",
    )


def _hire(draw: Draw) -> tuple[Say, int, int]:
    rate, fee = draw.integer(3, 9), draw.integer(4, 15)
    return (
        Say(
            draw.variant("hire"),
            whole=str(poly(rate, fee, letter="n")),
            money=Say(f"money.{draw.pupils.currency}"),
        ),
        rate,
        fee,
    )


def cost(draw: Draw) -> Problem:
    (told, rate, fee), n = _hire(draw), draw.integer(3, 8)
    return Problem(
        prompt=Say("told", text=told / "text", ask=told / "ask", n=n, **told.values),
        answer=Price(rate * n + fee),
        check=Value(expression="value_at(@whole, @n)"),
        steps=[f"{rate}*{n} + {fee}", f"= {rate * n + fee}"],
        conclusion=Say("costs"),
    )


def cheaper(draw: Draw) -> Problem:
    (told, rate, fee), n = _hire(draw), draw.integer(3, 8)
    other = rate + draw.integer(1, 4)
    ours, theirs = rate * n + fee, other * n
    draw.require(ours != theirs)
    return Problem(
        prompt=Say("rival", text=told / "text", other=f"{other}*n", at=f"n = {n}", **told.values),
        answer=Price(abs(ours - theirs)),
        check=Value(expression="abs(@whole - @other)", given=("@at",)),
        steps=[
            f"{rate}*{n} + {fee} = {ours}",
            f"{other}*{n} = {theirs}",
            f"{max(ours, theirs)} - {min(ours, theirs)} = {abs(ours - theirs)}",
        ],
        conclusion=Say("saves", first=ours < theirs),
    )


FORMS = [
    drill(linear, levels=["easy"]),
    choice(linear, levels=["easy"]),
    figure(table, levels=["medium"]),
    drill(two_letters, levels=["medium"]),
    drill(squared, levels=["medium"], grades=(6, 12)),
    story(cost, levels=["medium"]),
    story(cheaper, levels=["hard"]),
    justify(squared, levels=["hard"], grades=(6, 12)),
    justify(two_letters, levels=["hard"]),
]
