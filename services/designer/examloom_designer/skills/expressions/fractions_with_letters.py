"""Cancelling algebraic fractions, and the four operations on them."""

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, drill, find_error, justify
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.expressions.sums import either_sign, letter_pair, poly, term


def single_terms(draw: Draw) -> Problem:
    (x, y), k, share, n = (
        letter_pair(draw),
        draw.integer(2, 6),
        draw.fraction((3, 4, 5, 7)),
        draw.integer(1, 2),
    )
    a, b = share.numerator, share.denominator
    above, below = term(k * a, x * (n + 1) + y), term(k * b, x + y + y)
    wrong: dict[str, Stage] = {
        "inverted": f"({term(b, y)})/({term(a, x * n)})",
        "not_cancelled": f"({term(a, x * (n + 1))})/({term(b, y)})",
        "denominator_lost": f"({term(a, x * n + y)})/{b}",
    }
    return rewritten(
        "cancel", f"({above})/({below})", f"({term(a, x * n)})/({term(b, y)})", form="simplified", wrong=wrong
    )


def factored(draw: Draw) -> Problem:
    k, p = draw.integer(2, 6), either_sign(draw, 2, 7)
    shared, other = poly(1, p), poly(1, -p)
    start, below = f"({poly(1, 0, -p * p)})/({term(k) * shared})", f"({k}({shared}))"
    if draw.in_turn((True, False)):
        chain = (f"(({shared})({other}))/({term(k) * shared})", f"(({shared})({other}))/{below}")
        return rewritten(
            "cancel",
            start,
            *chain,
            f"({other})/{k}",
            form="simplified",
            wrong={
                "wrong_formula": (
                    f"({shared})^2/({term(k) * shared})",
                    f"({shared})^2/{below}",
                    f"({shared})/{k}",
                )
            },
        )
    below = f"({poly(1, p, 0)})"
    chain = (f"({k}({shared}))/{below}", f"({k}({shared}))/(x*({shared}))")
    return rewritten(
        "cancel",
        f"({term(k) * shared})/{below}",
        *chain,
        f"{k}/x",
        form="simplified",
        wrong={"denominator_lost": (*chain, f"{k}x")},
    )


def excluded(draw: Draw) -> Problem:
    a, root, b = draw.integer(2, 4), either_sign(draw, 2, 8), draw.integer(1, 9)
    draw.require(root != -b)
    below = poly(a, -a * root)
    return Problem(
        prompt=Say("excluded", whole=f"(x + {b})/({below})"),
        answer=root,
        check=Value(expression="solution(below(@whole) = 0)"),
        steps=[f"{below} = 0", f"x = {root}"],
        mistakes=[
            Mistake("sign", -root),
            Mistake("numerator_zero", -b),
            Mistake("factor_ignored", a * root),
            Mistake("always_zero", 0),
        ],
    )


def subtracted(draw: Draw) -> Problem:
    (b, a), p = sorted(draw.sample(range(2, 9), 2)), either_sign(draw, 1, 5)
    other = poly(1, p)
    below, above = f"(x*({other}))", term(a, "x") - term(b) * other
    widened = (f"({a}x)/{below} - ({b}({other}))/{below}", f"({a}x - {b}({other}))/{below}")
    slip = above[:2] - above[2:]
    return rewritten(
        "one_fraction",
        f"{a}/({other}) - {b}/x",
        *widened,
        f"({above})/{below}",
        f"({above.collected()})/{below}",
        form="simplified",
        wrong={"minus_bracket": (*widened, f"({slip})/{below}", f"({slip.collected()})/{below}")},
    )


def multiplied(draw: Draw) -> Problem:
    k, a, p = draw.integer(2, 5), draw.integer(2, 5), either_sign(draw, 1, 6)
    shared = poly(1, p)
    first, above = f"({a}x^2)/({shared})", term(k) * shared
    product = f"{first} * ({above})/x"
    start = draw.in_turn((product, f"{first} : x/({above})"))
    chain = (product, f"({a}x^2 * {k}({shared}))/(({shared}) * x)", f"{a}x * {k}", f"{a * k}x")
    return rewritten("simplify", start, *chain, form="simplified", wrong={"not_cancelled": f"{a * k}x^2"})


CANCELLING = ["HSA-APR.D.6", "BY-GYM-M8-4-1"]
OPERATIONS = ["HSA-APR.D.7", "BY-GYM-M8-4-2"]
FORMS = [
    drill(single_terms, levels=["easy"], codes=CANCELLING),
    choice(single_terms, levels=["easy"], codes=CANCELLING),
    choice(excluded, levels=["easy"], codes=CANCELLING),
    drill(factored, parts=(2, 2), levels=["medium"], codes=CANCELLING),
    drill(subtracted, parts=(1, 2), levels=["medium"], codes=OPERATIONS),
    drill(multiplied, parts=(1, 2), levels=["medium"], codes=OPERATIONS),
    justify(single_terms, levels=["medium"], codes=CANCELLING),
    find_error(subtracted, levels=["hard"], codes=OPERATIONS),
    justify(factored, levels=["hard"], codes=CANCELLING),
]
