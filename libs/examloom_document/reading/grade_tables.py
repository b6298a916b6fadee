"""Finds a document's grade table, whether it runs down, across, or as a list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from examloom_document.blocks import Block, Table
from examloom_document.reading.lines import Line, grid, turned
from examloom_document.reading.points import AMOUNT, amount
from examloom_document.reading.vocabulary import any_of, is_word, says

_RANGE = rf"{AMOUNT} ?%? ?(?:[-–—]{{1,2}}|bis|to|a|até) ?{AMOUNT}"
_MARK = r"(?-i:[1-6][+-]?|[A-F][+*-]?)"
_SCORES = (
    rf"(?:{_RANGE}|(?:{any_of('at_least')}|{any_of('below')}|[<≥]) ?{AMOUNT}) ?(?:%|{any_of('points')})?"
)
_NAMED = rf"(?:{any_of('mark')} )?"
_LISTED = [
    re.compile(rf"{_NAMED}{first}(?: \([^()]{{1,30}}\))? ?(?:[:=→]|->) ?{_NAMED}{second}(?!\w)", re.I)
    for first, second in (
        (f"(?P<mark>{_MARK})", f"(?P<scores>{_SCORES})"),
        (f"(?P<scores>{_SCORES})", f"(?P<mark>{_MARK})"),
    )
]
_LEAST_MARKS = 3


@dataclass(frozen=True)
class Band:
    mark: str
    lowest: Decimal
    highest: Decimal | None
    """None where only the lower bound is printed."""
    line: int
    below: bool = False
    """`highest` itself is left out."""


@dataclass(frozen=True)
class GradeTable:
    bands: tuple[Band, ...]
    scale: str
    """points, percent, or other: a Brazilian table may turn a mark out of 10 into a letter."""
    line: int


def _band(mark: str, scores: str, line: int) -> Band | None:
    scores = re.sub(r"\(.*", "", scores)
    bounds = [amount(typed) for typed in re.findall(AMOUNT, scores)]
    if not mark or len(bounds) not in (1, 2):
        return None
    name = mark.split()[0] if re.match(r"\w\W|\d", f"{mark} ") else mark
    below = says("below", scores) or "<" in scores
    if len(bounds) == 2:
        return Band(name, min(bounds), max(bounds), line, below)
    if below or re.search(r"≤|bis|up to|até|or less|or below|ou menos|weniger", scores, re.I):
        return Band(name, Decimal(0), bounds[0], line, below and "≤" not in scores and "=" not in scores)
    opened = says("at_least", scores) or re.search("[≥>+]", scores)
    return Band(name, bounds[0], None if opened else bounds[0], line)


def _from_cells(cells: Sequence[Sequence[str]], lines: Sequence[int], start: int) -> GradeTable | None:
    header = cells[0]
    marks = [at for at, name in enumerate(header) if says("mark", name) and not says("percent", name)]
    percent = [at for at, name in enumerate(header) if says("percent", name) or "%" in name]
    points = [at for at, name in enumerate(header) if says("score", name) and at not in (*marks, *percent)]
    ranged = [at for at in marks if any(re.search(_RANGE, row[at]) for row in cells[1:])]
    scores = [*points, *percent, *ranged]
    marks = [at for at in marks if at not in scores[:1]]
    if not scores or not marks or is_word("question", header[0]):
        return None
    column, rows = scores[0], list(zip(cells[1:], lines[1:], strict=True))
    bands = [band for row, line in rows if (band := _band(row[marks[0]], row[column], line))]
    if len(points) == 2 and all(band.lowest == band.highest for band in bands):
        spans = ((row[marks[0]], f"{row[points[0]]}-{row[points[1]]}", line) for row, line in rows)
        bands = [band for span in spans if (band := _band(*span))]
    if all(band.lowest == band.highest for band in bands if band.highest is not None and band.lowest):
        bands = [Band(band.mark, band.lowest, None, band.line) for band in bands]
    in_percent = column in percent or all("%" in re.sub(r"\(.*", "", row[column]) for row, _ in rows)
    scale = "percent" if in_percent else "points" if points else "other"
    return GradeTable(tuple(bands), scale, start) if len(bands) >= 2 else None


def _tables(scanned: Iterable[Block]) -> Iterator[GradeTable | None]:
    for table in scanned:
        if isinstance(table, Table) and len(table.rows) < 60:
            cells = grid(table)
            yield _from_cells(cells, range(table.line + 1, table.line + 1 + len(cells)), table.line)
            yield _from_cells(turned(cells), [table.line] * len(cells[0]), table.line)


def _listed(lines: Iterable[Line]) -> GradeTable | None:
    bands, in_percent = [], False
    for line in lines:
        for piece in re.split(r"[;|]|, ", line.text[:400]):
            found = next(filter(None, (pattern.match(piece.strip()) for pattern in _LISTED)), None)
            if found and (band := _band(found["mark"], found["scores"], line.number)):
                bands.append(band)
                in_percent |= "%" in found["scores"]
    if not _LEAST_MARKS <= len(bands) == len({band.mark for band in bands}):
        return None
    return GradeTable(tuple(bands), "percent" if in_percent else "points", bands[0].line)


def grade_table(scanned: Sequence[Block], outside: Sequence[Line], before: int) -> GradeTable | None:
    """`outside` are the lines of no question. From the line `before` on, a table may follow a question."""
    free = {line.number for line in outside}
    tables = (table for table in _tables(scanned) if table and (table.line in free or table.line > before))
    return next(tables, None) or _listed(outside)
