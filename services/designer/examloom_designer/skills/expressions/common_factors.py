"""Taking a common factor out of a sum."""

from math import gcd

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Problem, Say, choice, drill, find_error, justify, match, story
from examloom_designer.skills.expressions.rewriting import rewritten
from examloom_designer.skills.expressions.sums import Sum, either_sign, letter_pair, poly, term


def _coprime(draw: Draw) -> tuple[int, int]:
    a, b = draw.integer(1, 7), either_sign(draw, 1, 9)
    draw.require(gcd(a, b) == 1)
    return a, b


def _taken_out(outer: Sum, inner: Sum, shown: bool) -> Problem:
    whole = outer * inner
    split = " ".join(
        f"{'-' if factor < 0 else '+'} {outer} * {term(abs(int(factor)), letters)}"
        for factor, letters in inner.terms
    )[2:]
    undivided, flipped = inner[:-1] + whole[-1:], inner[:-1] - inner[-1:]
    return rewritten(
        "take_out",
        whole,
        *([split] if shown else []),
        _product(outer, inner),
        form="common_factor",
        wrong={
            "not_divided": (split, _product(outer, undivided)),
            "sign": (split, _product(outer, flipped)),
            "first_not_divided": (split, _product(outer, whole[:1] + inner[1:])),
        },
    )


def _product(outer: Sum, inner: Sum) -> str:
    return f"{outer}({inner})"


def number(draw: Draw) -> Problem:
    (a, b), (x, y) = _coprime(draw), letter_pair(draw)
    return _taken_out(term(draw.integer(2, 9)), term(a, x) + term(b, draw.choice(("", "", y))), not draw.easy)


def letters(draw: Draw) -> Problem:
    (a, b), (x, y) = _coprime(draw), letter_pair(draw)
    outer = term(draw.integer(2, 7), draw.in_turn((x, x + y, x + x)))
    inner = term(a, x) + term(b, y) + term(draw.choice((0, 1, -1, 2)))
    return _taken_out(outer, inner, True)


def collected_first(draw: Draw) -> Problem:
    (a, b), (x, _), p = _coprime(draw), letter_pair(draw), draw.integer(2, 6)
    some, part = draw.integer(1, p * a - 1), draw.integer(1, 9)
    draw.require(p * b != part and (b > 0 or draw.pupils.grade > 6))
    whole, inner = (
        poly(some, part, letter=x) + poly(p * a - some, p * b - part, letter=x),
        poly(a, b, letter=x),
    )
    chain = (whole.grouped(), whole.collected())
    return rewritten(
        "collect_first",
        whole,
        *chain,
        f"{p}({inner})",
        form="common_factor",
        wrong={
            "not_divided": (*chain, f"{p}({poly(a, p * b, letter=x)})"),
            "first_not_divided": (*chain, f"{p}({poly(p * a, b, letter=x)})"),
        },
    )


def other_side(draw: Draw) -> Problem:
    (a, b), p = _coprime(draw), draw.integer(2, 9)
    draw.require(b > 0)
    side = poly(a, b)
    area, around = term(p) * side, (term(2) * (side + term(p))).collected()
    asked = Say("rectangle", area=str(area), side=p, hard=draw.hard)
    steps = [f"{area} = {p}*({side})"]
    if draw.hard:
        return Problem(
            prompt=asked,
            answer=str(around),
            check=Value(expression="2*(@area/@side + @side)", form="expanded", constants=("2",)),
            steps=[*steps, f"2*{p} + 2*({side}) = {term(2 * p) + term(2) * side}", f"= {around}"],
        )
    return Problem(
        prompt=asked,
        answer=str(side),
        check=Value(expression="@area/@side", form="expanded"),
        steps=steps,
        conclusion=Say("side_is"),
    )


BEYOND_LINEAR = ["HSA-SSE.A.2", "BY-GYM-M7-1.2-3", "EF09MA09", "ENG-KS3-A-4"]
FORMS = [
    drill(number, levels=["easy"]),
    choice(number, levels=["easy"]),
    match(number, levels=["easy"]),
    drill(letters, levels=["medium"], grades=(7, 12), codes=BEYOND_LINEAR),
    drill(collected_first, levels=["medium"]),
    story(other_side, levels=["medium", "hard"]),
    find_error(collected_first, levels=["hard"]),
    find_error(letters, levels=["hard"], grades=(7, 12), codes=BEYOND_LINEAR),
    justify(number, levels=["medium"]),
]
