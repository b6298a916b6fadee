"""From one amount to another by way of the unit."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.figures import Table
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, justify, story
from examloom_designer.skills.measures.amounts import COUNT, Unit, everyday, money
from examloom_designer.skills.measures.posing import asked, derived, on_its_own, word_problem
from examloom_designer.skills.proportion.rule_of_three import rule_of_three


def _price(draw: Draw) -> Fraction:
    broken = draw.pupils.decimals and not draw.easy
    return Fraction(draw.integer(12, 48), 10) if broken else Fraction(draw.integer(2, 9))


def _counts(draw: Draw) -> tuple[int, int]:
    known, wanted = draw.sample(range(2, 10), 2)
    return known, wanted


def _scaled(draw: Draw, key: str, one: Fraction, unit: Unit, counted: Unit = COUNT) -> Problem:
    known, wanted = _counts(draw)
    worth = one * known
    return word_problem(
        Say(key, who=draw.person(), known=counted(known), worth=unit(worth), wanted=counted(wanted)),
        unit(one * wanted),
        derived(f"{unit(worth)} : ({counted(known)}) * {counted(wanted)}"),
        rule_of_three(draw, known, worth, wanted, unit, counted),
        unit.mistakes(
            2 * draw.pupils.decimals,
            additive=worth + wanted - known,
            not_divided=worth * wanted,
            last_step=one,
            opposite=worth * known / wanted,
        ),
    )


def priced(draw: Draw) -> Problem:
    unit = draw.in_turn(("kg", "m"))
    problem = _scaled(draw, "priced", _price(draw), money(draw), everyday(draw, unit))
    return replace(problem, conclusion=None, values={"goods": Say(f"sold_by.{unit}")})


def purchase(draw: Draw) -> Problem:
    return _scaled(draw, draw.variant("purchases"), _price(draw), money(draw))


def recipe(draw: Draw) -> Problem:
    return _scaled(draw, "recipe", Fraction(draw.integer(4, 9) * 10), Unit("g"))


def table(draw: Draw) -> Problem:
    cash, one, counts = money(draw), _price(draw), sorted(draw.sample(range(2, 11), 3))
    header = (draw.text(Say("table.count")), *map(str, counts))
    row = (draw.text(Say("table.price")), draw.text(cash(one * counts[0])), "___", "___")
    steps = [
        f"{cash(one * counts[0])} : {counts[0]} = {cash(one)}",
        *(f"{count} * {cash(one)} = {cash(one * count)}" for count in counts[1:]),
    ]
    check = derived("@r1c2 : @r0c2 * @r0c3, @r1c2 : @r0c2 * @r0c4")
    return asked(
        Say("table.ask"),
        tuple(cash(one * count) for count in counts[1:]),
        check,
        steps,
        figure=Table(header=header, rows=(row,)),
    )


def how_many_more(draw: Draw) -> Problem:
    cash, one, known, more = money(draw), _price(draw), draw.integer(3, 6), draw.integer(2, 8)
    paid, budget = cash(one * known), cash(one * (known + more))
    note = next(note for note in (20, 50, 100, 200) if note > one * (known + more))
    back = cash(note - one * (known + more))
    return word_problem(
        Say(
            "more", who=draw.person(), other=draw.person(), known=known, paid=paid, note=cash(note), back=back
        ),
        more,
        derived(f"({cash(note)} - {back}) : ({paid} : @known) - @known"),
        [
            f"{paid} : {known} = {cash(one)}",
            f"{cash(note)} - {back} = {budget}",
            f"{budget} : {cash(one)} = {known + more}",
            f"{known + more} - {known} = {more}",
        ],
        COUNT.mistakes(0, last_step=known + more, additive=one * more),
    )


FORMS = [
    drill(priced, levels=["easy", "medium"]),
    choice(on_its_own(priced)),
    figure(table, levels=["easy", "medium"]),
    story(purchase, levels=["medium"]),
    story(recipe, levels=["medium"]),
    choice(recipe, levels=["medium"]),
    justify(purchase),
    story(how_many_more, levels=["hard"]),
    justify(how_many_more, levels=["hard"]),
]
