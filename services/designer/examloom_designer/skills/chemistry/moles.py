"""Molar mass, and the amount of substance in a mass."""

from decimal import Decimal

from examloom_designer.kit import Draw, Problem, Say, choice, drill, justify, plain, story
from examloom_designer.skills.chemistry.substances import (
    ATOMIC_MASSES,
    BRACKETED,
    LONGER,
    SIMPLE,
    atoms,
    chem,
    molar_mass,
    terms,
)
from examloom_designer.skills.physics.quantities import Measure, as_part, asked, one_of, over, times, written

MOLAR_MASS, AMOUNT, MASS = (
    Measure("molar_mass", "M", "g/mol"),
    Measure("amount", "n", "mol"),
    Measure("mass", "m", "g"),
)
AMOUNTS = "0.1 0.2 0.25 0.4 0.5 1.5 2 2.5 3 4"


def _table(formula: str) -> tuple[Say, str, str]:
    """The molar masses to print, the check of the formula's own from them, and the step that finds it."""
    masses = {symbol: MOLAR_MASS.of(Decimal(ATOMIC_MASSES[symbol])) for symbol in atoms(formula)}
    entries = tuple(Say("entry", symbol=chem(symbol), each=mass) for symbol, mass in masses.items())
    check = " + ".join(f'atoms(@formula, "{symbol}") * {written(mass)}' for symbol, mass in masses.items())
    step = " + ".join(f"{n} * " * (n > 1) + written(masses[symbol]) for symbol, n in atoms(formula).items())
    return Say("table", entries=entries), f"({check})", f"M = {step}"


def of_a_formula(draw: Draw) -> Problem:
    formula = draw.choice(draw.by_level(SIMPLE, LONGER + BRACKETED, BRACKETED))
    table, check, step = _table(formula)
    told, counts = Say("substance", formula=chem(formula), table=table), atoms(formula)
    listed = tuple(Say("entry", symbol=chem(symbol), each=n) for symbol, n in counts.items())
    wrong = {
        "no_index": sum((Decimal(ATOMIC_MASSES[symbol]) for symbol in counts), Decimal(0)),
        "no_bracket": sum((Decimal(ATOMIC_MASSES[each]) * n for each, n, _ in terms(formula)), Decimal(0)),
    }
    wrong["index_for_all"] = wrong["no_index"] * max(counts.values())
    steps = (Say("counted", listed=listed), step)
    return asked(draw, MOLAR_MASS, molar_mass(formula), check, steps, told=told, constants=(), **wrong)


def converting(draw: Draw) -> Problem:
    formula, moles = draw.choice(SIMPLE + LONGER), one_of(draw, AMOUNTS)
    grams = molar_mass(formula)
    molar, amount, mass = MOLAR_MASS.of(grams), AMOUNT.of(moles), MASS.of(grams * moles)
    table, check, step = _table(formula)
    steps = [f"{step} = {written(molar)}"]
    if draw.easy:
        table, check, steps = Say("known", molar=molar), f"({written(molar)})", []
    if draw.in_turn((True, False)):
        told = Say("sample", portion=mass, formula=chem(formula), table=table)
        steps += ["n = m/M", f"n = {over(mass, molar)}"]
        wrong = {"inverted": 1 / moles, "multiplied": grams**2 * moles}
        wrong["per_atom"] = moles * atoms(formula).total()
        return asked(
            draw, AMOUNT, moles, f"({written(mass)})/{check}", steps, told=told, constants=(), **wrong
        )
    told = Say("sample", portion=amount, formula=chem(formula), table=table)
    steps += ["m = n*M", f"m = {times(amount, molar)}"]
    check = f"{written(amount)} * {check}"
    return asked(draw, MASS, grams * moles, check, steps, told=told, divided=grams / moles, one_mole=grams)


def several(draw: Draw) -> Problem:
    return as_part(converting(draw), Say("calculate"))


def element_in_a_sample(draw: Draw) -> Problem:
    formula, moles = draw.choice(SIMPLE + LONGER), one_of(draw, AMOUNTS)
    symbol, count = draw.choice([(symbol, n) for symbol, n in atoms(formula).items() if n > 1])
    each, molar = Decimal(ATOMIC_MASSES[symbol]), MOLAR_MASS.of(molar_mass(formula))
    mass, (table, check, step) = MASS.of(molar_mass(formula) * moles), _table(formula)
    told = Say("contains", portion=mass, formula=chem(formula), symbol=chem(symbol), table=table)
    steps = [
        f"{step} = {written(molar)}",
        f"n = {over(mass, molar)} = {moles} mol",
        f"{count} * {moles} mol = {plain(count * moles)} mol",
        times(AMOUNT.of(count * moles), MOLAR_MASS.of(each)),
    ]
    check = f'({written(mass)})/{check} * atoms(@formula, "{symbol}") * {each} g/mol'
    return asked(
        draw,
        Measure("element", "m", "g"),
        count * moles * each,
        check,
        steps,
        told=told,
        no_index=moles * each,
    )


FORMS = [
    choice(of_a_formula),
    story(of_a_formula, levels=["easy"], type="calculation"),
    justify(of_a_formula, levels=["medium"]),
    drill(several, levels=["easy"], parts=(2, 3)),
    choice(converting, levels=["easy"]),
    story(converting, levels=["medium"]),
    justify(converting, levels=["hard"]),
    story(element_in_a_sample, levels=["hard"]),
]
