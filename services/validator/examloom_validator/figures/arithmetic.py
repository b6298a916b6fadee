"""Facts and faults of figures for numbers and measures."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from examloom_contracts import figures as f
from examloom_contracts.figures.arithmetic import Scale
from examloom_notation.numbers import fraction
from examloom_notation.numbers import money as in_currency
from examloom_notation.tree import Call, Interval, Name, Relation, Sign
from examloom_validator.figures.reading import Reading, amount, node, read_label, worth

_DENOMINATIONS = {
    "EUR": (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000),
    "USD": (1, 5, 10, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10_000),
    "GBP": (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000),
    "BRL": (1, 5, 10, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000),
}


def scale(
    reading: Reading, figure: Scale, read_off: Sequence[Fraction], others: Sequence[Fraction] = ()
) -> None:
    """Values to be read off lie on a tick or halfway between two."""
    reading.state(start=figure.start, end=figure.end, step=figure.step)
    reading.shows(*((figure.start, figure.end) if figure.numbered is None else figure.numbered))
    for value in sorted({*read_off, *others, *(figure.numbered or ())}):
        reading.require(figure.start <= value <= figure.end, f"{value} lies off the scale.")
    for value in figure.numbered or ():
        reading.require((value - figure.start) % figure.step == 0, f"The number {value} stands at no tick.")
    for value in read_off:
        on_tick = (value - figure.start) % (figure.step / 2) == 0
        reading.require(on_tick, f"{value} cannot be read off ticks {figure.step} apart.")


def _interval(reading: Reading, interval: f.Interval) -> None:
    low, high = interval.start, interval.end
    reading.require(low is None or high is None or low < high, "An interval ends before it starts.")
    infinity = Name("infinity")
    ends = (Sign("-", infinity) if low is None else node(low), infinity if high is None else node(high))
    closed = (low is not None and not interval.start_open, high is not None and not interval.end_open)
    reading.count("interval", Interval(*ends, *closed))
    below, above = ("<=" if is_closed else "<" for is_closed in closed)
    if low is not None and high is not None:
        reading.count("inequality", Relation((ends[0], Name("x"), ends[1]), (below, above)))
    elif low is not None:
        reading.count("inequality", Relation((Name("x"), ends[0]), (below.replace("<", ">"),)))
    elif high is not None:
        reading.count("inequality", Relation((Name("x"), ends[1]), (above,)))
    reading.state(low=low, high=high, closed=sum(closed))


def number_line(reading: Reading, line: f.NumberLine) -> None:
    given = [marker for marker in line.markers if not marker.added]
    asked = [marker.at for marker in given if worth(read_label(marker.label)) is None]
    ends = [end for span in line.intervals for end in (span.start, span.end) if end is not None]
    ends += [end for jump in line.jumps for end in (jump.start, jump.end)]
    # On a line of one or two steps the pupil estimates.
    scale(
        reading,
        line,
        asked if line.end - line.start > 2 * line.step else (),
        [*ends, *(m.at for m in line.markers)],
    )
    reading.series("marker", (marker.at for marker in line.markers))
    reading.series("jump", (jump.end - jump.start for jump in line.jumps))
    for marker in line.markers:
        reading.name(marker.label, marker.at)
        reading.shows(marker.label)
        stated = worth(read_label(marker.label))
        reading.require(
            stated in (None, marker.at), f"The point labelled {marker.label} lies at {marker.at}."
        )
    for jump in line.jumps:
        reading.count("from", jump.start)
        reading.count("to", jump.end)
        reading.shows(jump.label)
        written, length = read_label(jump.label), jump.end - jump.start
        fits = worth(written) in (None, length if isinstance(written, Sign) else abs(length))
        reading.require(fits, f"The jump labelled {jump.label} goes from {jump.start} to {jump.end}.")
    for interval in line.intervals:
        _interval(reading, interval)


def gauge(reading: Reading, figure: f.Gauge) -> None:
    scale(reading, figure, [] if figure.value is None else [figure.value])
    if figure.value is not None:
        reading.state(value=amount(figure.value, figure.title))


def fraction_model(reading: Reading, model: f.FractionModel) -> None:
    total = model.parts * model.wholes
    reading.state(parts=model.parts, shaded=model.shaded, wholes=model.wholes, unshaded=total - model.shaded)
    reading.state(fraction=fraction(model.shaded, model.parts))
    reading.require(model.shaded <= total, f"{model.shaded} of only {total} parts are shaded.")
    drawn = len(set(model.which) & set(range(total)))
    reading.require(
        not model.which or drawn == model.shaded, f"{drawn} parts are shaded, not {model.shaded}."
    )


def clock(reading: Reading, figure: f.Clock) -> None:
    if figure.hour is not None:
        reading.state(hour=figure.hour, minute=figure.minute)
        reading.state(time=Call("clock", (node(figure.hour), node(figure.minute))))


def counters(reading: Reading, figure: f.Counters) -> None:
    total = figure.count + figure.second
    reading.state(count=figure.count, second=figure.second, crossed=figure.crossed, total=total)
    reading.require(figure.crossed <= total, "More counters are struck out than there are.")
    if figure.layout == "ten_frame":
        reading.state(empty=max(figure.frames * 10 - total, -total % 10))
    elif figure.layout != "dots":
        rows, rest = divmod(total, figure.columns)
        reading.state(rows=rows, columns=figure.columns, groups=rows, size=figure.columns, rest=rest)
        reading.require(figure.layout == "groups" or not rest, "The array's last row is not full.")


def base_ten(reading: Reading, blocks: f.BaseTen) -> None:
    reading.state(thousands=blocks.thousands, hundreds=blocks.hundreds, tens=blocks.tens, ones=blocks.ones)
    reading.state(total=1000 * blocks.thousands + 100 * blocks.hundreds + 10 * blocks.tens + blocks.ones)


def money(reading: Reading, figure: f.Money) -> None:
    total = sum(figure.cents)
    reading.state(
        total=in_currency(Fraction(total, 100), figure.currency), cents=total, count=len(figure.cents)
    )
    reading.series("piece", (in_currency(Fraction(cents, 100), figure.currency) for cents in figure.cents))
    for cents in figure.cents:
        reading.shows(cents if cents % 100 else cents // 100)
        reading.require(
            cents in _DENOMINATIONS[figure.currency], f"{figure.currency} has no piece of {cents} cents."
        )


def ruler(reading: Reading, figure: f.Ruler) -> None:
    reading.require(figure.unit == "cm" or figure.length <= 6, "A ruler of more than 6 inches is too wide.")
    if figure.end is not None:
        ends = {"start": figure.start, "end": figure.end, "length": figure.end - figure.start}
        reading.state(**{name: amount(value, figure.unit) for name, value in ends.items()})
        reading.require(
            0 <= figure.start < figure.end <= figure.length, "The object does not lie along the ruler."
        )


def number_wall(reading: Reading, wall: f.NumberWall) -> None:
    for r, row in enumerate(wall.rows, 1):
        reading.shows(*row)
        reading.state(**{f"r{r}c{c}": node(brick) for c, brick in enumerate(row, 1)})
    reading.state(top=wall.rows[0][0])
    for upper, lower in pairwise(wall.rows):
        for brick, (left, right) in zip(upper, pairwise(lower), strict=True):
            if brick is not None and left is not None and right is not None:
                made = left + right if wall.operation == "+" else left * right
                reading.require(brick == made, f"{left} {wall.operation} {right} is not {brick}.")
