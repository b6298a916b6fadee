"""The probability of an event whose outcomes are equally likely."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Spinner
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    Task,
    by_case,
    categorize,
    choice,
    decimal,
    figure,
    justify,
    plain,
    story,
    task,
)
from examloom_designer.skills.probability.devices import Device, chance_mistakes, counted_out, device, share
from examloom_designer.skills.tagging import tagged


def _colour(bag: Device, places: Sequence[int], event: Say) -> Problem:
    part = sum(bag.counts[place] for place in places)
    return Problem(
        instruction=Say("how_likely", event=event),
        answer=Fraction(part, bag.total),
        check=Value(expression=f"({' + '.join(f'@count{place + 1}' for place in places)}) / @total"),
        steps=counted_out(part, bag.total),
        mistakes=[*chance_mistakes(part, bag.total), Mistake("by_colours", Fraction(len(places), 3))],
    )


def one_colour(draw: Draw) -> Problem:
    bag, place = device(draw), draw.integer(0, 2)
    problem = _colour(bag, [place], Say("getting", colour=bag.colour(place)))
    return replace(problem, prompt=bag.intro, figure=bag.shown(draw))


def colours(draw: Draw) -> Task:
    bag, (a, b, c) = device(draw), draw.shuffled(range(3))
    parts = [
        _colour(bag, [a], Say("getting", colour=bag.colour(a))),
        _colour(bag, [a, b], Say("either", one=bag.colour(a), other=bag.colour(b))),
        _colour(bag, [a, c], Say("other_than", colour=bag.colour(b))),
    ]
    return Task(
        stem=bag.intro,
        figure=bag.shown(draw),
        parts=parts[:2] if draw.easy else parts,
        bloom=None if draw.easy else "Analyze",
    )


def ticket(draw: Draw) -> Problem:
    size = draw.choice((10, 12, 15, 20) if draw.easy else (20, 24, 25, 30))
    k, numbers = draw.integer(3, 6), range(1, size + 1)
    limit = size - k
    kind, test, hits = draw.in_turn(
        (
            ("multiple", "divides(@k, x)", [x for x in numbers if x % k == 0]),
            ("above", "x > @limit", [x for x in numbers if x > limit]),
            ("divisor", "divides(x, @n)", [x for x in numbers if size % x == 0]),
            ("prime", "is_prime(x)", [x for x in numbers[1:] if all(x % d for d in range(2, x))]),
        )[: 2 if draw.easy or draw.pupils.grade < 6 else 4]
    )
    return Problem(
        prompt=Say(draw.variant("draws"), n=size),
        instruction=Say("how_likely", event=Say(f"events.{kind}")),
        values={"k": k, "limit": limit},
        answer=Fraction(len(hits), size),
        check=Value(expression=f"count(those(x, integers(1, @n), {test})) / @n"),
        steps=[
            Line(say=Say("fitting", hits=tuple(hits)), credit=Say("cases_counted")),
            share(len(hits), size),
        ],
        mistakes=chance_mistakes(len(hits), size),
    )


def ticket_claim(draw: Draw) -> Problem:
    problem = ticket(draw)
    return replace(problem, conclusion=Say("is_likely"), facts_first=True)


def remaining(draw: Draw) -> Problem:
    a, b = (decimal(Fraction(draw.integer(2, 9), 20)) for _ in range(2))
    return Problem(
        prompt=Say(draw.variant("three_ways"), a=a, b=b),
        answer=1 - a - b,
        check=Value(expression="1 - @a - @b"),
        steps=[f"{a} + {b} = {plain(a + b)}", f"1 - {plain(a + b)} = {plain(1 - a - b)}"],
        mistakes=[Mistake("opposite", a + b), Mistake("one_forgotten", 1 - a)],
    )


def filled_up(draw: Draw) -> Problem:
    chance, scale = draw.fraction((3, 4, 5, 8)), draw.integer(2, 6)
    wins, total = chance.numerator * scale, chance.denominator * scale
    return Problem(
        prompt=Say("filled_up", blanks=total - wins, p=chance),
        answer=wins,
        check=Solutions(statements=("x / (x + @blanks) = @p",)),
        steps=[
            Line(f"1 - {chance} = {1 - chance}", say=Say("blank_share")),
            Line(
                f"{total - wins} : {(1 - chance).numerator} * {chance.denominator} = {total}",
                say=Say("all_tickets"),
            ),
            f"{total} - {total - wins} = {wins}",
        ],
    )


def better_stall(draw: Draw) -> Problem:
    m, n = draw.choice(((10, 20), (20, 50), (10, 25), (25, 50), (20, 25), (10, 50)))
    a = draw.integer(2, m // 2)
    b = draw.integer(a + 1, n // 2 + 2)
    one, other = decimal(Fraction(a, m)), decimal(Fraction(b, n))
    draw.require(one != other)
    draw.prefer(one > other or draw.chance(0.4))
    return Problem(
        instruction=Say("stalls", a=a, m=m, b=b, n=n),
        prompt=Say("second_better"),
        answer=other > one,
        check=Truth(statement="@b / @n > @a / @m"),
        steps=[f"{a}/{m} = {one}", f"{b}/{n} = {other}", f"{other} {'>' if other > one else '<'} {one}"],
    )


def on_the_scale(draw: Draw) -> Problem:
    chance = draw.choice([Fraction(n, 20) for n in (0, 1, 2, 3, 4, 5, 10, 15, 16, 17, 18, 19, 20)])
    half = Fraction(1, 2)
    word = "unlikely" if chance < half else "likely" if chance > half else "evens"
    draw.require(0 < chance < 1)
    return Problem(
        prompt=Say("first", first=draw.in_turn((chance, decimal(chance), Quantity(int(chance * 100), "%")))),
        answer=Say(word),
        check=by_case(constants=("2",), unlikely="@entry < 1/2", evens="@entry = 1/2", likely="@entry > 1/2"),
        steps=[f"{decimal(chance)} {'<' if chance < half else '>' if chance > half else '='} 1/2"],
    )


def equally_likely(draw: Draw) -> Problem:
    """The sections are equal, but a number may have several of them."""
    counts = draw.shuffled(
        draw.choice(((1, 2, 3), (2, 2, 2), (2, 3, 3), (3, 3, 3), (1, 2, 2, 3), (2, 2, 2, 2)))
    )
    numbers, size, total = draw.sample(range(1, 10), len(counts)), len(counts), sum(counts)
    sectors = draw.shuffled([str(n) for n, count in zip(numbers, counts, strict=True) for _ in range(count)])
    fair = len(set(counts)) == 1
    return Problem(
        instruction=Say("spun"),
        prompt=Say("all_equal", p=Fraction(1, size)),
        figure=Spinner(sectors=tuple(sectors)),
        answer=fair,
        check=Truth(statement="min(@counts) / @total = @p"),
        steps=[
            Say("sectors_equal", fair=fair),
            Line(
                f"{min(counts)}/{total} {'=' if fair else '!='} 1/{size}",
                say=Say("for_number", n=numbers[counts.index(min(counts))]),
            ),
        ],
    )


def neither(draw: Draw) -> Problem:
    (j, k), times = draw.choice(((2, 3), (2, 5), (3, 4), (3, 5), (4, 5))), draw.integer(2, 4)
    size = j * k * times
    either = size // j + size // k - times
    return Problem(
        prompt=Say("neither", n=size, j=j, k=k),
        answer=Fraction(size - either, size),
        check=Value(expression="count(those(x, integers(1, @n), mod(x, @j) > 0 and mod(x, @k) > 0)) / @n"),
        steps=[
            Line(f"{size} : {j} + {size} : {k} = {either + times}", say=Say("multiples")),
            Line(f"{size} : {j * k} = {times}", say=Say("counted_twice")),
            f"{either + times} - {times} = {either}",
            f"1 - {either}/{size} = {Fraction(size - either, size)}",
        ],
        mistakes=[
            Mistake("opposite", Fraction(either, size)),
            Mistake("overlap", Fraction(size - either - times, size)),
        ],
    )


FORMS = tagged(
    __name__,
    [
        choice(one_colour, levels=["easy"]),
        figure(colours, levels=["easy", "medium"]),
        task(ticket, levels=["easy"]),
        choice(ticket, levels=["easy"]),
        story(remaining, levels=["medium"], grades=(6, 12)),
        categorize(
            on_the_scale,
            into=[Say("unlikely"), Say("evens"), Say("likely")],
            say="scale",
            levels=["easy"],
            grades=(6, 8),
        ),
        justify(ticket_claim, levels=["medium"]),
        justify(equally_likely, levels=["medium"], grades=(5, 9)),
        story(filled_up, levels=["hard"], grades=(6, 12)),
        justify(better_stall, levels=["hard"]),
        story(neither, levels=["hard"], grades=(8, 12)),
    ],
    {
        "remaining on_the_scale better_stall": "7.SP.C.5",
        "colours ticket remaining filled_up neither": "HSS-CP.A.1 BY-GYM-M8-5-1",
        "ticket equally_likely": "EF05MA22",
        "equally_likely": "BY-GYM-M8-5-3",
        "colours remaining filled_up": "ENG-KS3-P-2",
    },
)
