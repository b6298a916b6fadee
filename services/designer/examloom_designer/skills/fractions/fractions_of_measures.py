"""Halves and quarters of everyday units, as primary schools in Germany meet them."""

from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    drill,
    gap,
    justify,
    story,
    true_false,
)
from examloom_designer.skills.fractions.arithmetic import mixed
from examloom_designer.skills.fractions.comparing import Pair, sign_between
from examloom_designer.skills.fractions.working import for_classes

UNITS = {"m": ("cm", 100), "kg": ("g", 1000), "l": ("ml", 1000), "h": ("min", 60), "km": ("m", 1000)}


def _measure(draw: Draw, unit: str = "") -> tuple[Fraction, str, str, int]:
    unit = unit or draw.in_turn(list(UNITS))
    small, factor = UNITS[unit]
    wholes = 0 if draw.easy or factor * 3 > draw.pupils.largest else draw.integer(0, 2)
    share = draw.fraction((2, 4, 4)) + wholes
    draw.require(draw.easy or share.numerator > 1)
    return share, unit, small, factor


def _converted(share: Fraction, unit: str) -> list[str]:
    small, factor = UNITS[unit]
    piece = factor // share.denominator
    steps = [f"1/{share.denominator} {unit} = {factor} {small} : {share.denominator} = {piece} {small}"]
    if share.numerator > 1:
        wholes, above = divmod(share.numerator, share.denominator)
        terms = [f"{wholes * factor} {small}"] * (wholes > 0) + [
            f"{above} * " * (above > 1) + f"{piece} {small}"
        ]
        steps.append(f"{mixed(share)} {unit} = {' + '.join(terms)} = {share * factor} {small}")
    return steps


def convert(draw: Draw) -> Problem:
    share, unit, small, factor = _measure(draw)
    wrong: dict[str, int | Fraction] = {
        "digits": share.numerator * 10 + share.denominator,
        "wrong_factor": share * (1000 if factor == 100 else 100),
        "rest": (1 - share % 1) * factor,
        "whole_given": factor,
    }
    return Problem(
        instruction=Say("smaller_unit"),
        prompt=f"{mixed(share)} {unit}",
        answer=Quantity(int(share * factor), small),
        check=Value(expression="@prompt"),
        steps=_converted(share, unit),
        mistakes=[Mistake(name, Quantity(int(amount), small)) for name, amount in wrong.items()],
        statement=Say("equals"),
    )


def _pair(draw: Draw) -> Pair:
    share, unit, small, factor = _measure(draw)
    other = int(share * factor) + draw.choice((-2, -1, 0, 1, 2)) * factor // 20
    return Pair(
        f"{mixed(share)} {unit}",
        sign_between(share * factor, other),
        f"{other} {small}",
        _converted(share, unit),
        "wrong_factor",
    )


def compared(draw: Draw) -> Problem:
    return _pair(draw).boxed()


def claim(draw: Draw) -> Problem:
    return _pair(draw).claimed(draw)


def left(draw: Draw) -> Problem:
    key = draw.variant("used")
    share, unit, small, factor = _measure(draw, key.partition(".")[2])
    start = int(share * factor)
    used = [draw.integer(1, 5) * factor // (12 if unit == "h" else 20) for _ in range(1 + draw.hard)]
    draw.require(sum(used) < start)
    amounts = dict(zip("ab", (f"{n} {small}" for n in used), strict=False))
    told = Say(key, who=draw.person(), share=f"{mixed(share)} {unit}", twice=draw.hard, **amounts)
    return Problem(
        prompt=told / "text",
        answer=Quantity(start - sum(used), small),
        check=Value(expression="@share - @a" + " - @b" * draw.hard),
        steps=[
            *_converted(share, unit),
            f"{start} {small} - {' - '.join(amounts.values())} = {start - sum(used)} {small}",
        ],
        conclusion=told / "answer",
    )


FORMS = for_classes(
    lambda pupils: pupils.met.fractions and not pupils.customary,
    [
        gap(convert, levels=["easy"]),
        choice(convert, levels=["easy"]),
        true_false(convert, levels=["easy"]),
        drill(compared, levels=["medium"]),
        justify(claim, levels=["hard"]),
        story(left, levels=["medium", "hard"]),
    ],
)
