"""Pie charts: shares, counts and angles."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Drawing, Value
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
    figure,
    gap,
    justify,
    story,
    task,
)
from examloom_designer.skills.statistics.surveys import Survey, added_up


def _rates(draw: Draw) -> Survey:
    rates = [n * 5 for n in draw.sample(range(2, 9), 3)]
    draw.require(10 <= 100 - sum(rates) <= 50 and 100 - sum(rates) not in rates)
    return Survey("bar", draw.variant("polls"), "votes", draw.shuffled([*rates, 100 - sum(rates)]), 1)


def _pie(draw: Draw, data: Survey) -> Chart:
    names = [draw.text(data.name(place)) for place in range(4)]
    return Chart.model_validate(
        {"style": "pie", "categories": names, "values": data.counts, "unit": "%", "show_values": True}
    )


def _children(data: Survey, place: int, size: int) -> Problem:
    rate = data.counts[place]
    result = rate * size // 100
    return Problem(
        instruction=data.ask("one", place),
        answer=result,
        check=Value(expression=f"@value{place + 1} * @n"),
        steps=[f"{rate}/100 * {size} = {result}"],
        mistakes=[
            Mistake("rate_for_count", rate),
            Mistake("equal_sectors", size // 4),
            *(Mistake("other_category", other * size // 100) for other in data.counts),
        ],
    )


def _size(draw: Draw) -> int:
    return draw.choice((40, 60, 80, 120, 200, 300))


def one_sector(draw: Draw) -> Problem:
    data, size = _rates(draw), _size(draw)
    problem = _children(data, draw.integer(0, 3), size)
    return replace(problem, prompt=Say("asked", intro=data.intro, n=size), figure=_pie(draw, data))


def shares(draw: Draw) -> Task:
    data, (a, b, c, _) = _rates(draw), draw.shuffled(range(4))
    both, part = data.counts[a] + data.counts[b], Fraction(data.counts[c], 100)
    together = Problem(
        instruction=Say("together", a=data.name(a), b=data.name(b)),
        answer=Quantity(both, "%"),
        check=Value(expression=f"(@value{a + 1} + @value{b + 1}) * 100", constants=("100",)),
        steps=[f"{data.counts[a]} % + {data.counts[b]} % = {both} %"],
    )
    as_fraction = Problem(
        instruction=Say("as_fraction", a=data.name(c)),
        answer=part,
        check=Value(expression=f"@value{c + 1}", form="lowest_terms"),
        steps=[f"{data.counts[c]}/100 = {part}"],
    )
    return Task(stem=data.intro, figure=_pie(draw, data), parts=[together, as_fraction])


def count_and_angle(draw: Draw) -> Task:
    data, size, (a, b) = _rates(draw), _size(draw), draw.sample(range(4), 2)
    degrees = data.counts[b] * 360 // 100
    angle = Problem(
        instruction=Say("angle", a=data.name(b)),
        answer=Quantity(degrees, "°"),
        check=Value(expression=f"@value{b + 1} * 360", constants=("360",)),
        steps=[f"{data.counts[b]}/100 * 360° = {degrees}°"],
    )
    stem = Say("asked", intro=data.intro, n=size)
    return Task(stem=stem, figure=_pie(draw, data), parts=[_children(data, a, size), angle], bloom="Analyze")


def drawn(draw: Draw) -> Problem:
    size = draw.choice((18, 20, 24, 30, 36, 40))
    counts = draw.sample(range(3, size // 2), 2)
    counts.append(size - sum(counts))
    data, each = Survey("bar", draw.variant("polls"), "votes", counts, 1), 360 // size
    key = Chart.model_validate(
        {
            "style": "pie",
            "categories": [draw.text(data.name(place)) for place in range(3)],
            "values": [count * each for count in counts],
            "unit": "°",
            "show_values": True,
            "added": (0, 1, 2),
        }
    )
    statements = tuple(f"@value{at} = {n} / ({added_up(counts)}) * 360°" for at, n in enumerate(counts, 1))
    return Problem(
        prompt=data.intro,
        instruction=Say("draw_pie", counts=data.listed(draw)),
        answer=Say("see_drawing"),
        check=Drawing(statements=statements, constants=("360",)),
        steps=[
            f"{added_up(counts)} = {size}",
            f"360° : {size} = {each}°",
            *(Line(f"{n} * {each}° = {n * each}°", scores=False) for n in counts[:-1]),
            Line(f"{counts[-1]} * {each}° = {counts[-1] * each}°", credit=Say("angles_right")),
            Line(say=Say("sectors"), credit=Say("rubric.drawing")),
        ],
        figure=key.blank(),
        answer_figure=key,
        room=4,
    )


def back_to_all(draw: Draw) -> Problem:
    data, size, (a, b) = _rates(draw), _size(draw), draw.sample(range(4), 2)
    known, wanted = (data.counts[place] * size // 100 for place in (a, b))
    return Problem(
        prompt=data.intro,
        instruction=Say("from_one", k=known, a=data.name(a), b=data.name(b)),
        figure=_pie(draw, data),
        answer=wanted,
        check=Value(expression=f"@k / @value{a + 1} * @value{b + 1}"),
        steps=[
            f"{data.counts[a]} % ≙ {known}",
            f"5 % ≙ {size // 20}",
            f"{data.counts[b]} % ≙ {wanted}",
        ],
    )


def _sector(draw: Draw) -> tuple[int, Fraction]:
    degrees = draw.choice((30, 45, 60, 90, 120) if draw.easy else (40, 72, 135, 144, 150))
    return degrees, Fraction(degrees, 360)


def angle_of_share(draw: Draw) -> Problem:
    degrees, part = _sector(draw)
    return Problem(
        instruction=Say("angles_of"),
        prompt=Say("share_of_all", part=part),
        answer=Quantity(degrees, "°"),
        check=Value(expression="@part * 360", constants=("360",)),
        steps=[f"{part} * 360° = {degrees}°"],
        mistakes=[Mistake("rest_angle", Quantity(360 - degrees, "°"))],
    )


def from_angle(draw: Draw) -> Problem:
    degrees, part = _sector(draw)
    size = part.denominator * draw.integer(4, 15)
    count = int(part * size)
    draw.require(count != degrees)
    told = Say("from_angle", n=size, angle=Quantity(degrees, "°"))
    return Problem(
        prompt=told / "text",
        instruction=told / "ask",
        conclusion=told / "answer",
        facts_first=True,
        answer=count,
        check=Value(expression="@angle / 360 * @n", constants=("360",)),
        steps=[f"{degrees}/360 = {part}", f"{part} * {size} = {count}"],
        mistakes=[Mistake("rest_angle", size - count), Mistake("angle_for_count", degrees)],
    )


_EVERY_FORM = ["EF07MA37", "BY-GYM-M6-3-3", "ENG-Y6-ST-1", "ENG-KS3-S-2"]
FORMS = [
    choice(one_sector, levels=["easy"], codes=_EVERY_FORM),
    figure(shares, levels=["easy"], codes=_EVERY_FORM),
    story(count_and_angle, levels=["medium"], codes=_EVERY_FORM),
    figure(drawn, levels=["medium", "hard"]),
    task(back_to_all, levels=["medium", "hard"], codes=_EVERY_FORM),
    gap(angle_of_share, (2, 3), levels=["easy"], codes=_EVERY_FORM),
    story(from_angle, levels=["medium"], codes=_EVERY_FORM),
    justify(from_angle, levels=["hard"], codes=_EVERY_FORM),
]
