"""One Markdown file, test or key: its questions and what it says about itself."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple, get_args

from examloom_contracts.base import Language
from examloom_contracts.errors import Refusal
from examloom_document.blocks import Block, Table
from examloom_document.reading.grade_tables import GradeTable, grade_table
from examloom_document.reading.items import unfolded
from examloom_document.reading.lines import Line, grid, lines_of, row_name, turned
from examloom_document.reading.outline import Outline, Section, outline
from examloom_document.reading.points import AMOUNT, amount
from examloom_document.reading.vocabulary import any_of, is_word, says, word
from examloom_document.scanning import scan
from examloom_document.source import decode, split_front_matter

MAX_LINES = 12_000
MAX_CELLS = 20_000
MAX_TEXT = 300_000
MAX_QUESTIONS = 200
_FIELDS = {
    "total": (
        "total_points",
        "points",
        "max_points",
        "total_marks",
        "total",
        "punkte",
        "gesamtpunktzahl",
        "valor",
    ),
    "count": ("question_count", "questions", "num_questions", "total_questions", "aufgaben", "questoes"),
}
_START = r"(?:^|(?<=[|·•_,;(.–—-] )|(?<=\()|(?<=\d )|(?<=min )|(?<=minuten )|(?<=minutes )|(?<=minutos ))"
_TOTAL = re.compile(
    rf"{_START}{any_of('total')} ?[:=|]? ?(?:(?:_+ ?)?(?:/|von|out of|of|de) "
    rf"?)?({AMOUNT})(?![\d.,]*(?: ?[%×x+–-] ?\d| ?%|\d))"
    rf"(?= ?{any_of('points')}(?!\w)|$| ?[|·•(,;.–—]| \w+:)",
    re.I,
)
_TOTAL_IN_WORDS = re.compile(
    r"(?:insgesamt|a total of|total (?:mark )?for (?:this |the )?(?:paper|test) is|(?:test"
    r"|quiz|exam|paper) is (?:worth|out of)"
    rf"|(?:prova|avaliação) vale) ({AMOUNT})(?: {any_of('points')}|\.?$|\. )",
    re.I,
)
_COUNT = re.compile(
    rf"{_START}{any_of('count')}: ?(\d{{1,3}})(?=$| [|·•(]| \w+:)"
    r"|(?:besteht aus|umfasst|enthält|has|contains|consists of|there are|answer all|contém"
    r"|possui|tem|composta (?:por|de))"
    rf" (\d{{1,3}}) {any_of('count')}",
    re.I,
)


class Declared(NamedTuple):
    value: Decimal
    line: int


@dataclass(frozen=True)
class Paper:
    name: str
    front_matter: Mapping[str, Any]
    head: Sequence[str]
    """The lines of the front matter."""
    blocks: Sequence[Block]
    lines: Sequence[Line]
    outline: Outline

    def blocks_of(self, section: Section) -> list[Block]:
        return [block for block in self.blocks if section.head.number < block.line < section.end]

    @property
    def is_key(self) -> bool:
        return str(self.front_matter.get("is_answer_key")).lower() == "true"

    @cached_property
    def language(self) -> Language:
        text = " ".join(line.text for line in self.lines)[:20_000]
        languages: tuple[Language, ...] = get_args(Language)
        return max(languages, key=lambda code: (len(word(f"languages.{code}").findall(text)), code == "en"))

    @cached_property
    def grade_table(self) -> GradeTable | None:
        last = self.outline.questions[-1].head.number if self.outline.questions else 0
        return grade_table(self.blocks, self.outline.outside, last)

    def header(self, field: str) -> str | None:
        """The value of a label above the questions, such as `Fach: Mathematik`."""
        pattern = rf"(?<!\w){any_of(f'header.{field}')}: ?([^|·_:]{{1,40}}?)(?=$| ?[|·_]| \w+:)"
        found = (re.search(pattern, line.text[:300], re.I) for line in self.outline.outside[:40])
        return next((each[1].strip() for each in found if each and each[1].strip()), None)

    def _in_front_matter(self, kind: str) -> Iterator[Declared]:
        for name in _FIELDS[kind]:
            value = self.front_matter.get(name)
            if isinstance(value, int | float | str) and (
                found := re.fullmatch(rf"({AMOUNT})(?: \w+)?", str(value))
            ):
                at = next((n for n, line in enumerate(self.head, 1) if line.lower().startswith(name)), 1)
                yield Declared(amount(found[1]), at)

    def totals(self) -> list[Declared]:
        """Each place that states the points of the whole test."""
        found = list(self._in_front_matter("total"))
        own = {line.number for group in self.outline.groups for line in group.lines}
        for line in self.outline.outside:
            stated = _TOTAL.search(line.text[:300]) or _TOTAL_IN_WORDS.search(line.text)
            if stated and line.number not in own and line.kind != "row" and not says("mark", stated[0][:5]):
                found.append(Declared(amount(stated[1]), line.number))
        # Further down, a sum may be that of the last question, of a part, or one of a breakdown.
        questions = self.outline.questions
        start = questions[0].head.number if questions else 0
        sums = [each.worth.points for each in (*questions[-1:], *self.outline.groups) if each.worth]
        later = {each.value for each in found if each.line > start}
        found = [each for each in found if each.line < start or (each.value not in sums and len(later) < 3)]
        return found + [each for name, each in self.overview if name == "total"]

    def counts(self) -> list[Declared]:
        stated = ((_COUNT.search(line.text[:300]), line) for line in self.outline.outside[:60])
        own = {line.number for group in self.outline.groups for line in group.lines}
        printed = [
            Declared(Decimal(n[1] or n[2]), line.number) for n, line in stated if n and line.number not in own
        ]
        return [*self._in_front_matter("count"), *printed]

    @cached_property
    def overview(self) -> list[tuple[str, Declared]]:
        """The points that a table lists by question number, and under "total"."""
        free = {line.number for line in self.outline.outside}
        tables = [b for b in self.blocks if isinstance(b, Table) and free & {b.line, b.line + 2}]
        return [entry for table in tables for entry in _overview(table, self.outline.by_group)]


def _overview(table: Table, by_group: bool) -> Iterator[tuple[str, Declared]]:
    for across, cells in enumerate((grid(table), turned(grid(table)))):
        header, kind = cells[0], "group" if by_group else "question"
        columns = [
            at
            for at, name in enumerate(header)
            if at and (is_word("points_label", name) or re.match(r"(?i)max|möglich|poss|available", name))
        ]
        if not columns or not (is_word("question", header[0]) or is_word("group", header[0])):
            continue
        for number, row in enumerate(cells[1:], table.line + 2):
            if points := re.fullmatch(rf"[_/+ ]*({AMOUNT})(?: ?{any_of('points')})?", row[columns[0]], re.I):
                short = re.sub(r"(?i)^(?:teil|parte?|section) | ?[:(].*", "", row[0])
                name = (
                    "total"
                    if is_word("total", short)
                    else row_name(short)
                    if is_word(kind, header[0])
                    else ""
                )
                if name:
                    yield name, Declared(amount(points[1]), table.line if across else number)


def _paper(
    name: str, fields: Mapping[str, Any], head: Sequence[str], scanned: Sequence[Block], test: Paper | None
) -> Paper:
    if sum(len(b.header) * (len(b.rows) + 1) for b in scanned if isinstance(b, Table)) > MAX_CELLS:
        raise Refusal("file_too_large", f"{name} has more than {MAX_CELLS:,} table cells. Split it.")
    lines = lines_of(scanned)
    if sum(len(line.text) for line in lines) > MAX_TEXT:
        raise Refusal("file_too_large", f"{name} prints more than {MAX_TEXT:,} characters. Split it.")
    found = outline(lines, test.outline if test else None)
    if test and len(found.questions) < len(test.outline.questions):
        found = outline(list(unfolded(lines, numbers=True)), test.outline)
    if len(found.questions) > MAX_QUESTIONS:
        raise Refusal("too_many_questions", f"{name} has more than {MAX_QUESTIONS} questions. Split it.")
    return Paper(name, fields, head, scanned, lines, found)


def read_paper(name: str, data: bytes, test: Paper | None = None) -> Paper:
    """A key is read with its test."""
    text = decode(data, name)
    if text.count("\n") > MAX_LINES:
        raise Refusal(
            "file_too_large", f"{name} has more than {MAX_LINES:,} lines. Split it into several tests."
        )
    source = split_front_matter(text)
    head = text.split("\n", source.first_line)[: source.first_line - 1]
    return _paper(name, source.front_matter, head, scan(source.body, source.first_line), test)


def without_appended_key(paper: Paper) -> tuple[Paper, Paper | None]:
    """The test, and the key that follows it in the same file under a heading such as "Answer key"."""
    questions = paper.outline.questions
    titles = [
        line
        for line in (paper.lines if questions else ())
        if (line.kind == "heading" or (line.bold and line.kind == "text"))
        and line.number > questions[0].head.number
        and is_word("key", re.split(" [–(-]", line.text)[0])
    ]
    for line in titles[:3]:
        before = [block for block in paper.blocks if block.line < line.number]
        test = _paper(paper.name, paper.front_matter, paper.head, before, None)
        key = _paper(paper.name, {}, (), paper.blocks[len(before) + 1 :], test)
        numbers = [[each.number for each in half.outline.questions] for half in (test, key)]
        if numbers[1] and numbers[1][:1] == numbers[0][:1] and len(numbers[1]) <= len(numbers[0]) + 1:
            return test, key
    return paper, None
