"""The formatter: a judged draft to Markdown and JSON."""

import asyncio
from collections.abc import Mapping

from examloom_contracts.agents import Agent
from examloom_contracts.difficulty import DifficultyReport
from examloom_contracts.draft import Draft
from examloom_contracts.files import FileRef
from examloom_contracts.jobs import FormatAnswerSheet, FormatTest, TestFormatted
from examloom_contracts.timing import TimingReport
from examloom_document.writing import answer_sheet_markdown, front_matter
from examloom_formatter.documents import documents, judged, review_of
from examloom_runtime.service import Context, Service

service = Service(Agent.FORMATTER)


@service.job(FormatTest)
async def format_test(job: FormatTest, context: Context) -> TestFormatted:
    draft, difficulty, timing = await asyncio.gather(
        context.files.load(job.draft, Draft),
        context.files.load(job.difficulty, DifficultyReport),
        context.files.load(job.timing, TimingReport),
    )
    logo = await context.files.content(draft.brief.logo) if draft.brief.logo else None
    draft = judged(draft, job.verification, difficulty)
    made = await context.compute(documents, draft, review_of(difficulty, timing, job.open_findings), logo)
    assets = {path: (path.rpartition("/")[2], data) for path, data in made.assets.items()}
    return TestFormatted(
        files=await _shelved(made.files, context),
        assets=await _shelved(assets, context),
        front_matter=made.front_matter,
        summary=f"Wrote test and key: {len(draft.questions)} questions, {draft.total_points:g} points",
        warnings=(*made.warnings, *_to_read_over(draft)),
    )


@service.job(FormatAnswerSheet)
async def format_answer_sheet(job: FormatAnswerSheet, context: Context) -> TestFormatted:
    drafts = await asyncio.gather(*(context.files.load(ref, Draft) for ref in job.drafts))
    markdown = await context.compute(answer_sheet_markdown, drafts)
    return TestFormatted(
        files=await _shelved({"markdown_answers": ("answers.md", markdown.encode())}, context),
        front_matter=front_matter(drafts[0]).fields(),
        summary=f"Wrote one sheet with the answers of {len(drafts)} versions",
    )


def _to_read_over(draft: Draft) -> list[str]:
    numbers = ", ".join(str(question.number) for question in draft.questions if question.origin == "model")
    version = f" of version {draft.version_label}" if draft.version_label else ""
    return [f"Read over the questions{version} that a language model wrote: {numbers}."] if numbers else []


async def _shelved(files: Mapping[str, tuple[str, bytes]], context: Context) -> dict[str, FileRef]:
    written = (context.files.write(name, data, shelf="finished") for name, data in files.values())
    return dict(zip(files, await asyncio.gather(*written), strict=True))
