"""Products of two sums, and the three binomial formulas."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Quantity,
    Say,
    Verbatim,
    choice,
    drill,
    find_error,
    justify,
    story,
    task,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.expressions.sums import either_sign, letter_pair, poly, term
from examloom_designer.skills.tagging import tagged


def two_sums(draw: Draw) -> Problem:
    x, _ = letter_pair(draw)
    first, second = (poly(draw.choice((1, 1, 1, 2, 3)), either_sign(draw, 1, 7), letter=x) for _ in "12")
    whole = first * second
    draw.require(len(whole.collected().terms) == 3 and first != second)
    slip = whole[:3] - whole[3:]
    return rewritten(
        "expand_collect",
        f"({first})({second})",
        whole,
        whole.collected(),
        form="expanded",
        wrong={
            "no_middle": whole[:1] + whole[3:],
            "sign": (slip, slip.collected()),
            "one_product_missing": whole[:2] + whole[3:],
        },
    )


def special(draw: Draw) -> Problem:
    x, y = letter_pair(draw)
    a, b = 1 if draw.easy else draw.integer(2, 5), draw.integer(2, 12 if draw.easy else 7)
    first, second = term(a, x), term(b, "" if draw.easy else draw.choice(("", y)))
    sign = draw.in_turn(("+", "-", "both"))
    one, two = (
        f"({each})^2" if len(str(each)) > 1 and not str(each).isdigit() else f"{each}^2"
        for each in (first, second)
    )
    unsquared = term(a, x + x)
    if sign == "both":
        start, middle, result = (
            f"({first + second})({first - second})",
            f"{one} - {two}",
            first * first - second * second,
        )
        wrong: dict[str, Stage | tuple[Stage, ...]] = {
            "sign": first * first + second * second,
            "doubled": (middle, first * first - term(2) * second),
        }
        wrong["squared_instead"] = ((first - second) * (first - second)).collected()
    else:
        inner = first + second if sign == "+" else first - second
        start, middle, result = (
            f"({inner})^2",
            f"{one} {sign} 2 * {first} * {second} + {two}",
            (inner * inner).collected(),
        )
        wrong = {
            "no_middle": result[:1] + result[2:],
            "half_middle": (middle, result[:1] + (inner * inner)[1:2] + result[2:]),
            "sign": result[:2] - result[2:],
        }
    wrong["not_squared"] = (middle, unsquared + result[1:])
    return rewritten(
        "formulas", start, *([] if draw.easy else [middle]), result, form="expanded", wrong=wrong
    )


def combined(draw: Draw) -> Problem:
    first, b = poly(draw.integer(2, 3), either_sign(draw, 1, 6)), draw.integer(2, 7)
    square = (first * first).collected()
    start, other = draw.in_turn(
        (
            (f"({first})^2 - (x + {b})(x - {b})", poly(1, 0, -b * b)),
            (f"({first})^2 - (x - {b})^2", poly(1, -2 * b, b * b)),
        )
    )
    opened, whole = f"{square} - ({other})", square - other
    slip, short = square - other[:1] + other[1:], square[:1] + square[2:]
    return rewritten(
        "expand_collect",
        start,
        opened,
        whole,
        whole.collected(),
        form="expanded",
        wrong={
            "minus_bracket": (opened, slip, slip.collected()),
            "no_middle": (f"{short} - ({other})", short - other, (short - other).collected()),
        },
    )


def in_the_head(draw: Draw) -> Problem:
    tens, ones = draw.integer(3, 10) * 10, draw.integer(1, 3)
    if draw.in_turn((True, False)):
        return rewritten(
            "cleverly",
            f"{tens + ones} * {tens - ones}",
            f"({tens} + {ones})({tens} - {ones})",
            f"{tens}^2 - {ones}^2",
            f"{tens**2} - {ones**2}",
            tens**2 - ones**2,
            wrong={"sign": tens**2 + ones**2},
        )
    return rewritten(
        "cleverly",
        f"{tens - ones}^2",
        f"({tens} - {ones})^2",
        f"{tens**2} - {2 * tens * ones} + {ones**2}",
        (tens - ones) ** 2,
        wrong={"no_middle": tens**2 + ones**2},
    )


def completed(draw: Draw) -> Problem:
    a, b = draw.integer(1, 3), draw.integer(2, 9)
    start = poly(a * a, 2 * a * b, 0)
    return Problem(
        prompt=Say("completed", start=str(start)),
        answer=b * b,
        check=Value(expression="coefficient(@start, 1)^2 / (4*coefficient(@start, 2))", constants=("4", "2")),
        steps=[
            Verbatim(f"{start} = {term(a * a, 'xx')} + 2 * {term(a, 'x')} * {b}"),
            f"{b}^2 = {b * b}",
            f"{start} + {b * b} = ({poly(a, b)})^2",
        ],
        mistakes=[Mistake("middle_not_halved", 4 * b * b)],
    )


def reshaped(draw: Draw) -> Problem:
    d, unit = draw.integer(2, 9), draw.pupils.unit("m")
    return Problem(
        prompt=Say("reshaped", d=Quantity(d, unit)),
        answer=Quantity(d * d, f"{unit}^2"),
        check=Value(expression="x^2 - (x + @d)*(x - @d)"),
        steps=[f"x^2 - (x + {d})*(x - {d})", f"= x^2 - (x^2 - {d * d})", f"= {d * d}"],
        conclusion=Say("smaller"),
    )


_ANYWHERE = [
    drill(two_sums, levels=["easy"]),
    drill(special, levels=["easy", "medium"]),
    choice(special, levels=["easy"]),
    drill(combined, parts=(1, 2), levels=["medium"]),
    drill(in_the_head, parts=(2, 2), levels=["medium"]),
    justify(special, levels=["medium"]),
    find_error(combined, levels=["hard"]),
    task(completed, levels=["hard"]),
    story(reshaped, levels=["hard"]),
]
# England leaves double brackets to Year 9.
FORMS = tagged(
    __name__,
    [replace(form, when=lambda pupils: pupils.country != "uk" or pupils.grade > 7) for form in _ANYWHERE],
    {
        "two_sums special combined": "HSA-APR.A.1",
        "in_the_head special.justify reshaped": "HSA-APR.C.4",
        "two_sums": "BY-GYM-M7-1.2-2",
        "special combined in_the_head completed reshaped": "BY-GYM-M7-1.2-4",
    },
)
