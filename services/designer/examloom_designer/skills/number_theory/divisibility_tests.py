"""Deciding from its digits whether a number can be divided."""

from dataclasses import replace

from examloom_contracts.checks import Condition, Truth, Value
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, justify, select, story, task, true_false
from examloom_designer.skills.number_theory.factors import division

LAST_DIGITS = {2: 10, 5: 10, 10: 10, 4: 100}
COMBINED = {6: (2, 3), 12: (4, 3), 15: (5, 3), 18: (2, 9)}


def _test(number: int, divisor: int) -> list[Line]:
    if divisor in COMBINED:
        first, second = COMBINED[divisor]
        both = Line(say=Say("combined", divisor=divisor, first=first, second=second), scores=False)
        end = number % LAST_DIGITS[first]
        return [
            both,
            replace(_test(number, first)[0], maths=division(end, first) if end > first else ""),
            *_test(number, second),
        ]
    if divisor in LAST_DIGITS:
        end = number % LAST_DIGITS[divisor]
        return [
            Line(say=Say(f"ends.{LAST_DIGITS[divisor]}", end=end, divisor=divisor, fits=end % divisor == 0))
        ]
    total = sum(map(int, str(number)))
    return [
        Line(f"{' + '.join(str(number).replace('0', ''))} = {total}", say=Say("digit_sum")),
        Line(division(total, divisor)),
    ]


def _number(draw: Draw, divisor: int, fits: bool) -> int:
    number = divisor * draw.integer(1200 // divisor, 9800 // divisor)
    # A near miss passes the test for a smaller divisor.
    return (
        number
        if fits
        else number + {4: 2, 6: draw.choice((2, 3)), 9: 3, 10: 5, 12: 6, 15: 5, 18: 6}.get(divisor, 1)
    )


def claim(draw: Draw) -> Problem:
    divisor, fits = draw.in_turn(draw.by_level((2, 3, 5, 10, 4), (3, 9, 6), (6, 12, 15, 18))), draw.chance()
    number = _number(draw, divisor, fits)
    return Problem(
        prompt=Say("divisible", number=number, divisor=divisor),
        answer=fits,
        check=Truth(statement="divides(@divisor, @number)"),
        steps=_test(number, divisor),
        mistakes=[Mistake("other_rule", not fits)],
    )


def which(draw: Draw) -> Problem:
    divisor = draw.choice((3, 4, 5) if draw.easy else (4, 6, 9))
    rights = [_number(draw, divisor, True) for _ in range(3)]
    return Problem(
        prompt=Say("which", divisor=divisor),
        answer=rights[0],
        also_right=rights[1:],
        check=Condition(statements=("divides(@divisor, @answer)",)),
        steps=[Say(f"rules.{divisor}")],
        mistakes=[Mistake("other_rule", _number(draw, divisor, False)) for _ in range(3)],
    )


def which_divisors(draw: Draw) -> Problem:
    number, tried = _number(draw, draw.choice((6, 9, 12, 15, 18, 20)), True), (2, 3, 4, 5, 9)
    fitting = tuple(n for n in tried if number % n == 0)
    return Problem(
        prompt=Say("which_divisors", number=number, tried=tried),
        answer=fitting,
        check=Value(expression=f"those(n, {{{', '.join(map(str, tried))}}}, divides(n, @number))"),
        steps=[*(line for n in (2, 4, 5, 3) for line in _test(number, n)), _test(number, 9)[-1]],
    )


def last_digit(draw: Draw) -> Problem:
    start, divisor = draw.integer(102, 989), draw.choice((6, 15) if draw.hard else (3, 9))
    known, third = sum(map(int, str(start))), 3 if draw.hard else divisor
    fitting = tuple(digit for digit in range(10) if (start * 10 + digit) % divisor == 0)
    draw.require(fitting)
    candidates = [digit for digit in range(10) if (known + digit) % third == 0]
    steps = [Line(f"{' + '.join(str(start).replace('0', ''))} = {known}", say=Say(f"rules.{divisor}"))]
    steps += [
        Line(division(known + digit, third), say=Say("with_digit", digit=digit)) for digit in candidates
    ]
    return Problem(
        prompt=Say("last_digit", start=start, divisor=divisor),
        answer=fitting,
        check=Value(
            expression="those(n, integers(0, 9), divides(@divisor, 10 * @start + n))", constants=("9", "10")
        ),
        steps=[*steps, Line(say=Say("fitting"))],
    )


def packing(draw: Draw) -> Problem:
    divisor = draw.choice((3, 6, 9))
    number = _number(draw, divisor, fits := draw.chance())
    return Problem(
        prompt=Say(draw.variant("packings"), number=number, divisor=divisor),
        answer=Say("yes" if fits else "no"),
        check=Truth(statement="divides(@divisor, @number)"),
        steps=_test(number, divisor),
        response="work",
    )


FORMS = [
    true_false(claim, levels=["easy"]),
    select(which, levels=["easy", "medium"]),
    task(which_divisors, levels=["medium"]),
    task(last_digit, levels=["medium", "hard"]),
    story(packing, levels=["medium"]),
    justify(claim, levels=["hard"]),
]
