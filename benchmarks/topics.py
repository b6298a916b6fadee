"""Runs rows of `examloom topics` through the designer and the three gates, in one process.

`python benchmarks/topics.py --grade 7 --topic equation --seeds 3`; the exit status is 1 if a row fails.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from examloom.collector import collect_less_often
from examloom_analyzer.analysis import analyze
from examloom_contracts.brief import Classroom
from examloom_contracts.errors import Refusal
from examloom_contracts.files import FileRef
from examloom_contracts.jobs import DesignDraft
from examloom_contracts.request import ClassFields, TestRequest
from examloom_contracts.research import ResolvedTopic
from examloom_curricula import builtin
from examloom_designer.assembly.offers import fitting_forms, fitting_skills
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.design import Commission, design
from examloom_designer.samples import as_text
from examloom_designer.topics import makeable, syllabus_of, usual_locale
from examloom_estimator.estimation import estimate_time
from examloom_researcher.research import research, topic_of
from examloom_school.resolve import resolve_request
from examloom_validator.review.report import review

DRAFTS = 5
MAIN = [
    ("Germany", "Bayern", "Gymnasium", "Mathematik", 7, "Lineare Gleichungen"),
    ("USA", None, None, "Math", 8, "Linear equations"),
    ("Brazil", None, None, "Matemática", 7, "Equações do 1º grau"),
]
UNSTORED = FileRef(shelf="working", name="local/none/research.json", sha256="", size=0)


@dataclass
class Tally:
    runs: int = 0
    first_drafts: int = 0
    failed: int = 0
    labels: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    warnings: Counter[str] = field(default_factory=Counter)


def rows(options: argparse.Namespace) -> Iterator[tuple[Classroom, ResolvedTopic]]:
    """Names that lead to the same skills and objectives for one class are tried once."""
    fields = ClassFields(**{name: getattr(options, name) for name in ClassFields.model_fields})
    for classroom in builtin.classrooms(fields):
        seen = set()
        for topic in makeable(classroom):
            if options.topic.casefold() not in f"{topic.typed} {topic.name_en}".casefold():
                continue
            syllabus = syllabus_of(builtin.best(classroom), [topic])
            skills = fitting_skills(syllabus, classroom, usual_locale(classroom)[:2])
            wanted = not options.skill or any({each.id, each.folder} & set(options.skill) for each in skills)
            if options.most_forms:
                pupils = Pupils.of(classroom, usual_locale(classroom))
                forms = [form for each in skills for form in fitting_forms(each, syllabus, pupils)]
                wanted = wanted and len(forms) <= options.most_forms
            if wanted and (scope := (tuple(skills), topic.objectives)) not in seen:
                seen.add(scope)
                yield classroom, topic


def main_rows() -> Iterator[tuple[Classroom, ResolvedTopic]]:
    for *fields, typed in MAIN:
        request = TestRequest(**dict(zip(ClassFields.model_fields, fields, strict=True)), topic=typed)
        classroom = resolve_request(request).classroom
        yield classroom, ResolvedTopic(typed=typed, name=typed)


def attempt(request: TestRequest, tally: Tally, show: bool) -> Iterator[str]:
    """The errors of each rejected draft."""
    brief = resolve_request(request)
    found = research(brief, builtin.best(brief.classroom), "benchmark")
    job = DesignDraft(brief=brief, research=UNSTORED, topic=topic_of(found, brief), test_id="benchmark")
    commission = Commission(job, found)
    for number in range(1, DRAFTS + 1):
        began = time.process_time()
        draft = design(commission).draft
        tally.seconds.append(time.process_time() - began)
        validation = review(draft, found)
        findings = [*validation.findings, *analyze(draft).issues, *estimate_time(draft).issues]
        questions = {question.id: question for question in draft.questions}
        if not (errors := tuple(finding for finding in findings if finding.is_error)):
            tally.labels.update(validation.verification.values())
            tally.first_drafts += number == 1
            tally.warnings.update({finding.code for finding in findings if finding.severity == "minor"})
            for question in draft.questions if show else ():
                heading = f"{question.id} {question.skill} {question.form}, {question.difficulty}"
                print(
                    f"\n== {heading}, {question.points} points\n{as_text(question, brief.locale, key=False)}"
                )
            yield from (f"warning {each.code}: {each.issue}" for each in findings if show)
            return
        for error in errors if number in (1, DRAFTS) else ():
            about = questions.get(error.question_id or "")
            place = f" in {about.skill} {about.form}" if about else ""
            yield f"draft {number}, {error.code}{place}: {error.issue}"
        job = job.model_copy(update={"draft_version": number + 1, "findings": errors})
        commission = replace(commission, job=job, previous=draft)
    tally.failed += 1
    yield f"FAILED after {DRAFTS} drafts; skills: {sorted({question.skill for question in draft.questions})}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ClassFields.model_fields:
        parser.add_argument(f"--{name.replace('_', '-')}")
    parser.add_argument("--topic", default="", help="a part of the topic's name, local or English")
    parser.add_argument("--skill", nargs="*", help="only topics that one of these skills or folders serves")
    parser.add_argument("--most-forms", type=int, help="only topics with at most this many task forms")
    parser.add_argument("--main", action="store_true", help="only linear equations, in three languages")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--sample", type=int, help="at most this many rows, chosen at random")
    parser.add_argument("--show", action="store_true", help="print each test")
    collect_less_often()
    options, tally = parser.parse_args(), Tally()
    chosen = list(main_rows() if options.main else rows(options))
    if options.sample and options.sample < len(chosen):
        chosen = Random(options.first_seed).sample(chosen, options.sample)
    for classroom, topic in chosen:
        fields = classroom.model_dump(include=set(ClassFields.model_fields))
        for seed in range(options.first_seed, options.first_seed + options.seeds):
            tally.runs += 1
            try:
                lines = list(
                    attempt(TestRequest(**fields, topic=topic.typed, seed=seed), tally, options.show)
                )
            except Exception as error:
                tally.failed += 1
                cause = str(error) if isinstance(error, Refusal) else traceback.format_exc(limit=-3)
                lines = [f"FAILED: {cause}"]
            if lines or options.show:
                print(
                    f"\n{', '.join(map(str, fields.values()))}, '{topic.typed}', seed {seed}",
                    *lines,
                    sep="\n  ",
                )
    median = sorted(tally.seconds)[len(tally.seconds) // 2] if tally.seconds else 0
    print(
        f"\n{len(chosen)} rows, {tally.runs} runs, {tally.failed} failed; "
        f"{tally.first_drafts / max(1, tally.runs):.1%} passed on the first draft; "
        f"a draft takes {1000 * median:.0f} ms of CPU (median). "
        f"Questions: {dict(tally.labels)}. Tests with warnings: {dict(tally.warnings)}"
    )
    return 1 if tally.failed else 0


if __name__ == "__main__":
    sys.exit(main())
