"""Buildings of cubes: counting them, their plans and their views."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_contracts.figures import Cells, CubeStack, Note, Polygon, Row
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    drill,
    figure,
    justify,
    task,
)
from examloom_designer.skills.shapes.sketch import at, drawing, sketch, spots, squared, which_figure

Plan = list[list[int]]


def _plan(draw: Draw) -> Plan:
    """No column is higher than the one behind it or left of it, so that every top can be seen."""
    length, top = (2 + draw.integer(0, 1), 3) if draw.pupils.grade < 3 else (3, draw.integer(3, 4))
    back = sorted((draw.integer(1, top) for _ in range(length)), reverse=True)
    front = sorted((draw.integer(0, height) for height in back), reverse=True)
    draw.require(front[0] and back[0] > back[-1] and front != back)
    return [back, front]


def _seen(plan: Plan, side: str) -> list[tuple[int, int]]:
    back, front = plan
    if side == "top":
        return [(x, y) for y, row in enumerate((front, back)) for x, height in enumerate(row) if height]
    heights = {"front": back, "back": back[::-1], "right": [front[0], back[0]], "left": [back[0], front[0]]}
    return [(x, z) for x, height in enumerate(heights[side]) for z in range(height)]


def _view(side: str) -> str:
    return f'view(@heights, @length, "{side}")'


def count(draw: Draw) -> Problem:
    plan = _plan(draw)
    columns = [height for row in plan for height in row if height]
    return Problem(
        instruction=Say("count"),
        answer=sum(columns),
        check=Value(expression="@cubes"),
        steps=[Line(f"{' + '.join(map(str, columns))} = {sum(columns)}", say=Say("towers"))],
        mistakes=[
            Mistake("hidden", sum(columns) - plan[1][0]),
            Mistake("tops", len(columns)),
            Mistake("one_twice", sum(columns) + 1),
        ],
        statement=Say("has"),
        figure=CubeStack(heights=plan),
    )


def fill_up(draw: Draw) -> Problem:
    plan = _plan(draw)
    length, high, built = len(plan[0]), plan[0][0], sum(map(sum, plan))
    whole = 2 * length * high
    return Problem(
        instruction=Say("fill"),
        answer=whole - built,
        check=Value(expression="@length*@width*@height - @cubes"),
        steps=[
            Line(f"{' + '.join([str(2 * length)] * high)} = {whole}", say=Say("layers")),
            Line(f"{sum(plan[0])} + {sum(plan[1])} = {built}", say=Say("built")),
            f"{whole} - {built} = {whole - built}",
        ],
        mistakes=[Mistake("hidden", whole - built + plan[1][0])],
        statement=Say("lacks"),
        figure=CubeStack(heights=plan),
    )


def write_plan(draw: Draw) -> Task:
    plan = _plan(draw)
    corners = [complex(x, -y) for y, row in enumerate(plan) for x in range(len(row))]
    boxes = [Polygon(of=spots((c, c + 1, c + 1 + 1j, c + 1j))) for c in corners]
    notes = [
        Note(at=at(c + 0.5 + 0.5j), label=n, added=True)
        for c, n in zip(corners, plan[0] + plan[1], strict=True)
    ]
    key = sketch({}, *boxes, *notes, unit_mm=10)
    part = drawing(
        Say("plan.ask"), key, [Say("plan.back"), Say("plan.front")], "@notes = @heights", by_counting=True
    )
    return Task(stem=Say("building"), figure=CubeStack(heights=plan), parts=[part], bloom="Analyze")


def draw_views(draw: Draw) -> Task:
    plan = _plan(draw)
    sides = ("front", "top") if draw.easy else (draw.choice(("left", "right")), "back")
    parts = [
        drawing(
            Say("draw", side=Say(f"sides.{side}")),
            squared(draw, {}, Cells(at=_seen(plan, side), added=True), window=(-2, 6, -1, 5)),
            [Say("seen")],
            f"@squares = {_view(side)}",
        )
        for side in sides
    ]
    return Task(
        stem=Say("building"),
        figure=CubeStack(heights=plan),
        parts=parts,
        bloom="Apply" if draw.easy else "Analyze",
    )


def which_view(draw: Draw) -> Task:
    plan, (side, *rivals) = _plan(draw), draw.sample(("front", "back", "top", "right"), 3)
    views = [frozenset(_seen(plan, each)) for each in (side, *rivals)]
    draw.require(len(set(views)) == 3)
    offered = [(sketch({}, Cells(at=sorted(v)), unit_mm=6), "other_side" * (v != views[0])) for v in views]
    ask = Say("which", side=Say(f"sides.{side}"))
    part = which_figure(draw, ask, offered, f"@#_squares = {_view(side)}", [Say("seen")])
    return Task(
        stem=Say("building"), figure=CubeStack(heights=plan), parts=[replace(part, response="choice")]
    )


def from_views(draw: Draw) -> Problem:
    plan = _plan(draw)
    back, front = plan
    views = [sketch({}, Cells(at=_seen(plan, side)), unit_mm=6) for side in ("front", "top")]
    towers, raised = len(_seen(plan, "top")), sum(back) - len(back)
    return Problem(
        instruction=Say("fewest"),
        answer=towers + raised,
        check=Value(expression="@B_cells + @A_cells - count(those(p, @A_squares, y_of(p) = 0))"),
        steps=[
            Line(f"{len(back)} + {sum(map(bool, front))} = {towers}", say=Say("ground_floor")),
            Line(f"{sum(back)} - {len(back)} = {raised}", say=Say("upper_floors")),
            f"{towers} + {raised} = {towers + raised}",
        ],
        mistakes=[Mistake("views_added", towers + sum(back))],
        figure=Row(figures=views),
    )


_BUILDING = ["BY-GS-M34-2.1-3", "BY-GS-M12-2.2-7"]
_VIEWS = ["BY-GS-M12-2.1-3", "BY-GS-M34-2.1-3"]
FORMS = [
    drill(count, parts=(2, 3), levels=["easy"], type="short_answer", grades=(1, 6), codes=_BUILDING),
    figure(write_plan, levels=["medium"], grades=(2, 10), codes=[*_VIEWS, "EF09MA17"]),
    figure(draw_views, levels=["easy", "medium"], grades=(3, 10), codes=[*_VIEWS, "EF09MA17"]),
    task(which_view, levels=["easy"], type="multiple_choice", codes=[*_VIEWS, "EF09MA17"]),
    task(fill_up, levels=["medium", "hard"], grades=(2, 10), codes=_BUILDING),
    justify(fill_up, levels=["hard"], grades=(2, 10), codes=_BUILDING),
    task(from_views, levels=["hard"], grades=(4, 10), codes=[*_VIEWS, "EF09MA17"]),
]
