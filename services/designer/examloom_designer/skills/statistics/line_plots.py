"""Dot plots of lengths: whole in grade 2, then in halves, quarters and eighths."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction

from examloom_contracts.checks import Drawing, Truth, Value
from examloom_contracts.figures import (
    DotPlot,
)
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Printable,
    Problem,
    Say,
    Task,
    choice,
    decimal,
    figure,
    justify,
    story,
    task,
    terminates,
)
from examloom_designer.skills.statistics.summaries import median_line, median_of


@dataclass(frozen=True)
class Lengths:
    about: Say
    values: list[Fraction]
    start: int
    step: Fraction

    def plot(self, draw: Draw, added: bool = False) -> DotPlot:
        return DotPlot(
            start=Fraction(self.start),
            end=self.start + self.step * (8 if self.step < 1 else 6),
            step=self.step,
            every=1,
            notation="mixed",
            symbol="cross" if draw.pupils.grade < 6 else "dot",
            title=draw.text(Say("axis", inches=draw.pupils.customary)),
            values=tuple(self.values),
            added=added,
        )


def _written(length: Fraction) -> str:
    whole, rest = divmod(length, 1)
    return f"{whole} {rest}" if whole and rest else str(length)


def _length(length: Fraction) -> Printable:
    return int(length) if length.denominator == 1 else _written(length)


def _lengths(draw: Draw) -> Lengths:
    step = Fraction(1, draw.choice({3: (2, 4), 4: (4, 8), 5: (4, 8)}.get(draw.pupils.grade, (1,))))
    start, places = draw.integer(2, 4), sorted(draw.sample(range(1, 8 if step < 1 else 6), 4))
    heights = draw.shuffled(draw.choice(((1, 2, 3, 4), (1, 2, 2, 4), (1, 3, 5, 2), (2, 1, 3, 1))))
    values = [
        start + step * place for place, height in zip(places, heights, strict=True) for _ in range(height)
    ]
    about = Say(draw.variant("things"), who=draw.person(), inches=draw.pupils.customary)
    return Lengths(about, values, start, step)


def _longer(draw: Draw, data: Lengths) -> Problem:
    limit = draw.choice(sorted(set(data.values))[:2])
    heights = [times for length, times in Counter(data.values).items() if length > limit]
    return Problem(
        instruction=Say("longer", limit=_length(limit), inches=draw.pupils.customary),
        answer=sum(heights),
        check=Value(expression="count(those(x, @values, x > @limit))"),
        steps=[f"{' + '.join(map(str, heights))} = {sum(heights)}"],
        mistakes=[
            Mistake("limit_counted", sum(heights) + data.values.count(limit)),
            Mistake("columns_counted", len(heights)),
            Mistake("other_side", len(data.values) - sum(heights)),
        ],
    )


def read(draw: Draw) -> Task:
    data = _lengths(draw)
    heights = Counter(data.values)
    size = Problem(
        instruction=Say("how_many"),
        answer=len(data.values),
        check=Value(expression="count(@values)"),
        steps=[f"{' + '.join(map(str, heights.values()))} = {len(data.values)}"],
    )
    commonest = Problem(
        instruction=Say("commonest", inches=draw.pupils.customary),
        answer=_length(heights.most_common(1)[0][0]),
        check=Value(expression="mode(@values)"),
        steps=[Say("tallest")],
    )
    return Task(stem=data.about, figure=data.plot(draw), parts=[size, commonest])


def longer(draw: Draw) -> Problem:
    data = _lengths(draw)
    return replace(_longer(draw, data), prompt=data.about, figure=data.plot(draw))


def _gap(draw: Draw, data: Lengths) -> Problem:
    low, high = data.values[0], data.values[-1]
    return Problem(
        instruction=Say("gap", inches=draw.pupils.customary),
        answer=_length(high - low),
        check=Value(expression="range(@values)"),
        steps=[
            Line(say=Say("ends", low=_length(low), high=_length(high)), credit=Say("values_read")),
            f"{_written(high)} - {_written(low)} = {_written(high - low)}",
        ],
    )


def interpret(draw: Draw) -> Task:
    data = _lengths(draw)
    # Grade 3 marks fractions on a scale, but does not subtract them yet.
    parts = [_longer(draw, data), *([] if draw.pupils.grade == 3 else [_gap(draw, data)])]
    if draw.pupils.grade > 5:
        whole = [int(length) for length in data.values]
        check = Value(expression="median(@values)")
        parts[0] = Problem(
            instruction=Say("find.median"), answer=median_of(whole), check=check, steps=[median_line(whole)]
        )
    return Task(stem=data.about, figure=data.plot(draw), parts=parts, bloom="Analyze")


def plotted(draw: Draw) -> Problem:
    data = _lengths(draw)
    key, lengths = data.plot(draw, added=True), draw.shuffled(data.values)
    named = {f"m{at}": _length(length) for at, length in enumerate(lengths)}
    return Problem(
        prompt=data.about,
        instruction=Say("plot", lengths=tuple(named.values())),
        values=named,
        answer=Say("see_drawing"),
        check=Drawing(statements=(f"@values = sorted({', '.join(f'@{name}' for name in named)})",)),
        steps=[
            Line(say=Say("one_each"), credit=Say("all_marked")),
            Line(say=Say("stacked"), credit=Say("places_right")),
        ],
        figure=key.blank(),
        answer_figure=key,
        bloom="Apply" if draw.easy else "Analyze",
    )


def most_of_them(draw: Draw) -> Problem:
    data = _lengths(draw)
    limit = draw.choice(sorted(set(data.values))[:2])
    above = [times for length, times in Counter(data.values).items() if length > limit]
    size, more = len(data.values), sum(above)
    draw.require(2 * more != size)
    draw.prefer(2 * more < size or draw.chance(0.3))
    return Problem(
        instruction=data.about,
        prompt=Say("most_longer", limit=_length(limit), inches=draw.pupils.customary),
        figure=data.plot(draw),
        answer=2 * more > size,
        check=Truth(statement="count(those(x, @values, x > @limit)) > count(those(x, @values, x <= @limit))"),
        steps=[
            Line(f"{' + '.join(map(str, above))} = {more}", say=Say("those_longer")),
            Line(f"{size} - {more} = {size - more}", say=Say("the_rest")),
            f"{more} {'>' if 2 * more > size else '<'} {size - more}",
        ],
    )


def mean_above_median(draw: Draw) -> Problem:
    data = _lengths(draw)
    whole = [int(length) for length in data.values]
    heights, size, total = Counter(whole), len(whole), sum(whole)
    draw.require(terminates(Fraction(total, size), 1))
    mean, median = decimal(Fraction(total, size)), median_of(whole)
    draw.require(mean != median)
    return Problem(
        instruction=data.about,
        prompt=Say("mean_above"),
        figure=data.plot(draw),
        answer=mean > median,
        check=Truth(statement="mean(@values) > median(@values)"),
        steps=[
            f"{' + '.join(map(str, heights.values()))} = {size}",
            f"{' + '.join(f'{times} * {length}' for length, times in heights.items())} = {total}",
            Line(f"{total} : {size} = {mean}", say=Say("label.mean")),
            median_line(whole),
            f"{mean} {'>' if mean > median else '<'} {median}",
        ],
    )


def end_to_end(draw: Draw) -> Problem:
    data = _lengths(draw)
    length, times = Counter(data.values).most_common(1)[0]
    whole, rest = divmod(length, 1)
    draw.require(rest)
    return Problem(
        prompt=data.about,
        instruction=Say("end_to_end", inches=draw.pupils.customary),
        figure=data.plot(draw),
        answer=_length(length * times),
        check=Value(expression="mode(@values) * frequency(@values, mode(@values))"),
        steps=[
            f"{times} * {whole} = {times * whole}",
            f"{times} * {rest} = {_written(times * rest)}",
            f"{times * whole} + {_written(times * rest)} = {_written(times * length)}",
        ],
    )


def mean_length(draw: Draw) -> Problem:
    data = _lengths(draw)
    heights, size, total = Counter(map(int, data.values)), len(data.values), int(sum(data.values))
    draw.require(terminates(Fraction(total, size), 1))
    mean = decimal(Fraction(total, size))
    return Problem(
        prompt=data.about,
        instruction=Say("find.mean"),
        figure=data.plot(draw),
        answer=mean,
        check=Value(expression="mean(@values)"),
        steps=[
            f"{' + '.join(map(str, heights.values()))} = {size}",
            f"{' + '.join(f'{times} * {length}' for length, times in heights.items())} = {total}",
            f"{total} : {size} = {mean}",
        ],
    )


_EVERY_FORM = ["2.MD.D.9", "3.MD.B.4", "4.MD.B.4", "5.MD.B.2", "6.SP.B.4", "HSS-ID.A.1"]
FORMS = [
    figure(read, levels=["easy"]),
    choice(longer, codes=_EVERY_FORM),
    figure(plotted, levels=["easy", "medium"], codes=_EVERY_FORM),
    story(interpret, levels=["medium"], codes=_EVERY_FORM),
    justify(most_of_them, codes=_EVERY_FORM),
    justify(mean_above_median, levels=["hard"], grades=(6, 12), codes=_EVERY_FORM),
    task(end_to_end, levels=["medium", "hard"], grades=(4, 5), codes=_EVERY_FORM),
    story(mean_length, levels=["medium"], grades=(6, 10), codes=["6.SP.B.4", "6.SP.B.5a", "HSS-ID.A.1"]),
]
