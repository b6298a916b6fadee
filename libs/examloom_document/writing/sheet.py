"""The pupil's copy. It holds no answer and no proof data, and an exam or a quiz holds no hint."""

from collections.abc import Iterator

from examloom_contracts.draft import Draft
from examloom_contracts.items import Question
from examloom_document import markup
from examloom_document.wording import Wording
from examloom_document.writing.elements import (
    RULE,
    bullets,
    document,
    gap,
    labelled,
    lines,
    steps_table,
    table,
)
from examloom_document.writing.front_matter import front_matter, title_of, wording_of
from examloom_document.writing.heading import calculates, facts, grade_section, question_heading, with_points
from examloom_document.writing.pictures import figure_markdown, picture
from examloom_document.writing.responses import cell_width, gap_width, response_blocks
from examloom_document.writing.review import Review

_FACTS = ("school", "subject", "grade", "school_type", "time", "total_points", "aids", "version")
_SCORE_COLUMNS = 15


def test_markdown(draft: Draft, review: Review | None = None, logo: str | None = None) -> str:  # noqa: PT028
    """`logo` is the relative path of the school's logo."""
    say = wording_of(draft)
    blocks = [
        picture(say("logo"), logo) if logo else "",
        f"# {markup.literal(title_of(draft))}",
        f"> **{say('needs_review')}**" if review and review.open_findings else "",
        facts(draft, say, _FACTS),
        lines(labelled(say(name), gap(size)) for name, size in (("name", 36), ("class", 10), ("date", 14))),
        *_marking_fields(draft, say),
        RULE,
        f"## {say('instructions')}",
        _instructions(draft, say),
    ]
    for question in draft.questions:
        blocks += [RULE, *_question(draft, question, review or Review(), say)]
    if draft.brief.print_grade_table and (grades := grade_section(draft, say)):
        blocks += [RULE, *grades]
    if _gives_hints(draft):
        blocks += [RULE, f"## {say('tips')}", bullets([say("tip_attempt"), say("tip_mistakes")])]
    return document(front_matter(draft, review).fields(), blocks)


def _gives_hints(draft: Draft) -> bool:
    return draft.brief.variant in ("practice", "homework")


def _marking_fields(draft: Draft, say: Wording) -> Iterator[str]:
    if _gives_hints(draft):
        return
    columns = [(str(q.number), "+" * q.bonus + say.number(q.points)) for q in draft.questions]
    columns.append((say("sum"), say.number(draft.total_points)))
    tables = -(-len(columns) // _SCORE_COLUMNS)
    width = -(-len(columns) // tables)
    for start in range(0, len(columns), width):
        names, points = zip(*columns[start : start + width], strict=True)
        rows = [[say("possible"), *points], [say("achieved"), *[""] * len(names)]]
        yield table([say("question"), *names], rows, "lc")
    if draft.brief.variant == "exam":
        mark = labelled(say("mark"), gap(10)) if draft.brief.grading else ""
        yield lines([mark, labelled(say("signature"), gap(30))])


def _instructions(draft: Draft, say: Wording) -> str:
    works = any(part.response == "work" for question in draft.questions for part in question.parts)
    second = "show_work" if works and calculates(draft) else "write_clearly"
    return bullets([say("read"), say(second), say("good_luck")])


def _question(draft: Draft, question: Question, review: Review, say: Wording) -> Iterator[str]:
    locale, hints = draft.brief.locale, _gives_hints(draft)
    yield question_heading(question, say, note=say(question.difficulty) if hints else "")
    yield markup.paragraphs(question.stem, gap_width(question))
    yield figure_markdown(question.figure, locale, cell_width(question))
    yield steps_table(question.working, say, number_lines=True)
    for part in question.parts:
        prompt = markup.paragraphs(part.prompt, gap_width(question))
        if part.label:
            first, _, rest = prompt.partition("\n\n")
            yield with_points(f"{part.label}) {first}".rstrip(), part.points, say)
            prompt = rest
        yield prompt
        yield figure_markdown(part.figure, locale, cell_width(question))
        yield from response_blocks(draft, question, part, say)
    if hints:
        minutes = review.minutes.get(question.number)
        notes = {
            "topic": markup.line(question.title),
            "difficulty": say(question.difficulty),
            "estimated_time": say.count(max(round(minutes), 1), "minutes") if minutes else "",
        }
        yield lines(labelled(say(name), value) for name, value in notes.items() if value)
