"""Sums, products and quotients of polynomials."""

from examloom_contracts.checks import Condition, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Verbatim,
    choice,
    drill,
    find_error,
    justify,
    substituted,
    task,
)
from examloom_designer.skills.expressions.rewriting import rewritten
from examloom_designer.skills.expressions.sums import Sum, either_sign, poly


def _drawn(draw: Draw, degree: int, size: int = 7) -> Sum:
    return poly(draw.integer(1, 3 if size < 7 else 6), *(either_sign(draw, 1, size) for _ in range(degree)))


def added(draw: Draw) -> Problem:
    first, second = _drawn(draw, 2), _drawn(draw, 2)
    sign, whole, slip = draw.in_turn(
        (
            ("+", first + second, first + second[:2] - second[2:]),
            ("-", first - second, first - second[:1] + second[1:]),
        )
    )
    wrong = {
        "sign" if sign == "+" else "minus_bracket": (slip, slip.grouped(), slip.collected()),
        "operation": ((first - second if sign == "+" else first + second).collected(),),
    }
    draw.require(len(whole.collected().terms) > 1)
    return rewritten(
        "simplify", f"({first}) {sign} ({second})", whole, whole.collected(), form="expanded", wrong=wrong
    )


def multiplied(draw: Draw) -> Problem:
    first, second = _drawn(draw, 1, 5), _drawn(draw, 2, 5)
    whole, last = first * second, int(first.terms[1][0])
    split = (
        f"{first[:1]}*({second}) {'+' if last > 0 else '-'} {abs(last) if abs(last) > 1 else ''}({second})"
    )
    slip = whole[:5] - whole[5:]
    return rewritten(
        "expand_collect",
        f"({first})({second})",
        split,
        whole,
        whole.grouped(),
        whole.collected(),
        form="expanded",
        wrong={"sign": (split, slip, slip.grouped(), slip.collected())},
    )


def divided(draw: Draw) -> Problem:
    root, quotient = either_sign(draw, 1, 4), _drawn(draw, 2, 5)
    divisor = poly(1, -root)
    rest = whole = (divisor * quotient).collected()
    steps = []
    for place in range(3):
        part = quotient[place : place + 1]
        left = (rest - part * divisor).collected()
        steps.append(
            Line(Verbatim(f"{rest} - ({part * divisor}) = {left}"), say=Say("next_term", part=str(part)))
        )
        rest = left
    return Problem(
        instruction=Say("divide"),
        prompt=f"({whole}) : ({divisor})",
        answer=str(quotient),
        check=Value(expression="@prompt", form="expanded"),
        steps=[*steps, f"({whole}) : ({divisor}) = {quotient}"],
    )


def parts_named(draw: Draw) -> Problem:
    terms = draw.shuffled([(either_sign(draw, 2, 9), "x" * n) for n in draw.sample(range(7), 3)])
    whole = Sum(tuple(terms))
    top = max(len(letters) for _, letters in terms)
    wrong = [Mistake("first_written", len(letters)) for _, letters in terms] + [
        Mistake("coefficient", abs(factor)) for factor, _ in terms
    ]
    return Problem(
        prompt=Say("degree", whole=str(whole)),
        answer=top,
        check=Value(expression="degree(@whole)"),
        steps=[Say("highest")],
        mistakes=wrong,
    )


def remainder(draw: Draw) -> Problem:
    whole, root = poly(1, *(either_sign(draw, 1, 6) for _ in range(3))), either_sign(draw, 2, 3)
    values = Sum(tuple((int(factor) * root ** len(letters), "") for factor, letters in whole.terms))
    result = int(str(values.collected()))
    return Problem(
        prompt=Say("remainder", whole=str(whole), divisor=str(poly(1, -root))),
        answer=result,
        bloom="Analyze",
        check=Value(expression="value_at(@whole, solution(@divisor = 0))"),
        steps=[
            Line(substituted(str(whole), x=root), say=Say("theorem", root=root)),
            f"= {values}",
            f"= {result}",
        ],
    )


def parameter(draw: Draw) -> Problem:
    root, b, k = draw.integer(2, 3), either_sign(draw, 1, 5), either_sign(draw, 1, 9)
    c = -(root**3 + b * root**2 + k * root)
    draw.require(c)
    return Problem(
        prompt=Say("parameter", whole=f"{poly(1, b, 0, 0)} + k*x + {c}", divisor=f"x - {root}"),
        answer=k,
        check=Condition(statements=("value_at(@whole, solution(@divisor = 0)) = 0",), given=("k = @answer",)),
        steps=[
            Line(f"{root**3} + {b * root**2} + {root}*k + {c} = 0", say=Say("theorem", root=root)),
            f"{root}*k = {root * k}",
            f"k = {k}",
        ],
    )


BASIC, THEOREM = ["HSA-APR.A.1"], ["HSA-APR.B.2"]
FORMS = [
    drill(added, levels=["easy"], codes=BASIC),
    choice(added, levels=["easy"], codes=BASIC),
    choice(parts_named, levels=["easy"], codes=BASIC),
    drill(multiplied, parts=(1, 2), levels=["medium"], codes=BASIC),
    drill(divided, parts=(1, 1), levels=["medium"], grades=(9, 12), codes=["HSA-APR.D.6"]),
    task(remainder, levels=["medium"], grades=(9, 12), codes=THEOREM),
    justify(added, levels=["medium"], codes=BASIC),
    find_error(multiplied, levels=["hard"], codes=BASIC),
    task(parameter, levels=["hard"], grades=(9, 12), codes=THEOREM, bloom="Evaluate"),
]
