"""What the service hands to a press, and what comes back."""

import struct
from dataclasses import dataclass, field

LENGTH = struct.Struct("!I")
"""Precedes each pickled order and reply on the pipes between the service and its own child."""


@dataclass(frozen=True)
class Expectation:
    """What the draft says the PDF must hold, and what the pupil's copy must not."""

    words: dict[str, tuple[str, ...]]
    """The words and numbers of each question, by the name in its heading."""
    secrets: tuple[str, ...]
    """Sentences that only the key may print."""
    results: tuple[str, ...]
    """Answers as Markdown."""


@dataclass(frozen=True)
class PrintOrder:
    name: str
    markdown: bytes
    assets: dict[str, bytes] = field(default_factory=dict)
    theme: str | None = None
    expectation: Expectation | None = None


@dataclass(frozen=True)
class MergeOrder:
    pdfs: tuple[bytes, ...]


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...] = ()


Order = PrintOrder | MergeOrder


def letters(text: str) -> str:
    """What survives typesetting and the extraction of text."""
    return "".join(filter(str.isalnum, text.casefold()))
