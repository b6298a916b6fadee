"""The validator service: the gate for content."""

from examloom_contracts.agents import Agent
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import Result, ValidateDraft, Verdict
from examloom_contracts.research import Research
from examloom_contracts.validation import ValidationReport
from examloom_runtime.model.settings import jobs_at_once
from examloom_runtime.service import Context, Service
from examloom_validator.checking import job as checking
from examloom_validator.review.report import review, verdict_fields

service = Service(Agent.VALIDATOR, concurrency=jobs_at_once)
checking.register(service)


@service.job(ValidateDraft)
async def validate(job: ValidateDraft, context: Context) -> Result:
    draft = await context.files.load(job.draft, Draft)
    research = await context.files.load(job.research, Research) if job.research else None
    if all(question.origin != "model" for question in draft.questions):
        return await _verdict(job, await context.compute(review, draft, research), context)

    from examloom_runtime.model.client import ModelClient
    from examloom_runtime.model.consulting import with_any_model
    from examloom_validator.second_opinion.opinion import second_opinions

    async def work(client: ModelClient | None) -> Verdict:
        checked, opinions = await second_opinions(draft, research, client)
        return await _verdict(
            job, await context.compute(review, checked, research, opinions=opinions), context
        )

    return await with_any_model(job, context, work, "reviewer")


async def _verdict(job: ValidateDraft, report: ValidationReport, context: Context) -> Verdict:
    stored = await context.files.save("validation.json", report)
    return Verdict(draft_sha256=job.draft.sha256, report=stored, **verdict_fields(report))
