"""Finding, revising and rating finished tests."""

from typing import ClassVar

from pydantic import Field

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.index import IndexEntry
from examloom_contracts.jobs import Edit
from examloom_contracts.payload import Payload, Query


class ReviseTest(Edit, Payload):
    """Makes a new test that differs in one question, and keeps the old one."""

    message_type: ClassVar[str] = "request_revision"
    test_id: str = Field(max_length=200)


class TestsQuery(Query):
    """The owner's tests, newest first."""

    message_type: ClassVar[str] = "tests"
    agent: ClassVar[Agent] = Agent.GATEWAY
    q: str = Field("", max_length=200, description="Words of the title, topic, place, objectives or id.")
    country: str = Field("", max_length=100)
    subject: str = Field("", max_length=100)
    grade: int | None = Field(None, ge=0, le=20)
    language: str = Field("", max_length=10)
    variant: str = Field("", max_length=20)
    limit: int = Field(20, ge=1, le=100)
    cursor: int | None = Field(None, ge=0, lt=2**53, description="`next_cursor` of the page before.")


class TestPage(Model):
    tests: tuple[IndexEntry, ...]
    next_cursor: int | None = None


class Rating(Model):
    stars: int = Field(ge=1, le=5)
