"""Grading scales, and the table from points to marks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, Decimal
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from examloom_contracts.brief import Classroom, Grading, Mark
from examloom_contracts.errors import Refusal
from examloom_school.countries import country_of, holds, region_of
from examloom_school.reference import DataFile, Facts, load
from examloom_school.spelling import by_spelling, name_key

_STEPS = tuple(Decimal(step) for step in ("0.5", "0.25", "0.1", "0.05", "0.01"))
_BOUNDS = re.compile(r"[0-9.,;/%\s]+")


class Scale(Facts):
    countries: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    passing: int | None = None


class Preset(Facts):
    scale: str
    bounds: tuple[Annotated[float, Field(gt=0, le=100)], ...] = Field(min_length=1)
    names: tuple[str, ...] = ()
    passing: int | None = None
    aliases: tuple[str, ...] = ()


class Scales(DataFile):
    scales: dict[str, Scale]
    presets: dict[str, Preset]
    without: tuple[str, ...]


@dataclass(frozen=True)
class GradeRow:
    mark: Mark
    lowest: Decimal
    highest: Decimal


def preset_names() -> list[str]:
    return [*load("grading", Scales).presets, "none"]


def default_grading(classroom: Classroom) -> Grading | None:
    rules = (*region_of(classroom).grading, *country_of(classroom).grading)
    preset = next((rule.preset for rule in rules if holds(rule.grades, classroom.grade)), "none")
    return resolve_grading((preset,), classroom)


def resolve_grading(typed: Sequence[str], classroom: Classroom) -> Grading | None:
    """A preset's name, `none`, or lower bounds in percent; with nothing typed, the class's custom."""
    text = "; ".join(entry for entry in typed if entry)
    if not text:
        return default_grading(classroom)
    data = load("grading", Scales)
    index = by_spelling(
        {name: preset.aliases for name, preset in data.presets.items()} | {"none": data.without}
    )
    if name := index.get(name_key(text)):
        return None if name == "none" else _grading(name, data.presets[name], data)
    if not _BOUNDS.fullmatch(text):
        raise Refusal(
            "unknown_grading",
            f"'{text}' is not a grading preset. Name one, or give lower bounds in percent: 85/70/55/40/20.",
            preset_names(),
            field="grading",
        )
    bounds = _read_bounds(text)
    local = [name for name, scale in data.scales.items() if classroom.country_code in scale.countries]
    for name in local:
        if len(data.scales[name].marks) in (0, len(bounds) + 1):
            return _grading("custom", Preset(scale=name, bounds=bounds), data)
    counts = " or ".join(str(len(data.scales[name].marks) - 1) for name in local)
    raise _bad_bounds(f"The scale in {classroom.country} needs {counts} lower bounds, not {len(bounds)}.")


def _read_bounds(text: str) -> tuple[float, ...]:
    # Commas separate the bounds unless something else does; then they are decimal commas.
    pieces = re.split(r"[;/%\s]+", re.sub(r",\s", " ", text).strip(" ;/%,"))
    try:
        numbers = [
            float(piece.replace(",", ".")) for piece in (pieces if pieces[1:] else pieces[0].split(","))
        ]
    except ValueError:
        raise _bad_bounds(f"'{text}' is not a list of percentages.") from None
    bounds = sorted((number for number in numbers if number), reverse=True)
    if not bounds or bounds[0] > 100 or len(bounds) > 20 or any(a == b for a, b in pairwise(bounds)):
        raise _bad_bounds("Give up to 20 lower bounds, all different, above 0 and at most 100.")
    return tuple(bounds)


def _bad_bounds(message: str) -> Refusal:
    return Refusal("invalid_grading", message, ["85/70/55/40/20", *preset_names()], field="grading")


def _grading(name: str, preset: Preset, data: Scales) -> Grading:
    scale = data.scales.get(preset.scale, Scale())
    bounds = (*preset.bounds, 0.0)
    marks = scale.marks or (*(f"≥ {bound:g} %" for bound in preset.bounds), f"< {preset.bounds[-1]:g} %")
    if len(marks) != len(bounds) or any(a <= b for a, b in pairwise(bounds)):
        raise _bad_bounds(f"The preset '{name}' needs {len(marks) - 1} falling bounds above 0.")
    names = dict(enumerate(preset.names or scale.names))
    passing = preset.passing or scale.passing or len(marks) - 1
    return Grading(
        preset=name,
        marks=tuple(
            Mark(mark=mark, name=names.get(rank, ""), from_percent=bounds[rank], passing=rank < passing)
            for rank, mark in enumerate(marks)
        ),
    )


def score_step(points: Iterable[Decimal]) -> Decimal:
    """The step between possible scores, given all the points that a marker can award: at most a half."""
    amounts = list(points)
    return next((step for step in _STEPS if all(amount % step == 0 for amount in amounts)), _STEPS[-1])


def grade_table(grading: Grading, total: Decimal, step: Decimal | None = None) -> tuple[GradeRow, ...]:
    """Best mark first, with each score from 0 to the total in one row. Marks out of reach are left out."""
    step = step or score_step([total])
    rows = []
    highest = total
    for mark in grading.marks:
        steps = (total * Decimal(str(mark.from_percent)) / 100 / step).to_integral_value(ROUND_CEILING)
        lowest = steps * step
        if lowest <= highest:
            rows.append(GradeRow(mark, _plain(lowest), _plain(highest)))
            highest = lowest - step
    return tuple(rows)


def mark_for(grading: Grading, percent: float) -> Mark:
    return next((mark for mark in grading.marks if percent >= mark.from_percent), grading.marks[-1])


def _plain(points: Decimal) -> Decimal:
    return Decimal(format(points.normalize(), "f"))
