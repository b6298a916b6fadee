"""Checks each printed digit of written arithmetic against the operands alone."""

from decimal import Decimal
from fractions import Fraction

from examloom_contracts.figures import Written
from examloom_validator.figures.reading import Reading


def _digits(number: Decimal) -> str:
    return f"{number:f}".replace(".", "")


def _places(number: Decimal) -> int:
    return len(f"{number:f}".partition(".")[2])


def _carry_faults(task: Written) -> list[str]:
    """A column's carry follows from the parts of the numbers to its right."""
    scale = 10 ** max(map(_places, task.operands))
    numbers = [int(Fraction(operand) * scale) for operand in task.operands]
    faults = []
    for column, printed in enumerate(task.carries):
        tails = [number % 10**column for number in numbers]
        due = sum(tails) // 10**column if task.operation == "+" else int(tails[0] < tails[1])
        if printed != due:
            faults.append(f"The carry in column {column + 1} from the right is {due}, not {printed}.")
    return faults


def _lines(task: Written) -> list[int]:
    first, second = (int(_digits(operand)) for operand in task.operands[:2])
    if task.operation == "*":
        return [first * (second // 10**place % 10) for place in range(len(str(second)))]
    lines = []
    for place in reversed(range(max(len(str(first // second)), _places(task.operands[0]) + 1))):
        head = first // 10**place
        lines += [head - head // 10 // second * second * 10, head // second % 10 * second]
    return lines


def _mistakes(task: Written, result: Decimal) -> list[str]:
    first, second, *others = map(Fraction, task.operands)
    made, rest = Fraction(result), task.remainder
    holds = {
        "+": made == first + second + sum(others) and not rest,
        "-": made + second == first and not rest,
        "*": made == first * second and not rest,
        "/": made * second + rest == first and rest < second and not (rest and _places(result)),
    }[task.operation]
    faults = [] if holds else [f"The result {result}{f' remainder {rest}' * bool(rest)} is wrong."]
    if task.operation in "+-":
        return faults + _carry_faults(task)
    if task.lines and list(task.lines) != _lines(task):
        faults.append(f"The lines of working should be {_lines(task)}, not {list(task.lines)}.")
    return faults


def written(reading: Reading, task: Written) -> None:
    numbers = [*task.operands, *([] if task.result is None else [task.result])]
    reading.series("operand", task.operands)
    reading.state(result=task.result, remainder=None if task.result is None else task.remainder)
    reading.shows(
        *(number for index, number in enumerate(numbers) if all(row != index for row, _ in task.gaps))
    )
    if task.result is not None:
        mistakes = _mistakes(task, task.result)
        reading.faults += [] if task.flawed else mistakes
        reading.require(mistakes or not task.flawed, "The working is meant to hold a mistake, but has none.")
    gaps = [
        (row, at) for row, at in task.gaps if 0 <= row < len(numbers) and 0 <= at < len(_digits(numbers[row]))
    ]
    reading.require(len(gaps) == len(task.gaps), "A gap lies outside the numbers.")
    reading.series("gap", (int(_digits(numbers[row])[-1 - at]) for row, at in gaps))
    columns = {at - _places(numbers[row]) for row, at in gaps}
    reading.require(
        task.operation in "*/" or len(columns) == len(gaps), "Two gaps in a column have many solutions."
    )
