"""The end of the key: objective coverage, statistics and notes for the teacher."""

from collections.abc import Iterator
from decimal import Decimal

from examloom_contracts.draft import Draft
from examloom_document import markup
from examloom_document.wording import Wording
from examloom_document.writing.elements import RULE, bullets, labelled, lines, table
from examloom_document.writing.heading import calculates
from examloom_document.writing.review import Review
from examloom_school.grading import mark_for
from examloom_school.locales import customs


def sections(draft: Draft, review: Review, say: Wording) -> Iterator[str]:
    if draft.objectives:
        yield f"## {say('objectives')}"
        yield from _coverage(draft, say)
    yield f"## {say('statistics')}"
    yield bullets(_statistics(draft, review, say))
    yield f"## {say('teacher_notes')}"
    yield bullets(_notes(draft, review, say))
    yield RULE
    imprint = {
        "test_id": markup.literal(draft.test_id),
        "created": draft.created.strftime(customs(draft.brief.locale).date_pattern),
        "seed": str(draft.brief.seed),
    }
    yield lines(labelled(say(name), value) for name, value in imprint.items())


def _coverage(draft: Draft, say: Wording) -> Iterator[str]:
    rows = []
    for objective in draft.objectives:
        numbers = [str(q.number) for q in draft.questions if objective.id in q.objectives]
        rows.append(
            [
                markup.literal(objective.curriculum_ref) or "–",
                markup.literal(objective.text),
                ", ".join(numbers) or "–",
            ]
        )
    yield table([say("reference"), say("objective"), say("questions")], rows, "l")
    if draft.not_assessed:
        left_out = [
            markup.literal(f"{o.text.rstrip('.')} ({o.curriculum_ref})".removesuffix(" ()"))
            for o in draft.not_assessed
        ]
        yield labelled(say("not_assessed"), "; ".join(left_out))
    source = markup.literal("; ".join(draft.curriculum_alignment))
    summarized = any(each.wording == "summary" and each.curriculum_ref for each in draft.objectives)
    if note := ". ".join(filter(None, [source, say("summary_wording") if summarized else ""])):
        yield labelled(say("reference"), note)


def _statistics(draft: Draft, review: Review, say: Wording) -> Iterator[str]:
    if review.expected_score is not None:
        score = say(
            "score_of",
            score=say.number(round(Decimal(str(review.expected_score)) * draft.total_points, 1)),
            total=say.number(draft.total_points),
            percent=say("percentage", count=round(100 * review.expected_score)),
        )
        yield labelled(say("expected_score"), score)
        if draft.brief.grading:
            mark = mark_for(draft.brief.grading, 100 * review.expected_score)
            yield labelled(say("expected_mark"), markup.literal(mark.mark))
    for level in ("easy", "medium", "hard"):
        if questions := [question for question in draft.questions if question.difficulty == level]:
            points = say.count(sum((question.points for question in questions), Decimal(0)), "points")
            numbers = say.joined([str(question.number) for question in questions])
            yield labelled(
                say(level), f"{say('questions' if questions[1:] else 'question')} {numbers} ({points})"
            )


def _notes(draft: Draft, review: Review, say: Wording) -> Iterator[str]:
    if review.total_minutes:
        minutes = {level: say.count(max(round(t), 1), "minutes") for level, t in review.total_minutes.items()}
        pacing = say(
            "pacing_total",
            average=minutes["average"],
            slow=minutes["below_average"],
            fast=minutes["advanced"],
        )
        yield labelled(say("pacing"), f"{pacing} {say('estimates')}")
    if draft.prerequisites:
        yield labelled(say("preparation"), markup.literal("; ".join(draft.prerequisites)))
    yield labelled(say("marking"), say("follow_through" if calculates(draft) else "equivalent_answers"))
    if len(review.success) > 1:
        hardest = min(reversed(review.success), key=review.success.__getitem__)
        yield labelled(say("afterwards"), say("discuss", number=hardest))
