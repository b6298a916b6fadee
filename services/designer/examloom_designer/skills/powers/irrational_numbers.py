"""Telling rational from irrational numbers, and placing roots among the others."""

from decimal import Decimal
from fractions import Fraction
from math import isqrt, pi, sqrt

from examloom_contracts.checks import Condition, Value
from examloom_contracts.figures import Marker, NumberLine
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Steps,
    Verbatim,
    by_case,
    categorize,
    choice,
    drill,
    justify,
    order,
    plain,
    rounded,
    select,
    task,
    true_false,
)
from examloom_designer.skills.tagging import tagged

KINDS = ("rational", "irrational")
CHECK = by_case(rational="is_rational(@prompt)", irrational="not is_rational(@prompt)")


def _no_square(draw: Draw, low: int = 2, high: int = 99) -> int:
    return draw.integer(low, high, without=[n * n for n in range(13)])


def _kind(number: str, kind: str, steps: Steps) -> Problem:
    return Problem(
        instruction=Say("which_kind"),
        prompt=Verbatim(number),
        statement=Say("is"),
        answer=Say(kind),
        check=CHECK,
        steps=steps,
        mistakes=[Mistake("by_looks", Say(other)) for other in KINDS if other != kind],
    )


def number(draw: Draw) -> Problem:
    n = draw.integer(2, 12)
    shown, kind, why = draw.in_turn(
        (
            (f"sqrt({n * n})", "rational", "square"),
            (f"sqrt({_no_square(draw)})", "irrational", "no_square"),
            (f"0.({draw.integer(1, 8)})", "rational", "repeats"),
            (f"{n}pi", "irrational", "pi"),
            (f"-{draw.fraction((7, 9, 11))}", "rational", "fraction"),
        )
    )
    return _kind(shown, kind, [Say(f"because.{why}")])


def result(draw: Draw) -> Problem:
    r, n, k = draw.choice((2, 3, 5, 7)), draw.integer(3, 6), draw.integer(2, 4)
    kind, *lines = draw.in_turn(
        (
            (
                "rational",
                f"({n} + sqrt({r}))({n} - sqrt({r}))",
                f"{n}^2 - (sqrt({r}))^2",
                f"{n * n} - {r}",
                f"{n * n - r}",
            ),
            (
                "irrational",
                f"sqrt({r})*(sqrt({r}) + {n})",
                f"sqrt({r}) * sqrt({r}) + {n}sqrt({r})",
                f"sqrt({r * r}) + {n}sqrt({r})",
                f"{r} + {n}sqrt({r})",
            ),
            (
                "rational",
                f"sqrt({r}) * sqrt({r * k * k})",
                f"sqrt({r} * {r * k * k})",
                f"sqrt({(r * k) ** 2})",
                f"{r * k}",
            ),
        )
    )
    return _kind(
        lines[0],
        kind,
        [Verbatim(lines[0]), *(Verbatim(f"= {line}") for line in lines[1:]), Say(f"so.{kind}")],
    )


def made_rational(draw: Draw) -> Problem:
    r, n, a = draw.choice((2, 3, 5, 7)), draw.integer(2, 6), draw.integer(2, 4)
    whole = f"({n} + sqrt({r}))*(k - {a}*sqrt({r}))"
    return Problem(
        prompt=Say("made_rational", whole=whole),
        answer=a * n,
        check=Condition(statements=("is_integer(@answer)", "is_rational(@whole)"), given=("k = @answer",)),
        steps=[
            Line(f"{whole} = {n}*k - {a * n}*sqrt({r}) + k*sqrt({r}) - {a * r}"),
            f"= {n}*k - {a * r} + (k - {a * n})*sqrt({r})",
            Line(f"k - {a * n} = 0", say=Say("must_vanish")),
            f"k = {a * n}",
        ],
    )


def irrationals(draw: Draw) -> Problem:
    n = draw.integer(3, 11)
    wrong = [f"sqrt({n * n})", f"1.({draw.integer(1, 8)})", f"{draw.integer(22, 27)}/7"]
    return Problem(
        prompt=Say("irrationals"),
        answer=f"sqrt({_no_square(draw)})",
        also_right=[f"pi + {draw.integer(1, 5)}", f"-sqrt({_no_square(draw)})"],
        check=Condition(statements=("not is_rational(@answer)",)),
        steps=[Say("definition")],
        mistakes=[Mistake("by_looks", each) for each in wrong],
    )


def located(draw: Draw) -> Problem:
    n = draw.integer(2, 7)
    number = _no_square(draw, n * n + 1, n * n + 2 * n)
    spot = rounded(sqrt(number), 1)
    spots = sorted([spot, *(spot + Decimal(shift) / 10 for shift in draw.sample((-12, -6, 6, 12), 2))])
    markers = [Marker(at=each, label=label) for each, label in zip(spots, "ABC", strict=True)]
    right = "ABC"[spots.index(spot)]
    return Problem(
        prompt=Say("located", root=f"sqrt({number})"),
        figure=NumberLine(start=int(spots[0]), end=int(spots[-1]) + 1, step="0.1", every=10, markers=markers),
        answer=Say(f"points.{right}"),
        check=by_case(
            constants=("0.1",), **{f"points.{each}": f"abs(@{each} - @root) < 0.1" for each in "ABC"}
        ),
        steps=[f"{plain(spot)}^2 = {plain(spot**2)}"],
        mistakes=[Mistake("estimate", Say(f"points.{each}")) for each in "ABC" if each != right],
    )


def nested(draw: Draw) -> Problem:
    number = _no_square(draw, 5, 60)
    n, low = isqrt(number), Decimal(isqrt(100 * number)) / 10
    high = low + Decimal("0.1")
    return Problem(
        prompt=Say("nested", root=f"sqrt({number})"),
        answer=(low, high),
        check=Value(expression="floor(10*@root)/10, ceil(10*@root)/10", constants=("10",)),
        steps=[
            f"{n}^2 < {number} < {n + 1}^2",
            f"{plain(low)}^2 = {plain(low**2)} < {number}",
            f"{plain(high)}^2 = {plain(high**2)} > {number}",
            f"{plain(low)} < sqrt({number}) < {plain(high)}",
        ],
    )


def ranked(draw: Draw) -> Problem:
    small, large = _no_square(draw, 5, 15), _no_square(draw, 10, 22)
    tenths, thirds = draw.decimal(2.1, 4.4), Fraction(draw.choice((7, 8, 10, 11)), 3)
    shown, squared = draw.in_turn(
        (
            (f"sqrt({small})", f"(sqrt({small}))^2 = {small}"),
            (str(tenths), f"{tenths}^2 = {tenths**2}"),
            ("pi", f"pi^2 ~ {rounded(pi**2, 2)}"),
            (f"sqrt({large})", f"(sqrt({large}))^2 = {large}"),
            (str(thirds), f"({thirds})^2 ~ {rounded(thirds**2, 2)}"),
        )
    )
    return Problem(
        prompt=shown,
        answer=shown,
        check=Value(expression="@prompt"),
        steps=[*[Say("by_squares")] * (draw.part == 0), squared],
    )


FORMS = tagged(
    __name__,
    [
        categorize(number, into=[Say(kind) for kind in KINDS], levels=["easy"]),
        true_false(number, levels=["easy"]),
        choice(located, levels=["easy"]),
        order(ranked, levels=["easy"]),
        select(irrationals, levels=["medium"]),
        task(nested, levels=["hard"]),
        drill(result, parts=(2, 2), levels=["medium"]),
        task(made_rational, levels=["hard"], grades=(9, 12)),
        justify(number, levels=["medium"]),
        justify(result, levels=["medium", "hard"]),
    ],
    {
        "number irrationals result": "8.NS.A.1",
        "located ranked nested": "8.NS.A.2",
        "number.categorize result made_rational": "HSN-RN.B.3",
    },
)
