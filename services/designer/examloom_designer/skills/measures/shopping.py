"""Totals and change."""

from fractions import Fraction

from examloom_contracts.figures import Table
from examloom_designer.kit import Draw, Problem, Say, Task, choice, drill, gap, justify, story
from examloom_designer.skills.measures.amounts import money
from examloom_designer.skills.measures.posing import asked, derived, only, situation, word_problem
from examloom_designer.skills.tagging import tagged


def _price(draw: Draw) -> Fraction:
    pupils = draw.pupils
    if pupils.met.decimals and pupils.grade > 2:
        return Fraction(draw.integer(120, 890, step=10 if draw.easy or pupils.grade < 4 else 5), 100)
    return Fraction(draw.integer(2, 9) if pupils.grade < 2 else draw.integer(4, 24))


def _note(cost: Fraction) -> int:
    return next(note for note in (5, 10, 20, 50, 100) if note > cost)


def together(draw: Draw) -> Problem:
    cash, a, b = money(draw), _price(draw), _price(draw)
    term = f"{cash(a)} + {cash(b)}"
    return Problem(
        instruction=Say("calculate"),
        prompt=term,
        answer=cash(a + b),
        check=derived("@prompt"),
        steps=[f"{term} = {cash(a + b)}"],
    )


def change(draw: Draw) -> Problem:
    cash, price = money(draw), _price(draw)
    note = draw.choice((_note(price), max(20, _note(price))))
    term = f"{cash(note)} - {cash(price)}"
    return Problem(
        instruction=Say("change"),
        prompt=Say("paid", price=cash(price), note=cash(note)),
        answer=cash(note - price),
        check=derived(term),
        steps=[f"{term} = {cash(note - price)}"],
        mistakes=cash.mistakes(opposite=note + price, not_exchanged=note - price + 1, price_given=price),
    )


def two_things(draw: Draw) -> Problem:
    cash, a, b = money(draw), _price(draw), _price(draw)
    note = _note(a + b)
    return word_problem(
        situation(draw, "purchases", a=cash(a), b=cash(b), note=cash(note)),
        cash(note - a - b),
        derived(f"{cash(note)} - {cash(a)} - {cash(b)}"),
        [f"{cash(a)} + {cash(b)} = {cash(a + b)}", f"{cash(note)} - {cash(a + b)} = {cash(note - a - b)}"],
        cash.mistakes(last_step=a + b, one_thing=note - a),
    )


def price_list(draw: Draw) -> Task:
    cash, prices = money(draw), [_price(draw) for _ in range(3)]
    draw.require(len(set(prices)) == 3 and prices[0] > prices[2])
    names = tuple(draw.text(Say(f"toys.{name}")) for name in ("kite", "ball", "puzzle"))
    kite, ball, puzzle = prices
    return Task(
        stem=Say("toys.stem"),
        figure=Table(header=names, rows=(tuple(draw.text(cash(price)) for price in prices),)),
        parts=[
            asked(
                Say("toys.sum"),
                cash(kite + ball),
                derived("@r1c1 + @r1c2"),
                [f"{cash(kite)} + {cash(ball)} = {cash(kite + ball)}"],
            ),
            asked(
                Say("toys.more"),
                cash(kite - puzzle),
                derived("@r1c1 - @r1c3"),
                [f"{cash(kite)} - {cash(puzzle)} = {cash(kite - puzzle)}"],
            ),
        ],
    )


def ticket(draw: Draw) -> Problem:
    cash, price, count = money(draw), _price(draw), 2 if draw.pupils.grade < 3 else draw.integer(3, 5)
    cost = price * count
    draw.require(cost < 100)
    note = _note(cost)
    last = (
        f"{cash(price)} + {cash(price)} = {cash(cost)}"
        if count == 2
        else f"{cash(cost)} : {count} = {cash(price)}"
    )
    return word_problem(
        Say("tickets", who=draw.person(), count=count, note=cash(note), back=cash(note - cost)),
        cash(price),
        derived(f"({cash(note)} - {cash(note - cost)}) : {count}"),
        [f"{cash(note)} - {cash(note - cost)} = {cash(cost)}", last],
        cash.mistakes(last_step=cost),
    )


def family_ticket(draw: Draw) -> Problem:
    cash, child, children = money(draw), _price(draw), draw.integer(2, 4)
    adult = child + draw.integer(2, 5)
    singly = 2 * adult + children * child
    family = int(singly) - draw.integer(2, 5)
    return word_problem(
        Say("family", adult=cash(adult), child=cash(child), family=cash(family), adults=2, children=children),
        cash(singly - family),
        derived(f"2 * {cash(adult)} + {children} * {cash(child)} - {cash(family)}"),
        [
            f"2 * {cash(adult)} = {cash(2 * adult)}",
            f"{children} * {cash(child)} = {cash(children * child)}",
            f"{cash(2 * adult)} + {cash(children * child)} = {cash(singly)}",
            f"{cash(singly)} - {cash(family)} = {cash(singly - family)}",
        ],
        cash.mistakes(last_step=singly, once=family - adult - child),
    )


FORMS = tagged(
    __name__,
    [
        *only(
            story(family_ticket, levels=["medium", "hard"]),
            justify(family_ticket, levels=["hard"]),
            grades=(3, 8),
        ),
        gap(together, levels=["easy"]),
        drill(change, levels=["easy"]),
        choice(change, levels=["easy"]),
        story(price_list, levels=["medium"]),
        story(two_things, levels=["medium"]),
        choice(two_things, levels=["medium"]),
        justify(two_things),
        story(ticket, levels=["medium", "hard"]),
    ],
    {
        "price_list": "BY-GS-M12-3.3-1",
    },
)
