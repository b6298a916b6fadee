"""The validator service: the gate for content."""

from examloom_contracts.agents import Agent
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import ValidateDraft, Verdict
from examloom_contracts.research import Research
from examloom_runtime.service import Context, Service
from examloom_validator.checking import job as checking
from examloom_validator.review.report import review, verdict_fields

service = Service(Agent.VALIDATOR)
checking.register(service)


@service.job(ValidateDraft)
async def validate(job: ValidateDraft, context: Context) -> Verdict:
    draft = await context.files.load(job.draft, Draft)
    research = await context.files.load(job.research, Research) if job.research else None
    report = await context.compute(review, draft, research)
    stored = await context.files.save("validation.json", report)
    return Verdict(draft_sha256=job.draft.sha256, report=stored, **verdict_fields(report))
