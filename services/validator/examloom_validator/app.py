"""The validator service: the gate for content."""

from examloom_contracts.agents import Agent
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import ValidateDraft, Verdict
from examloom_contracts.research import Research
from examloom_runtime.service import Context, Service
from examloom_validator.review.report import review

service = Service(Agent.VALIDATOR)


@service.job(ValidateDraft)
async def validate(job: ValidateDraft, context: Context) -> Verdict:
    draft = await context.files.load(job.draft, Draft)
    research = await context.files.load(job.research, Research) if job.research else None
    report = await context.compute(review, draft, research)
    proved = sum(label == "proved" for label in report.verification.values())
    errors = sum(finding.is_error for finding in report.findings)
    return Verdict(
        summary=f"{proved} of {len(draft.questions)} questions proved; errors: {errors}, "
        f"warnings: {len(report.findings) - errors}",
        draft_sha256=job.draft.sha256,
        passed=report.sign_off.ready_for_next_stage,
        findings=report.findings,
        report=await context.files.save("validation.json", report),
        verification=report.verification,
        scores={name: check.score for name, check in report.validation_results.by_name().items()},
    )
