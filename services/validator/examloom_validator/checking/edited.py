"""One of our own questions, as it stands after a teacher may have edited the sheet and the key."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter

from examloom_contracts.checks import Check
from examloom_contracts.figures import Figure
from examloom_contracts.figures import Table as TableFigure
from examloom_contracts.findings import Severity
from examloom_contracts.items import Part, Question
from examloom_document.blocks import Block, Picture, Table
from examloom_document.reading import own
from examloom_document.reading.lines import Line, plain
from examloom_document.reading.outline import Section
from examloom_document.reading.paper import Paper
from examloom_document.reading.seal import Seal, seal
from examloom_document.wording import wording
from examloom_document.writing.answers import answers_at_a_glance
from examloom_document.writing.pictures import figure_markdown, figure_path
from examloom_validator.checking import answers
from examloom_validator.checking.foreign import Files
from examloom_validator.checking.inference import infer
from examloom_validator.checking.renumbering import renumbered
from examloom_validator.checking.task import Pair, Task, fault, figure
from examloom_validator.review.sheet import quoted

_QUESTION_DATA = ("type", "bloom", "demand", "skill", "form", "objectives")
_NUMBERS_AND_SIGNS = re.compile(r"\d+|[-+·×:/=<>^]")


def question_data(key: Paper, section: Section) -> dict[str, Any] | None:
    found = (own.comment_data(block, "question") for block in key.blocks_of(section))
    return next((data for data in found if data is not None), None)


class Edited:
    """Raises ValueError where the comments or the layout are too damaged to be read this way."""

    def __init__(self, pair: Pair, test: Paper, key: Paper, files: Files, digests: Mapping[str, str]) -> None:
        assert pair.key
        self.pair, self.key, self.locale, self.digests = pair, key, files.locale, digests
        self.say, self.test, self.section = wording(files.locale), test, pair.key
        self.task = Task(pair, Question(type="short_answer", parts=()), None)
        self.figures_stand = True

    def _report(self, code: str, issue: str, line: int, severity: Severity = "major", part: str = "") -> None:
        self.task.findings.append(fault(code, issue, (self.key.name, line), severity, self.pair.number, part))

    def read(self, data: dict[str, Any], glance: list[Line]) -> Task:
        stem, *asked = own.sheet_passages(
            self.test.blocks_of(self.pair.test), self.pair.test.head.number, self.say
        )
        repeated, *solved = own.key_passages(
            self.key.blocks_of(self.section), self.section.head.number, self.say
        )
        if not solved or bool(asked) != all(passage.label for passage in solved):
            raise ValueError("the parts of the sheet and of the key do not correspond")
        working = next(filter(None, (own.steps_of(block, self.say) for block in stem.blocks)), ())
        shown = self._shown(stem)
        drawing = self._figure(data.get("figure"), shown, stem.line)
        asked = asked or [self._only_part(stem, repeated, solved[0], shown)]
        self._compare_text(stem, repeated, "")
        by_label = {passage.label: passage for passage in solved}
        parts = [self._part(stem.text, passage, by_label.pop(passage.label, None)) for passage in asked]
        for label, passage in by_label.items():
            self._report(
                "extra_answer", f"The key answers {label}), which the test does not ask.", passage.line
            )
        question = Question.model_validate(
            {name: data[name] for name in _QUESTION_DATA if name in data}
            | {
                "number": self.pair.number,
                "origin": data.get("origin") if data.get("origin") in ("bank", "model") else "document",
                "bonus": self.pair.test.bonus,
                "title": next((line.text for line in self.section.lines[:1] if line.kind == "heading"), ""),
                "stem": stem.text,
                "figure": drawing,
                "working": working,
                "parts": parts,
            }
        )
        self.task.question = self._trusted(
            question, {passage.label: passage.data or {} for passage in solved}
        )
        self.task.items, self.task.points = len(parts), self._points(question)
        self._compare_glance(question, glance)
        return self.task

    def _only_part(
        self, stem: own.Passage, repeated: own.Passage, solved: own.Passage, shown: list[Block]
    ) -> own.Passage:
        """Nothing on the sheet marks where the stem ends, but the key repeats the two apart."""
        kept = len(repeated.text.split("\n\n")) if repeated.text else 0
        cut = kept if solved.text else len(stem.paragraphs)
        worth = self.pair.test.worth
        blocks = [
            b
            for b in stem.blocks
            if b in shown or not isinstance(b, Picture | Table) or own.is_sorting_table(b)
        ]
        part = own.Passage(
            "", stem.line, worth.points if worth else None, None, stem.paragraphs[cut:], blocks
        )
        del stem.paragraphs[cut:]
        return part

    def _shown(self, passage: own.Passage) -> list[Block]:
        pictures = (block for block in passage.blocks if isinstance(block, Picture | Table))
        return [b for b in pictures if own.steps_of(b, self.say) is None and not own.is_sorting_table(b)]

    def _figure(self, data: Any, shown: list[Block], line: int) -> Figure | None:
        """Takes its block from `shown`. A table is read from its cells; a picture must be the one we drew."""
        if not isinstance(data, dict):
            return None
        block = shown.pop(0) if shown else None
        is_table = isinstance(block, Table) and data.get("kind") == "table"
        drawn: Figure = TypeAdapter(Figure).validate_python(
            own.table_data(block, data) if isinstance(block, Table) and is_table else data
        )
        if is_table:
            return drawn
        path = figure_path(drawn, self.locale) if drawn.kind != "table" else ""
        same = isinstance(block, Picture) and block.path.endswith(path.rpartition("/")[2])
        if not isinstance(block, Picture) or not same or self.digests.get(block.path, path)[:16] not in path:
            self.figures_stand = False
        elif f"![{block.alt}]({path})" != figure_markdown(drawn, self.locale):
            self.figures_stand &= re.findall(r"\d+", block.alt) == re.findall(
                r"\d+", figure_markdown(drawn, self.locale).removesuffix(f"({path})")
            )
        return drawn

    def _compare_text(self, asked: own.Passage, repeated: own.Passage, label: str) -> None:
        first, second = own.squeezed(asked.text), own.squeezed(repeated.text)
        if first != second and second:
            matters = _NUMBERS_AND_SIGNS.findall(first) != _NUMBERS_AND_SIGNS.findall(second)
            issue = (
                f"The test asks {quoted(asked.text, 200)}, but the key solves {quoted(repeated.text, 200)}."
            )
            self._report("task_differs", issue, repeated.line, "major" if matters else "minor", label)

    def _part(self, stem: str, asked: own.Passage, solved: own.Passage | None) -> Part:
        label, points = asked.label, asked.points or Decimal(0)
        self.task.asked_at[label] = asked.line
        if solved is None:
            return Part(label=label, prompt=asked.text, points=points, response="short")
        self._compare_text(asked, solved, label)
        if label and solved.points is not None and solved.points != points:
            issue = f"The test gives {figure(points)} points, the key {figure(solved.points)}."
            self._report("points_differ", issue, solved.line, part=label)
        data, marking = solved.data or {}, own.marking_of(solved, self.say)
        part = own.part_of(asked, marking, data, points)
        line = self.task.answered_at[label] = marking.lines.get("answer", solved.line)
        self.task.worked_at[label] = marking.lines.get("steps", line)
        for issue in marking.objections:
            self._report("wrong_answer", issue, line, "critical", label)
        awarded = sum((criterion.points for criterion in part.rubric), Decimal(0))
        if part.rubric and awarded != points:
            issue = f"The rubric awards {figure(awarded)} points, but the test gives {figure(points)}."
            self._report("points_differ", issue, marking.lines.get("rubric", line), part=label)
            part = part.model_copy(update={"rubric": ()})
        drawings = {
            "figure": self._figure(data.get("figure"), self._shown(asked), asked.line),
            "answer_figure": self._figure(data.get("answer_figure"), self._shown(solved), line),
        }
        return part.model_copy(update=drawings)

    def _trusted(self, question: Question, comments: Mapping[str, dict[str, Any]]) -> Question:
        """Gives each part the check of its comment, as far as that still fits the task."""
        parts = list(question.parts)
        for at, part in enumerate(parts):
            data = comments.get(part.label, {})
            parts[at], standing = _with_checks(question.stem, part, data, self)
            line = self.task.answered_at.get(part.label, self.section.head.number)
            if standing == "none":
                parts[at] = self._inferred(question, part) if not data or question.origin == "model" else part
                continue
            self._compare_rubric(
                question.stem, part, Seal.model_validate(data.get("seal") or {"words": ""}), line
            )
            findings = answers.findings_of_part(question, parts[at], self.locale)
            errors = [found for found in findings if found.is_error]
            if standing == "sealed" and not errors and _only_the_filled_table_changed(question, part, data):
                issue = "The filled-in table has changed, but its task has not."
                self._report("wrong_answer", issue, line, "critical", part.label)
            unread = [found for found in findings if found.code == "undecided"]
            if standing == "sealed" and unread and not errors and self._claims_proof():
                self._report(
                    "not_proved",
                    f"The key calls this answer proved. {unread[0].issue}",
                    line,
                    part=part.label,
                )
            elif standing == "reworded" or (standing == "guessed" and errors):
                parts[at] = self._inferred(question, part)
                if not parts[at].check:
                    issue = "The task or its figure has changed since its answer was proved."
                    doubt = f" If it still means the same: {errors[0].issue}" if errors else ""
                    self._report("task_changed", issue + doubt, line, "minor", part.label)
        # A part in sentences needs no check, so one that lost its check must not pass for such a part.
        lost = {found.part or "" for found in self.task.findings if found.code == "task_changed"}
        parts = [
            p.model_copy(update={"response": "short"}) if p.label in lost and p.response == "text" else p
            for p in parts
        ]
        return question.model_copy(update={"parts": tuple(parts)})

    def _compare_rubric(self, stem: str, part: Part, before: Seal, line: int) -> None:
        """An edited rubric is an error; one that was only left behind by a new answer is a warning."""
        now = seal(stem, part, self.locale)
        stale = [part.rubric[at].text for at in before.quoted_in if 0 <= at < len(part.rubric)]
        if stale and not now.quoted_in and re.search(r"\d", stale[0]) and re.search(r"\d", part.answer):
            issue = f"The rubric says {quoted(stale[0])}, but the answer is {part.answer}."
            self._report(
                "rubric_differs", issue, line, "major" if now.answer == before.answer else "minor", part.label
            )

    def _claims_proof(self) -> bool:
        claim = f"{self.say('verification')}: {self.say('proved')}"
        return any(line.text.startswith(claim) for line in self.section.lines)

    def _inferred(self, question: Question, part: Part) -> Part:
        drawn = question.figure or part.figure or question.working or part.entries
        inferred = (
            None
            if drawn
            else infer(f"{question.stem}\n{part.prompt}", [o.text for o in part.options], self.locale)
        )
        bare = part.model_copy(update={"steps": (), "common_errors": ()})
        sure = inferred if inferred and inferred.certain else None
        checked = answers.decided(question.stem, bare, sure, self.locale)[0] if sure else None
        return part.model_copy(update={"check": checked.check}) if checked else part

    def _points(self, question: Question) -> Decimal:
        worth = self.pair.test.worth
        if worth and worth.points != question.points:
            issue = (
                f"Its parts add up to {figure(question.points)} points, but it is worth "
                f"{figure(worth.points)}."
            )
            place = (self.test.name, self.pair.test.head.number)
            self.task.findings.append(fault("points_sum", issue, place, number=self.pair.number))
        return worth.points if worth else question.points

    def _compare_glance(self, question: Question, glance: list[Line]) -> None:
        expected = plain(answers_at_a_glance(question))
        worded = plain(answers_at_a_glance(question, nouns=True))
        for line in glance if all(part.answer for part in question.parts) else ():
            # The sentence around a count may be reworded in one of its two places.
            counts = [re.findall(r"[-−]?\d+", own.squeezed(text)) for text in (line.text, worded)]
            same_count = len(question.parts) == 1 and worded != expected and counts[0] == counts[1]
            if not same_count and own.squeezed(line.text) not in map(own.squeezed, (expected, worded)):
                issue = f"At a glance the key says {line.text}, but its solution says {expected}."
                self._report("wrong_answer", issue, line.number, "critical")


def _only_the_filled_table_changed(question: Question, part: Part, data: dict[str, Any]) -> bool:
    """A check need not read every cell that the pupil fills in, but the comment has them all."""
    if not isinstance(part.answer_figure, TableFigure) or not (part.figure or question.figure):
        return False
    before = TableFigure.model_validate(data["answer_figure"])

    def cells(table: Figure | None) -> list[str]:
        return [own.squeezed(cell) for row in getattr(table, "rows", ()) for cell in row]

    same_task = cells(before.blank()) == cells(part.figure or question.figure)
    same_answer = seal("", part, "en-US").answer == data["seal"].get("answer")
    return same_task and same_answer and cells(before) != cells(part.answer_figure)


def _with_checks(stem: str, part: Part, data: dict[str, Any], reader: Edited) -> tuple[Part, str]:
    """The part with its checks, and how they stand: none, sealed, renumbered, guessed or reworded."""
    written = [data.get("check"), *(data.get("entry_checks") or ())]
    checks = TypeAdapter(list[Check | None]).validate_python(written)
    if not any(checks):
        return part, "none"

    def checked(checks: list[Check | None]) -> Part:
        entries = [e.model_copy(update={"check": c}) for e, c in zip(part.entries, checks[1:], strict=False)]
        return part.model_copy(
            update={"check": checks[0], "entries": (*entries, *part.entries[len(entries) :])}
        )

    before = Seal.model_validate(data.get("seal") or {"words": ""})
    now = seal(stem, checked(checks), reader.locale)
    if not reader.figures_stand or now.words != before.words or len(now.numbers) != len(before.numbers):
        return checked(checks), "reworded"
    if now.numbers == before.numbers:
        return checked(checks), "sealed"
    moved, standing = renumbered(checks, before.numbers, now.numbers)
    return checked(moved), standing
