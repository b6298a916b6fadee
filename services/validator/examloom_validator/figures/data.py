"""Facts and faults of tables, charts and chance devices."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce

from examloom_contracts import figures as f
from examloom_contracts.base import Locale
from examloom_notation.numbers import numbers_in_prose
from examloom_notation.parsing import parse
from examloom_notation.text import split
from examloom_notation.tree import Binary, Call, Gap, Node, NotationError, Number, Words, names, walk
from examloom_validator.figures.arithmetic import scale
from examloom_validator.figures.reading import Reading, amount, listed, node, read_label, worth

_TOTALS = frozenset({"total", "summe", "gesamt", "insgesamt"})


def _cell(text: str, locale: Locale | None) -> Node:
    """Mathematics if it is marked so, or is a plain number, quantity or time of day; otherwise words."""
    segments = [segment for segment in split(text) if segment.kind == "gap" or segment.text.strip()]
    if not segments or any(segment.kind == "gap" for segment in segments):
        return Gap()
    content = " ".join(segment.text.strip() for segment in segments)
    if time := re.fullmatch(r"([0-2]?[0-9]):([0-5][0-9])", content):
        return Call("clock", (node(int(time[1])), node(int(time[2]))))
    try:
        written = parse(content, locale)
    except NotationError:
        return Words(content)
    is_maths = all(segment.kind == "math" for segment in segments)
    return written if is_maths or (not names(written) and re.search("[0-9]", content)) else Words(content)


def _totals(reading: Reading, header: Sequence[Node], rows: Sequence[Sequence[Node]]) -> None:
    """Of a two-way table, which ends in a column and a row of them."""
    titles = (header[-1], rows[-1][0]) if header and rows and rows[-1] else (Gap(),)
    if not all(isinstance(title, Words) and title.text.casefold() in _TOTALS for title in titles):
        return
    body = [[worth(cell) for cell in row[1:]] for row in rows]
    for line in (*body, *zip(*body, strict=False)):
        if len(line) > 2 and None not in line:
            *parts, total = map(Fraction, line)
            reading.require(sum(parts) == total, f"The total {total} is not the sum of its row or column.")


def table(reading: Reading, figure: f.Table) -> None:
    header, *rows = ([_cell(text, reading.locale) for text in row] for row in (figure.header, *figure.rows))
    widths = {len(row) for row in (header, *rows) if row}
    reading.require(len(widths) <= 1, "The table's rows differ in length.")
    _totals(reading, header, rows)

    def entries(cells: Sequence[Node]) -> Node:
        # A row's heading is words, or a formula without a digit, such as f(x).
        heading = (
            cells and not isinstance(cells[0], Gap) and not any(isinstance(n, Number) for n in walk(cells[0]))
        )
        return listed(cell for cell in cells[bool(heading) :] if not isinstance(cell, Words))

    for r, row in enumerate((header, *rows)):
        reading.state(**{f"r{r}c{c}": cell for c, cell in enumerate(row, 1)}, **{f"row{r}": entries(row)})
        for part in (part for cell in row for part in walk(cell)):
            if isinstance(part, Number):
                reading.shows(part.value)
            elif isinstance(part, Words):
                reading.shows(*numbers_in_prose(part.text, reading.locale))
    for c, column in enumerate(zip(*rows, strict=False), 1):
        reading.state(**{f"column{c}": listed(cell for cell in column if not isinstance(cell, Words))})
    reading.state(
        values=listed(
            cell for row in rows for cell in row if not isinstance(cell, Words | Gap) and not names(cell)
        )
    )


def _extremes(reading: Reading, amounts: Mapping[str, Fraction]) -> None:
    """Only where no two tie, so that a question about them has one answer."""
    for name, choose in (("most", max), ("least", min)):
        holders = [sort for sort, value in amounts.items() if value == choose(amounts.values())]
        if len(holders) == 1:
            reading.facts[name] = Words(holders[0])


def chart(reading: Reading, figure: f.Chart) -> None:
    shown = [value for value in (*figure.values, *figure.second) if value is not None]
    reading.series("value", (amount(value, figure.unit) for value in figure.values))
    reading.series("second", (amount(value, figure.unit) for value in figure.second))
    reading.series("category", map(Words, figure.categories), "categories")
    reading.series("edge", figure.edges)
    reading.state(step=figure.step)
    if None not in figure.values:
        _extremes(reading, dict(zip(figure.categories, shown, strict=False)))
    reading.shows(*figure.edges, *(shown if figure.show_values else ()))
    reading.shows(figure.step if figure.style == "pictogram" else None)
    for category in figure.categories:
        reading.shows(*numbers_in_prose(category, reading.locale))
    reading.require(
        len(set(figure.categories)) == len(figure.categories), "Two categories have the same name."
    )
    if figure.style == "pie":
        whole = {"%": 100, "°": 360}.get(figure.unit)
        complete = whole is None or None in figure.values or sum(shown) == whole
        reading.require(complete, f"The sectors add up to {sum(shown)} {figure.unit}, not {whole}.")
        return
    low, high = figure.ends()
    finest = {"tally": Fraction(1), "pictogram": figure.step / 4}.get(figure.style, figure.step / 2)
    is_printed = figure.show_values and figure.style not in ("tally", "pictogram")
    for value in shown:
        reading.require(low <= value <= high, f"{value} lies off the chart's axis.")
        reading.require(is_printed or (value - low) % finest == 0, f"{value} cannot be read off the chart.")


def dot_plot(reading: Reading, plot: f.DotPlot) -> None:
    scale(reading, plot, plot.values)
    reading.series("value", sorted(plot.values))


def box_plot(reading: Reading, plot: f.BoxPlot) -> None:
    scale(reading, plot, [value for box in plot.boxes for value in box.summary])
    for box in plot.boxes:
        reading.require(
            list(box.summary) == sorted(box.summary), "The five numbers of a box are not in order."
        )
        for name, value in zip(("minimum", "lower", "median", "upper", "maximum"), box.summary, strict=True):
            reading.count(name, value)


def _stage(
    reading: Reading, branches: Sequence[f.Branch], place: str, factors: tuple[Node, ...]
) -> list[Node]:
    """Returns the probability of each path that ends at or beyond these branches."""
    written = [read_label(branch.probability) for branch in branches]
    known = [value for value in map(worth, written) if value is not None]
    total = sum(known)
    fits = total == 1 if len(known) == len(branches) else total <= 1
    reading.require(fits, f"The probabilities of the branches from one node add up to {total}.")
    reading.require(all(value >= 0 for value in known), "A probability is negative.")
    paths = []
    for number, (branch, probability) in enumerate(zip(branches, written, strict=True), 1):
        here, so_far = f"{place}{number}", (*factors, probability)
        path = reduce(lambda left, right: Binary("*", left, right), so_far)
        reading.shows(branch.probability)
        reading.state(**{f"p{here}": probability, f"path{here}": path})
        paths += _stage(reading, branch.branches, here, so_far) if branch.branches else [path]
    return paths


def tree(reading: Reading, figure: f.Tree) -> None:
    paths = _stage(reading, figure.branches, "", ())
    reading.state(paths=listed(paths), outcomes=len(paths))


def _draws(reading: Reading, shares: Mapping[str, Fraction]) -> None:
    total = sum(shares.values(), Fraction(0))
    reading.state(total=total)
    reading.series("count", shares.values())
    reading.series("sort", map(Words, shares))
    _extremes(reading, shares)
    reading.shows(*shares)
    reading.require(total, "There is nothing to draw.")


def _outcome(label: str) -> Node:
    written = read_label(label)
    return Words(label) if worth(written) is None else written


def spinner(reading: Reading, figure: f.Spinner) -> None:
    weights = figure.weights or (Fraction(1),) * len(figure.sectors)
    shares = dict.fromkeys(figure.sectors, Fraction(0))
    for sector, weight in zip(figure.sectors, weights, strict=True):
        shares[sector] += weight
    _draws(reading, shares)
    reading.series("value", map(_outcome, figure.sectors))
    reading.series("weight", weights)


def urn(reading: Reading, figure: f.Urn) -> None:
    _draws(reading, {sort: Fraction(count) for sort, count in figure.balls.items()})
    reading.state(values=listed(map(_outcome, Counter(figure.balls).elements())))
