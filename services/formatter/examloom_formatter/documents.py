"""A draft that the gates have judged, as the test's finished documents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from pydantic_core import to_json

from examloom_contracts.base import PupilLevel
from examloom_contracts.difficulty import DifficultyReport
from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding
from examloom_contracts.items import Verification
from examloom_contracts.timing import TimingReport
from examloom_document import writing
from examloom_document.writing import Review
from examloom_document.writing.pictures import asset_path


@dataclass(frozen=True)
class Documents:
    files: dict[str, tuple[str, bytes]]
    """File name and content, by role."""
    assets: dict[str, bytes]
    front_matter: dict[str, Any]
    warnings: tuple[str, ...] = ()


def judged(draft: Draft, verification: Mapping[str, Verification], difficulty: DifficultyReport) -> Draft:
    """With the validator's label and the analyzer's level in place of whatever the designer claimed."""
    levels = {entry.question_id: entry.assessed_difficulty for entry in difficulty.per_question_analysis}
    questions = tuple(
        question.model_copy(
            update={
                "verification": verification.get(question.id, "unverified"),
                "difficulty": levels.get(question.id, question.difficulty),
            }
        )
        for question in draft.questions
    )
    return draft.model_copy(update={"questions": questions})


def review_of(difficulty: DifficultyReport, timing: TimingReport, findings: Sequence[Finding] = ()) -> Review:
    times = timing.base_time_calculations
    return Review(
        minutes={
            int(name.rpartition("_")[2]): time.estimated_times["average"] for name, time in times.items()
        },
        success={e.question_number: e.expected_success_rate for e in difficulty.per_question_analysis},
        total_minutes={
            level: getattr(timing.total_time_estimates, level).recommended for level in get_args(PupilLevel)
        },
        expected_score=difficulty.overall_analysis.expected_average_score,
        open_findings=tuple(findings),
    )


def documents(draft: Draft, review: Review, logo: bytes | None = None) -> Documents:
    assets = writing.figure_files(draft)
    picture, logo_path, warnings = None, None, []
    if logo is not None:
        # Imported late, with Pillow: most tests have no logo.
        from examloom_formatter.logo import UnusableLogo, read_logo

        try:
            picture = read_logo(logo)
            logo_path = asset_path(picture.data, picture.extension)
            assets[logo_path] = picture.data
        except UnusableLogo as fault:
            warnings.append(str(fault))
    header = writing.front_matter(draft, review)
    data = {
        "metadata": header.fields() | {"seed": draft.brief.seed},
        "questions": [question.model_dump(mode="json") for question in draft.questions],
    }
    texts = {
        "markdown": ("test.md", writing.test_markdown(draft, review, logo_path)),
        "markdown_key": ("test_key.md", writing.key_markdown(draft, review)),
        "json": ("test.json", to_json(data, indent=2).decode() + "\n"),
    }
    files = {role: (name, text.encode()) for role, (name, text) in texts.items()}
    if draft.brief.exports:
        # Imported late: most requests ask for no export.
        from examloom_formatter.exports.bundle import exported

        exports, losses = exported(draft, review, picture)
        files |= exports
        warnings += losses
    return Documents(files, assets, header.fields(), tuple(warnings))
