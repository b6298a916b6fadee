"""Alt text: the kind of figure and what is printed in it, but nothing that the pupil is to read off."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

import yaml

from examloom_contracts import figures as f
from examloom_contracts.base import Locale
from examloom_contracts.figures.arithmetic import Scale
from examloom_document.figures.captions import local, measure, numeral

_COLUMNS = {"de": 0, "en": 1, "pt": 2}


@cache
def _phrases() -> dict[str, list[str]]:
    text = files(__package__).joinpath("descriptions.yaml").read_text(encoding="utf-8")
    phrases: dict[str, list[str]] = yaml.load(text, Loader=yaml.CSafeLoader)
    return phrases


def _keys(figure: f.Figure) -> list[str]:
    match figure:
        case f.FractionModel():
            return [f"fraction_model.{figure.shape}", *["shaded"] * bool(figure.shaded)]
        case f.Clock(hour=None):
            return ["face"]
        case f.DotPlot(values=()) | f.BoxPlot(boxes=()):
            return ["scale"]
        case f.Gauge():
            return [f"gauge.{figure.style}"]
        case f.Counters():
            return [f"counters.{figure.layout}"]
        case f.Ruler() if figure.end is not None:
            return ["ruler", figure.thing]
        case f.Plane() if figure.axes or figure.grid:
            return ["plane.axes" if figure.axes else "plane.grid"]
        case f.Chart():
            return [f"chart.{figure.style}"]
    return [figure.kind]


def _plane_labels(plane: f.Plane) -> Iterator[str]:
    yield from (name for name in plane.points if name[0].isupper())
    for shape in plane.shapes:
        if isinstance(shape, f.Segment):
            yield measure(shape.label, shape.length, plane.unit if shape.unit is None else shape.unit)
        else:
            yield measure(shape.label, shape.degrees if isinstance(shape, f.Angle) else None, "°")


def _branch_labels(branches: Sequence[f.Branch], locale: Locale) -> Iterator[str]:
    for branch in branches:
        yield f"{branch.text} {local(branch.probability, locale)}".strip()
        yield from _branch_labels(branch.branches, locale)


def _calculation(task: f.Written, locale: Locale) -> str:
    numbers = []
    for index, operand in enumerate(task.operands):
        signs = list(f"{operand:f}")
        places = [place for place, sign in enumerate(signs) if sign.isdigit()][::-1]
        for offset, place in enumerate(places):
            signs[place] = "?" if (index, offset) in task.gaps else signs[place]
        numbers.append("".join(signs))
    return f" {task.operation} ".join(numbers).replace("/", ":" if locale == "de-DE" else "÷")


def _formulas(figure: f.Figure, locale: Locale) -> Sequence[str]:
    match figure:
        case f.NumberLine():
            return [item.label for items in (figure.markers, figure.jumps) for item in items]
        case f.Plane():
            return list(_plane_labels(figure))
        case f.Solid():
            names = {**figure.measures, **figure.labels}
            return [
                measure(figure.labels.get(name, ""), figure.measures.get(name), figure.unit) for name in names
            ]
        case f.NumberWall():
            return ["?" if brick is None else numeral(brick) for row in figure.rows for brick in row]
        case f.Written():
            return [_calculation(figure, locale)]
        case f.Spinner():
            return figure.sectors
        case f.Urn():
            return sorted(figure.balls)
        case f.Circuit():
            parts = (measure(part.label, part.value, part.unit) for part in figure.components)
            return [measure(figure.label, figure.voltage, "V"), *parts]
    return []


def _labels(figure: f.Figure, locale: Locale) -> Sequence[str]:
    match figure:
        case f.Chart():
            return [figure.title, figure.y_title, figure.x_title, *figure.categories, *figure.series]
        case f.Tree():
            return list(_branch_labels(figure.branches, locale))
        case f.BoxPlot():
            return [figure.title, *(box.name for box in figure.boxes)]
    return [local(formula, locale).replace("_", "") for formula in _formulas(figure, locale)]


def alt_text(figure: f.Figure, locale: Locale) -> str:
    if figure.alt:
        return figure.alt
    if isinstance(figure, f.Row):
        members = figure.by_letter.items()
        return " ".join(
            f"{letter}: " * figure.lettered + alt_text(member, locale) for letter, member in members
        )
    fields = {"labels": "; ".join(filter(None, _labels(figure, locale)))}
    if isinstance(figure, Scale):
        fields |= {"start": local(numeral(figure.start), locale), "end": local(numeral(figure.end), locale)}
    keys = [*_keys(figure), *["labels"] * bool(fields["labels"]), *["solution"] * (figure != figure.blank())]
    return " ".join(_phrases()[key][_COLUMNS[locale[:2]]].format_map(fields) + "." for key in keys)
