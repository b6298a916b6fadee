"""A session's steps and its result, as a person reads them."""

from pathlib import Path

from examloom.console import FAILED, NEEDS_REVIEW, exit_status, explain_problem, print_json, say
from examloom.created import Created
from examloom_contracts.events import Progress

_LABELS = {
    "pdf_student": "Test",
    "pdf_key": "Answer key",
    "pdf_class_set": "Class set",
    "pdf_answers": "All answers",
    "markdown": "Test (Markdown)",
    "markdown_key": "Key (Markdown)",
    "markdown_answers": "Answers (Markdown)",
    "json": "JSON",
    "docx": "Test (Word)",
    "docx_key": "Key (Word)",
    "qti": "QTI",
    "moodle": "Moodle XML",
    "gift": "GIFT",
    "pupil-json": "Pupils' JSON",
    "report": "Report",
}
_VERIFICATION = {
    "bank": "from an item bank",
    "cross_checked": "cross-checked by a model: read them over",
    "unverified": "for you to judge, marked in the key",
}


def show_step(step: Progress) -> None:
    draft = f"draft {step.draft_version}" if (step.draft_version or 1) > 1 else ""
    which = " ".join(filter(None, (step.version_label, draft)))
    summary = step.summary if step.ok or step.finding_codes else "stopped"
    say(f"  {'✓' if step.ok else '✗'} {step.agent:<10}  {f'[{which}] ' if which else ''}{summary}")


def show_created(created: Created, as_json: bool) -> int:
    """Returns the exit status."""
    for warning in created.warnings:
        say(f"Note: {warning}")
    if created.error:
        explain_problem(created.error)
    if as_json:
        print_json(created)
    elif created.paths:
        print("\n".join(_summary(created)))
    if created.status == "completed":
        return 0
    if created.status == "needs_review":
        return NEEDS_REVIEW
    if created.status == "cancelled":
        say("The session was cancelled.")
    return exit_status(created.error) if created.error else FAILED


def _summary(created: Created) -> list[str]:
    lines = [""]
    if total := sum(created.verification.values()):
        versions = f" in {len(created.versions)} versions" if len(created.versions) > 1 else ""
        others = [
            f"{n} {_VERIFICATION[label]}" for label, n in created.verification.items() if label != "proved"
        ]
        proved = f"{created.verification.get('proved', 0)} of {total} answers proved{versions}"
        state = "" if created.status == "completed" else " NEEDS REVIEW"
        lines.append(f"{created.test_id}{state}: {'; '.join([proved, *others])}.")
        lines += [f"  {found.question_id or 'Test'}: {found.issue}" for found in created.open_findings[:10]]
    order = list(_LABELS)
    for role in sorted(created.paths, key=lambda role: order.index(role) if role in order else len(order)):
        lines.append(f"  {_LABELS.get(role, role):<18} {_short(created.paths[role])}")
    return lines


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
