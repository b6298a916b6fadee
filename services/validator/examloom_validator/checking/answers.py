"""Tries a key's answer and working against an inferred check, and keeps the check only if it decides."""

import re
from collections.abc import Iterator, Sequence

from examloom_contracts.base import Locale
from examloom_contracts.checks import Solutions
from examloom_contracts.findings import Finding
from examloom_contracts.items import Part, Question, Step
from examloom_document.reading.lines import Line
from examloom_document.reading.plain_maths import marked
from examloom_document.reading.solutions import Solution
from examloom_notation.text import prose, spans
from examloom_notation.tree import Binary, Quantity, Relation, walk
from examloom_validator.checking.cues import cue
from examloom_validator.checking.inference import Inferred, letters
from examloom_validator.checking.results import MOST_STEPS, tree_of
from examloom_validator.proof import decide_equality, judge_working, prove

_DECISIVE = frozenset({"wrong_answer", "several_correct_options", "no_correct_option", "duplicate_option"})


def findings_of(stem: str, part: Part, locale: Locale) -> tuple[Finding, ...]:
    return prove(Question(type="calculation", origin="document", stem=stem, parts=(part,)), locale).findings


def decided(stem: str, part: Part, inferred: Inferred, locale: Locale) -> tuple[Part | None, str]:
    """The part with its check if that proves or refutes the answer; else None, and any doubt."""
    checked = part.model_copy(update={"check": inferred.check})
    findings = findings_of(stem, checked, locale)
    codes = {finding.code for finding in findings}
    if not findings:
        return checked, ""
    if codes <= {"wrong_form", "unfinished_answer", "undefined_task", "wrong_rounding"}:
        return None, findings[0].issue
    if not codes <= _DECISIVE or (not part.options and _is_excusable(stem, checked, locale)):
        return None, ""
    return (checked, "") if inferred.certain else (None, findings[0].issue)


def _is_excusable(stem: str, part: Part, locale: Locale) -> bool:
    """A result that is rounded unasked, is partial, or has a remainder or a unit that the formula lacks."""
    if re.search(r"\d ?(?:R|r|Rest|resto|rem\w*)\.? ?\d|\.\.\.|…", part.answer) or re.search(
        r"\d[.,]\d+\(", part.answer
    ):
        return True
    if (
        isinstance(part.check, Solutions)
        and 0 < part.answer.count("=") < len(part.check.unknowns)
        and "(" not in part.answer
    ):
        return True
    tries = []
    if (
        part.check
        and (places := re.findall(r"\d(?:[.,]|\{,\})(\d+)", part.answer))
        and hasattr(part.check, "decimals")
    ):
        rounded = part.check.model_copy(update={"decimals": len(places[-1])})
        tries.append(part.model_copy(update={"check": rounded}))
    if (bare := re.sub(r"(?<=\d) ?(?:[%°€]|[^\W\d]{2,}|[mgls]\b)[²³]?", "", part.answer)) != part.answer:
        tries.append(part.model_copy(update={"answer": bare}))
    return any("wrong_answer" not in {f.code for f in findings_of(stem, each, locale)} for each in tries)


def broken_steps(
    working: Sequence[tuple[Line, str]], unknown: str, locale: Locale
) -> Iterator[tuple[Line, str]]:
    """Of a linear equation. A power or a second letter ends what can be judged."""
    run = []
    for line, span in working:
        node = tree_of(span, locale)
        if not isinstance(node, Relation) or letters(node) != {unknown} or "^" in span or "²" in span:
            break
        run.append((line, span))
    for found in judge_working([span for _, span in run], locale)[:1] if len(run) > 1 else ():
        if not found.undecided:
            yield run[found.line - 1][0], f"{run[found.line - 1][1]} is wrong: {found.reason}."


def false_sums(solution: Solution, locale: Locale) -> Iterator[tuple[Line, str, bool]]:
    """Calculations such as `7 · 8 = 54`, and whether each stands clear of words."""
    for line in (*solution.working, *solution.answers)[: 3 * MOST_STEPS]:
        text = marked(line.text[:400], locale)
        if cue("refuted").search(prose(text)) or re.search("[≠✗✘❌]", text):
            continue
        for span in spans(text):
            node = tree_of(span, locale)
            if (
                not isinstance(node, Relation)
                or set(node.ops) != {"="}
                or not isinstance(node.operands[0], Binary)
            ):
                continue
            measured = any(isinstance(each, Quantity) for each in walk(node))
            plain = re.sub(r" ?€", "", span)
            if (measured and plain == span) or decide_equality(plain, locale) is not False:
                continue
            before, _, after = text.partition(f"${span}$")
            if not re.match(r" ?(?:[%\d(]|[Mm]i[lo]|[Tt]hou|Uhr|h\b|min)", after) and not re.search(
                r"\d:\d\d", span
            ):
                yield line, f"{span} is not true.", not before.strip() or before.rstrip().endswith(":")


def with_steps(stem: str, part: Part, working: Sequence[tuple[Line, str]], locale: Locale) -> Part:
    """The analyzer counts steps, but a key's loose lines must not put a proof in doubt."""
    worked = part.model_copy(update={"steps": tuple(Step(math=span) for _, span in working)})
    return worked if working and not findings_of(stem, worked, locale) else part


def findings_of_part(question: Question, part: Part, locale: Locale) -> list[Finding]:
    """With the question's figure and working, but not about the numbers that only other parts use."""
    alone = question.model_copy(update={"parts": (part,)})
    return [found for found in prove(alone, locale).findings if found.code != "unused_number"]
