"""What the digits after the decimal point are worth."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from examloom_contracts.checks import Solutions, Value
from examloom_contracts.figures import FractionModel, NumberLine
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Price,
    Problem,
    Say,
    choice,
    decimal,
    drill,
    figure,
    justify,
    plain,
    story,
    task,
)
from examloom_designer.skills.decimals.places import knows_decimals, most_places, unit_of
from examloom_designer.skills.fractions.comparing import mark_on, read_off
from examloom_designer.skills.fractions.working import for_classes


def _digits(draw: Draw) -> tuple[list[int], Decimal]:
    """All different, from the ones on."""
    digits = draw.sample(range(1, 10), most_places(draw.pupils) + 1)
    return digits, _number(digits)


def _number(digits: Sequence[int]) -> Decimal:
    return sum((digit * unit_of(place) for place, digit in enumerate(digits)), Decimal(0))


def _worths(digits: Sequence[int]) -> list[str]:
    return [plain(digit * unit_of(place)) for place, digit in enumerate(digits) if digit]


def worth(draw: Draw) -> Problem:
    digits, number = _digits(draw)
    place = draw.in_turn(range(1, len(digits)))
    value = digits[place] * unit_of(place)
    return Problem(
        prompt=Say("worth", digit=digits[place], number=number),
        answer=value,
        check=Value(expression="place_value(@number, @digit)"),
        steps=[
            Line(
                f"{digits[place]} * {unit_of(place)} = {value}",
                say=Say("stands_for", place=Say(f"places.{place}")),
            )
        ],
        mistakes=[Mistake("wrong_place", digits[place] * unit_of(other)) for other in range(-1, 5)],
        statement=Say("worth_is"),
    )


def compose(draw: Draw) -> Problem:
    digits, _ = _digits(draw)
    if draw.in_turn((True, False)):
        digits[draw.integer(1, len(digits) - 2)] = 0
    terms = [f"{digit}/{10**place}" if place else str(digit) for place, digit in enumerate(digits) if digit]
    number = _number(digits)
    return Problem(
        instruction=Say("as_decimal"),
        prompt=" + ".join(terms),
        answer=number,
        check=Value(expression="@prompt", form="decimal"),
        steps=[f"{' + '.join(_worths(digits))} = {plain(number)}"],
        mistakes=[
            Mistake("zero_lost", _number([digit for digit in digits if digit])),
            Mistake("point_right", number * 10),
        ],
    )


def expand(draw: Draw) -> Problem:
    digits, number = _digits(draw)
    return Problem(
        instruction=Say("expand"),
        prompt=plain(number),
        answer=" + ".join(_worths(digits)),
        check=Value(expression="@prompt", form="place_values"),
        steps=[f"{plain(number)} = {' + '.join(_worths(digits))}"],
    )


def grid(draw: Draw) -> Problem:
    below = draw.in_turn((10, 100))
    above = draw.integer(1, below - 1)
    number = decimal(Fraction(above, below))
    return Problem(
        instruction=Say("grid"),
        figure=FractionModel(shape="grid" if below > 10 else "bar", parts=below, shaded=above, columns=10),
        answer=number,
        check=Value(expression="@fraction", form="decimal"),
        steps=[f"{above}/{below} = {number}"],
        mistakes=[Mistake("point_right", number * 10)],
    )


def _points(draw: Draw) -> tuple[NumberLine, list[str], list[Fraction], str]:
    step = Fraction(1, 10 if draw.easy else 100)
    start = draw.integer(0, 6 if draw.easy else 60) * 10 * step
    line = NumberLine(
        start=start, end=start + 20 * step, step=step, numbered=tuple(start + n * step for n in (0, 10, 20))
    )
    places = [
        start + n * step
        for n in (draw.integer(1, 5), draw.integer(8, 12, without=[10]), draw.integer(15, 19))
    ]
    return line, [plain(decimal(at)) for at in places], places, plain(decimal(step))


def read(draw: Draw) -> Problem:
    return read_off(*_points(draw))


def mark(draw: Draw) -> Problem:
    return mark_on(*_points(draw))


def bundled(draw: Draw) -> Problem:
    """For older pupils and at the hard level a place holds more than nine, so that it must be exchanged."""
    exchange = draw.hard or draw.pupils.grade > 4
    ones, tenths = draw.integer(2, 9), draw.integer(11, 29, without=[20]) if exchange else draw.integer(2, 9)
    hundredths = draw.integer(2, 9)
    digits = [ones, tenths, hundredths]
    return Problem(
        prompt=Say("bundled", ones=ones, tenths=tenths, hundredths=hundredths),
        answer=_number(digits),
        check=Value(expression="@ones + @tenths/10 + @hundredths/100", form="decimal"),
        steps=[
            *(f"{digits[place]}/{10**place} = {_worths(digits)[place]}" for place in (1, 2)),
            f"{' + '.join(_worths(digits))} = {_number(digits)}",
        ],
        mistakes=[
            Mistake("side_by_side", Decimal(f"{ones}.{tenths}{hundredths}")),
            Mistake("wrong_place", _number([ones, hundredths, tenths])),
        ],
        statement=Say("bundled_is"),
    )


def coins(draw: Draw) -> Problem:
    wholes, tens, ones = (
        draw.integer(2, 8),
        draw.integer(11, 18) if draw.hard else draw.integer(2, 9),
        draw.integer(2, 9),
    )
    counts, values = (wholes, tens, ones), [unit_of(place) for place in range(3)]
    told = Say(
        "coins",
        who=draw.person(),
        a=wholes,
        b=tens,
        c=ones,
        one=Price(1),
        tenth=Price(values[1]),
        cent=Price(values[2]),
    )
    return Problem(
        prompt=told / "text",
        answer=Price(_number(counts)),
        check=Value(expression="@a * @one + @b * @tenth + @c * @cent"),
        steps=[
            *(f"{counts[n]} * {values[n]:.2f} = {counts[n] * values[n]:.2f}" for n in (1, 2)),
            f"{wholes} + {tens * values[1]:.2f} + {ones * values[2]} = {_number(counts)}",
        ],
        conclusion=told / "answer",
    )


def times_as_much(draw: Draw) -> Problem:
    digit, place, apart = draw.integer(2, 9), draw.integer(2, 3), draw.integer(1, 2)
    small, large, factor = digit * unit_of(place), digit * unit_of(place - apart), 10**apart
    prompt = draw.in_turn((f"{large} = ? * {small}", f"{small} = 1/? * {large}"))
    return Problem(
        instruction=Say("missing"),
        prompt=prompt,
        answer=factor,
        check=Solutions(statements=("@prompt",), unknowns=("?",)),
        steps=[Line(f"{factor} * {small} = {large}", say=Say("each_place"))],
    )


DIGITS = [
    "4.NF.C.6",
    "5.NBT.A.3a",
    "EF04MA10",
    "EF05MA02",
    "EF06MA01",
    "EF06MA02",
    "ENG-Y4-FR-2",
    "ENG-Y4-FR-5",
    "ENG-Y5-FR-7",
    "ENG-Y6-FR-7",
    "ENG-KS3-N-1",
    "BY-GYM-M6-1.2-1",
]
FORMS = for_classes(
    knows_decimals,
    [
        choice(worth, levels=["easy"], codes=DIGITS),
        drill(compose, levels=["easy"], codes=DIGITS),
        drill(expand, parts=(2, 3), levels=["easy"], grades=(4, 7), codes=DIGITS),
        drill(grid, parts=(2, 2), levels=["easy"], type="figure", grades=(3, 6), codes=DIGITS),
        figure(read, levels=["easy"], codes=DIGITS),
        figure(mark, levels=["medium"], codes=DIGITS),
        task(bundled, levels=["medium"], codes=DIGITS),
        justify(bundled, levels=["hard"], codes=DIGITS),
        story(coins, levels=["medium", "hard"], codes=DIGITS),
        drill(times_as_much, parts=(2, 2), levels=["easy"], codes=["5.NBT.A.1", "EF06MA02"], grades=(5, 7)),
    ],
)
