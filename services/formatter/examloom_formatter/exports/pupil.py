"""The questions as JSON, with only what the pupil's sheet shows.

Fields are named one by one, so that a new field of a draft stays out. A figure's data can hold the answer,
such as the time that a clock shows, so a figure is given as its drawing.
"""

import json
from decimal import Decimal
from typing import Any

from examloom_contracts.base import Locale
from examloom_contracts.draft import Draft
from examloom_contracts.figures import Figure, Table
from examloom_contracts.items import Part, Question
from examloom_document.figures import alt_text, svg
from examloom_document.writing.front_matter import title_of


def pupil_json(draft: Draft) -> bytes:
    brief = draft.brief
    test = {
        "format_version": 1,
        "test_id": draft.test_id,
        "version_label": draft.version_label,
        "title": title_of(draft),
        "school_name": brief.school_name,
        "subject": brief.classroom.subject,
        "grade": brief.classroom.grade,
        "locale": brief.locale,
        "duration": brief.duration,
        "aids": brief.aids,
        "calculator": brief.calculator,
        "total_points": _points(draft.total_points),
        "questions": [_question(question, brief.locale) for question in draft.questions],
    }
    return (json.dumps(test, ensure_ascii=False, indent=2) + "\n").encode()


def _points(points: Decimal) -> int | float:
    return float(points) if points % 1 else int(points)


def _question(question: Question, locale: Locale) -> dict[str, Any]:
    return {
        "number": question.number,
        "type": question.type,
        "points": _points(question.points),
        "bonus": question.bonus,
        "stem": question.stem,
        "figure": _figure(question.figure, locale),
        "working": [step.model_dump(include={"text", "math", "operation"}) for step in question.working],
        "parts": [_part(part, locale) for part in question.parts],
    }


def _part(part: Part, locale: Locale) -> dict[str, Any]:
    return {
        "label": part.label,
        "prompt": part.prompt,
        "points": _points(part.points),
        "response": part.response,
        "figure": _figure(part.figure, locale),
        "options": [option.text for option in part.options],
        "entries": [entry.text for entry in part.entries],
        "targets": part.targets,
    }


def _figure(figure: Figure | None, locale: Locale) -> dict[str, Any] | None:
    if figure is None:
        return None
    figure = figure.blank()
    if isinstance(figure, Table):
        return {"header": figure.header, "rows": figure.rows}
    return {"svg": svg(figure, locale), "alt": alt_text(figure, locale)}
