"""Accuracy: the proof of each question."""

from collections import Counter
from collections.abc import Container

from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding
from examloom_contracts.items import Verification
from examloom_validator.proof import prove
from examloom_validator.review.key import is_answered
from examloom_validator.review.sheet import Checked


def check_accuracy(draft: Draft, agreed: Container[str] = ()) -> tuple[Checked, dict[str, Verification]]:
    """The findings, and each question's label by its id. A blind solution confirmed the `agreed`."""
    labels: dict[str, Verification] = {}
    findings: list[Finding] = []
    for question in draft.questions:
        proof = prove(question, draft.brief.locale)
        confirmed = proof.verification == "unverified" and question.id in agreed
        labels[question.id] = "cross_checked" if confirmed else proof.verification
        # A document may come without its key, or with gaps in it, which the check of the key reports.
        unanswered = {part.label for part in question.parts if not is_answered(part)}
        findings += [
            found
            for found in proof.findings
            if question.origin != "document"
            or (found.code != "missing_answer" and (found.part or "") not in unanswered)
        ]
    counts = Counter(labels.values())
    faulty = {found.question_id for found in findings if found.is_error}
    details = {
        "factual_accuracy": f"{counts['bank']} questions rest on their bank's facts, which are not checked",
        "answer_correctness": f"{counts['proved']} of {len(labels)} questions proved, "
        f"{counts['cross_checked']} cross-checked",
        "calculation_verification": f"{len(faulty)} questions have a faulty answer, step or option",
        "not_verified": [
            each for each, label in labels.items() if label == "unverified" and each not in faulty
        ],
    }
    return Checked(findings, details, ran=bool(counts["proved"] or counts["cross_checked"] or faulty)), labels
