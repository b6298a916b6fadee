"""What a gate has to say about a draft."""

from typing import Literal

from examloom_contracts.base import Model

Severity = Literal["critical", "major", "minor", "info"]
"""Critical and major findings are errors and fail a draft; minor ones are warnings."""
NOT_REVIEWED = "not_reviewed"
"""The code for a model's question whose review could not run. It bars a pass, but names no fault."""


class Finding(Model):
    code: str
    question_id: str | None = None
    """Q3, or None where it concerns the whole test."""
    part: str | None = None
    severity: Severity
    issue: str
    suggestion: str
    auto_fixable: bool = False
    file: str | None = None
    line: int | None = None

    @property
    def is_error(self) -> bool:
        return self.severity in ("critical", "major")
