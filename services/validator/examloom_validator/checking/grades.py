"""Whether a grade table gives every score one mark, and the same one in the test and in the key."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from examloom_contracts.findings import Finding
from examloom_document.reading.grade_tables import GradeTable
from examloom_document.reading.paper import Paper
from examloom_validator.checking.task import fault, figure


def _flaws(table: GradeTable, totals: Sequence[Decimal]) -> Iterator[tuple[str, int]]:
    bands = sorted(table.bands, key=lambda band: (band.lowest, band.highest or 0))
    for lower, upper in pairwise(bands):
        if lower.highest is None:
            if lower.lowest == upper.lowest:
                yield (
                    f"The marks {lower.mark} and {upper.mark} both start at {figure(lower.lowest)}.",
                    upper.line,
                )
            continue
        room = upper.lowest - lower.highest
        # Whole points need no mark between 39 and 40, but 39.5 is followed by 40.
        step = (
            0 if lower.below else Decimal(1) if lower.highest % 1 == upper.lowest % 1 == 0 else Decimal("0.5")
        )
        if room < 0 or (room == 0 and not lower.below):
            yield (
                f"A score of {figure(upper.lowest)} has two marks, {upper.mark} and {lower.mark}.",
                upper.line,
            )
        elif room > step:
            yield (
                f"A score between {figure(lower.highest)} and {figure(upper.lowest)} has no mark.",
                upper.line,
            )
    bottom, top = bands[0], bands[-1]
    if bottom.lowest > 1 and bottom.mark in ("6", "F", "U"):
        yield f"A score below {figure(bottom.lowest)} has no mark.", bottom.line
    ends = [Decimal(100)] if table.scale == "percent" else totals if table.scale == "points" else []
    if ends and (top.lowest > max(ends) or (top.highest is not None and top.highest not in ends)):
        yield (
            f"The table goes up to {figure(top.highest or top.lowest)}, but the most is {figure(ends[0])}.",
            top.line,
        )


def grade_findings(test: Paper, key: Paper | None, totals: Sequence[Decimal]) -> Iterator[Finding]:
    """`totals` are the points that the test states or adds up to."""
    first, second = test.grade_table, key.grade_table if key else None
    told = set()
    for paper, table in ((test, first), (key, second)):
        for issue, line in _flaws(table, totals) if paper and table else ():
            if paper and issue not in told:
                told.add(issue)
                yield fault("grade_table", issue, (paper.name, line))
    if key and first and second and first.scale == second.scale:
        ours, theirs = (
            [band.lowest for band in sorted(t.bands, key=lambda b: -b.lowest)] for t in (first, second)
        )
        if [bound for bound in ours if bound] != [bound for bound in theirs if bound]:
            bounds = ["/".join(figure(bound) for bound in each if bound) for each in (ours, theirs)]
            issue = (
                f"The marks start at {bounds[0]} in the test (line {first.line}), but at "
                f"{bounds[1]} in the key."
            )
            yield fault("grade_table", issue, (key.name, second.line))
