"""The distributive law, with one bracket or two."""

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Problem,
    Quantity,
    Say,
    Task,
    Words,
    choice,
    drill,
    find_error,
    justify,
    story,
    true_false,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.expressions.sums import either_sign, letter_pair, poly, term
from examloom_designer.skills.tagging import tagged


def one_bracket(draw: Draw) -> Problem:
    x, y = letter_pair(draw)
    young = draw.pupils.grade < 7
    p = draw.integer(2, 9) * (1 if young else draw.in_turn((1, -1, 1)))
    a, b = draw.integer(1, 5), either_sign(draw, 2, 9)
    inner = term(a, x) + term(b, draw.choice(("", "", y)))
    outer = term(p)
    wrong: dict[str, Stage] = {
        "first_term_only": outer * inner[:1] + inner[1:],
        "sign": outer * (inner[:1] - inner[1:]),
        "second_term_only": inner[:1] + outer * inner[1:],
    }
    return rewritten("expand", f"{p}({inner})", outer * inner, form="expanded", wrong=wrong)


def two_brackets(draw: Draw) -> Problem:
    x, _ = letter_pair(draw)
    young = draw.pupils.grade < 7
    p, q = draw.integer(2, 6), draw.integer(2, 5) * (1 if young else -1)
    first, second = (
        poly(draw.integer(1, 4), draw.integer(1, 7) if young else either_sign(draw, 1, 7), letter=x)
        for _ in "12"
    )
    left, right = term(p) * first, term(q) * second
    whole = left + right
    draw.require(len(whole.collected().terms) == 2)
    slips = {"first_term_only": term(p) * first[:1] + first[1:] + right}
    slips["sign" if young else "minus_bracket"] = left + right[:1] - right[1:]
    return rewritten(
        "expand_collect",
        f"{p}({first}) {'+' if young else '-'} {abs(q)}({second})",
        whole,
        whole.grouped(),
        whole.collected(),
        form="expanded",
        wrong={name: (slip, slip.grouped(), slip.collected()) for name, slip in slips.items()},
    )


def letter_outside(draw: Draw) -> Problem:
    x, y = letter_pair(draw)
    outer, other = term(draw.integer(2, 5), x), draw.in_turn(("", y))
    first = term(draw.integer(1, 4), x) + term(either_sign(draw, 2, 6), other)
    second = term(draw.integer(1, 7), x + x) + term(either_sign(draw, 1, 7), x + other)
    whole, slip = outer * first - second, outer * first - second[:1] + second[1:]
    draw.require(len(whole.collected().terms) == 2)
    return rewritten(
        "expand_collect",
        f"{outer}*({first}) - ({second})",
        whole,
        whole.grouped(),
        whole.collected(),
        form="expanded",
        wrong={"minus_bracket": (slip, slip.grouped(), slip.collected())},
    )


def fraction_outside(draw: Draw) -> Problem:
    share = draw.fraction((2, 3, 4, 5))
    inner = poly(share.denominator * draw.integer(1, 4), share.denominator * either_sign(draw, 1, 5))
    extra = term(draw.integer(2, 7), "x")
    whole, slip = term(share) * inner + extra, term(share) * inner[:1] + inner[1:] + extra
    return rewritten(
        "expand_collect",
        f"{share}*({inner}) + {extra}",
        whole,
        whole.grouped(),
        whole.collected(),
        form="expanded",
        wrong={"first_term_only": (slip, slip.collected())},
    )


def enlarged(draw: Draw) -> Task:
    width, more, x = draw.integer(3, 9), draw.integer(2, 8), draw.integer(4, 12)
    unit = draw.pupils.unit("m")
    told = Say(
        draw.variant("plots"), width=Quantity(width, unit), more=Quantity(more, unit), unit=Words(unit)
    )
    area, size = poly(width, width * more), width * (x + more)
    return Task(
        stem=told,
        parts=[
            Problem(
                prompt=Say("area"),
                answer=str(area),
                check=Value(expression="@width*(x + @more)", form="expanded"),
                steps=[f"{width}*(x + {more})", f"= {area}"],
            ),
            Problem(
                prompt=Say("area_at", at=f"x = {x}"),
                answer=Quantity(size, f"{unit}^2"),
                check=Value(expression="@width*(x + @more)", given=("@at",)),
                steps=[f"{width}*{x} + {width * more} = {size}"],
            ),
        ],
    )


FORMS = tagged(
    __name__,
    [
        drill(one_bracket, levels=["easy"]),
        choice(one_bracket, levels=["easy"]),
        true_false(one_bracket, levels=["easy"]),
        drill(two_brackets, levels=["medium"]),
        drill(letter_outside, levels=["medium"], grades=(7, 12)),
        drill(fraction_outside, levels=["medium"], grades=(7, 12)),
        story(enlarged, levels=["medium"]),
        find_error(two_brackets, levels=["hard"]),
        justify(two_brackets, levels=["hard"]),
    ],
    {
        "one_bracket two_brackets enlarged": "6.EE.A.3",
        "one_bracket two_brackets fraction_outside enlarged": "7.EE.A.1",
        "one_bracket two_brackets letter_outside enlarged": "HSA-APR.A.1",
        "enlarged": "EF08MA06",
    },
)
