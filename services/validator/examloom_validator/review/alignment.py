"""Alignment: each objective that the test claims is assessed, and nothing lies outside the topic."""

from examloom_contracts.draft import Draft
from examloom_contracts.research import Research
from examloom_validator.review.sheet import Checked, finding, not_checked, strict_unless_read


def check_alignment(draft: Draft, research: Research | None) -> Checked:
    in_scope = {each.id for each in (research.objectives() if research else draft.objectives)}
    tagged = any(question.objectives for question in draft.questions)
    if not in_scope:
        return not_checked("There are no objectives to compare the questions with.")
    if not tagged and all(question.origin == "document" for question in draft.questions):
        return not_checked("The questions do not say which objectives they assess.")
    findings = []
    for question in draft.questions:
        remedy = f"Replace it with a question on {draft.topic.name}."
        if not question.objectives:
            issue = f"{question.id} names no objective."
            findings.append(finding("no_objective", "minor", issue, "Say which one it assesses.", question))
        elif in_scope.isdisjoint(question.objectives):
            issue = f"{question.id} assesses {', '.join(question.objectives)}, outside this topic and grade."
            # A teacher who picks skills knows what the class was taught.
            severity = "minor" if draft.brief.skills else strict_unless_read(question)
            findings.append(finding("out_of_scope", severity, issue, remedy, question))
    covered = {}
    for objective in draft.objectives:
        assessing = [question.id for question in draft.questions if objective.id in question.objectives]
        covered[objective.id] = f"Covered ({', '.join(assessing)})" if assessing else "Not covered"
        if not assessing:
            issue = f"The test claims the objective {objective.id}, but no question assesses it."
            remedy = "Add a question on it, or list it as not assessed."
            findings.append(finding("objective_not_covered", "major", issue, remedy))
    met = (each.curriculum_ref for each in draft.objectives if covered[each.id] != "Not covered")
    details = {
        "learning_objectives_covered": covered
        | {each.id: "Declared as not assessed" for each in draft.not_assessed},
        "curriculum_standards_met": list(dict.fromkeys(filter(None, met))),
        "competency_levels_appropriate": not any(found.code == "out_of_scope" for found in findings),
    }
    # A topic that no curriculum has cannot be found to be in line with one.
    confirmed = research is None or all(topic.confirmed for topic in research.topics)
    return Checked(findings, details, ran=confirmed)
