"""A draft: the structured test of which Markdown, PDF and exports are views."""

from datetime import date
from decimal import Decimal
from typing import Literal

from examloom_contracts.base import Model
from examloom_contracts.brief import Brief
from examloom_contracts.items import Question


class Topic(Model):
    """What a test is about, as the researcher named it."""

    name: str
    """In the test's language."""
    name_en: str
    category: str
    """One lower-case ASCII word, such as algebra: a part of the test id and a folder."""


class Objective(Model):
    id: str
    """Unique in its curriculum: the official code where there is one."""
    text: str
    curriculum_ref: str
    """What a teacher looks up: `M7 3`, `CCSS.MATH.CONTENT.8.EE.C.7`, `EF07MA18`."""
    wording: Literal["official", "summary"] = "summary"


class Draft(Model):
    format_version: int = 1
    test_id: str
    draft_version: int = 1
    version_label: str = ""
    """A, B, … in a class set, else empty."""
    created: date
    brief: Brief
    topic: Topic
    objectives: tuple[Objective, ...] = ()
    """Those that the test sets out to assess."""
    not_assessed: tuple[Objective, ...] = ()
    """The topic's other objectives, which the key names."""
    curriculum_alignment: tuple[str, ...] = ()
    """The curricula's names."""
    prerequisites: tuple[str, ...] = ()
    related_tests: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    questions: tuple[Question, ...]

    @property
    def total_points(self) -> Decimal:
        return sum((question.points for question in self.questions if not question.bonus), Decimal(0))
