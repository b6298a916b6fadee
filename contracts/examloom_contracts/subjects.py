"""The names of the bus's subjects."""

import re
from typing import Literal

from examloom_contracts.agents import Agent
from examloom_contracts.base import Priority

Lane = Literal["fast", "normal"]

ROOT = "examloom.v1"
RESULTS = f"{ROOT}.results"
TICKS = f"{ROOT}.clock.tick"
RETIREMENTS = f"{ROOT}.clock.retire"
ROLL_CALL = f"{ROOT}.roll_call"
DEFAULT_OWNER = "local"

TOKEN_PATTERN = r"[A-Za-z0-9_-]{1,64}"
"""An owner or a session id: safe in a subject, a key and a file name."""


def is_token(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch(TOKEN_PATTERN, text) is not None


def requests(owner: str) -> str:
    return f"{ROOT}.requests.{owner}"


def events(owner: str, session_id: str, event: str) -> str:
    return f"{ROOT}.events.{owner}.{session_id}.{event}"


def query(owner: str, name: str) -> str:
    return f"{ROOT}.query.{owner}.{name}"


def work(agent: Agent | Literal["*"], lane: Lane | Literal["*"]) -> str:
    return f"{ROOT}.work.{agent}.{lane}"


def dead(agent: Agent | Literal["*"]) -> str:
    return f"{ROOT}.dead.{agent}"


def lane_of(priority: Priority) -> Lane:
    return "fast" if priority in ("high", "urgent") else "normal"


def owner_of(subject: str) -> str:
    """The owner in a request, event or query subject."""
    return subject.split(".")[3]
