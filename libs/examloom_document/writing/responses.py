"""Where and how the pupil answers each kind of part."""

from math import ceil

from examloom_contracts.draft import Draft
from examloom_contracts.figures import Table, Written
from examloom_contracts.items import Part, Question
from examloom_document import markup
from examloom_document.blocks import Paper
from examloom_document.wording import Wording
from examloom_document.writing.answers import option_lines
from examloom_document.writing.elements import bullets, gap, labelled, letter, numbered, table
from examloom_document.writing.heading import calculates
from examloom_notation.typeset.plain import plain_text
from examloom_school.countries import country_of
from examloom_school.locales import customs

TICK_BOX = "☐"
FULL_LINE = 48
RESULT = 16
_HANDWRITTEN_LINE = 55
"""Characters of a pupil's handwriting that fit on a line."""
_ESSAY_LINES = 14
_SQUARE_IN_LINES = 0.6


def gap_width(question: Question) -> int:
    """One of three widths for all gaps of a question, so that none tells the length of its answer."""
    answers = [a for part in question.parts if part.response == "gap" for a in part.answer.split("; ")]
    longest = max((len(plain_text(answer).rpartition("= ")[2]) for answer in answers), default=0)
    return 8 if longest <= 5 else 14 if longest <= 11 else 22


def cell_width(question: Question) -> int:
    """The same for the empty cells of its tables."""
    filled = [part.answer_figure for part in question.parts if isinstance(part.answer_figure, Table)]
    cells = (table.rows[row][column] for table in filled for row, column in table.added)
    longest = max((len(plain_text(cell)) for cell in cells), default=0)
    return 6 if longest <= 4 else 14 if longest <= 11 else 22


def response_blocks(draft: Draft, question: Question, part: Part, say: Wording) -> list[str]:
    paper = _working_paper(draft)
    blocks = _choices(part, say)
    if blocks or part.response == "gap":
        return [*blocks, _space(part.lines or 0, paper if part.steps else "lines")]
    if part.response == "draw":
        drawn_into = part.figure or question.figure
        return [_space(part.lines or (0 if drawn_into else 6), paper if drawn_into else "squares")]
    if part.response == "text":
        least = _ESSAY_LINES if question.type == "essay" else 2
        needed = ceil(len(plain_text(part.answer)) / _HANDWRITTEN_LINE) + 1
        return [_space(part.lines or max(least, min(needed, 2 * least + 4)), "lines")]
    alike = (each.answer for each in question.parts if each.response == part.response)
    sentence = question.type == "word_problem" or any(len(plain_text(each)) > RESULT for each in alike)
    answer = labelled(say("answer"), gap(FULL_LINE if sentence else RESULT))
    if part.response == "short":
        return [_space(part.lines or 0, paper), answer]
    concludes = question.type == "word_problem" and (
        part is question.parts[-1] or bool(part.steps and not part.steps[-1].math)
    )
    # On squared paper pupils underline their result; elsewhere it has a line of its own.
    states_result = paper != "squares" and question.type in ("calculation", "word_problem", "figure")
    closing = answer if concludes or states_result else ""
    needed = max(_working_lines(part, bool(closing) and paper == "squares"), _column_lines(part, paper))
    return [_space(part.lines or needed, paper), closing]


def _choices(part: Part, say: Wording) -> list[str]:
    if part.options:
        return [bullets(f"[ ] {option}" for option in option_lines(part))]
    entries = [markup.line(entry.text) for entry in part.entries]
    targets = [markup.line(target) for target in part.targets]
    if not entries:
        return []
    if part.response == "order":
        order = labelled(say("order"), ", ".join([gap(5)] * len(entries)))
        return [bullets(f"{letter(n)}) {entry}" for n, entry in enumerate(entries)), order]
    if part.response == "categorize":
        rows = [[f"({n}) {entry}", *[TICK_BOX] * len(targets)] for n, entry in enumerate(entries, 1)]
        return [table(["", *targets], rows, "lc")]
    return [
        numbered(f"{entry} {gap(4)}" for entry in entries),
        bullets(f"{letter(n)}) {target}" for n, target in enumerate(targets)),
    ]


def _working_paper(draft: Draft) -> Paper:
    if not calculates(draft):
        return "lines"
    country = country_of(draft.brief.classroom)
    return "squares" if customs(country.locales[country.language]).squared_paper else "working"


def _working_lines(part: Part, has_answer_line: bool) -> int:
    """A line for each step and one to spare. Squares are roomy enough for the answer line to count."""
    written = [step.math for step in part.steps if step.math and f"${step.math}$" not in part.prompt]
    rows = sum(1.3 if "frac" in line else 1 + line.count("\\\\") for line in written)
    # A story's first step names the unknown, in words.
    rows += bool(written) and not part.steps[0].math
    return min(max(ceil(rows or len(part.steps)) + (not has_answer_line), 2), 12)


def _column_lines(part: Part, paper: Paper) -> int:
    """Column arithmetic that the pupil sets out has more rows than its solution has steps."""
    if part.figure or not isinstance(solved := part.answer_figure, Written):
        return 0
    rows = len(solved.operands) + len(solved.lines)
    return ceil(rows * _SQUARE_IN_LINES) + 1 if paper == "squares" else rows


def _space(lines: int, paper: Paper) -> str:
    if lines <= 0:
        return ""
    ruled = "\n".join([gap(FULL_LINE)] * min(lines, 80))
    return ruled if paper == "lines" else f"<!-- {paper} -->\n{ruled}"
