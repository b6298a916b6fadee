"""The presentation tree. It records what is written and where, not what it means."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Role = Literal["binary", "relation", "separator", "ordinary"]
"""Decides the space around a symbol. The minus of a negative number is ordinary."""
Mark = Literal["overline", "underline", "vector", "hat", "dot", "box", "cancel", "bold", "phantom", "longdiv"]
Alignment = Literal["left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Number:
    text: str


@dataclass(frozen=True, slots=True)
class Variable:
    text: str


@dataclass(frozen=True, slots=True)
class Words:
    """Upright text: a unit, a word or the name of a function."""

    text: str


@dataclass(frozen=True, slots=True)
class Symbol:
    text: str
    role: Role = "ordinary"


@dataclass(frozen=True, slots=True)
class Space:
    em: float


@dataclass(frozen=True, slots=True)
class Blank:
    """A box or a line for the pupil to fill."""

    boxed: bool = True
    wide: bool = False
    """For a number of four digits or more."""


@dataclass(frozen=True, slots=True)
class Fraction:
    numerator: "Row"
    denominator: "Row"


@dataclass(frozen=True, slots=True)
class Root:
    radicand: "Row"
    index: "Row" = ()


@dataclass(frozen=True, slots=True)
class Scripts:
    base: "Row"
    above: "Row" = ()
    below: "Row" = ()


@dataclass(frozen=True, slots=True)
class Fenced:
    """Brackets that grow with their content. Either may be empty, as for the brace of a system."""

    left: str
    body: "Row"
    right: str


@dataclass(frozen=True, slots=True)
class Marked:
    mark: Mark
    body: "Row"


@dataclass(frozen=True, slots=True)
class Grid:
    """A system, a vector or column arithmetic."""

    rows: tuple[tuple["Row", ...], ...]
    columns: tuple[Alignment, ...]
    rules_above: frozenset[int] = frozenset()
    """Rows with a line above them; the number of rows stands for a line below the last."""
    rules_before: frozenset[int] = frozenset()
    """Columns with a line on their left, counted in the same way."""


Node: TypeAlias = (
    Number | Variable | Words | Symbol | Space | Blank | Fraction | Root | Scripts | Fenced | Marked | Grid
)
Row: TypeAlias = tuple[Node, ...]
