"""Two quantities whose product stays the same."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Truth
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, justify, story
from examloom_designer.skills.measures.amounts import COUNT, Unit, money
from examloom_designer.skills.measures.posing import asked, derived, word_problem
from examloom_designer.skills.proportion.proportional_relationships import pairs_table
from examloom_designer.skills.proportion.rule_of_three import rule_of_three
from examloom_designer.skills.tagging import tagged

HOURS = Unit("h")


def _product(draw: Draw, count: int) -> tuple[int, list[int]]:
    product = draw.choice((24, 30, 36, 40, 48, 60, 72))
    return product, draw.sample([n for n in range(2, 13) if product % n == 0], count)


def _changed(draw: Draw, key: str, unit: Unit, scale: int = 1) -> Problem:
    product, (known, wanted) = _product(draw, 2)
    worth, result = scale * product // known, scale * product // wanted
    return word_problem(
        Say(key, known=known, worth=unit(worth), wanted=wanted),
        unit(result),
        derived(f"{unit(worth)} * @known : @wanted"),
        rule_of_three(draw, known, worth, wanted, unit, inverse=True),
        unit.mistakes(
            1,
            direct=Fraction(worth * wanted, known),
            additive=worth + known - wanted,
            last_step=worth * known,
            inverted=Fraction(worth, wanted),
        ),
    )


def value(draw: Draw) -> Problem:
    return replace(_changed(draw, "value", COUNT), conclusion=None)


def constant(draw: Draw) -> Problem:
    product, xs = _product(draw, 3)
    xs.sort()
    table = pairs_table(draw, xs, [product // x for x in xs])
    mistakes = COUNT.mistakes(direct=Fraction(product, xs[0] ** 2), additive=xs[0] + product // xs[0])
    check = derived("(@r0c2 * @r1c2 + @r0c3 * @r1c3 + @r0c4 * @r1c4) : count(@row0)")
    return asked(
        Say("constant"), product, check, [f"{xs[0]} * {product // xs[0]} = {product}"], mistakes, table
    )


def inverse(draw: Draw) -> Problem:
    (product, xs), holds = _product(draw, 3), draw.chance()
    xs.sort()
    ys = [product // x if holds else 15 - x for x in xs]
    return Problem(
        prompt=Say("is_inverse"),
        answer=holds,
        check=Truth(statement="@r0c2 * @r1c2 = @r0c3 * @r1c3 = @r0c4 * @r1c4"),
        steps=[*(f"{x} * {y} = {x * y}" for x, y in zip(xs, ys, strict=True)), Say("products", equal=holds)],
        figure=pairs_table(draw, xs, ys),
    )


def pumps(draw: Draw) -> Problem:
    return _changed(draw, "pumps", HOURS)


def shared_cost(draw: Draw) -> Problem:
    return _changed(draw, "cabin", money(draw), 10)


def extra_machines(draw: Draw) -> Problem:
    product, counts = _product(draw, 2)
    few, many = sorted(counts)
    draw.require(many - few > 1)
    slow, fast = product // few, product // many
    return word_problem(
        Say("machines", known=few, slow=HOURS(slow), fast=HOURS(fast)),
        many - few,
        derived(f"@known * {HOURS(slow)} : ({HOURS(fast)}) - @known"),
        [
            f"{few} * {HOURS(slow)} = {HOURS(product)}",
            f"{HOURS(product)} : {HOURS(fast)} = {many}",
            f"{many} - {few} = {many - few}",
        ],
        COUNT.mistakes(last_step=many, additive=slow - fast),
    )


def breakdown(draw: Draw) -> Problem:
    pumps, planned, done, broken = (
        draw.integer(5, 9),
        draw.integer(8, 15),
        draw.integer(2, 5),
        draw.integer(2, 3),
    )
    left, work = pumps - broken, pumps * (planned - done)
    draw.require(work % left == 0)
    rest, later = HOURS(planned - done), HOURS(work // left)
    total = done + work // left
    return word_problem(
        Say("breakdown", pumps=pumps, planned=HOURS(planned), done=HOURS(done), broken=broken),
        HOURS(total),
        derived(f"{HOURS(done)} + ({HOURS(planned)} - {HOURS(done)}) * @pumps : (@pumps - @broken)"),
        [
            f"{HOURS(planned)} - {HOURS(done)} = {rest}",
            f"{pumps} - {broken} = {left}",
            f"{rest} * {pumps} = {HOURS(work)}",
            f"{HOURS(work)} : {left} = {later}",
            f"{HOURS(done)} + {later} = {HOURS(total)}",
        ],
        HOURS.mistakes(1, last_step=work // left, additive=planned + broken),
    )


def one_value(draw: Draw) -> Problem:
    return replace(_changed(draw, "one_value", COUNT), conclusion=None)


FORMS = tagged(
    __name__,
    [
        story(breakdown, levels=["hard"]),
        justify(breakdown, levels=["hard"]),
        drill(value, levels=["easy", "medium"]),
        choice(one_value, name="value.choice"),
        figure(constant, levels=["easy"]),
        justify(inverse),
        story(pumps, levels=["medium"]),
        story(shared_cost, levels=["medium"]),
        choice(shared_cost, levels=["medium"]),
        justify(pumps),
        story(extra_machines, levels=["medium"]),
    ],
    {
        "value constant inverse": "EF08MA12",
    },
)
