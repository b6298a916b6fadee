"""Accuracy: the proof of each question."""

from collections import Counter

from examloom_contracts.draft import Draft
from examloom_contracts.items import Verification
from examloom_validator.proof import prove
from examloom_validator.review.sheet import Checked


def check_accuracy(draft: Draft) -> tuple[Checked, dict[str, Verification]]:
    """The findings, and each question's label by its id."""
    proofs = [(question.id, prove(question, draft.brief.locale)) for question in draft.questions]
    labels = {question_id: proof.verification for question_id, proof in proofs}
    findings = [found for _, proof in proofs for found in proof.findings]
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
