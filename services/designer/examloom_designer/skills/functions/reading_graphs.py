"""What a graph says about a journey, a temperature or a function."""

from dataclasses import dataclass
from itertools import accumulate

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Graph, Plane, Polyline
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Price,
    Problem,
    Quantity,
    Say,
    Task,
    by_case,
    choice,
    figure,
    justify,
    story,
)
from examloom_designer.skills.functions.graphs import plane, point, polynomial, symbol, titled, wrong
from examloom_designer.skills.functions.parabola import Parabola, two_zeros
from examloom_designer.skills.shapes.sketch import drawing


@dataclass(frozen=True)
class Ride:
    """Away from home, a rest, and on again."""

    told: Say
    unit: str
    times: list[int]
    places: list[int]

    def graph(self, draw: Draw, added: bool = False) -> Plane:
        line = Polyline(of=list(zip(self.times, self.places, strict=True)), added=added)
        return plane(line, axes=titled(draw, self.told, 10, 2), window=(0, 100, 0, 22))


def _ride(draw: Draw) -> Ride:
    spans = [draw.integer(2, 4) * 10, draw.integer(1, 3) * 10, draw.integer(2, 3) * 10]
    legs = [draw.integer(2, 5) * 2, 0, draw.integer(2, 5) * 2]
    draw.require(
        legs[0] * spans[2] != legs[2] * spans[0]
        and all(leg * 3 <= span for leg, span in zip(legs, spans, strict=True))
    )
    unit = draw.pupils.unit("km")
    return Ride(
        Say("ride", who=draw.person(), unit=symbol(draw, unit)),
        unit,
        [0, *accumulate(spans)],
        [0, *accumulate(legs)],
    )


def journey(draw: Draw) -> Task:
    ride = _ride(draw)
    (_, stop, go, end), (_, near, _, far), unit = ride.times, ride.places, ride.unit
    whole = Problem(
        prompt=Say("how_far"),
        answer=Quantity(far, unit),
        check=Value(expression="@y4"),
        steps=[Say("last_point")],
        mistakes=wrong(input_output=Quantity(end, unit)),
    )
    rest = Problem(
        prompt=Say("how_long"),
        answer=Quantity(go - stop, "min"),
        check=Value(expression="provided(@y2 = @y3, @x3 - @x2)"),
        steps=[Line(f"{go} - {stop} = {go - stop}", say=Say("flat"))],
    )
    speed = (far - near) * 60 // (end - go)
    after = Problem(
        prompt=Say("how_fast"),
        answer=Quantity(speed, draw.pupils.unit("km/h")),
        check=Value(expression="(@y4 - @y3)/(@x4 - @x3) * 60", constants=("60",)),
        steps=[
            f"{far} - {near} = {far - near}",
            f"{end} - {go} = {end - go}",
            f"{far - near}/{end - go} * 60 = {speed}",
        ],
    )
    return Task(
        stem=ride.told / "shown", figure=ride.graph(draw), parts=[whole, rest] if draw.easy else [rest, after]
    )


def faster(draw: Draw) -> Problem:
    ride = _ride(draw)
    (_, stop, go, end), (_, near, _, far) = ride.times, ride.places
    before, after = near * 60 // stop, (far - near) * 60 // (end - go)
    return Problem(
        instruction=Say("ride.anyone"),
        prompt=Say("faster"),
        answer=after > before,
        check=Truth(
            statement="provided(@y2 = @y3, (@y4 - @y3)/(@x4 - @x3) * 60 > @y2/@x2 * 60)", constants=("60",)
        ),
        figure=ride.graph(draw),
        steps=[
            Line(f"{near}/{stop} * 60 = {before}", say=Say("before")),
            Line(f"{far - near}/{end - go} * 60 = {after}", say=Say("after")),
            f"{after} {'>' if after > before else '<'} {before}",
        ],
    )


def sketched(draw: Draw) -> Problem:
    ride = _ride(draw)
    (_, stop, go, end), (_, near, _, far), unit = ride.times, ride.places, ride.unit
    ask = Say(
        "ride.sketch",
        near=Quantity(near, unit),
        more=Quantity(far - near, unit),
        stop=stop,
        rest=go - stop,
        last=end - go,
        **ride.told.values,
    )
    steps = [Say("line_to", spot=point(x, y)) for x, y in zip(ride.times[1:], ride.places[1:], strict=True)]
    corners = "(0, 0), (@stop, @near), (@stop + @rest, @near), (@stop + @rest + @last, @near + @more)"
    return drawing(ask, ride.graph(draw, added=True), steps, f"@polyline = ({corners})")


def temperatures(draw: Draw) -> Task:
    unit, step, base = (
        draw.pupils.unit("°C"),
        10 if draw.pupils.customary else 2,
        2 if draw.pupils.customary else 3,
    )
    levels = [
        base + 1,
        base,
        base + draw.integer(2, 3),
        base + draw.integer(4, 6),
        base + draw.integer(2, 3),
        base + 1,
    ]
    levels = levels if draw.chance() else [*levels[:3], levels[4], levels[3], levels[2] - 1]
    hours, values, told = (
        range(0, 21, 4),
        [step * level for level in levels],
        Say("day", unit=symbol(draw, unit)),
    )
    place = draw.choice((2, 5))
    read = Problem(
        prompt=Say("day.at", hour=hours[place]),
        answer=Quantity(values[place], unit),
        check=Value(expression="item(@ys, position(@xs, @hour))", unused=("0",)),
        steps=[Say("passes", spots=point(hours[place], values[place]))],
    )
    peak = Problem(
        prompt=Say("day.peak"),
        answer=hours[values.index(max(values))],
        check=Value(expression="item(@xs, position(@ys, max(@ys)))"),
        steps=[Say("highest")],
        mistakes=wrong(input_output=max(values)),
    )
    spread = Problem(
        prompt=Say("day.spread"),
        answer=max(values) - min(values),
        check=Value(expression="max(@ys) - min(@ys)"),
        steps=[f"{max(values)} - {min(values)} = {max(values) - min(values)}"],
    )
    drawn = plane(
        Polyline(of=list(zip(hours, values, strict=True))),
        axes=titled(draw, told, 2, step),
        window=(0, 22, 0, 10 * step),
    )
    return Task(stem=told / "shown", figure=drawn, parts=[read, peak, spread])


def barrel(draw: Draw) -> Problem:
    start, top = draw.integer(1, 3), draw.integer(5, 7)
    low = draw.integer(1, top - 2)
    last, unit = low + draw.integer(1, 3), draw.pupils.unit("l")
    a, b, c, d = (10 * level for level in (start, top, low, last))
    told, line = (
        Say("barrel", unit=symbol(draw, unit)),
        Polyline(of=[(0, a), (2, b), (4, b), (5, c), (7, c), (9, d)]),
    )
    return Problem(
        prompt=told / "text",
        answer=Quantity(b - a + d - c, unit),
        check=Value(expression="sum(those(n, differences(@ys), n > 0))"),
        figure=plane(line, axes=titled(draw, told, 1, 10), window=(0, 10, 0, 90)),
        steps=[f"{b} - {a} = {b - a}", f"{d} - {c} = {d - c}", f"{b - a} + {d - c} = {b - a + d - c}"],
        conclusion=told / "answer",
        mistakes=wrong(highest_level=Quantity(max(b, d), unit)),
    )


def tariffs(draw: Draw) -> Problem:
    fee, step, hours = draw.integer(2, 4), draw.choice((2, 4, 10)), draw.choice((10, 12, 16, 20))
    told, steep, flat = Say("hire", unit=symbol(draw, draw.pupils.currency)), step, step // 2
    lines = (
        Graph(term=f"{steep}*x", label="A", start=0),
        Graph(term=polynomial(flat, fee * step), label="B", start=0),
    )
    costs = steep * hours, flat * hours + fee * step
    return Problem(
        prompt=Say("hire.text", hours=hours),
        answer=Price(costs[0] - costs[1]),
        check=Value(expression="value_at(@graph1, @hours) - value_at(@graph2, @hours)"),
        figure=plane(*lines, axes=titled(draw, told, 1, step), window=(0, 9, 0, 10 * step)),
        steps=[
            Line(f"{hours} * {steep} = {costs[0]}", say=Say("hire.first")),
            Line(f"({(fee + 1) * step} - {fee * step}) : 2 = {flat}", say=Say("hire.rate")),
            Line(f"{fee * step} + {hours} * {flat} = {costs[1]}", say=Say("hire.second")),
            f"{costs[0]} - {costs[1]} = {costs[0] - costs[1]}",
        ],
        conclusion=Say("hire.answer"),
    )


def section(draw: Draw) -> Problem:
    changes = draw.shuffled((draw.integer(2, 3), 0, -draw.integer(1, 3)))
    ys, place = list(accumulate(changes, initial=4)), draw.integer(0, 2)
    change = "item(@ys, position(@xs, @high)) - item(@ys, position(@xs, @low))"
    names = "rises", "stays", "falls"
    key = "rises" if changes[place] > 0 else "falls" if changes[place] else "stays"
    return Problem(
        prompt=Say("section", low=3 * place, high=3 * place + 3),
        answer=Say(key),
        check=by_case(rises=f"{change} > 0", stays=f"{change} = 0", falls=f"{change} < 0"),
        figure=plane(
            Polyline(of=list(zip(range(0, 10, 3), ys, strict=True))), window=(0, 10, 0, 8), size="small"
        ),
        steps=[Say("passes", spots=(point(3 * place, ys[place]), point(3 * place + 3, ys[place + 1])))],
        mistakes=[Mistake("other_section", Say(name)) for name in names if name != key],
    )


def meeting(draw: Draw) -> Problem:
    x, y, (a, c) = draw.signed(1, 3), draw.signed(1, 4), draw.sample((-2, -1, 1, 2), 2)
    draw.require(abs(x) != abs(y))
    lines = Graph(term=polynomial(a, y - a * x), label="f"), Graph(term=polynomial(c, y - c * x), label="g")
    return Problem(
        instruction=Say("meeting"),
        answer=f"x = {x}",
        check=Solutions(statements=("@graph1 = @graph2",)),
        figure=plane(*lines),
        steps=[Say("meet_at", spot=point(x, y))],
        mistakes=wrong(input_output=f"x = {y}"),
    )


def arguments(draw: Draw) -> Problem:
    (first, second), a = two_zeros(draw), draw.choice((1, -1))
    draw.require(second - first <= 4 and first >= -5 and second <= 5)
    level = a * draw.integer(1, 3)
    through = Parabola.with_zeros(a, first, second)
    return Problem(
        instruction=Say("arguments", level=level),
        answer=(f"x_1 = {first}", f"x_2 = {second}"),
        check=Solutions(statements=("@graph = @level",)),
        figure=plane(Graph(term=Parabola(a, through.h, through.k + level).vertex_form)),
        steps=[Say("passes", spots=(point(first, level), point(second, level)))],
        mistakes=wrong(one_place=f"x = {second}"),
    )


STORY = ["BY-GYM-M8-1-1", "8.F.B.5", "HSF-IF.B.4", "ENG-KS3-A-13", "EF09MA06", "EM13MAT101"]
FORMS = [
    figure(journey, codes=STORY),
    story(barrel, levels=["medium"], codes=STORY),
    story(tariffs, levels=["medium", "hard"], codes=[code for code in STORY if code != "8.F.B.5"]),
    justify(faster, codes=STORY),
    story(sketched, levels=["medium"], codes=STORY),
    figure(temperatures, levels=["easy"], codes=STORY),
    choice(section, levels=["easy"], codes=[*STORY, "EM13MAT404"]),
    figure(meeting, levels=["easy"], codes=["HSA-REI.D.11", "ENG-KS3-A-12"], grades=(8, 12)),
    figure(
        arguments,
        levels=["easy"],
        bloom="Apply",
        codes=["BY-GYM-M8-1-1", "HSF-IF.B.4", "ENG-KS3-A-12", "EF09MA06"],
        grades=(8, 12),
    ),
]
