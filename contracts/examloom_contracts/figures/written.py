"""Written arithmetic on squared paper. Every digit that is printed is data, so that it can be checked."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from examloom_contracts.base import Locale
from examloom_contracts.figures.base import Addable, Cell, Picture

Operation = Literal["+", "-", "*", "/"]
Digits = Annotated[Decimal, Field(ge=0, max_digits=14)]
Line = Annotated[int, Field(ge=0, lt=10**14)]


class Written(Picture, Addable):
    kind: Literal["written"] = "written"
    operation: Operation
    operands: tuple[Digits, ...] = Field(min_length=2, max_length=5)
    result: Digits | None = None
    """None leaves the working to the pupil."""
    remainder: Line = 0
    carries: tuple[Annotated[int, Field(ge=0, le=9)], ...] = Field((), max_length=16)
    """What is carried into, or borrowed from, each column, from the right."""
    lines: tuple[Line, ...] = Field((), max_length=30)
    """Multiplication: the product for each digit of the second factor, from the right, not shifted.
    Division: for each digit of the quotient, the number divided and then the product taken from it."""
    gaps: tuple[Cell, ...] = Field((), max_length=20)
    """Digits shown as empty boxes: which number (the result comes last), and which digit from the right."""
    flawed: bool = False
    """The working holds a mistake on purpose, for the pupil to find."""
    layout: Locale | None = None
    """By default that of the test's locale."""

    @model_validator(mode="after")
    def _is_a_school_method(self) -> Self:
        if self.operation != "+" and len(self.operands) != 2:
            raise ValueError("only an addition takes more than two numbers")
        if self.operation == "-" and self.operands[0] < self.operands[1]:
            raise ValueError("column subtraction needs the larger number first")
        if self.operation == "/" and (self.operands[1] < 1 or places(self.operands[1])):
            raise ValueError("written division needs a whole divisor of at least 1")
        return self

    def blank(self) -> Self:
        if self.gaps:
            return self._with(carries=(), added=False)
        if self.added:
            return self._with(result=None, remainder=0, carries=(), lines=(), added=False)
        return self

    @classmethod
    def worked(cls, operation: Operation, *operands: int | str | Decimal, gaps: Sequence[Cell] = ()) -> Self:
        """The finished calculation, for the key. Its `blank()` is the task."""
        task = cls(operation=operation, operands=operands, gaps=gaps, added=True)
        if operation == "/":
            return task._divided()
        return task._multiplied() if operation == "*" else task._in_columns()

    def _in_columns(self) -> Self:
        shift = max(map(places, self.operands))
        first, *others = (int(operand.scaleb(shift)) for operand in self.operands)
        sign = 1 if self.operation == "+" else -1
        carries = [0]
        for column in range(len(str(max(first, *others)))):
            digits = [number // 10**column % 10 for number in (first, *others)]
            carries.append(abs((digits[0] + sign * (sum(digits[1:]) + carries[-1])) // 10))
        result = Decimal(first + sign * sum(others)).scaleb(-shift)
        return self._with(result=result, carries=tuple(carries))

    def _multiplied(self) -> Self:
        first, second = (int(operand.scaleb(places(operand))) for operand in self.operands)
        lines = tuple(first * int(digit) for digit in reversed(str(second))) if second > 9 else ()
        return self._with(result=self.operands[0] * self.operands[1], lines=lines)

    def _divided(self) -> Self:
        shift, divisor = places(self.operands[0]), int(self.operands[1])
        digits = f"{self.operands[0]:f}".replace(".", "")
        lines: list[int] = []
        rest = 0
        for position, digit in enumerate(digits, 1):
            rest = rest * 10 + int(digit)
            if lines or rest >= divisor or position >= len(digits) - shift:
                lines += [rest, rest - rest % divisor]
                rest %= divisor
        if rest and shift:
            raise ValueError("a decimal division must come out even; append zeros to the dividend")
        result = Decimal(int(digits) // divisor).scaleb(-shift)
        return self._with(result=result, remainder=rest, lines=tuple(lines))


def places(number: Decimal) -> int:
    """Decimal places as written: 2 for 3.50."""
    return len(f"{number:f}".partition(".")[2])
