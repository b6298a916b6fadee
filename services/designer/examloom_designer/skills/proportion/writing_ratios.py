"""Writing, simplifying and scaling a ratio."""

from fractions import Fraction
from math import gcd

from examloom_contracts.checks import Value
from examloom_contracts.figures import Counters, Table
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    by_case,
    choice,
    drill,
    figure,
    justify,
    match,
    story,
)
from examloom_designer.skills.measures.amounts import Unit
from examloom_designer.skills.measures.posing import asked, derived, situation, word_problem
from examloom_designer.skills.tagging import tagged


def terms(draw: Draw, most: int = 7) -> tuple[int, int]:
    a, b = draw.sample(range(1, most + 1), 2)
    draw.require(gcd(a, b) == 1)
    return a, b


def _confusions(a: int, b: int) -> list[Mistake]:
    return [
        Mistake("reversed", f"ratio({b}, {a})"),
        Mistake("part_whole", f"ratio({a}, {a + b})"),
        Mistake("part_whole", f"ratio({b}, {a + b})"),
    ]


def _cancelled(a: int, b: int, times: int) -> list[str]:
    return [f"{a * times} : {times} = {a}, {b * times} : {times} = {b}"]


def simplify(draw: Draw) -> Problem:
    (a, b), times = terms(draw), draw.integer(2, 6 if draw.easy else 12)
    return Problem(
        instruction=Say("simplify"),
        prompt=f"ratio({a * times}, {b * times})",
        answer=f"ratio({a}, {b})",
        check=Value(expression="@prompt", form="ratio"),
        steps=_cancelled(a, b, times),
        mistakes=_confusions(a, b),
    )


def counters(draw: Draw) -> Problem:
    (a, b), times = terms(draw, 5), draw.integer(2, 4)
    check, picture = (
        Value(expression="ratio(@count, @second)", form="ratio"),
        Counters(count=a * times, second=b * times),
    )
    return asked(
        Say("counters"), f"ratio({a}, {b})", check, _cancelled(a, b, times), _confusions(a, b), picture
    )


def as_fraction(draw: Draw) -> Problem:
    a, b = terms(draw)
    mistakes = [Mistake("part_whole", f"{a}/{b}"), Mistake("other_share", f"{b}/{a + b}")]
    return word_problem(
        Say("beads", ratio=f"ratio({a}, {b})"),
        Fraction(a, a + b),
        derived("item(terms(@ratio), 1) / sum(terms(@ratio))"),
        [f"{a} + {b} = {a + b}", f"{a} : {a + b} = {a}/{a + b}"],
        mistakes,
    )


def table(draw: Draw) -> Problem:
    (a, b), (m, n) = terms(draw), sorted(draw.sample(range(2, 9), 2))
    rows = (
        (draw.text(Say("table.blue")), str(a), str(a * m), "___"),
        (draw.text(Say("table.yellow")), str(b), "___", str(b * n)),
    )
    steps = [f"{a * m} : {a} * {b} = {b * m}", f"{b * n} : {b} * {a} = {a * n}"]
    check = derived("@r0c3 : @r0c2 * @r1c2, @r1c4 : @r1c2 * @r0c2")
    return asked(Say("table.ask"), (b * m, a * n), check, steps, figure=Table(header=rows[0], rows=rows[1:]))


def mixture(draw: Draw) -> Problem:
    (a, b), times, ml = sorted(terms(draw)), draw.integer(2, 9) * 10, Unit("ml")
    draw.require(a > 1)
    return word_problem(
        situation(draw, "mixtures", ratio=f"ratio({a}, {b})", known=ml(a * times)),
        ml(b * times),
        derived(f"{ml(a * times)} : item(terms(@ratio), 1) * item(terms(@ratio), 2)", 2),
        [f"{ml(a * times)} : {a} = {ml(times)}", f"{b} * {ml(times)} = {ml(b * times)}"],
        ml.mistakes(
            additive=a * times + b - a, not_divided=a * b * times, part_whole=(a + b) * times, last_step=times
        ),
    )


def stronger(draw: Draw) -> Problem:
    (a, b), (c, d) = sorted(terms(draw)), sorted(terms(draw))
    draw.require(a > 1 and c > 1 and a != c and b != d)
    first, second = b * c, a * d
    return Problem(
        prompt=Say("stronger", a=a, b=b, c=c, d=d),
        answer=Say("jug_a" if second > first else "jug_b"),
        check=by_case(jug_a="@a/@b > @c/@d", jug_b="@a/@b < @c/@d"),
        steps=[
            f"{b} * {d} = {b * d}",
            f"{a}/{b} = {second}/{b * d}",
            f"{c}/{d} = {first}/{b * d}",
            f"{max(first, second)}/{b * d} > {min(first, second)}/{b * d}",
        ],
    )


FORMS = tagged(
    __name__,
    [
        drill(simplify, levels=["easy", "medium"]),
        choice(simplify),
        match(simplify, say="match_ratios"),
        figure(counters, levels=["easy"]),
        figure(table, levels=["medium"]),
        story(as_fraction, levels=["medium"]),
        justify(as_fraction),
        story(mixture, levels=["medium"]),
        justify(mixture, levels=["hard"]),
        story(stronger, levels=["hard"]),
    ],
    {
        "table stronger": "6.RP.A.3a",
        "table mixture": "ENG-Y6-RP-1",
        "counters as_fraction": "ENG-KS3-R-6 EF06MA15",
        "as_fraction stronger": "ENG-KS3-R-7",
    },
)
