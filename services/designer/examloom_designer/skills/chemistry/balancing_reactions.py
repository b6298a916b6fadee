"""Balancing chemical equations."""

from collections.abc import Sequence
from itertools import cycle

from examloom_contracts.checks import Balanced, Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    choice,
    drill,
    gap,
    justify,
    story,
    task,
    true_false,
)
from examloom_designer.skills.chemistry.substances import Reaction, atoms, chem, reactions

_SHARES = ("balance", "missing", "balance", "judge", "pick")


def _is_burning(reaction: Reaction) -> bool:
    return reaction.formulas[1:] == ("O2", "CO2", "H2O")


def _reaction(draw: Draw, share: str) -> Reaction:
    """Each kind of task has reactions of its own, as one that shows coefficients would solve another."""
    others = sorted(
        (each for each in reactions() if not _is_burning(each)), key=lambda each: sum(each.coefficients)
    )
    own = [each for each, dealt in zip(others, cycle(_SHARES)) if dealt == share]
    half = len(own) // 2
    # Parts take different reactions, as two versions of one would give each other away.
    suited = own[:half] if draw.easy else own[half:]
    return draw.in_turn(suited)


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
    return _balancing(draw, _reaction(draw, "balance"))


def pick(draw: Draw) -> Problem:
    return _balancing(draw, _reaction(draw, "pick"))


def _balancing(draw: Draw, reaction: Reaction) -> Problem:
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
    reaction = _reaction(draw, "missing")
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
    reaction, right = _reaction(draw, "judge"), draw.chance(0.45)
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


def burning(draw: Draw) -> Task:
    reaction = draw.choice([each for each in reactions() if _is_burning(each)])
    fuel, (burnt, oxygen, *_), runs = reaction.formulas[0], reaction.coefficients, draw.integer(3, 9)
    done = Line(say=Say("result"), credit=Say("all_right"))
    balanced = Problem(
        prompt=Say("balance_and_count"),
        answer=reaction.written(),
        check=Balanced(reaction="@skeleton"),
        steps=[Say("oxygen_last"), done, *_tally(reaction, reaction.coefficients)],
    )
    needed = 'atoms(@formula, "C") + atoms(@formula, "H")/4 - atoms(@formula, "O")/2'
    molecules = Problem(
        prompt=Say("how_much_oxygen", count=burnt * runs, formula=chem(fuel)),
        answer=oxygen * runs,
        check=Value(expression=f"@count * ({needed})", constants=("2", "4")),
        steps=[
            Say("in_ratio", burnt=burnt, oxygen=oxygen),
            *[f"{burnt * runs} : {burnt} = {runs}"] * (burnt > 1),
            f"{runs} * {oxygen} = {oxygen * runs}",
        ],
    )
    stem = Say("burns", fuel=Say(f"fuels.{fuel}"), skeleton=reaction.written([1] * len(reaction.formulas)))
    return Task(stem=stem, parts=[balanced, molecules])


FORMS = [
    drill(balance, levels=["easy", "medium"], parts=(2, 2)),
    gap(missing, levels=["easy"]),
    choice(pick),
    true_false(is_balanced, levels=["easy"]),
    justify(is_balanced),
    task(balance, levels=["medium"], bloom="Analyze"),
    story(burning, levels=["medium", "hard"]),
]
