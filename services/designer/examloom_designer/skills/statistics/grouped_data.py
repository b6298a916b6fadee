"""Data in classes of equal width, and their histograms."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from examloom_contracts.checks import Drawing, Truth, Value
from examloom_contracts.figures import Chart
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    Task,
    choice,
    decimal,
    figure,
    justify,
    plain,
    story,
    task,
)
from examloom_designer.skills.statistics.summaries import listed
from examloom_designer.skills.statistics.surveys import added_up


def _histogram(draw: Draw, about: Say, counts: Sequence[int], width: int, added: bool = False) -> Chart:
    return Chart.model_validate(
        {
            "style": "histogram",
            "edges": [width * place for place in range(len(counts) + 1)],
            "values": counts,
            "x_title": draw.text(about / "axis"),
            "y_title": draw.text(Say("frequency")),
            "added": range(len(counts)) if added else (),
        }
    )


def _grouped(draw: Draw) -> tuple[Say, list[int], int, Chart]:
    counts = [draw.integer(1, 8) for _ in range(4)]
    draw.require(sum(counts) in (20, 25) and len(set(counts)) > 2)
    about, width = Say(draw.variant("times")), draw.choice((10, 20))
    return Say("shown", intro=about / "intro"), counts, width, _histogram(draw, about, counts, width)


def _below(counts: list[int], width: int, classes: int) -> Problem:
    total = sum(counts[:classes])
    return Problem(
        instruction=Say("below", limit=width * classes),
        answer=total,
        check=Value(expression="sum(each(k, integers(1, position(@edges, @limit) - 1), item(@values, k)))"),
        steps=[f"{added_up(counts[:classes])} = {total}"],
        mistakes=[
            Mistake("one_class", counts[classes - 1]),
            Mistake("class_too_many", total + counts[classes]),
            Mistake("other_side", sum(counts) - total),
        ],
    )


def below(draw: Draw) -> Problem:
    stem, counts, width, chart = _grouped(draw)
    return replace(_below(counts, width, draw.integer(2, 3)), prompt=stem, figure=chart)


def read(draw: Draw) -> Task:
    stem, counts, width, chart = _grouped(draw)
    size = Problem(
        instruction=Say("how_many"),
        answer=sum(counts),
        check=Value(expression="sum(@values)"),
        steps=[f"{added_up(counts)} = {sum(counts)}"],
    )
    return Task(stem=stem, figure=chart, parts=[size, _below(counts, width, 2)])


def percentage(draw: Draw) -> Problem:
    stem, counts, width, chart = _grouped(draw)
    part, size = sum(counts[2:]), sum(counts)
    return Problem(
        prompt=stem,
        instruction=Say("percentage", limit=2 * width),
        figure=chart,
        answer=Quantity(part * 100 // size, "%"),
        check=Value(
            expression="sum(each(k, integers(position(@edges, @limit), count(@values)), item(@values, k)))"
            " / sum(@values) * 100",
            constants=("100",),
        ),
        steps=[
            f"{added_up(counts)} = {size}",
            f"{added_up(counts[2:])} = {part}",
            f"{part}/{size} = {part * 100 // size} %",
        ],
    )


def drawn(draw: Draw) -> Problem:
    about, numbers = Say(draw.variant("times")), draw.sample([n for n in range(2, 40) if n % 10], 12)
    classes = list(pairwise(range(0, 41, 10)))
    counts = [sum(low <= n < high for n in numbers) for low, high in classes]
    draw.require(all(counts))
    key = _histogram(draw, about, counts, 10, added=True)
    return Problem(
        prompt=about / "intro",
        instruction=Say("draw_it", data=listed(draw, numbers)),
        answer=Say("see_drawing"),
        check=Drawing(
            statements=tuple(
                f"@value{k} = count(those(x, (@data), @edge{k} <= x < @edge{k + 1}))" for k in range(1, 5)
            )
        ),
        steps=[
            Line(say=Say("in_class", low=low, high=high, n=n), credit=Say("bar_right", low=low, high=high))
            for (low, high), n in zip(classes, counts, strict=True)
        ],
        figure=key.blank(),
        answer_figure=key,
        bloom="Analyze",
    )


def estimated_mean(draw: Draw) -> Problem:
    stem, counts, width, chart = _grouped(draw)
    middles = [width * place + width // 2 for place in range(4)]
    total = sum(middle * count for middle, count in zip(middles, counts, strict=True))
    result = decimal(Fraction(total, sum(counts)))
    centres = ", ".join(f"mean(@edge{k}, @edge{k + 1})" for k in range(1, 5))
    return Problem(
        prompt=stem,
        instruction=Say("estimate"),
        figure=chart,
        answer=result,
        check=Value(expression=f"weighted_mean(({centres}), @values)"),
        steps=[
            Line(say=Say("middles", middles=tuple(middles)), credit=Say("rubric.approach")),
            f"{' + '.join(f'{n} * {middle}' for n, middle in zip(counts, middles, strict=True))} = {total}",
            f"{added_up(counts)} = {sum(counts)}",
            f"{total} : {sum(counts)} = {plain(result)}",
        ],
    )


def median_class(draw: Draw) -> Problem:
    stem, counts, width, chart = _grouped(draw)
    part, size = sum(counts[:2]), sum(counts)
    draw.require(2 * part != size)
    return Problem(
        instruction=stem,
        prompt=Say("median_below", limit=2 * width),
        figure=chart,
        answer=2 * part > size,
        check=Truth(statement="@value1 + @value2 > @value3 + @value4 and @edge3 = @limit"),
        steps=[
            f"{added_up(counts[:2])} = {part}",
            f"{added_up(counts[2:])} = {size - part}",
            Line(f"{part} {'>' if 2 * part > size else '<'} {size - part}", say=Say("median_side")),
        ],
    )


def missing_class(draw: Draw) -> Problem:
    stem, counts, _, chart = _grouped(draw)
    place, size = draw.integer(0, 3), sum(counts)
    key, known = chart.model_copy(update={"added": (place,)}), counts[:place] + counts[place + 1 :]
    return Problem(
        prompt=stem,
        instruction=Say("missing_class", n=size),
        answer=Say("see_drawing"),
        check=Drawing(statements=("sum(@values) = @n",)),
        steps=[
            f"{added_up(known)} = {sum(known)}",
            Line(f"{size} - {sum(known)} = {counts[place]}", credit=Say("bar_drawn")),
        ],
        room=2,
        figure=key.blank(),
        answer_figure=key,
    )


_EVERY_FORM = ["6.SP.B.4", "HSS-ID.A.1", "EF08MA24", "EM13MAT406", "EM13MAT407"]
FORMS = [
    choice(below, levels=["easy"], codes=_EVERY_FORM),
    figure(read, levels=["easy"]),
    story(percentage, levels=["medium"]),
    figure(drawn, levels=["medium"], codes=_EVERY_FORM),
    justify(median_class, codes=_EVERY_FORM),
    task(estimated_mean, levels=["hard"], grades=(8, 12), codes=_EVERY_FORM),
    figure(missing_class, levels=["medium"]),
]
