"""Times of day and dates. Add a duration to either; the difference of two is a duration."""

import calendar
import datetime

from examloom_validator.proof.algebra.limits import Undefined
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.functions import function
from examloom_validator.proof.values import MIDNIGHT, SECOND

DAY = 86_400
EPOCH = Term.atom("[date]")


@function
def clock(hours: int, minutes: int, half: str = "") -> Term:
    if not (0 <= minutes < 60 and 0 <= hours <= (12 if half else 24)):
        raise Undefined("there is no such time of day")
    return MIDNIGHT + SECOND * 60 * (minutes + 60 * (hours % 12 + 12 * (half == "pm") if half else hours))


def _seconds(time: Term) -> int:
    return int(((time - MIDNIGHT) / SECOND).real) % DAY


@function
def hour(time: Term) -> int:
    return _seconds(time) // 3600


@function
def minute(time: Term) -> int:
    return _seconds(time) // 60 % 60


@function
def on_dial(time: Term) -> Term:
    """From 1:00 to 12:59, as a clock face shows it."""
    return clock(hour(time) % 12 or 12, minute(time))


@function
def elapsed(start: Term, end: Term) -> Term:
    """Past midnight, if the end is the earlier time."""
    return SECOND * ((_seconds(end) - _seconds(start)) % DAY)


@function
def date(year: int, month: int, day: int) -> Term:
    return EPOCH + SECOND * DAY * datetime.date(year, month, day).toordinal()


def _day(term: Term) -> datetime.date:
    return datetime.date.fromordinal(int(((term - EPOCH) / SECOND).real // DAY))


@function
def day_of(term: Term) -> int:
    return _day(term).day


@function
def month_of(term: Term) -> int:
    return _day(term).month


@function
def year_of(term: Term) -> int:
    return _day(term).year


@function
def weekday(term: Term) -> int:
    """1 is Monday."""
    return _day(term).isoweekday()


@function
def days_in_month(year: int, month: int) -> int:
    return calendar.monthrange(year, month)[1]
