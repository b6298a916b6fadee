"""Written arithmetic on 5 mm squares, set out as each country teaches it."""

from dataclasses import dataclass
from decimal import Decimal

from examloom_contracts.base import Locale
from examloom_contracts.figures import Written
from examloom_contracts.figures.written import places
from examloom_document.figures.canvas import GRID, LINE, THIN, WHITE, Canvas
from examloom_document.figures.captions import words
from examloom_document.figures.geometry import arc

CELL = 5
_DIGIT, _CARRY = 4, 2.5


def _digits(number: Decimal) -> str:
    return f"{number:f}".replace(".", "")


@dataclass
class Squares:
    """Rows and columns count squares. A number is placed by the column of its last digit."""

    canvas: Canvas
    task: Written
    layout: Locale

    @property
    def added(self) -> bool:
        return self.task.added and not self.task.gaps

    def paper(self, left: int, top: int, right: int, bottom: int) -> None:
        """From the task alone, so that the room left for working does not hint at the result."""
        self.canvas.grid(complex(left, top) * CELL, right - left + 1, bottom - top + 1, CELL, GRID)

    def put(self, signs: str, row: int, last: int, *, working: bool = False) -> None:
        for offset, sign in enumerate(reversed(signs)):
            caption = words(sign.strip(), _DIGIT, added=working and self.added)
            self.canvas.write(caption, complex(last - offset + 0.5, row + 0.5) * CELL)

    def number(self, index: int, row: int, last: int) -> None:
        """An operand, or after them the result."""
        number = (*self.task.operands, self.task.result)[index]
        if number is None:
            return
        working = self.added and index == len(self.task.operands)
        for offset, digit in enumerate(reversed(_digits(number))):
            corner, gap = complex(last - offset, row) * CELL, (index, offset) in self.task.gaps
            if gap:
                self.canvas.rectangle(corner + 0.4 + 0.4j, 4.2 + 4.2j, THIN, WHITE)
            if self.task.added or not gap:
                self.canvas.write(
                    words(digit, 3.4 if gap else _DIGIT, added=working or gap), corner + 2.5 + 2.5j
                )
        if places(number):
            mark = "." if self.canvas.locale.startswith("en") else ","
            at = complex(last - places(number) + 1, row + 0.5) * CELL
            self.canvas.write(words(mark, _DIGIT, added=working, bold=True), at)

    def small(self, value: int, row: float, column: float) -> None:
        self.canvas.write(
            words(str(value), _CARRY, added=self.added), complex(column + 0.5, row + 0.5) * CELL
        )

    def rule(self, row: int, first: int, last: int, *, working: bool = False) -> None:
        """Under the row."""
        ends = [complex(first, row + 1) * CELL, complex(last + 1, row + 1) * CELL]
        self.canvas.line(ends, (THIN if working else LINE).styled(added=working and self.added))


def _in_columns(squares: Squares) -> None:
    task, layout = squares.task, squares.layout
    shift, count = max(map(places, task.operands)), len(task.operands)
    left = -max(len(_digits(number)) - places(number) + shift for number in task.operands) - (
        task.operation == "+"
    )
    german, below = layout == "de-DE", layout == "en-GB" and task.operation == "+"
    total_row = count + german
    squares.paper(left - 1, 0 if german or below else -1, 1, total_row + below)
    for row, number in enumerate(task.operands):
        squares.number(row, row, places(number) - shift)
        if row == count - 1 or (german and row):
            squares.put(task.operation.replace("-", "−"), row, left)
    squares.rule(total_row - 1, left, 0)
    if layout == "en-GB":
        squares.rule(total_row, left, 0)
    if task.result is not None:
        squares.number(count, total_row, places(task.result) - shift)
    if task.operation == "-" and not german:
        _regroup(squares, shift)
        return
    for column, carry in enumerate(task.carries):
        if carry:
            squares.small(carry, count + 0.1 if german else total_row + 0.9 if below else -0.85, -column)


def _regroup(squares: Squares, shift: int) -> None:
    digits = str(int(squares.task.operands[0].scaleb(shift)))[::-1]
    borrowed = [*squares.task.carries, *[0] * (len(digits) + 1)]
    for column, digit in enumerate(digits):
        if change := 10 * borrowed[column + 1] - borrowed[column]:
            squares.small(int(digit) + change, -0.85, -column)
            if column >= shift - places(squares.task.operands[0]):
                corner = complex(-column * CELL)
                squares.canvas.line([corner + 1 + 4.2j, corner + 4 + 0.8j], THIN)


def _multiplication(squares: Squares) -> None:
    task, german = squares.task, squares.layout == "de-DE"
    first, second = (len(_digits(number)) for number in task.operands)
    rows = len(_digits(task.operands[1]).lstrip("0"))
    rows, left, top = rows * (rows > 1), -first - second, 1 if german else 2
    squares.paper(left - 1, 0 if german else -1, 1, top + rows + german)
    squares.number(0, 0, -second - 1 if german else 0)
    squares.put("·" if german else "×", top - 1, -second if german else -max(first, second))
    squares.number(1, top - 1, 0)
    squares.rule(top - 1, left, 0)
    for place, product in enumerate(task.lines):
        # Germany starts with the highest digit; English-speaking schools hold the places with zeros.
        row = top + (len(task.lines) - 1 - place if german else place)
        zeros = place if squares.layout.startswith("en") else 0
        squares.put(str(product) + "0" * zeros, row, zeros - place, working=True)
    if task.lines:
        squares.put("+", top + len(task.lines) - 1, left, working=True)
        squares.rule(top + len(task.lines) - 1, left, 0, working=True)
    squares.number(2, top + len(task.lines), 0)


def _division_steps(squares: Squares, length: int) -> None:
    lines = squares.task.lines
    steps = list(zip(lines[::2], lines[1::2], strict=False))
    for step, (divided, product) in enumerate(steps):
        last, width = length - len(steps) + step, len(str(divided))
        if step:
            squares.put(str(divided), 2 * step, last, working=True)
        squares.put("−" + str(product).rjust(width), 2 * step + 1, last, working=True)
        squares.rule(2 * step + 1, last - width + 1, last, working=True)
    if steps:
        squares.put(str(squares.task.remainder), 2 * len(steps), length - 1, working=True)


def _division(squares: Squares) -> None:
    task, layout = squares.task, squares.layout
    length, width = (len(_digits(number)) for number in task.operands)
    depth = 2 * (length if places(task.operands[0]) else max(1, length - width + 1))
    quotient = len(_digits(task.result)) if task.result is not None else 0
    rest = f"{'r' if layout == 'en-GB' else 'R'}{task.remainder}" if task.remainder else ""
    short = layout == "en-GB" and task.operands[1] <= 12
    if layout == "de-DE":
        squares.paper(-1, 0, 2 * (length + width) + 3, depth)
        squares.put(":", 0, length)
        squares.number(1, 0, length + width)
        squares.put("=", 0, length + width + 1)
        squares.number(2, 0, length + width + 1 + quotient)
        squares.put(rest, 0, length + width + 2 + quotient + len(rest), working=True)
    elif layout == "pt-BR":
        squares.paper(-1, 0, length + 1 + max(length, width), depth)
        corner = complex(length + 1, 1) * CELL
        squares.canvas.line([corner - CELL * 1j, corner, corner + max(length, width) * CELL])
        squares.number(1, 0, length + width)
        squares.number(2, 1, length + quotient)
    else:
        squares.paper(-width - 2, -1, length + width + 1, 1 if short else depth)
        squares.number(1, 0, -2)
        bracket = arc(-7.5 + 2.5j, 5, -30, 60) if layout == "en-US" else [-2.5 + 5j, -2.5 + 0j]
        squares.canvas.line([*bracket, complex(length * CELL)])
        squares.number(2, -1, length - 1)
        squares.put(rest, -1, length + len(rest), working=True)
    squares.number(0, 0, length - 1)
    if not short:
        _division_steps(squares, length)
        return
    for back, divided in enumerate(reversed(task.lines[::2])):
        if divided > 9:
            squares.small(divided // 10, -0.2, length - 1.48 - back)


def written(canvas: Canvas, task: Written) -> None:
    method = {"*": _multiplication, "/": _division}.get(task.operation, _in_columns)
    method(Squares(canvas, task, task.layout or canvas.locale))
