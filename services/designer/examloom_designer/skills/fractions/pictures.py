"""Shapes cut into equal parts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import isqrt
from typing import Literal

from examloom_contracts.checks import Case, Cases, Drawing
from examloom_contracts.figures import FractionModel, Row
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Printable,
    Problem,
    Say,
)


def shape(draw: Draw, above: int, below: int, scattered: bool = False, added: bool = False) -> FractionModel:
    which = tuple(sorted(draw.sample(range(below), above))) if scattered else ()
    in_rows = below % 2 == 0 and below > 2 and draw.chance(0.35)
    kind: Literal["bar", "circle", "grid"] = (
        "grid" if in_rows or below > 12 else draw.choice(("bar", "circle"))
    )
    columns = (
        next(n for n in range(isqrt(below - 1) + 1, below + 1) if below % n == 0) if kind == "grid" else None
    )
    return FractionModel(shape=kind, parts=below, shaded=above, which=which, columns=columns, added=added)


def counted(above: int, below: int) -> list[Say]:
    return [Say("count_parts", below=below), Say("count_shaded", above=above)]


def shading_steps(thoughts: Sequence[str | Say], above: int) -> list[Line]:
    """Only the shading is on the sheet, so only that earns a point."""
    unseen = [
        Line(say=each, scores=False) if isinstance(each, Say) else Line(each, scores=False)
        for each in thoughts
    ]
    shaded = Say("count_shaded", above=above)
    return [*unseen, Line(say=shaded, credit=shaded)]


def to_shade(
    draw: Draw, share: Printable, model: str, above: int, below: int, steps: Sequence[str | Say] = ()
) -> Problem:
    """`model` is the share as the check sees it."""
    key = shape(draw, above, below, added=True)
    return Problem(
        prompt=Say("shade", share=share),
        figure=key.blank(),
        answer_figure=key,
        answer=Say("any_parts", above=above, below=below),
        check=Drawing(statements=(f"@fraction = {model}",)),
        steps=shading_steps(steps, above),
    )


def to_pick(
    draw: Draw, share: Printable, model: str, right: tuple[int, int], wrong: Mapping[str, tuple[int, int]]
) -> Problem:
    """One shape for the right share and one for each of two misconceptions, each as shaded and all parts."""
    shares = [right, *wrong.values()]
    draw.require(
        len({Fraction(*each) for each in shares}) == len(shares) and all(0 < a <= b for a, b in shares)
    )
    lettered = dict(zip(draw.shuffled(shares), "ABC", strict=True))
    return Problem(
        prompt=Say("which_shape", share=share),
        figure=Row(figures=tuple(shape(draw, *each) for each in lettered)),
        answer=Say(lettered[right]),
        check=Cases(
            cases=tuple(
                Case(text=letter, when=f"@{letter}_fraction = {model}") for letter in lettered.values()
            )
        ),
        steps=counted(*right),
        response="short",
        mistakes=[Mistake(name, Say(lettered[each])) for name, each in wrong.items()],
    )
