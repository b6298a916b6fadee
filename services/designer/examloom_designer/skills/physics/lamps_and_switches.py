"""Open and closed circuits: which lamps light."""

from collections.abc import Sequence
from dataclasses import replace

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Circuit, Component, Parallel
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, choice, figure, justify, task, true_false


def _switch(*, closed: bool) -> Component:
    return Component(kind="closed_switch" if closed else "open_switch")


def _lamps(first: int, count: int) -> list[Component]:
    return [Component(kind="lamp", label=f"L_{first + at}") for at in range(count)]


def _wired(draw: Draw, paths: int) -> tuple[Circuit, list[bool], list[Line]]:
    """With whether each lamp lights, and the reason for each path. One lamp may lie before the paths part."""
    closed = [draw.chance(0.55) for _ in range(paths)]
    shared = _lamps(1, int(paths > 1 and not draw.easy and draw.chance()))
    lit, rows, reasons = [any(closed)] * len(shared), [], []
    for is_closed in closed:
        lamps = _lamps(len(lit) + 1, draw.integer(1, 2))
        rows.append(draw.shuffled([lamps, [_switch(closed=is_closed)]]))
        reasons.append(_reason("closed" if is_closed else "open", lamps))
        lit += [is_closed] * len(lamps)
    if shared:
        reasons.append(_reason("fed" if any(closed) else "cut_off", shared))
    branches = [[*before, *after] for before, after in rows]
    series: Sequence[Component | Parallel] = (
        [*shared, Parallel(branches=branches)] if paths > 1 else branches[0]
    )
    return Circuit(series=series), lit, reasons


def _reason(key: str, lamps: Sequence[Component]) -> Line:
    reason = Say(key, first=lamps[0].label, last=lamps[-1].label, n=len(lamps))
    return Line(say=reason, credit=reason)


def how_many(draw: Draw) -> Problem:
    circuit, lit, reasons = _wired(draw, draw.by_level(2, 3, 3))
    draw.require(any(lit) and (draw.easy or not all(lit)))
    wrong = [Mistake("all", len(lit)), Mistake("reversed", len(lit) - sum(lit))]
    return Problem(
        prompt=Say("look"),
        instruction=Say("how_many"),
        answer=sum(lit),
        check=Value(expression="@lit"),
        steps=reasons,
        mistakes=wrong,
        conclusion=Say("so_many"),
        facts_first=True,
        figure=circuit,
    )


def counted(draw: Draw) -> Problem:
    return replace(how_many(draw), conclusion=None, response="short")


def one_lamp(draw: Draw) -> Problem:
    circuit, lit, reasons = _wired(draw, draw.by_level(draw.integer(1, 2), 2, 3))
    number = draw.integer(1, len(lit))
    return Problem(
        prompt=Say("lights", lamp=f"L_{number}"),
        answer=lit[number - 1],
        check=Truth(statement=f"@lamp{number} = 1"),
        steps=reasons,
        figure=circuit,
    )


FORMS = [
    true_false(one_lamp, levels=["easy"]),
    choice(how_many),
    figure(counted, levels=["easy", "medium"]),
    task(how_many, levels=["medium"]),
    justify(one_lamp),
    justify(how_many, levels=["hard"]),
]
