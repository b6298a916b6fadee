"""Certain, possible and impossible, and comparing chances without fractions."""

from dataclasses import replace

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Row, Urn
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    Words,
    by_case,
    categorize,
    choice,
    figure,
    justify,
    story,
)
from examloom_designer.skills.probability.devices import COLOURS, Device, device

_WORDS = ("certain", "possible", "impossible")


def _word(hits: int, total: int, hit_formula: str, total_formula: str, prompt: Say, reason: Say) -> Problem:
    word = "impossible" if hits == 0 else "certain" if hits == total else "possible"
    return Problem(
        prompt=prompt,
        answer=Say(word),
        check=by_case(
            certain=f"{hit_formula} = {total_formula}",
            possible=f"0 < {hit_formula} < {total_formula}",
            impossible=f"{hit_formula} = 0",
        ),
        steps=[reason / word],
        mistakes=[Mistake(f"not_{other}", Say(other)) for other in _WORDS if other != word],
    )


def _cards(draw: Draw) -> tuple[list[int], Urn]:
    numbers = sorted(draw.sample(range(3, 15), 5))
    return numbers, Urn(balls={str(number): 1 for number in numbers})


def _numbered(draw: Draw, numbers: list[int]) -> Problem:
    above = draw.chance()
    low, high = numbers[0] - draw.integer(1, 2), numbers[-1] + draw.integer(1, 3)
    limit = draw.choice((low, high, draw.choice(numbers[1:-1])))
    hits = sum(number > limit if above else number < limit for number in numbers)
    formula = f"count(those(x, @values, x {'>' if above else '<'} @limit))"
    return _word(hits, len(numbers), formula, "@total", Say("number", above=above, limit=limit), Say("balls"))


def numbered_balls(draw: Draw) -> Task:
    numbers, urn = _cards(draw)
    parts = [replace(_numbered(draw, numbers), response="choice") for _ in range(3)]
    draw.require(len({part.answer for part in parts}) > 1 and len({part.prompt for part in parts}) == 3)
    return Task(stem=Say("judge_balls"), figure=urn, parts=parts)


def dice(draw: Draw) -> Problem:
    sign, limit = draw.choice(
        (
            ("<", 7),
            ("<", 9),
            (">", 6),
            ("=", 7),
            ("=", 8),
            ("=", 0),
            ("=", 2),
            ("=", 6),
            (">", 3),
            ("<", 5),
            (">", 0),
        )
    )
    hits = sum({"<": eyes < limit, ">": eyes > limit, "=": eyes == limit}[sign] for eyes in range(1, 7))
    prompt = Say("rolls" if sign == "=" else "number", above=sign == ">", limit=limit)
    formula = f"count(those(x, integers(1, 6), x {sign} @limit))"
    return _word(hits, 6, formula, "6", prompt, Say("faces"))


def best_colour(draw: Draw) -> Problem:
    bag, most = device(draw), draw.chance(0.6)
    place = list(bag.counts).index(max(bag.counts) if most else min(bag.counts))
    wanted = f"{'max' if most else 'min'}(@counts)"
    return Problem(
        prompt=bag.intro,
        instruction=Say("best_colour", most=most),
        figure=bag.shown(draw),
        answer=bag.colour(place),
        check=by_case(constants=(), **{bag.colour(at).key: f"@count{at + 1} = {wanted}" for at in range(3)}),
        steps=[bag.tallied()],
        mistakes=[Mistake("not_compared", bag.colour(at)) for at in range(3) if at != place],
    )


def best_spinner(draw: Draw) -> Problem:
    colours, size = draw.sample(COLOURS, 2), draw.choice((6, 8))
    wins = draw.sample(range(1, size), 3)
    wheels = [Device("spinner", colours, (n, size - n)) for n in wins]
    chances = {letter: f"@{letter}_count1 / @{letter}_total" for letter in "ABC"}
    best, winner = f"max({', '.join(chances.values())})", "ABC"[wins.index(max(wins))]
    return Problem(
        prompt=Say("best_spinner", colour=wheels[0].colour(0)),
        figure=Row(figures=tuple(wheel.shown(draw) for wheel in wheels)),
        answer=Say(f"letters.{winner}"),
        check=by_case(
            constants=(), **{f"letters.{key}": f"{chance} = {best}" for key, chance in chances.items()}
        ),
        steps=[Say("winning_fields", wins=tuple(wins))],
        mistakes=[Mistake("not_compared", Say(f"letters.{key}")) for key in chances if key != winner],
    )


def evened(draw: Draw) -> Problem:
    bag = device(draw, "urn", 2 if draw.medium else 3)
    few = min(bag.counts)
    place, rest = list(bag.counts).index(few), [count for count in bag.counts if count != few]
    summed = [f"{rest[0]} + {rest[1]} = {sum(rest)}"] if len(rest) > 1 else []
    return Problem(
        prompt=Say("evened", colour=bag.colour(place)),
        figure=bag.shown(draw),
        answer=sum(rest) - few,
        check=Value(expression=f"@total - @count{place + 1} - @count{place + 1}"),
        steps=[bag.tallied(), *summed, f"{sum(rest)} - {few} = {sum(rest) - few}"],
        bloom="Analyze",
    )


def fair_game(draw: Draw) -> Problem:
    wheel, (alone, one, other) = device(draw, "spinner"), draw.shuffled(range(3))
    mine, yours = wheel.counts[alone], wheel.counts[one] + wheel.counts[other]
    draw.prefer(abs(mine - yours) < 2)
    return Problem(
        instruction=Say("game", a=wheel.colour(alone), b=wheel.colour(one), c=wheel.colour(other)),
        prompt=Say("fair"),
        figure=wheel.shown(draw),
        answer=mine == yours,
        check=Truth(statement=f"@count{alone + 1} = @count{one + 1} + @count{other + 1}"),
        steps=[
            wheel.tallied(),
            f"{wheel.counts[one]} + {wheel.counts[other]} = {yours}",
            Say("same_fields", same=mine == yours)
            if mine == yours
            else f"{max(mine, yours)} > {min(mine, yours)}",
        ],
    )


def likelier(draw: Draw) -> Problem:
    bag, (one, other) = device(draw), draw.sample(range(3), 2)
    a, b = bag.counts[one], bag.counts[other]
    return Problem(
        instruction=bag.intro,
        prompt=Say("likelier", a=bag.colour(one), b=bag.colour(other)),
        figure=bag.shown(draw),
        answer=a > b,
        check=Truth(statement=f"@count{one + 1} > @count{other + 1}"),
        steps=[Line(f"{a} {'>' if a > b else '<'} {b}", say=Say("compared"))],
    )


def two_sums(draw: Draw) -> Problem:
    first, second = draw.sample(range(3, 12), 2)
    rolls = [[f"{a} + {total - a}" for a in range(1, 7) if 1 <= total - a <= 6] for total in (first, second)]
    a, b = map(len, rolls)
    ways = "count(those(r, pairs(integers(1, 6), integers(1, 6)), x_of(r) + y_of(r) = {}))"
    return Problem(
        instruction=Say("two_dice"),
        prompt=Say("likelier_sum", first=first, second=second),
        answer=a > b,
        check=Truth(statement=f"{ways.format('@first')} > {ways.format('@second')}", constants=("6",)),
        steps=[
            *(
                Say("ways", total=total, rolls=Words(", ".join(each)))
                for total, each in zip((first, second), rolls, strict=True)
            ),
            Say("ways_compared", a=a, b=b),
            Say("so", holds=a > b),
        ],
    )


_EVERY_FORM = [
    "EF01MA20",
    "EF02MA21",
    "EF03MA25",
    "EF04MA26",
    "EF05MA22",
    "BY-GS-M12-4.2-2",
    "BY-GS-M34-4.2-1",
]
FORMS = [
    figure(numbered_balls, levels=["easy"], codes=_EVERY_FORM),
    categorize(
        dice, into=[Say(word) for word in _WORDS], say="judge_dice", levels=["easy"], codes=_EVERY_FORM
    ),
    choice(best_colour, levels=["easy"], codes=_EVERY_FORM),
    choice(best_spinner, levels=["medium"], bloom="Analyze"),
    justify(likelier, levels=["medium"], bloom="Analyze", codes=_EVERY_FORM),
    story(evened, levels=["medium", "hard"]),
    justify(fair_game, levels=["hard"], codes=_EVERY_FORM),
    justify(two_sums, levels=["hard"], grades=(4, 7), codes=["EF04MA26", "EF05MA22", "BY-GS-M34-4.2-1"]),
]
