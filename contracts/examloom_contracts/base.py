"""The base model and the small types that every contract shares."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer


class Model(BaseModel):
    """Immutable, and tolerant of fields that a newer writer added."""

    # Schemas are built on first use, so a command pays only for the contracts that it touches.
    model_config = ConfigDict(frozen=True, extra="ignore", populate_by_name=True, defer_build=True)


def _as_number(points: Decimal) -> int | float:
    return int(points) if points == points.to_integral_value() else float(points)


Points = Annotated[Decimal, Field(ge=0, le=100_000), PlainSerializer(_as_number, when_used="json")]
"""Exact in Python, a plain number (3 or 2.5) in JSON."""

Language = Literal["de", "en", "pt"]
Locale = Literal["de-DE", "en-US", "en-GB", "pt-BR"]
Level = Literal["easy", "medium", "hard"]
Bloom = Literal["Remember", "Understand", "Apply", "Analyze", "Evaluate", "Create"]
Priority = Literal["low", "normal", "high", "urgent"]
PupilLevel = Literal["below_average", "average", "advanced"]


def now() -> datetime:
    return datetime.now(UTC)
