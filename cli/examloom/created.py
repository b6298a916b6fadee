"""What a request for a test came to."""

from pathlib import Path

from examloom_contracts.base import Model
from examloom_contracts.errors import Problem
from examloom_contracts.events import Ending
from examloom_contracts.findings import Finding
from examloom_contracts.items import Verification


class Created(Model):
    status: Ending
    session_id: str | None = None
    """None where the request was refused before it was sent."""
    test_id: str | None = None
    paths: dict[str, Path] = {}
    """Absolute, by role: `markdown`, `markdown_key`, `pdf_student`, `pdf_key`, `json`, `report`, exports."""
    versions: tuple[dict[str, Path], ...] = ()
    warnings: tuple[str, ...] = ()
    error: Problem | None = None
    verification: dict[Verification, int] = {}
    open_findings: tuple[Finding, ...] = ()
