"""Days, weeks and months, with a page of the calendar."""

import calendar
from dataclasses import dataclass, replace

from examloom_contracts.figures import Table
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Year,
    by_case,
    choice,
    figure,
    gap,
    justify,
    story,
)
from examloom_designer.skills.measures.amounts import COUNT
from examloom_designer.skills.measures.posing import asked, derived, word_problem
from examloom_designer.skills.tagging import tagged

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@dataclass(frozen=True)
class Month:
    year: int
    number: int

    @classmethod
    def of(cls, draw: Draw) -> "Month":
        return cls(draw.integer(2026, 2030), draw.integer(3, 11))

    def say(self, key: str, **values: int) -> Say:
        names = {"month": Say(f"months.m{self.number}"), "next": Say(f"months.m{self.number + 1}")}
        return Say(key, year=Year(self.year), **names, **values)

    def page(self, draw: Draw) -> Table:
        first = calendar.SUNDAY if draw.pupils.country in ("us", "br") else calendar.MONDAY
        layout = calendar.Calendar(first)
        header = tuple(
            draw.text(Say(DAYS[day]))[: 2 if draw.pupils.country == "de" else 3]
            for day in layout.iterweekdays()
        )
        weeks = layout.monthdayscalendar(self.year, self.number)
        return Table(header=header, rows=tuple(tuple(str(day or "–") for day in week) for week in weeks))


def _weekday(draw: Draw, key: str, later: int) -> Problem:
    month, day = Month.of(draw), draw.integer(2, 20 - later)
    index = calendar.weekday(month.year, month.number, day + later)
    date = f"date(@year, {month.number}, @day{' + @later' * bool(later)})"
    cases = {name: f"weekday({date}) = {place}" for place, name in enumerate(DAYS, 1)}
    check = by_case(constants=tuple(map(str, (month.number, *range(2, 8)))), **cases)
    steps: list[str | Say] = [f"{day} + {later} = {day + later}"] if later else []
    mistakes = [Mistake("day_off", Say(DAYS[(index + shift) % 7])) for shift in (-1, 1, 2)]
    return asked(
        month.say(key, day=day, later=later),
        Say(DAYS[index]),
        check,
        [*steps, Say("column", date=day + later)],
        mistakes,
        month.page(draw),
    )


def weekday(draw: Draw) -> Problem:
    return _weekday(draw, "weekday", 0)


def weekday_later(draw: Draw) -> Problem:
    return _weekday(draw, "weekday_later", draw.integer(3, 10))


def days(draw: Draw) -> Problem:
    young = draw.pupils.grade < 2
    weeks, extra = draw.integer(1, 2 if young else 6), draw.integer(2, 6)
    step = f"{' + '.join(['7'] * weeks) if young else f'{weeks} * 7'} + {extra} = {7 * weeks + extra}"
    problem = asked(
        Say("days", weeks=weeks, extra=extra), 7 * weeks + extra, derived("@weeks wk + @extra d"), [step]
    )
    return replace(problem, instruction=Say("complete"))


def months(draw: Draw) -> Problem:
    years, extra = 1 if draw.pupils.grade < 2 else draw.integer(1, 3), draw.integer(2, 8)
    step = f"{' + '.join(['12'] * years)} + {extra} = {12 * years + extra}"
    problem = asked(
        Say("in_months", years=years, extra=extra),
        12 * years + extra,
        derived('@years yr + @extra "mo"'),
        [step],
    )
    return replace(problem, instruction=Say("complete"))


def waiting(draw: Draw) -> Problem:
    month, today = Month.of(draw), draw.integer(2, 12)
    day = draw.integer(today + 3, 20)
    mistakes = COUNT.mistakes(day_off=day - today + 1, opposite=day + today)
    return word_problem(
        month.say("waiting", today=today, day=day),
        day - today,
        derived("@day - @today"),
        [f"{day} - {today} = {day - today}"],
        mistakes,
    )


def borrowed(draw: Draw) -> Problem:
    month, extra = Month.of(draw), draw.integer(2, 4)
    day = draw.integer(15 + extra, 20 if draw.pupils.grade < 2 else 30)
    ago = 14 + extra
    steps = ["7 + 7 = 14", f"14 + {extra} = {ago}", f"{day} - {ago} = {day - ago}"]
    mistakes = COUNT.mistakes(once=day - ago + 7, day_off=day - ago + 1)
    told = month.say("borrowed", day=day, weeks=2, extra=extra)
    return word_problem(told, day - ago, derived("@day - @weeks * 7 - @extra", 7), steps, mistakes)


def next_month(draw: Draw) -> Problem:
    month, today, day = Month.of(draw), draw.integer(15, 28), draw.integer(2, 14)
    length = calendar.monthrange(month.year, month.number)[1]
    wait = length - today + day
    return word_problem(
        month.say("next_month", today=today, day=day),
        wait,
        derived(f"days_in_month(@year, {month.number}) - @today + @day", month.number),
        [f"{length} - {today} = {length - today}", f"{length - today} + {day} = {wait}"],
        COUNT.mistakes(month_length=wait + 61 - 2 * length, last_step=length - today),
    )


FORMS = tagged(
    __name__,
    [
        figure(weekday, levels=["easy"]),
        choice(weekday, levels=["easy"]),
        gap(days, levels=["easy"]),
        gap(months, levels=["easy"]),
        figure(weekday_later, levels=["medium"]),
        story(waiting, levels=["medium"]),
        justify(waiting, levels=["medium"]),
        story(borrowed, levels=["medium", "hard"]),
        justify(borrowed, levels=["hard"]),
        story(next_month, levels=["medium", "hard"], grades=(2, 4)),
        justify(next_month, levels=["hard"], grades=(2, 4)),
    ],
    {
        "weekday weekday_later": "BY-GS-M12-4.1-2",
        "days months borrowed next_month": "ENG-Y3-ME-6",
        "weekday weekday_later borrowed": "EF01MA18",
        "days months weekday_later waiting borrowed next_month": "EF02MA18",
    },
)
