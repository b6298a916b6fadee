"""Amounts and masses that react, from a balanced equation."""

from dataclasses import dataclass
from decimal import Decimal

from examloom_designer.kit import Draw, Printable, Problem, Say, choice, drill, justify, plain, story
from examloom_designer.skills.chemistry.substances import chem, molar_mass, reactions
from examloom_designer.skills.physics.quantities import Measure, as_part, asked, one_of, over, times, written

AMOUNT, MASS = Measure("amount_formed", "n", "mol"), Measure("mass_formed", "m", "g")
MOLAR_MASS, YIELD = Measure("molar_mass", "M", "g/mol"), Measure("yield", "eta", "%")


@dataclass(frozen=True)
class Batch:
    """A reactant and a product of one reaction, with their amounts in moles."""

    values: dict[str, Printable]
    formulas: tuple[str, str]
    used: Decimal
    formed: Decimal
    step: str
    ratio: str
    """The check's factor from the one amount to the other."""


def _batch(draw: Draw) -> Batch:
    reaction, runs = draw.choice(reactions()), one_of(draw, "0.1 0.2 0.25 0.5 1.5 2 3")
    first, second = (
        draw.integer(0, reaction.reactants - 1),
        draw.integer(reaction.reactants, len(reaction.formulas) - 1),
    )
    (source, taken), (product, made) = (
        (reaction.formulas[at], reaction.coefficients[at]) for at in (first, second)
    )
    draw.require(taken != made and runs * taken != 1)
    values: dict[str, Printable] = {
        "reaction": reaction.written(),
        "source": chem(source),
        "product": chem(product),
    }
    step = f"{plain(runs * taken)} mol * " + (f"{made}/{taken}" if taken > 1 else str(made))
    ratio = f'coefficient_of(@reaction, "{product}") / coefficient_of(@reaction, "{source}")'
    return Batch(values, (source, product), runs * taken, runs * made, step, ratio)


def amounts(draw: Draw) -> Problem:
    batch = _batch(draw)
    told, check = (
        Say("reacts", portion=AMOUNT.of(batch.used), **batch.values),
        f"{plain(batch.used)} mol * {batch.ratio}",
    )
    wrong = {"no_ratio": batch.used, "ratio_inverted": batch.used**2 / batch.formed}
    return asked(
        draw, AMOUNT, batch.formed, check, [Say("by_ratio"), batch.step], told=told, constants=(), **wrong
    )


def several(draw: Draw) -> Problem:
    return as_part(amounts(draw), Say("calculate"))


def _by_mass(batch: Batch) -> tuple[Say, Decimal, list[str], str]:
    """The story, the product's mass, the steps towards it and its check."""
    first, second = (MOLAR_MASS.of(molar_mass(formula)) for formula in batch.formulas)
    mass = MASS.of(batch.used * molar_mass(batch.formulas[0]))
    reacts = Say("reacts", portion=mass, **batch.values)
    told = Say("with_masses", reacts=reacts, first=first, second=second, **batch.values)
    steps = [
        f"n_1 = {over(mass, first)} = {plain(batch.used)} mol",
        f"n_2 = {batch.step} = {plain(batch.formed)} mol",
        f"m = {times(AMOUNT.of(batch.formed), second)}",
    ]
    check = f"{over(mass, first)} * {batch.ratio} * {written(second)}"
    return told, batch.formed * molar_mass(batch.formulas[1]), steps, check


def masses(draw: Draw) -> Problem:
    batch = _batch(draw)
    told, grams, steps, check = _by_mass(batch)
    wrong = {
        "no_ratio": grams * batch.used / batch.formed,
        "ratio_inverted": grams * (batch.used / batch.formed) ** 2,
    }
    wrong["ratio_of_masses"] = batch.formed * molar_mass(batch.formulas[0])
    return asked(draw, MASS, grams, check, steps, told=told, constants=(), **wrong)


def with_losses(draw: Draw) -> Problem:
    told, grams, steps, check = _by_mass(_batch(draw))
    rate = draw.choice((60, 70, 75, 80, 90))
    got = grams * rate / 100
    draw.require(got == round(got, 2))
    steps = [*steps[:-1], f"{steps[-1]} = {written(MASS.of(grams))}", over(MASS.of(got), MASS.of(grams))]
    told, check = (
        Say("obtained", told=told, got=MASS.of(got), **told.values),
        f"100 * {plain(got)} g / ({check})",
    )
    return asked(draw, YIELD, rate, check, steps, told=told, constants=["100"], loss=100 - rate)


FORMS = [
    choice(amounts, levels=["easy"]),
    drill(several, levels=["easy"], parts=(2, 2)),
    story(amounts, levels=["easy"]),
    justify(amounts, levels=["medium"]),
    choice(masses, levels=["medium"]),
    story(masses, levels=["medium"]),
    justify(masses, levels=["hard"]),
    story(with_losses, levels=["hard"]),
]
