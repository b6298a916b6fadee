"""A question without proof comments: its parts, points and answers as far as the layout tells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from examloom_contracts.base import Locale
from examloom_contracts.findings import Severity
from examloom_contracts.items import Option, Part, Question, QuestionType
from examloom_document.reading.items import Choice, Item, divided, style_of, unfolded, with_options
from examloom_document.reading.lines import Line, labelled
from examloom_document.reading.own import squeezed
from examloom_document.reading.plain_maths import marked
from examloom_document.reading.points import Stated, split_points
from examloom_document.reading.solutions import Solution, option_letters, solution_of
from examloom_document.reading.vocabulary import is_word, says
from examloom_validator.checking.marking import Marker
from examloom_validator.checking.task import Pair, Task, fault, figure

MOST_ITEMS = 60
_MANY_ITEMS = 8


@dataclass(frozen=True)
class Files:
    test: str
    key: str | None
    locale: Locale


def task_text(lines: Sequence[Line], locale: Locale) -> str:
    """Without the answer lines, and without notes such as "Difficulty: easy"."""
    kept = []
    for line in lines:
        label, rest = labelled(line.text)
        text = rest if is_word("question", label) else line.text
        is_field = any(is_word(kind, label) for kind in ("answer", "working", "commentary"))
        if is_word("about", label) or (is_field and (not rest or "___" in rest)):
            continue
        if line.kind == "picture":
            kept.append(f"[1 {text}]")
        elif re.search(r"[^\W_]", text) and not re.fullmatch(r"\w ?= ?[{ ]*___[ }]*", text):
            kept.append(marked(split_points(text)[0], locale))
    return "\n".join(kept).strip()


def _stated(lines: Sequence[Line]) -> Stated | None:
    """None where several lines state points, as it is not clear then how they add up."""
    found = [worth for line in lines if line.kind != "row" and (worth := split_points(line.text)[1])]
    found = [worth for worth in found if not worth.loosely]
    return found[0] if len(found) == 1 else None


def _item_points(lines: Sequence[Line]) -> Stated | None:
    stem, inner = divided(lines, "letter")
    if not inner or not all(each.worth for each in inner):
        return _stated(lines if len(inner) > 2 and not any(each.worth for each in inner) else stem)
    return _stated(stem) or Stated(sum((each.worth.points for each in inner if each.worth), Decimal(0)))


def _evenly(points: Decimal, count: int) -> list[Decimal]:
    share = (points / count).quantize(Decimal("0.01"), "ROUND_DOWN")
    return [*[share] * (count - 1), points - share * (count - 1)]


def _asked(lines: Sequence[Line], key: Sequence[Line]) -> tuple[list[Line], list[Item], str | None]:
    """The stem, the items and their style. a) to d) may be the options of a choice instead."""
    style = style_of(lines)
    stem, items = divided(lines, style)
    if style == "letter" and not any(item.worth for item in items):
        solution = solution_of(key)
        said = [option_letters(line.text)[0] for line in solution.answers or solution.working]
        answered = len(divided(key, style)[1])
        names_one = bool(said and said[0]) and answered < 2
        asks = says("choosing", " ".join(line.text for line in stem))
        if len(items) > 2 and (
            (names_one and (asks or answered == 0 or not _is_task_list(items))) or (asks and not key)
        ):
            return list(lines), [], None
    if len(items) < 2 or not any(re.search(r"[^\W_]", line.text) for item in items for line in item.lines):
        return list(lines), [], None
    return stem, items[:MOST_ITEMS], style


def _is_task_list(items: Sequence[Item]) -> bool:
    texts = [" ".join(line.text for line in item.lines) for item in items]
    return (
        sum(bool(re.search(r"___|\?|=$|\d [-+·×:÷*] \(?\d|[a-z].* = |\w+ \w+ \w+\.", text)) for text in texts)
        > len(texts) / 2
    )


def _options(choices: Sequence[Choice], locale: Locale) -> tuple[Option, ...]:
    return tuple(Option(text=marked(choice.text, locale)) for choice in choices)


class _Reader:
    def __init__(self, pair: Pair, files: Files, summary: Sequence[Line]) -> None:
        self.pair, self.files = pair, files
        self.key = list(unfolded(pair.key.lines, numbers=True)) if pair.key else []
        self.summary = list(unfolded(summary))
        lines = [line for line in unfolded(pair.test.lines) if not (pair.test.group and _sums_a_group(line))]
        self.lines = lines
        self.stem, self.items, self.style = _asked(lines, self.key)
        title = {squeezed(line.text) for line in lines[:1] if line.kind == "heading"}
        self.key = [
            line
            for line in self.key
            if not (line.kind == "heading" and pair.key and line.number == pair.key.head.number)
            or (squeezed(line.text) not in title and re.search(r"\d|^\W*\w\W*$", line.text))
            or (len(self.key) == 1 and not title)
        ]
        self.task = Task(pair, Question(type="short_answer", parts=()), None, max(1, len(self.items)))

    def report(
        self,
        code: str,
        issue: str,
        line: int,
        in_key: bool = False,
        severity: Severity = "major",
        part: str = "",
    ) -> None:
        place = (self.files.key if in_key and self.files.key else self.files.test, line)
        self.task.findings.append(fault(code, issue, place, severity, self.pair.number, part))

    def read(self) -> Task:
        points, shares = self._points()
        group = self.pair.test.group
        lead = [] if group is None else group.lines
        stem = (
            task_text([*lead, *self.stem], self.files.locale)
            if self.items
            else task_text(lead, self.files.locale)
        )
        parts = [
            self._part(stem, leaf, solutions, worth)
            for (item, key, found), share in zip(self._answered(), shares, strict=True)
            for leaf, solutions, worth in self._leaves(item, key, found, share)
        ][: 2 * MOST_ITEMS]
        if self.files.key and not any(part.answer for part in parts):
            whole = "\n".join(part.prompt for part in parts)
            parts = [Part(prompt=whole, points=sum(shares), response="text")]
        if not any(part.check for part in parts):
            parts = [
                p.model_copy(update={"response": "text"})
                if p.response == "short" and len(p.answer) > 60
                else p
                for p in parts
            ]
        self.task.points = points
        self.task.question = Question(
            number=self.pair.number,
            type=_type_of(parts),
            origin="document",
            bonus=self.pair.test.bonus,
            stem=stem,
            parts=tuple(parts),
        )
        return self.task

    def _points(self) -> tuple[Decimal | None, list[Decimal]]:
        """The question's stated points, and each part's share."""
        section, count = self.pair.test, max(1, len(self.items))
        for item in self.items:
            item.worth = item.worth or _item_points([line for line in item.lines if not _is_subtotal(line)])
        known = [item.worth.points for item in self.items if item.worth and not item.worth.bonus]
        complete = bool(self.items) and all(item.worth for item in self.items)
        stated = [
            each
            for each in (
                section.worth,
                _stated(self.stem),
                _stated(list(filter(_is_subtotal, self.lines))),
            )
            if each
        ]
        each = next((worth.points for worth in stated if worth.each and not worth.loosely), None)
        points = next((worth.points for worth in stated if not worth.each), None)
        if points is None and not complete and each is None and section.group:
            shared = [
                w
                for w in (section.group.worth, _stated(section.group.lines))
                if w and w.each and not w.loosely
            ]
            points = shared[0].points if shared else None
        summed = sum(known, Decimal(0)) if complete else each * count if each and self.items else None
        if points is not None and (summed not in (None, points) or sum(known) > points):
            issue = (
                f"Its items add up to {figure(summed or Decimal(sum(known)))} points, but it is "
                f"worth {figure(points)}."
            )
            self.report("points_sum", issue, section.head.number)
        elif points and not known and count >= _MANY_ITEMS and (2 * points) % count and count % points:
            gaps = sum(line.text.count("___") for item in self.items for line in item.lines)
            if gaps and (2 * points) % gaps:
                issue = f"{figure(points)} points do not divide among its {count} items or {gaps} gaps."
                self.report("uneven_points", issue, section.head.number, severity="minor")
        points = summed if points is None else points
        if complete and summed == points:
            return points, [
                item.worth.points if item.worth and not item.worth.bonus else Decimal(0)
                for item in self.items
            ]
        return points, _evenly(points or Decimal(0), count)

    def _leaves(
        self, item: Item, key: Sequence[Line], solutions: list[Solution], points: Decimal
    ) -> Iterator[tuple[Item, list[Solution], Decimal]]:
        """The lettered items within a numbered one, or else that one."""
        stem, inner, style = _asked(item.lines, key)
        if self.style not in ("number", "dotted") or style != "letter":
            yield item, solutions, points
            return
        stated = [each.worth.points for each in inner if each.worth]
        if item.worth and len(stated) == len(inner) and sum(stated) != item.worth.points:
            issue = (
                f"Its items add up to {figure(Decimal(sum(stated)))} points, but it is worth "
                f"{figure(item.worth.points)}."
            )
            self.report("points_sum", issue, item.line, part=item.label)
        answers = {each.label: each.lines for each in divided(key, style, revisits=True)[1]}
        whole = solutions[0]
        together = Solution(shared=[*whole.answers, *whole.working, *whole.shared], comments=whole.comments)
        for each, share in zip(inner, _evenly(points, len(inner)), strict=True):
            solution = solution_of(answers.get(each.label, [])) if answers else together
            yield replace(each, label=item.label + each.label, lead=[*item.lead, *stem]), [solution], share

    def _answered(self) -> Iterator[tuple[Item, list[Line], list[Solution]]]:
        """Each item, its lines in the key, and what those and the key's table of answers say."""
        if not self.items:
            line = self.pair.test.head.number
            yield Item("", line, self.stem), self.key, [solution_of(self.key), solution_of(self.summary)]
            return
        whole = solution_of(self.key)
        answers = {item.label: item for item in divided(self.key, self.style, self.style == "letter")[1]}
        listed = {item.label: item.lines for item in divided(self.summary, self.style)[1]}
        labels = [item.label for item in self.items]
        shared = len(answers.keys() & set(labels))
        by_item = shared > 0 if self.style != "number" else shared > len(labels) / 2
        in_turn = [line for line in whole.answers or whole.working if line.kind != "row"]
        for item in self.items:
            answer = answers.get(item.label) if by_item else None
            if answer:
                self._compare_points(item, answer)
                solution = solution_of(answer.lines)
                solution.working = [
                    line for line in solution.working if not _repeats(line, item) or len(answer.lines) == 1
                ]
            elif by_item and not self._is_mentioned(item):
                solution = Solution()
            else:
                solution = Solution(shared=in_turn or whole.working, comments=whole.comments)
            yield item, answer.lines if answer else [], [solution, solution_of(listed.get(item.label, []))]
        for label in (
            [label for label in answers if label not in labels] if by_item and self.style == "letter" else []
        ):
            issue = f"The key answers {label}), which the test does not ask."
            self.report("extra_answer", issue, answers[label].line, True, "minor")

    def _is_mentioned(self, item: Item) -> bool:
        pattern = re.compile(
            rf"(?<![\w(.,])\(?{item.label}\)" if self.style != "number" else rf"[,;] {item.label}[-–.):]"
        )
        worded = (
            self.style == "number"
            and not self.pair.test.head.text[:1].isdigit()
            and not (says("group", self.pair.test.head.text[:14]) or _is_task_list(self.items))
        )
        return worded or any(pattern.search(line.text) for line in solution_of(self.key).working)

    def _compare_points(self, item: Item, answer: Item) -> None:
        if item.worth and answer.worth and item.worth.points != answer.worth.points and not answer.worth.each:
            issue = (
                f"The test gives {figure(item.worth.points)} points, the key {figure(answer.worth.points)}."
            )
            self.report("points_differ", issue, answer.line, True, part=item.label)

    def _part(self, stem: str, item: Item, solutions: Sequence[Solution], points: Decimal) -> Part:
        locale = self.files.locale
        lines, choices = with_options(item.lines, small_letters=self.style != "letter")
        # A list of letters after the last of several items is what all of them are matched with.
        if (
            choices
            and self.items
            and item is self.items[-1]
            and not with_options(self.items[0].lines, True)[1]
        ):
            lines, choices = (item.lines, []) if self.style == "number" else (lines, choices)

        part = Part(
            label=item.label,
            prompt=task_text([*item.lead, *lines], locale),
            points=points,
            response="short",
            options=_options(choices, locale),
        )
        self.task.asked_at[item.label] = item.line
        marker = Marker(stem, part, locale, self.report)
        if not self.files.key:
            return marker.without_key(item.line)
        said = [
            line
            for each in solutions
            for line in (*each.answers, *each.working[::-1], *each.shared, *each.comments)
        ]
        if said:
            self.task.answered_at[item.label] = said[0].number
        return marker.with_key(solutions)


def _repeats(line: Line, item: Item) -> bool:
    return any(squeezed(line.text) == squeezed(own.text) for own in item.lines[:1])


def _sums_a_group(line: Line) -> bool:
    names_it = says("group", line.text[:30]) or re.match(r"(?i)subtotal|zwischensumme", line.text)
    return bool(
        names_it
        and len(line.text) < 60
        and re.search(r"\d", line.text)
        and re.match(
            r"(?i)\W*(?:punkte|points|pontos|total|summe|gesamt|score|subtotal|zwischen)|.*___ ?/", line.text
        )
    )


def _is_subtotal(line: Line) -> bool:
    return bool(re.match(r"(?i)\(?(?:total|gesamt|summe|punkte (?:teil|aufgabe))", line.text))


def _type_of(parts: Sequence[Part]) -> QuestionType:
    first = parts[0]
    if first.options:
        return "multiple_select" if first.response == "select" else "multiple_choice"
    if first.check or first.steps:
        return "calculation"
    return "fill_blank" if "___" in first.prompt else "short_answer"


def read_foreign(pair: Pair, files: Files, summary: Sequence[Line] = ()) -> Task:
    """`summary` holds the question's rows in the key's table of answers."""
    return _Reader(pair, files, summary).read()
