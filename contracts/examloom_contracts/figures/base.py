"""The numbers, labels and behaviour that all figures share."""

import re
from fractions import Fraction
from typing import Annotated, Self, TypeVar

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, StringConstraints

from examloom_contracts.base import Model

_NUMBER = re.compile(r"-?\d{1,18}(\.\d{1,18}|/[1-9]\d{0,17})?")
MOST_TICKS = 240


def _exact(value: object) -> Fraction:
    # A float comes from trigonometry or from YAML; nine places keep 0.1 a tenth.
    text = f"{value:.9f}" if isinstance(value, float) else str(value).strip()
    if not _NUMBER.fullmatch(text):
        raise ValueError("expected a number such as 3, -0.5 or 3/4, of at most 18 digits")
    return Fraction(text)


def _stored(value: Fraction) -> int | str:
    return value.numerator if value.denominator == 1 else str(value)


Exact = Annotated[
    Fraction,
    PlainValidator(_exact, json_schema_input_type=int | float | str),
    PlainSerializer(_stored),
]
"""Given as int, Fraction, Decimal, float or text; stored as 3 or "7/2"."""
Positive = Annotated[Exact, Field(gt=0)]
Words = Annotated[str, StringConstraints(max_length=80)]
"""Printed as typed."""
Label = Annotated[Words, BeforeValidator(lambda value: "" if value is None else str(value))]
"""Mathematics in neutral notation (`0.5`, `3/4`, `2x + 10°`, `h_a`, `cm^2`), printed in the locale's."""
Cell = tuple[int, int]


class Addable(Model):
    added: bool = False
    """The pupil adds this: the key draws it distinctly, and `blank` leaves it out."""


class Picture(Model):
    alt: Annotated[str, StringConstraints(max_length=1000)] = ""
    """Replaces the generated description."""

    def blank(self) -> Self:
        """The pupil's copy of a finished figure: without the data of anything that the pupil adds."""
        return self

    def _with(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


Item = TypeVar("Item", bound=Addable)


def given(items: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(item for item in items if not item.added)


def require_scale(start: Fraction, end: Fraction, step: Fraction) -> None:
    if not start < end:
        raise ValueError("a scale must end after its start")
    if not 1 <= (end - start) / step <= MOST_TICKS:
        raise ValueError(f"a scale needs between 1 and {MOST_TICKS} steps")
