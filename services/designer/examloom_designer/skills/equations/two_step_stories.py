"""Stories that lead to ax + b = c or to p(x + q) = r."""

from examloom_contracts.checks import Truth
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


def _misread(a: object, b: object, total: object) -> dict[str, str]:
    return {
        "roles_swapped": f"{b}*x + {a} = {total}",
        "all_multiplied": f"{a}*(x + {b}) = {total}",
        "wrong_operation": f"{a}*x - {b} = {total}",
    }


def _fixed_and_rate(draw: Draw) -> Story:
    """A starting amount, and the same again for each hour, week or game."""
    key, rates, starts, most = draw.choice(
        (("canoe", (6, 12), (4, 15), 7), ("saving", (4, 12), (15, 60), 14), ("bowling", (4, 8), (2, 5), 6))
    )
    rate, start, x = draw.integer(*rates), draw.integer(*starts), draw.integer(3, most)
    total = rate * x + start
    draw.require(rate != start)
    told = Say(key, who=draw.person(), rate=Price(rate), start=Price(start), total=Price(total))
    return Story(told, Linear(rate, start, 0, total), misread=_misread(rate, start, total))


def _shopping(draw: Draw) -> Story:
    count, extra = draw.integer(3, 8), draw.integer(4, 12)
    each = draw.integer(2, 5) if draw.easy or not draw.pupils.decimals else draw.decimal(1.2, 3.8)
    total = count * each + extra
    draw.require(count != extra)
    told = Say("shopping", who=draw.person(), count=count, extra=Price(extra), total=Price(total))
    misread = _misread(count, extra, total)
    return Story(told, Linear(count, extra, 0, total), misread=misread, unit="money")


def _outing(draw: Draw) -> Story:
    count, snack, ticket = draw.integer(3, 7), draw.integer(2, 5), draw.integer(7, 14)
    total = count * (ticket + snack)
    draw.require(count != snack)
    misread = {
        "part_missing": f"{count}*x + {snack} = {total}",
        "roles_swapped": f"{snack}*(x + {count}) = {total}",
        "wrong_operation": f"{count}*(x - {snack}) = {total}",
    }
    told = Say("outing", count=count, snack=Price(snack), total=Price(total))
    before = [Line(f"{count}*(x + {snack}) = {total}", f"/ {count}")]
    return Story(told, Linear(1, snack, 0, ticket + snack), before, misread, "money")


def _garden(draw: Draw) -> Story:
    width, more, unit = draw.integer(4, 15), draw.integer(3, 9), draw.pupils.unit("m")
    around = 4 * width + 2 * more
    told = Say("garden", more=Quantity(more, unit), around=Quantity(around, unit), unit=Words(unit))
    before = [Line(f"2*x + 2*(x + {more}) = {around}")]
    return Story(told, Linear(4, 2 * more, 0, around), before, unit=unit, constants=("2",))


def fitting(draw: Draw) -> Problem:
    return pick_equation(draw.choice((_fixed_and_rate, _fixed_and_rate, _shopping, _outing))(draw))


def in_steps(draw: Draw) -> Task:
    return guided(draw.choice((_fixed_and_rate, _fixed_and_rate, _shopping, _outing))(draw))


def on_your_own(draw: Draw) -> Problem:
    return unaided(draw.choice((_garden, _outing) if draw.hard else (_fixed_and_rate, _shopping))(draw))


def plausible(draw: Draw) -> Problem:
    """The equation always has a solution; whether it makes sense in the story is the question."""
    rate, start = draw.choice((2, 4, 5)), draw.integer(6, 15)
    total = rate * draw.integer(4, 9) + start + draw.choice((0, 1, 1, rate - 1))
    linear = Linear(rate, start, 0, total)
    whole = isinstance(linear.solution, int)
    return Problem(
        instruction=Say("fair.text", rate=Price(rate), start=Price(start)),
        prompt=Say("fair.claim", total=Price(total)),
        answer=whole,
        check=Truth(statement="is_integer((@total - @start)/@rate)"),
        steps=[*linear.lines(), Say("fair.whole" if whole else "fair.broken")],
    )


SETTING_UP = ["7.EE.B.4a", "HSA-CED.A.1", "BY-GYM-M7-3-1", "EF07MA18", "ENG-KS3-A-6"]
FORMS = [
    choice(fitting, levels=["easy"], codes=SETTING_UP),
    story(in_steps, levels=["medium"]),
    story(on_your_own, levels=["medium", "hard"]),
    justify(plausible, levels=["hard"]),
]
