"""A request for a test, as people type it. `examloom_school` resolves it to a `Brief`."""

from typing import Annotated, Any, ClassVar

from pydantic import AliasChoices, BeforeValidator, Field, StringConstraints

from examloom_contracts.files import Upload
from examloom_contracts.payload import Payload

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
Number = int | float | Text
"""7, "7", "Klasse 7", "30 min" or "10,0"."""


def _listed(value: Any) -> Any:
    if value is None:
        return ()
    items = value if isinstance(value, list | tuple) else [value]
    return [str(item) if isinstance(item, int | float) else item for item in items]


Texts = Annotated[
    tuple[Text, ...],
    BeforeValidator(_listed, json_schema_input_type=Text | float | list[Text | float] | None),
    Field(max_length=200),
]
"""One value or a list."""
Wishes = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000)]
Uploads = Annotated[
    tuple[Upload, ...],
    BeforeValidator(_listed, json_schema_input_type=Upload | list[Upload] | None),
    Field(max_length=10),
]


class ClassFields(Payload):
    """The fields that name a class."""

    country: Text | None = None
    region: Text | None = Field(None, validation_alias=AliasChoices("region", "bundesland", "state"))
    school_type: Text | None = None
    subject: Text | None = None
    grade: Number | None = Field(None, validation_alias=AliasChoices("grade", "klassenstufe", "grade_level"))


class TestRequest(ClassFields):
    """Field names are the flags of `examloom create`, with underscores."""

    message_type: ClassVar[str] = "request_test"

    topic: Texts = Field((), validation_alias=AliasChoices("topic", "topics"))
    duration: Number | None = None
    questions: Number | None = None
    points: Number | None = None
    difficulty: Text | None = None
    variant: Text | None = None
    types: Texts = ()
    language: Text | None = None
    versions: Number | None = None
    seed: int | None = Field(None, ge=0, lt=2**63)
    theme: Text | None = None
    export: Texts = ()
    priority: Text | None = None
    title: Text | None = None
    school_name: Text | None = None
    logo: Upload | None = None
    grading: Texts = ()
    """A preset's name, `none`, or lower bounds in percent."""
    aids: Text | None = None
    skills: Texts = ()
    without: Texts = ()
    instructions: Wishes | None = None
    """The teacher's wishes. Like `material`, they need a language model."""
    material: Uploads = ()
    """Texts to ask about: plain text, Markdown, HTML, PDF or Word."""
    like: Text | None = None
    avoid: Texts = ()
    student_skill_level: Text | None = None
    validation_requirements: Texts = ()
