"""Brackets first, then multiplying and dividing, then adding and subtracting."""

from dataclasses import replace

from examloom_contracts.checks import Condition, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Price,
    Problem,
    Say,
    choice,
    drill,
    find_error,
    gap,
    story,
    task,
)
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.sums import calculation

Chain = list[str]
"""A term, and what it becomes with each operation."""


def _problem(chain: Chain, **wrong: Chain) -> Problem:
    def lines(terms: Chain) -> list[str]:
        return [chain[0], *(f"= {term}" for term in terms)]

    mistakes = [Mistake(why, int(terms[-1]), lines(terms)) for why, terms in wrong.items()]
    return calculation(chain[0], int(chain[-1]), lines(chain[1:]), mistakes)


def two_operations(draw: Draw) -> Problem:
    a, b, c = draw.sample(range(2, 10), 3)
    big = b * c + draw.integer(3, 30)
    return draw.in_turn(
        (
            _problem(
                [f"{a + 9} + {b}*{c}", f"{a + 9} + {b * c}", f"{a + 9 + b * c}"],
                left_to_right=[f"{a + 9 + b}*{c}", f"{(a + 9 + b) * c}"],
                other_operation=[f"{a + 9} + {b + c}", f"{a + 9 + b + c}"],
            ),
            _problem(
                [f"{big} - {b}*{c}", f"{big} - {b * c}", f"{big - b * c}"],
                left_to_right=[f"{big - b}*{c}", f"{(big - b) * c}"],
                step_missed=[f"{b * c}"],
            ),
            _problem(
                [f"{a}*({b} + {c})", f"{a}*{b + c}", f"{a * (b + c)}"],
                brackets_ignored=[f"{a * b} + {c}", f"{a * b + c}"],
                step_missed=[f"{b + c}"],
            ),
            _problem(
                [f"{a * c} + {b * c} : {c}", f"{a * c} + {b}", f"{a * c + b}"],
                left_to_right=[f"{(a + b) * c} : {c}", f"{a + b}"],
                step_missed=[f"{b}"],
            ),
        )
    )


def three_operations(draw: Draw) -> Problem:
    a, b, c, d = draw.sample(range(2, 10), 4)
    b += draw.integer(1, 9) if draw.pupils.grade > 4 else 0
    inner = a * (b + c)
    big = inner + draw.integer(5, 40)
    return draw.in_turn(
        (
            _problem(
                [f"{big} - {a}*({b} + {c})", f"{big} - {a}*{b + c}", f"{big} - {inner}", f"{big - inner}"],
                left_to_right=[f"{big} - {a}*{b + c}", f"{big - a}*{b + c}", f"{(big - a) * (b + c)}"],
                brackets_ignored=[f"{big} - {a * b} + {c}", f"{big - a * b} + {c}", f"{big - a * b + c}"],
            ),
            _problem(
                [f"{a}*{b} + {c * d} : {d}", f"{a * b} + {c * d} : {d}", f"{a * b} + {c}", f"{a * b + c}"],
                step_missed=[f"{a * b} + {c * d} : {d}", f"{a * b} + {c * d}", f"{a * b + c * d}"],
            ),
            _problem(
                [
                    f"({b + d} - {d})*{a} + {c}*{d}",
                    f"{b}*{a} + {c}*{d}",
                    f"{a * b} + {c * d}",
                    f"{a * b + c * d}",
                ],
                left_to_right=[f"{b}*{a} + {c}*{d}", f"{a * b + c}*{d}", f"{(a * b + c) * d}"],
            ),
        )
    )


def nested(draw: Draw) -> Problem:
    a, b, c, d = draw.sample(range(2, 10), 4)
    rest = draw.integer(3, 12)
    big = a * (b + c) + rest
    return _problem(
        [
            f"[{big} - {a}*({b} + {c})]*{d}",
            f"[{big} - {a}*{b + c}]*{d}",
            f"[{big} - {a * (b + c)}]*{d}",
            f"{rest}*{d}",
            f"{rest * d}",
        ]
    )


def from_words(draw: Draw) -> Problem:
    a, b, c, d = draw.sample(range(3, 13), 4)
    key, model, chain = draw.choice(
        (
            (
                "sum_times",
                "(@a + @b)*(@c - @d)",
                [f"({a} + {b})*({c + d} - {d})", f"{a + b}*{c}", f"{(a + b) * c}"],
            ),
            (
                "product_plus",
                "@a*@b + (@c - @d)",
                [f"{a}*{b} + ({c + d} - {d})", f"{a * b} + {c}", f"{a * b + c}"],
            ),
        )
    )
    return replace(
        _problem(chain),
        instruction=Say("write_term"),
        prompt=Say(f"words.{key}", a=a, b=b, c=c + d, d=d),
        check=Value(expression=model),
    )


def which_term(draw: Draw) -> Problem:
    a, b, c = draw.sample(range(3, 13), 3)
    return Problem(
        prompt=Say("which_term", a=a, b=b, c=c),
        answer=f"({a} + {b})*{c}",
        check=Value(expression="(@a + @b)*@c", form="term"),
        mistakes=[
            Mistake("brackets_ignored", f"{a} + {b}*{c}"),
            Mistake("brackets_misplaced", f"{a}*({b} + {c})"),
            Mistake("other_operation", f"({a}*{b}) + {c}"),
        ],
    )


def place_brackets(draw: Draw) -> Problem:
    a, b, c, d = draw.sample(range(2, 10), 4)
    tries = {f"{a}*({b} + {c}) + {d}": a * (b + c) + d, f"{a}*({b} + {c} + {d})": a * (b + c + d)}
    answer = draw.choice(list(tries))
    flat = f"{a}*{b} + {c} + {d}"
    return Problem(
        prompt=Say("place_brackets", flat=flat, goal=tries[answer]),
        answer=answer,
        check=Condition(statements=("@answer = @goal", "@flat != @goal")),
        steps=[
            Line(f"{flat} = {a * b + c + d}", scores=False),
            *(
                f"{term} = {value}"
                for term, value in sorted(tries.items(), key=lambda tried: tried[0] == answer)
            ),
        ],
    )


def shopping(draw: Draw) -> Problem:
    n, m, cheap, dear = draw.integer(3, 6), draw.integer(2, 3), draw.integer(3, 6), draw.integer(7, 9)
    cost = n * cheap + m * dear
    paid = 50 if cost < 50 else 100
    told = Say("tickets", n=n, m=m, cheap=Price(cheap), dear=Price(dear), paid=Price(paid))
    chain = [
        f"{paid} - ({n}*{cheap} + {m}*{dear})",
        f"= {paid} - ({n * cheap} + {m * dear})",
        f"= {paid} - {cost}",
        f"= {paid - cost}",
    ]
    return Problem(
        prompt=told,
        instruction=Say("write_term"),
        answer=Price(paid - cost),
        check=Value(expression="@paid - (@n*@cheap + @m*@dear)"),
        steps=chain,
        conclusion=Say("change"),
    )


FORMS = tagged(
    __name__,
    [
        gap(two_operations, (3, 4), levels=["easy"]),
        choice(two_operations, levels=["easy"]),
        drill(three_operations, (2, 3), levels=["medium"]),
        drill(nested, (1, 2), levels=["medium"], grades=(5, 8)),
        find_error(three_operations, levels=["hard"]),
        task(place_brackets, levels=["hard"]),
        task(from_words, levels=["medium"], grades=(4, 8)),
        choice(which_term, levels=["easy"], grades=(4, 8)),
        story(shopping, levels=["medium", "hard"], grades=(4, 8)),
    ],
    {
        "two_operations three_operations nested place_brackets shopping": "5.OA.A.1 BY-GYM-M5-3.2-2",
        "from_words which_term shopping": "5.OA.A.2",
        "from_words which_term": "BY-GYM-M5-3.2-1",
    },
)
