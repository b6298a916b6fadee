"""Gives one part of someone's test the answer that its key states, and the check that its task implies."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from examloom_contracts.base import Locale
from examloom_contracts.checks import Solutions
from examloom_contracts.findings import Severity
from examloom_contracts.items import Part
from examloom_document.reading.lines import Line
from examloom_document.reading.own import squeezed
from examloom_document.reading.plain_maths import marked
from examloom_document.reading.solutions import Solution, option_letters
from examloom_document.reading.vocabulary import says
from examloom_document.writing.elements import letter
from examloom_notation.text import prose, spans
from examloom_validator.checking import answers
from examloom_validator.checking.cues import cue
from examloom_validator.checking.inference import Inferred, infer
from examloom_validator.checking.results import result_of, working_of


class Report(Protocol):
    def __call__(
        self,
        code: str,
        issue: str,
        line: int,
        in_key: bool = False,
        severity: Severity = "major",
        part: str = "",
    ) -> None: ...


def _ticking(part: Part, right: set[int]) -> Part:
    options = tuple(o.model_copy(update={"correct": at in right}) for at, o in enumerate(part.options))
    ticked = part.model_copy(update={"options": options})
    return ticked.model_copy(update={"answer": ticked.stated_answer()})


class Marker:
    def __init__(self, stem: str, part: Part, locale: Locale, report: Report) -> None:
        self.stem, self.locale, self.report = stem, locale, report
        self.asked = f"{stem}\n{part.prompt}"
        self.inferred = infer(self.asked, [option.text for option in part.options], locale)
        several = says("several", prose(self.asked))
        self.part = (
            part.model_copy(update={"response": "select" if several else "choice"}) if part.options else part
        )

    def _object(self, code: str, issue: str, line: Line, severity: Severity = "critical") -> None:
        self.report(code, issue, line.number, True, severity, self.part.label)

    def without_key(self, line: int) -> Part:
        """A choice with no right option, or with two, is at fault whatever its key says."""
        if self.part.options and self.inferred and self.inferred.certain:
            tried = _ticking(self.part, {0}).model_copy(update={"check": self.inferred.check})
            wanted = {"no_correct_option", *["several_correct_options"] * (self.part.response == "choice")}
            findings = answers.findings_of(self.stem, tried, self.locale)
            for found in findings if all(found.is_error for found in findings) else ():
                if found.code in wanted:
                    self.report(found.code, found.issue, line, False, "critical", self.part.label)
        return self.part

    def with_key(self, solutions: Sequence[Solution]) -> Part:
        """The first solution is the key's own section; any other must agree with it."""
        given = [solution for solution in solutions if not solution.is_empty]
        if not given:
            # A rubric may be all that an open task needs.
            closed = self.inferred or self.part.options
            return self._as_text(solutions[0].shared or ([] if closed else solutions[0].comments))
        return self._choice(given) if self.part.options else self._result(given)

    def _as_text(self, lines: Sequence[Line]) -> Part:
        prompt = "\n".join([self.part.prompt, *(option.text for option in self.part.options)])
        answer = " ".join(line.text for line in lines if line.text)[:2000]
        return self.part.model_copy(
            update={"prompt": prompt, "options": (), "response": "short", "answer": answer}
        )

    def _checked(self, part: Part, line: Line) -> Part:
        checked, doubt = (
            answers.decided(self.stem, part, self.inferred, self.locale) if self.inferred else (None, "")
        )
        if doubt:
            self._object("doubtful_answer", doubt, line, "minor")
        return checked or part

    def _ticks(self, solution: Solution) -> tuple[set[int], Line] | None:
        texts = [squeezed(option.text) for option in self.part.options]
        boxes = [line for line in solution.working if line.box is not None]
        if len(boxes) == len(texts) and any(line.box for line in boxes):
            return {at for at, line in enumerate(boxes) if line.box}, boxes[0]
        lines = solution.answers or solution.working
        right: set[int] = set()
        for line in lines if solution.answers else lines[:1]:
            names, rest = option_letters(line.text)
            worded, rest = squeezed(marked(line.text, self.locale)), squeezed(marked(rest, self.locale))
            if worded in texts:
                names, rest = [letter(texts.index(worded))], ""
            if not names:
                break
            right |= {ord(name) - ord("A") for name in names}
            if max(right) >= len(texts):
                self._object(
                    "wrong_answer",
                    f"The key names option {letter(max(right))}, which the test does not have.",
                    line,
                )
                return None
            own = texts[ord(names[0]) - ord("A")]
            if len(names) == 1 and rest != own and (rest in texts or (rest and _same_but_numbers(rest, own))):
                self._object(
                    "wrong_answer",
                    f"The key says {line.text}, but that is not the text of option {names[0]}.",
                    line,
                )
        listed = not solution.answers and sum(bool(option_letters(line.text)[0]) for line in lines) > 1
        return (right, lines[0]) if right and not listed else None

    def _choice(self, given: Sequence[Solution]) -> Part:
        said = [ticks for solution in given if (ticks := self._ticks(solution))]
        if not said:
            return self._as_text([*given[0].answers, *given[0].working])
        right, line = said[0]
        for other, where in said[1:]:
            if other != right:
                self._object(
                    "wrong_answer", f"The key names other options here than in line {line.number}.", where
                )
        part = _ticking(self.part, right)
        if len(right) > 1 and not self.inferred and not re.search(r" (?:oder|or|ou) ", line.text):
            part = part.model_copy(update={"response": "select"})
        return self._checked(part, line)

    def _result(self, given: Sequence[Solution]) -> Part:
        solution = given[0]
        part = self._as_text(solution.answers or solution.working)
        working = working_of(solution, self.locale)
        if not cue("refuted").search(self.asked) and not cue("truth").search(self.asked):
            for line, issue, is_clear in list(answers.false_sums(solution, self.locale))[:1]:
                self._object("wrong_step", issue, line, "critical" if is_clear else "minor")
        same_task = self._is_same_task(solution)
        if self.inferred and same_task:
            part = self._proved(part, given, self.inferred, working)
        elif len(given) > 1 and solution.answers and given[1].working:
            self._compare(solution.answers[0], given[1].working[0])
        return answers.with_steps(self.stem, part, working, self.locale)

    def _compare(self, answer: Line, listed: Line) -> None:
        if squeezed(answer.text) != squeezed(listed.text) and _same_but_numbers(answer.text, listed.text):
            self._object(
                "wrong_answer",
                f"The key says {listed.text} here, but {answer.text} in line {answer.number}.",
                listed,
            )

    def _is_same_task(self, solution: Solution) -> bool:
        """A key that repeats the task must repeat its numbers."""
        asked = [self.asked, self.part.prompt, *spans(self.asked)]
        for line in solution.task:
            repeated = marked(line.text, self.locale)
            for said in (repeated, *spans(repeated)):
                alike = [text for text in asked if _same_but_numbers(said, text)]
                if alike and all(squeezed(said) != squeezed(text) for text in alike):
                    self._object(
                        "task_differs",
                        f"The key solves {said}, but the test asks {alike[0].strip()}.",
                        line,
                        "major",
                    )
                    return False
        return True

    def _proved(
        self, part: Part, given: Sequence[Solution], inferred: Inferred, working: Sequence[tuple[Line, str]]
    ) -> Part:
        results = [each for solution in given if (each := result_of(solution, inferred, self.locale))]
        if not results:
            return part
        line, result, is_final = results[0]
        stated, reading = (
            part.model_copy(update={"answer": result}),
            replace(inferred, certain=inferred.certain and is_final),
        )
        checked, doubt = answers.decided(self.stem, stated, reading, self.locale)
        if doubt:
            self._object("doubtful_answer", doubt, line, "minor")
        if checked is None:
            return part
        for other, text, is_final in results[1:]:
            tried = stated.model_copy(update={"answer": text})
            again = (
                answers.decided(self.stem, tried, inferred, self.locale)[0]
                if is_final and text != result
                else None
            )
            if again and answers.findings_of(self.stem, again, self.locale):
                self._object("wrong_answer", f"The answer {text} is not right.", other)
        if isinstance(inferred.check, Solutions) and len(inferred.check.unknowns) == 1:
            steps = [(line, inferred.formula), *working]
            for step, issue in answers.broken_steps(steps, inferred.check.unknowns[0], self.locale):
                if step.number != line.number or not answers.findings_of(self.stem, checked, self.locale):
                    self._object("wrong_step", issue, step, "critical" if inferred.certain else "minor")
        return checked


def _same_but_numbers(first: str, second: str) -> bool:
    shapes = [re.sub(r"-?\d+(?:[.,]\d+)?", "#", squeezed(text)) for text in (first, second)]
    return shapes[0] == shapes[1] and "#" in shapes[0]
