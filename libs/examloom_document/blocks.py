"""The blocks of a test's Markdown. Their text is still Markdown, and each knows its line in the file."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Paper = Literal["lines", "working", "squares"]
"""Lines for sentences, lines for a calculation, or 5 mm squares."""


@dataclass(frozen=True)
class Located:
    line: int = field(default=0, kw_only=True, compare=False)


@dataclass(frozen=True)
class Heading(Located):
    level: int
    text: str


@dataclass(frozen=True)
class Paragraph(Located):
    text: str


@dataclass(frozen=True)
class Item(Located):
    marker: str
    """As typed: `3.` or `B)`. Empty for a plain bullet."""
    text: str
    ticked: bool | None = None
    """None without a tick box."""
    depth: int = 0


@dataclass(frozen=True)
class Items(Located):
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Table(Located):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    alignments: tuple[str, ...]
    """left, center or right."""


@dataclass(frozen=True)
class Picture(Located):
    alt: str
    path: str


@dataclass(frozen=True)
class AnswerSpace(Located):
    lines: int
    paper: Paper = "lines"


@dataclass(frozen=True)
class Quote(Located):
    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class Code(Located):
    text: str


@dataclass(frozen=True)
class Formula(Located):
    latex: str


@dataclass(frozen=True)
class Comment(Located):
    text: str


@dataclass(frozen=True)
class Rule(Located):
    pass


@dataclass(frozen=True)
class PageBreak(Located):
    pass


Block: TypeAlias = (
    Heading
    | Paragraph
    | Items
    | Table
    | Picture
    | AnswerSpace
    | Quote
    | Code
    | Formula
    | Comment
    | Rule
    | PageBreak
)
