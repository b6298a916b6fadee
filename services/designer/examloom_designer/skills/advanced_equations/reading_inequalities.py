"""Simple inequalities in words, on a number line, and tested with numbers."""

from operator import ge, gt, le, lt

from examloom_contracts.checks import Condition, Drawing, Solutions, Truth
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    Verbatim,
    choice,
    drill,
    figure,
    justify,
    select,
    story,
    substituted,
    task,
    true_false,
)
from examloom_designer.skills.advanced_equations.rays import SIGNS, misread, ray, ray_in_words
from examloom_designer.skills.expressions.sums import poly

LIMITS = {"riders": (">=", 3, 9), "lift": ("<=", 6, 14), "age": ("<", 6, 14), "points": (">", 10, 30)}
HOLDS = {"<": lt, "<=": le, ">": gt, ">=": ge}


def _limit(draw: Draw) -> tuple[Say, str, int]:
    key = draw.in_turn(list(LIMITS))
    sign, low, high = LIMITS[key]
    bound = draw.integer(low, high)
    return Say(f"limits.{key}", bound=bound), sign, bound


def _drawing(draw: Draw, prompt: Say, sign: str, bound: int, claim: str) -> Problem:
    key = ray(draw, sign, bound, added=True)
    return Problem(
        prompt=prompt,
        figure=key.blank(),
        answer_figure=key,
        answer=Say("see_line"),
        check=Drawing(statements=(f"equivalent(@inequality, {claim})",)),
        steps=[ray_in_words(sign, bound)],
    )


def from_words(draw: Draw) -> Problem:
    told, sign, bound = _limit(draw)
    return Problem(
        instruction=Say("as_inequality"),
        prompt=told,
        answer=f"x {sign} {bound}",
        check=Solutions(statements=(f"x {sign} @bound",)),
        steps=[Say("counts", closed="=" in sign)],
        mistakes=misread(sign, bound),
    )


def from_line(draw: Draw) -> Problem:
    sign, bound = draw.in_turn(SIGNS), draw.signed(1, 8)
    return Problem(
        instruction=Say("shown"),
        figure=ray(draw, sign, bound),
        answer=f"x {sign} {bound}",
        check=Solutions(statements=("@inequality",)),
        steps=[ray_in_words(sign, bound)],
        mistakes=misread(sign, bound),
    )


def to_line(draw: Draw) -> Problem:
    sign, bound = draw.in_turn(SIGNS), draw.signed(1, 8)
    return _drawing(draw, Say("show", claim=f"x {sign} {bound}"), sign, bound, "@claim")


def temperature(draw: Draw) -> Task:
    sign, bound = draw.choice(SIGNS), draw.integer(2, 12)
    told = Say(draw.variant("amounts"), limit=Say(f"words.w{SIGNS.index(sign)}"), bound=bound)
    claim = f"x {sign} @bound"
    writing = Problem(
        prompt=Say("as_inequality"),
        answer=f"x {sign} {bound}",
        check=Solutions(statements=(claim,)),
        steps=[Say("counts", closed="=" in sign)],
        mistakes=misread(sign, bound),
    )
    return Task(
        stem=told, parts=[writing, _drawing(draw, Say("show_it"), sign, bound, claim)], bloom="Analyze"
    )


def _tested(a: int, b: int, sign: str, limit: int, x: int) -> Verbatim:
    value = a * x + b
    relation = sign if HOLDS[sign](value, limit) else "=" if value == limit else "<" if value < limit else ">"
    return Verbatim(
        f"{substituted(str(poly(a, b)), x=x).maths} = {value}"
        + (f" {relation} {limit}" if value != limit else "")
    )


def solutions_among(draw: Draw) -> Problem:
    sign, bound, a, b = draw.choice(SIGNS), draw.integer(4, 9), draw.integer(2, 5), draw.integer(0, 6)
    near = range(bound - 2, bound + 3)
    right, *others = (x for x in near if HOLDS[sign](x, bound))
    return Problem(
        prompt=Say("among", claim=f"{poly(a, b)} {sign} {a * bound + b}"),
        answer=right,
        also_right=others,
        check=Condition(statements=("satisfies(@claim, @answer)",)),
        steps=[_tested(a, b, sign, a * bound + b, x) for x in (bound - 1, bound, bound + 1)],
        mistakes=[
            Mistake("boundary" if x == bound else "direction", x) for x in near if not HOLDS[sign](x, bound)
        ],
    )


def is_solution(draw: Draw) -> Problem:
    sign, bound, a, b = draw.choice(SIGNS), draw.integer(3, 9), draw.integer(2, 6), draw.integer(1, 9)
    x = bound + draw.integer(-1, 1)
    holds = HOLDS[sign](x, bound)
    return Problem(
        prompt=Say("solves", number=x, claim=f"{poly(a, b)} {sign} {a * bound + b}"),
        answer=holds,
        check=Truth(statement="satisfies(@claim, @number)"),
        steps=[
            f"{a}*{x} + {b}",
            f"= {a * x} + {b}",
            f"= {a * x + b}",
            Say("compared", holds=holds, outcome=Verbatim(f"{a * x + b}"), limit=a * bound + b),
        ],
        mistakes=[Mistake("boundary" if x == bound else "direction", not holds)],
    )


def extreme(draw: Draw) -> Problem:
    a, b, x = draw.integer(3, 8), draw.integer(2, 9), draw.integer(4, 12)
    limit = a * x + b + draw.integer(1, a)
    return Problem(
        prompt=Say("greatest", claim=f"{poly(a, b)} < {limit}"),
        answer=x,
        check=Condition(
            statements=(
                "is_integer(@answer)",
                "satisfies(@claim, @answer)",
                "not satisfies(@claim, @answer + 1)",
            )
        ),
        steps=[
            f"{limit} - {b} = {limit - b}",
            _tested(a, b, "<", limit, x),
            _tested(a, b, "<", limit, x + 1),
            Line(say=Say("grows"), credit=Say("grows")),
        ],
        conclusion=Say("greatest_is"),
        mistakes=[Mistake("boundary", x + 1)],
    )


SHOWING = ["6.EE.B.8", "BY-GYM-M8-2-4", "ENG-KS3-A-3"]
TESTING = ["6.EE.B.5", "ENG-KS3-A-3"]
FORMS = [
    choice(from_words, levels=["easy"], codes=SHOWING),
    drill(from_line, parts=(2, 2), levels=["easy"], codes=SHOWING, type="figure"),
    figure(to_line, levels=["easy"], codes=SHOWING),
    story(temperature, levels=["medium"], codes=SHOWING),
    select(solutions_among, levels=["medium"], codes=TESTING),
    true_false(is_solution, levels=["medium"], codes=TESTING),
    justify(is_solution, levels=["hard"], codes=TESTING),
    task(extreme, levels=["hard"], codes=TESTING),
]
