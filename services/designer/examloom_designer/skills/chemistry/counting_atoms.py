"""What the indices, brackets and coefficients of a formula say."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Task,
    choice,
    drill,
    justify,
    story,
    task,
    true_false,
)
from examloom_designer.skills.chemistry.substances import BRACKETED, LONGER, SIMPLE, atoms, chem, terms


def _substance(draw: Draw) -> tuple[str, int]:
    formula = draw.choice(draw.by_level(SIMPLE + LONGER, LONGER + BRACKETED, BRACKETED))
    return formula, 1 if draw.easy else draw.integer(2, 5)


def of_one_element(draw: Draw) -> Problem:
    formula, times = _substance(draw)
    symbol = draw.choice(list(atoms(formula)))
    own, count = (
        [(index, outer) for each, index, outer in terms(formula) if each == symbol],
        atoms(formula)[symbol],
    )
    draw.require(count > 1)
    working = " + ".join(f"{index} * {outer}" if outer > 1 else str(index) for index, outer in own)
    steps: list[str | Say] = [Say("per_unit", n=count, formula=chem(formula))]
    steps += [f"{working} = {count}"] * (working != str(count) and own[0][0] > 1)
    steps += [f"{times} * {count} = {times * count}"] * (times > 1)
    return Problem(
        prompt=Say("of_element", symbol=chem(symbol), substance=chem(formula, times)),
        answer=times * count,
        check=Value(expression=f'atoms(@substance, "{symbol}")'),
        steps=steps,
        statement=Say("holds_element"),
        mistakes=[
            Mistake("no_coefficient", count),
            Mistake("no_bracket", times * sum(index for index, _ in own)),
            Mistake("no_index", times * len(own)),
            Mistake("all_atoms", times * atoms(formula).total()),
            *([Mistake("coefficient_added", times + count)] if times > 1 else []),
        ],
    )


def in_all(draw: Draw) -> Problem:
    formula, times = _substance(draw)
    counts = atoms(formula)
    total = counts.total()
    steps = [
        f"{index} * {outer} = {index * outer}" for _, index, outer in terms(formula) if min(index, outer) > 1
    ]
    steps.append(f"{' + '.join(map(str, counts.values()))} = {total}")
    steps += [f"{times} * {total} = {times * total}"] * (times > 1)
    return Problem(
        prompt=Say("in_all", substance=chem(formula, times)),
        answer=times * total,
        check=Value(expression="atoms(@substance)"),
        steps=steps,
        statement=Say("holds_in_all"),
        mistakes=[
            Mistake("no_coefficient", total),
            Mistake("no_bracket", times * sum(index for _, index, _ in terms(formula))),
            Mistake("no_index", times * len(terms(formula))),
            Mistake("unwritten_one", times * sum(n for n in counts.values() if n > 1)),
        ],
    )


def counted(draw: Draw) -> Problem:
    problem = in_all(draw)
    substance = problem.scope()["substance"]
    return replace(problem, instruction=Say("count"), prompt=substance, values={"substance": substance})


def how_many_units(draw: Draw) -> Task:
    formula, times = draw.choice(BRACKETED), draw.integer(2, 6)
    counts = atoms(formula)
    symbol, other = draw.sample(list(counts), 2)
    known, wanted, total = counts[symbol], counts[other], counts.total()
    draw.require(known != wanted and known > 1 and wanted > 1)
    units = f'@known / atoms(@formula, "{symbol}")'
    of_other = Problem(
        prompt=Say("sample_other", other=chem(other)),
        answer=times * wanted,
        check=Value(expression=f'{units} * atoms(@formula, "{other}")'),
        steps=[
            Say("per_unit", n=known),
            f"{times * known} : {known} = {times}",
            Say("per_unit", n=wanted, symbol=chem(other)),
            f"{times} * {wanted} = {times * wanted}",
        ],
    )
    of_all = Problem(
        prompt=Say("sample_all"),
        answer=times * total,
        check=Value(expression=f"{units} * atoms(@formula)"),
        steps=[f"{' + '.join(map(str, counts.values()))} = {total}", f"{times} * {total} = {times * total}"],
    )
    stem = Say("sample", formula=chem(formula), known=times * known, symbol=chem(symbol))
    return Task(stem=stem, parts=[of_other, of_all])


def on_one_side(draw: Draw) -> Problem:
    """The oxygen atoms of two substances with brackets, as on one side of an equation."""
    members = [(formula, draw.integer(2, 4)) for formula in draw.sample(BRACKETED, 2)]
    steps: list[str | Say] = []
    totals, unbracketed = [], 0
    for formula, times in members:
        index, outer = next((index, outer) for symbol, index, outer in terms(formula) if symbol == "O")
        count = index * outer
        draw.require(min(index, outer) > 1 or not draw.hard)
        steps.append(Say("per_unit", n=count, formula=chem(formula)))
        steps += [f"{index} * {outer} = {count}"] * (min(index, outer) > 1)
        steps.append(f"{times} * {count} = {times * count}")
        totals.append(times * count)
        unbracketed += times * index
    side = " + ".join(chem(*member) for member in members)
    return Problem(
        prompt=Say("of_element", symbol=chem("O"), substance=side),
        answer=sum(totals),
        check=Value(expression='atoms(@substance, "O")'),
        steps=[*steps, f"{totals[0]} + {totals[1]} = {sum(totals)}"],
        statement=Say("holds_element"),
        mistakes=[
            Mistake("no_coefficient", sum(atoms(formula)["O"] for formula, _ in members)),
            Mistake("no_bracket", unbracketed),
        ],
    )


FORMS = [
    drill(counted, levels=["easy", "medium"]),
    choice(of_one_element),
    choice(in_all),
    true_false(of_one_element, levels=["easy"]),
    task(of_one_element, levels=["medium"]),
    justify(of_one_element, levels=["medium"]),
    justify(in_all, levels=["medium"]),
    justify(on_one_side, levels=["hard"]),
    task(on_one_side, levels=["medium", "hard"]),
    story(how_many_units, levels=["medium", "hard"]),
]
