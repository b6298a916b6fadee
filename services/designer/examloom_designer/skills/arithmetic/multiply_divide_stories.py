"""Stories of equal groups, arrays and "times as many", in one step or several."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Table
from examloom_designer.kit import Draw, Mistake, Price, Problem, Say, Task, choice, story
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.facts import fact
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import divides, multiplies, reach
from examloom_designer.skills.whole_numbers.sums import step_from


def _factors(draw: Draw) -> tuple[int, int]:
    if draw.pupils.grade <= 3 or draw.easy:
        return fact(draw)
    return draw.integer(4, 9) if draw.pupils.grade == 4 else draw.integer(12, 29), draw.choice(
        (12, 15, 16, 18, 24, 25, 32, 36, 48)
    )


def total_unknown(draw: Draw) -> Problem:
    return stories.grouped(draw, *_factors(draw))


def sharing(draw: Draw) -> Problem:
    return stories.grouped(draw, *_factors(draw), draw.choice(("size", "n")))


def which_sum(draw: Draw) -> Problem:
    n, size = fact(draw)
    draw.require(n != size)
    if divides(draw.pupils) and draw.chance():
        total = n * size
        return stories.as_choice_of_sum(
            stories.grouped(draw, n, size, "n"), f"{total} : {size}", f"{total} - {size}", f"{total} + {size}"
        )
    return stories.as_choice_of_sum(
        stories.grouped(draw, n, size), f"{n}*{size}", f"{n} + {size}", f"{max(n, size)} - {min(n, size)}"
    )


def times_as_many(draw: Draw) -> Problem:
    n, size = draw.integer(3, 6), draw.integer(4, 9 if draw.pupils.grade < 4 else 24)
    asked = draw.choice(("larger", "smaller", "factor"))
    answer, model, line, wrong = {
        "larger": (n * size, "@n*@size", f"{n}*{size} = {n * size}", n + size),
        "smaller": (size, "@total/@n", f"{n * size} : {n} = {size}", n * size - n),
        "factor": (n, "@total/@size", f"{n * size} : {size} = {n}", n * size - size),
    }[asked]
    told = Say(f"times.{asked}", **stories.cast(draw), n=n, size=size, total=n * size)
    return Problem(
        prompt=told,
        answer=answer,
        check=Value(expression=model),
        steps=[line],
        mistakes=[Mistake("other_operation", wrong)],
        conclusion=Say("times.say_factor" if asked == "factor" else "pairs.friends.say_second"),
    )


def some_used(draw: Draw) -> Problem:
    n, size = _factors(draw)
    total = n * size
    used = draw.integer(max(2, total // 5), total * 2 // 3)
    told = Say("some_used", **stories.cast(draw), n=n, size=size, used=used, age=draw.integer(8, 12))
    return Problem(
        prompt=told,
        answer=total - used,
        check=Value(expression="@n*@size - @used"),
        steps=[f"{n}*{size} = {total}", step_from(total, -used)],
        mistakes=[Mistake("step_missed", total)],
        conclusion=Say("left"),
    )


def price_list(draw: Draw) -> Task:
    child, n, m = (
        draw.integer(3, 6),
        draw.integer(3, 9) if draw.pupils.grade <= 3 else draw.integer(18, 28),
        draw.integer(2, 4),
    )
    adult, senior = child + draw.integer(2, 3), child + 1
    table = Table(
        rows=[
            [draw.text(Say(f"fares.{who}")), draw.text(Price(fare))]
            for who, fare in (("adult", adult), ("child", child), ("senior", senior))
        ]
    )
    cost = n * child + m * adult
    budget = (cost // 50 + 1) * 50
    first = Problem(
        prompt=Say("children_pay", n=n),
        answer=Price(n * child),
        check=Value(expression="@n*@r2c2"),
        steps=[f"{n}*{child} = {n * child}"],
    )
    second = Problem(
        prompt=Say("change_left", m=m, budget=Price(budget)),
        answer=Price(budget - cost),
        check=Value(expression=f"@budget {draw.pupils.currency} - @n*@r2c2 - @m*@r1c2"),
        steps=[f"{m}*{adult} = {m * adult}", step_from(n * child, m * adult), step_from(budget, -cost)],
        conclusion=Say("change"),
    )
    return Task(stem=Say("outing", n=n), figure=table, parts=[first, second])


def two_lots(draw: Draw) -> Problem:
    (n, size), (m, each) = _factors(draw), _factors(draw)
    draw.require(size > each + 1 and n * size + m * each <= reach(draw.pupils))
    return stories.two_lots(draw, n, size, m, each)


def pooled(draw: Draw) -> Problem:
    return stories.pooled(draw, *_factors(draw))


FORMS = tagged(
    __name__,
    [
        story(total_unknown, levels=["easy"], when=multiplies),
        choice(which_sum, levels=["easy"], when=multiplies),
        story(sharing, levels=["easy"], when=divides),
        story(pooled, levels=["hard"], when=divides),
        story(times_as_many, levels=["medium"], bloom="Analyze", grades=(3, 6)),
        story(some_used, levels=["medium"], when=multiplies),
        story(two_lots, levels=["medium", "hard"], when=multiplies),
        story(price_list, levels=["medium", "hard"], grades=(3, 6)),
    ],
    {
        "total_unknown which_sum sharing pooled": "3.OA.A.3",
        "some_used two_lots price_list": "3.OA.D.8 BY-GS-M34-1.3-2",
        "times_as_many": "4.OA.A.1 4.OA.A.2 ENG-Y5-MD-11",
        "which_sum pooled some_used two_lots price_list": "4.OA.A.3",
        "which_sum": "BY-GS-M12-1.3-2",
        "total_unknown which_sum sharing pooled some_used two_lots": "BY-GS-M12-1.3-5 ENG-Y2-MD-4",
        "total_unknown which_sum sharing pooled times_as_many price_list": "BY-GS-M34-1.3-1",
        "some_used price_list": "BY-GS-M34-1.3-4",
        "total_unknown which_sum some_used two_lots": "EF02MA07 EF03MA07",
        "sharing pooled": "EF03MA08 EF04MA07",
        "total_unknown which_sum times_as_many some_used two_lots price_list": "EF04MA06 ENG-Y4-MD-5",
        "total_unknown which_sum sharing pooled some_used two_lots price_list": "EF05MA08 ENG-Y5-MD-10",
        "total_unknown which_sum sharing pooled times_as_many some_used two_lots": "ENG-Y3-MD-3",
    },
)
