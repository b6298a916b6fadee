"""Shapes of unit squares, whose area or perimeter is counted."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from examloom_contracts.checks import Drawing
from examloom_contracts.figures import Cells, Plane, Polygon, Row
from examloom_designer.forms.form import Form
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, justify
from examloom_designer.skills.measures.amounts import COUNT
from examloom_designer.skills.measures.posing import asked, derived
from examloom_designer.skills.mensuration.sketches import spot

Rows = Sequence[int]
"""The squares in each row, from the bottom."""


def _rows(draw: Draw) -> Rows:
    young = draw.pupils.grade <= 1
    rows = sorted(
        (draw.integer(1, 5 if young else 7) for _ in range(draw.integer(2, 3 if young else 4))), reverse=True
    )
    draw.require(len(set(rows)) > 1 and rows[0] > 2)
    return rows if draw.chance(0.7) else rows[::-1]


def _picture(rows: Rows) -> Plane:
    return Plane(
        grid=True, shapes=(Cells(at=tuple((x, y) for y, count in enumerate(rows) for x in range(count))),)
    )


@dataclass(frozen=True)
class Counting:
    """Its wording is the skill's own."""

    fact: str
    """`cells` for the area, `rim` for the perimeter."""

    def _terms(self, rows: Rows) -> Sequence[int]:
        return rows[::-1] if self.fact == "cells" else [max(rows), len(rows)] * 2

    def _step(self, rows: Rows) -> str:
        return f"{' + '.join(map(str, self._terms(rows)))} = {sum(self._terms(rows))}"

    def count(self, draw: Draw) -> Problem:
        rows = _rows(draw)
        size = sum(self._terms(rows))
        mistakes = COUNT.mistakes(area_for_perimeter=sum(rows), sides_left_out=size // 2, miscounted=size + 2)
        if self.fact == "cells":
            mistakes = COUNT.mistakes(
                gap_included=max(rows) * len(rows),
                perimeter_for_area=2 * (max(rows) + len(rows)),
                miscounted=size - 2,
            )
        return asked(
            Say("count"), size, derived(f"@{self.fact}"), [self._step(rows)], mistakes, _picture(rows)
        )

    def compare(self, draw: Draw) -> Problem:
        pair = sorted((_rows(draw), _rows(draw)), key=lambda rows: -sum(self._terms(rows)))
        large, small = (sum(self._terms(rows)) for rows in pair)
        draw.require(1 < large - small <= 6)
        return Problem(
            instruction=Say("compare.ask"),
            statement=Say("compare.claim"),
            answer=large - small,
            check=derived(f"@A_{self.fact} - @B_{self.fact}"),
            steps=[*map(self._step, pair), f"{large} - {small} = {large - small}"],
            mistakes=COUNT.mistakes(miscounted=large - small + 2, last_step=large),
            figure=Row(figures=tuple(map(_picture, pair))),
        )

    def rectangle(self, draw: Draw) -> Problem:
        length, width = draw.integer(3, 5 if draw.pupils.grade <= 1 else 8), draw.integer(2, 4)
        draw.require(length != width)
        area = self.fact == "cells"
        size = length * width if area else 2 * (length + width)
        corners = ((1, 1), (1 + length, 1), (1 + length, 1 + width), (1, 1 + width))
        outline = Polygon(of=tuple(map(spot, corners)), added=True)
        key = Plane(
            grid=True, window=(Fraction(0), Fraction(18), Fraction(0), Fraction(7)), shapes=(outline,)
        )
        return Problem(
            instruction=Say("draw", size=size),
            answer=Say("drawn", length=length, width=width),
            check=Drawing(statements=(f"{'area' if area else 'perimeter'}(@polygon) = {size}",)),
            steps=[Say("drawn", length=length, width=width), self._step([length] * width)],
            figure=key.blank(),
            answer_figure=key,
        )

    def forms(self) -> list[Form]:
        return [
            drill(self.count, parts=(2, 3), levels=["easy"], type="figure"),
            figure(self.count, levels=["easy"], type="short_answer"),
            choice(self.count, levels=["easy"]),
            figure(self.compare, levels=["medium", "hard"]),
            choice(self.compare, levels=["medium"]),
            justify(self.compare, levels=["hard"]),
            figure(self.rectangle, levels=["medium"], bloom="Analyze"),
        ]
