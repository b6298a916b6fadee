"""What the gates found out about a draft, as far as the documents print it."""

from dataclasses import dataclass, field

from examloom_contracts.base import PupilLevel
from examloom_contracts.findings import Finding


@dataclass(frozen=True)
class Review:
    minutes: dict[int, float] = field(default_factory=dict)
    """The average pupil's time, by question number."""
    success: dict[int, float] = field(default_factory=dict)
    """The expected share of the points, by question number."""
    total_minutes: dict[PupilLevel, float] = field(default_factory=dict)
    expected_score: float | None = None
    """From 0 to 1."""
    open_findings: tuple[Finding, ...] = ()
