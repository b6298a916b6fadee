"""Which fraction is larger: by the size and number of its parts, or through a common denominator."""

from dataclasses import replace
from fractions import Fraction
from math import lcm

from examloom_contracts.checks import Condition, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Pupils,
    Say,
    Steps,
    by_case,
    drill,
    justify,
    order,
    story,
    task,
    true_false,
)
from examloom_designer.skills.fractions.arithmetic import denominators, has_begun, stage
from examloom_designer.skills.fractions.comparing import Pair, ranked, sign_between
from examloom_designer.skills.fractions.working import for_classes, row

_FURTHEST = by_case(first="@a > max(@b, @c)", second="@b > max(@a, @c)", third="@c > max(@a, @b)")


def _alike(draw: Draw) -> Pair:
    """They share their denominator or their numerator."""
    first, second = draw.sample(denominators(draw.pupils), 2)
    if draw.in_turn((True, False)):
        draw.require(first > 2)
        a, b = draw.sample(range(1, first), 2)
        reasons: Steps = [Line(say=Say("same_parts"), scores=False), f"{a} {sign_between(a, b)} {b}"]
        return Pair(
            f"{a}/{first}",
            sign_between(a, b),
            f"{b}/{first}",
            reasons[: 1 if draw.easy else 2],
            "fewer_is_more",
        )
    above = 1 if draw.pupils.country == "uk" else draw.integer(1, min(first, second) - 1)
    reasons = [
        Line(say=Say("smaller_parts"), scores=False),
        f"{first} {sign_between(first, second)} {second}",
    ]
    return Pair(
        f"{above}/{first}",
        sign_between(second, first),
        f"{above}/{second}",
        reasons[: 1 if draw.easy else 2],
        "larger_numbers",
    )


def _related_only(pupils: Pupils) -> bool:
    return pupils.country == "uk" and pupils.grade <= 4


def _pair(draw: Draw) -> Pair:
    if draw.easy or stage(draw.pupils) < 4:
        return _alike(draw)
    first, second = (
        draw.fraction(denominators(draw.pupils), below=1 + (stage(draw.pupils) > 5)) for _ in range(2)
    )
    below = lcm(first.denominator, second.denominator)
    draw.require(
        first.denominator != second.denominator and below <= 40 and abs(first - second) < Fraction(1, 4)
    )
    draw.require(below in (first.denominator, second.denominator) or not _related_only(draw.pupils))
    renamed = [f"{n * below}/{below}" for n in (first, second)]
    steps: Steps = [
        f"{n} = {text}" for n, text in zip((first, second), renamed, strict=True) if n.denominator < below
    ]
    sign = sign_between(first, second)
    return Pair(
        str(first),
        sign,
        str(second),
        [*steps, Line(f" {sign} ".join(renamed), scores=False)],
        "larger_numbers",
    )


def signs(draw: Draw) -> Problem:
    problem = _pair(draw).boxed()
    return problem if draw.easy or stage(draw.pupils) < 4 else replace(problem, response="work")


def claim(draw: Draw) -> Problem:
    return _pair(draw).claimed(draw)


def entry(draw: Draw) -> Problem:
    if stage(draw.pupils) < 4 or draw.pupils.grade < 4:
        return ranked(f"1/{draw.choice((2, 3, 4, 5, 6, 8, 10))}")
    share = draw.fraction((2, 3, 4, 6, 12))
    return ranked(str(share), [row(str(share), f"{share * 12}/12")])


def contest(draw: Draw) -> Problem:
    pair = _pair(draw)
    draw.require(max(Fraction(pair.left), Fraction(pair.right)) < 1)
    return pair.contest(draw, draw.variant("contests"))


def three_people(draw: Draw) -> Problem:
    """Two comparisons in a row: by the number of parts, then by their size."""
    large, small = sorted(draw.sample([n for n in denominators(draw.pupils) if n > 2], 2))
    above = draw.integer(2, large - 1)
    shares = [f"{above - 1}/{small}", f"{above}/{small}", f"{above}/{large}"]
    a, b, c = draw.shuffled(shares)
    return Problem(
        prompt=Say("three", first=draw.person(), second=draw.person(), third=draw.person(), a=a, b=b, c=c),
        answer=Say({a: "first", b: "second", c: "third"}[shares[2]]),
        check=_FURTHEST,
        steps=[
            Line(f"{shares[0]} < {shares[1]}", say=Say("same_parts")),
            Line(f"{shares[1]} < {shares[2]}", say=Say("smaller_parts")),
            " < ".join(shares),
        ],
    )


def fitting(draw: Draw) -> Problem:
    """The largest number that keeps a comparison true: a denominator, until fractions can be renamed."""
    below = draw.choice([n for n in denominators(draw.pupils) if n > 4])
    if stage(draw.pupils) < 4:
        return Problem(
            instruction=Say("largest_fitting"),
            prompt=f"1/? > 1/{below}",
            answer=below - 1,
            check=Value(expression="1/right(@prompt) - 1"),
            steps=[Say("fewer_parts"), f"1/{below - 1} > 1/{below}"],
            bloom="Analyze",
        )
    above = draw.integer(2, below - 1)
    limit = Fraction(above, below)
    draw.require(limit.denominator < below)
    return Problem(
        instruction=Say("largest_fitting"),
        prompt=f"?/{below} < {limit}",
        values={"below": below},
        answer=above - 1,
        check=Value(expression="ceil(right(@prompt) * @below) - 1"),
        steps=[
            f"{limit} = {above}/{below}",
            f"{above - 1}/{below} < {above}/{below}",
        ],
        bloom="Analyze",
    )


def between(draw: Draw) -> Problem:
    below = draw.choice(denominators(draw.pupils)[1:])
    above = draw.integer(1, below - 2)
    middle = f"{2 * above + 1}/{2 * below}"
    low, high = Fraction(above, below), Fraction(above + 1, below)
    return Problem(
        prompt=Say("between", low=low, high=high),
        answer=Say("for_example", example=middle),
        check=Condition(statements=("@low < @answer < @high",)),
        steps=[
            f"{low} = {2 * above}/{2 * below}",
            f"{high} = {2 * above + 2}/{2 * below}",
            f"{low} < {middle} < {high}",
        ],
    )


def close_race(draw: Draw) -> Problem:
    """Three shares that lie too close together to be told apart by eye."""
    below = draw.choice((24, 30, 36, 40))
    first = draw.integer(below // 3, below - 8)
    counts = draw.sample(range(first, first + 7), 3)
    a, b, c = shares = [Fraction(count, below) for count in counts]
    parts = {share.denominator for share in shares}
    draw.require(len(parts) == 3 and max(parts) < below == lcm(*parts))
    return Problem(
        prompt=Say("three", first=draw.person(), second=draw.person(), third=draw.person(), a=a, b=b, c=c),
        answer=Say({a: "first", b: "second", c: "third"}[max(shares)]),
        check=_FURTHEST,
        steps=[
            *(f"{share} = {count}/{below}" for share, count in zip(shares, counts, strict=True)),
            " < ".join(map(str, sorted(shares))),
        ],
    )


FORMS = for_classes(
    has_begun,
    [
        drill(signs, levels=["easy", "medium"]),
        true_false(claim, levels=["easy"]),
        order(entry, levels=["easy"]),
        task(fitting, levels=["medium"]),
        story(contest, levels=["medium"]),
        justify(claim, levels=["hard"]),
        task(between, levels=["hard"], when=lambda pupils: stage(pupils) > 4),
        story(close_race, levels=["hard"], grades=(6, 8)),
        story(three_people, levels=["hard"], when=lambda pupils: stage(pupils) <= 4),
    ],
)
