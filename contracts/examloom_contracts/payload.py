"""What an envelope carries."""

from typing import ClassVar

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model


class Payload(Model):
    message_type: ClassVar[str]
    """The envelope's `message_type`; for a query, its name in the subject."""


class Query(Payload):
    """Answered at once by request and reply, with no session."""

    agent: ClassVar[Agent]
