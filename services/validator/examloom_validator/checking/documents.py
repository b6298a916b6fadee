"""From the bytes of a test and its key to the validation report."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from examloom_contracts.brief import Gate
from examloom_contracts.draft import Draft
from examloom_contracts.errors import Refusal
from examloom_contracts.findings import Finding
from examloom_contracts.request import ClassFields
from examloom_contracts.validation import ValidationReport
from examloom_document.reading.lines import Line
from examloom_document.reading.outline import Section
from examloom_document.reading.paper import Paper, read_paper, without_appended_key
from examloom_document.reading.points import Stated, split_points
from examloom_school.fields import read_choice, read_choices
from examloom_validator.checking import totals
from examloom_validator.checking.edited import Edited, question_data
from examloom_validator.checking.foreign import Files, read_foreign
from examloom_validator.checking.grades import grade_findings
from examloom_validator.checking.setting import empty_draft
from examloom_validator.checking.task import Pair, Task, fault, gate_of
from examloom_validator.review.report import review

MAX_ITEMS = 600
_ABOUT_THE_KEY = re.compile(r"wrong_\w+|\w+_answer|rubric_sum|common_error_is_right|undecided")


@dataclass(frozen=True)
class Submission:
    test: tuple[str, bytes]
    """The file's name and its content."""
    key: tuple[str, bytes] | None = None
    classroom: ClassFields = field(default_factory=ClassFields)
    requirements: Sequence[str] = ()
    skill_level: str | None = None
    digests: Mapping[str, str] = field(default_factory=dict)
    """The SHA-256 of each picture that was found, by the path that the Markdown uses."""


def check_documents(submission: Submission) -> tuple[Draft, ValidationReport]:
    asked = read_choices("validation_requirements", submission.requirements)
    level = read_choice("student_skill_level", submission.skill_level) or "average"
    test, key = _papers(submission)
    draft, assumed = empty_draft(test, key, submission.classroom, {"student_skill_level": level})
    pairs, strays = _paired(test, key)
    tasks = _tasks(
        pairs, test, key, Files(test.name, key.name if key else None, draft.brief.locale), submission.digests
    )
    findings = [found for task in tasks for found in task.findings]
    findings += [
        *totals.sheet_findings(test, tasks),
        *(_key_findings(test, key, tasks, strays) if key else ()),
    ]
    findings += grade_findings(
        test, key, [*(each.value for each in test.totals()), *totals.reachable(test, tasks)]
    )
    skipped = {"factual_accuracy": key is None, "age_appropriateness": "grade" in assumed}
    gates = [gate for gate in asked or get_args(Gate) if not skipped.get(gate)] or ["answer_key"]
    if "grade" in assumed:
        issue = (
            "The test names no grade: its suitability for an age is not checked, and the "
            "estimates are for grade 7."
        )
        findings.append(fault("class_assumed", issue, (test.name, 1), "info"))
    questions = tuple(task.question for task in tasks)
    assessed = {objective for question in questions for objective in question.objectives}
    draft = draft.model_copy(
        update={
            "questions": questions,
            "objectives": tuple(each for each in draft.objectives if each.id in assessed),
            "brief": draft.brief.model_copy(update={"validation_requirements": tuple(gates)}),
        }
    )
    extra: dict[Gate, list[Finding]] = defaultdict(list)
    for found in dict.fromkeys(findings):
        extra[gate_of(found)].append(found)
    by_id = {task.question.id: task for task in tasks}
    return draft, review(
        draft, None, extra, lambda found: _placed(found, by_id.get(found.question_id or ""), test, key)
    )


def _papers(submission: Submission) -> tuple[Paper, Paper | None]:
    test, appended = without_appended_key(read_paper(*submission.test))
    if test.is_key:
        raise Refusal(
            "key_as_test", f"{test.name} is an answer key. Name the test first, and the key with --key."
        )
    if not test.outline.questions:
        message = (
            f"No questions were found in {test.name}. Start each on a line of its own, as "
            "'Question 1' or '1.'."
        )
        raise Refusal("no_questions", message)
    if submission.key and submission.key[1] == submission.test[1] and not appended:
        raise Refusal(
            "key_is_test", f"{submission.key[0]} is the test itself. Give its answer key with --key."
        )
    given = submission.key and submission.key[1] != submission.test[1]
    return test, read_paper(*submission.key, test) if submission.key and given else appended


def _paired(test: Paper, key: Paper | None) -> tuple[list[Pair], list[Section]]:
    """The questions with their answers, and the key's sections that answer nothing."""
    asked, left = test.outline.questions, list(key.outline.questions) if key else []
    printed = [int(each.number) for each in asked if each.number.isdigit() and not each.bonus]
    as_printed = len(set(printed)) == sum(not each.bonus for each in asked)
    pairs: list[Pair] = []
    for position, section in enumerate(asked, 1):
        same = [each for each in left if each.number == section.number]
        if not as_printed and section.group and any(each.group for each in same):
            same = [each for each in same if each.group and each.group.number == section.group.number]
        if section.bonus:
            same = [each for each in same if each.bonus] or same or [each for each in left if each.bonus]
        left = [each for each in left if not same or each is not same[0]]
        taken = {*printed, *(pair.number for pair in pairs)}
        number = int(section.number) if as_printed and section.number.isdigit() else position
        number = max(taken) + 1 if as_printed and section.bonus and number in taken else number
        pairs.append(Pair(number, section, same[0] if same else None))
    return pairs, left


def _summary(key: Paper | None, section: Section) -> list[Line]:
    """A question's rows in a table of answers that stands apart from the solutions."""
    start = f"{section.number}) "
    rows = [line for line in (key.outline.outside if key else ()) if line.kind == "entry" and line.bold]
    return [line.saying(line.text.removeprefix(start)) for line in rows if line.text.startswith(start)][:1]


def _tasks(
    pairs: Sequence[Pair], test: Paper, key: Paper | None, files: Files, digests: Mapping[str, str]
) -> list[Task]:
    tasks: list[Task] = []
    listed = dict(test.overview)
    for pair in pairs:
        rows = _summary(key, pair.test)
        summary = [line.saying(split_points(line.text)[0]) for line in rows]
        if (
            pair.test.worth is None
            and pair.test.number in listed
            and not any(split_points(line.text)[1] for line in pair.test.lines)
        ):
            pair.test.worth = Stated(listed[pair.test.number].value)
        task = None
        if key and pair.key and (data := question_data(key, pair.key)) is not None:
            with suppress(ValueError, TypeError):
                task = Edited(pair, test, key, files, digests).read(data, summary)
        tasks.append(task or read_foreign(pair, files, summary))
        if sum(each.items for each in tasks) > MAX_ITEMS:
            raise Refusal("too_many_questions", f"{test.name} has more than {MAX_ITEMS} items. Split it.")
    return tasks


def _key_findings(
    test: Paper, key: Paper, tasks: Sequence[Task], strays: Sequence[Section]
) -> Iterator[Finding]:
    parent, own = key.front_matter.get("parent_test_id"), test.front_matter.get("test_id")
    if isinstance(parent, str) and isinstance(own, str) and parent != own:
        yield fault("wrong_key", f"This is the key of {parent}, not of {own}.", (key.name, 1), "minor")
    if not any(part.answer or part.answer_figure for task in tasks for part in task.question.parts):
        yield fault("missing_answer", "No answer to any question was found in the key.", (key.name, 1))
    numbers = {task.pair.test.number for task in tasks}
    for section in strays:
        if section.number and section.number not in numbers:
            issue = f"The key answers a question {section.number}, which the test does not have."
            yield fault("extra_answer", issue, (key.name, section.head.number))
    yield from totals.key_findings(test, key, tasks)


def _placed(found: Finding, task: Task | None, test: Paper, key: Paper | None) -> Finding:
    """Gives a finding about the draft its file and line."""
    if found.file:
        return found
    name, line = test.name, test.outline.questions[0].head.number
    if task:
        label = found.part or ""
        line = task.asked_at.get(label, task.pair.test.head.number)
        if key and task.pair.key and _ABOUT_THE_KEY.fullmatch(found.code):
            name, line = key.name, task.answered_at.get(label, task.pair.key.head.number)
            if label in task.worked_at and (step := re.match(r"Step (\d+)", found.issue)):
                line = task.worked_at[label] + int(step[1]) - 1
    return found.model_copy(update={"file": name, "line": line, "auto_fixable": False})
