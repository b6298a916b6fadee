"""Questions seldom turn out as hard as planned. A point more or less then restores the shares."""

from collections.abc import Container
from dataclasses import replace
from decimal import Decimal

from examloom_designer.assembly.candidates import Candidate
from examloom_designer.assembly.goal import Selection
from examloom_designer.assembly.points import scaled


def reweighed(selection: Selection, fresh: Container[Candidate]) -> Selection:
    """Only tasks that the pupil writes out change, each by one point at most."""
    movable = [each for each in selection.members if each in fresh and each.written and each.points > 1]
    while movable and (gap := selection.faults().get("shares")):
        tries = [(old, _with(selection, old, old.points + by)) for old in movable for by in (1, -1)]
        old, best = min(tries, key=lambda each: each[1].faults().get("shares", 0))
        if best.faults().get("shares", 0) >= gap:
            break
        movable.remove(old)
        selection = best
    return selection


def _with(selection: Selection, old: Candidate, points: float) -> Selection:
    new = replace(old, points=points, question=scaled([old.question], Decimal(f"{points:g}"))[0])
    return Selection(selection.goal, (new if each is old else each for each in selection.members))
