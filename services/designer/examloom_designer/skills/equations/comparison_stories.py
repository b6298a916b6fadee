"""Stories that lead to the unknown on both sides, or to brackets."""

from examloom_designer.kit import Draw, Line, Price, Problem, Quantity, Say, Task, choice, story
from examloom_designer.skills.equations.modelling import Story, guided, pick_equation, unaided
from examloom_designer.skills.equations.solving import Linear


def _plans(draw: Draw) -> Story:
    low, saving, x = draw.integer(3, 7), draw.integer(2, 5), draw.integer(4, 12)
    high, small = low + saving, draw.integer(10, 25, step=5)
    large = small + saving * x
    misread = {
        "roles_swapped": f"{small}*x + {high} = {large}*x + {low}",
        "all_multiplied": f"{high}*(x + {small}) = {low}*(x + {large})",
        "wrong_operation": f"{high}*x - {small} = {low}*x - {large}",
    }
    told = Say("plans", high=Price(high), small=Price(small), low=Price(low), large=Price(large))
    return Story(told, Linear(high, small, low, large), misread=misread)


def _tanks(draw: Draw) -> Story:
    inflow, outflow = draw.sample(range(3, 10), 2)
    x, low = draw.integer(5, 15), draw.integer(20, 60, step=10)
    high = low + (inflow + outflow) * x
    misread = {
        "wrong_operation": f"{inflow}*x + {low} = {high} + {outflow}*x",
        "roles_swapped": f"{low}*x + {inflow} = {high}*x - {outflow}",
        "part_missing": f"{inflow}*x = {high} - {outflow}*x",
    }
    amounts = {"low": low, "high": high, "inflow": inflow, "outflow": outflow}
    values = {name: Quantity(amount, draw.pupils.unit("l")) for name, amount in amounts.items()}
    return Story(Say("tanks", **values), Linear(inflow, low, -outflow, high), misread=misread)


def _ages(draw: Draw) -> Story:
    now, later, x = draw.integer(3, 6), draw.integer(2, 3), draw.integer(5, 14)
    years, rest = divmod((now - later) * x, later - 1)
    draw.require(now > later and not rest and 3 <= years <= 20 and 22 <= (now - 1) * x <= 40)
    before = [Line(f"{now}*x + {years} = {later}*(x + {years})")]
    told = Say("ages", who=draw.person(), now=now, later=later, years=years)
    return Story(told, Linear(now, years, later, later * years), before)


def _concert(draw: Draw) -> Story:
    child, more = draw.integer(3, 6), draw.integer(2, 5)
    adult, count = child + more, draw.integer(80, 200, step=10)
    total = child * count + more * draw.integer(25, count - 25)
    before = [
        Line(f"{adult}*x + {child}*({count} - x) = {total}"),
        Line(f"{adult}*x + {child * count} - {child}*x = {total}"),
    ]
    told = Say("concert", count=count, adult=Price(adult), child=Price(child), total=Price(total))
    return Story(told, Linear(more, child * count, 0, total), before)


def fitting(draw: Draw) -> Problem:
    return pick_equation(draw.choice((_plans, _tanks))(draw))


def in_steps(draw: Draw) -> Task:
    return guided(draw.choice((_plans, _tanks))(draw))


def on_your_own(draw: Draw) -> Problem:
    return unaided(draw.attempt(draw.choice((_ages, _concert, _plans, _tanks))))


FORMS = [
    choice(fitting, levels=["easy"], codes=["HSA-CED.A.1", "BY-GYM-M7-3-1", "EF07MA18", "ENG-KS3-A-6"]),
    story(in_steps, levels=["medium"]),
    story(on_your_own, levels=["hard"]),
]
