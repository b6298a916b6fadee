"""Short ways to write a question for the proof engine."""

from decimal import Decimal
from typing import Any

from examloom_contracts.base import Locale
from examloom_contracts.checks import Check
from examloom_contracts.items import Option, Part, Question, Step
from examloom_validator.proof import prove


def steps(*lines: str) -> tuple[Step, ...]:
    """`3x = 6 ‖ : 3` is a line with its operation, and `» …` a sentence."""
    return tuple(
        Step(text=line[2:])
        if line.startswith("» ")
        else Step(math=line.partition(" ‖ ")[0], operation=line.partition(" ‖ ")[2])
        for line in lines
    )


def ask(prompt: str, check: Check | None, answer: str, **fields: Any) -> Question:
    part = Part(prompt=prompt, points=Decimal(1), answer=answer, check=check, **fields)
    return Question(number=1, type="calculation", parts=(part,))


def choose(prompt: str, check: Check, right: str, *wrong: str) -> Question:
    options = (Option(text=right, correct=True), *(Option(text=text) for text in wrong))
    return ask(prompt, check, right, response="choice", options=options)


def codes(question: Question, locale: Locale = "en-US") -> set[str]:
    return {finding.code for finding in prove(question, locale).findings}


def assert_proved(question: Question, locale: Locale = "en-US") -> None:
    proof = prove(question, locale)
    assert [finding.issue for finding in proof.findings] == []
    assert proof.verification == "proved"


def assert_rejected(question: Question, locale: Locale = "en-US") -> None:
    proof = prove(question, locale)
    assert proof.verification == "unverified"
    assert any(finding.is_error for finding in proof.findings)
