"""One sheet with the answers of every version of a class set."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import zip_longest

from examloom_contracts.draft import Draft
from examloom_document import markup
from examloom_document.wording import Wording
from examloom_document.writing.answers import answers_at_a_glance
from examloom_document.writing.elements import RULE, document, table
from examloom_document.writing.front_matter import key_front_matter, wording_of
from examloom_document.writing.heading import facts

_SIDE_BY_SIDE = 4


def answer_sheet_markdown(drafts: Sequence[Draft]) -> str:
    first = drafts[0].model_copy(update={"version_label": ""})
    say = wording_of(first)
    header = key_front_matter(first, None, say("all_versions"))
    blocks = [
        f"# {markup.literal(header.title)}",
        f"> **{say('teacher_only')}**",
        facts(first, say, ("school", "subject", "grade", "school_type", "time")),
        RULE,
    ]
    tables = -(-len(drafts) // _SIDE_BY_SIDE)
    width = -(-len(drafts) // tables)
    for start in range(0, len(drafts), width):
        versions = drafts[start : start + width]
        names = [f"{say('version')} {draft.version_label}" for draft in versions]
        rows = [
            [
                str(number),
                *(answers_at_a_glance(question, "<br>") if question else "" for question in questions),
                _points((question.points for question in questions if question), say),
            ]
            for number, questions in enumerate(zip_longest(*(draft.questions for draft in versions)), 1)
        ]
        rows.append(
            [say("sum"), *[""] * len(names), _points((draft.total_points for draft in versions), say)]
        )
        blocks.append(table([say("question"), *names, say("points")], rows, f"c{'l' * len(names)}c"))
    return document(header.fields(), blocks)


def _points(points: Iterable[Decimal], say: Wording) -> str:
    """One number where the versions agree, else one for each."""
    numbers = [say.number(each) for each in points]
    return numbers[0] if len(set(numbers)) == 1 else " / ".join(numbers)
