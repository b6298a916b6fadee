"""Numbers in words and in digits."""

import re
from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_contracts.figures import Table
from examloom_designer.kit import Draw, Mistake, Problem, Say, Words, choice, drill, match, task
from examloom_designer.skills.whole_numbers.ranges import numeral, places_of, reach

_NAMED = "number_named(@r1c1), number_named(@r2c1), number_named(@r3c1)"


def _in_words(draw: Draw, number: int) -> Words:
    # It loads all of its languages, which only this skill should pay for.
    from num2words import num2words  # type: ignore[import-untyped]

    locale = draw.pupils.locale
    words = num2words(number, lang={"de-DE": "de", "pt-BR": "pt_BR"}.get(locale, "en"))
    if locale == "de-DE":
        return Words(re.sub(r"eins(?=tausend| Mill)", "ein", words))
    if locale == "pt-BR":
        return Words(words.replace(",", ""))
    if locale == "en-US":
        return Words(re.sub(r"(thousand|illion) and ", r"\1, ", words).replace(" and ", " "))
    return Words(words)


def _number(draw: Draw) -> int:
    """Large numbers have empty places, which keep their names short and are what pupils find hard."""
    pupils = draw.pupils
    if reach(pupils) == 20 or pupils.grade == 0:
        return draw.integer(3, 20)
    beyond_millions = pupils.grade >= (5 if pupils.country == "de" else 6)
    first, *rest = places_of(numeral(draw, 10**9 if beyond_millions else reach(pupils)))
    kept = draw.sample(rest, min(len(rest), 1 if len(rest) == 2 and not draw.easy else 2))
    return sum(digit * place for digit, place in (first, *kept)) * (
        draw.choice((1, 10, 100)) if beyond_millions else 1
    )


def _look_alikes(n: int) -> list[tuple[str, int]]:
    digits = str(n)
    if n <= 20:
        return [("sounds_alike", other) for other in ((n + 10) % 20, n - 1, n + 1, n - 2) if 0 < other <= 20]
    if n < 100:
        return [
            ("swapped", int(digits[::-1])),
            *(("sounds_alike", other) for other in (10 + n // 10, n // 10 * 10, 10 + n % 10)),
        ]
    moved = {
        int(digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :]) for at in range(len(digits) - 1)
    }
    return [
        ("wrong_place", other)
        for other in sorted(moved | {int(digits.replace("0", "", 1)), n // 10})
        if other != n
    ]


def name(draw: Draw) -> Problem:
    n = _number(draw)
    return Problem(
        instruction=Say("in_words"),
        prompt=str(n),
        answer=_in_words(draw, n),
        check=Value(expression="@prompt", form="words"),
        mistakes=[Mistake(why, _in_words(draw, other)) for why, other in _look_alikes(n)],
    )


def pick_name(draw: Draw) -> Problem:
    return replace(name(draw), instruction=Say("how_written"))


def _table(draw: Draw) -> tuple[list[int], Table]:
    numbers = [_number(draw) for _ in range(3)]
    draw.require(len(set(numbers)) == 3)
    rows = [[_in_words(draw, n).text, draw.text(n)] for n in numbers]
    return numbers, Table(
        header=[draw.text(Say("words")), draw.text(Say("digits"))], rows=rows, added=[(0, 1), (1, 1), (2, 1)]
    )


def in_digits(draw: Draw) -> Problem:
    numbers, key = _table(draw)
    return Problem(
        instruction=Say("in_digits"),
        figure=key.blank(),
        answer_figure=key,
        answer=tuple(numbers),
        check=Value(expression=_NAMED),
        response="gap",
    )


def spread(draw: Draw) -> Problem:
    numbers, key = _table(draw)
    low, middle, high = sorted(numbers)
    return Problem(
        instruction=Say("spread"),
        figure=Table(rows=[row[:1] for row in key.rows]),
        answer=high - low,
        check=Value(expression=f"range({_NAMED})"),
        steps=[", ".join(map(str, numbers)), f"{low} < {middle} < {high}", f"{high} - {low} = {high - low}"],
    )


FORMS = [
    match(name, say="match_names", levels=["easy"]),
    choice(pick_name, levels=["easy"]),
    drill(name, (2, 3), levels=["medium"], bloom="Analyze", type="short_answer"),
    task(in_digits, levels=["easy"], type="fill_blank"),
    task(spread, levels=["hard"]),
]
