"""Sample questions of every skill as drafts, and as the Markdown that `examloom check` reads."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from examloom_contracts.brief import Brief
from examloom_contracts.draft import Draft, Objective, Topic
from examloom_contracts.items import Question
from examloom_contracts.validation import ValidationReport
from examloom_designer.catalog import all_skills
from examloom_designer.samples import LOCALES, suited_classes
from examloom_designer.skill import Skill
from examloom_document.writing import key_markdown
from examloom_document.writing import test_markdown as sheet_markdown
from examloom_validator.checking.documents import Submission, check_documents
from examloom_validator.proof import prove

OBJECTIVE = Objective(id="SAMPLE-1", text="The skill's objective", curriculum_ref="1")


def skills_named(names: Sequence[str]) -> list[Skill]:
    """By id or folder; all without a name."""
    return [skill for skill in all_skills() if not names or {skill.id, skill.folder} & set(names)]


def draft_of(brief: Brief, questions: Sequence[Question]) -> Draft:
    """Numbered, and labelled as the validator would."""
    return Draft(
        test_id="sample",
        created=date(2026, 3, 9),
        brief=brief,
        topic=Topic(name="Sample", name_en="Sample", category="sample"),
        objectives=(OBJECTIVE,),
        questions=tuple(
            question.model_copy(
                update={
                    "number": number,
                    "objectives": (OBJECTIVE.id,),
                    "verification": prove(question, brief.locale).verification,
                }
            )
            for number, question in enumerate(questions, 1)
        ),
    )


def sample_drafts(skill: Skill, seeds: int, first: int = 0) -> Iterator[Draft]:
    """One question each: `seeds` for every form and level, going round the locales and grades."""
    turn = 0
    for form in skill.forms:
        classes = [some for locale in LOCALES if (some := suited_classes(skill, form, [locale]))]
        for level in form.levels if classes else ():
            for seed in range(first, first + seeds):
                turn += 1
                suited = classes[turn % len(classes)]
                brief, pupils = suited[turn // len(classes) % len(suited)]
                yield draft_of(brief, [skill.question(form, level, pupils, f"planted/{seed}/{turn}")])


def markdown_of(draft: Draft) -> tuple[str, str]:
    return sheet_markdown(draft), key_markdown(draft)


def without_comments(key: str) -> str:
    return re.sub(r"<!--.*?-->\n", "", key)


def read(test: str, key: str | None = None, **options) -> tuple[Draft, ValidationReport]:
    files = ("test.md", test.encode()), None if key is None else ("key.md", key.encode())
    return check_documents(Submission(*files, **options))


def errors(report: ValidationReport) -> list[tuple[str, str | None]]:
    return sorted({(f.code, f.question_id) for f in report.findings if f.is_error}, key=str)


def proved(report: ValidationReport) -> list[str]:
    return [name for name, label in report.verification.items() if label == "proved"]
