"""The classroom's things: fraction models, clocks, counters, blocks, money and number walls."""

import math
from collections.abc import Iterator

from examloom_contracts.base import Locale
from examloom_contracts.figures import BaseTen, Clock, Counters, FractionModel, Money, NumberWall
from examloom_document.figures.canvas import (
    HEAVY,
    LINE,
    PALE,
    PALE_BLUE,
    SHADE,
    THIN,
    WHITE,
    Canvas,
    Pen,
)
from examloom_document.figures.captions import numeral, words
from examloom_document.figures.geometry import Box, arc, heading

_ROW_WIDTH = 160
_BLOCK = 1.7
_FINE = Pen(0.15)


def flow(sizes: list[complex], gap: float) -> Iterator[complex]:
    """The top left corners of things set in rows, each row centred on one line."""
    rows: list[list[complex]] = [[]]
    for size in sizes:
        if rows[-1] and sum(other.real + gap for other in rows[-1]) + size.real > _ROW_WIDTH:
            rows.append([])
        rows[-1].append(size)
    top = 0.0
    for row in rows:
        left, height = 0.0, max((size.imag for size in row), default=0)
        for size in row:
            yield complex(left, top + (height - size.imag) / 2)
            left += size.real + gap
        top += height + gap


def _columns(model: FractionModel) -> int:
    if model.shape == "bar":
        return model.parts
    root = math.sqrt(model.parts)
    return model.columns or next(n for n in range(math.ceil(root), model.parts + 1) if model.parts % n == 0)


def fraction_model(canvas: Canvas, model: FractionModel) -> None:
    shaded = set(model.which or range(model.shaded))
    columns = _columns(model)
    rows = math.ceil(model.parts / columns)
    if model.shape == "bar":
        cell = complex(min(150, max(60 if model.wholes < 3 else 48, 4 * columns)) / columns, 9)
    else:
        cell = min(8, max(3.6, 30 / max(rows, columns))) * (1 + 1j)
    radius = 12 if model.parts <= 16 else 16
    size = (
        2 * radius * (1 + 1j) if model.shape == "circle" else complex(columns * cell.real, rows * cell.imag)
    )
    for whole, corner in enumerate(flow([size] * model.wholes, 5)):
        for part in range(model.parts):
            if model.shape == "circle":
                outline = arc(corner + size / 2, radius, 90 - 360 * part / model.parts, -360 / model.parts)
                outline += [corner + size / 2] * (model.parts > 1)
            else:
                start = corner + complex(part % columns * cell.real, part // columns * cell.imag)
                outline = Box.spanning([start, start + cell]).corners
            is_shaded = whole * model.parts + part in shaded
            canvas.polygon(outline, LINE, (PALE_BLUE if model.added else SHADE) if is_shaded else "none")


def clock(canvas: Canvas, figure: Clock) -> None:
    canvas.circle(0j, 18, Pen(0.7))
    for minute in sorted(range(60), key=lambda minute: minute % 5 == 0):
        way = heading(90 - 6 * minute)
        canvas.line([way * (16.6 if minute % 5 else 15.9), way * 17.8], THIN if minute % 5 else HEAVY)
    for hour in range(1, 13):
        canvas.write(words(str(hour)), heading(90 - 30 * hour) * 13.4)
    if figure.hour is not None:
        for minutes, reach, width in (
            (5 * figure.hour + figure.minute / 12, 7.2, 1.2),
            (figure.minute, 11.2, 0.6),
        ):
            way, pen = heading(90 - 6 * minutes), Pen(width).styled(added=figure.added)
            canvas.line([-1.5 * way, reach * way], pen)
            # A hairline carries the long hand on to its minute, wherever no numeral stands in the way.
            if width < 1 and minutes % 5 in (2, 3):
                canvas.line([reach * way, 15.8 * way], Pen(0.3, pen.colour))
    canvas.spot(0j, 1)


def _counter_places(canvas: Canvas, figure: Counters) -> list[complex]:
    total, columns = figure.count + figure.second, figure.columns
    if figure.layout == "ten_frame":
        corners = list(flow([32.5 + 13j] * max(figure.frames, math.ceil(total / 10)), 4))
        for corner in corners:
            canvas.grid(corner, 5, 2, 6.5, LINE)
        return [corners[n // 10] + 6.5 * complex(n % 5 + 0.5, n % 10 // 5 + 0.5) for n in range(total)]
    if figure.layout == "groups":
        across = min(5, math.ceil(math.sqrt(columns)))
        size = complex(across, math.ceil(columns / across)) * 5.6 + 3 + 3j
        corners = list(flow([size] * math.ceil(total / columns), 4))
        for corner in corners:
            bends = Box.spanning([corner, corner + size]).grown(-3).corners
            canvas.polygon([p for n, bend in enumerate(bends) for p in arc(bend, 3, 180 - 90 * n, -90)], THIN)
        seats = [4.3 + 4.3j + 5.6 * complex(n % across, n // across) for n in range(columns)]
        return [corners[n // columns] + seats[n % columns] for n in range(total)]
    # A gap after every five lets children see the number without counting.
    gap = 2 if figure.layout == "dots" else 0
    return [
        complex(n % columns * 5.8 + n % columns // 5 * gap, n // columns * 5.8 + n // columns // 5 * gap)
        for n in range(total)
    ]


def counters(canvas: Canvas, figure: Counters) -> None:
    places = _counter_places(canvas, figure)
    for index, centre in enumerate(places):
        first = index < figure.count
        canvas.circle(
            centre, 2.1, LINE.styled(added=figure.added and not first), "#8a8a8a" if first else WHITE
        )
    for centre in places[max(0, len(places) - figure.crossed) :]:
        canvas.line([centre - 2.4 + 2.4j, centre + 2.4 - 2.4j], Pen(0.6))


def _block(canvas: Canvas, corner: complex, columns: int, rows: int) -> None:
    canvas.rectangle(corner, complex(columns, rows) * _BLOCK, LINE, PALE)
    canvas.grid(corner, columns, rows, _BLOCK, _FINE)


def _thousand(canvas: Canvas, corner: complex) -> None:
    side, back = 10 * _BLOCK, 6 - 6j
    front = corner + 6j
    canvas.polygon([front, front + back, front + back + side, front + side], LINE, WHITE)
    canvas.polygon([front + side + way for way in (0, back, back + side * 1j, side * 1j)], LINE, SHADE)
    for step in range(1, 10):
        top, edge, deep = front + step * _BLOCK, front + side + step * _BLOCK * 1j, front + back * step / 10
        for corners in ([top, top + back], [edge, edge + back], [deep, deep + side, deep + side * (1 + 1j)]):
            canvas.line(corners, _FINE)
    _block(canvas, front, 10, 10)


def base_ten(canvas: Canvas, figure: BaseTen) -> None:
    side, pitch = 10 * _BLOCK, _BLOCK + 1.5
    rods = [n * pitch + n // 5 * 1.5 for n in range(figure.tens)]
    cubes = [complex(n // 5 * pitch, side - _BLOCK - n % 5 * pitch) for n in range(figure.ones)]
    sizes = [(side + 6) * (1 + 1j)] * figure.thousands + [side * (1 + 1j)] * figure.hundreds
    sizes += [complex(group[-1].real + pitch, side) for group in (rods, cubes) if group]
    corners = flow(sizes, 3)
    for _ in range(figure.thousands):
        _thousand(canvas, next(corners))
    for _ in range(figure.hundreds):
        _block(canvas, next(corners), 10, 10)
    for offsets, rows in ((rods, 10), (cubes, 1)):
        corner = next(corners) if offsets else 0
        for offset in offsets:
            _block(canvas, corner + offset, 1, rows)


def face_value(cents: int, currency: str, locale: Locale) -> str:
    if cents % 100:
        return {"EUR": "{} ct", "USD": "{}¢", "GBP": "{}p", "BRL": "{} centavos"}[currency].format(cents)
    euro = "€{}" if locale.startswith("en") else "{} €"
    return {"EUR": euro, "USD": "${}", "GBP": "£{}", "BRL": "R$ {}"}[currency].format(cents // 100)


def _money_size(cents: int, currency: str) -> complex:
    if cents > {"EUR": 200, "USD": 50, "GBP": 200, "BRL": 100}[currency]:
        return 29 + 15j
    if currency == "USD":
        return {1: 12.0, 5: 13.2, 10: 11.0, 25: 15.0}.get(cents, 17) * (1 + 1j)
    return ((13.5 if currency == "BRL" else 11) + 0.8 * math.log(cents)) * (1 + 1j)


def money(canvas: Canvas, figure: Money) -> None:
    sizes = [_money_size(cents, figure.currency) for cents in figure.cents]
    for cents, size, corner in zip(figure.cents, sizes, flow(sizes, 2.5), strict=True):
        centre, value = corner + size / 2, face_value(cents, figure.currency, canvas.locale)
        if size.real > size.imag:
            canvas.rectangle(corner, size, LINE, PALE)
            canvas.rectangle(corner + 1.5 + 1.5j, size - 3 - 3j, _FINE, WHITE)
            canvas.write(words(value, 4.4, bold=True), centre)
            continue
        canvas.circle(centre, size.real / 2, LINE, SHADE if cents >= 100 else PALE)
        canvas.circle(centre, size.real / 2 - (1.7 if cents >= 100 else 0.8), _FINE, WHITE)
        if value.endswith("centavos"):
            canvas.write(words(str(cents), 4, bold=True), centre - 1.6j)
            canvas.write(words("centavo" + "s" * (cents > 1), 2.1), centre + 1.7j)
        else:
            canvas.write(words(value, 3.2, bold=True), centre)


def number_wall(canvas: Canvas, wall: NumberWall) -> None:
    captions = {
        (r, c): canvas.label(
            str(brick) if wall.notation == "fraction" else numeral(brick), 3.8, added=(r, c) in wall.added
        )
        for r, row in enumerate(wall.rows)
        for c, brick in enumerate(row)
        if brick is not None
    }
    width = max([17, *(caption.width + 5 for caption in captions.values())])
    height = max([11 if wall.notation == "fraction" else 8.5, *(c.height + 2 for c in captions.values())])
    for r, row in enumerate(wall.rows):
        for c in range(len(row)):
            centre = complex((c - r / 2) * width, r * height)
            canvas.polygon(Box.around(centre, width, height).corners)
            if (r, c) in captions:
                canvas.write(captions[r, c], centre)
