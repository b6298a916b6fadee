"""What can be made: the designer's answers on topics and skills."""

from typing import ClassVar

from pydantic import Field

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.items import QuestionType
from examloom_contracts.payload import Query
from examloom_contracts.request import ClassFields, Text, Texts


class ListTopics(ClassFields, Query):
    """Any field may be left out. The whole list is larger than a message may be, so it comes in pages."""

    message_type: ClassVar[str] = "topics"
    agent: ClassVar[Agent] = Agent.DESIGNER
    offset: int = Field(0, ge=0)


class TopicRow(Model):
    """A valid request for a test."""

    country: str
    region: str
    school_type: str
    subject: str
    grade: int
    topic: str


class TopicList(Model):
    topics: tuple[TopicRow, ...]
    next_offset: int | None = None


class ListSkills(ClassFields, Query):
    message_type: ClassVar[str] = "skills"
    agent: ClassVar[Agent] = Agent.DESIGNER
    topic: Texts = ()
    language: Text | None = None


class SkillRow(Model):
    id: str
    """For `--skills` and `--without`."""
    title: str
    source: str
    """`skill`, `bank` or `own bank`."""
    subject: str
    grades: tuple[int, int]
    """First and last, counted as in the USA."""
    objectives: tuple[str, ...]
    types: tuple[QuestionType, ...]
    example: str


class SkillList(Model):
    skills: tuple[SkillRow, ...]
