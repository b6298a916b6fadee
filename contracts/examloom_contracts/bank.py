"""Item banks: the YAML that a teacher writes, and the messages that add, list and remove one."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints

from examloom_contracts.agents import Agent
from examloom_contracts.base import Bloom, Language, Model
from examloom_contracts.checks import Check
from examloom_contracts.figures import Figure
from examloom_contracts.files import FileRef, Upload
from examloom_contracts.findings import Finding
from examloom_contracts.items import QuestionType
from examloom_contracts.jobs import Job, Result
from examloom_contracts.payload import Query

MOST_ITEMS = 500


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _in_any_language(value: Any) -> Any:
    return value if isinstance(value, dict) else {"all": value}


def _as_field(name: str) -> BeforeValidator:
    """A bare text stands for an entry that has only this field."""
    return BeforeValidator(
        lambda value: value if isinstance(value, dict) and name in value else {name: value}
    )


def _with_point(value: Any) -> Any:
    return value.replace(",", ".") if isinstance(value, str) else value


Text = Annotated[
    dict[
        Literal["all", "de", "en", "en-GB", "en-US", "pt"],
        Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=6000)],
    ],
    BeforeValidator(_in_any_language),
]
"""One text, or one for each language."""
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed), Field(max_length=20)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_listed), Field(max_length=60)]
Grades = Annotated[
    tuple[Annotated[int, Field(ge=0, le=13)], ...],
    BeforeValidator(_listed),
    Field(min_length=1, max_length=14),
]
"""One grade, or the first and the last."""
Marks = Annotated[Decimal, BeforeValidator(_with_point), Field(gt=0, le=100, multiple_of=Decimal("0.5"))]


class Written(Model):
    """A field that we don't know is more likely a slip of the pen than a newer writer's."""

    model_config = ConfigDict(extra="forbid")


class Wrong(Written):
    text: Text
    why: Text | None = None


class Credit(Written):
    text: Text
    points: Marks = Decimal(1)


class Category(Written):
    name: Text
    members: Texts


class BankPart(Written):
    """What the pupil does follows from the fields that are given."""

    prompt: Text | None = None
    points: Marks | None = None
    answer: Text | None = None
    alternatives: Texts = ()
    right: Texts = ()
    wrong: Annotated[
        tuple[Annotated[Wrong, _as_field("text")], ...], BeforeValidator(_listed), Field(max_length=8)
    ] = ()
    """With `right`, the other options; with `answer`, common errors."""
    holds: bool | None = None
    pairs: Annotated[tuple[tuple[Text, Text], ...], Field(max_length=12)] = ()
    spare: Texts = ()
    order: Texts = ()
    categories: Annotated[tuple[Category, ...], Field(max_length=6)] = ()
    steps: Texts = ()
    rubric: Annotated[tuple[Annotated[Credit, _as_field("text")], ...], Field(max_length=20)] = ()
    lines: int | None = Field(None, ge=1, le=40)
    figure: Figure | None = None
    check: Check | None = None


class BankItem(BankPart):
    """A question: one part by itself, or a stem with `parts`."""

    id: Name | None = None
    type: QuestionType | None = None
    bloom: Bloom | None = None
    stem: Text | None = None
    parts: Annotated[tuple[BankPart, ...], Field(max_length=80)] = ()
    pick: int | None = Field(None, ge=1, le=12)
    """Each test draws this many of the parts."""
    concepts: Names = ()
    codes: Names = ()
    grades: Grades | None = None
    """These three narrow the bank's."""
    needs: Names = ()
    """Concepts that must all be under test, such as both tenses of a contrast."""
    countries: Annotated[tuple[Literal["de", "us", "uk", "br"], ...], BeforeValidator(_listed)] = ()
    """Only for classes there, say because a source text is in their language."""
    reveals: Names = ()
    """Labels for facts that the item asks for or gives away. Items that share one stay apart."""


class Bank(Written):
    format_version: Annotated[int, Field(ge=1, le=1)] = 1
    id: Name | None = None
    """By default the file's name."""
    title: Text
    subject: Names
    languages: Annotated[tuple[Language, ...], BeforeValidator(_listed), Field(min_length=1)]
    grades: Grades
    topics: Names = ()
    concepts: Annotated[tuple[Name, ...], BeforeValidator(_listed), Field(max_length=1000)] = ()
    codes: Names = ()
    items: Annotated[tuple[BankItem, ...], Field(min_length=1, max_length=MOST_ITEMS)]


class StoredBank(Model):
    """An owner's bank as the designer lists it, with all that tells whether it fits a test."""

    format_version: int = 1
    id: str
    title: str
    subjects: tuple[str, ...]
    language: Language
    grades: tuple[int, int]
    topics: tuple[str, ...]
    concepts: tuple[str, ...]
    codes: tuple[str, ...]
    items: int
    added: datetime
    file: FileRef
    """The `Bank` as JSON."""


class AddBank(Job):
    """Starts a session of three jobs: this one, `ValidateDraft` on the items, and `StoreBank`."""

    message_type: ClassVar[str] = "request_bank"
    agent: ClassVar[Agent] = Agent.DESIGNER
    file: Upload


class BankRead(Result):
    message_type: ClassVar[str] = "bank_read"
    bank: FileRef
    draft: FileRef
    """Every item as a question."""


class StoreBank(Job):
    """Stores the bank unless a finding is an item's error. `ErrandDone.result` is a `BankAdded`."""

    message_type: ClassVar[str] = "request_bank_storage"
    agent: ClassVar[Agent] = Agent.DESIGNER
    bank: FileRef
    draft: FileRef
    findings: tuple[Finding, ...]


class BankAdded(Model):
    bank: StoredBank | None
    """None if it was turned down."""
    replaced: bool = False
    findings: tuple[Finding, ...] = ()
    """`question_id` names the item."""


class ListBanks(Query):
    message_type: ClassVar[str] = "banks"
    agent: ClassVar[Agent] = Agent.DESIGNER


class RemoveBank(Query):
    """Answered with the banks that remain."""

    message_type: ClassVar[str] = "bank_remove"
    agent: ClassVar[Agent] = Agent.DESIGNER
    id: Name


class BankList(Model):
    banks: tuple[StoredBank, ...]
