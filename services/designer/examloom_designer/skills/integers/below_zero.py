"""Negative numbers on scales and in everyday life, and counting through zero."""

from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_contracts.figures import Gauge, NumberLine
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Price,
    Problem,
    Quantity,
    Say,
    Verbatim,
    choice,
    decimal,
    drill,
    figure,
    gap,
    plain,
    story,
)
from examloom_designer.skills.fractions.comparing import mark_on, read_off
from examloom_designer.skills.fractions.working import for_classes
from examloom_designer.skills.integers.signs import knows_negatives, rational


def _points(draw: Draw) -> tuple[NumberLine, list[str], list[Fraction], str]:
    # Brazil's objective for this line is about integers alone.
    halves = rational(draw) and draw.pupils.country != "br"
    step = (
        Fraction(1) if draw.easy else draw.choice((Fraction(2), Fraction(5), *[Fraction(1, 2)] * 2 * halves))
    )
    line = NumberLine(start=-10 * step, end=6 * step, step=step, numbered=(Fraction(0), 4 * step))
    places = [n * step for n in (draw.integer(-9, -6), draw.integer(-4, -1), draw.choice((1, 2, 3, 5)))]
    return line, [plain(decimal(at)) for at in places], places, plain(decimal(step))


def read(draw: Draw) -> Problem:
    return read_off(*_points(draw))


def mark(draw: Draw) -> Problem:
    return mark_on(*_points(draw))


def thermometer(draw: Draw) -> Problem:
    value, unit = -draw.integer(1, 14, without=(5, 10)), draw.pupils.unit("°C")
    mirrored = 2 * (value // 5 * 5 + 5) - value
    return Problem(
        prompt=Say("thermometer"),
        figure=Gauge(start=-15, end=10, every=5, value=value, title=unit),
        answer=Quantity(value, unit),
        check=Value(expression="@value"),
        steps=[Say("marks_below", count=-value)],
        mistakes=[
            Mistake(name, Quantity(n, unit))
            for name, n in (
                ("sign", -value),
                ("wrong_way", mirrored),
                ("wrong_way", 2 * (value // 5 * 5) - value),
                ("miscounted", value - 1),
                ("miscounted", value + 1),
            )
        ],
    )


def meaning(draw: Draw) -> Problem:
    key, negative = draw.in_turn(("sea", "frost", "account")), draw.chance(0.7)
    size = draw.integer(3, 19) * (1 if key == "frost" else 5)
    amount = (
        Price(size) if key == "account" else Quantity(size, draw.pupils.unit("m")) if key == "sea" else size
    )
    return Problem(
        instruction=Say("as_signed"),
        prompt=Say(f"meanings.{key}", amount=amount, negative=negative),
        answer=-size if negative else size,
        check=Value(expression="-@amount" if negative else "@amount"),
        steps=[Say(f"zero.{key}")],
        mistakes=[Mistake("sign", size if negative else -size)],
    )


def count_back(draw: Draw) -> Problem:
    step = draw.in_turn((1, 2, 3, 5))
    last = draw.integer(0, step)
    return Problem(
        instruction=Say("count_back"),
        prompt=Say("sequence", start=f"{last + 2 * step}, {last + step}, {last}"),
        answer=(last - step, last - 2 * step),
        check=Value(
            expression="min(@start) + min(differences(@start)), min(@start) + sum(differences(@start))"
        ),
        steps=[Verbatim(f"{last} - {step} = {last - step}")],
    )


def falling(draw: Draw) -> Problem:
    start, below, unit = draw.integer(2, 9), draw.integer(2, 9), draw.pupils.unit("°C")
    fall, rise = start + below, draw.integer(2, 14, without=(below, start + below)) * draw.hard
    told = Say("night", start=Quantity(start, unit), fall=fall, rise=rise, rising=draw.hard)
    steps = [Line(f"{fall} - {start} = {below}", say=Say("past_zero")), Line(f"{start} - {fall} = {-below}")]
    return Problem(
        prompt=told / "text",
        answer=Quantity(rise - below, unit),
        check=Value(expression="@start - @fall" + " + @rise" * draw.hard),
        steps=[*steps, *[f"{-below} + {rise} = {rise - below}"] * draw.hard],
        mistakes=[Mistake("sign", Quantity(below - rise, unit))],
        conclusion=told / "answer",
    )


def apart(draw: Draw) -> Problem:
    key = draw.variant("gaps")
    scale, unit = (1, draw.pupils.unit("°C")) if key == "gaps.towns" else (5, draw.pupils.unit("m"))
    low, high = -draw.integer(2, 12) * scale, draw.integer(3, 14) * scale
    told = Say(key, low=Quantity(low, unit), high=Quantity(high, unit))
    return Problem(
        prompt=told / "text",
        answer=Quantity(high - low, unit),
        check=Value(expression=f"{high} {unit} - @low"),
        steps=[Line(f"{low} + {-low} = 0", say=Say("to_zero")), f"{-low} + {high} = {high - low}"],
        mistakes=[Mistake("signs_ignored", Quantity(abs(high + low), unit))],
        conclusion=told / "answer",
    )


LINE = ["6.NS.C.6c", "EF07MA03", "ENG-Y4-NPV-3", "ENG-Y5-NPV-3", "ENG-KS3-N-2", "BY-GYM-M5-1.1-6"]
CONTEXT = ["6.NS.C.5", "EF07MA03", "ENG-Y5-NPV-3", "ENG-Y6-NPV-3", "BY-GYM-M5-1.1-5"]
FORMS = for_classes(
    knows_negatives,
    [
        figure(read, levels=["easy"], codes=LINE),
        figure(mark, levels=["medium"], codes=LINE),
        gap(count_back, parts=(2, 3), levels=["easy"], codes=["ENG-Y4-NPV-3", "ENG-Y5-NPV-3"], grades=(3, 5)),
        choice(thermometer, levels=["easy"], codes=[*CONTEXT, "ENG-Y4-NPV-3"]),
        drill(meaning, parts=(3, 3), levels=["easy"], codes=CONTEXT, type="short_answer"),
        story(falling, levels=["medium", "hard"], codes=[*CONTEXT, "ENG-Y4-NPV-3"]),
        story(apart, levels=["medium"], codes=CONTEXT),
    ],
)
