"""What every check shares: the text that a pupil sees, and the shape of a check's result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from examloom_contracts.findings import Finding, Severity
from examloom_contracts.items import Part, Question
from examloom_notation.text import prose

_SENTENCE_END = re.compile(r"(?<=[.!?:;])[\"'“”»«)]*\s+|\n")
WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")


@dataclass(frozen=True)
class Checked:
    findings: Sequence[Finding] = ()
    details: dict[str, Any] = field(default_factory=dict)
    ran: bool = True


def not_checked(reason: str) -> Checked:
    return Checked(details={"reason": reason}, ran=False)


def finding(
    code: str,
    severity: Severity,
    issue: str,
    remedy: str,
    question: Question | None = None,
    part: Part | None = None,
) -> Finding:
    return Finding(
        code=code,
        severity=severity,
        issue=issue,
        suggestion=remedy,
        question_id=question.id if question else None,
        part=(part.label or None) if part else None,
        auto_fixable=question is not None and question.origin != "document",
    )


def strict_unless_read(question: Question) -> Severity:
    """For rules of our own making, which the author of a document is free to ignore."""
    return "minor" if question.origin == "document" else "major"


def tasks(question: Question) -> list[str]:
    """The stem and the prompts."""
    return [text for text in (question.stem, *(part.prompt for part in question.parts)) if text]


def shown(question: Question) -> Iterator[str]:
    """All the text on the pupil's sheet."""
    yield from tasks(question)
    for step in question.working:
        yield f"{step.text} ${step.math}$" if step.math else step.text
    for part in question.parts:
        yield from (option.text for option in part.options)
        yield from (entry.text for entry in part.entries)
        yield from part.targets


@lru_cache(maxsize=4096)
def words_only(text: str) -> str:
    return prose(text)


def shown_prose(question: Question) -> str:
    return "\n".join(map(words_only, shown(question)))


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def quoted(text: str, most: int = 60) -> str:
    line = " ".join(text.split())
    return f"'{line}'" if len(line) <= most else f"'{line[: most - 1]}…'"
