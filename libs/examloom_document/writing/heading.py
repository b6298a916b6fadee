"""What the sheet and the key both say at their top, and their one grade table."""

from collections.abc import Sequence
from decimal import Decimal

from examloom_contracts.draft import Draft
from examloom_contracts.items import Question
from examloom_document import markup
from examloom_document.wording import Wording
from examloom_document.writing.elements import labelled, lines, table
from examloom_school.countries import country_of
from examloom_school.grades import grade_of
from examloom_school.grading import grade_table, score_step
from examloom_school.subjects import subject_name


def facts(draft: Draft, say: Wording, names: Sequence[str]) -> str:
    brief, classroom = draft.brief, draft.brief.classroom
    at_home = brief.language == country_of(classroom).language
    grade = grade_of(classroom)
    known = {
        "school": brief.school_name,
        "subject": classroom.subject if at_home else subject_name(classroom.subject_code, brief.language),
        "grade": grade.label if grade and classroom.country_code != "de" else str(classroom.grade),
        "school_type": classroom.school_type,
        "time": say.count(brief.duration, "minutes"),
        "total_points": say.number(draft.total_points),
        "aids": brief.aids or _usual_aids(draft, say),
        "version": draft.version_label,
    }
    return lines(labelled(say(name), markup.literal(value)) for name in names if (value := known[name]))


def _usual_aids(draft: Draft, say: Wording) -> str:
    if draft.brief.calculator:
        return say("calculator")
    return say("no_aids") if draft.brief.variant in ("exam", "quiz") and calculates(draft) else ""


def calculates(draft: Draft) -> bool:
    return draft.brief.classroom.subject_code in ("math", "physics", "chemistry")


def question_heading(question: Question, say: Wording, title: str = "", note: str = "") -> str:
    notes = [say("bonus") if question.bonus else note, say.count(question.points, "points")]
    named = f": {markup.line(title)}" if title else ""
    return f"## {say('question')} {question.number}{named} [{' - '.join(filter(None, notes))}]"


def with_points(text: str, points: Decimal, say: Wording) -> str:
    return f"{text} [{say.count(points, 'points')}]".lstrip()


def grade_section(draft: Draft, say: Wording) -> list[str]:
    grading = draft.brief.grading
    if grading is None or not draft.total_points:
        return []
    parts = [part for question in draft.questions for part in question.parts]
    awarded = [part.points for part in parts] + [line.points for part in parts for line in part.rubric]
    rows = grade_table(grading, draft.total_points, score_step(awarded))
    cells = [
        (
            "–".join(dict.fromkeys(map(say.number, (row.lowest, row.highest)))),
            markup.literal(f"{row.mark.mark} ({row.mark.name})" if row.mark.name else row.mark.mark),
        )
        for row in rows
    ]
    passing = [row.lowest for row in rows if row.mark.passing]
    blocks = [f"## {say('grade_table')}", table([say("points"), say("mark")], cells, "c")]
    if passing and len(passing) < len(rows):
        blocks.append(labelled(say("pass_mark"), say("pass_from", points=say.count(min(passing), "points"))))
    return blocks
