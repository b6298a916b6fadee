"""What each digit of a whole number is worth."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import BaseTen, Table
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Say,
    Words,
    choice,
    drill,
    figure,
    gap,
    match,
    story,
    task,
    true_false,
)
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import numeral, places_of, reach
from examloom_designer.skills.whole_numbers.sums import calculation, step_from

Bundles = list[tuple[int, int]]
"""How many there are of each place."""


def _total(bundles: Bundles) -> int:
    return sum(count * place for count, place in bundles)


def _sum(bundles: Bundles) -> str:
    return " + ".join(str(count * place) for count, place in bundles if count)


def _named(draw: Draw, bundles: Bundles) -> Words:
    return Words(", ".join(draw.text(Say(f"bundles.{place}", n=count)) for count, place in bundles))


def _model(bundles: Bundles) -> str:
    return " + ".join(f"{count}*{place}" for count, place in bundles)


def _places(bundles: Bundles) -> tuple[str, ...]:
    return tuple(str(place) for _, place in bundles)


def _in_a_row(bundles: Bundles) -> list[Mistake]:
    return [Mistake("in_a_row", int("".join(str(count) for count, _ in bundles)))]


def _drawn(draw: Draw, most: int = 10**6) -> Bundles:
    """From the medium level on, a place is empty."""
    bundles = places_of(numeral(draw, min(most, reach(draw.pupils))))
    if not draw.easy and len(bundles) > 2:
        del bundles[draw.integer(1, len(bundles) - 2)]
    return bundles


def _unbundled(draw: Draw, most: int) -> Bundles:
    """With more than nine ones."""
    *higher, (tens, _), (ones, _) = places_of(numeral(draw, min(most, reach(draw.pupils))))
    draw.require(tens > 1)
    return [*higher, (tens - 1, 10), (ones + 10, 1)]


def blocks(draw: Draw) -> Problem:
    bundles = _drawn(draw, 1000) if draw.easy else _unbundled(draw, 1000)
    draw.require(_total(bundles) < 500)
    counts, n = {place: count for count, place in bundles}, _total(bundles)
    return Problem(
        instruction=Say("blocks"),
        figure=BaseTen(hundreds=counts.get(100, 0), tens=counts[10], ones=counts[1]),
        answer=n,
        check=Value(expression="@total"),
        steps=[f"{_sum(bundles)} = {n}"],
        mistakes=[Mistake("all_ones", sum(counts.values())), Mistake("ten_lost", n - 10)],
    )


def compose(draw: Draw) -> Problem:
    bundles = _drawn(draw)
    return calculation(_sum(bundles), _total(bundles))


def from_places(draw: Draw) -> Problem:
    regroup = not draw.easy and reach(draw.pupils) > 20 and draw.part % 2 == 1
    bundles = _unbundled(draw, 10_000) if regroup else _drawn(draw)
    n, shown = _total(bundles), bundles if draw.easy or regroup else draw.shuffled(bundles)
    return Problem(
        instruction=Say("calculate"),
        prompt=_named(draw, shown),
        answer=n,
        check=Value(expression=_model(shown), constants=_places(shown)),
        steps=[f"{_sum(bundles)} = {n}"],
        mistakes=_in_a_row(shown),
    )


def chart(draw: Draw) -> Problem:
    numbers = (numeral(draw, min(reach(draw.pupils), 1000)), numeral(draw, min(reach(draw.pupils), 1000)))
    draw.require(numbers[0] != numbers[1])
    places = _places(places_of(numbers[0]))
    key = Table(
        header=[draw.text(Say(f"columns.{place}")) for place in ("number", *places)],
        rows=[[draw.text(n), *str(n)] for n in numbers],
        added=[(row, at + 1) for row in (0, 1) for at in range(len(places))],
    )
    return Problem(
        instruction=Say("chart"),
        figure=key.blank(),
        answer_figure=key,
        response="gap",
        answer=tuple(count for n in numbers for count, _ in places_of(n)),
        check=Value(
            expression=", ".join(f"digit(@r{row}c1, {place})" for row in (1, 2) for place in places),
            constants=places,
        ),
        steps=[f"{n} = {_sum(places_of(n))}" for n in numbers],
    )


def expanded(draw: Draw) -> Problem:
    bundles = _drawn(draw, 10**7)
    n = _total(bundles)
    return Problem(
        instruction=Say("expand"),
        prompt=str(n),
        answer=_sum(bundles),
        check=Value(expression="@prompt", form="place_values"),
        steps=[f"{n} = {_sum(bundles)}"],
    )


def as_products(draw: Draw) -> Problem:
    bundles = _drawn(draw, 10**5)
    return calculation(
        _model(bundles),
        _total(bundles),
        [f"{_sum(bundles)} = {_total(bundles)}"],
        _in_a_row(bundles),
    )


def digit_worth(draw: Draw) -> Problem:
    n = numeral(draw)
    digit, place = draw.choice(places_of(n))
    others = [digit * other for _, other in places_of(10 * n) if other != place]
    return Problem(
        prompt=Say("digit_worth", n=n, d=digit),
        statement=Say("digit_claim"),
        answer=digit * place,
        check=Value(expression="place_value(@n, @d)"),
        steps=[f"{n} = {_sum(places_of(n))}"],
        mistakes=[Mistake("wrong_place", other) for other in others],
    )


def more_or_less(draw: Draw) -> Problem:
    n = numeral(draw)
    size = draw.choice([place for _, place in places_of(n)[:-1]])
    step = size * draw.in_turn((1, -1))
    draw.require(n + step <= reach(draw.pupils))
    return Problem(
        instruction=Say("calculate"),
        prompt=Say("more_or_less", n=n, step=size, rising=step > 0),
        answer=n + step,
        check=Value(expression="@n + @step" if step > 0 else "@n - @step"),
        steps=[step_from(n, step)],
        mistakes=[Mistake("wrong_place", n + step // 10), Mistake("wrong_way", n - step)],
    )


def times_as_much(draw: Draw) -> Problem:
    first, second = numeral(draw, 10**5), numeral(draw, 10**4)
    digit, high = draw.choice(places_of(first)[:-1])
    low = dict(places_of(second)).get(digit, high)
    draw.require(high in (10 * low, 100 * low))
    return Problem(
        prompt=Say("times_as_much", d=digit, first=first, second=second),
        answer=high // low,
        check=Value(expression="place_value(@first, @d) / place_value(@second, @d)"),
        steps=[
            f"{digit}*{high} = {digit * high}",
            f"{digit}*{low} = {digit * low}",
            f"{digit * high} : {digit * low} = {high // low}",
        ],
    )


def two_builders(draw: Draw) -> Problem:
    small = reach(draw.pupils) == 20 or draw.pupils.grade == 0
    one = places_of(draw.integer(11, 19)) if small else _unbundled(draw, 1000)
    step = draw.integer(2, 6) if small else 10 * draw.integer(1, 3)
    n = _total(one)
    draw.require(n + step < (20 if small else min(1000, reach(draw.pupils))))
    other = [bundle for bundle in places_of(n + step) if bundle[0]]
    told = Say(
        "two_builders",
        who=draw.person(),
        other=draw.person(),
        first=_named(draw, one),
        second=_named(draw, other),
    )
    return Problem(
        prompt=told,
        answer=step,
        check=Value(expression=f"{_model(other)} - ({_model(one)})", constants=_places(one + other)),
        steps=[f"{_sum(one)} = {n}", f"{_sum(other)} = {n + step}", f"{n + step} - {n} = {step}"],
        conclusion=Say("greater_by"),
    )


def _beyond_twenty(pupils: Pupils) -> bool:
    return reach(pupils) > 20


def exchanged(draw: Draw) -> Problem:
    n = numeral(draw, 10**5)
    (small, high), (large, low) = sorted(draw.sample(places_of(n), 2), key=lambda each: -each[1])
    draw.require(small < large)
    before, after = small * high + large * low, large * high + small * low
    return Problem(
        prompt=Say("exchanged", who=draw.person(), n=n, a=small, b=large),
        answer=after - before,
        check=Value(expression="(@b - @a) * (place_value(@n, @a)/@a - place_value(@n, @b)/@b)"),
        steps=[
            Line(f"{small * high} + {large * low} = {before}", say=Say("worth_before")),
            Line(f"{large * high} + {small * low} = {after}", say=Say("worth_after")),
            f"{after} - {before} = {after - before}",
        ],
    )


FORMS = tagged(
    __name__,
    [
        drill(blocks, (2, 2), levels=["easy"], grades=(0, 3), type="figure"),
        figure(blocks, levels=["medium"], bloom="Analyze", grades=(1, 3), when=_beyond_twenty),
        figure(chart, levels=["easy"], type="fill_blank", when=lambda pupils: reach(pupils) <= 1000),
        gap(compose, (2, 3), levels=["easy"]),
        match(from_places, levels=["easy"], grades=(0, 3)),
        drill(from_places, (2, 3), levels=["medium"], bloom="Analyze", type="short_answer"),
        drill(expanded, (2, 3), levels=["easy"], grades=(2, 8)),
        choice(digit_worth, levels=["easy"], when=lambda pupils: reach(pupils) > 100),
        true_false(digit_worth, levels=["medium"], bloom="Analyze", grades=(1, 8), when=_beyond_twenty),
        drill(as_products, (2, 3), levels=["medium"], bloom="Analyze", grades=(4, 8)),
        gap(more_or_less, (2, 4), levels=["easy"], grades=(1, 4), when=_beyond_twenty),
        task(times_as_much, levels=["medium"], grades=(4, 8), bloom="Analyze"),
        task(exchanged, levels=["hard"], grades=(4, 8), bloom="Evaluate"),
        story(two_builders, levels=["medium", "hard"], grades=(0, 4)),
    ],
    {
        "blocks chart compose from_places expanded digit_worth two_builders": (
            "1.NBT.B.2 2.NBT.A.1 EF01MA07 EF02MA04 EF03MA02 ENG-Y1-NPV-2 K.NBT.A.1"
        ),
        "blocks from_places two_builders": "1.NBT.B.2a 2.NBT.A.1a",
        "blocks.drill compose from_places": "1.NBT.B.2b",
        "more_or_less": "1.NBT.C.5 2.NBT.B.8 ENG-Y3-NPV-1 ENG-Y4-NPV-2 ENG-Y5-NPV-2",
        "compose from_places expanded digit_worth": (
            "2.NBT.A.3 BY-GS-M34-1.1-3 EF04MA01 ENG-Y4-NPV-4 ENG-Y5-NPV-1 ENG-Y6-NPV-1"
        ),
        "times_as_much": "4.NBT.A.1",
        "times_as_much exchanged": "5.NBT.A.1 ENG-Y5-NPV-5 ENG-Y6-NPV-4",
        "compose from_places expanded digit_worth as_products exchanged": "4.NBT.A.2 BY-GS-M34-1.1-5",
        "blocks chart compose from_places expanded digit_worth more_or_less two_builders": "BY-GS-M12-1.1-4",
        "blocks chart more_or_less times_as_much exchanged two_builders": "BY-GS-M34-1.1-2",
        "compose from_places expanded digit_worth as_products times_as_much exchanged": (
            "BY-GYM-M5-1.1-2 EF05MA01 EF06MA02"
        ),
        "two_builders": "EF02MA01 ENG-Y3-NPV-6 ENG-Y4-NPV-8",
        "compose from_places expanded digit_worth as_products two_builders": "EF04MA02",
        "compose from_places expanded digit_worth times_as_much exchanged": "ENG-KS3-N-1",
        "blocks chart": "ENG-Y1-NPV-4 ENG-Y2-NPV-3 ENG-Y3-NPV-4",
        "blocks chart compose from_places expanded digit_worth": "ENG-Y2-NPV-2 ENG-Y3-NPV-2",
        "more_or_less two_builders": "ENG-Y2-NPV-6",
    },
)
