"""The answer key. docs/printing.md describes its layout, from which `examloom check` rebuilds the draft."""

from collections.abc import Iterable, Iterator
from typing import Any

from examloom_contracts.base import Language, Locale
from examloom_contracts.brief import Brief
from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding
from examloom_contracts.items import Part, Question, Verification
from examloom_document import markup
from examloom_document.reading.seal import seal
from examloom_document.wording import Wording
from examloom_document.wording.notices import finding_in, warnings_in
from examloom_document.writing import evaluation
from examloom_document.writing.answers import answers_at_a_glance, assignments, brief_answer, explanations
from examloom_document.writing.elements import (
    RULE,
    bullets,
    comment,
    document,
    labelled,
    lines,
    numbered,
    steps_table,
    table,
)
from examloom_document.writing.front_matter import key_front_matter, wording_of
from examloom_document.writing.heading import facts, grade_section, question_heading, with_points
from examloom_document.writing.pictures import figure_markdown
from examloom_document.writing.review import Review

_FACTS = ("school", "subject", "grade", "school_type", "time", "total_points", "version")
_QUESTION_DATA = {"type", "bloom", "demand", "skill", "form", "objectives", "origin", "figure"}
_PART_DATA = {"response", "check", "figure", "answer_figure", "lines"}


def key_markdown(draft: Draft, review: Review | None = None) -> str:
    say = wording_of(draft)
    header = key_front_matter(draft, review, say("key"))
    review, language = review or Review(), draft.brief.language
    blocks = [
        f"# {markup.literal(header.title)}",
        f"> **{say('teacher_only')}**",
        f"> **{say('needs_review')}**" if review.open_findings else "",
        facts(draft, say, _FACTS),
        RULE,
        f"## {say('glance')}",
        _glance(draft, review, say),
        _legend(draft, say),
        *(
            f"> {labelled(say('warning'), markup.literal(warning))}"
            for warning in warnings_in(language, draft.warnings)
        ),
        *_findings((f for f in review.open_findings if not _names_a_question(f, draft)), language, say),
    ]
    for question in draft.questions:
        blocks += [RULE, *_solution(question, draft.brief, review, say)]
    blocks += [RULE, *grade_section(draft, say), *evaluation.sections(draft, review, say)]
    blocks.append(
        comment(
            "draft", draft.model_dump(mode="json", exclude={"questions": True, "brief": {"logo", "material"}})
        )
    )
    return document(header.fields(), blocks)


def _names_a_question(finding: Finding, draft: Draft) -> bool:
    return any(question.id == finding.question_id for question in draft.questions)


def _verification(label: Verification, say: Wording) -> str:
    return f"**{say(label)}**" if label == "unverified" else say(label)


def _glance(draft: Draft, review: Review, say: Wording) -> str:
    doubted = {finding.question_id for finding in review.open_findings}
    rows = [
        [
            str(question.number),
            answers_at_a_glance(question, nouns=True),
            "+" * question.bonus + say.number(question.points),
            f"**{say('open_finding')}**"
            if question.id in doubted
            else _verification(question.verification, say),
        ]
        for question in draft.questions
    ]
    return table([say("question"), say("answer"), say("points"), say("verification")], rows, "clcl")


def _legend(draft: Draft, say: Wording) -> str:
    labels = dict.fromkeys(question.verification for question in draft.questions)
    return labelled(say("verification"), " · ".join(f"*{say(v)}* = {say(f'{v}_means')}" for v in labels))


def _findings(findings: Iterable[Finding], language: Language, say: Wording) -> Iterator[str]:
    texts = (f"{f'{one.part}) ' if one.part else ''}{finding_in(language, one)}" for one in findings)
    for text in dict.fromkeys(texts):
        yield f"> {labelled(say('open_finding'), markup.line(text))}"


def _data(item: Question | Part, names: set[str]) -> dict[str, Any]:
    return {name: value for name, value in item.model_dump(mode="json", include=names).items() if value}


def _solution(question: Question, brief: Brief, review: Review, say: Wording) -> Iterator[str]:
    yield question_heading(question, say, question.title)
    yield comment("question", _data(question, _QUESTION_DATA))
    yield from _findings(
        (f for f in review.open_findings if f.question_id == question.id), brief.language, say
    )
    if question.stem:
        yield labelled(say("question"), markup.line(question.stem))
    for part in question.parts:
        yield from _part(question.stem, part, brief.locale, say)
    notes = {
        "verification": _verification(question.verification, say),
        "difficulty": say(question.difficulty),
    }
    if question.verification == "unverified":
        notes["verification"] += f" ({say('unverified_means')})"
    if question.number in review.success:
        notes["success"] = say("percentage", count=round(100 * review.success[question.number]))
    if question.number in review.minutes:
        notes["estimated_time"] = say("minutes_short", count=max(round(review.minutes[question.number]), 1))
    yield lines(labelled(say(name), value) for name, value in notes.items())


def _part(stem: str, part: Part, locale: Locale, say: Wording) -> Iterator[str]:
    data = _data(part, _PART_DATA)
    if any(entry.check for entry in part.entries):
        data["entry_checks"] = [entry.check and entry.check.model_dump(mode="json") for entry in part.entries]
    if part.check or "entry_checks" in data:
        data["seal"] = seal(stem, part, locale).model_dump()
    yield comment("part", data)
    if part.label:
        yield with_points(f"{part.label}) {markup.line(part.prompt)}".rstrip(), part.points, say)
    elif part.prompt:
        yield labelled(say("question"), markup.line(part.prompt))
    yield steps_table(part.steps, say)
    yield figure_markdown(part.answer_figure, locale)
    if part.entries:
        yield labelled(say("answer"))
        yield numbered(assignments(part))
    else:
        yield labelled(say("answer"), brief_answer(part))
    if part.alternatives:
        yield labelled(say("alternatives"), " &emsp; ".join(map(markup.line, part.alternatives)))
    if part.tolerance is not None:
        yield labelled(say("tolerance"), f"± {say.number(part.tolerance)}")
    lists = {
        "rubric": [with_points(markup.line(line.text), line.points, say) for line in part.rubric],
        "explanation": explanations(part),
        "common_errors": [
            markup.line(error.text) + (f" &rarr; {markup.line(error.answer)}" if error.answer else "")
            for error in part.common_errors
        ],
    }
    for name, entries in lists.items():
        if entries:
            yield f"{labelled(say(name))}\n{bullets(entries)}"
