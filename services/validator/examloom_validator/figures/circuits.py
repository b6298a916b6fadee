"""Solves a circuit of ideal parts, and holds its meters' readings against the solution."""

import re
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from examloom_contracts.figures import Circuit, Component, Parallel
from examloom_validator.figures.reading import Reading, amount, rounds_to

_LOADS = ("lamp", "resistor", "motor")
_BREAKS = ("open_switch", "voltmeter")
Resistance = Fraction | None
"""None where no current can pass."""


def _in_series(components: Sequence[Component]) -> Resistance:
    if any(component.kind in _BREAKS for component in components):
        return None
    # Any resistance will do to tell which lamps light.
    return sum((part.value or Fraction(1) for part in components if part.kind in _LOADS), Fraction(0))


def _in_parallel(branches: Sequence[Sequence[Component]]) -> Resistance:
    conducting = [resistance for resistance in map(_in_series, branches) if resistance is not None]
    if not conducting:
        return None
    return (
        1 / sum((1 / resistance for resistance in conducting), Fraction(0))
        if all(conducting)
        else Fraction(0)
    )


def _numbering(reading: Reading, figure: Circuit) -> None:
    """The key names the parts by their labels."""
    numbers = defaultdict(list)
    for part in figure.components:
        if found := re.fullmatch(r"([A-Z])_(\d)", part.label):
            numbers[found[1]].append(int(found[2]))
    for letter, used in numbers.items():
        in_turn = sorted(used) == list(range(1, len(used) + 1))
        reading.require(
            in_turn, f"The parts labelled {letter} are not numbered from 1 without a gap or repeat."
        )


def circuit(reading: Reading, figure: Circuit) -> None:
    sections = [part.branches if isinstance(part, Parallel) else ((part,),) for part in figure.series]
    resistances = [_in_parallel(branches) for branches in sections]
    total = None if None in resistances else sum(filter(None, resistances), Fraction(0))
    current = (figure.voltage or 1) / total if total else Fraction(0)
    loads_known = all(part.value for part in figure.components if part.kind in _LOADS)
    solved = bool(loads_known and figure.voltage and total)
    reading.shows(figure.voltage)
    if figure.voltage:
        reading.state(voltage=amount(figure.voltage, "V"))
        reading.name(figure.label, amount(figure.voltage, "V"))
    if loads_known and total is not None:
        reading.state(resistance=amount(total, "Ω"), current=amount(current, "A") if solved else None)
    _numbering(reading, figure)
    lamps = []
    for branches, resistance in zip(sections, resistances, strict=True):
        drop = current * (resistance or 0)
        for branch in branches:
            own = _in_series(branch)
            flow = Fraction(0) if own is None else drop / own if own else current
            for part in branch:
                _component(reading, part, drop if part.kind == "voltmeter" else flow, solved=solved)
                lamps += [int(flow > 0)] * (part.kind == "lamp")
    reading.series("lamp", lamps)
    reading.state(lit=sum(lamps), closed=int(total is not None), short=int(total == 0))


def _component(reading: Reading, part: Component, true: Fraction, *, solved: bool) -> None:
    reading.shows(part.value)
    printed = amount(part.value, part.unit) if part.value else None
    is_meter = part.kind.endswith("meter")
    value = printed or (amount(true, part.unit) if is_meter and solved else None)
    reading.name(part.label, value)
    if is_meter or part.kind == "resistor":
        reading.count(part.kind, value)
    if is_meter and solved and part.value:
        fault = f"The {part.kind} shows {float(part.value):g} {part.unit}, but should show {float(true):.4g}."
        reading.require(rounds_to(float(true), part.value), fault)
