"""Equivalent fractions: seeing them, making them and cancelling."""

from examloom_contracts.checks import Condition, Drawing, Solutions, Truth, Value
from examloom_contracts.figures import FractionModel, Row
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    choice,
    drill,
    figure,
    find_error,
    justify,
    story,
    task,
    true_false,
)
from examloom_designer.skills.fractions.arithmetic import denominators, has_begun, stage
from examloom_designer.skills.fractions.pictures import shading_steps
from examloom_designer.skills.fractions.working import Working, for_classes, row
from examloom_designer.skills.tagging import tagged


def _family(draw: Draw) -> tuple[int, int, int]:
    """A fraction in lowest terms, and a factor that keeps its denominator within the class's range."""
    year = stage(draw.pupils)
    share, factor = draw.fraction(denominators(draw.pupils)), draw.integer(2, 5 if draw.easy else 9)
    draw.require(share.denominator * factor <= (12 if year < 4 else 30 if year < 5 else 100))
    return share.numerator, share.denominator, factor


def missing(draw: Draw) -> Problem:
    a, b, k = _family(draw)
    ways = [
        (f"{a}/{b} = ?/{b * k}", a * k, f"{b} * {k} = {b * k}", f"{a} * {k} = {a * k}", a + b * k - b, a),
        (f"{a}/{b} = {a * k}/?", b * k, f"{a} * {k} = {a * k}", f"{b} * {k} = {b * k}", b + a * k - a, b),
        (f"{a * k}/{b * k} = ?/{b}", a, f"{b * k} : {k} = {b}", f"{a * k} : {k} = {a}", a * k - k, a * k),
    ]
    prompt, answer, first, second, additive, kept = draw.in_turn(ways)
    return Problem(
        instruction=Say("missing"),
        prompt=prompt,
        answer=answer,
        check=Solutions(statements=("@prompt",), unknowns=("?",)),
        steps=[first, second],
        mistakes=[
            Mistake(name, n)
            for name, n in (("additive", additive), ("one_side", kept), ("factor_given", k))
            if n
        ],
        response="gap",
    )


def chain(draw: Draw) -> Problem:
    a, b, k = _family(draw)
    other = draw.choice([n for n in (2, 3, 4) if n != k])
    draw.require(a * k != b * other)
    return Problem(
        prompt=Say("chain", chain=f"{a}/{b} = ?/{b * k} = {a * other}/?"),
        answer=(a * k, b * other),
        check=Solutions(statements=("@chain",), unknowns=("?",)),
        steps=[f"{a}/{b} = ({a} * {n})/({b} * {n}) = {a * n}/{b * n}" for n in (k, other)],
        mistakes=[Mistake("additive", (a + b * k - b, b + a * other - a))],
        response="gap",
        bloom="Analyze",
    )


def cancel(draw: Draw) -> Problem:
    a, b, k = _family(draw)
    first = next(n for n in range(2, k + 1) if k % n == 0)
    draw.require((first == k) == draw.easy)
    half = f"{a * k // first}/{b * k // first}"
    lines = [f"({a * k} : {first})/({b * k} : {first})", half, f"{a}/{b}"]
    wrong = {
        "one_side": [*lines[:2], f"{a}/{b * k // first}"],
        "additive": [f"({a * k} - 1)/({b * k} - 1)", f"{a * k - 1}/{b * k - 1}"],
    }
    return Working(f"{a * k}/{b * k}", lines, wrong, simplified=True).problem("cancel")


def all_equal(draw: Draw) -> Problem:
    a, b, k = _family(draw)
    factors = sorted({2, 3, k, 4})[-3:]
    return Problem(
        prompt=Say("which_equal", share=f"{a}/{b}"),
        answer=f"{a * k}/{b * k}",
        check=Condition(statements=("@answer = @share",)),
        steps=[Say("same_factor"), row(f"{a}/{b}", *(f"{a * n}/{b * n}" for n in factors))],
        mistakes=[
            Mistake("additive", f"{a + k}/{b + k}"),
            Mistake("one_side", f"{a}/{b * k}"),
            Mistake("one_side", f"{a * k}/{b}"),
            Mistake("swapped", f"{b * k}/{a * k}"),
        ],
    )


def claim(draw: Draw) -> Problem:
    a, b, k = _family(draw)
    above = draw.choice((a * k, a + b * k - b))
    holds, pictured = above == a * k, draw.hard and stage(draw.pupils) < 4
    return Problem(
        prompt=f"{a}/{b} = {above}/{b * k}",
        figure=Row(figures=(FractionModel(parts=b), FractionModel(parts=b * k)), lettered=False)
        if pictured
        else None,
        answer=holds,
        check=Truth(statement="@prompt"),
        steps=[f"{b} * {k} = {b * k}", f"{a} * {k} = {a * k}", f"{a}/{b} = {a * k}/{b * k}"][2 * draw.easy :],
        mistakes=[] if holds else [Mistake("additive", True)],
    )


def shade(draw: Draw) -> Problem:
    a, b, k = _family(draw)
    draw.require(b * k <= 16)
    key = Row(
        figures=(FractionModel(parts=b, shaded=a), FractionModel(parts=b * k, shaded=a * k, added=True))
    )
    steps = [f"{b} * {k} = {b * k}", f"{a} * {k} = {a * k}", f"{a}/{b} = {a * k}/{b * k}"]
    return Problem(
        prompt=Say("shade_same"),
        figure=key.blank(),
        answer_figure=key,
        answer=Say("any_parts", above=a * k, below=b * k),
        check=Drawing(statements=("@B_fraction = @A_fraction",)),
        steps=shading_steps(steps[2 * draw.easy :], a * k),
    )


def same_amount(draw: Draw) -> Problem:
    a, b, k = _family(draw)
    draw.require(b * k <= 24)
    told = Say(draw.variant("same"), who=draw.person(), other=draw.person(), a=a, b=b, pieces=b * k)
    left = b * k - a * k
    return Problem(
        prompt=Say("left" if draw.hard else "eaten", start=told, **told.values),
        answer=left if draw.hard else a * k,
        check=Value(expression="@pieces - " * draw.hard + "@a/@b * @pieces"),
        steps=[
            f"{b} * {k} = {b * k}",
            f"{a}/{b} = {a * k}/{b * k}",
            *[f"{b * k} - {a * k} = {left}"] * draw.hard,
        ],
        mistakes=[Mistake("one_side", b * k - a if draw.hard else a)],
    )


FORMS = tagged(
    __name__,
    for_classes(
        has_begun,
        [
            drill(missing, levels=["easy"], type="fill_blank"),
            task(chain, levels=["medium"], type="fill_blank"),
            choice(all_equal, levels=["easy"]),
            true_false(claim, levels=["easy"]),
            figure(shade, levels=["easy", "medium"]),
            drill(cancel, levels=["easy", "medium"], when=lambda pupils: stage(pupils) > 4),
            find_error(cancel, levels=["hard"], when=lambda pupils: stage(pupils) > 4),
            justify(claim, levels=["hard"]),
            story(same_amount, levels=["medium", "hard"]),
        ],
    ),
    {
        "shade same_amount": "3.NF.A.3a",
        "missing chain all_equal claim shade same_amount": (
            "3.NF.A.3b 4.NF.A.1 ENG-Y3-FR-4 ENG-Y4-FR-1 ENG-Y5-FR-2"
        ),
    },
)
