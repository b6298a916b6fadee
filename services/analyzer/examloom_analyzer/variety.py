"""Warnings about a test's mix of tasks."""

from collections import Counter
from collections.abc import Iterator, Sequence

from examloom_contracts.brief import Brief
from examloom_contracts.findings import Finding
from examloom_contracts.items import Question
from examloom_school.balance import share_rule, shares_of, variety_rule
from examloom_school.difficulty import difficulty_model


def variety_findings(questions: Sequence[Question], brief: Brief) -> Iterator[Finding]:
    rule = variety_rule(brief, len(questions))
    types = {question.type for question in questions}
    if len(types) < rule.least_types:
        yield Finding(
            code="few_question_types",
            severity="minor",
            issue=f"The test uses {len(types)} of the question types; {rule.least_types} are usual.",
            suggestion="Ask one question in another way, such as a word problem or finding an error.",
        )
    seen: Counter[tuple[str, str]] = Counter()
    for question in questions:
        seen[question.skill, question.form] += 1
        if question.form and seen[question.skill, question.form] > rule.most_per_form:
            yield Finding(
                code="repeated_form",
                question_id=question.id,
                severity="minor",
                issue=f"The task form '{question.form}' comes more than {rule.most_per_form} times.",
                suggestion=f"Replace {question.id} with another kind of task.",
            )


def demand_advice(questions: Sequence[Question], brief: Brief) -> Iterator[str]:
    """On reproduction, connection and reflection, whose usual shares suit a test of usual difficulty."""
    model = difficulty_model()
    rule = share_rule(brief, len(questions))
    if not rule.binding or rule.target != model.shares["mixed"]:
        return
    shares = shares_of(((question.demand, question.points) for question in questions), model.demand_shares)
    for demand, usual in model.demand_shares.items():
        if abs(shares[demand] - usual) >= model.demand_tolerance:
            yield f"{shares[demand]:.0f} % of the points ask for {demand}; about {usual:g} % is usual."
