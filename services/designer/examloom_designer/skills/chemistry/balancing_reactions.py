"""Balancing chemical equations."""

from collections.abc import Sequence

from examloom_contracts.checks import Balanced, Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    choice,
    drill,
    gap,
    justify,
    task,
    true_false,
)
from examloom_designer.skills.chemistry.substances import Reaction, atoms, chem, reactions


def _reaction(draw: Draw) -> Reaction:
    low, high = draw.by_level((0, 5), (6, 12), (8, 40))
    return draw.choice([each for each in reactions() if low <= sum(each.coefficients) <= high])


def _tally(reaction: Reaction, coefficients: Sequence[int], *, scores: bool = True) -> list[Line]:
    return [
        Line(
            f"{left} {'=' if left == right else '!='} {right}",
            say=Say("tally", symbol=chem(symbol)),
            credit=Say("tallied", symbol=chem(symbol), left=left, right=right),
            scores=scores,
        )
        for symbol, (left, right) in reaction.counts(coefficients).items()
    ]


def _slipped(draw: Draw, reaction: Reaction, at: int) -> list[int]:
    wrong = list(reaction.coefficients)
    wrong[at] = draw.integer(max(1, wrong[at] - 2), wrong[at] + 2, without=(wrong[at],))
    return wrong


def balance(draw: Draw) -> Problem:
    reaction = _reaction(draw)
    size = len(reaction.formulas)
    done = Line(say=Say("result"), credit=Say("all_right"))
    return Problem(
        instruction=Say("balance"),
        prompt=reaction.written([1] * size),
        answer=reaction.written(),
        check=Balanced(reaction="@prompt"),
        steps=[done, *_tally(reaction, reaction.coefficients, scores=not draw.easy)],
        mistakes=[Mistake("unequal", reaction.written(_slipped(draw, reaction, at))) for at in range(size)],
    )


def missing(draw: Draw) -> Problem:
    reaction = _reaction(draw)
    at = draw.choice([at for at, times in enumerate(reaction.coefficients) if times > 1])
    formula, times = reaction.formulas[at], reaction.coefficients[at]
    shown: list[int | str] = ["?" if place == at else n for place, n in enumerate(reaction.coefficients)]
    symbol, each = draw.choice(list(atoms(formula).items()))
    total = reaction.counts(reaction.coefficients)[symbol][0]
    others = total - times * each
    steps = [f"{total} - {others} = {times * each}"] * (others > 0) + [
        f"{times * each} : {each} = {times}"
    ] * (each > 1)
    return Problem(
        instruction=Say("fill_in"),
        prompt=reaction.written(shown),
        answer=times,
        check=Value(expression="missing_coefficient(@prompt)"),
        steps=[Say("needed", symbol=chem(symbol), total=total), *steps],
    )


def is_balanced(draw: Draw) -> Problem:
    reaction, right = _reaction(draw), draw.chance(0.45)
    shown = (
        reaction.coefficients
        if right
        else _slipped(draw, reaction, draw.integer(0, len(reaction.formulas) - 1))
    )
    return Problem(
        prompt=Say("balanced", reaction=reaction.written(shown)),
        answer=right,
        check=Truth(statement="is_balanced(@reaction)"),
        steps=[*_tally(reaction, shown), Say("so", holds=right)],
    )


def burning(draw: Draw) -> Problem:
    reaction = draw.choice([each for each in reactions() if each.formulas[1:] == ("O2", "CO2", "H2O")])
    fuel, size = reaction.formulas[0], len(reaction.formulas)
    return Problem(
        prompt=Say("burns", fuel=Say(f"fuels.{fuel}"), skeleton=reaction.written([1] * size)),
        instruction=Say("balance_and_count"),
        answer=reaction.written(),
        check=Balanced(reaction="@skeleton"),
        steps=[
            Say("oxygen_last"),
            Line(say=Say("result"), credit=Say("all_right")),
            *_tally(reaction, reaction.coefficients),
        ],
    )


FORMS = [
    drill(balance, levels=["easy", "medium"], parts=(2, 3)),
    gap(missing, levels=["easy"]),
    choice(balance),
    true_false(is_balanced, levels=["easy"]),
    justify(is_balanced),
    task(balance, levels=["medium", "hard"]),
    task(burning, levels=["hard"]),
]
