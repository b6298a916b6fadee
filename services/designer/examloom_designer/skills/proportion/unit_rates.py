"""An amount per one unit: prices, outputs and densities."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, drill, gap, justify, story
from examloom_designer.skills.measures.amounts import COUNT, Unit, everyday, money
from examloom_designer.skills.measures.posing import asked, derived, on_its_own, only, word_problem


def unit_price(draw: Draw) -> Problem:
    unit = draw.in_turn(("kg", "m", "l"))
    cash, u, count = money(draw), everyday(draw, unit), draw.integer(3, 9)
    one = Fraction(draw.integer(2, 12)) if draw.easy else Fraction(draw.integer(125, 495, step=5), 100)
    return Problem(
        instruction=Say("unit_price"),
        prompt=Say("offer", amount=u(count), price=cash(one * count), one=u(1), goods=Say(f"sold_by.{unit}")),
        answer=cash(one),
        check=derived(f"{cash(one * count)} : ({u(count)}) * {u(1)}"),
        steps=[f"{cash(one * count)} : {count} = {cash(one)}"],
        mistakes=cash.mistakes(inverted=1 / one, opposite=one * count**2, additive=one * count - count + 1),
    )


def per_minute(draw: Draw) -> Problem:
    rate, minutes = draw.integer(6, 45), draw.integer(3, 9)
    problem = asked(
        Say(draw.in_turn(draw.voice.variants("outputs")), total=rate * minutes, minutes=minutes),
        rate,
        derived("@total : @minutes"),
        [f"{rate * minutes} : {minutes} = {rate}"],
    )
    return replace(problem, instruction=Say("complete"))


def bottling(draw: Draw) -> Problem:
    rate, (known, wanted) = draw.integer(12, 45), draw.sample(range(3, 13), 2)
    return word_problem(
        Say("bottling", total=rate * known, known=known, order=rate * wanted),
        Unit("min")(wanted),
        derived("@order : (@total : @known)"),
        [f"{rate * known} : {known} = {rate}", f"{rate * wanted} : {rate} = {wanted}"],
        Unit("min").mistakes(1, last_step=rate, inverted=Fraction(known**2, wanted)),
    )


def better_buy(draw: Draw) -> Problem:
    cash, u, (few, many) = money(draw), everyday(draw, "kg"), sorted(draw.sample(range(2, 9), 2))
    low, saving = Fraction(draw.integer(11, 29), 10), Fraction(draw.integer(1, 5), 10)
    a, b = cash((low + saving) * few), cash(low * many)
    return word_problem(
        Say("bags", few=u(few), many=u(many), a=a, b=b, one=u(1)),
        cash(saving),
        derived(f"({a} : ({u(few)}) - {b} : ({u(many)})) * {u(1)}"),
        [
            f"{a} : {few} = {cash(low + saving)}",
            f"{b} : {many} = {cash(low)}",
            f"{cash(low + saving)} - {cash(low)} = {cash(saving)}",
        ],
        cash.mistakes(totals=low * many - (low + saving) * few, last_step=low),
    )


def fractional(draw: Draw) -> Problem:
    part, hours = draw.fraction((2, 3, 4, 5, 8)), draw.fraction((2, 3, 4))
    rate = part / hours
    draw.require(1 < rate <= 3)
    return word_problem(
        Say("painting", who=draw.person(), part=part, hours=hours),
        rate,
        derived("@part : @hours"),
        [f"{part} : {hours} = {part} * {hours.denominator}/{hours.numerator}", f"= {rate}"],
        [Mistake("inverted", 1 / rate), Mistake("opposite", part * hours)],
    )


def density(draw: Draw) -> Problem:
    area, each = draw.integer(12, 60) * 10, draw.integer(3, 25) * 10
    size = (everyday(draw, "km") ** 2)(area)
    return word_problem(
        Say("district", people=area * each, area=size, miles=draw.pupils.customary),
        each,
        derived(f"@people : {area}"),
        [f"{area * each} : {area} = {each}"],
        COUNT.mistakes(point=each * 10, additive=area * each - area),
    )


def two_cars(draw: Draw) -> Problem:
    km, fuel, cash = everyday(draw, "km"), everyday(draw, "l"), money(draw)
    ranges = (20, 25, 30, 40) if draw.pupils.customary else (10, 12, 15, 20)
    (short, long), way = sorted(draw.sample(ranges, 2)), 600 * draw.integer(1, 3)
    price = draw.integer(*{"us": (3, 4), "br": (5, 7)}.get(draw.pupils.country, (2, 2)))
    more, less = way // short, way // long
    return word_problem(
        Say("cars", short=km(short), long=km(long), one=fuel(1), way=km(way), price=cash(price)),
        cash((more - less) * price),
        derived(f"({km(way)} : ({km(short)}) - {km(way)} : ({km(long)})) * {cash(price)}"),
        [
            f"{way} : {short} = {more}",
            f"{way} : {long} = {less}",
            f"{fuel(more)} - {fuel(less)} = {fuel(more - less)}",
            f"{more - less} * {cash(price)} = {cash((more - less) * price)}",
        ],
        cash.mistakes(last_step=more - less, rates_subtracted=Fraction(way, long - short) * price),
    )


WHOLE = "6.RP.A.2 6.RP.A.3b 7.RP.A.2b ENG-KS3-R-10 EF09MA07 EM13MAT314"
FORMS = [
    *only(
        drill(unit_price, levels=["easy", "medium"]),
        choice(on_its_own(unit_price)),
        gap(per_minute, levels=["easy"]),
        story(bottling, levels=["medium"]),
        justify(bottling),
        story(better_buy, levels=["medium", "hard"]),
        justify(better_buy, levels=["hard"]),
        story(two_cars, levels=["medium", "hard"]),
        justify(two_cars, levels=["hard"]),
        codes=WHOLE,
    ),
    *only(
        story(fractional, levels=["medium"]),
        justify(fractional),
        codes="7.RP.A.1 ENG-KS3-R-10 EF09MA07",
        grades=(7, 10),
    ),
    *only(
        story(density, levels=["medium"]),
        choice(density),
        codes="HSG-MG.A.2 ENG-KS3-R-10 EF09MA07 EM13MAT314",
        grades=(8, 11),
    ),
]
