"""Judges whether a test fills its time, and finds the questions to change if it does not."""

import math
from collections.abc import Mapping

from examloom_contracts.brief import Brief
from examloom_contracts.findings import Finding
from examloom_school.balance import time_window
from examloom_school.pace import concentration_span, pace

Minutes = Mapping[str, float]
"""An average pupil's time by question id, without the bonus questions."""
_ROUNDING = 1e-6


def needed_time(minutes: Minutes, brief: Brief) -> float:
    """For the class, with the buffer."""
    return sum(minutes.values()) * pace().pupil_factor[brief.student_skill_level] * (1 + pace().buffer)


def excess(minutes: Minutes, brief: Brief) -> float:
    """The minutes above the window, or below it as a negative number; 0 inside."""
    window, total = time_window(brief), sum(minutes.values())
    beyond = total - min(max(total, window.least), window.most)
    return beyond if abs(beyond) > _ROUNDING else 0


def to_change(minutes: Minutes, beyond: float) -> list[str]:
    """The longest questions, if halving them saves enough; the shortest, if doubling them adds enough."""
    chosen: list[str] = []
    remaining = abs(beyond)
    usual = sum(minutes.values()) / max(1, len(minutes))
    for question_id in sorted(minutes, key=minutes.__getitem__, reverse=beyond > 0):
        if remaining <= 0:
            break
        chosen.append(question_id)
        remaining -= minutes[question_id] / 2 if beyond > 0 else max(usual, minutes[question_id])
    return chosen


def remedy(minutes: Minutes, brief: Brief) -> str:
    beyond = excess(minutes, brief)
    if not beyond:
        return "Keep the test as it is."
    if beyond > 0:
        return f"Save about {math.ceil(beyond)} min: shorten or drop {', '.join(to_change(minutes, beyond))}."
    return f"Add about {math.ceil(-beyond)} min of work, with more questions or more parts."


def time_findings(minutes: Minutes, brief: Brief, *, document: bool) -> list[Finding]:
    findings = []
    if beyond := excess(minutes, brief):
        length, other = ("long", "shorter") if beyond > 0 else ("short", "longer")
        binding = not document and (beyond > 0 or time_window(brief).binding)
        needed = needed_time(minutes, brief)
        findings.append(
            Finding(
                code=f"test_too_{length}",
                severity="major" if binding else "minor",
                issue=f"The class needs an estimated {needed:.1f} min with the buffer, which is "
                f"{100 * needed / brief.duration:.0f} % of the {brief.duration} min allowed.",
                suggestion=f"{remedy(minutes, brief)} Or allow {math.ceil(needed)} min.",
            )
        )
        findings += [
            Finding(
                code=f"question_too_{length}",
                question_id=question_id,
                severity="major",
                issue=f"{question_id} takes about {minutes[question_id]:.1f} min; the test is too {length}.",
                suggestion=f"Replace {question_id} with a {other} question.",
                auto_fixable=True,
            )
            for question_id in (to_change(minutes, beyond) if binding else ())
        ]
    span = concentration_span(brief.classroom.level)
    if brief.duration > span:
        findings.append(
            Finding(
                code="concentration_span",
                severity="minor",
                issue=f"Pupils aged {brief.classroom.age_range} concentrate for about {span} min.",
                suggestion=f"Plan a break, or cut the test to {span} min.",
            )
        )
    return findings
