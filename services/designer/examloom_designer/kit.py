"""Everything that a skill imports from the designer. docs/skills.md explains it."""

from examloom_designer.authoring.claims import by_case
from examloom_designer.authoring.draw import Draw
from examloom_designer.authoring.problem import Line, Mistake, Problem, Steps, Task
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.authoring.values import (
    Fixed,
    Number,
    Person,
    Price,
    Printable,
    Quantity,
    Say,
    Verbatim,
    Words,
    Year,
    bracket,
    decimal,
    plain,
    rounded,
    substituted,
    terminates,
)
from examloom_designer.authoring.worth import satisfies
from examloom_designer.forms.arrangements import categorize, match, order
from examloom_designer.forms.choices import choice, select, true_false
from examloom_designer.forms.exercises import drill, figure, gap, story, task
from examloom_designer.forms.reasoning import find_error, justify

__all__ = [
    "Draw", "Fixed", "Line", "Mistake", "Number", "Person", "Price", "Printable", "Problem", "Pupils",
    "Quantity", "Say", "Steps", "Task", "Verbatim", "Words", "Year", "bracket", "by_case", "categorize",
    "choice", "decimal", "drill", "figure", "find_error", "gap", "justify", "match", "order", "plain",
    "rounded", "satisfies", "select", "story", "substituted", "task", "terminates", "true_false",
]  # fmt: skip
