"""Stories that lead to an equation of one step."""

from dataclasses import replace

from examloom_designer.kit import (
    Draw,
    Line,
    Price,
    Problem,
    Quantity,
    Say,
    Task,
    Words,
    choice,
    justify,
    story,
)
from examloom_designer.skills.equations.modelling import Story, guided, pick_equation, unaided
from examloom_designer.skills.equations.solving import Linear


def _spent(draw: Draw) -> Story:
    cost = draw.integer(6, 19) if draw.easy or not draw.pupils.decimals else draw.decimal(6, 19)
    left = draw.integer(21, 45)
    misread = {"wrong_operation": f"x + {cost} = {left}", "roles_swapped": f"{left} - x = {cost}"}
    told = Say("spent", who=draw.person(), cost=Price(cost), left=Price(left))
    return Story(told, Linear(1, -cost, 0, left), misread=misread, unit="money")


def _read(draw: Draw) -> Story:
    today, total = draw.integer(14, 48), draw.integer(70, 160)
    misread = {"wrong_operation": f"x - {today} = {total}", "roles_swapped": f"x + {total} = {today}"}
    told = Say("read", who=draw.person(), today=today, total=total)
    return Story(told, Linear(1, today, 0, total), misread=misread)


def _tickets(draw: Draw) -> Story:
    count = draw.integer(3, 9)
    total = count * (draw.integer(6, 14) if draw.easy or not draw.pupils.decimals else draw.decimal(6, 14))
    misread = {"wrong_operation": f"x + {count} = {total}", "roles_swapped": f"{total}*x = {count}"}
    told = Say("tickets", count=count, total=Price(total))
    return Story(told, Linear(count, 0, 0, total), misread=misread, unit="money")


def _ribbon(draw: Draw) -> Story:
    pieces, length, unit = draw.integer(3, 9), draw.integer(11, 25), draw.pupils.unit("cm")
    misread = {"wrong_operation": f"{pieces}*x = {length}", "roles_swapped": f"{pieces}/x = {length}"}
    told = Say("ribbon", who=draw.person(), pieces=pieces, length=Quantity(length, unit), unit=Words(unit))
    before = [Line(f"x/{pieces} = {length}", f"* {pieces}")]
    return Story(told, Linear(1, 0, 0, pieces * length), before, misread, unit)


def _grown(draw: Draw) -> Story:
    unit = draw.pupils.unit("cm")
    gain, height = draw.integer(6, 19), draw.integer(41, 68)
    misread = {"wrong_operation": f"x - {gain} = {height}", "roles_swapped": f"x + {height} = {gain}"}
    told = Say("grown", gain=Quantity(gain, unit), height=Quantity(height, unit), unit=Words(unit))
    return Story(told, Linear(1, gain, 0, height), misread=misread, unit=unit)


def _rows(draw: Draw) -> Story:
    each = draw.integer(6, 12)
    total = each * draw.integer(13, 24)
    misread = {"wrong_operation": f"x + {each} = {total}", "roles_swapped": f"{total}*x = {each}"}
    return Story(Say("rows", each=each, total=total), Linear(each, 0, 0, total), misread=misread)


def _any(draw: Draw) -> Story:
    return draw.choice((_spent, _read, _tickets, _ribbon, _grown, _rows))(draw)


def fitting(draw: Draw) -> Problem:
    return pick_equation(_any(draw))


def in_steps(draw: Draw) -> Task:
    return guided(_any(draw))


def on_your_own(draw: Draw) -> Problem:
    return unaided(_any(draw), checked=draw.hard)


def result_only(draw: Draw) -> Problem:
    drawn = _any(draw)
    return replace(unaided(drawn), instruction=drawn.told / "ask", facts_first=True)


FORMS = [
    choice(fitting, levels=["easy"]),
    story(in_steps, levels=["medium"]),
    story(on_your_own, levels=["medium", "hard"]),
    justify(result_only, levels=["medium"]),
]
