"""Draws every skill's forms at each level, grade and locale, and has the validator judge them.

`python benchmarks/stress.py [SKILL_OR_FOLDER ...] --per-level 1000`; the exit status is 1 on any error.
"""

import argparse
import re
import sys
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil
from zlib import crc32

from examloom.collector import collect_less_often
from examloom_contracts.base import Level, Locale
from examloom_contracts.brief import Brief
from examloom_contracts.items import Part, Question
from examloom_designer.assembly.candidates import tasks_of
from examloom_designer.authoring.draw import LEVELS
from examloom_designer.authoring.wording import LANGUAGES
from examloom_designer.catalog import all_skills
from examloom_designer.forms.form import Form
from examloom_designer.samples import LOCALES, as_text, suited_classes
from examloom_designer.skill import Skill
from examloom_notation.faults import notation_faults
from examloom_notation.numbers import numbers_in_prose
from examloom_notation.text import prose, spans
from examloom_school.difficulty import Assessment, assess
from examloom_validator.proof import prove

_UNFILLED = re.compile(r"\{[A-Za-z]\w*[:}]|\bNone\b(?! of)|Fraction\(|Decimal\(|\d\.\d*(0{8}|9{8})\d")
LEAST_FORMS = 3
ENOUGH_TO_JUDGE = 20


@dataclass
class Report:
    questions: int = 0
    seconds: float = 0
    errors: dict[tuple[str, str], list[str]] = field(default_factory=lambda: defaultdict(list))
    """By place and kind, an account of each time that it happened."""
    warnings: list[str] = field(default_factory=list)
    positions: Counter[int] = field(default_factory=Counter)
    ranks: Counter[int] = field(default_factory=Counter)
    """Of the right option among four: where it stands, and how many options are smaller."""


def stress(
    skill: Skill, seeds: int, report: Report, only_form: str = "", *, first: int = 0, per_level: bool = False
) -> None:
    """`seeds` questions for each form, level and locale, over the grades; with 0, one in one locale.

    With `per_level`, that many for each level and language, shared among its forms and locales.
    """
    _check_wording(skill, report)
    reached: dict[int, set[Level]] = defaultdict(set)
    sharers = _sharers(skill) if per_level else Counter()
    for form in (form for form in skill.forms if only_form in form.name):
        for level in form.levels:
            shares = {locale: ceil(seeds / max(sharers[level, locale[:2]], 1)) for locale in LOCALES}
            counts = {locale: min(share, 8) if form.fixed else share for locale, share in shares.items()}
            drawn = list(_draws(skill, form, level, counts, first, report))
            scores = [assess(question, brief.classroom) for question, brief in drawn]
            for (_, brief), score in zip(drawn, scores, strict=True):
                reached[brief.classroom.level].add(score.level)
            place = f"{skill.id} {form.name} {level}"
            _judge_spread(place, drawn, scores, level, report, skill.source == "skill")
    missing = {grade: [level for level in LEVELS if level not in levels] for grade, levels in reached.items()}
    if (
        not only_form
        and seeds >= 3
        and (gaps := {grade: levels for grade, levels in missing.items() if levels})
    ):
        report.warnings.append(f"{skill.id}: by grade, no question is assessed as {gaps}")


def _sharers(skill: Skill) -> Counter[tuple[Level, str]]:
    return Counter(
        (level, locale[:2])
        for form in skill.forms
        for locale in LOCALES
        if not form.fixed and suited_classes(skill, form, [locale])
        for level in form.levels
    )


def _draws(
    skill: Skill, form: Form, level: Level, counts: dict[Locale, int], first: int, report: Report
) -> Iterator[tuple[Question, Brief]]:
    place, seeds = f"{skill.id} {form.name} {level}", any(counts.values())
    groups = [suited for locale in LOCALES if (suited := suited_classes(skill, form, [locale]))]
    if not groups:
        report.errors[place, "unreachable"].append("No class of the skill's grades suits this form.")
    judged: dict[tuple[str, Locale], dict[str, str]] = {}
    turn = crc32(place.encode()) % 60
    for start, suited in enumerate([groups[turn % len(groups)]] if groups and not seeds else groups, turn):
        for seed in range(first, first + (counts[suited[0][0].locale] or 1)):
            brief, pupils = suited[(start + seed) % len(suited)]
            where = f"{brief.locale}, grade {pupils.grade}"
            report.questions += 1
            began = time.process_time()
            try:
                question = skill.question(
                    form, level, pupils, f"{place}/{where}/{seed}", (None, 1, None, 4)[seed % 4]
                )
                report.seconds += time.process_time() - began
                # A small form draws the very same question many times.
                if (same := (question.model_dump_json(), brief.locale)) not in judged:
                    judged[same] = dict(_faults(question, brief.locale))
                for kind, issue in judged[same].items():
                    report.errors[place, kind].append(f"{where}: {issue}\n{as_text(question, brief.locale)}")
            except Exception as error:
                trace = "".join(traceback.format_exception(error, limit=-4))
                report.errors[place, type(error).__name__].append(f"{where}\n{trace}")
            else:
                yield question, brief


def _faults(question: Question, locale: Locale) -> Iterator[tuple[str, str]]:
    proof = prove(question, locale)
    checks = [part.check for part in question.parts] + [e.check for p in question.parts for e in p.entries]
    for finding in proof.findings:
        if finding.is_error:
            shown = [check.model_dump(exclude_defaults=True) for check in checks if check]
            yield finding.code, f"{finding.part or ''} {finding.issue}\nchecks: {shown}"
    claims = all(part.check or any(entry.check for entry in part.entries) for part in question.parts)
    if claims and proof.verification == "unverified" and not any(each.is_error for each in proof.findings):
        yield "not_proved", " ".join(finding.issue for finding in proof.findings)
    for text in _texts(question):
        if _UNFILLED.search(prose(text)):
            yield "unfilled_text", text
        for formula in spans(text):
            # A continued line or a lone sign is no formula by itself; the proof reports real nonsense.
            faults = (fault for fault in notation_faults(formula, locale) if fault.code != "unreadable")
            yield from ((f.code, f"{f.message} {formula}") for f in faults)
    for part in question.parts:
        if len({option.text for option in part.options}) < len(part.options):
            yield "equal_options", part.prompt
        if sum(line.points for line in part.rubric) != part.points:
            yield "rubric_sum", part.prompt


def _texts(question: Question) -> Iterator[str]:
    """All but the wrong answers and the faulty working, which may be badly written on purpose."""
    yield question.stem
    for part in question.parts:
        yield from (part.prompt, part.answer, *part.alternatives, *part.targets)
        yield from (each.text for each in (*part.options, *part.entries, *part.rubric, *part.common_errors))
        yield from (option.explanation for option in part.options)
        yield from (f"{step.text} ${step.math}$" if step.math else step.text for step in part.steps)


def _check_wording(skill: Skill, report: Report) -> None:
    wanted = set(skill.languages) & set(LANGUAGES)
    for key, texts in {"title": skill.titles, **skill.wordings[0]}.items():
        if "all" not in texts and not wanted <= texts.keys():
            report.errors[skill.id, "untranslated"].append(key)
    names = [form.name for form in skill.forms]
    if len(names) < LEAST_FORMS or len(set(names)) < len(names):
        report.errors[skill.id, "forms"].append(
            f"It needs {LEAST_FORMS} forms, each named differently: {names}"
        )
    for form in skill.forms:
        if strays := set(form.codes or ()) - set(skill.codes):
            report.errors[skill.id, "codes"].append(
                f"{form.name} names codes that the header lacks: {strays}"
            )


def _judge_spread(
    place: str,
    drawn: list[tuple[Question, Brief]],
    scores: list[Assessment],
    level: Level,
    report: Report,
    generated: bool,
) -> None:
    parts = [
        (p, b.locale) for q, b in drawn for p in q.parts if p.response == "choice" and len(p.options) == 4
    ]
    report.positions.update([option.correct for option in part.options].index(True) for part, _ in parts)
    ranks = Counter(rank for part, locale in parts if (rank := _rank(part, locale)) is not None)
    report.ranks += ranks
    if len(drawn) < ENOUGH_TO_JUDGE or not generated:
        return
    if ranks.total() >= ENOUGH_TO_JUDGE and max(ranks.values()) > 0.65 * ranks.total():
        report.warnings.append(f"{place}: the right option mostly has one rank by size {dict(ranks)}")
    if sum(each.level == level for each in scores) < len(scores) / 2:
        low, high = min(each.score for each in scores), max(each.score for each in scores)
        report.warnings.append(
            f"{place}: assessed {dict(Counter(e.level for e in scores))}, scores {low}-{high}"
        )
    for locale in {brief.locale for _, brief in drawn}:
        tasks = [tasks_of([question], locale) for question, brief in drawn if brief.locale == locale]
        if len(set(tasks)) < min(0.6 * len(tasks), 40):
            report.warnings.append(f"{place}: only {len(set(tasks))} distinct questions in {len(tasks)}")
            break


def _rank(part: Part, locale: Locale) -> int | None:
    sizes = [numbers_in_prose(option.text, locale) for option in part.options]
    if any(len(numbers) != 1 for numbers in sizes):
        return None
    signed = [
        size * (-1 if "-" in option.text else 1) for (size,), option in zip(sizes, part.options, strict=True)
    ]
    if len(set(signed)) < len(signed):
        # As in `x < 3` beside `x > 3`, where the size decides nothing.
        return None
    right = next(size for size, option in zip(signed, part.options, strict=True) if option.correct)
    return sum(size < right for size in signed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", nargs="*", help="ids or folders; by default all")
    parser.add_argument("--seeds", type=int, default=8, help="for each form, level and locale")
    parser.add_argument("--per-level", type=int, help="seeds for each skill, level and language instead")
    parser.add_argument("--first", type=int, default=0, help="the first seed, to go on from an earlier run")
    parser.add_argument("--form", default="", help="a part of the form's name")
    collect_less_often()
    options, report = parser.parse_args(), Report()
    skills = [s for s in all_skills() if not options.skills or {s.id, s.folder} & set(options.skills)]
    if not skills:
        parser.error("no skill or folder has that name")
    seeds, per_level = options.per_level or options.seeds, bool(options.per_level)
    for skill in skills:
        stress(skill, seeds, report, options.form, first=options.first, per_level=per_level)
    for (place, kind), cases in report.errors.items():
        print(f"\nERROR {place}: {kind} x{len(cases)}\n{min(cases, key=len)[:1500]}")
    print(*(f"\nwarning {warning}" for warning in report.warnings), sep="")
    errors, each = sum(map(len, report.errors.values())), 1000 * report.seconds / max(1, report.questions)
    print(
        f"{len(skills)} skills, {report.questions} questions, {errors} errors, "
        f"{len(report.warnings)} warnings; {each:.1f} ms a question. "
        f"Right option of four by position {[report.positions[at] for at in range(4)]}, "
        f"by size {[report.ranks[at] for at in range(4)]}."
    )
    return 1 if report.errors else 0


if __name__ == "__main__":
    sys.exit(main())
