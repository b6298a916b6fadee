"""The key: every part has its answer, and every rubric adds up."""

from collections.abc import Iterator

from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding
from examloom_contracts.items import Part, Question
from examloom_contracts.research import Research
from examloom_school.balance import is_document
from examloom_validator.review.sheet import Checked, finding, not_checked, quoted, strict_unless_read


def check_key(draft: Draft, research: Research | None) -> Checked:
    parts = [(question, part) for question in draft.questions for part in question.parts]
    if is_document(draft) and not any(is_answered(part) for _, part in parts):
        return not_checked("The test came without answers.")
    findings = [
        found for question, part in parts for found in (*_answer(question, part), *_marking(question, part))
    ]
    codes = {found.code for found in findings}
    details = {
        "all_questions_answered": "missing_answer" not in codes,
        "explanations_present": all(part.steps for _, part in parts if part.response == "work"),
        "explanations_clear": all(step.text or step.math for _, part in parts for step in part.steps),
        "grading_rubrics_complete": "rubric_sum" not in codes and all(part.rubric for _, part in parts),
        "common_errors_noted": any(
            part.common_errors or any(option.explanation for option in part.options) for _, part in parts
        ),
    }
    return Checked(findings, details)


def is_answered(part: Part) -> bool:
    ticked = any(option.correct for option in part.options)
    assigned = bool(part.entries) and all(entry.answer for entry in part.entries)
    open_ended = part.response in ("text", "draw") and bool(part.rubric)
    return bool(part.answer.strip() or part.answer_figure) or ticked or assigned or open_ended


def _answer(question: Question, part: Part) -> Iterator[Finding]:
    if not is_answered(part):
        yield finding("missing_answer", "major", "The key has no answer for this.", "Add it.", question, part)
        return
    if question.origin == "document":
        return
    if part.answer and part.answer != part.stated_answer():
        issue = f"The key says {quoted(part.answer)}, but marks {quoted(part.stated_answer())}."
        yield finding("wrong_answer", "critical", issue, "Make the two agree.", question, part)
    given = [entry.answer for entry in part.entries]
    if part.response == "order" and set(given) != {str(rank + 1) for rank in range(len(given))}:
        issue = "The ranks in the key do not run from 1 to the last entry."
        yield finding("wrong_answer", "critical", issue, "Rank each entry once.", question, part)
    elif part.targets and (stray := [answer for answer in given if answer not in part.targets]):
        issue = f"The key assigns {quoted(stray[0])}, which the pupil is not offered."
        yield finding("wrong_answer", "critical", issue, "Use the printed choices.", question, part)


def _marking(question: Question, part: Part) -> Iterator[Finding]:
    awarded = sum(criterion.points for criterion in part.rubric)
    if part.rubric and awarded != part.points:
        issue = f"The rubric awards {awarded} points, but the task has {part.points}."
        yield finding(
            "rubric_sum", strict_unless_read(question), issue, "Make the two agree.", question, part
        )
    if question.origin == "document":
        return
    if not part.rubric and part.points > 1 and part.response in ("work", "text", "draw"):
        issue = f"Nothing says how the {part.points} points are earned."
        yield finding("missing_rubric", "minor", issue, "Add a rubric.", question, part)
    if not part.steps and part.points > 1 and part.response == "work":
        yield finding("missing_steps", "minor", "The key shows no working.", "Add the steps.", question, part)
