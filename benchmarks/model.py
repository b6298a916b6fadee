"""What your language model writes, and what the gates stop: python -m benchmarks.model [TEST ...]

Set EXAMLOOM_MODEL first. The questions that passed are written to a file. Read them, set `wrong: true` or
`false` for each, and run `python -m benchmarks.model --tally FILE`: only a reader can give that last figure.
"""

import argparse
import asyncio
import re
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from examloom import Client
from examloom_contracts.draft import Draft
from examloom_contracts.events import Outcome, Progress
from examloom_contracts.findings import NOT_REVIEWED
from examloom_contracts.items import Question
from examloom_contracts.jobs import Tokens
from examloom_contracts.validation import ValidationReport
from examloom_runtime.model.settings import has_model

TESTS: dict[str, dict[str, Any]] = {
    "history": {"country": "USA", "subject": "History", "grade": 8, "topic": "The American Revolution"},
    "novel": {"country": "UK", "subject": "English", "grade": 9, "topic": "A Christmas Carol"},
    "ethics": {
        "country": "Germany",
        "region": "Hessen",
        "school_type": "Gymnasium",
        "subject": "Ethik",
        "grade": 10,
        "topic": "Utilitarismus",
    },
    "geography": {"country": "Brazil", "subject": "Geografia", "grade": 7, "topic": "Biomas brasileiros"},
}


@dataclass
class Figures:
    status: str
    seconds: float
    tokens: Tokens
    asked: int
    written: int
    stopped: dict[str, str] = field(default_factory=dict)
    """Each question's first error, by its form, which is unique for a model's question."""
    unreviewed: set[str] = field(default_factory=set)
    passed: dict[str, Question] = field(default_factory=dict)

    def __str__(self) -> str:
        codes = ", ".join(f"{count} {code}" for code, count in Counter(self.stopped.values()).most_common())
        return (
            f"{self.status}; asked for {self.asked}, usable {self.written}, stopped {len(self.stopped)} "
            f"({codes or 'none'}), not reviewed {len(self.unreviewed)}, passed {len(self.passed)}; "
            f"tokens {self.tokens.input} in, {self.tokens.output} out; {self.seconds:.0f} s"
        )


async def measure(client: Client, request: dict[str, Any]) -> Figures:
    steps: list[Progress] = []
    started = time.monotonic()
    created = await client.create(on_progress=steps.append, **request)
    counts = [found for step in steps if (found := re.search(r"model wrote (\d+) of (\d+)", step.summary))]
    figures = Figures(
        status=created.error.code if created.error else created.status,
        seconds=time.monotonic() - started,
        tokens=sum((step.tokens for step in steps if step.tokens), Tokens()),
        asked=sum(int(found[2]) for found in counts),
        written=sum(int(found[1]) for found in counts),
    )
    if created.session_id and (outcome := (await client.session(created.session_id)).outcome):
        await _count_verdicts(client, outcome, figures)
    return figures


async def _count_verdicts(client: Client, outcome: Outcome, figures: Figures) -> None:
    files = {(each.role, each.draft_version): each.file for each in outcome.working_files}
    for number in sorted(number or 0 for role, number in files if role == "validation"):
        draft = Draft.model_validate_json(await client.download(files["draft", number]))
        report = ValidationReport.model_validate_json(await client.download(files["validation", number]))
        for question in (each for each in draft.questions if each.origin == "model"):
            errors = [f.code for f in report.findings if f.is_error and f.question_id == question.id]
            figures.unreviewed.discard(question.form)
            figures.passed.pop(question.form, None)
            if errors == [NOT_REVIEWED]:
                figures.unreviewed.add(question.form)
            elif errors:
                figures.stopped[question.form] = errors[0]
            else:
                label = report.verification[question.id]
                figures.passed[question.form] = question.model_copy(update={"verification": label})


def _for_reading(test: str, question: Question) -> dict[str, Any]:
    parts = [
        {"task": part.prompt, "options": [each.text for each in part.options], "key": part.answer}
        for part in question.parts
    ]
    return {
        "test": test,
        "type": question.type,
        "label": question.verification,
        "parts": parts,
        "wrong": None,
    }


async def run(arguments: argparse.Namespace) -> list[dict[str, Any]]:
    passed = []
    size = {name: getattr(arguments, name) for name in ("duration", "questions", "types", "seed")}
    with tempfile.TemporaryDirectory() as folder:
        async with Client(folder) as client:
            for name in arguments.tests or TESTS:
                figures = await measure(client, TESTS[name] | size)
                print(f"{name}: {figures}", flush=True)
                passed += [_for_reading(name, question) for question in figures.passed.values()]
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", nargs="*", metavar="TEST", help=", ".join(TESTS))
    parser.add_argument("--duration", type=int, default=20)
    parser.add_argument("--questions", type=int)
    parser.add_argument("--types")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("passed.yaml"))
    parser.add_argument("--tally", type=Path)
    arguments = parser.parse_args()
    if arguments.tally:
        marks = Counter(each["wrong"] for each in yaml.safe_load(arguments.tally.read_text("utf-8")))
        print(f"{marks.total()} passed: {marks[True]} wrong, {marks[False]} right, {marks[None]} not read")
    elif not has_model() or set(arguments.tests) - set(TESTS):
        sys.exit(f"Set EXAMLOOM_MODEL, and choose among the tests {', '.join(TESTS)}.")
    else:
        passed = asyncio.run(run(arguments))
        arguments.out.write_text(yaml.safe_dump(passed, allow_unicode=True, sort_keys=False), "utf-8")
        print(f"Read the {len(passed)} questions that passed in {arguments.out}.")


if __name__ == "__main__":
    main()
