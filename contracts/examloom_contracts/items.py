r"""Questions that carry their proof.

Text is plain, with four marks: `$…$` for mathematics (a LaTeX subset in the locale's notation), `\$` for a
dollar sign, `**…**` for emphasis and `___` for a gap. A blank line starts a paragraph.
"""

from decimal import Decimal
from operator import not_
from typing import Literal

from pydantic import Field, computed_field

from examloom_contracts.base import Bloom, Level, Model, Points
from examloom_contracts.checks import Check
from examloom_contracts.figures import Figure

QuestionType = Literal[
    "multiple_choice",
    "multiple_select",
    "true_false",
    "fill_blank",
    "matching",
    "ordering",
    "categorize",
    "short_answer",
    "calculation",
    "word_problem",
    "figure",
    "error_analysis",
    "justify",
    "essay",
]
Response = Literal["work", "short", "gap", "choice", "select", "match", "order", "categorize", "draw", "text"]
"""What the pupil does: shows working, writes only a result, fills the prompt's gaps, ticks one option or
several, assigns entries, draws into the figure, or writes sentences."""
Demand = Literal["reproduction", "connection", "reflection"]
Verification = Literal["proved", "bank", "cross_checked", "unverified"]
Origin = Literal["skill", "bank", "model", "document"]


class Step(Model):
    """One line of working."""

    text: str = ""
    math: str = ""
    """LaTeX without the dollar signs."""
    operation: str = ""
    """What is done to both sides to reach the next line, in LaTeX: `- 7`, `: 3`."""


class Option(Model):
    text: str
    correct: bool = False
    explanation: str = ""
    """For a wrong option, the misconception that leads to it."""


class Entry(Model):
    """One row to match, sort into a category or put in order."""

    text: str
    answer: str
    """The text of its target; for ordering, its rank from "1"."""
    check: Check | None = None
    """Judges a target for this entry. Without one, the part's check does."""


class Criterion(Model):
    text: str
    points: Points


class CommonError(Model):
    text: str
    answer: str = ""
    """The wrong answer that it leads to, where there is one."""


class Part(Model):
    label: str = ""
    """a, b, c; empty in a question of one part."""
    prompt: str = ""
    points: Points
    response: Response = "work"
    answer: str = ""
    """For options and entries, what `stated_answer` gives. Several gaps are joined by "; "."""
    alternatives: tuple[str, ...] = ()
    tolerance: Decimal | None = None
    """How far a pupil's measured or rounded result may be off."""
    options: tuple[Option, ...] = ()
    entries: tuple[Entry, ...] = ()
    targets: tuple[str, ...] = ()
    """The right-hand column or the categories, in printed order."""
    figure: Figure | None = None
    answer_figure: Figure | None = None
    """The finished drawing, for the key."""
    steps: tuple[Step, ...] = ()
    rubric: tuple[Criterion, ...] = ()
    common_errors: tuple[CommonError, ...] = ()
    check: Check | None = None
    lines: int | None = None
    """Lines of answer space, where the steps don't show how much is needed."""

    def stated_answer(self) -> str:
        """The answer that the options or entries imply."""
        if self.options:
            return "; ".join(option.text for option in self.options if option.correct)
        if self.response == "order" and self.entries:
            ranked = sorted(self.entries, key=lambda entry: (len(entry.answer), entry.answer))
            return "; ".join(entry.text for entry in ranked)
        if self.entries:
            return "; ".join(f"{entry.text} → {entry.answer}" for entry in self.entries)
        return self.answer


class Question(Model):
    number: int = 0
    type: QuestionType
    difficulty: Level = "medium"
    """The designer's intent. The analyzer never reads it; a finished test holds the analyzer's result."""
    bloom: Bloom = "Apply"
    demand: Demand = "connection"
    skill: str = ""
    form: str = ""
    """The task form within the skill."""
    title: str = ""
    """What it is about, in a few words of the test's language."""
    objectives: tuple[str, ...] = ()
    """Ids from the draft's objectives."""
    origin: Origin = "skill"
    verification: Verification = "unverified"
    """Only the validator's verdict sets it."""
    bonus: bool = False
    stem: str = ""
    figure: Figure | None = None
    working: tuple[Step, ...] = ()
    """Numbered lines that the pupil is shown and asked to examine."""
    quote: str = Field("", exclude_if=not_)
    """The passage of the teacher's material on which the answer rests."""
    parts: tuple[Part, ...]

    @computed_field  # type: ignore[prop-decorator]  # mypy cannot stack decorators on a property
    @property
    def points(self) -> Points:
        return sum((part.points for part in self.parts), Decimal(0))

    @property
    def id(self) -> str:
        return f"Q{self.number}"
